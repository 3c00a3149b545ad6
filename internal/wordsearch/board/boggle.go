package board

import "strings"

// ShortestBoggleWord is the fewest letters that score.
const ShortestBoggleWord = 3

// Points is what a word of so many letters scores in Boggle.
func Points(letters int) int { return [...]int{0, 0, 0, 1, 1, 2, 3, 5, 11}[min(letters, 8)] }

// WordPoints is what a word scores in Boggle.
func WordPoints(word string) int { return Points(CountLetters(word)) }

// Detail is how much a [Score] tells.
type Detail int

// Each detail has those before it, and is slower.
const (
	Totals Detail = iota
	Words
	Paths
)

// Score is the result of one board.
type Score struct {
	Points, Words int
	Matches       []Match // in alphabetical order, from [Words] on
}

// AsTiles drops the u after each q: "quit" is "qit". It returns "" if a q has none, as in "qat".
func AsTiles(word string) string {
	for i := 0; i < len(word); i++ {
		if word[i] != 'q' && word[i] != 'Q' {
			continue
		}
		if !StartsWithQu(word[i:]) {
			return ""
		}
		word = word[:i+1] + word[i+2:]
	}
	return word
}

// StartsWithQu reports whether the first two letters are those of Boggle's double tile, in any case.
func StartsWithQu(s string) bool {
	return len(s) >= 2 && strings.EqualFold(s[:2], "qu") && LetterSize(s[1:]) == 1
}

package board

import (
	"slices"
	"strings"
	"unicode"
)

// Joined is the words of a printed list as they would be on the board: NEW YORK as NEWYORK, and
// CAN'T as CANT unless the board has apostrophes for letters.
func Joined(words []string, b Board) []string { return without(words, b, IsPunctuation) }

// JoinedEntries is [Joined] for a dictionary, which keeps all but its hyphens, since "cat's" is not "cats".
func JoinedEntries(words []string, b Board) []string {
	return without(words, b, func(r rune) bool { return unicode.Is(unicode.Pd, r) })
}

// IsPunctuation is Unicode's punctuation without the marks that people take for symbols, such as #,
// and with those that they type for an apostrophe.
func IsPunctuation(r rune) bool {
	isApostrophe := r == '`' || r == '´' || r == 'ʼ'
	return isApostrophe || unicode.IsPunct(r) && !strings.ContainsRune(`#%*@\_`, r)
}

// without drops spaces, and the marks that the board lacks. A word that is nothing else is kept.
func without(words []string, b Board, isMark func(rune) bool) []string {
	isOnBoard := map[rune]bool{' ': false}
	drop := func(r rune) rune {
		if r != ' ' && !isMark(r) {
			return r
		}
		if _, isKnown := isOnBoard[r]; !isKnown {
			isOnBoard[r] = b.Has(r)
		}
		if isOnBoard[r] {
			return r
		}
		return -1
	}
	joined := slices.Clone(words)
	for i, word := range words {
		if letters := strings.Map(drop, word); letters != "" {
			joined[i] = letters
		}
	}
	return joined
}

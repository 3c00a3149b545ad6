package wordsearchproblems

import (
	"slices"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/sample"
)

// directions holds the 4 neighbours, and then the diagonals.
var directions = [...]grid.Cell{
	{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}, {Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1},
}

// trace spells a random walk, which ends early if it is stuck.
func trace(s sample.Source, board []string, length int, steps []grid.Cell, reusesCells bool) string {
	path := []grid.Cell{{Row: s.IntN(len(board)), Col: s.IntN(len(board[0]))}}
	for len(path) < length {
		last := path[len(path)-1]
		next := list.Map(steps, func(step grid.Cell) grid.Cell {
			return grid.Cell{Row: last.Row + step.Row, Col: last.Col + step.Col}
		})
		next = slices.DeleteFunc(next, func(c grid.Cell) bool {
			isOutside := c.Row < 0 || c.Col < 0 || c.Row >= len(board) || c.Col >= len(board[0])
			return isOutside || !reusesCells && slices.Contains(path, c)
		})
		if len(next) == 0 {
			break
		}
		path = append(path, sample.Pick(s, next...))
	}
	return string(list.Map(path, func(c grid.Cell) byte { return board[c.Row][c.Col] }))
}

// drawWord makes a word that is on the board, or that a search with a common fault believes is.
// On a board of few different letters, finding it takes backtracking.
func drawWord(s sample.Source, board []string, length int, steps []grid.Cell, letters string) string {
	switch s.IntN(10) {
	case 0:
		return trace(s, board, length, steps, true)
	case 1:
		return trace(s, board, length, directions[:], false)
	case 2:
		word := trace(s, board, length, steps, false)
		return word[:len(word)-1] + s.Word(1, letters)
	case 3:
		return s.Word(length, letters)
	}
	return trace(s, board, length, steps, false)
}

func drawOneWord(s sample.Source) search {
	letters := sample.Pick(s, "AB", "AAB", "AAB", "AAAB", "aA", "aAb", "aAbB", "abc", "azAZ")
	board := s.Grid(s.Size(1, 3, 6), s.Size(1, 5, 6), letters)
	length := s.Size(2, 15, 15)
	word := drawWord(s, board, length, directions[:4], letters)
	if s.IsMax() {
		word += s.Word(length-len(word), letters)
	}
	if s.OneIn(8) {
		word = strings.ToLower(word)
	}
	return search{board, list.Of(word)}
}

// differentWords draws up to n words. At the limits, random ones make up the full number.
func differentWords(s sample.Source, n, maxLength int, letters string, draw func() string) []string {
	const mostDrawn = 3000 // a board has only so many words
	words := sample.Repeat(min(n, mostDrawn), draw)
	for {
		slices.Sort(words)
		words = slices.Compact(words)
		if len(words) == n || !s.IsMax() {
			return sample.Shuffled(s, words)
		}
		words = append(words, sample.Repeat(n-len(words), func() string {
			return s.Word(sample.Between(s, maxLength-3, maxLength), letters)
		})...)
	}
}

func drawManyWords(s sample.Source) search {
	letters := sample.Pick(s, "a", "ab", "aab", "abc", "abyz", "abcdef", smallLetters)
	rows, cols := s.Shape(5, 12)
	board := s.Grid(rows, cols, letters)
	return search{board, differentWords(s, s.Size(1, 60, 30_000), 10, smallLetters, func() string {
		return drawWord(s, board, sample.Between(s, 1, 10), directions[:4], letters)
	})}
}

func drawWaldorf(s sample.Source) search {
	rows, cols := s.Shape(7, 50)
	board := s.Grid(rows, cols, sample.Pick(s, "aA", "abAB", "abcABC", anyLetter.Symbols))
	return search{board, sample.Repeat(s.Size(1, 5, 20), func() string {
		direction := list.Of(sample.Pick(s, directions[:]...))
		word := trace(s, board, sample.Between(s, 1, max(rows, cols)), direction, false)
		return sample.Pick(s, word, strings.ToLower(word), strings.ToUpper(word))
	})}
}

// drawBoggle adds each letter to the words, so that every board holds one.
func drawBoggle(s sample.Source, letters string, wordCount, boardCount int) boggleGame {
	boards := sample.Repeat(boardCount, func() []string { return s.Grid(boggleSide, boggleSide, letters) })
	words := differentWords(s, wordCount, 8, capitalLetters, func() string {
		return drawWord(s, sample.Pick(s, boards...), sample.Between(s, 2, 8), directions[:], letters)
	})
	return boggleGame{append(words, strings.Split(letters, "")...), boards}
}

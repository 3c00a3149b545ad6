package wordsearch

import (
	"slices"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/trace"
	"puzzlekit/internal/wordsearch/board"
)

// story describes the search for a word to a trace. keys is its letters in the form in which they are compared.
func story(b Board, word string, keys []string) trace.Story[grid.Cell] {
	letters := slices.Collect(board.Letters(word))
	if len(letters) != len(keys) { // as when ß is compared as ss
		letters = keys
	}
	return trace.Story[grid.Cell]{
		Title:   word,
		IsNamed: true,
		Describe: func(e *trace.Event, at *trace.Node[grid.Cell]) {
			cell := at.Choice
			e.Cell, e.Name = &cell, cell.String()
			e.Word = word
			if b.Contains(cell.Row, cell.Col) {
				e.Letter = b.At(cell.Row, cell.Col)
				e.Note = e.Letter
			}
			if e.Reason == wrongLetter {
				e.Reason = e.Letter + " is not " + letters[e.Depth-1]
			}
			if e.Kind == trace.Undo {
				e.Visited = new(false)
			}
		},
		Draw: func(path []grid.Cell) (picture.Picture, error) {
			if err := trace.CheckBoard(b.Rows, b.Cols); err != nil {
				return picture.Picture{}, err
			}
			p, err := drawLetters(b, 0)
			if err != nil || len(path) == 0 {
				return p, err
			}
			for _, cell := range path {
				p.Labels[cell.Row*b.Cols+cell.Col].Bold = true
			}
			p.Line(0.66, picture.Tint, centers(path)...)
			return p, nil
		},
	}
}

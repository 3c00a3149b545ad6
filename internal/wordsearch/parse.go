package wordsearch

import (
	"context"
	"errors"
	"iter"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/read"
)

const gridFormat, wordsFirstFormat, literalFormat, lineFormat = "grid", "words-first", "leetcode", "line"

// ParseOptions settles what [Parse] would otherwise detect.
type ParseOptions = read.Options

func layouts(o ParseOptions) layout.Chooser[[]Puzzle] {
	wordsFirst := func(src *text.Source) ([]Puzzle, error) {
		p, isSeparated, err := read.WordsFirst(src)
		if layout.IsAuto(o.Format) && (err != nil || !isSeparated || !isPlausible(p)) {
			err = layout.Foreign(errors.New("expected words above a board"))
		}
		return []Puzzle{p}, err
	}
	return layout.Chooser[[]Puzzle]{
		Layouts: []layout.Layout[[]Puzzle]{{Name: literalFormat, Read: o.Literal}, {Name: gridFormat, Read: o.Printed}, {Name: wordsFirstFormat, Read: wordsFirst}},
		Settles: layout.Named[[]Puzzle](literalFormat),
		Prefer: func(a, _ layout.Reading[[]Puzzle]) string {
			return map[string]string{wordsFirstFormat: "the lines above the board are words on it"}[a.Name]
		},
	}
}

// InputFormats lists the values of [ParseOptions.Format].
func InputFormats() []string { return layouts(ParseOptions{}).Names() }

// Parse reads boards, each with its words. They are all of src.
func Parse(src *text.Source, o ParseOptions) ([]Puzzle, error) {
	if layout.IsAuto(o.Format) {
		if p, isSeparated, err := read.WordsFirst(src.Trial()); err == nil && !isSeparated && isPlausible(p) {
			src.Notef("the words seem to stand above the board; --input-format %s reads them so", wordsFirstFormat)
		}
	}
	return layouts(o).Read(src, o.Format)
}

// isPlausible reports whether a puzzle is like a printed one: the board has more letters than the
// words, and most of the words lie straight on it.
func isPlausible(p Puzzle) bool {
	_, letters := board.Frequencies(p.Words)
	found := 0
	for m, err := range FindEach(context.Background(), p.Board, p.Words, Options{Moves: Line, IgnoreCase: true}) { // of a prefix, so it is brief
		if err == nil && m.Path != nil {
			found++
		}
	}
	return letters < len(p.Board.Cells) && 2*found > len(p.Words)
}

func boggleLayouts(o ParseOptions, isSeparated bool) layout.Chooser[[]Board] {
	isSquare := func(grid layout.Reading[[]Board]) bool {
		return grid.HasPuzzle && grid.Puzzle[0].Rows == grid.Puzzle[0].Cols
	}
	return layout.Chooser[[]Board]{
		Layouts: []layout.Layout[[]Board]{{Name: literalFormat, Read: o.BoggleLiteral}, {Name: lineFormat, Read: read.BoggleLine}, {Name: gridFormat, Read: o.BoggleGrid}},
		Settles: layout.Named[[]Board](literalFormat),
		Prefer: func(a, b layout.Reading[[]Board]) string {
			switch {
			case a.Name == lineFormat && !isSquare(b):
				return layout.Silently
			case a.Name == gridFormat && isSquare(a) && isSeparated:
				return "its separated cells make a square"
			}
			return ""
		},
	}
}

// BoggleFormats lists the values of [ParseOptions.Format] for [ParseBoggle].
func BoggleFormats() []string { return boggleLayouts(ParseOptions{}, false).Names() }

// ParseBoggle streams Boggle boards in batches, whose tile Qu is the cell Q. The first board settles
// the layout. A batch ends early rather than wait for input, and an error comes after the boards before it.
func ParseBoggle(src *text.Source, o ParseOptions) iter.Seq2[[]Board, error] {
	const cellsPerBatch = 1 << 13
	return func(yield func([]Board, error) bool) {
		var batch []Board
		var fault error
		for boards, err := range boggleLayouts(o, read.SkipBoggleTitles(src)).Stream(src, o.Format) {
			if fault = err; err != nil {
				break
			}
			if batch = append(batch, boards...); len(batch)*len(boards[0].Cells) >= cellsPerBatch || src.Buffered().Text == "" {
				if !yield(batch, nil) {
					return
				}
				batch = make([]Board, 0, len(batch))
			}
		}
		if (len(batch) == 0 || yield(batch, nil)) && fault != nil {
			yield(nil, fault)
		}
	}
}

// ParseWords reads a printed list of words, or a literal one. They keep their spaces and punctuation.
func ParseWords(src *text.Source) ([]string, error) { return read.Words(src) }

// ParseDictionary reads a list of words, usually one a line, and takes them as they are.
func ParseDictionary(src *text.Source) ([]string, error) { return read.Dictionary(src) }

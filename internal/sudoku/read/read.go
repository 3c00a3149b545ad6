// Package read has a file for each layout in which Sudoku puzzles are written, and [Batches], which
// takes one puzzle after another and accounts for the lines between them.
//
// A layout reads what starts on the next line, and waits for no line that it does not need, since the
// writer may be waiting for an answer.
//
//	stream.go    one puzzle after another; batch.go hands them on
//	between.go   comments, titles and dividers; count.go has the lone numbers
//	rules.go     the lines that give a rule; mention.go has the words that only name one
//	link.go      f-puzzles: lzstring.go unpacks a link, and fpuzzle.go and clues.go read its JSON
//	packed.go    the fast path for one-line puzzles; template.go is that for the other layouts
//	symbols.go   cells to digits
package read

import (
	"math"
	"reflect"
	"slices"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// maxLineBytes is the longest line that may hold a puzzle, or a part of one, unless it is a literal or XML.
const maxLineBytes = 64 << 10

// Form is the output format that is most like a layout.
type Form string

// The forms, which are also the names of the plain layouts.
const (
	LineForm    Form = "line"
	GridForm    Form = "grid"
	LiteralForm Form = "leetcode"
)

// Options is what the flags say of the input.
type Options struct {
	dialect.Options
	Symbols   board.Symbols
	Variants  []shape.Variant
	BatchSize int  // the most puzzles in a batch; 0 is defaultBatchSize
	KeepGoing bool // after a malformed puzzle
	// WantsProgress also reads the grid in which a file keeps a player's progress.
	WantsProgress bool
	// IsAttempt lets a puzzle do without the rules that it names.
	IsAttempt bool
}

// Puzzle is a grid, and how it was written.
type Puzzle struct {
	board.Grid
	Form     Form
	Line     int  // of the file, on which it starts
	Unquoted bool // the literal held numbers, not strings

	rules      shape.Rules     // that its layout gave
	variants   []shape.Variant // that its layout named
	remarks    []text.Line     // the words beside its cells
	byPlayer   []int           // cells that are marked as not given; nil if the layout has no such marks
	err        error           // of one game in a document
	isSolution bool            // the literal is named so, as in "solution = [[...]]"
}

// Parser is one dialect's try at the next puzzle. The layouts are its methods.
type Parser struct {
	*dialect.Reader
	setting
	first     text.Line     // the line at which it began
	numbering board.Symbols // 0-F or 1-9A-G, once this reading has chosen
}

// setting is what the flags and the lines above say of the next puzzle.
type setting struct {
	Options
	ruleLines ruleLines
	lastSize  int // of the puzzle above
}

// names reports whether a flag or a line above names the variant.
func (s *setting) names(v shape.Variant) bool {
	return slices.Contains(s.Variants, v) || slices.Contains(s.ruleLines.variants, v)
}

func (s *setting) isSize(n int) bool {
	hasRegions := s.names(shape.Jigsaw) || s.ruleLines.regions != nil
	return board.IsSize(n) || hasRegions && isJigsawSize(n)
}

func isJigsawSize(n int) bool { return n >= minSize && n <= board.MaxSize }

const minSize = 4

// sideOf is the side of a square of so many cells, or 0.
func sideOf(cells int) int {
	side := int(math.Sqrt(float64(cells)))
	if side*side != cells {
		return 0
	}
	return side
}

// hasSignature reports whether the line opens another program's format, such as "3x3:" for Solo.
// No plain layout may read a part of such a line.
func hasSignature(line text.Line) bool {
	return opensXML(line) || isHoDoKu(line) || isSolo(line) || isShortKiller(line)
}

func firstWord(line text.Line) text.Field {
	word := line.Trimmed()
	word.Text = word.Text[:text.IndexAny(word.Text, text.Blanks)]
	return word
}

// after is the line without a field and what stands before it.
func after(line text.Line, f text.Field) text.Line { return line.BlankBefore(f.Offset + len(f.Text)) }

func equalPuzzles(these, those []Puzzle) bool {
	return slices.EqualFunc(these, those, func(a, b Puzzle) bool {
		return reflect.DeepEqual(a.Grid, b.Grid) && reflect.DeepEqual(a.rules, b.rules)
	})
}

// Package read has a file for each layout in which Sudoku puzzles are written, and [Stream], which
// takes one puzzle after another and accounts for the lines between them.
//
// A layout reads what starts on the next line, and waits for no line that it does not need, since the
// writer may be waiting for an answer. After a fault, it has taken the lines of the malformed puzzle.
package read

import (
	"cmp"
	"errors"
	"math"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// MaxLineBytes is the longest line that may hold a puzzle, or a part of one, unless it is a literal.
const MaxLineBytes = 64 << 10

// Form is the output format that is most like a layout.
type Form string

// The forms, which are also the names of the plain layouts.
const (
	LineForm    Form = "line"
	GridForm    Form = "grid"
	LiteralForm Form = "leetcode"
)

// Options settles what would otherwise be detected. The layouts are its methods.
type Options struct {
	Symbols board.Symbols
	Variant shape.Variant
	// WantsProgress also reads the grid in which a file keeps a player's progress.
	WantsProgress bool
	// IsAttempt lets a jigsaw or a killer do without its regions and cages.
	IsAttempt bool

	allowsAnySize bool // as regions do
}

// Puzzle is a grid, and how it was written.
type Puzzle struct {
	board.Grid
	Form     Form
	Line     int  // on which it starts
	Unquoted bool // the literal held numbers, not strings

	byPlayer   []int // cells that are marked as not given; nil if the layout has no such marks
	hasRules   bool  // the layout gave its regions or cages
	err        error // of one item in a list
	isSolution bool  // so the literal names it
}

// errForeign is a layout's answer to what is plainly not its own. Most layouts give it for most puzzles, so it is made once.
var errForeign = layout.Foreign(errors.New("another layout"))

// takeFirstField takes the next line, and splits off its first word. Any others are a comment.
func takeFirstField(src *text.Source) (line text.Line, first text.Field) {
	line, _ = src.Next()
	first = line.Trimmed()
	first.Text = first.Text[:text.IndexAny(first.Text, text.Blanks)]
	return line, first
}

// onePuzzle is the result of a layout that has seen its own signature, and holds one puzzle.
func onePuzzle(p Puzzle, line text.Line, err error) ([]Puzzle, error) {
	p.Form, p.Line = cmp.Or(p.Form, LineForm), line.Number
	return []Puzzle{p}, layout.Certain(err)
}

// oneVariant is [onePuzzle] for a layout that has rules beside its givens.
func oneVariant(g board.Grid, rules shape.Rules, line text.Line) ([]Puzzle, error) {
	g, err := applyRules(g, rules, line)
	return onePuzzle(Puzzle{Grid: g, hasRules: true}, line, err)
}

// applyRules blames the line for rules that are unsound.
func applyRules(g board.Grid, rules shape.Rules, line text.Line) (board.Grid, error) {
	g, err := g.WithRules(rules)
	if err != nil {
		err = line.Refusef("%v", err)
	}
	return g, err
}

func (o Options) isSize(n int) bool {
	return board.IsSize(n) || o.allowsAnySize && n > 4 && n <= board.MaxSize
}

// sideOf is the size of a puzzle that has so many cells, or 0.
func (o Options) sideOf(cells int) int {
	if side := int(math.Sqrt(float64(max(cells, 0)))); side*side == cells && o.isSize(side) {
		return side
	}
	return 0
}

func clashes(g board.Grid) bool {
	_, found := g.Clash()
	return found
}

// Package read holds the layouts in which a maze is written, and the conventions that give its cells a meaning.
//
// The vote settles only where the cells are, so no reading wins because its walls or ends look likelier.
//
//	block.go      the lines that hold the maze
//	grid.go       tables, packed rows and literals; stream.go is the quick way through wide rows
//	spaces.go     grids whose spaces are cells
//	drawing.go    posts and walls; box.go, dashes.go and underscores.go rewrite other drawings that way
//	movingai.go   benchmark maps; scenario.go has their queries
//	picture.go    images
//	legend.go     which cells are walls; charset.go gives each kind a byte, and pack.go makes the bitmap
//	marks.go      which cells mark the ends
//	letters.go    keys and doors
//	symbols.go    grids in which every symbol counts
//	ends.go       the ends that are not marked; coordinates.go reads those that are written as numbers
//	refusals.go   the flags that would explain the cells that are left over
package read

import (
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// Ends says which ends a question needs.
type Ends int

// The values of [Ends].
const (
	BothEnds Ends = iota
	StartOnly
	NoEnds
)

// Options is what a maze's file does not say, or what overrides it.
type Options struct {
	dialect.Options
	Wall, Open          string // characters, or one number; with one of the two alone, all others are of the other kind
	StartMark, GoalMark string // a character or a number
	Weights             bool   // cells are costs
	Keys                string // small letters, whose capitals are doors
	Same                bool   // each cell keeps its symbol, and none is a wall unless it is named
	Invert              bool   // dark pixels are open
	Starts, Goals       []board.Cell
	Diagonal            board.Diagonal // if empty, strict on a Moving AI map and none elsewhere
	Needs               Ends
}

// named is the characters that the flags give a meaning.
func (o Options) named() string { return o.Wall + o.Open + o.StartMark + o.GoalMark + o.letters() }

// isMark reports whether a flag makes a cell the mark of an end.
func (o Options) isMark(cell string) bool { return cell == o.StartMark || cell == o.GoalMark }

// namesCells reports whether a flag says what the cells are, which only a grid leaves to be said.
func (o Options) namesCells() bool { return o.Wall != "" || o.Open != "" || o.Weights || o.Same }

// coversAll reports whether one of --wall and --open stands alone, and so gives every cell a meaning.
func (o Options) coversAll() bool { return (o.Wall == "") != (o.Open == "") && !o.Weights }

// draft is a maze as a layout found it, with the clues to its ends.
type draft struct {
	charset
	legend
	options Options
	src     *text.Source
	maze    *board.Maze // has no bitmap until a grid is packed

	rows   []string                          // of a grid, in codes
	table  *grid.Grid                        // in place of the rows, for separated cells under --weights or --same
	locate func(board.Cell) (text.Line, int) // a cell's line and offset; nil unless the maze is a grid

	others        []*symbol // neither wall nor floor, in order of appearance
	letterMark    *symbol   // a key or a door that may have been meant as a mark
	starts, goals []board.Cell
	gaps          []board.Cell // the cells at the openings of a drawing's outer wall, in reading order
	coordinates   []text.Line  // that say where the ends are
	assumed       []string     // for the note on standard error
	isContest     bool         // it has a size, or is a literal or digits, so its gaps are not its ends
}

func (o Options) newDraft(src *text.Source) *draft {
	return &draft{maze: &board.Maze{Style: board.PlainStyle()}, options: o, src: src}
}

// layout is given the block, and a fresh draft to fill in.
type layout func(d *draft, r *dialect.Reader, b *block) error

func (o Options) layout(name string, b *block, read layout) dialect.Layout[*draft] {
	return dialect.Layout[*draft]{Name: name, Read: func(r *dialect.Reader) (*draft, error) {
		d := o.newDraft(r.Source)
		b.skipHead(r)
		if err := read(d, r, b); err != nil {
			return nil, err
		}
		return d, d.readBelow(r, b)
	}}
}

func (o Options) layouts(b *block) []dialect.Layout[*draft] {
	return []dialect.Layout[*draft]{
		o.layout("leetcode", b, (*draft).readLiteral),
		o.layout("movingai", b, (*draft).readMap),
		o.layout("drawing", b, (*draft).readDrawing),
		o.layout("spaced", b, (*draft).readSpaced),
		o.layout(gridLayout, b, (*draft).readGrid),
	}
}

// Layouts lists the names of the layouts.
func Layouts() []string {
	return append(dialect.Grammar[*draft]{Layouts: Options{}.layouts(nil)}.Names(), imageLayout, pixelsLayout)
}

// Maze reads all of src.
func Maze(src *text.Source, o Options) (*board.Maze, error) {
	d, err := o.readDraft(src)
	if err != nil {
		return nil, err
	}
	d.src = src
	return d.finish()
}

// Rows makes a maze of packed rows of ASCII. As in a contest, its unmarked ends are its corners.
func Rows(rows []string, o Options) (*board.Maze, error) {
	d := o.newDraft(text.FromString(""))
	d.locate = inLinesFrom(d.src.Buffered())
	d.chooseLegend(rows[:min(len(rows), 4)])
	if err := d.addRows(rows); err != nil {
		return nil, err
	}
	corners := d.corners()
	if o.Starts == nil && o.Goals == nil && first(d.others, (*symbol).isUsualMark) == nil {
		d.options.Starts, d.options.Goals = corners[:1], corners[1:]
	}
	return d.finish()
}

func (o Options) readDraft(src *text.Source) (*draft, error) {
	if src.Kind() != text.Text || o.namesPicture() {
		return o.readPicture(src)
	}
	if size, top := o.wideRows(src.Fork()); top != nil {
		return o.stream(src, size, top)
	}
	b, err := o.findBlock(src.Fork())
	if err != nil {
		return nil, err
	}
	return o.vote(src, b, o.layouts(b))
}

// vote reads the input in each layout, and requires those that fit to agree. It leaves the note
// of what was assumed to [draft.finish], so that all of it is on one line.
func (o Options) vote(src *text.Source, b *block, layouts []dialect.Layout[*draft]) (*draft, error) {
	d, _, err := dialect.Grammar[*draft]{
		Layouts: layouts, Expected: "a grid of '#' and '.', a drawing, a map or an image",
		IsTitle: b.isTitle, Same: (*draft).isSame, Glimpse: (*draft).glimpse,
	}.Next(src, o.Options)
	return d, err
}

// isGrid is false for a drawing, a map and a picture.
func (d *draft) isGrid() bool { return d.locate != nil }

func (d *draft) size() (rows, cols int) {
	switch {
	case d.maze.Open != nil:
		return d.maze.Rows(), d.maze.Cols()
	case d.table != nil:
		return d.table.Rows, d.table.Cols
	}
	return len(d.rows), len(d.rows[0])
}

func (d *draft) isSame(other *draft) bool {
	return d.glimpse() == other.glimpse() && d.isContest == other.isContest && slices.Equal(d.rows, other.rows)
}

// glimpse is the size, and how the first row begins.
func (d *draft) glimpse() string {
	const mostCells = 40
	rows, cols := d.size()
	var cells []string
	if d.table != nil {
		cells = text.Texts(d.table.Row(0)[:min(cols, mostCells)])
	}
	if d.rows != nil {
		for col := range min(cols, mostCells) {
			cells = append(cells, d.cell(d.rows[0][col]))
		}
	}
	return strings.TrimSuffix(fmt.Sprintf("%d by %d: %s", rows, cols, strings.Join(cells, " ")), ": ")
}

// errorf reports a fault of the maze as a whole.
func (d *draft) errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %s", d.src.Name(), fmt.Sprintf(format, args...))
}

// errorAt reports a fault at a cell.
func (d *draft) errorAt(c board.Cell, format string, args ...any) error {
	if !d.isGrid() {
		return d.errorf("at %s: %s", c, fmt.Sprintf(format, args...))
	}
	line, offset := d.locate(c)
	return line.ErrorfAt(offset, format, args...)
}

func (d *draft) assume(format string, args ...any) {
	d.assumed = append(d.assumed, fmt.Sprintf(format, args...))
}

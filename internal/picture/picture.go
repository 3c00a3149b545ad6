// Package picture draws a grid of marked cells as PNG, SVG, GIF or PDF, or on a terminal.
//
// A puzzle says what is on its board, in cell units and in colours named for their role. It knows
// nothing of pixels or markup, and all puzzles get one look.
package picture

import (
	"fmt"
	"image/color"
	"time"
)

// Limits on what is drawn.
const (
	MaxPixels   = 1 << 26 // in one image, or in all the frames of an animation
	MaxSide     = 1 << 15 // in pixels
	MaxPictures = 1000    // on one sheet, or as frames
)

// Picture is a board, drawn in this order: fills, strokes, shapes, labels.
type Picture struct {
	Title      string   // for screen readers
	Heading    string   // of the first picture, to stand above a whole PNG or SVG
	Words      []string // to be listed under the board in a PDF
	Rows, Cols int
	CellPixels int // see [FitCell]
	Margin     int // in pixels, on each side
	Border     int // in cells: room above the board and on both its sides, for marks that stand there
	// Fill is called when the file is written, so what it reads must not change. If it is nil, all is Paper.
	Fill    func(row, col int) Color
	Strokes []Stroke
	Shapes  []Shape
	Labels  []Label
	Delay   time.Duration // how long a GIF shows it; 0 is a tenth of a second
}

// Point is a place in cell units; the top left corner of the board is 0, 0.
type Point struct{ X, Y float64 }

// Center is the middle of a cell.
func Center(row, col int) Point { return Point{float64(col) + 0.5, float64(row) + 0.5} }

// Stroke is a line through its points, with round ends. Through one point it is a disc.
type Stroke struct {
	Points []Point
	Width  float64 // in cells
	Color  Color
	Hollow bool // only the outline, as when a word is circled
}

// Shape is a filled polygon inside one cell. Its points run from 0, 0 to 1, 1.
type Shape struct {
	Row, Col int
	Points   []Point
	Color    Color
}

// Color is a role in the palette.
type Color uint8

// The palette.
const (
	Paper  Color = iota // background; an open or dead cell
	Ink                 // text, frames, walls, live cells
	Faint               // thin grid lines
	Tint                // a cell that is picked out
	Accent              // the answer: filled digits, found letters
	Trail               // a path
	Start
	Goal
	LightSquare
	DarkSquare
	Muted // text or squares that matter less
	firstSeries
	firstRegion = firstSeries + 6
	firstHeat   = firstRegion + 18
)

// Series is the i-th of a cycle of colours that tell things of one kind apart.
func Series(i int) Color { return firstSeries + Color(i%int(firstRegion-firstSeries)) }

// Region is the i-th of a cycle of pale colours for areas, on which ink can be read. On a terminal it is a background.
func Region(i int) Color { return firstRegion + Color(i%int(firstHeat-firstRegion)) }

// Heat is the colour for a part from 0 to 1 of a scale, on which ink can be read. It is not for a terminal.
func Heat(part float64) Color {
	return firstHeat + Color(part*float64(len(palette)-1-int(firstHeat))+0.5)
}

var palette = [...]struct {
	rgb  uint32
	ansi string
}{
	Paper:       {0xffffff, "0"},
	Ink:         {0x1b1f24, "1"},
	Faint:       {0xb4bac2, "2"},
	Tint:        {0xcfe4fb, "36"},
	Accent:      {0x1a5fb4, "1;34"},
	Trail:       {0xe01b24, "1;31"},
	Start:       {0x26a269, "1;32"},
	Goal:        {0x9141ac, "1;35"},
	LightSquare: {0xf0d9b5, "0"},
	DarkSquare:  {0xb58863, "2"},
	Muted:       {0x6e7781, "2"},
	firstSeries: {0xe01b24, "1;31"},
	{0x1c71d8, "1;34"},
	{0x26a269, "1;32"},
	{0xe08a00, "1;33"},
	{0x9141ac, "1;35"},
	{0x0a9ba8, "1;36"},
	firstRegion: {0xd7afff, "30;48;5;183"},
	{0xffd787, "30;48;5;222"},
	{0x87d7ff, "30;48;5;117"},
	{0xafffaf, "30;48;5;157"},
	{0xdadada, "30;48;5;253"},
	{0xff8787, "30;48;5;210"},
	{0xffff87, "30;48;5;228"},
	{0xd7af87, "30;48;5;180"},
	{0xffafd7, "30;48;5;218"},
	{0x87d7af, "30;48;5;115"},
	{0x87afff, "30;48;5;111"},
	{0xd7d787, "30;48;5;186"},
	{0xafffff, "30;48;5;159"},
	{0xffaf5f, "30;48;5;215"},
	{0xafafaf, "30;48;5;145"},
	{0xd787d7, "30;48;5;176"},
	{0xafd75f, "30;48;5;149"},
	{0xffd7d7, "30;48;5;224"},
	firstHeat: {rgb: 0xfff3a0}, {rgb: 0xffe890}, {rgb: 0xffdc80}, {rgb: 0xffd072}, {rgb: 0xfec366}, {rgb: 0xfeb65c},
	{rgb: 0xfda855}, {rgb: 0xfc9a52}, {rgb: 0xf98c53}, {rgb: 0xf57e57}, {rgb: 0xf0715e}, {rgb: 0xe96667},
	{rgb: 0xe05c71}, {rgb: 0xd5557c}, {rgb: 0xc85087}, {rgb: 0xb94d91},
}

// RGBA makes a Color a [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) { return c.rgba().RGBA() }

func (c Color) rgba() color.RGBA {
	rgb := palette[c].rgb
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

// FitCell is the largest cell, up to most pixels and at least 1, that keeps a board about the size of a screen.
func FitCell(rows, cols, most int) int {
	const screen = 2000
	return max(1, min(most, screen/max(1, rows, cols)))
}

// Line adds a stroke through the points.
func (p *Picture) Line(width float64, c Color, points ...Point) {
	p.Strokes = append(p.Strokes, Stroke{Points: points, Width: width, Color: c})
}

// Dashes adds a line of so many dashes.
func (p *Picture) Dashes(from, to Point, count int, width float64, c Color) {
	at := func(dashes float64) Point {
		part := dashes / float64(count)
		return Point{from.X + part*(to.X-from.X), from.Y + part*(to.Y-from.Y)}
	}
	for dash := range count {
		p.Line(width, c, at(float64(dash)+0.25), at(float64(dash)+0.75))
	}
}

// Rule adds lines between the cells and around them, after every so many rows and columns.
func (p *Picture) Rule(everyRows, everyCols int, width float64, c Color) {
	for row := 0; row <= p.Rows; row += everyRows {
		p.Line(width, c, Point{0, float64(row)}, Point{float64(p.Cols), float64(row)})
	}
	for col := 0; col <= p.Cols; col += everyCols {
		p.Line(width, c, Point{float64(col), 0}, Point{float64(col), float64(p.Rows)})
	}
}

// Outline adds a line around each region, the board's edge included.
func (p *Picture) Outline(region func(row, col int) int, width float64, c Color) {
	for row := range p.Rows {
		for col := range p.Cols {
			x, y := float64(col), float64(row)
			if col > 0 && region(row, col-1) != region(row, col) {
				p.Line(width, c, Point{x, y}, Point{x, y + 1})
			}
			if row > 0 && region(row-1, col) != region(row, col) {
				p.Line(width, c, Point{x, y}, Point{x + 1, y})
			}
		}
	}
	p.Rule(p.Rows, p.Cols, width, c)
}

// Check refuses a picture that is past the limits.
func (p *Picture) Check() error {
	if max(p.Rows, p.Cols) > MaxSide {
		return tooLarge(p.Cols, p.Rows)
	}
	return checkSize(p.size())
}

// Pixels is the picture's area.
func (p *Picture) Pixels() int {
	width, height := p.size()
	return width * height
}

func (p *Picture) size() (width, height int) {
	cols, rows := p.extent()
	return cols*p.CellPixels + 2*p.Margin, rows*p.CellPixels + 2*p.Margin
}

// extent is the board with its border.
func (p *Picture) extent() (cols, rows int) { return p.Cols + 2*p.Border, p.Rows + p.Border }

// inset is the pixels above the board, and to its left.
func (p *Picture) inset() int { return p.Margin + p.Border*p.CellPixels }

func checkSize(width, height int) error {
	if max(width, height) > MaxSide || int64(width)*int64(height) > MaxPixels {
		return tooLarge(width, height)
	}
	return nil
}

func tooLarge(width, height int) error {
	return fmt.Errorf("the picture would be %d by %d pixels; the limit is %d a side and %d in all",
		width, height, MaxSide, MaxPixels)
}

// runs yields each row's runs of cells that have one colour other than Paper.
func (p *Picture) runs(yield func(run) bool) {
	for row := 0; row < p.Rows && p.Fill != nil; row++ {
		for col := 0; col < p.Cols; {
			r := run{row: row, col: col, color: p.Fill(row, col)}
			col++
			for col < p.Cols && p.Fill(row, col) == r.color {
				col++
			}
			r.length = col - r.col
			if r.color != Paper && !yield(r) {
				return
			}
		}
	}
}

type run struct {
	row, col, length int
	color            Color
}

// Proportions that all formats share, in cells.
const (
	outlineWidth = 0.06 // of a hollow stroke
	capHeight    = 0.72 // of a font, in its own size
)

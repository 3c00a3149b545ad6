package read

import (
	"cmp"
	"fmt"
	"image"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
)

// FromGrid makes a pattern of cells that were not read, as if they had been a grid of that size.
func FromGrid(cells *plane.Plane, size image.Point, o Options, b *budget.Budget) (*pattern.Pattern, error) {
	d := newDraft(pattern.GridFormat, o)
	d.Cells, d.size = cells, size
	d.Board = rule.Board{Width: size.X, Height: size.Y}
	if err := d.place(b); err != nil {
		return nil, err
	}
	return &d.Pattern, nil
}

// place applies the user's rule and edges, and checks that the cells lie on the board.
func (d *Draft) place(b *budget.Budget) error {
	o := d.options
	d.Rule = *cmp.Or(o.Rule, &d.Rule)
	d.Board = *cmp.Or(o.Board, &d.Board)
	switch o.Edge {
	case rule.Open:
		d.Board = rule.Board{}
	case rule.Dead, rule.Wrap:
		if d.Board.IsOpen() {
			if err := d.enclose(b); err != nil {
				return err
			}
		}
		d.Board.Wraps = o.Edge == rule.Wrap
	}
	if d.Rule.IsB0() && !d.Board.IsFinite() {
		return fmt.Errorf("%s is a B0 rule, which is not supported on the open plane; "+
			"expected a bounded board (--edge dead or wrap)", d.Rule)
	}
	if d.Board.IsOpen() {
		return nil
	}
	if flat, isFlat := d.Cells.(*plane.Plane); isFlat && (!d.isPlaced || flat.Len() == 0) {
		d.Cells = flat.At(d.centredOrigin())
	}
	if bounds := d.Bounds(); !d.Frame().Contains(bounds) {
		size, short := bounds.Size(), pattern.Approximate
		return fmt.Errorf("the pattern (%s by %s cells from %s,%s) does not fit the board of %s; "+
			"expected every live cell on it",
			short(size.X), short(size.Y), short(bounds.Min.X), short(bounds.Min.Y), d.RuleName())
	}
	return nil
}

// centredOrigin centres a pattern that has no position. As in Golly, a header with a side that is 0,
// or longer than the board's, puts it at the board's top left instead.
func (d *Draft) centredOrigin() plane.Point {
	fits := func(side, board int) bool { return side > 0 && (board == 0 || side <= board) }
	if d.hasHeader && (!fits(d.header.X, d.Board.Width) || !fits(d.header.Y, d.Board.Height)) {
		return plane.BoxOf(d.Board.Rect()).Min
	}
	return plane.Pt(-d.size.X/2, -d.size.Y/2)
}

// enclose makes a board of the size that the input declares, or else of its live cells.
func (d *Draft) enclose(b *budget.Budget) error {
	flat, err := pattern.AsPlane(d.Cells, pattern.Purpose{Name: "a bounded board", Advice: "leave out --edge"}, b)
	if err != nil {
		return err
	}
	area := flat.Extent().Union(image.Rectangle{Max: d.size})
	if area.Empty() || max(area.Dx(), area.Dy()) > rule.MaxSide {
		return fmt.Errorf("the pattern is %d by %d cells; expected sides of 1 to %d for a bounded board",
			area.Dx(), area.Dy(), rule.MaxSide)
	}
	d.Board = rule.Board{Width: area.Dx(), Height: area.Dy()}
	origin := d.Board.Rect().Min.Sub(area.Min)
	d.Cells = flat.At(plane.Pt(origin.X, origin.Y))
	d.isPlaced = true
	return nil
}

package life

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/big"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
	"puzzlekit/internal/trace"
)

// observer follows the first pass. There are no solutions for it to report.
type observer = trace.Observer[grid.Cell, struct{}]

func newObserver(ctx context.Context, b *budget.Budget) *observer {
	return trace.New[grid.Cell, struct{}](ctx, b, nil)
}

// Trace shows the first pass of the textbook algorithm, in each generation. Along an endless side
// it covers the live cells and a margin of one cell, since no other cell can change.
func Trace(ctx context.Context, p *Pattern, generations *big.Int, t *trace.Tracer, b *budget.Budget) error {
	if generations.Sign() == 0 {
		return errors.New("-n 0 leaves nothing to trace; expected 1 or more generations")
	}
	one := big.NewInt(1)
	last := new(big.Int).Sub(generations, one)
	for now, err := range Generations(ctx, p, one, last, Options{Engine: engine.Classic, Budget: b}) {
		if err != nil {
			return err
		}
		if err := traceStep(ctx, now, last.Sign() > 0, t, b); err != nil {
			return err
		}
	}
	return nil
}

func traceStep(ctx context.Context, p *Pattern, isOneOfSeveral bool, t *trace.Tracer, b *budget.Budget) error {
	var margin image.Point
	if p.Board.Width == 0 {
		margin.X = 1
	}
	if p.Board.Height == 0 {
		margin.Y = 1
	}
	frame := p.Frame()
	frame.Min, frame.Max = frame.Min.Plus(margin.Mul(-1)), frame.Max.Plus(margin)
	m, err := p.Bitmap(frame, pattern.Purpose{Name: "a trace", Advice: "leave out --trace"}, b)
	if err != nil {
		return err
	}
	bytes := classicBytes(m.Width, m.Height)
	if err := b.Reserve(bytes, "the board"); err != nil {
		return err
	}
	defer b.Release(bytes)
	cells, err := gridOf(ctx, m)
	if err != nil {
		return err
	}
	n := &narrator{Pattern: p, cells: cells, counted: p.Rule.Neighbours()}
	observer := newObserver(ctx, b)
	observer.Watch(t, trace.Story[grid.Cell]{
		Title: fmt.Sprintf("generation %s", p.Generation), IsNamed: isOneOfSeveral, Describe: n.describe, Draw: n.draw,
	})
	cells.step(p.Rule, p.Board.Wraps, observer)
	if err := observer.Close(); err != nil {
		return err
	}
	return ctx.Err()
}

// narrator looks at the grid during the first pass.
type narrator struct {
	*Pattern
	cells   Grid
	counted rule.Neighbourhood
	latest  grid.Cell
}

// outcome says what happens to a cell with these two bits. Under Conway's rule, a death has a cause.
func (n *narrator) outcome(encoded byte, neighbours int) string {
	switch {
	case encoded != aliveNow || n.Rule != rule.Conway:
		return [...]string{"stays dead", "dies", "is born", "survives"}[encoded]
	case neighbours < 2:
		return "dies of underpopulation"
	}
	return "dies of overpopulation"
}

func (n *narrator) describe(e *trace.Event, at *trace.Node[grid.Cell]) {
	cell := at.Choice
	encoded := n.cells[cell.Row][cell.Col]
	neighbours := (n.cells.neighbourhood(cell.Col, cell.Row, n.Board.Wraps) & n.counted).Count()
	state := int(encoded & aliveNow)
	outcome := n.outcome(encoded, neighbours)
	n.latest = cell
	e.Cell, e.Name = &cell, cell.String()
	e.Transition = &trace.Transition{State: state, Neighbours: neighbours, Rule: outcome, Encoded: int(encoded)}
	e.Note = fmt.Sprintf("%s, %-13s %-24s encoded %02b = %[4]d",
		[...]string{"dead", "live"}[state], text.Plural(neighbours, "neighbour")+",", outcome+",", encoded)
}

// draw fills the cells that are alive now, and writes the two bits in those that the pass has reached.
func (n *narrator) draw([]grid.Cell) (picture.Picture, error) {
	p := picture.Picture{Title: "Life between its two passes", Rows: len(n.cells), Cols: len(n.cells[0])}
	if err := trace.CheckBoard(p.Rows, p.Cols); err != nil {
		return p, err
	}
	cells, cols := slices.Concat(n.cells...), p.Cols
	colors := [...]picture.Color{picture.Paper, picture.Ink}
	p.Fill = func(row, col int) picture.Color { return colors[cells[row*cols+col]&aliveNow] }
	p.Rule(1, 1, 0.02, picture.Muted)
	for i, encoded := range cells[:n.latest.Row*cols+n.latest.Col+1] {
		p.Labels = append(p.Labels, picture.Label{
			Row: i / cols, Col: i % cols, Text: fmt.Sprintf("%02b", encoded),
			Color: colors[1-encoded&aliveNow], Bold: encoded&aliveNext != 0,
		})
	}
	return p, nil
}

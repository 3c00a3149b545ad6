package trace

import (
	"fmt"
	"math"

	"puzzlekit/internal/picture"
)

// MaxTreeSteps is the most events in the picture of a tree. More could not be read.
const MaxTreeSteps = 400

// Proportions of a tree. Each leaf has a row to itself, and the other lengths are in rows.
const (
	rowPixels  = 26
	fontSize   = 0.6
	nodeHeight = 0.84
	lineWidth  = 0.06
	columnGap  = 1.3
	crossSize  = 0.17

	longestLabel = 100 // characters; a solved 9x9 Sudoku fits
)

// tree grows from left to right, so that each leaf has room for its reason or its solution.
type tree struct {
	search search
	tables []picture.Picture // Life has no tree, but a board for each generation

	roots  []*branch
	byStep map[int]*branch

	columns []float64 // where each level begins
	rows    int       // taken so far
	width   float64
	drawing picture.Picture
}

type branch struct {
	kind     Kind
	label    string
	children []*branch
}

func (t *tree) begin(s search) error {
	t.search = s
	root := &branch{kind: Try, label: shorten(s.title, longestLabel)}
	t.roots, t.byStep = append(t.roots, root), map[int]*branch{0: root}
	return nil
}

func (t *tree) add(step int, e *Event) error {
	if step > MaxTreeSteps {
		return tooManySteps("picture", MaxTreeSteps)
	}
	switch e.Kind {
	case Undo:
		return nil
	case Update:
		table, err := t.search.draw()
		fitBoard(&table)
		addCaption(&table, t.search.title)
		t.tables = append(t.tables[:e.Search-1], table)
		return err
	}
	child, parent := &branch{kind: e.Kind, label: shorten(e.nodeLabel(), longestLabel)}, t.byStep[e.parent]
	parent.children = append(parent.children, child)
	t.byStep[step] = child
	return nil
}

func tooManySteps(what string, most int) error {
	return fmt.Errorf("a %s shows at most %d steps, and this search has more; --steps %[2]d, or fewer, shows its start",
		what, most)
}

func shorten(s string, most int) string {
	if letters := []rune(s); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return s
}

func (t *tree) end() ([]picture.Picture, error) {
	if t.roots == nil || t.tables != nil {
		return t.tables, nil
	}
	t.placeColumns()
	for _, root := range t.roots {
		t.draw(root, 0)
		t.rows++
	}
	t.drawKey()
	p := t.drawing
	p.Title = "The search tree of " + t.roots[0].label
	p.Rows, p.Cols = t.rows, int(math.Ceil(t.width))
	p.CellPixels, p.Margin = rowPixels, rowPixels/2
	if err := p.Check(); err != nil {
		return nil, fmt.Errorf("%w; fewer --steps make it smaller", err)
	}
	return []picture.Picture{p}, nil
}

// placeColumns makes each level as wide as its widest node with children. A leaf may run on, since its row is empty.
func (t *tree) placeColumns() {
	t.columns = []float64{0}
	for level := t.roots; level != nil; {
		var next []*branch
		widest := 0.0
		for _, b := range level {
			if b.children != nil {
				widest = max(widest, b.width())
				next = append(next, b.children...)
			}
		}
		t.columns = append(t.columns, t.columns[len(t.columns)-1]+widest+columnGap)
		level = next
	}
}

func (b *branch) width() float64 { return picture.TextWidth(b.label, fontSize) + nodeHeight }

// draw puts a node halfway between its first child and its last, and returns its height.
func (t *tree) draw(b *branch, level int) (y float64) {
	left := t.columns[level]
	if b.children == nil {
		y = float64(t.rows) + 0.5
		t.rows++
		t.drawNode(b, picture.Point{X: left, Y: y})
		return y
	}
	heights := make([]float64, len(b.children))
	for i, child := range b.children {
		heights[i] = t.draw(child, level+1)
	}
	y = (heights[0] + heights[len(heights)-1]) / 2

	right := t.columns[level+1]
	fork := right - 0.7*columnGap
	t.drawing.Line(lineWidth, picture.Ink, picture.Point{X: left + b.width(), Y: y}, picture.Point{X: fork, Y: y})
	t.drawing.Line(lineWidth, picture.Ink,
		picture.Point{X: fork, Y: heights[0]}, picture.Point{X: fork, Y: heights[len(heights)-1]})
	for i, child := range b.children {
		from, to := picture.Point{X: fork, Y: heights[i]}, picture.Point{X: right, Y: heights[i]}
		if child.kind == Prune {
			t.drawing.Dashes(from, to, 3, lineWidth, picture.Muted)
		} else {
			t.drawing.Line(lineWidth, picture.Ink, from, to)
		}
	}
	t.drawNode(b, picture.Point{X: left, Y: y})
	return y
}

// drawNode tells the kinds apart by shape: a try is outlined, a solution filled, and a pruned choice crossed.
func (t *tree) drawNode(b *branch, left picture.Point) {
	p := &t.drawing
	first := picture.Point{X: left.X + nodeHeight/2, Y: left.Y}
	last := picture.Point{X: left.X + b.width() - nodeHeight/2, Y: left.Y}
	middle := picture.Point{X: left.X + b.width()/2, Y: left.Y}
	label := picture.Label{Text: b.label, Size: fontSize, At: middle, Color: picture.Ink}
	switch b.kind {
	case Prune:
		drawCross(p, picture.Point{X: left.X + 2*crossSize, Y: left.Y}, crossSize, 1.5*lineWidth, picture.Muted)
		label.At.X, label.IsFromLeft, label.Color = left.X+nodeHeight, true, picture.Muted
	case Found:
		p.Line(nodeHeight, picture.Accent, first, last)
		label.Color, label.Bold = picture.Paper, true
	default:
		p.Line(nodeHeight, picture.Ink, first, last)
		p.Line(nodeHeight-2*lineWidth, picture.Paper, first, last)
	}
	p.Labels = append(p.Labels, label)
	t.width = max(t.width, left.X+b.width())
}

func (t *tree) drawKey() {
	at := picture.Point{Y: float64(t.rows) + 0.5}
	samples := []*branch{{kind: Try, label: "tried"}, {kind: Found, label: "found"}, {kind: Prune, label: "pruned"}}
	for _, sample := range samples {
		t.drawNode(sample, at)
		at.X += sample.width() + columnGap/2
	}
	t.rows++
}

func drawCross(p *picture.Picture, at picture.Point, size, width float64, c picture.Color) {
	p.Line(width, c, picture.Point{X: at.X - size, Y: at.Y - size}, picture.Point{X: at.X + size, Y: at.Y + size})
	p.Line(width, c, picture.Point{X: at.X - size, Y: at.Y + size}, picture.Point{X: at.X + size, Y: at.Y - size})
}

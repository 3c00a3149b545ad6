package subset

import (
	"fmt"
	"strconv"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
	"puzzlekit/internal/trace"
)

// itemsPerRow is the width of the board, which has a cell for each item.
const itemsPerRow = 8

// narrator has a problem in both of its forms.
type narrator struct {
	Problem
	*conditions
	places int
	number func(item int) int
}

func story(p Problem, c *conditions, number func(item int) int) trace.Story[choice] {
	n := narrator{p, c, p.Places(), number}
	return trace.Story[choice]{Title: "subsets of " + text.Plural(len(p.Values), "item"), Describe: n.describe, Draw: n.draw}
}

func (n narrator) spell(units exact.Int) string {
	return Amount{Units: units, Places: n.places}.String()
}

func (n narrator) describe(e *trace.Event, at *trace.Node[choice]) {
	item, sum := at.Choice.item, at.Choice.sum
	e.Item, e.Value, e.Sum = n.number(item), n.Values[item].String(), n.spell(sum)
	e.Name, e.Note = fmt.Sprintf("item %d (%s)", e.Item, e.Value), "sum "+e.Sum
	e.Spot = &grid.Cell{Row: item / itemsPerRow, Col: item % itemsPerRow}

	from := n.after(item)
	switch e.Reason {
	case duplicate:
		e.Reason = fmt.Sprintf("equal to item %d", n.number(n.previous[item]))
	case tooMany:
		e.Reason = "more than " + text.Plural(n.maxItems, "item")
	case tooFew:
		e.Reason = "cannot reach " + text.Plural(n.minItems, "item")
	case tooLow:
		e.Reason = fmt.Sprintf("sum %s cannot reach %s", e.Sum, n.spell(n.minSum))
	case tooHigh:
		verb := "is over"
		if n.negative[from].IsNegative() {
			verb = "cannot come down to"
		}
		e.Reason = fmt.Sprintf("sum %s %s %s", e.Sum, verb, n.spell(n.maxSum))
	}
}

func (n narrator) draw(choices []choice) (picture.Picture, error) {
	items := len(n.Values)
	p := picture.Picture{Rows: max(1, (items+itemsPerRow-1)/itemsPerRow), Cols: max(1, min(items, itemsPerRow))}
	if err := trace.CheckBoard(p.Rows, p.Cols); err != nil {
		return p, err
	}
	isTaken := make([]bool, p.Rows*p.Cols)
	for _, c := range choices {
		isTaken[c.item] = true
	}
	cols := p.Cols
	p.Fill = func(row, col int) picture.Color {
		if isTaken[row*cols+col] {
			return picture.Ink
		}
		return picture.Paper
	}
	p.Rule(1, 1, 0.02, picture.Muted)
	for item, value := range n.Values {
		label := picture.Label{Row: item / cols, Col: item % cols, Text: value.String(), Color: picture.Ink}
		if isTaken[item] {
			label.Color = picture.Paper
		}
		number := label
		number.Text, number.InCorner = strconv.Itoa(n.number(item)), true
		p.Labels = append(p.Labels, label, number)
	}
	return p, nil
}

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

// The board has a cell for each item. With more, their values could not be read.
const (
	itemsPerRow  = 8
	maxFilmItems = itemsPerRow * itemsPerRow
)

// narrator puts the steps of the classic search into words and pictures.
type narrator struct {
	Problem
	*conditions
	places, profitPlaces int
	source               Input
}

func story(p Problem, c *conditions, source Input) trace.Story[choice] {
	n := narrator{p, c, p.Places(), New(p.Profits).Places(), source}
	title := "subsets of " + text.Plural(len(p.Values), "item")
	if p.Fewest { // there is a search for each size
		title = "at most " + text.Plural(p.MaxItems, "item")
	}
	return trace.Story[choice]{Title: title, IsNamed: p.Fewest, Describe: n.describe, Draw: n.draw}
}

// name is "item 2", or with labels "item INV-102".
func (n narrator) name(item int) string {
	if n.source.Labels != nil {
		return "item " + n.source.Labels[item]
	}
	return "item " + strconv.Itoa(n.source.Number(item))
}

func (n narrator) formatSum(units exact.Int) string {
	return Amount{Units: units, Places: n.places}.String()
}

func (n narrator) formatProfit(units exact.Int) string {
	return Amount{Units: units, Places: n.profitPlaces}.String()
}

func (n narrator) describe(e *trace.Event, at *trace.Node[choice]) {
	item := at.Choice.item
	e.Item = n.source.Number(item)
	e.Value = n.Values[item].String()
	e.Sum = n.formatSum(at.Choice.sum)
	if n.source.Labels != nil {
		e.ID = n.source.Labels[item]
	}
	e.Name = fmt.Sprintf("%s (%s)", n.name(item), e.Value)
	e.Note = "sum " + e.Sum
	if n.Profits != nil {
		e.Total = n.formatProfit(at.Choice.profit)
		e.Note += ", total " + e.Total
	}
	e.Spot = &grid.Cell{Row: item / itemsPerRow, Col: item % itemsPerRow}

	switch e.Reason {
	case duplicate:
		e.Reason = "equal to " + n.name(n.previous[item])
	case tooMany:
		e.Reason = "more than " + text.Plural(n.maxItems, "item")
	case tooFew:
		e.Reason = "cannot reach " + text.Plural(n.minItems, "item")
	case tooLow:
		e.Reason = fmt.Sprintf("sum %s cannot reach %s", e.Sum, n.formatSum(n.minSum))
	case lowProfit:
		e.Reason = fmt.Sprintf("total %s cannot reach %s", e.Total, n.formatProfit(*n.minProfit))
	case tooHigh:
		verb := "is over"
		if n.negative[n.firstAfter(item)].IsNegative() {
			verb = "cannot come down to"
		}
		e.Reason = fmt.Sprintf("sum %s %s %s", e.Sum, verb, n.formatSum(n.maxSum))
	}
}

func (n narrator) draw(choices []choice) (picture.Picture, error) {
	items := len(n.Values)
	p := picture.Picture{Rows: max(1, (items+itemsPerRow-1)/itemsPerRow), Cols: max(1, min(items, itemsPerRow))}
	if items > maxFilmItems {
		return p, fmt.Errorf("a film shows at most %d items; expected another format", maxFilmItems)
	}
	taken := make([]int, p.Rows*p.Cols) // how many times
	for _, c := range choices {
		taken[c.item]++
	}
	cols := p.Cols
	p.Fill = func(row, col int) picture.Color {
		if taken[row*cols+col] > 0 {
			return picture.Ink
		}
		return picture.Paper
	}
	p.Rule(1, 1, 0.02, picture.Muted)
	for item, value := range n.Values {
		label := picture.Label{Row: item / cols, Col: item % cols, Text: value.String(), Color: picture.Ink}
		if taken[item] > 0 {
			label.Color = picture.Paper
		}
		if taken[item] > 1 {
			label.Text = fmt.Sprintf("%d×%s", taken[item], value)
		}
		number := label
		number.Text = strconv.Itoa(n.source.Number(item))
		number.InCorner = true
		p.Labels = append(p.Labels, label, number)
	}
	return p, nil
}

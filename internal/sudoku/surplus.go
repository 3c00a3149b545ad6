package sudoku

import (
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

// takeRow adds a row to the open grid, and ends the grid if that makes it whole.
func (p *parser) takeRow(r row) {
	g := &p.grid
	if g.add(r); !g.isWhole() {
		return
	}
	if p.puzzles > 0 && g.emptyRows() == len(g.rows) {
		p.closeGrid() // a spreadsheet's unused rows
		return
	}
	following, isSurplus := p.takeFollowing()
	if isSurplus {
		g.absorb(following)
		following = nil
	}
	p.endGrid()
	for _, r := range following {
		g.add(r)
	}
}

// takeFollowing takes the first few rows that adjoin a whole grid. If they end so soon that the grid's
// heading or empty rows can account for them, they are its surplus; else they start the next grid.
// It waits for input only once such a row has come, when the writer cannot be waiting for an answer.
func (p *parser) takeFollowing() (rows []row, isSurplus bool) {
	size := p.grid.size()
	if size == 0 || !p.src.HasArrived() {
		return nil, false
	}
	for most := min(max(1, p.grid.emptyRows()), size/2); len(rows) <= most; p.src.Next() {
		line, ok := p.src.Peek()
		if !ok || line.IsBlank() || len(line.Text) > MaxLineBytes || isComment(line.Trimmed().Text) || opensLiteral(line) {
			return rows, len(rows) > 0
		}
		r := splitRow(line)
		fits := len(r.cells) == size || len(r.cells) == size+1 && p.grid.hasLabels()
		if !fits || r.isFrame() || r.isTitle(p.options.Symbols) || isDoubtful(r) {
			return rows, len(rows) > 0 && !p.grid.mayGoOnWith(r)
		}
		rows = append(rows, r)
	}
	return rows, false
}

// mayGoOnWith reports whether a line after the surplus may be a blank or mistyped row of another grid.
func (g *openGrid) mayGoOnWith(r row) bool {
	return !r.isFrame() && !r.isEmpty() && !r.isTitle(Numbers) && len(r.cells) <= g.size()+1
}

// absorb adds the surplus rows, and drops what they show to be no part of the grid. If too many
// rows are left, [openGrid.decode] says so.
func (g *openGrid) absorb(surplus []row) {
	size, hasLabels := g.size(), g.hasLabels()
	g.rows = append(g.rows, surplus...)
	switch {
	case len(g.rows)-g.emptyRows() == size:
		for _, r := range g.rows {
			if r.isEmpty() {
				r.line.Notef("skipped an empty row, since the grid is whole without it")
			}
		}
		g.rows = slices.DeleteFunc(g.rows, row.isEmpty)
	case len(g.rows) == size+1 && isCounting(g.rows[0].cells):
		g.rows[0].line.NoteTitle()
		if g.rows = g.rows[1:]; hasLabels {
			g.dropLabels()
		}
	}
}

func (g *openGrid) emptyRows() (count int) {
	for _, r := range g.rows {
		if r.isEmpty() {
			count++
		}
	}
	return count
}

// hasLabels reports whether the first row names the columns, and the next is longer by its own name.
func (g *openGrid) hasLabels() bool {
	return isCounting(g.rows[0].cells) && len(g.rows[1].withPadding()) == len(g.rows[0].cells)+1
}

// dropLabels takes off the first column, if it counts the rows.
func (g *openGrid) dropLabels() {
	labels := make([]text.Field, len(g.rows))
	for i, r := range g.rows {
		labels[i] = r.cells[0]
	}
	if isCounting(labels) {
		for i, r := range g.rows {
			g.rows[i].cells, g.rows[i].isPadded = r.withPadding()[1:], false
		}
	}
}

// isCounting reports whether the cells run 0 1 2, 1 2 3 or A B C, as the names of rows and columns do.
func isCounting(cells []text.Field) bool {
	fromZero, fromOne, fromA := true, true, true
	for i, cell := range cells {
		fromZero = fromZero && cell.Text == strconv.Itoa(i)
		fromOne = fromOne && cell.Text == strconv.Itoa(i+1)
		fromA = fromA && strings.EqualFold(cell.Text, string(rune('A'+i)))
	}
	return fromZero || fromOne || fromA
}

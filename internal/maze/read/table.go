package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

// Table reads a grid whose cells are set apart: by spaces, as a spreadsheet saves them, or in a frame.
// In a spreadsheet that has no symbol for an open cell, the empty cells are open.
func (d *Draft) Table() error {
	o, rows := d.options, d.sampleCodes()
	if d.spacingOf(rows) != separating {
		return d.foreign("something between the cells")
	}
	if form, ok := regularForm(rows); ok && !d.isWhole && !o.Weights {
		return d.readLines(rows, form)
	}
	if err := d.holdRows(); err != nil {
		return err
	}
	cells := d.cells
	cells.AllowsGroups = !o.Weights && !d.hasBars() && !strings.ContainsAny(strings.Join(rows, ""), "23456789")
	counts := countCodes(slices.DeleteFunc(slices.Clone(rows), func(row string) bool { return cells.IsRule(text.Line{Text: row}) }))
	for _, stroke := range "-_*" {
		if counts[stroke] > 0 { // so "| - | - |" is a row, and no rule
			cells.Symbols += string(stroke)
		}
	}
	mayBeEmpty := counts[',']+counts[';']+counts['\t']+counts['|'] > 0 && !o.Weights
	if mayBeEmpty && !d.hasFloorSymbol(&counts) && !endsEachCell(cells, d.Lines) {
		cells.Blank, cells.AllowsEmpty = ".", true
	}
	g, err := d.Parse(cells)
	switch {
	case err != nil && d.hasBars():
		return d.withStrokesHint(err)
	case err != nil:
		return err
	case o.Weights && d.hasRowLabels(g):
		return g.Errorf(0, 0, "this column seems to number the rows; expected cells alone, with no labels or headings")
	}
	return d.addGrid(g)
}

// endsEachCell reports whether the only empty cells are one after each row, as a loop leaves them.
func endsEachCell(a oldgrid.Alphabet, lines []text.Line) bool {
	return text.Every(text.Trim(lines, text.Line.IsBlank), func(line text.Line) bool {
		cells, _ := a.Split(nil, line)
		return len(cells) > 1 && slices.IndexFunc(cells, oldgrid.IsEmpty) == len(cells)-1
	})
}

// hasRowLabels knows a data frame's index, which counts up under a row of headings and would pass for costs.
func (d *Draft) hasRowLabels(g *oldgrid.Grid) bool {
	labels := make([]string, g.Rows)
	for row := range labels {
		labels[row] = g.Row(row)[0].Text
	}
	return g.Rows > 1 && text.AnyHas(d.Titles, ",;\t") && oldgrid.IsCounting(labels)
}

// regularForm knows rows as a program writes them: a character, a separator, and so on. A large
// grid of those is streamed, since the shared reader would hold all its text.
func regularForm(rows []string) (form rowForm, ok bool) {
	top := strings.Trim(rows[0], text.Blanks)
	if len(top) < 2 || strings.IndexByte(" \t,;", top[1]) < 0 {
		return form, false
	}
	form = rowForm{cols: (len(top) + 1) / 2, between: top[1], left: indent}
	return form, !slices.ContainsFunc(rows, func(row string) bool {
		codes, stray := form.cells(row)
		return stray >= 0 || len(codes) != form.cols || strings.ContainsAny(codes, oldgrid.Padding)
	})
}

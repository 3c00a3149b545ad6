package read

import (
	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

// Literal reads a list of rows, such as [[0,1],[0,0]], alone or in a pasted statement, or an array as NumPy or C has it.
func (o Options) Literal(src *text.Source) (*Draft, error) {
	d, cells := o.newDraft(src), o.cells()
	d.first, _ = src.Peek()
	d.isContest = true
	cut := cells.Cut
	cells.Cut = func(s string) int { return max(cut(s), len(string(text.First(s)))) } // any character may stand in quotes
	g, err := oldgrid.ReadLiteral(src, cells)
	if err != nil {
		return nil, err
	}
	if err = d.addGrid(g); d.maze.Style.Open == ' ' {
		d.maze.Style.Open = '.' // spaces would be lost at the end of a line
	}
	return d, layout.Certain(err)
}

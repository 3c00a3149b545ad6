package board

import (
	"fmt"
	"slices"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
)

// MaxRegionsSide is the largest board of colour regions. A row is then one machine word.
const MaxRegionsSide = 64

// regions is the colour of each square. With them the rules are those of the daily game: one queen
// in each row, column and colour, and no two that touch. Long diagonals do not attack.
type regions struct {
	of    []uint8  // row by row, numbered in order of first appearance
	names []string // as they were written
}

// FromColors makes a board of regions from the name of each square's colour. The rows make a square,
// of at most [MaxRegionsSide].
func FromColors(rows [][]string) (Board, error) {
	side := len(rows)
	r := &regions{}
	for _, name := range slices.Concat(rows...) {
		if !slices.Contains(r.names, name) {
			r.names = append(r.names, name)
		}
		r.of = append(r.of, uint8(slices.Index(r.names, name)))
	}
	if len(r.names) != side {
		return Board{}, fmt.Errorf("the board has %s and %s; expected as many colours as rows",
			text.Plural(side, "row"), text.Plural(len(r.names), "colour"))
	}
	return Board{side: side, regions: r}, nil
}

// HasRegions reports whether the board is one of colour regions.
func (b Board) HasRegions() bool { return b.regions != nil }

// Region is the colour of a square, from 0.
func (b Board) Region(row, col int) int { return int(b.regions.of[row*b.side+col]) }

// RegionName is a square's colour as it was written.
func (b Board) RegionName(row, col int) string { return b.regions.names[b.Region(row, col)] }

// HasSplitRegion reports whether some colour is in several pieces, so that borders alone do not show the puzzle.
func (b Board) HasSplitRegion() bool {
	isSeen := make([]bool, b.side*b.side)
	var flood func(row, col, region int)
	flood = func(row, col, region int) {
		if min(row, col) < 0 || max(row, col) >= b.side || isSeen[row*b.side+col] || b.Region(row, col) != region {
			return
		}
		isSeen[row*b.side+col] = true
		flood(row-1, col, region)
		flood(row+1, col, region)
		flood(row, col-1, region)
		flood(row, col+1, region)
	}
	for region := range b.side {
		first := slices.Index(b.regions.of, uint8(region))
		flood(first/b.side, first%b.side, region)
	}
	return slices.Contains(isSeen, false)
}

// regionClash says why two queens cannot both stand on a board of regions, or is empty if they can.
func (b Board) regionClash(p, q grid.Cell) string {
	down, across := q.Row-p.Row, q.Col-p.Col
	switch {
	case down == 0 || across == 0:
		return Attack(p, q)
	case down*down == 1 && across*across == 1:
		return fmt.Sprintf("the queens at %s and %s touch", p, q)
	case b.Region(p.Row, p.Col) == b.Region(q.Row, q.Col):
		return fmt.Sprintf("the queens at %s and %s are both in the colour %s", p, q, text.Quote(b.RegionName(p.Row, p.Col)))
	}
	return ""
}

// hasEachColor reports whether the solution has a queen in every region.
func (b Board) hasEachColor(s Solution) bool {
	var colors uint64
	for row, col := range s {
		colors |= 1 << b.Region(row, int(col))
	}
	return colors == 1<<b.side-1
}

package read

import (
	"maps"
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// A placement has no blocked squares, so a cross is either a free square or a queen.
const (
	queenMarks     = "Qq1♛♕👑"
	crossMarks     = "*#xX"
	freeMarks      = "._-0oO+·□■⬜⬛"
	placementMarks = queenMarks + crossMarks + freeMarks
)

// marksOf is the alphabet of a placement. An empty cell is a square only where no mark stands for a free one.
func marksOf(hasQueens bool) oldgrid.Alphabet {
	a := oldgrid.Alphabet{Symbols: placementMarks, Name: "'Q' or '.'", Blank: freeMarks, AllowsGroups: true, AllowsEmpty: true}
	if hasQueens {
		a.Blank += crossMarks
	}
	return a
}

// queensAmong is the marks that are queens. Where there is no Q, that is the rarer of two marks, or else the crosses.
func queensAmong(src *text.Source, rows []string) string {
	if slices.ContainsFunc(rows, func(row string) bool { return strings.ContainsAny(row, queenMarks) }) {
		return queenMarks
	}
	counts := map[rune]int{}
	for _, row := range rows {
		for _, mark := range row {
			counts[mark]++
		}
	}
	queens := crossMarks
	if marks := slices.Sorted(maps.Keys(counts)); len(marks) == 2 {
		queens = string(slices.MinFunc(marks, func(a, b rune) int { return counts[a] - counts[b] }))
	}
	src.Detailf("took %s for the queens, since there is no Q", text.Quote(queens))
	return queens
}

// placementsIn cuts a grid into squares, since boards may follow each other with nothing between them.
func placementsIn(src *text.Source, g *oldgrid.Grid) (placements []board.Placement, err error) {
	if g.Cols == 1 || g.Rows%g.Cols != 0 {
		if err := requireSquare(g); err != nil {
			return nil, err
		}
	}
	all := g.PackedRows()
	queens := queensAmong(src, all)
	toSymbol := func(mark rune) rune {
		if strings.ContainsRune(queens, mark) {
			return 'Q'
		}
		return '.'
	}
	for rows := range slices.Chunk(all, g.Cols) {
		for i, row := range rows {
			rows[i] = strings.Map(toSymbol, row)
		}
		b, err := board.FromRows(rows)
		if err != nil {
			return nil, layout.Certain(g.Errorf(0, 0, "%s", err))
		}
		placements = append(placements, board.Placement{Board: b})
	}
	return placements, nil
}

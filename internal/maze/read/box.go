package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// rewriteBoxes rewrites "┌──┬──┐" as "+--+--+". The posts lie on the coarsest lattice
// that has every corner, junction and loose end.
func rewriteBoxes(lines []text.Line) []text.Line {
	left, _ := columnRange(lines)
	rows := make([][]rune, len(lines))
	for y, line := range lines {
		rows[y] = []rune(strings.TrimRight(line.Text[min(left, len(line.Text)):], text.Blanks))
	}
	height, width, right := boxLattice(rows)
	var rewritten []text.Line
	for y, row := range rows {
		row = append(row, []rune(strings.Repeat(" ", max(0, right+1-len(row))))...)
		rewritten = append(rewritten, lines[y].WithText(padded("", left)+rewriteBoxRow(row, width, y%height == 0)))
		if height == 1 && y < len(rows)-1 { // the cells lie between two lines
			rewritten = append(rewritten, lines[y].WithText(padded("", left)+rewriteBoxRow(downArms(row), width, false)))
		}
	}
	return rewritten
}

// boxLattice returns the lines and the columns from one post to the next, and the last post's column.
func boxLattice(rows [][]rune) (height, width, right int) {
	const vertical, horizontal = 1<<board.Up | 1<<board.Down, 1<<board.Left | 1<<board.Right
	looseEnds := 0 // the same as height, for upright walls that stop short, as double lines must
	isJoined := func(y, x int, arm board.Move) bool {
		return y >= 0 && y < len(rows) && x < len(rows[y]) && board.Arms(rows[y][x]).Has(arm)
	}
	for y, row := range rows {
		for x, r := range row {
			arms := board.Arms(r)
			if arms == vertical && (!isJoined(y-1, x, board.Down) || !isJoined(y+1, x, board.Up)) {
				looseEnds = gcd(looseEnds, y)
			}
			if arms != 0 && arms != vertical {
				height = gcd(height, y)
			}
			if arms != 0 && arms != horizontal {
				width = gcd(width, x)
			}
			if arms != 0 {
				right = max(right, x)
			}
		}
	}
	height = gcd(height, len(rows)-1)
	if gcd(height, looseEnds) > 1 {
		height = gcd(height, looseEnds)
	}
	return max(1, height), max(1, gcd(width, right)), right
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func downArms(row []rune) []rune {
	below := slices.Repeat([]rune{' '}, len(row))
	for x, r := range row {
		if board.Arms(r).Has(board.Down) {
			below[x] = '│'
		}
	}
	return below
}

func rewriteBoxRow(row []rune, width int, hasPosts bool) string {
	var rewritten strings.Builder
	for x, r := range row {
		arms := board.Arms(r)
		mayBePost := arms != 0 || r == ' ' || r == '·'
		switch {
		case hasPosts && x%width == 0 && mayBePost:
			rewritten.WriteByte('+')
		case arms.Has(board.Left):
			rewritten.WriteByte('-')
		case arms != 0:
			rewritten.WriteByte('|')
		default:
			rewritten.WriteRune(r)
		}
		if width > 1 || x == len(row)-1 {
			continue
		}
		if arms.Has(board.Right) { // the cells lie between two characters
			rewritten.WriteByte('-')
		} else {
			rewritten.WriteByte(' ')
		}
	}
	return rewritten.String()
}

package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// BoxDrawing reads a maze in box-drawing characters, by spelling it as a [Draft.Drawing].
// Its posts lie on the coarsest lattice that has every corner, junction and loose end.
func (d *Draft) BoxDrawing() error {
	lines, err := d.drawnLines(board.Arms(text.First(d.first.Trimmed().Text)) != 0 && !isTableOfCells(d.sample), "┌──┬──┐")
	if err != nil {
		return err
	}
	left := slices.MinFunc(lines, func(a, b text.Line) int { return a.Indent() - b.Indent() }).Indent()
	rows := make([][]rune, len(lines))
	for y, line := range lines {
		rows[y] = []rune(strings.TrimRight(line.Text[min(left, len(line.Text)):], text.Blanks))
	}
	height, width, right := boxLattice(rows)
	var spelled []text.Line
	for y, row := range rows {
		line := lines[y]
		row = append(row, []rune(strings.Repeat(" ", max(0, right+1-len(row))))...)
		line.Text = strings.Repeat(" ", left) + spellBoxRow(row, width, y%height == 0)
		if spelled = append(spelled, line); height == 1 && y < len(rows)-1 { // the cells lie between two lines
			line.Text = strings.Repeat(" ", left) + spellBoxRow(downArms(row), width, false)
			spelled = append(spelled, line)
		}
	}
	err = d.readDrawing(spelled)
	d.maze.Style.Post = board.BoxPost
	return err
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
	if height = gcd(height, len(rows)-1); gcd(height, looseEnds) > 1 {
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

func spellBoxRow(row []rune, width int, hasPosts bool) string {
	var spelled strings.Builder
	for x, r := range row {
		switch arms := board.Arms(r); {
		case hasPosts && x%width == 0 && (arms != 0 || r == ' ' || r == '·'):
			spelled.WriteByte('+')
		case arms.Has(board.Left):
			spelled.WriteByte('-')
		case arms != 0:
			spelled.WriteByte('|')
		default:
			spelled.WriteRune(r)
		}
		switch {
		case width > 1 || x == len(row)-1:
		case board.Arms(r).Has(board.Right): // the cells lie between two characters
			spelled.WriteByte('-')
		default:
			spelled.WriteByte(' ')
		}
	}
	return spelled.String()
}

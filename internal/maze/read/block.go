package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// block is a look at the whole input, from which each layout sees at once whether it is its own.
type block struct {
	lines   []text.Line
	rows    []text.Line // from the first line to the last that is not empty, a title or bare numbers
	numbers []text.Line // the bare numbers around those, unless they are only two sides
	isTitle func(text.Line) bool
}

func (o Options) findBlock(ahead *text.Source) (*block, error) {
	b := &block{}
	for line := range ahead.All {
		if len(b.lines) == grid.MaxRows {
			return nil, line.Refusef("the input has more than %d lines, the limit", grid.MaxRows)
		}
		b.lines = append(b.lines, line)
	}
	b.isTitle = o.titleTest()
	isNoData := func(line text.Line) bool { return line.IsEmptyRow() || b.isTitle(line) }
	data := text.Trim(b.lines, isNoData)
	if opensWithLoneWord(data) {
		word, isProse := data[0].Number, b.isTitle
		b.isTitle = func(line text.Line) bool { return line.Number == word || isProse(line) }
		data = text.Trim(data, isNoData)
	}
	if len(data) > 1 && b.isUnderline(data[0]) {
		data = text.Trim(data[1:], isNoData)
	}
	if len(data) == 0 {
		b.rows = text.Trim(b.lines, text.Line.IsEmptyRow)
		return b, ahead.Err()
	}
	const mostNumbers = 7 // a count of tests, a size and two places
	count, row := 0, longest(data)
	b.rows = text.Trim(data, func(line text.Line) bool {
		if isNoData(line) {
			return true
		}
		if count >= mostNumbers || line.Number == row.Number || !o.isBareNumbers(line, row) {
			return false
		}
		b.numbers = append(b.numbers, line)
		count += len(text.Numbers(line.Text))
		return true
	})
	slices.SortFunc(b.numbers, func(a, b text.Line) int { return a.Number - b.Number })
	if count == 2 && text.Every(b.numbers, func(line text.Line) bool { return line.Number < row.Number }) {
		b.numbers = nil
	}
	return b, ahead.Err()
}

// opensWithLoneWord knows a title such as MAZE, which stands apart from the rows and is not as long as they are.
func opensWithLoneWord(lines []text.Line) bool {
	return len(lines) > 2 && lines[1].IsEmptyRow() && len(lines[0].Text) != len(lines[2].Text) &&
		len(lines[0].Text) > 2 && slices.Equal(text.Words(lines[0].Text), []string{lines[0].Text})
}

// isUnderline knows a rule that is as long as the title above it.
func (b *block) isUnderline(line text.Line) bool {
	above, rule := b.between(line.Number-1, line.Number-1), line.Trimmed().Text
	return len(above) == 1 && text.IsMadeOf(rule, "=-") && len(rule) == len([]rune(above[0].Trimmed().Text))
}

// longest is a line that is surely a row: the longest, of those that are more than numbers if there are any.
func longest(lines []text.Line) text.Line {
	isWordy := func(line text.Line) bool { return len(line.Text) > longestNumbers || !isNumbers(line) }
	return slices.MaxFunc(lines, func(a, b text.Line) int {
		switch {
		case isWordy(a) == isWordy(b):
			return len(a.Text) - len(b.Text)
		case isWordy(a):
			return 1
		}
		return -1
	})
}

// top is the first row, or "".
func (b *block) top() string {
	if len(b.rows) == 0 {
		return ""
	}
	return b.rows[0].Trimmed().Text
}

// withoutNumbers is for [grid.Alphabet.Trim], and hides the block's numbers from the shared reader.
func (b *block) withoutNumbers(line text.Line) text.Line {
	if b.hasNumbers(line) {
		return line.With("")
	}
	return line
}

func (b *block) hasNumbers(line text.Line) bool {
	_, found := slices.BinarySearchFunc(b.numbers, line.Number, func(l text.Line, n int) int { return l.Number - n })
	return found
}

// takeRows takes the head and the rows, for a layout that finds the cells itself.
func (b *block) takeRows(r *dialect.Reader) ([]text.Line, grid.Size, error) {
	a := grid.Alphabet{Symbols: "#", Trim: func(line text.Line) text.Line {
		if line.Number >= b.rows[0].Number && grid.IsDrawing(line) {
			return line.With("#") // a row, where the shared reader would see a frame
		}
		return b.withoutNumbers(line)
	}}
	if strings.ContainsAny(b.top(), digits) { // or a wall of digits would be a size
		a.Symbols += digits
	}
	size, err := grid.ReadHead(r, a)
	if err != nil {
		return nil, size, err
	}
	first, _ := r.Peek()
	last := b.rows[len(b.rows)-1]
	if first.Number > last.Number || first.Number < b.rows[0].Number && !r.IsTitle(first) {
		return nil, size, first.Unexpected(first.Trimmed(), "a size, or the maze's first row")
	}
	r.SkipTo(last.Number + 1)
	rows := slices.Clone(b.between(first.Number, last.Number))
	_, right := box(rows)
	if int64(len(rows))*int64(right) >= board.MaxCells { // short rows will be padded
		return nil, size, first.Refusef("%v", board.ErrTooLarge)
	}
	return rows, size, r.Afford(2 * len(rows) * right)
}

// between is the lines from one number to another, as far as there are any.
func (b *block) between(first, last int) []text.Line {
	base := b.lines[0].Number
	return b.lines[max(0, first-base):min(len(b.lines), last+1-base)]
}

// box is the columns from the first character of any row to the last.
func box(rows []text.Line) (left, right int) {
	left = len(rows[0].Text)
	for _, row := range rows {
		if !row.IsBlank() {
			left, right = min(left, row.Indent()), max(right, row.End())
		}
	}
	return min(left, right), right
}

func padded(row string, width int) string { return row + strings.Repeat(" ", max(0, width-len(row))) }

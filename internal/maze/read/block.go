package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// block is the whole input with its rows picked out, so that each layout can tell quickly whether it applies.
type block struct {
	lines   []text.Line
	rows    []text.Line // from the first line to the last that is not empty, a title or bare numbers
	numbers []text.Line // the bare numbers around those, unless they are only two sides
	headEnd int         // the last line of a title that the shared reader would not know, or 0
	isTitle func(text.Line) bool
}

func (o Options) findBlock(ahead *text.Source) (*block, error) {
	b := &block{isTitle: o.titleTest()}
	for line := range ahead.Lines {
		if len(b.lines) == grid.MaxRows {
			return nil, line.Errorf("the input has more than %d lines, the limit", grid.MaxRows)
		}
		if len(b.lines) == cap(b.lines) { // append alone would copy a million lines five times over
			b.lines = slices.Grow(b.lines, len(b.lines))
		}
		b.lines = append(b.lines, line)
	}
	b.rows = text.Trim(b.lines, b.isNoData)
	if opensWithLoneWord(b.rows) {
		b.headEnd = b.rows[0].Number
		b.rows = text.Trim(b.rows[1:], b.isNoData)
	}
	var rule text.Line
	for len(b.rows) > 1 && isRuledLine(b.rows[0]) && !o.Same {
		rule = b.rows[0] // it does not tell the layouts apart, though one may still read it as a row
		b.rows = text.Trim(b.rows[1:], b.isNoData)
	}
	if rule.Text != "" && o.isUnderline(rule, b) {
		b.headEnd = rule.Number
	}
	if len(b.rows) == 0 {
		b.rows = text.Trim(b.lines, text.Line.IsEmptyRow)
	} else {
		o.takeNumbers(b)
	}
	return b, ahead.Err()
}

func (b *block) isNoData(line text.Line) bool { return line.IsEmptyRow() || b.isTitle(line) }

// opensWithLoneWord reports whether the first line is a title such as MAZE: one word above an empty line,
// and of another length than the first row.
func opensWithLoneWord(lines []text.Line) bool {
	if len(lines) <= 2 || !lines[1].IsEmptyRow() {
		return false
	}
	word := lines[0].Text
	return len(word) > 2 && len(word) != len(lines[2].Text) && slices.Equal(text.Words(word), []string{word})
}

// isRuledLine reports whether a line is dashes or equals signs, which may underline a title or be a maze's top.
func isRuledLine(line text.Line) bool {
	return line.IsFilled() && text.IsMadeOf(line.Trimmed().Text, "=-")
}

// isUnderline reports whether a ruled line cannot be a row: it is above a drawing,
// or under a title and unlike the rows.
func (o Options) isUnderline(rule text.Line, b *block) bool {
	stroke := rule.Trimmed().Text[:1]
	mayBeRow := text.LinesContainAny(b.rows, stroke) || strings.Contains(o.named(), stroke) ||
		stroke == "-" && len(rule.Text) == len(b.rows[0].Text)
	return o.drawingStyle(b) != nil || !mayBeRow && slices.ContainsFunc(b.between(0, rule.Number), b.isTitle)
}

// skipHead skips the lines up to headEnd, unless --with title or --without title settles them.
func (b *block) skipHead(r *dialect.Reader) {
	if b.headEnd == 0 || r.IsWith(dialect.Title) || r.IsWithout(dialect.Title) {
		return
	}
	for _, line := range b.between(0, b.headEnd) {
		if line.IsFilled() {
			r.SkipTo(line.Number)
			r.SkipLine()
		}
	}
}

// takeNumbers takes the lines of bare numbers off both ends of the rows.
func (o Options) takeNumbers(b *block) {
	const mostNumbers = 7 // a count of tests, a size and two places
	count, row := 0, certainRow(b.rows)
	b.rows = text.Trim(b.rows, func(line text.Line) bool {
		if count >= mostNumbers || line.Number == row.Number || !o.isBareNumbers(line, row) {
			return b.isNoData(line)
		}
		b.numbers = append(b.numbers, line)
		count += len(text.Numbers(line.Text))
		return true
	})
	slices.SortFunc(b.numbers, byNumber)
	if count == 2 && b.numbers[len(b.numbers)-1].Number < row.Number {
		b.numbers = nil
	}
}

// certainRow picks a line that is surely a row: the longest. Lines of numbers alone are left out if there are
// two or more others; a single other line may be the names of the columns, as in "A,B,C".
func certainRow(lines []text.Line) text.Line {
	var rows []text.Line
	for _, line := range lines {
		if !isNumbers(line) {
			rows = append(rows, line)
		}
	}
	if len(rows) > 1 {
		lines = rows
	}
	return slices.MaxFunc(lines, func(a, b text.Line) int { return len(a.Trimmed().Text) - len(b.Trimmed().Text) })
}

func byNumber(a, b text.Line) int { return a.Number - b.Number }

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
		return line.WithText("")
	}
	return line
}

func (b *block) hasNumbers(line text.Line) bool {
	_, found := slices.BinarySearchFunc(b.numbers, line, byNumber)
	return found
}

// takeRows takes the head and the rows, for a layout that finds the cells itself.
func (b *block) takeRows(r *dialect.Reader) ([]text.Line, grid.Size, error) {
	a := grid.Alphabet{Symbols: "#", Trim: func(line text.Line) text.Line {
		if line.Number >= b.rows[0].Number && grid.IsDrawing(line) {
			return line.WithText("#") // a row, where the shared reader would see a frame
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
	isStrayAbove := first.Number < b.rows[0].Number && !r.IsTitle(first) && !isRuledLine(first)
	if first.Number > last.Number || isStrayAbove {
		return nil, size, first.Unexpected(first.Trimmed(), "a size, or the maze's first row")
	}
	r.SkipTo(last.Number + 1)
	rows := slices.Clone(b.between(first.Number, last.Number))
	_, right := columnRange(rows)
	if int64(len(rows))*int64(right) >= board.MaxCells { // short rows will be padded
		return nil, size, first.Errorf("%v", board.ErrTooLarge)
	}
	return rows, size, r.CheckBudget(2 * len(rows) * right)
}

// between is the lines from one number to another, as far as there are any.
func (b *block) between(first, last int) []text.Line {
	base := b.lines[0].Number
	return b.lines[max(0, first-base):min(len(b.lines), last+1-base)]
}

// columnRange is the columns from the first character of any row to the last.
func columnRange(rows []text.Line) (left, right int) {
	left = len(rows[0].Text)
	for _, row := range rows {
		if !row.IsBlank() {
			left, right = min(left, row.Indent()), max(right, row.End())
		}
	}
	return min(left, right), right
}

func padded(row string, width int) string { return row + strings.Repeat(" ", max(0, width-len(row))) }

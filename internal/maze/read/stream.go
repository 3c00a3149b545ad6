package read

import (
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// wideRows is the first two rows under any titles, if they are packed, too wide to be a size or a title,
// and settle the legend. No other layout can read those, so the rest need not be kept for a vote.
func (o Options) wideRows(ahead *text.Source) (size grid.Size, top []text.Line) {
	const narrowest = 64
	mayBeGrid := o.IsAuto() || o.Layout == gridLayout
	namesParts := o.With != nil || o.Without != nil
	if !mayBeGrid || namesParts || o.Keys != "" || o.Same {
		return size, nil
	}
	isTitle := o.titleTest()
	ahead.SkipWhile(func(line text.Line) bool {
		return line.IsBlank() || len(line.Text) < narrowest && isTitle(line) && !givesCoordinates(line)
	})
	first, _ := ahead.Next()
	if rows, cols, ok := first.Size(); ok {
		size = grid.Size{Line: first, Rows: rows, Cols: cols}
		first, _ = ahead.Next()
	}
	second, _ := ahead.Next()
	cells := "#." + usualMarks
	if o.namesCells() {
		cells += digits
	}
	both := first.Text + second.Text
	isPacked := len(first.Text) >= narrowest && len(second.Text) == len(first.Text) && text.IsMadeOf(both, cells)
	if !isPacked || !strings.ContainsAny(both, "."+digits) {
		return size, nil
	}
	return size, []text.Line{first, second}
}

// stream packs each row as it arrives. Only the lines under the rows go to the vote.
func (o Options) stream(src *text.Source, size grid.Size, top []text.Line) (*draft, error) {
	b := &block{isTitle: o.titleTest()}
	cols := len(top[0].Text)
	d := o.newDraft(src)
	d.isContest = size.Exists()
	d.locate = inLinesFrom(top[0])
	d.chooseLegend([]string{top[0].Text, top[1].Text})
	err := d.newBoard(cols, expectedRows(size, cols, src))
	src.SkipWhile(func(line text.Line) bool {
		isAbove := line.Number < top[0].Number
		if isAbove && b.isTitle(line) {
			src.NoteSkipped(line)
		}
		return isAbove
	})
	src.Skim(func() (wantsMore bool) {
		taken := 0
		defer func() { src.Discard(taken) }()
		for line := range src.Buffered().Lines() {
			if err != nil || line.IsEmptyRow() {
				return false
			}
			codes := line.Text
			if len(codes) != cols {
				codes = d.encode(line.Trimmed().Text)
			}
			if len(codes) != cols && (b.isTitle(line) || o.isBareNumbers(line, top[0])) {
				return false
			}
			err = d.addRow(codes)
			taken += len(line.Text) + 1
		}
		return true
	})
	if err != nil {
		return nil, err
	}
	d.takeLateWall()
	if len(text.Numbers(size.Line.Text)) == 1 { // which may be either side
		b.numbers = []text.Line{size.Line}
		size = grid.Size{}
	}
	readRest := func(r *dialect.Reader) (*draft, error) {
		if err := size.Check(r, d.maze.Rows(), cols); err != nil {
			return nil, err
		}
		return d, d.readBelow(r, b)
	}
	return o.vote(src, b, []dialect.Layout[*draft]{{Name: gridLayout, Read: readRest}})
}

// expectedRows is the size's other side, or else a square's. Room that is never touched costs no memory,
// while each outgrown copy would.
func expectedRows(size grid.Size, cols int, src *text.Source) int {
	const mostCells = 128 << 20
	rows := cols
	if size.Cols == cols {
		rows = size.Rows
	}
	return min(rows, int(min(mostCells, src.Budget.Available()/4))/(cols+64))
}

// inLinesFrom locates the cells of packed rows whose text is gone.
func inLinesFrom(first text.Line) func(board.Cell) (text.Line, int) {
	first.Text = ""
	return func(c board.Cell) (text.Line, int) {
		line := first.WithText(padded("", c.Col))
		line.Number += c.Row
		return line, c.Col
	}
}

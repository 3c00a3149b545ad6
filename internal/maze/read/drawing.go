package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

const posts = "+o"

// drawingStyle returns a function that rewrites the block as posts and walls, such as +--+, or nil if
// the block is not a drawing. The top wall tells the style.
func (o Options) drawingStyle(b *block) func([]text.Line) []text.Line {
	top := b.top()
	if len(b.rows) < 2 || o.Weights || o.Open != "" || strings.ContainsFunc(o.Wall, isStroke) {
		return nil
	}
	var rewrite func([]text.Line) []text.Line
	switch {
	case text.IsMadeOf(top, "_ .") && strings.Contains(top, "_") && strings.Contains(b.rows[1].Text, "|"):
		return rewriteUnderscores
	case isWallWithPosts(top) && text.LinesContainAny(b.rows, "-|"):
		rewrite = slices.Clip // it needs no rewriting
	case board.Arms(text.FirstRune(top)) != 0:
		rewrite = rewriteBoxes
	case text.IsMadeOf(top, "- ") && strings.Contains(top, " ") && text.LinesContainAny(b.rows, "|"):
		if left, _ := columnRange(b.rows); left < b.rows[0].Indent() {
			rewrite = rewriteDashes
		}
	}
	if rewrite == nil || isTableOfCells(b.rows) {
		return nil
	}
	return rewrite
}

// isWallWithPosts reports whether a line begins like "+--+--+", or like "+  +--+" with a gap or a mark.
func isWallWithPosts(line string) bool {
	isPost := func(i int) bool { return strings.IndexByte(posts, line[i]) >= 0 }
	if len(line) < 3 || !isPost(0) {
		return false
	}
	return line[1] == '-' || isPost(len(line)-1) && text.IsMadeOf(line[1:2], " "+usualMarks)
}

// isTableOfCells tells a grid in a frame, which has symbols and no doors, from a drawing.
func isTableOfCells(rows []text.Line) bool {
	isBar := func(r rune) bool { return r == '|' || board.Arms(r) == board.Arms('│') }
	isOneBox := len(strings.FieldsFunc(rows[0].Trimmed().Text, text.InSet("-─═"))) == 2 // as in "+-----+"
	hasCell := false
	for _, line := range rows {
		row := line.Trimmed().Text
		if !isBar(text.FirstRune(row)) {
			if strings.Contains(row, " ") {
				return false // a door
			}
			continue
		}
		for _, piece := range strings.FieldsFunc(row, isBar) {
			spansCells := len(strings.Fields(piece)) > 1 && !isOneBox
			hasWall := board.Arms(text.FirstRune(strings.TrimSpace(piece))) != 0
			if spansCells || hasWall {
				return false
			}
			hasCell = hasCell || text.RemoveAny(piece, text.Blanks+usualMarks+"F") != ""
		}
	}
	return hasCell
}

// readDrawing takes walls that are lines between the cells. Its size may count cells or characters.
func (d *draft) readDrawing(r *dialect.Reader, b *block) error {
	rewrite := d.options.drawingStyle(b)
	if rewrite == nil {
		return dialect.ErrOtherLayout
	}
	lines, size, err := b.takeRows(r)
	if err != nil {
		return err
	}
	if lines[0].Number != b.rows[0].Number {
		return lines[0].Unexpected(lines[0].Trimmed(), "a top wall such as +--+--+")
	}
	lines = rewrite(lines)
	for i := range lines {
		lines[i].Text = d.encode(lines[i].Text)
	}
	drawing := &drawingReader{draft: d}
	if err := drawing.measure(lines); err != nil {
		return err
	}
	if err := drawing.readLines(lines); err != nil {
		return err
	}
	if board.Arms(text.FirstRune(b.top())) != 0 {
		d.maze.Style.Post = board.BoxPost
	}
	d.gaps = closeGaps(d.maze)
	if size.Check(r, len(lines), drawing.cols*drawing.pitch+1) == nil {
		return nil
	}
	return size.Check(r, d.maze.Rows(), d.maze.Cols())
}

// strokes is the characters of a block with a drawing's or a frame's lines, which may be walls of a grid instead.
func (b *block) strokes() string {
	if !isFrameLine(b.rows[0]) && !isFrameLine(b.rows[len(b.rows)-1]) {
		return ""
	}
	var strokes []rune
	for _, row := range b.rows {
		for _, r := range row.Text {
			if isStroke(r) && !slices.Contains(strokes, r) {
				strokes = append(strokes, r)
			}
		}
	}
	slices.Sort(strokes)
	return string(strokes)
}

func isStroke(r rune) bool { return strings.ContainsRune("+-|_", r) || board.Arms(r) != 0 }

func (d *draft) unexpected(line text.Line, offset int, expected string) error {
	return line.ErrorfAt(offset, "unexpected %q; expected %s", d.cell(line.Text[offset]), expected)
}

// drawingReader reads lines of posts and walls, with one or more lines of cells between each two.
// Those become the even and the odd rows of the bitmap.
type drawingReader struct {
	*draft
	left, pitch int // the offset of the first post, and from one post to the next
	cols        int
}

// measure finds the columns of posts. A drawing may leave out some posts, but not all of a column.
func (d *drawingReader) measure(lines []text.Line) error {
	top := lines[0].Trimmed()
	if !strings.ContainsAny(top.Text[:1], posts) {
		return d.unexpected(lines[0], top.Offset, "a post, '+' or 'o'")
	}
	d.left, d.pitch = top.Offset, len(top.Text)-1
	for _, line := range lines {
		previous := -1
		for i := d.left; i < len(line.Text); i++ {
			if c := line.Text[i]; c == top.Text[0] {
				if previous >= 0 && i-previous > 1 {
					d.pitch = min(d.pitch, i-previous)
				}
				previous = i
			}
		}
	}
	if d.pitch < 2 || (len(top.Text)-1)%d.pitch != 0 {
		return lines[0].ErrorfAt(top.Offset, "the posts are unevenly spaced; expected a top wall such as +--+--+")
	}
	d.cols = (len(top.Text) - 1) / d.pitch
	d.maze.ThinWalls = true
	d.maze.Style.Post, d.maze.Style.Pitch = rune(top.Text[0]), d.pitch
	return d.newBoard(2*d.cols+1, 0)
}

func (d *drawingReader) readLines(lines []text.Line) error {
	open := d.maze.Open
	for i, line := range lines {
		isWalls, afterWalls := strings.ContainsAny(line.Text, posts+"-"), open.Rows%2 == 1
		switch {
		case line.IsBlank() && (!afterWalls || i > 1 && !strings.Contains(lines[i-1].Trimmed().Text, " ")):
			return line.ErrorfAt(0, "an empty line inside the maze; expected one drawing")
		case isWalls && afterWalls:
			return line.Errorf("a second line of posts; expected a line of cells, such as |  |")
		case !isWalls && i == len(lines)-1, len(lines) == 1:
			return line.ErrorfAt(len(line.Text), "the drawing ends here; expected a bottom wall such as +--+--+")
		}
		if err := d.addLine(line, isWalls, i == len(lines)-1); err != nil {
			return err
		}
	}
	return nil
}

// addLine adds a row to the bitmap, unless the line only makes the last row of cells taller.
func (d *drawingReader) addLine(line text.Line, isWalls, isLast bool) error {
	open := d.maze.Open
	if isWalls || open.Rows%2 == 1 {
		words, err := d.newRow()
		if err != nil {
			return err
		}
		return d.readLine(line, words, isWalls, isLast)
	}
	words := make([]uint64, open.Stride/64)
	if err := d.readLine(line, words, false, false); err != nil {
		return err
	}
	if !slices.Equal(words, open.Row(open.Rows-1)) {
		return line.Errorf("these walls differ from those just above; expected a line of posts between two rows")
	}
	return nil
}

// readLine sets the bits of the doors in a line of posts, or of the cells and doors in a line of cells.
func (d *drawingReader) readLine(line text.Line, words []uint64, isWalls, isLast bool) error {
	right := d.left + d.cols*d.pitch
	if indent := line.Indent(); indent < d.left && !line.IsBlank() {
		return d.unexpected(line, indent, "nothing left of the outer wall")
	}
	if beyond := strings.TrimLeft(line.Text[min(right+1, len(line.Text)):], text.Blanks); beyond != "" {
		return d.unexpected(line, len(line.Text)-len(beyond), "nothing right of the outer wall")
	}
	if isWalls && line.End() <= right {
		return line.ErrorfAt(len(line.Text), "the line ends here; expected %s, like the top wall",
			text.Plural(d.cols+1, "post"))
	}
	row := (d.maze.Open.Rows - 1) / 2
	if isLast {
		row--
	}
	for bit := range 2*d.cols + 1 {
		inPostColumn := bit%2 == 0
		from, width := d.left+bit/2*d.pitch, 1
		if !inPostColumn {
			from, width = from+1, d.pitch-1
		}
		cell := board.Cell{Row: row, Col: min(bit/2, d.cols-1)}
		isOpen, err := d.readPiece(line, from, width, pieceAt(isWalls, inPostColumn), cell)
		if err != nil {
			return err
		}
		if isOpen {
			words[bit>>6] |= 1 << (bit & 63)
		}
	}
	return nil
}

// piece is what may stand at one bit's place in a drawing.
type piece struct {
	walls    string // the characters that close it
	isPost   bool
	expected string
}

func pieceAt(inWallLine, inPostColumn bool) piece {
	switch {
	case inWallLine && inPostColumn:
		return piece{posts + "-| ", true, "a post, '+' or 'o'"}
	case inWallLine:
		return piece{"-", false, "a wall of '-' from post to post, or a gap of spaces"}
	case inPostColumn:
		return piece{"|", false, "'|' or a space under a post"}
	}
	return piece{"", false, "a space or a mark"}
}

// readPiece reports whether the characters are open. A mark among them marks the cell.
func (d *drawingReader) readPiece(line text.Line, from, width int, p piece, cell board.Cell) (bool, error) {
	at := func(i int) byte {
		if i < len(line.Text) {
			return line.Text[i]
		}
		return ' ' // editors drop the spaces of a gap in the right wall
	}
	isWall := p.isPost || strings.IndexByte(p.walls, at(from)) >= 0
	for i := from; i < from+width; i++ {
		switch c := at(i); {
		case isWall && strings.IndexByte(p.walls, c) >= 0, !isWall && (c == ' ' || c == '.'):
			continue
		case p.walls != "" && d.options.isLetter(d.cell(c)):
			return false, d.unexpected(line, i, "a key or a door inside a cell, and not between two")
		case !isWall && !strings.ContainsRune("+-|", rune(c)):
			d.record(d.cell(c), cell)
		default:
			return false, d.unexpected(line, i, p.expected)
		}
	}
	return !isWall, nil
}

// closeGaps shuts the doors in the outer wall of a maze with thin walls, and returns the cells
// behind them in reading order.
func closeGaps(m *board.Maze) []board.Cell {
	var gaps []board.Cell
	shut := func(c board.Cell, outwards board.Move) {
		if door := m.Index(c) + m.Open.Offset(outwards); m.Open.Has(door) {
			m.Open.Clear(door)
			gaps = append(gaps, c)
			m.Style.Gaps = append(m.Style.Gaps, door)
		}
	}
	for col := range m.Cols() {
		shut(board.Cell{Col: col}, board.Up)
		shut(board.Cell{Row: m.Rows() - 1, Col: col}, board.Down)
	}
	for row := range m.Rows() {
		shut(board.Cell{Row: row}, board.Left)
		shut(board.Cell{Row: row, Col: m.Cols() - 1}, board.Right)
	}
	slices.Sort(m.Style.Gaps)
	slices.SortFunc(gaps, board.Cell.Compare)
	return gaps
}

package maze

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
)

// AppendMoves writes a path as letters, with spaces between the moves unless all are straight.
func AppendMoves(out []byte, m *Maze, p Path) []byte {
	return p.Append(out, m.Diagonal.Moves() == 8 || m.Knight)
}

// AppendLength writes up to eight decimals, as many as the finest benchmark files have.
func AppendLength(out []byte, length float64) []byte {
	if whole := int64(length); float64(whole) == length {
		return strconv.AppendInt(out, whole, 10)
	}
	return bytes.TrimSuffix(bytes.TrimRight(strconv.AppendFloat(out, length, 'f', 8, 64), "0"), []byte("."))
}

// Lines yields the view as text in the maze's own symbols. Each line is overwritten by the next.
func (v View) Lines(pen picture.Pen) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		w := gridWriter{View: v, style: &v.maze.Style, pen: pen, width: cellWidth(v.maze)}
		w.trail = unusedSymbol("*+o~x", w.style)
		w.broken = unusedSymbol("%!&?^", w.style)
		var line []byte
		for row := range v.maze.Open.Rows {
			line = line[:0]
			for col := range v.maze.Open.Cols {
				line = w.appendBit(line, Cell{Row: row, Col: col})
			}
			if !yield(bytes.TrimRight(line, " ")) {
				return
			}
		}
	}
}

type gridWriter struct {
	View
	style *board.Style
	pen   picture.Pen
	width int // of the longest cost or symbol

	trail  rune // a cell of a path or a region
	broken rune // a wall on a path
}

// unusedSymbol is the first of the choices for which the maze has no other use.
func unusedSymbol(choices string, s *board.Style) rune {
	return rune(strings.TrimLeft(choices, string([]rune{s.Wall, s.Open, s.Start, s.Goal}))[0])
}

func cellWidth(m *Maze) (width int) {
	if m.Symbols != nil {
		for _, name := range m.Symbols.Names {
			width = max(width, utf8.RuneCountInString(name))
		}
	}
	if m.Weights == nil {
		return width
	}
	var buffer [32]byte
	for index := range m.Open.Indices() {
		width = max(width, len(appendCost(buffer[:0], m.Weights.At(index))))
	}
	return width
}

func appendCost(out []byte, cost float64) []byte {
	if whole := int64(cost); float64(whole) == cost {
		return strconv.AppendInt(out, whole, 10)
	}
	return strconv.AppendFloat(out, cost, 'g', -1, 64)
}

func (w *gridWriter) appendBit(line []byte, bit Cell) []byte {
	role, symbol := w.role(bit), w.trail
	switch role {
	case picture.Paper:
		symbol = w.style.Open
	case picture.Ink:
		symbol = w.style.Wall
	case picture.Start:
		symbol = w.style.Start
	case picture.Goal:
		symbol = w.style.Goal
	case brokenColor():
		symbol = w.broken
	}
	if len(w.maze.Letters) > 0 && w.letter(bit) != 0 && role != picture.Start {
		symbol = rune(w.letter(bit))
	}
	switch symbols := w.maze.Symbols; {
	case symbols != nil:
		if w.width > 1 && bit.Col > 0 {
			line = append(line, ' ')
		}
		return append(line, symbols.Names[symbols.At[w.maze.Index(bit)]]...)
	case w.maze.ThinWalls:
		return w.appendDrawn(line, bit, role, symbol)
	case w.maze.Weights != nil:
		return w.appendWeighted(line, bit, role, symbol)
	}
	return w.appendSymbol(line, role, symbol)
}

func (w *gridWriter) appendSymbol(line []byte, role picture.Color, symbol rune) []byte {
	if role == picture.Ink || role == picture.Paper {
		return utf8.AppendRune(line, symbol)
	}
	return w.pen.Append(line, string(symbol), role)
}

// appendWeighted packs digits, and sets longer costs in columns.
func (w *gridWriter) appendWeighted(line []byte, bit Cell, role picture.Color, symbol rune) []byte {
	var buffer [32]byte
	cost := appendCost(buffer[:0], w.maze.Weights.At(w.maze.Index(bit)))
	column := w.width + min(1, bit.Col) // with the space before it
	if w.width <= 1 {
		column = 1
	}
	if role == picture.Paper {
		return append(text.AppendSpaces(line, column-len(cost)), cost...)
	}
	return w.appendSymbol(text.AppendSpaces(line, column-1), role, symbol)
}

// appendDrawn appends a post, a wall, a door or a cell of a drawing.
func (w *gridWriter) appendDrawn(line []byte, bit Cell, role picture.Color, symbol rune) []byte {
	inWallLine, inPostColumn := bit.Row%2 == 0, bit.Col%2 == 0
	post, width := w.style.Post, w.style.Pitch-1
	across, upright := "-", "|"
	if post == board.BoxPost {
		across, upright = "─", "│"
	}
	if inPostColumn {
		width = 1
	}
	switch {
	case inWallLine && inPostColumn && post == board.BoxPost:
		return utf8.AppendRune(line, board.BoxCharacter(w.wallsAround(bit)))
	case inWallLine && inPostColumn:
		return utf8.AppendRune(line, post)
	case role == picture.Ink && inPostColumn:
		return append(line, upright...)
	case role == picture.Ink:
		return append(line, strings.Repeat(across, width)...)
	case role == picture.Paper, role != brokenColor() && (inWallLine || inPostColumn):
		return text.AppendSpaces(line, width)
	}
	line = text.AppendSpaces(line, (width-1)/2)
	line = w.appendSymbol(line, role, symbol)
	return text.AppendSpaces(line, width/2)
}

func (v View) wallsAround(post Cell) (walls board.Moves) {
	for move := range Move(4) {
		if v.isWall(move.From(post)) {
			walls |= 1 << move
		}
	}
	return walls
}

// WriteInput writes the maze in its plainest form, which reads back as the same maze. An end has
// no mark if that would hide a wall, a cost or the other end; the result is false if one is then lost.
func WriteInput(w io.Writer, m *Maze) (hasEnds bool, err error) {
	plain := *m
	plain.Style = board.PlainStyle()
	plain.Style.Gaps = m.Style.Gaps
	if m.Style.IsMap {
		plain.Style.Wall = '@'
	}
	v := ViewMaze(&plain)
	v.starts, v.goals = markableEnds(m)
	if err := v.markEnds(v.goals, nil); err != nil {
		return false, err
	}
	hasStart, hasGoals := len(v.starts) == len(m.Starts), len(v.goals) == len(m.Goals)
	if _, err := io.WriteString(w, header(m, hasStart && hasGoals)); err != nil {
		return false, err
	}
	row := 0
	for line := range v.Lines(false) {
		if m.Water != nil {
			markWater(line, m, row)
		}
		if m.Weights != nil && m.Cols() == 1 {
			line = append(line, ',') // or its numbers would be packed digits
		}
		if _, err := w.Write(append(line, '\n')); err != nil {
			return false, err
		}
		row++
	}
	startsAtCorner := slices.Equal(m.Starts, []Cell{{}})
	endsAtCorner := slices.Equal(m.Goals, []Cell{m.LastCell()})
	return (hasStart || startsAtCorner) && (hasGoals || endsAtCorner), nil
}

// markableEnds is the ends that S and G can mark so that they read back.
func markableEnds(m *Maze) (starts, goals []Cell) {
	if m.Style.IsMap { // where S and G are land
		return nil, nil
	}
	for _, letter := range m.Letters {
		if strings.ContainsRune("sSgG", rune(letter)) {
			return nil, nil
		}
	}
	canMark := func(c Cell) bool {
		return m.IsOpen(c) && m.Letters[c] == 0 && (m.Weights == nil || m.Weights.At(m.Index(c)) == 0)
	}
	if len(m.Starts) == 1 && canMark(m.Start) {
		starts = m.Starts
	}
	return starts, slices.DeleteFunc(slices.Clone(m.Goals), func(c Cell) bool { return !canMark(c) || c == m.Start })
}

// header is what must stand above the rows for them to read back.
func header(m *Maze, areEndsMarked bool) string {
	switch {
	case m.Style.IsMap:
		return fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n", m.Rows(), m.Cols())
	case m.Weights != nil && m.Cols() <= 2 && m.Rows() > 1:
		return fmt.Sprintf("%dx%d\n", m.Rows(), m.Cols()) // "2 2" could be a size or a row of costs
	case m.Weights != nil, m.ThinWalls, areEndsMarked:
		return ""
	}
	return fmt.Sprintln(m.Rows(), m.Cols()) // under a size, gaps are not taken for the ends
}

// markWater spells the two kinds of ground in a row of a map.
func markWater(line []byte, m *Maze, row int) {
	for col := range line {
		switch c := (Cell{Row: row, Col: col}); {
		case m.Water.At(c):
			line[col] = 'W'
		case m.Land.At(c):
			line[col] = '.'
		}
	}
}

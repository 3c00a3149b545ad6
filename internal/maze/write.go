package maze

import (
	"bytes"
	"iter"
	"slices"
	"strings"

	"puzzlekit/internal/maze/raster"
	"puzzlekit/internal/picture"
)

// look is the symbols that a maze was written in, so that it can be written in them again.
type look struct {
	wall, open, start, goal byte
	post                    byte  // of a drawing
	pitch                   int   // characters from one post to the next
	gaps                    []int // the doors of the outer wall that were shut, as ascending indices
	scan                    *raster.Scan
}

func (l *look) isGap(index int) bool {
	_, found := slices.BinarySearch(l.gaps, index)
	return found
}

var plainLook = look{wall: '#', open: '.', start: 'S', goal: 'G', post: '+', pitch: 4}

// AppendMoves writes a path as letters, with spaces between the moves if the rules have diagonals.
func (m *Maze) AppendMoves(out []byte, p Path) []byte {
	return p.appendMoves(out, m.Diagonal.Moves() == 8)
}

func (p Path) appendMoves(out []byte, spaced bool) []byte {
	if !spaced {
		from := len(out)
		out = slices.Grow(out, len(p)+1)[:from+len(p)]
		letters := out[from:][:len(p)]
		for i, move := range p {
			letters[i] = "UDLR"[move&3]
		}
		return out
	}
	for i, move := range p {
		if i > 0 {
			out = append(out, ' ')
		}
		out = append(out, move.String()...)
	}
	return out
}

// markSymbol stands for a cell of a path or a region.
const markSymbol = '*'

// Lines yields the view as text in the maze's own symbols. Each line is overwritten by the next.
func (v View) Lines(pen picture.Pen) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		var line []byte
		for row := range v.maze.open.Rows {
			line = line[:0]
			for col := range v.maze.open.Cols {
				line = v.appendBit(line, Cell{Row: row, Col: col}, pen)
			}
			if !yield(bytes.TrimRight(line, " ")) {
				return
			}
		}
	}
}

func (v View) appendBit(line []byte, bit Cell, pen picture.Pen) []byte {
	look, role := &v.maze.look, v.role(bit)
	symbol := byte(markSymbol)
	switch role {
	case picture.Paper:
		symbol = look.open
	case picture.Ink:
		symbol = look.wall
	case picture.Start:
		symbol = look.start
	case picture.Goal:
		symbol = look.goal
	}
	switch {
	case v.maze.thinWalls:
		return look.appendDrawn(line, bit, role, symbol, pen)
	case role == picture.Ink, role == picture.Paper:
		return append(line, symbol)
	}
	return pen.Append(line, string(rune(symbol)), role)
}

// appendDrawn appends a post, a wall, a door or a cell of a drawing.
func (l *look) appendDrawn(line []byte, bit Cell, role picture.Color, symbol byte, pen picture.Pen) []byte {
	inWallLine, inPostColumn := bit.Row%2 == 0, bit.Col%2 == 0
	width := l.pitch - 1
	if inPostColumn {
		width = 1
	}
	switch {
	case inWallLine && inPostColumn:
		return append(line, l.post)
	case role == picture.Ink && inPostColumn:
		return append(line, '|')
	case role == picture.Ink:
		return append(line, strings.Repeat("-", width)...)
	case role == picture.Paper, inWallLine, inPostColumn:
		return append(line, strings.Repeat(" ", width)...)
	}
	line = append(line, strings.Repeat(" ", (width-1)/2)...)
	return append(pen.Append(line, string(rune(symbol)), role), strings.Repeat(" ", width/2)...)
}

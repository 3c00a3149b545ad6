package sudoku

import (
	"slices"
	"strings"
)

// String is the grid on one line.
func (g Grid) String() string { return string(g.AppendLine(nil)) }

// Rows is the symbols of each row.
func (g Grid) Rows() []string { return strings.Split(string(g.AppendRows(nil)), "\n") }

// AppendLine appends all the cells. Like the other writers, it adds no last newline.
func (g Grid) AppendLine(out []byte) []byte { return g.appendCells(out, g.Cells) }

// AppendRows appends a line for each row.
func (g Grid) AppendRows(out []byte) []byte {
	for row := range slices.Chunk(g.Cells, g.Size) {
		out = append(g.appendCells(out, row), '\n')
	}
	return out[:len(out)-1]
}

func (g Grid) appendCells(out []byte, cells []uint8) []byte {
	if g.Symbols == Numbers {
		for _, digit := range cells {
			out = append(append(out, g.Symbols.Name(digit)...), ' ')
		}
		return out[:len(out)-1]
	}
	for _, digit := range cells {
		symbol := byte('.')
		if digit != 0 {
			symbol = g.Symbols[digit-1]
		}
		out = append(out, symbol)
	}
	return out
}

// AppendLiteral appends LeetCode's literal: of strings, or if not quoted, of numbers with 0 for a blank.
func (g Grid) AppendLiteral(out []byte, quoted bool) []byte {
	out = append(out, '[')
	for row := range slices.Chunk(g.Cells, g.Size) {
		out = append(out, '[')
		for _, digit := range row {
			switch name := g.Symbols.Name(digit); {
			case quoted:
				out = append(append(append(out, '"'), name...), '"')
			case digit == 0:
				out = append(out, '0')
			default:
				out = append(out, name...)
			}
			out = append(out, ',')
		}
		out = append(out[:len(out)-1], "],"...)
	}
	return append(out[:len(out)-1], ']')
}

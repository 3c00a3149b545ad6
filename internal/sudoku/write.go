package sudoku

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/read"
	"puzzlekit/internal/sudoku/shape"
)

// AppendLine appends all the cells. Like the other writers, it adds no last newline.
func AppendLine(out []byte, g Grid) []byte { return g.Symbols.Append(out, g.Cells) }

// AppendRows appends a line for each row.
func AppendRows(out []byte, g Grid) []byte {
	for row := range slices.Chunk(g.Cells, g.Size) {
		out = g.Symbols.Append(out, row)
		out = append(out, '\n')
	}
	return out[:len(out)-1]
}

// AppendInput appends a puzzle in the plainest text that reads back as it: its rules, and then its
// candidates if it has any, or a line if it was one, or else rows.
func AppendInput(out []byte, g Grid, form Form) []byte {
	out = AppendRules(out, g)
	switch {
	case g.Candidates != nil:
		return AppendCandidates(out, g, g.Candidates)
	case form == LineForm:
		return AppendLine(out, g)
	}
	return AppendRows(out, g)
}

// AppendLineWithRules keeps a puzzle on one line if its rules need no more than their names.
func AppendLineWithRules(out []byte, g Grid) []byte {
	s := g.Shape()
	needsLines := s.Regions != nil || s.Constraints != nil || s.Omitted != nil
	if s.IsOrdinary() || needsLines {
		return AppendLine(AppendRules(out, g), g)
	}
	return append(AppendLine(out, g), " "+read.VariantKey+" "+s.VariantName()...)
}

// AppendRules appends a whole line for each rule of a variant.
func AppendRules(out []byte, g Grid) []byte {
	s := g.Shape()
	for _, v := range s.Variants() {
		if v != shape.Jigsaw && v != shape.Killer {
			out = fmt.Appendln(out, read.VariantKey, v)
		}
	}
	if s.Omitted != nil {
		out = fmt.Appendln(out, read.OmittedKey, strings.Join(s.Omitted, " "))
	}
	if s.Regions != nil {
		out = append(out, read.RegionsKey...)
		for cell, region := range s.Regions {
			if cell%g.Size == 0 {
				out = append(out, ' ')
			}
			out = append(out, Letters[region])
		}
		out = append(out, '\n')
	}
	for _, c := range s.Constraints {
		if c.Cells == nil {
			continue // it holds for the whole grid, and has its "variant:" line
		}
		out = fmt.Append(out, c.Kind, ":")
		for _, value := range c.Values {
			out = fmt.Append(out, " ", value)
		}
		for _, cell := range c.Cells {
			out = append(out, " "+s.CellName(cell)...)
		}
		out = append(out, '\n')
	}
	return out
}

// CandidateNames is, for each cell, its given or else its marks.
func CandidateNames(g Grid, marks []uint32) []string {
	between := ""
	if g.Symbols == board.Numbers {
		between = "/"
	}
	names := make([]string, len(g.Cells))
	for cell, given := range g.Cells {
		var digits []string
		for digit := uint8(1); int(digit) <= g.Size; digit++ {
			isMarked := given == 0 && marks[cell]&board.Bit(digit) != 0
			if digit == given || isMarked {
				digits = append(digits, g.Symbols.Name(digit))
			}
		}
		names[cell] = cmp.Or(strings.Join(digits, between), read.NoCandidate)
	}
	return names
}

// AppendLiteral appends LeetCode's literal: of strings, or if not quoted, of numbers with 0 for a blank.
func AppendLiteral(out []byte, g Grid, quoted bool) []byte {
	out = append(out, '[')
	for row := range slices.Chunk(g.Cells, g.Size) {
		out = append(out, '[')
		for _, digit := range row {
			name := g.Symbols.Name(digit)
			switch {
			case quoted:
				out = append(out, '"')
				out = append(out, name...)
				out = append(out, '"')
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

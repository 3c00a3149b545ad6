package queens

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
)

// regionNames is the rows of the board's colours.
func regionNames(b Board) [][]string {
	rows := make([][]string, b.Side())
	for row := range rows {
		for col := range b.Side() {
			rows[row] = append(rows[row], text.Printable(b.RegionName(row, col)))
		}
	}
	return rows
}

// writeRegions writes the board's colours, packed if each is one character.
func writeRegions(w io.Writer, b Board) error {
	rows := regionNames(b)
	isWord := func(name string) bool { return utf8.RuneCountInString(name) > 1 }
	separator := ""
	if slices.ContainsFunc(slices.Concat(rows...), isWord) {
		separator = " "
	}
	for _, row := range rows {
		if _, err := fmt.Fprintln(w, strings.Join(row, separator)); err != nil {
			return err
		}
	}
	return nil
}

// AppendRegions appends a board of regions, with a border wherever the colour changes. Without a solution, the
// colours are numbered if the borders alone would not show them.
func AppendRegions(dst []byte, b Board, s Solution, pen picture.Pen) []byte {
	n := b.Side()
	isNumbered := s == nil && b.HasSplitRegion()
	region := func(row, col int) int {
		if min(row, col) < 0 || max(row, col) >= n {
			return -1
		}
		return b.Region(row, col)
	}
	// A gap inside a region has its colour, and one between regions is a border.
	gap := func(border string, around ...int) {
		if slices.Min(around) == slices.Max(around) {
			dst = pen.Append(dst, strings.Repeat(" ", len(border)), picture.Region(around[0]))
		} else {
			dst = append(dst, border...)
		}
	}
	for row := range n + 1 {
		for col := range n + 1 {
			gap("+", region(row-1, col-1), region(row-1, col), region(row, col-1), region(row, col))
			if col < n {
				gap("---", region(row-1, col), region(row, col))
			}
		}
		dst = append(dst, '\n')
		if row == n {
			break
		}
		for col := range n {
			gap("|", region(row, col-1), region(row, col))
			square := " . "
			if hasQueen(b, s, row, col) {
				square = " Q "
			} else if isNumbered {
				square = fmt.Sprintf("%2d ", region(row, col)+1)
			}
			dst = pen.Append(dst, square, picture.Region(region(row, col)))
		}
		dst = append(dst, "|\n"...)
	}
	return dst
}

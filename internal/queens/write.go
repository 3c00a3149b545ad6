package queens

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/queens/board"
)

// MaxDrawnSide is the largest board that is written square by square. [Parse] can still read it.
const MaxDrawnSide = board.MaxDrawnSide

// AppendColumns appends the columns, counted from 1, with the separator between them unless it is 0.
func AppendColumns(dst []byte, s Solution, separator byte) []byte {
	gap := min(1, int(separator)) // the length of the separator
	for _, col := range s {
		if col < -1 || int(col)+1 >= len(numerals) {
			dst = append(strconv.AppendInt(dst, int64(col)+1, 10), separator)
			dst = dst[:len(dst)-1+gap]
			continue
		}
		n := &numerals[col+1]
		end := len(dst) + int(n.length)
		dst = append(dst, n.digits[0], n.digits[1], separator)
		dst[end] = separator
		dst = dst[:end+gap]
	}
	return dst[:len(dst)-min(gap, len(s))]
}

// numeral is a number below 100 in decimal.
type numeral struct {
	digits [2]byte
	length uint8
}

// numerals spares a listing a branch on the length of each column, which cannot be predicted.
var numerals = func() (all [100]numeral) {
	for n := range all {
		all[n].length = uint8(copy(all[n].digits[:], strconv.Itoa(n)))
	}
	return all
}()

// AppendBoardRow appends one row of the solved board, as [Parse] reads it. In colour it is chequered.
func AppendBoardRow(dst []byte, b Board, s Solution, row int, pen picture.Pen) []byte {
	if !bool(pen) && !b.HasBlocked() {
		return AppendRow(dst, s, row)
	}
	for col := range b.Side() {
		switch {
		case b.HasRegions():
			mark := "."
			if col == int(s[row]) {
				mark = "Q"
			}
			dst = pen.Append(dst, mark, picture.Region(b.Region(row, col)))
		case col == int(s[row]):
			dst = pen.Append(dst, "Q", queenColor(b, grid.Cell{Row: row, Col: col}))
		case b.IsBlocked(row, col):
			dst = append(dst, '*')
		case bool(pen) && isDark(row, col):
			dst = pen.Append(dst, ".", picture.Muted)
		default:
			dst = append(dst, '.')
		}
	}
	return dst
}

// AppendRow appends one row in 'Q' and '.' alone, as judges want it.
func AppendRow(dst []byte, s Solution, row int) []byte {
	const dots = "................"
	for left := len(s); left > 0; left -= len(dots) {
		dst = append(dst, dots[:min(left, len(dots))]...)
	}
	dst[len(dst)-len(s)+int(s[row])] = 'Q'
	return dst
}

// Rows is each row of [AppendRow].
func Rows(s Solution) []string {
	rows := make([]string, len(s))
	for row := range rows {
		rows[row] = string(AppendRow(nil, s, row))
	}
	return rows
}

// WriteBoard writes an unsolved board as [Parse] reads it.
func WriteBoard(w io.Writer, b Board) error {
	if b.HasRegions() {
		return writeRegions(w, b)
	}
	return writeSquares(w, b, "", "\n", "\n")
}

// WriteLiteral is [WriteBoard] for a LeetCode literal.
func WriteLiteral(w io.Writer, b Board) error {
	if b.HasRegions() {
		return json.NewEncoder(w).Encode(regionNames(b))
	}
	return writeSquares(w, b, `["`, `","`, "\"]\n")
}

func writeSquares(w io.Writer, b Board, opening, between, closing string) error {
	if b.Side() > MaxDrawnSide {
		return fmt.Errorf("a board is written only up to N = %d", MaxDrawnSide)
	}
	placed := b.Placed()
	line := make([]byte, b.Side())
	before := opening
	for row := range b.Side() {
		for col := range line {
			line[col] = '.'
			if b.IsBlocked(row, col) {
				line[col] = '*'
			}
		}
		for len(placed) > 0 && placed[0].Row == row {
			line[placed[0].Col] = 'Q'
			placed = placed[1:]
		}
		if _, err := fmt.Fprintf(w, "%s%s", before, line); err != nil {
			return err
		}
		before = between
	}
	_, err := io.WriteString(w, closing)
	return err
}

// WritePlacement writes a placement as [ParsePlacements] reads it. A board has an empty line after it.
func WritePlacement(w io.Writer, p Placement) error {
	if p.Columns == nil {
		return writeSquares(w, p.Board, "", "\n", "\n\n")
	}
	_, err := w.Write(append(AppendColumns(nil, p.Columns, ' '), '\n'))
	return err
}

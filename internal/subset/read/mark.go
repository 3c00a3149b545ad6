package read

import (
	"iter"
	"strings"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

// Mark is a decimal mark. The other one may group digits.
type Mark byte

// The decimal marks. The zero Mark is for the input to settle.
const (
	Point Mark = '.'
	Comma Mark = ','
)

var marks = []Mark{Point, Comma}

func (m Mark) flag() string {
	if m == Comma {
		return "--decimal-comma"
	}
	return "--decimal-point"
}

// chooseMark gives the file one mark, so that 1,234 never means two things in it: that of the first amount that can
// be read only one way. With none, 1,200 is twelve hundred, unless it stands between semicolons or is in euros.
func (s *sheet) chooseMark(it items) {
	if s.Mark != 0 {
		return
	}
	isAmbiguous := false
	for _, column := range it.columns() {
		for cell := range column {
			if !strings.ContainsAny(cell.Text, ".,") || s.isUnquoted(cell) {
				continue
			}
			point, comma := isAmountWith(cell.Text, Point), isAmountWith(cell.Text, Comma)
			switch {
			case point && !comma:
				s.Mark = Point
				return
			case comma && !point:
				s.Mark = Comma
				s.r.Assume("a decimal comma, as in %s", text.Quote(cell.Text))
				return
			case point:
				isAmbiguous = isAmbiguous || s.hasSemicolons || strings.ContainsAny(cell.Text, ".€")
			}
		}
	}
	s.Mark = Point
	if isAmbiguous && !s.prefersPoint {
		s.Mark = marks[s.r.Choose(Point.flag(), Comma.flag())]
	}
}

// columns returns the cells of the values, and those of the profits.
func (it items) columns() []iter.Seq[text.Field] {
	return []iter.Seq[text.Field]{it.cells, it.profitCells}
}

// cells yields the cells that make the values.
func (it items) cells(yield func(text.Field) bool) {
	for i, next := range it.all {
		if next.isDropped {
			continue
		}
		if !yield(next.cell) {
			return
		}
		if it.subtracted != nil && !yield(it.subtracted[i]) {
			return
		}
	}
}

// profitCells yields the cells of the column to maximize.
func (it items) profitCells(yield func(text.Field) bool) {
	for i, cell := range it.profits {
		if !it.all[i].isDropped && !yield(cell) {
			return
		}
	}
}

// isUnquoted reports whether a cell is a number of an array or of JSON, and not a string.
func (s *sheet) isUnquoted(cell text.Field) bool {
	return s.isLiteral && !strings.ContainsRune(`"'`, text.FirstRune(s.doc.Text[cell.Offset:]))
}

// value reads a cell under the file's mark.
func (s *sheet) value(cell text.Field) (exact.Decimal, error) {
	mark := s.Mark
	if s.isUnquoted(cell) {
		mark = Point
	}
	if value, ok := parseAmount(cell.Text, mark); ok {
		return value, nil
	}
	return exact.Decimal{}, s.notAmount(cell)
}

func (in *input) notAmount(cell text.Field) error {
	example := "1234.50, $1,234.50 or (250.00)"
	if in.Mark == Comma {
		example = "1234,50 or 1.234,50, with a decimal comma"
	}
	if len(cell.Text) > MaxDigits {
		return in.doc.ErrorfAt(cell.Offset, "an amount is longer than %d characters, the limit", MaxDigits)
	}
	return in.doc.ErrorfAt(cell.Offset, "%s is not an amount; expected one such as %s", text.Quote(cell.Text), example)
}

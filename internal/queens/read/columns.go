package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// Columns takes a line that lists the column of each row's queen: "2 4 1 3", "2413", or any number of "[2,4,1,3]".
func Columns(src *text.Source) (placements []board.Placement, err error) {
	line, _ := src.Next()
	line = withoutItemNumber(afterLabel(line))
	lists, err := takeLists(src, line, board.MaxSide)
	if err != nil {
		return nil, err
	}
	if len(lists) == 0 {
		return nil, line.Errorf(0, "expected the column of each row's queen")
	}
	if len(lists) == 1 && len(lists[0]) == 1 {
		if lists[0], err = unpack(line); err != nil {
			return nil, err
		}
	}
	for _, numbers := range lists {
		least, greatest := slices.Min(numbers), slices.Max(numbers)
		if len(numbers) > 2 && least == 0 && greatest == 1 {
			return nil, layout.Foreign(line.Refusef("a row of 0 and 1; expected a whole board, or the column of each row's queen"))
		}
		first := int32(1)
		if slices.Contains(numbers, 0) && int(greatest) < len(numbers) {
			src.Detailf("counted the columns from 0")
			first = 0
		}
		for row := range numbers {
			numbers[row] = max(numbers[row], first+board.Vacant) - first
		}
		placements = append(placements, board.Placement{Columns: numbers})
	}
	return placements, nil
}

// withoutItemNumber blanks a first number that stands well apart from columns that are single-spaced.
func withoutItemNumber(line text.Line) text.Line {
	rest := strings.TrimLeft(line.Trimmed().Text, "0123456789")
	columns := strings.TrimLeft(rest, " \t")
	isApart := strings.HasPrefix(rest, "   ") || strings.HasPrefix(rest, "\t")
	if isApart && strings.Count(columns, " ") > 1 && !strings.Contains(columns, "  ") && !strings.Contains(columns, "\t") {
		return line.From(strings.LastIndex(line.Text, columns))
	}
	return line
}

// unpack reads a lone number as a column for each digit.
func unpack(line text.Line) (numbers []int32, err error) {
	digits := strings.Trim(line.Text, oldgrid.Padding+openers+closers)
	if !isPacked(digits) {
		return nil, line.Refusef("a lone number; expected all the columns of a placement on one line")
	}
	for _, digit := range digits {
		numbers = append(numbers, digit-'0')
	}
	return numbers, nil
}

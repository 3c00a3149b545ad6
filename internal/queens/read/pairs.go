package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// pairs takes the row and column of each queen: on one line, or a pair on each line.
func pairs(r *dialect.Reader) ([]board.Placement, error) {
	first, _ := r.Peek()
	_, value := cutLabel(first)
	if !strings.ContainsFunc(value.Text, text.IsDigit) {
		return nil, dialect.ErrOtherLayout
	}
	lists, err := takeLists(r.Source, value)
	if err != nil {
		return nil, dialect.ErrOtherLayout
	}
	if len(lists) == 1 {
		lists, err = asPairs(r, lists[0])
		if err != nil {
			return nil, err
		}
	}
	numbers := slices.Concat(lists...)
	if !arePairs(lists) || slices.Min(numbers) < 0 || slices.Max(numbers) <= 1 {
		return nil, dialect.ErrOtherLayout
	}
	origin := int(min(slices.Min(numbers), 1))
	reach := int(slices.Max(numbers)) + 1 - origin
	if reach >= minSolvable && len(lists) >= 2*reach {
		return nil, first.Errorf("%d queens in %d rows may be several placements; "+
			"expected each on its own line, or under an empty one", len(lists), reach)
	}
	side := max(len(lists), reach)
	if len(lists) > board.MaxPlaced || side > max(len(lists), board.MaxDrawnSide) {
		return nil, first.Errorf("%d queens on a board of %d rows; expected one for each row, and at most %d",
			len(lists), side, board.MaxPlaced)
	}
	queens := make([]grid.Cell, len(lists))
	for i, pair := range lists {
		queens[i] = grid.Cell{Row: int(pair[0]) - origin, Col: int(pair[1]) - origin}
	}
	b, err := board.New(side)
	return []board.Placement{{Board: b.With(queens)}}, err
}

// asPairs cuts a line's one list into pairs, or takes the pairs on the lines under it.
func asPairs(r *dialect.Reader, numbers []int32) ([][]int32, error) {
	lists := [][]int32{numbers}
	if len(numbers) != 2 {
		if r.IsLayoutNamed() || countsRows(numbers) {
			lists = slices.Collect(slices.Chunk(numbers, 2))
		}
		return lists, nil
	}
	for len(lists) <= board.MaxPlaced {
		next, _ := r.Peek()
		if !isPair(next) {
			break
		}
		more, err := takeLists(r.Source, next)
		if err != nil {
			return nil, err
		}
		lists = append(lists, more...)
	}
	return lists, nil
}

func arePairs(lists [][]int32) bool {
	return len(lists) > 1 && text.Every(lists, func(list []int32) bool { return len(list) == 2 })
}

func isPair(line text.Line) bool {
	return text.IsMadeOf(line.Text, digits+aroundNumbers) && len(text.Numbers(line.Text)) == 2
}

// countsRows reports whether numbers may be pairs with no brackets, as 1 2 2 4 3 1 4 3 may: every other one
// counts up, and no column is beyond the last row.
func countsRows(numbers []int32) bool {
	if len(numbers) < 2*minSolvable || len(numbers)%2 == 1 || numbers[0] > 1 {
		return false
	}
	for i := 0; i < len(numbers); i += 2 {
		if numbers[i] != numbers[0]+int32(i/2) {
			return false
		}
	}
	return slices.Max(numbers) == numbers[len(numbers)-2]
}

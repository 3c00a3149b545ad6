package read

import (
	"slices"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/layout"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// Pairs takes the row and column of each queen: on one line, or a pair on each line.
func Pairs(src *text.Source) ([]board.Placement, error) {
	first, _ := src.Next()
	pairs, err := takeLists(src, afterLabel(first), 2*board.MaxDrawnSide)
	if len(pairs) == 1 && countsRows(pairs[0]) {
		pairs = slices.Collect(slices.Chunk(pairs[0], 2))
	}
	for isAlone := len(pairs) == 1 && len(pairs[0]) == 2; isAlone && err == nil; {
		next, ok := src.Peek()
		if isAlone = ok && len(text.Numbers(next.Text)) == 2 && !hasWord(next.Text); isAlone {
			var more [][]int32
			src.Next()
			more, err = takeLists(src, next, 2)
			pairs = append(pairs, more...)
		}
	}
	if src.IsCut() {
		return nil, text.ErrCut
	}
	numbers := slices.Concat(pairs...)
	arePairs := err == nil && len(pairs) > 1 && text.Every(pairs, func(pair []int32) bool { return len(pair) == 2 })
	if !arePairs || slices.Min(numbers) < 0 || slices.Max(numbers) <= 2 { // "1 2" and "2 1" are boards of two columns
		return nil, layout.Foreign(first.Refusef("expected the row and column of each queen, such as (1,2) (2,4) (3,1) (4,3)"))
	}
	origin := int(min(slices.Min(numbers), 1))
	side := max(len(pairs), int(slices.Max(numbers))+1-origin)
	if side > max(len(pairs), board.MaxDrawnSide) {
		return nil, layout.Whole(first.Refusef("%d queens on a board of %d rows; expected one for each row", len(pairs), side))
	}
	queens := make([]grid.Cell, len(pairs))
	for i, pair := range pairs {
		queens[i] = grid.Cell{Row: int(pair[0]) - origin, Col: int(pair[1]) - origin}
	}
	b, err := board.New(side)
	return []board.Placement{{Board: b.With(queens)}}, err
}

// countsRows tells pairs with no brackets from columns: every other number counts up, and no column is beyond the last.
func countsRows(numbers []int32) bool {
	const fewestRows = 4
	for i := 0; i < len(numbers); i += 2 {
		if numbers[i] != numbers[0]+int32(i/2) {
			return false
		}
	}
	return len(numbers) >= 2*fewestRows && len(numbers)%2 == 0 && numbers[0] <= 1 && slices.Max(numbers) == numbers[len(numbers)-2]
}

package read

import (
	"puzzlekit/internal/simd"
	"puzzlekit/internal/sudoku/board"
)

// lineShape is a range for each byte from the start of a line. No byte may be '/', which lies among the blanks.
type lineShape struct{ lows, spans [shapeBytes]byte }

const shapeBytes = 3 * simd.MaxWidth

// takeUniform is the vector path for the two forms of the large data sets: cells alone, or with their solution.
// The first line, of that length, is known to be good. It copies puzzles for as long as the lines have that
// one's shape, and returns how many. [findPacked] would take each of them.
func takeUniform(room []board.Packed, lines string, length int) int {
	const solutionAt, worthwhile = board.UsualCells + 1, 16
	count := min(len(room), (len(lines)-shapeBytes)/length)
	hasSolution := length == 2*solutionAt
	isKnownForm := length == solutionAt || hasSolution
	if !simd.Enabled() || count < worthwhile || !isKnownForm || !endsAfterCells(lines) {
		return 0
	}
	var shape lineShape
	for at := range shapeBytes {
		low, high := byte(0), byte(255)
		switch {
		case at < board.UsualCells:
			low, high = '.', '9'
		case at == board.UsualCells || at == length-1:
			low, high = lines[at], lines[at]
		case at < length:
			low, high = '1', '9'
		}
		shape.lows[at], shape.spans[at] = low, high-low
	}
	count -= takeShaped(&room[0], lines, count, length, &shape)
	for i := range count {
		line := lines[i*length:]
		mayBeOther := mayBeRegions(line, board.UsualSize) || digitsMayBeInPlace(line) && isSukakuLine(line)
		if mayBeOther || hasSolution && !startsLikeSolution(line[solutionAt:]) {
			return i
		}
	}
	return count
}

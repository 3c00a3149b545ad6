package read

import (
	"encoding/binary"
	"slices"
	"strings"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// maxLabelBytes is the most that may stand before a puzzle here, or after it and its solution.
// [Parser.Line] takes more.
const maxLabelBytes = 40

// takePacked is the fast path for a run of lines that each hold a 9x9 puzzle in one field, and
// reports whether there was one. Big files are all such lines, so it works on whole blocks and
// allocates nothing. It leaves to the layouts any line that may hold more.
func (s *stream) takePacked() bool {
	block := s.src.Buffered()
	rest := block.Text
	start, end := findPacked(rest)
	if start < 0 {
		return false
	}
	b := s.withRoom(board.Usual, LineForm, false)
	before := len(b.Packed)
	most := min(s.size-before, len(rest)/board.UsualCells)
	b.Packed = slices.Grow(b.Packed, most)
	room := b.Packed[before : before+most]
	count := takeUniform(room, rest, end+1)
	rest = rest[count*(end+1):]
	for count < len(room) {
		start, end = findPacked(rest)
		if start < 0 {
			break
		}
		copy(room[count][:], rest[start:]) // a conversion would copy it twice
		rest = rest[end+1:]
		count++
	}
	b.Packed = b.Packed[:before+count]
	b.addLines(block, count)
	s.src.Discard(len(block.Text) - len(rest))
	s.layout = string(LineForm)
	s.counted(count, Puzzle{Grid: board.Grid{Size: board.UsualSize}, Form: LineForm})
	return true
}

// findPacked returns the offsets of a field of 81 cells in the first of the lines, and of that line's end; or -1.
func findPacked(lines string) (start, end int) {
	cells := lines
	if !endsAfterCells(cells) || !arePlain(cells) {
		start = afterLabel(lines)
		if start < 0 {
			return -1, 0
		}
		cells = lines[start:]
	}
	if mayBeRegions(cells, board.UsualSize) || digitsMayBeInPlace(cells) && isSukakuLine(cells) {
		return -1, 0
	}
	tail := cells[board.UsualCells:]
	if tail[0] != '\n' && endsAfterCells(tail[1:]) && areSolution(tail[1:]) {
		tail = tail[1+board.UsualCells:]
	}
	end = len(lines) - len(tail)
	if tail[0] == '\n' {
		return start, end
	}
	tail = tail[:strings.IndexByte(tail, '\n')]
	label := tail
	if at := len(tail) - board.UsualCells; at > 0 && endsField[tail[at-1]] && areSolution(tail[at:]) {
		label = tail[:at]
	}
	if !isPlainLabel(label) {
		return -1, 0
	}
	return start, end + len(tail)
}

// afterLabel is the offset of the cells, if they have other blanks or are not the first field; or -1.
func afterLabel(lines string) int {
	for at, c := range []byte(lines[:min(maxLabelBytes, len(lines))]) {
		if (at == 0 || endsField[lines[at-1]]) && endsAfterCells(lines[at:]) && areCells(lines[at:]) {
			if label := lines[:at]; isPlainLabel(label) && !endsInEmptyField(label) {
				return at
			}
			break
		}
		if c == '\n' || c == ':' || c == '#' || c == '/' {
			break
		}
	}
	return -1
}

// isPlainLabel reports whether s is too short to hold a grid, and has no word or mark that the layouts would heed.
func isPlainLabel(s string) bool {
	hasWord := false
	for _, c := range []byte(s) {
		isFigureOrMark := c <= ';' || c == '=' || c == '|' || c == '_'
		if isFigureOrMark || c >= 'a' && c <= 'f' { // the letters of a hash spell no rule
			continue
		}
		if !isLetter(c) {
			return false
		}
		hasWord = true
	}
	return len(s) <= maxLabelBytes && (!hasWord || !namesRule(s))
}

// endsField is most of [fieldEnds], and the end of the line.
var endsField = [256]bool{
	'\n': true, ' ': true, '\t': true, ',': true, ';': true, ':': true, '|': true, '#': true, '"': true,
}

func endsAfterCells(s string) bool {
	return len(s) > board.UsualCells && endsField[s[board.UsualCells]]
}

// areCells reports whether the first 81 bytes are digits and any blanks, and no divider.
func areCells(s string) bool {
	s = s[:board.UsualCells]
	return arePlain(s) || text.IsMadeOf(s, string(board.Digits)+blankMarks) && strings.ContainsAny(s, string(board.Digits))
}

// arePlain reports whether the first 81 bytes are digits and dots.
// Flipping the low bit swaps '.' with '/', its neighbour, and so makes them one range.
func arePlain(s string) bool { return areInRange(s, eachByte, '/'*eachByte, (0x7f-'9')*eachByte) }

// areSolution is [isSolution] for the first 81 bytes, in digits.
func areSolution(s string) bool {
	return startsLikeSolution(s) && areInRange(s, 0, '1'*eachByte, (0x7f-'9')*eachByte)
}

// startsLikeSolution reports whether each of the first eight cells differs from the next and from the one below.
func startsLikeSolution(s string) bool {
	across, down := firstEight(s)^firstEight(s[1:]), firstEight(s)^firstEight(s[board.UsualSize:])
	return ((across-eachByte)|(down-eachByte))&highBits == 0
}

// mayBeRegions reports whether the first or the last cell has a neighbour's digit, as in a map of regions.
func mayBeRegions(s string, size int) bool {
	last := size*size - 1
	return mismatch(s[last], s[last-1], s[last-size])*mismatch(s[0], s[1], s[size]) == 0
}

// mismatch is 0 for a digit that equals one of two others. Blanks would make a branch here unpredictable.
func mismatch(cell, one, other byte) uint {
	return uint(cell^one)*uint(cell^other) | uint(cell-'1')>>4
}

const (
	eachByte = 0x0101010101010101
	highBits = 0x80 * eachByte
)

// areInRange tests 81 bytes, eight at a time. With some bits flipped, each must be at least low,
// and stay under 0x80 with room added.
func areInRange(s string, flip, low, room uint64) bool {
	b := []byte(s[:board.UsualCells])
	odd := func(at int) uint64 {
		word := binary.LittleEndian.Uint64(b[at:]) ^ flip
		return (word - low) | (word + room)
	}
	return (odd(0)|odd(8)|odd(16)|odd(24)|odd(32)|odd(40)|odd(48)|odd(56)|odd(64)|odd(72)|odd(73))&highBits == 0
}

func firstEight(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }

// isSukakuLine is [isSukakuRow] for the first 81 bytes. A sparse puzzle often has nothing in its first row.
func isSukakuLine(s string) bool {
	const fifthRow, lastRow = 4 * board.UsualSize, 8 * board.UsualSize
	return digitsMayBeInPlace(s[fifthRow:]) && digitsMayBeInPlace(s[lastRow:]) && isSukakuRow(s[:board.UsualCells])
}

// digitsMayBeInPlace rules out most lines that are no sukaku's row: some digit among the first eight
// bytes has a bit that the digit of its place lacks. A digit has the bit 0x10, and not 0x40.
func digitsMayBeInPlace(s string) bool {
	word := firstEight(s)
	lowBitsOfDigits := word >> 4 &^ (word >> 6) & eachByte * 0xf
	return word&lowBitsOfDigits&^firstEight(string(board.Digits)) == 0
}

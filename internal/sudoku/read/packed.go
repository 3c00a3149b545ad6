package read

import (
	"encoding/binary"
	"slices"
	"strings"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// longestLabel is the most that may stand before a puzzle here, or after it and its solution. [Parser.Line] takes more.
const longestLabel = 40

// takePacked is the quick way through a run of lines that each hold a 9x9 puzzle in one field, and
// reports whether there was one. Big files are all such lines, so it works on whole blocks and
// allocates nothing. It leaves to the layouts any line that may hold more.
func (s *stream) takePacked() bool {
	block := s.src.Buffered()
	rest := block.Text
	start, end := findPacked(rest)
	if start < 0 {
		return false
	}
	b := s.withRoom(LineForm, false)
	before := len(b.Packed)
	for ; start >= 0 && len(b.Packed) < s.size; start, end = findPacked(rest) {
		b.Packed = slices.Grow(b.Packed, 1)[:len(b.Packed)+1]
		copy(b.Packed[len(b.Packed)-1][:], rest[start:]) // a conversion would copy it twice
		rest = rest[end+1:]
	}
	b.addLines(block, len(b.Packed)-before)
	s.src.Discard(len(block.Text) - len(rest))
	s.layout = string(LineForm)
	s.counted(len(b.Packed)-before, Puzzle{Grid: board.Grid{Size: board.UsualSize}, Form: LineForm})
	return true
}

// findPacked returns the offsets of a field of 81 cells in the first of the lines, and of that line's end; or -1.
func findPacked(lines string) (start, end int) {
	if !startsWithPacked(lines) {
		start = afterLabel(lines)
	}
	if start < 0 || mayBeOther(lines[start:start+board.UsualCells]) {
		return -1, 0
	}
	end = start + board.UsualCells
	if lines[end] != '\n' && startsWithSolution(lines[end+1:]) {
		end += 1 + board.UsualCells
	}
	if lines[end] == '\n' {
		return start, end
	}
	tail := lines[end : end+strings.IndexByte(lines[end:], '\n')]
	if !isPlainTail(tail) {
		return -1, 0
	}
	return start, end + len(tail)
}

// isPlainTail reports whether the rest of a line is a label, and perhaps a solution after that.
func isPlainTail(tail string) bool {
	if at := len(tail) - board.UsualCells; at > 0 && endsField(tail[at-1]) && isSolution(tail[at:]) {
		tail = tail[:at]
	}
	return isPlainLabel(tail)
}

// isPlainLabel reports whether s is too short to hold a grid, and has no word or mark that the layouts would heed.
func isPlainLabel(s string) bool {
	if len(s) > longestLabel {
		return false
	}
	hasWord := false
	for _, c := range []byte(s) {
		if c >= 'A' {
			if !isLetter(c) && c != '|' && c != '_' {
				return false
			}
			hasWord = hasWord || c|caseBit > 'f' // a hash spells nothing
		} else if c == '<' || c == '>' || c == '+' {
			return false
		}
	}
	if hasWord {
		for range mentionsIn(s) {
			return false
		}
	}
	return true
}

func afterLabel(lines string) int {
	for i := 0; i < min(longestLabel, len(lines)) && lines[i] != '\n' && lines[i] != ':' && lines[i] != '#'; i++ {
		if !endsField(lines[i]) || !startsWithPacked(lines[i+1:]) {
			continue
		}
		if label := lines[:i+1]; isPlainLabel(label) && !endsInEmptyField(label) && !strings.Contains(label, "//") {
			return i + 1
		}
		break
	}
	return -1
}

// endsField is a quick test for most of [fieldEnds], or the end of the line.
func endsField(c byte) bool {
	switch c {
	case '\n', ' ', '\t', ',', ';', ':', '|', '=', '#', '"', '\'':
		return true
	}
	return false
}

func startsWithPacked(s string) bool {
	if len(s) <= board.UsualCells || !endsField(s[board.UsualCells]) {
		return false
	}
	s = s[:board.UsualCells]
	return arePlain(s) || text.IsMadeOf(s, string(board.Digits)+blankMarks) && strings.ContainsAny(s, string(board.Digits))
}

// arePlain reports whether 81 cells are all digits and dots.
func arePlain(s string) bool {
	s = s[:board.UsualCells]
	odd := oddBytes(s) | oddBytes(s[8:]) | oddBytes(s[16:]) | oddBytes(s[24:]) | oddBytes(s[32:]) | oddBytes(s[40:]) |
		oddBytes(s[48:]) | oddBytes(s[56:]) | oddBytes(s[64:]) | oddBytes(s[72:]) | oddBytes(s[73:])
	return odd&highBits == 0
}

// startsWithSolution is [isSolution] for a field of 81 digits.
func startsWithSolution(s string) bool {
	if len(s) <= board.UsualCells || !endsField(s[board.UsualCells]) {
		return false
	}
	odd := nonDigits(s) | nonDigits(s[8:]) | nonDigits(s[16:]) | nonDigits(s[24:]) | nonDigits(s[32:]) | nonDigits(s[40:]) |
		nonDigits(s[48:]) | nonDigits(s[56:]) | nonDigits(s[64:]) | nonDigits(s[72:]) | nonDigits(s[73:])
	alike := ((firstEight(s) ^ firstEight(s[1:])) - eachByte) | ((firstEight(s) ^ firstEight(s[board.UsualSize:])) - eachByte)
	return (odd|alike)&highBits == 0
}

// mayBeOther reports whether 81 cells may be a sukaku's row, or a jigsaw's regions. The first and the last
// cell of those differ, and each is like a neighbour.
func mayBeOther(s string) bool {
	const last = board.UsualCells - 1
	differ := func(a, b int) int { return int(s[a] ^ s[b]) }
	isLone := differ(0, 1)*differ(0, board.UsualSize) | differ(last, last-1)*differ(last, last-board.UsualSize)
	return isLone < min(1, differ(0, last)) || digitsMayBeInPlace(s) && isSukakuRow(s)
}

const (
	eachByte = 0x0101010101010101
	highBits = 0x80 * eachByte
)

func firstEight(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }

// digitsMayBeInPlace rules out most lines that are no sukaku's row: some digit among the first eight
// bytes has a bit that the digit of its place lacks. A digit has the bit 0x10, and not 0x40.
func digitsMayBeInPlace(s string) bool {
	word := firstEight(s)
	lowBitsOfDigits := word >> 4 &^ (word >> 6) & eachByte * 0xf
	return word&lowBitsOfDigits&^firstEight(string(board.Digits)) == 0
}

// oddBytes has a high bit set in some byte unless the first eight are all digits or dots.
// Flipping the low bit swaps '.' with '/', its neighbour, and so makes them one range.
func oddBytes(s string) uint64 {
	word := firstEight(s) ^ eachByte
	return (word - '/'*eachByte) | (word + (0x7f-'9')*eachByte)
}

// nonDigits has a high bit set in some byte unless the first eight are all from 1 to 9.
func nonDigits(s string) uint64 {
	word := firstEight(s)
	return (word - '1'*eachByte) | (word + (0x7f-'9')*eachByte)
}

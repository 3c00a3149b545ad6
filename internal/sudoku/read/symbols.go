package read

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// usage is how often each character is a cell.
type usage struct {
	count      [256]int
	twoFigures bool // some cell is a number from 10 up
}

func (u *usage) of(symbols board.Symbols) (total int) {
	for _, c := range []byte(symbols) {
		total += u.count[c]
	}
	return total
}

func (u *usage) ofEitherCase(letters board.Symbols) int { return u.of(letters + lowerCase(letters)) }

// inferSymbols picks the symbols that account for the most cells, so that a stray is blamed, not the rest.
func inferSymbols(rows []row, size int) (symbols board.Symbols, isAmbiguous bool) {
	var u usage
	for _, r := range rows {
		for _, cell := range r.cells {
			if len(cell.Text) == 1 {
				u.count[cell.Text[0]]++
			} else if cell.Text != "" && text.IsDigit(rune(cell.Text[0])) {
				u.twoFigures = true
			}
		}
	}
	letters := board.Letters[:size]
	if size == board.MaxSize {
		letters = board.Letters[:strings.IndexByte(string(board.Letters), 'X')] // an x in the other case is a blank
	}
	upper, lower, digits := u.of(letters), u.of(lowerCase(letters)), u.of(board.Digits)
	isLarge := size > board.UsualSize
	// Digits mix with only the first few letters. The later ones belong to a puzzle that is all letters.
	isMixed := isLarge && digits > 1 && u.ofEitherCase(board.Letters[size-board.UsualSize:size]) < digits
	switch {
	case isLarge && (u.twoFigures || rows[0].isSpaced && upper+lower == 0):
		return board.Numbers, false
	case !isLarge && digits >= upper+lower:
		return board.Digits[:size], false
	case !isMixed && upper+lower >= digits:
		symbols = board.Letters[:size]
	default:
		symbols, isAmbiguous = u.mixedSymbols(size, upper+lower > 0)
	}
	if lower > upper {
		symbols = lowerCase(symbols)
	}
	return symbols, isAmbiguous
}

// mixedSymbols tells 0-F from 1-9A-G, and their like at other sizes. In the second, a 0 is a blank.
func (u *usage) mixedSymbols(size int, hasLetters bool) (symbols board.Symbols, isAmbiguous bool) {
	hasLast, zeros := u.ofEitherCase(board.FromOne[size-1:size]) > 0, u.count['0']
	hasOtherBlank := slices.ContainsFunc([]byte(".-_*"), func(c byte) bool { return u.count[c] > zeros })
	if isZeroADigit := zeros > 0 && (zeros <= size || hasOtherBlank); isZeroADigit && !hasLast {
		return board.FromZero[:size], false
	}
	return board.FromOne[:size], size == 16 && hasLetters && !hasLast && zeros == 0
}

func lowerCase(s board.Symbols) board.Symbols { return board.Symbols(strings.ToLower(string(s))) }

// blankMarks stand for an empty cell, unless they are among the symbols.
const blankMarks = ".0_*-xX?"

// wideBlankMarks are those outside ASCII.
const wideBlankMarks = "·•□☐"

// readDigit reads a cell as it was written. Letters may be in either case.
func readDigit(s board.Symbols, written string, size int) (digit uint8, ok bool) {
	if s == board.Numbers {
		n, err := strconv.ParseUint(written, 10, 8)
		if err == nil {
			return uint8(n), int(n) <= size
		}
	} else if len(written) == 1 {
		if i := strings.IndexByte(string(s), written[0]); i >= 0 {
			return uint8(i + 1), true
		}
		if isLetter(written[0]) && !isBlank(written) {
			i := strings.IndexByte(string(s), written[0]^caseBit)
			return uint8(i + 1), i >= 0
		}
	}
	return 0, isBlank(written)
}

// describe is for a message that says what was expected.
func describe(s board.Symbols, size int) string {
	if s == board.Numbers || size <= board.UsualSize && s == board.Digits[:size] {
		return fmt.Sprintf("1 to %d", size)
	}
	return "one of " + string(s)
}

const caseBit = 'a' - 'A'

func isLetter(c byte) bool { return c|caseBit >= 'a' && c|caseBit <= 'z' }

func isBlank(written string) bool {
	if len(written) == 1 {
		return strings.Contains(blankMarks, written)
	}
	return strings.Trim(written, blankMarks+wideBlankMarks) == ""
}

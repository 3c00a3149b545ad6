package read

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// blankMarks stand for an empty cell, unless they are among the symbols. wideBlankMarks are those outside ASCII.
const (
	blankMarks     = ".0_*-xX?"
	wideBlankMarks = "·•□☐"
)

// row is some cells on one line. A table's empty cell has no text.
type row struct {
	line  text.Line
	cells []text.Field
}

// decode reads the cells of the rows, which are size*size in all. Above 9x9, cells that are spaced may be numbers.
func (p *Parser) decode(rows []row, size int, isSpaced bool) (board.Grid, error) {
	g := board.Grid{Size: size, Cells: make([]uint8, 0, size*size), Symbols: p.Symbols}
	if p.Symbols == "" {
		g.Symbols = p.symbolsOf(rows, size, isSpaced)
	} else if len(p.Symbols) != size {
		return g, rows[0].line.Errorf("the puzzle is %dx%d, but --symbols names %d", size, size, len(p.Symbols))
	}
	for _, r := range rows {
		for _, cell := range r.cells {
			digit, ok := readDigit(g.Symbols, cell.Text, size)
			if !ok {
				return g, r.line.Unexpected(cell, "%s, or a blank such as '.'", describe(g.Symbols, size))
			}
			g.Cells = append(g.Cells, digit)
		}
	}
	return g, nil
}

// decodeLine reads a row that is a whole puzzle.
func (p *Parser) decodeLine(r row, isSpaced bool) (board.Grid, error) {
	cells := len(r.cells)
	if size := sideOf(cells); p.isSize(size) {
		return p.decode([]row{r}, size, isSpaced)
	}
	nearest := board.UsualSize
	for size := range board.MaxSize + 1 {
		if board.IsSize(size) && 10*max(cells-size*size, size*size-cells) <= size*size {
			nearest = size
		}
	}
	last := r.cells[min(cells-1, nearest*nearest-1)]
	return board.Grid{}, r.line.ErrorfAt(last.Offset+len(last.Text), "the puzzle has %s; expected %d for %dx%d",
		text.Plural(cells, "cell"), nearest*nearest, nearest, nearest)
}

func (p *Parser) decodePacked(line text.Line, cells text.Field) (board.Grid, error) {
	return p.decodeLine(row{line, text.Characters(cells)}, false)
}

// usage is how often each character is a cell. An empty cell, or a blank outside ASCII, counts as a dot.
type usage struct {
	count      [utf8.RuneSelf]int
	twoFigures bool // some cell is a number from 10 up
}

func usageOf(rows []row) (u usage) {
	for _, r := range rows {
		for _, cell := range r.cells {
			switch {
			case len(cell.Text) == 1 && cell.Text[0] < utf8.RuneSelf:
				u.count[cell.Text[0]]++
			case text.IsDigits(cell.Text):
				u.twoFigures = true
			default:
				u.count['.']++
			}
		}
	}
	return u
}

func (u *usage) of(symbols board.Symbols) (total int) {
	for _, c := range []byte(symbols) {
		total += u.count[c]
	}
	return total
}

// symbolsOf is the usual symbols that the cells are in. If they mix two sets, it is the commoner one.
func (p *Parser) symbolsOf(rows []row, size int, isSpaced bool) (symbols board.Symbols) {
	u := usageOf(rows)
	beforeX := strings.IndexByte(string(board.Letters), 'X') // an x in the other case is a blank
	letters := board.Letters[:min(size, beforeX)]
	upper, lower, digits := u.of(letters), u.of(lowerCase(letters)), u.of(board.Digits)
	switch {
	case size <= board.UsualSize && digits >= upper+lower:
		return board.Digits[:size]
	case size > board.UsualSize && (u.twoFigures || isSpaced && upper+lower == 0):
		return board.Numbers
	case size <= board.UsualSize || u.of(bothCases(board.Letters[size-board.UsualSize:size-2])) >= digits:
		symbols = board.Letters[:size]
	default:
		symbols = p.numberingOf(&u, size, rows[0].line)[:size]
	}
	if lower > upper {
		return lowerCase(symbols)
	}
	return symbols
}

// numberingOf tells 0-F from 1-9A-G, and their like at other sizes. In the second, a 0 is a blank.
func (p *Parser) numberingOf(u *usage, size int, line text.Line) board.Symbols {
	last, zeros := board.FromOne[size-1:size], u.count['0']
	hasOtherBlank := slices.ContainsFunc([]byte(blankMarks), func(c byte) bool { return c != '0' && u.count[c] > 0 })
	switch {
	case u.of(bothCases(last)) > 0:
		return board.FromOne
	case zeros > 0 && (hasOtherBlank || zeros == size):
		return board.FromZero
	case zeros > 0, u.of(bothCases(board.Letters[:size-board.UsualSize])) == 0:
		return board.FromOne
	case p.numbering == "":
		doubt := line.Errorf("the puzzle has neither 0 nor %s, so its symbols are unclear", last)
		answer := p.Ask(doubt, "--symbols 0-"+string(board.FromZero[size-1]), "--symbols 1-9A-"+string(last))
		p.numbering = [...]board.Symbols{board.FromZero, board.FromOne}[answer]
	}
	return p.numbering
}

func lowerCase(s board.Symbols) board.Symbols { return board.Symbols(strings.ToLower(string(s))) }

func bothCases(letters board.Symbols) board.Symbols { return letters + lowerCase(letters) }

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

func isAlphanumeric(c byte) bool { return isLetter(c) || text.IsDigit(rune(c)) }

func isBlank(written string) bool {
	if len(written) == 1 {
		return strings.Contains(blankMarks, written)
	}
	return text.IsMadeOf(written, blankMarks+wideBlankMarks)
}

package read

import (
	"math/bits"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// MarksLayout is the name of the layout of pencil marks.
const MarksLayout = "candidates"

// NoCandidate stands among pencil marks for a cell that has none left.
const NoCandidate = "!"

// marks is the alphabet in which a cell is a group of candidates.
var marks = grid.Alphabet{
	Cut: cutGroup, Name: "a cell's candidates", Dividers: ":[]()", IsSquare: true, Trim: withoutFlags,
}

func cutGroup(s string) int {
	size := 0
	for size < len(s) && (isAlphanumeric(s[size]) || s[size] == '/' || s[size] == NoCandidate[0]) {
		size++
	}
	return size
}

// withoutFlags blanks the marks with which forums pick out a pattern's cells, as in "*12".
func withoutFlags(line text.Line) text.Line {
	line = withoutComment(line)
	if isDivider(line) {
		return line
	}
	return line.WithText(strings.Map(func(r rune) rune {
		if strings.ContainsRune("*#^", r) {
			return ' '
		}
		return r
	}, line.Text))
}

// groupsOf is a line's groups of candidates. It has none if it has a blank, spelled or empty.
func groupsOf(line text.Line) []text.Field {
	if len(line.Text) > maxLineBytes || strings.ContainsAny(withoutComment(line).Text, "._-?") {
		return nil
	}
	groups, _ := marks.Split(nil, withoutFlags(line))
	if slices.ContainsFunc(groups, grid.IsEmpty) {
		return nil
	}
	return groups
}

// isRowOfMarks reports whether a line has a row of groups, each in order, and so is no puzzle in groups of cells.
func isRowOfMarks(line text.Line) bool {
	groups := groupsOf(line)
	isInOrder := func(f text.Field) bool {
		symbols := []byte(f.Text)
		return !isBlank(f.Text[:1]) && slices.IsSorted(symbols) && len(slices.Compact(symbols)) == len(f.Text)
	}
	return board.IsSize(len(groups)) && hasMarks(row{line, groups}, len(groups)) && text.Every(groups, isInOrder)
}

// PencilMarks reads a group of candidates for each cell, a row a line or all 81 on one. A lone
// candidate is a given. Candidates that are numbers above 9 have slashes between them.
func (p *Parser) PencilMarks() ([]Puzzle, error) {
	first, _ := skipDividers(p.Fork())
	rows, size := []row{{first, groupsOf(first)}}, board.UsualSize
	puzzle := Puzzle{Form: GridForm}
	switch {
	case !p.opensMarks(rows[0]):
		return nil, dialect.ErrOtherLayout
	case len(rows[0].cells) == board.UsualCells:
		p.SkipTo(first.Number + 1)
	default:
		g, remarks, err := p.readSquare(marks)
		if isMalformed(err) && p.IsAuto() && !isRowOfMarks(first) {
			return nil, dialect.ErrOtherLayout // it began as a plain grid does
		}
		if err != nil {
			return nil, err
		}
		rows, size, puzzle.remarks = rowsOf(g), g.Rows, remarks
	}
	if p.IsAuto() && !slices.ContainsFunc(rows, func(r row) bool { return hasMarks(r, size) }) {
		return nil, dialect.ErrOtherLayout
	}
	var err error
	puzzle.Grid, err = p.decodeMarks(rows, size)
	return []Puzzle{puzzle}, err
}

// opensMarks is false for a line that is whole as a puzzle of another layout, whose writer may be waiting.
func (p *Parser) opensMarks(first row) bool {
	groups := len(first.cells)
	hasZero := groups <= board.UsualSize && strings.Contains(withoutComment(first.line).Text, "0")
	isSolvedLine := groups == board.UsualSize && !isRowOfMarks(first.line) && width(first.line) == board.UsualCells
	isPacked := hasLongRun(first.line) && !strings.Contains(first.line.Text, "/")
	isOtherLayout := hasZero || isSolvedLine || isPacked || hasSignature(first.line)
	return (groups == board.UsualCells || p.isSize(groups)) && !isOtherLayout
}

// hasMarks reports whether some group is other than one digit. Above 9x9, "12" is one.
func hasMarks(r row, size int) bool {
	return slices.ContainsFunc(r.cells, func(f text.Field) bool {
		isNumber := size > board.UsualSize && len(f.Text) == 2 && text.IsDigits(f.Text)
		return f.Text == NoCandidate || len(f.Text) > 1 && !isNumber
	})
}

func (p *Parser) decodeMarks(rows []row, size int) (board.Grid, error) {
	areNumbers := slices.ContainsFunc(rows, func(r row) bool { return strings.Contains(r.line.Text, "/") })
	groups := make([]row, 0, size*size)
	for _, r := range rows {
		for _, group := range r.cells {
			groups = append(groups, row{r.line, candidatesOf(group, areNumbers)})
		}
	}
	all, err := p.decode(groups, size, areNumbers)
	if err != nil {
		return all, err
	}
	g := all.With(make([]uint8, size*size))
	for cell, group := range groups {
		digits := all.Cells[:len(group.cells)]
		all.Cells = all.Cells[len(digits):]
		var set uint32
		for _, digit := range digits {
			set |= board.Bit(digit)
		}
		// All the digits out of order are a solved row, not one cell's candidates.
		if bits.OnesCount32(set) < len(digits) || len(digits) == size && !slices.IsSorted(digits) {
			return g, group.line.ErrorfAt(group.cells[0].Offset, "expected a cell's candidates, each once and in order")
		}
		g.Mark(cell, set)
	}
	return g, nil
}

func candidatesOf(group text.Field, areNumbers bool) (candidates []text.Field) {
	switch {
	case group.Text == NoCandidate:
		return nil
	case !areNumbers:
		return text.Characters(group)
	}
	for number := range strings.SplitSeq(group.Text, "/") {
		candidates = append(candidates, text.Field{Text: number, Offset: group.Offset})
		group.Offset += len(number) + 1
	}
	return candidates
}

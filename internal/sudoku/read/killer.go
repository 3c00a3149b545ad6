package read

import (
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

const (
	killerSums   = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
	killerArrows = "`^'< >,v." // the eight neighbours, in reading order
)

// isShortKiller reports whether a line begins with many arrows, or with cages in characters that other layouts lack.
func isShortKiller(line text.Line) bool {
	const fewest = 8 // more than slips
	field := firstWord(line).Text
	if len(field) < minRunLength || len(field) > 2*board.UsualCells || strings.ContainsAny(field, `/="`) {
		return false
	}
	arrows := len(field) - len(text.RemoveAny(field, "<>^`"))
	const ordinaryCells = "123456789ABCDEFGHIabcdefghi" + blankMarks
	return arrows >= fewest || mayBeKiller(line) && len(text.RemoveAny(field, ordinaryCells)) >= fewest
}

// mayBeKiller is false for digits and dots alone, which are an ordinary puzzle, and for a solution.
func mayBeKiller(line text.Line) bool {
	field := firstWord(line)
	if len(field.Text) != board.UsualCells || arePlain(field.Text) || !strings.ContainsAny(field.Text, killerArrows) {
		return false
	}
	_, err := readCages(line, field)
	return err == nil
}

// ShortKiller reads a character for each of 81 cells: a cage's sum in one of its cells, and in each other
// an arrow to a neighbour in the same cage. The givens may follow.
func (p *Parser) ShortKiller() ([]Puzzle, error) {
	if p.IsAuto() && !isShortKiller(p.first) && !mayBeKiller(p.first) {
		return nil, dialect.ErrOtherLayout
	}
	line, _ := p.Next()
	field := firstWord(line)
	cages, err := readCages(line, field)
	if err != nil {
		return nil, err
	}
	rest := after(line, field)
	puzzle := blankKiller(shape.Rules{Constraints: cages}, rest)
	fields := slices.Collect(rest.FieldsBetween(fieldEnds))
	if at := slices.IndexFunc(fields, func(f text.Field) bool { return isRun(f.Text) }); at >= 0 {
		puzzle.Grid, err = p.decodePacked(line, fields[at])
	}
	if err == nil && puzzle.Size != board.UsualSize {
		err = rest.Errorf("the givens are %dx%d; expected 81 cells", puzzle.Size, puzzle.Size)
	}
	return []Puzzle{puzzle}, err
}

// readCages keeps a cage whose sum is 0, since its digits still differ, unless it has too many cells for that.
func readCages(line text.Line, field text.Field) (cages []rule.Constraint, err error) {
	const size = board.UsualSize
	if len(field.Text) != board.UsualCells {
		return nil, line.ErrorfAt(field.Offset, "the killer has %s; expected 81", text.Plural(length(field), "character"))
	}
	areas, sums := newAreas(board.UsualCells), make([]int, board.UsualCells)
	for cell, c := range []byte(field.Text) {
		arrow := strings.IndexByte(killerArrows, c)
		row, col := cell/size+arrow/3-1, cell%size+arrow%3-1
		sum := strings.IndexByte(killerSums, c)
		switch {
		case sum >= 0:
			sums[cell] = sum
		case arrow < 0 || min(row, col) < 0 || max(row, col) >= size:
			return nil, line.ErrorfAt(field.Offset+cell, "expected a sum (0-9, A-Z or a-j), or an arrow to a cell of the grid")
		default:
			areas.join(cell, row*size+col)
		}
	}
	hasSum := func(cell int) bool { return strings.IndexByte(killerSums, field.Text[cell]) >= 0 }
	for _, cage := range cagesOf(areas, sums) {
		if !slices.ContainsFunc(cage.Cells, hasSum) {
			at := field.Offset + cage.Cells[0]
			return nil, line.ErrorfAt(at, "these arrows go round in a circle; expected them to lead to a sum")
		}
		if cage.Values[0] > 0 || len(cage.Cells) > 1 && len(cage.Cells) <= size {
			cages = append(cages, cage)
		}
	}
	return cages, nil
}

func isJSudoku(line text.Line) bool { return line.StartsWith("3x3::k:", "3x3:d:k:") }

// JSudoku reads that program's killer: "3x3::k:", with a 'd' between the colons for diagonals, and a number for
// each cell: 256 times its cage's sum, plus the cage's index. A cell whose sum is 0 is in no cage.
func (p *Parser) JSudoku() ([]Puzzle, error) {
	if !isJSudoku(p.first) {
		return nil, dialect.ErrOtherLayout
	}
	line, _ := p.Next()
	word := firstWord(line)
	start, end := word.Offset+strings.IndexAny(word.Text, "kK")+1, word.Offset+len(word.Text)
	fields := slices.Collect(line.WithText(line.Text[:end]).BlankBefore(start).FieldsBetween(" :"))
	if len(fields) != board.UsualCells {
		return nil, line.Errorf("the killer has %s; expected 81", text.Plural(len(fields), "number"))
	}
	rules := shape.Rules{Diagonals: line.StartsWith("3x3:d")}
	cageAt := make(map[int]int)
	for cell, field := range fields {
		number, err := strconv.Atoi(field.Text)
		sum, index := number/256, number%256
		if err != nil || number < 0 || sum >= len(killerSums) {
			return nil, line.Unexpected(field, "256 times a sum up to 45, plus the index of its cage")
		}
		if sum == 0 {
			continue
		}
		if _, isKnown := cageAt[index]; !isKnown {
			cageAt[index] = len(rules.Constraints)
			rules.Constraints = append(rules.Constraints, rule.Constraint{Kind: rule.Cage, Values: []int{sum}})
		}
		cage := &rules.Constraints[cageAt[index]]
		if cage.Values[0] != sum {
			return nil, line.Unexpected(field, "the sum %d, which its cage has above", cage.Values[0])
		}
		cage.Cells = append(cage.Cells, cell)
	}
	return []Puzzle{blankKiller(rules, after(line, word))}, nil
}

func blankKiller(rules shape.Rules, remark text.Line) Puzzle {
	return Puzzle{Grid: board.Blank(board.UsualSize), Form: LineForm, rules: rules, remarks: []text.Line{remark}}
}

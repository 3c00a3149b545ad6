package read

import (
	"strconv"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

const columnsLayout, boardLayout = "columns", "board"

// Stream reads the placements in a program's output. Each has its own layout, since many programs
// print a solution both as columns and as a board.
type Stream struct {
	Source  *text.Source
	Options dialect.Options
	Queen   string // the mark of a queen on a board, if the user has named it

	grammar dialect.Grammar[[]board.Placement]
	size    text.Line // gives N for the next placement, unless its Number is 0
	side    int       // of the last placement
}

// Grammar is the layouts of a placement. One reading may be several, as a LeetCode listing is.
func (s *Stream) Grammar() dialect.Grammar[[]board.Placement] {
	return dialect.Grammar[[]board.Placement]{
		Layouts: []dialect.Layout[[]board.Placement]{
			{Name: columnsLayout, Read: s.columns}, {Name: "pairs", Read: pairs},
			{Name: "leetcode", Read: s.literals}, {Name: boardLayout, Read: s.drawn},
		},
		Expected: "columns such as 2 4 1 3, or a board", IsTitle: isProse, Glimpse: glimpse,
	}
}

func glimpse(placements []board.Placement) string {
	if len(placements) == 0 {
		return "no placement"
	}
	return placements[0].Glimpse()
}

// All yields the placements until one has a fault. A board, or one square, waits for what stands right under it,
// which may show that it is only a part of what was printed.
func (s *Stream) All(yield func(board.Placement, error) bool) {
	s.Source.BreaksLongLines = true
	s.grammar = s.Grammar()
	var waiting []board.Placement
	flush := func() bool {
		ready := waiting
		waiting = nil
		return text.Every(ready, func(p board.Placement) bool { return yield(p, nil) })
	}
	for line, ok := s.Source.Peek(); ok; line, ok = s.Source.Peek() {
		if columns := s.takePlain(line); columns != nil {
			if !flush() || !yield(board.Placement{Columns: columns}, nil) {
				return
			}
			continue
		}
		if s.skipRule(line) {
			continue
		}
		placements, layout, err := s.next(line)
		if err != nil {
			yield(board.Placement{}, err)
			return
		}
		if !flush() {
			return
		}
		waiting = placements
		if layout != boardLayout && s.side > 1 && !flush() {
			return
		}
	}
	if s.size.Number > 0 {
		s.Source.NoteSkipped(s.size)
	}
	switch err := s.Source.Err(); {
	case err != nil:
		yield(board.Placement{}, err)
	case s.side == 0:
		yield(board.Placement{}, s.Source.Errorf("there is no placement; expected %s", s.grammar.Expected))
	default:
		flush()
	}
}

// takePlain is the fast path for a listing. It takes a line of as many columns as the last placement has,
// if it has nothing else, and no other layout could read it.
func (s *Stream) takePlain(line text.Line) board.Solution {
	const maxSide = 99
	hasPlainSide := s.side >= minSolvable && s.side <= maxSide
	if !hasPlainSide || s.size.Number > 0 || !s.mayBeColumns() || s.Source.ShowsDetails {
		return nil
	}
	numbers := plainNumbers(line.Text, s.side)
	if len(numbers) != s.side || max(numbers[1], numbers[2]) <= 1 || areBits(line.Text) || countsUp(numbers) {
		return nil
	}
	s.Source.Next()
	return countFromZero(numbers, s.Source.NoteAssumption)
}

// countsUp reports whether numbers may be the names of columns, as 1 2 3 4 may, or pairs.
func countsUp(numbers []int32) bool {
	return numbers[0] <= 1 && numbers[1] == numbers[0]+1 || countsRows(numbers)
}

func (s *Stream) mayBeColumns() bool { return s.Options.IsAuto() || s.Options.Layout == columnsLayout }

// next takes the placements that begin on a line, or else that line.
func (s *Stream) next(line text.Line) (found []board.Placement, layout string, err error) {
	label, value := cutLabel(line)
	isPlain := s.mayBeColumns() && AreOnlyColumns(value)
	if isPlain && (label == "" || !isProse(line)) { // no other layout is tried, so a long line need not be kept
		var lists [][]int32
		lists, err = takeLists(s.Source, value)
		s.Source.Detailf("read as %s", columnsLayout)
		found = fromColumns(lists, s.Source.NoteAssumption)
	} else {
		if s.skipProse(line) {
			return nil, "", nil
		}
		found, layout, err = s.grammar.Next(s.Source, s.Options)
	}
	if err != nil || len(found) == 0 {
		return nil, "", err
	}
	stated := strings.Trim(withoutName(s.size).Text, aroundNumbers)
	if stated != "" && stated != strconv.Itoa(found[0].Side()) {
		return nil, "", s.size.Errorf("this gives N as %s, but the placement under it has %s (--lines can leave lines out)",
			text.Quote(stated), text.Plural(found[0].Side(), "row"))
	}
	s.size = text.Line{}
	s.side = found[len(found)-1].Side()
	return found, layout, nil
}

// skipRule takes a line that is only drawn around placements. Dashes above a row may be a row,
// and are left to the grid.
func (s *Stream) skipRule(line text.Line) bool {
	if !isRule(line) {
		return false
	}
	ahead := s.Source.Fork()
	ahead.Next()
	next, _ := ahead.Peek()
	hasSameBars := strings.Contains(line.Text, "|") == strings.Contains(next.Text, "|")
	if text.IsMadeOf(line.Text, "-_| ") && isRow(next) && hasSameBars {
		return false
	}
	s.Source.Next()
	return true
}

// skipProse takes a line that holds no placement.
func (s *Stream) skipProse(line text.Line) bool {
	number := strings.Trim(line.Text, aroundNumbers)
	statesSize := line.StartsWith("n=", "n =", "n:") && withoutName(line) != line
	switch {
	case statesSize, s.size.Number == 0 && s.isSizeOrTotal(number):
		s.size = line
	case opensNumbers(s.Source), opensSquares(s.Source):
		return false
	case number == "": // an empty line, or only brackets
	case isProse(line), line.Trimmed().Text == "0":
		s.Source.NoteSkipped(line)
	default:
		return false
	}
	s.Source.Next()
	return true
}

// isSizeOrTotal tells a lone number from packed columns. Where it could be those, as 1000 can, it must stand above
// a pair or a line that is long enough for so many, or be short and stand under a placement of another size.
func (s *Stream) isSizeOrTotal(number string) bool {
	const maxPacked = 9 // whose total has only three digits
	isShort := len(number) < minSolvable
	mayBeColumns := isPacked(number) || !isShort && s.side > 0 && s.side <= maxPacked
	switch {
	case !text.IsDigits(number) || number[0] == '0':
		return false
	case !mayBeColumns, isShort && s.side > len(number):
		return true
	}
	ahead := s.Source.Fork()
	ahead.Next()
	next, _ := ahead.SkipWhile(func(line text.Line) bool { return line.IsEmptyRow() || isProse(line) })
	side, err := strconv.Atoi(number)
	return err == nil && (len(next.Text) >= side || next.IsContinued() || isPair(next))
}

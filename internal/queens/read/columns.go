package read

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// columns takes a line that lists the column of each row's queen: "2 4 1 3", "2413", or any number of "[2,4,1,3]".
func (s *Stream) columns(r *dialect.Reader) ([]board.Placement, error) {
	line, _ := r.Peek()
	label, value := cutLabel(line)
	if !strings.ContainsFunc(value.Text, text.IsDigit) && !opensNumbers(r.Source) {
		return nil, dialect.ErrOtherLayout
	}
	if number := strings.Trim(value.Text, aroundNumbers); text.IsDigits(number) {
		if !isPacked(number) && len(number) < minSolvable {
			return nil, value.Errorf("a lone number; expected all the columns of a placement on one line")
		}
		if s.mayBeTotal(label, number) && r.Has(dialect.Caption, dialect.Maybe) {
			r.SkipLine()
			return nil, nil
		}
		value.Text = strings.Join(strings.Split(number, ""), " ")
	}
	lists, err := takeLists(r.Source, value)
	if err != nil {
		return nil, err
	}
	if !r.IsLayoutNamed() && isOtherLayout(r, value, lists) {
		return nil, dialect.ErrOtherLayout
	}
	return fromColumns(lists, func(what string) { r.Assume("%s", what) }), nil
}

// opensNumbers reports whether the next line ends in a bracket, as "queens = [" does, and numbers follow it.
func opensNumbers(src *text.Source) bool {
	ahead := src.Fork()
	line, _ := ahead.Next()
	if !strings.HasSuffix(line.Trimmed().Text, "[") {
		return false
	}
	next, _ := ahead.Peek()
	return text.IsDigit(text.FirstRune(next.Trimmed().Text))
}

// mayBeTotal reports whether a lone number may be something other than packed columns: after words, as in
// "Time: 3142", or with a length that does not fit the placement above it.
func (s *Stream) mayBeTotal(label, number string) bool {
	switch {
	case !isPacked(number):
		return true
	case label == "":
		return s.side > 0 && s.side != len(number) && !areBits(number)
	}
	return len(number) >= minSolvable && !isNumbered(label)
}

// isOtherLayout reports whether a line of numbers is pairs, a row of 0 and 1, or the heading of a board.
func isOtherLayout(r *dialect.Reader, line text.Line, lists [][]int32) bool {
	first := lists[0]
	isBits := areBits(line.Text) && areBits(fmt.Sprint(first)) && len(lists)*len(first) > 1
	if len(lists) > 1 {
		return isBits || arePairs(lists)
	}
	if !isBits && len(first) != 2 && !isHeading(line) {
		return false
	}
	next, _ := r.Peek()
	if isRow(next) || len(first) == 2 && isPair(next) {
		return true
	}
	next, _ = r.Fork().SkipWhile(text.Line.IsEmptyRow)
	if isBits {
		return slices.Min(first) != slices.Max(first) && (isRow(next) || !r.Offer("--input-format columns"))
	}
	return isRow(next) && len(grid.Fields(next.Text)) == len(first)+1 // with a name before its squares
}

func areBits(numbers string) bool { return !strings.ContainsAny(numbers, "23456789-") }

// AreOnlyColumns reports whether a line's first three numbers show that no other layout can read it,
// as in "2 4 1 3": they are in one list, are not 0 and 1, and do not count up as names or the rows of pairs do.
func AreOnlyColumns(line text.Line) bool {
	var numbers [3]int
	hasLarge := false
	rest := strings.TrimLeft(line.Text, " [")
	for i := range numbers {
		end := text.IndexAny(rest, " ,")
		number, err := strconv.Atoi(rest[:end])
		if err != nil {
			return false
		}
		hasLarge = hasLarge || i > 0 && !areBits(rest[:end])
		numbers[i] = number
		rest = strings.TrimLeft(rest[end:], " ,")
	}
	countsUp := numbers[0] <= 1 && slices.Contains(numbers[1:], numbers[0]+1)
	return hasLarge && !countsUp
}

func fromColumns(lists [][]int32, assume func(string)) (placements []board.Placement) {
	for _, numbers := range lists {
		placements = append(placements, board.Placement{Columns: countFromZero(numbers, assume)})
	}
	return placements
}

// countFromZero turns 2 4 1 3 into 1 3 0 2. A list that has a 0 and no N counts from 0 already; in any other,
// 0 or less is a row with no queen.
func countFromZero(numbers []int32, assume func(string)) board.Solution {
	origin := int32(1)
	if slices.Contains(numbers, 0) && int(slices.Max(numbers)) < len(numbers) {
		origin = 0
		assume("columns with a 0 count from 0")
	}
	for row := range numbers {
		numbers[row] = max(numbers[row], origin+board.Vacant) - origin
	}
	return numbers
}

// plainNumbers is those of a line such as "2 4 1 3" or "[2, 4, 1, 3]", or nil. It takes so many, of one digit or two.
func plainNumbers(line string, most int) []int32 {
	numbers := make([]int32, 0, most)
	if len(line) > 2 && line[0] == '[' && line[len(line)-1] == ']' {
		line = line[1 : len(line)-1]
	}
	line = strings.TrimSuffix(line, " ")
	for at := 0; at < len(line); {
		number := int32(line[at] - '0')
		if number > 9 || len(numbers) == most {
			return nil
		}
		at++
		if at < len(line) && line[at]-'0' <= 9 {
			number = 10*number + int32(line[at]-'0')
			at++
		}
		numbers = append(numbers, number)
		switch {
		case at == len(line):
		case strings.HasPrefix(line[at:], ", "):
			at += 2
		case line[at] == ' ', line[at] == ',':
			at++
		default:
			return nil
		}
	}
	return numbers
}

// takeLists takes the next line, given without its label, as lists of numbers, of which a closing bracket ends each.
// A list in brackets may run on to further lines, and a long line comes in pieces.
func takeLists(src *text.Source, line text.Line) (lists [][]int32, err error) {
	const bytesPerNumber, bytesPerList = 4 + 5, 2 * 24 // in a slice, and in the larger one that replaces it
	const usualSide = 16
	list := make([]int32, 0, usualSide)
	bytes, commas := 0, 0
	isOpen := false
	for {
		for at := 0; at < len(line.Text); at++ {
			switch line.Text[at] {
			case ' ', '\t', ';', '"', text.Continuation[0]:
			case '[', '(', '{':
				if len(list) > 0 {
					return nil, line.ErrorfAt(at, "a bracket follows a number; expected only the column of each row's queen")
				}
				isOpen = true
			case ',':
				commas++
			case ']', ')', '}':
				isOpen = false
				if len(list) > 0 {
					lists = append(lists, list)
					list = nil
					bytes += bytesPerList
				}
			default:
				field := text.Field{Text: line.Text[at : at+numberLength(line.Text[at:])], Offset: at}
				number, err := strconv.Atoi(field.Text)
				switch {
				case err != nil || number != int(int32(number)):
					return nil, line.Unexpected(field, "the column of each row's queen")
				case commas > 1 && len(list) > 0:
					return nil, line.ErrorfAt(at, "an empty cell before this; expected the column of each row's queen, or 0 for none")
				case len(list) == board.MaxSide:
					return nil, line.ErrorfAt(at, "more than %d numbers, the limit", board.MaxSide)
				}
				list = append(list, int32(number))
				bytes += bytesPerNumber
				commas = 0
				at += len(field.Text) - 1
			}
		}
		src.Next()
		if !line.IsContinued() && !isOpen {
			break
		}
		if err := src.CheckBudget(bytes); err != nil {
			return nil, err
		}
		line, err = continuationOf(src, line)
		if err != nil {
			return nil, err
		}
	}
	switch {
	case len(list) > 0 && lists == nil:
		lists = append(lists, list)
	case len(list) > 0:
		return nil, line.Errorf("numbers follow a closing bracket; expected only the column of each row's queen")
	}
	return lists, src.Err()
}

// continuationOf is the next line, on which the list of the last one goes on.
func continuationOf(src *text.Source, last text.Line) (text.Line, error) {
	next, ok := src.Peek()
	if ok {
		return next, nil
	}
	if err := src.Err(); err != nil {
		return next, err
	}
	return next, last.ErrorfAt(len(last.Text), "the input ends here; expected a closing bracket")
}

// numberLength is how far it is to the next separator or bracket.
func numberLength(s string) int {
	length := 0
	for length < len(s) && text.IsDigit(rune(s[length])) {
		length++
	}
	return length + text.IndexAny(s[length:], aroundNumbers+text.Continuation)
}

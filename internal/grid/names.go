package grid

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// fewestNames is how many must count up to be taken for names, unless those of the other side are there too.
const fewestNames = 3

// follows reports whether a name comes after another as those of rows and columns do: 1 2, V1 V2, A B, or 8 7
// down the side of a chessboard. A Sudoku's may leave out the I.
func follows(name, before string, step int) bool {
	if number, err := strconv.Atoi(strings.TrimPrefix(before, "V")); err == nil {
		return name == strings.TrimRightFunc(before, text.IsDigit)+strconv.Itoa(number+step)
	}
	return len(before) == 1 && (name == string(rune(before[0]+1)) || strings.EqualFold(before+name, "HJ"))
}

func isFirstName(name string) bool { return slices.Contains([]string{"0", "1", "V1", "A", "a"}, name) }

// columnNames is the fields of a line that counts up, or nil.
func columnNames(line text.Line) []string {
	if !isFirstName(nameOf(line).Text) {
		return nil
	}
	before := ""
	for name := range strings.FieldsFuncSeq(line.Text, text.InSet(aroundCells)) {
		if before != "" && !follows(name, before, 1) {
			return nil
		}
		before = name
	}
	return Fields(line.Text)
}

// nameOf is the first field of a row, without a "Row" before it, or a stop or a colon after it.
func nameOf(row text.Line) text.Field {
	const longestName = 16
	rest := strings.TrimLeft(row.Text, aroundCells)
	if hasRowName(row) {
		rest = strings.TrimLeft(rest[len("row"):], " ")
	}
	name := rest[:text.IndexAny(rest[:min(len(rest), longestName)], aroundCells)]
	if len(name) > 1 && strings.ContainsAny(name[len(name)-1:], ".:)") {
		name = name[:len(name)-1]
	}
	return text.Field{Text: name, Offset: len(row.Text) - len(rest)}
}

// hasRowName knows a line such as "Row 1: S#.".
func hasRowName(line text.Line) bool {
	if !line.StartsWith("row") {
		return false
	}
	label, cells, _ := strings.Cut(line.Trimmed().Text[len("row"):], ":")
	return text.IsDigits(strings.TrimSpace(label)) && cells != ""
}

// withoutName blanks a row's name, with its cell if it has one of its own.
func withoutName(line text.Line) text.Line {
	start := nameOf(line).Offset
	end := start + text.IndexAny(line.Text[start:], aroundCells)
	if after := strings.TrimLeft(line.Text[end:], `" `); strings.IndexAny(after, ",;\t") == 0 {
		end = len(line.Text) - len(after) + 1
	}
	return line.BlankBefore(end)
}

// axes is the names around a grid.
type axes struct {
	columns []string
	rowStep int // from one row's name to the next; 0 if rows have none
	lastRow string
}

// readAxes takes the line of column names, and finds whether rows have names.
func (a Alphabet) readAxes(r *dialect.Reader) axes {
	ahead := r.Fork()
	top, hasTop := a.nextData(ahead)
	names := columnNames(top)
	evidence, hasCorner := dialect.No, false
	if len(names) > 1 {
		ahead.Next()
		evidence, hasCorner = a.columnEvidence(top, names, ahead.Fork())
	}
	var found axes
	if hasTop && r.Has(dialect.ColumnNames, evidence) {
		r.SkipTo(top.Number + 1)
		r.Assume("line %d names the columns", top.FileNumber())
		found.columns = Fields(top.Text)
	}
	step, evidence := a.rowEvidence(r.Fork(), found.columns != nil)
	if hasCorner && found.columns != nil {
		evidence = dialect.Yes
	}
	if r.Has(dialect.RowNames, evidence) {
		r.Assume("the first column names the rows")
		found.rowStep = step
	}
	return found
}

// columnEvidence is sure of names that leave a corner empty above the rows' own, and of numbers above a row that has none.
func (a Alphabet) columnEvidence(top text.Line, names []string, ahead *text.Source) (_ dialect.Evidence, hasCorner bool) {
	first, hasRow := a.nextData(ahead.Fork())
	if !hasRow {
		return dialect.No, false
	}
	_, count := a.countRowNames(ahead)
	isInset := nameOf(top).Offset > nameOf(first).Offset || strings.HasPrefix(top.Text, `"",`)
	switch {
	case isInset && count > 1 && (len(Fields(first.Text)) == len(names)+1 || a.Width(withoutName(first)) <= len(names)):
		return dialect.Yes, true
	case len(names) < fewestNames:
		return dialect.No, false
	case text.IsDigits(names[0]) && !strings.ContainsFunc(first.Text, text.IsDigit) && !a.IsSquare:
		return dialect.Yes, false
	}
	return dialect.MaybeIf(a.mayBeNames(names[0], len(names))), false
}

func (a Alphabet) rowEvidence(ahead *text.Source, hasColumnNames bool) (step int, evidence dialect.Evidence) {
	first, _ := a.nextData(ahead)
	step, count := a.countRowNames(ahead)
	switch name := nameOf(first).Text; {
	case hasRowName(first):
		return 1, dialect.Yes
	case count < fewestNames:
		return step, dialect.No
	case step < 0:
		return step, dialect.MaybeIf(!strings.Contains(a.Counting, "1"))
	default:
		return step, dialect.MaybeIf(hasColumnNames || a.mayBeNames(name, count+1)) // fewer do so down a column
	}
}

// mayBeNames is false for a run that the puzzle's own cells often make.
func (a Alphabet) mayBeNames(first string, count int) bool {
	return !strings.Contains(a.Counting, strings.ToUpper(first)) || !unicode.IsLetter(text.FirstRune(first)) && count >= longRun
}

// longRun is more numbers than cells are likely to count up by chance.
const longRun = 5

// countRowNames is how many of the next rows, up to [longRun], begin with names that count up, or down.
func (a Alphabet) countRowNames(ahead *text.Source) (step, count int) {
	step, before := 1, ""
	for ; count < longRun; count++ {
		line, _ := a.nextData(ahead)
		name := nameOf(line)
		if count == 0 && !isFirstName(name.Text) {
			step = -1
		}
		isName := follows(name.Text, before, step) || count == 0 && (step > 0 || text.IsDigits(name.Text))
		if !isName || text.IsMadeOf(withoutName(line).Text, " ") {
			break
		}
		before = name.Text
		ahead.Next()
	}
	return step, count
}

// withoutOwnName checks a row's name, if rows have them, and returns the row without it.
func (x *axes) withoutOwnName(line text.Line) (text.Line, error) {
	if x.rowStep == 0 {
		return line, nil
	}
	name := nameOf(line)
	if x.lastRow != "" && !follows(name.Text, x.lastRow, x.rowStep) {
		return line, line.Unexpected(name, "the name of the row after %s", text.Quote(x.lastRow))
	}
	x.lastRow = name.Text
	return withoutName(line), nil
}

// isBottomAxis knows the names of the columns under a grid that has names already.
func (x *axes) isBottomAxis(line text.Line, cols int) bool {
	return (x.rowStep != 0 || x.columns != nil) && cols > 1 && len(columnNames(line)) == cols &&
		(x.rowStep != 0 || slices.Equal(columnNames(line), x.columns))
}

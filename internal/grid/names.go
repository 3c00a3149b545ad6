package grid

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// minNames is how many must count up to be taken for names, unless those of the other side are there too.
const minNames = 3

// follows reports whether a name comes after another as those of rows and columns do: 1 2, V1 V2, A B, or 8 7
// down the side of a chessboard.
func follows(name, before string, step int) bool {
	if number, err := strconv.Atoi(strings.TrimPrefix(before, "V")); err == nil {
		prefix := strings.TrimRightFunc(before, text.IsDigit)
		return name == prefix+strconv.Itoa(number+step)
	}
	if len(before) != 1 {
		return false
	}
	skipsI := strings.EqualFold(before+name, "HJ") // as a Sudoku's rows may
	return name == string(rune(before[0]+1)) || skipsI
}

func isFirstName(name string) bool { return slices.Contains([]string{"0", "1", "V1", "A", "a"}, name) }

// columnNames returns the fields of a line that counts up, or nil.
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

// nameOf returns the first field of a row, without a "Row" before it, or a stop or a colon after it.
func nameOf(row text.Line) text.Field {
	const maxNameBytes = 16
	rest := strings.TrimLeft(row.Text, aroundCells)
	if hasRowName(row) {
		rest = strings.TrimLeft(rest[len("row"):], " ")
	}
	name := rest[:min(len(rest), maxNameBytes)]
	name = name[:text.IndexAny(name, aroundCells)]
	if len(name) > 1 && strings.ContainsAny(name[len(name)-1:], ".:)") {
		name = name[:len(name)-1]
	}
	return text.Field{Text: name, Offset: len(row.Text) - len(rest)}
}

// hasRowName reports whether a line is like "Row 1: S#.".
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
	after := strings.TrimLeft(line.Text[end:], `" `)
	if strings.IndexAny(after, ",;\t") == 0 {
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

// columnEvidence judges a line that counts up. It is sure of names that leave a corner empty above the rows' own,
// as pandas writes ",0,1,2", and of numbers above a row that has no digit.
func (a Alphabet) columnEvidence(top text.Line, names []string, ahead *text.Source) (_ dialect.Evidence, corner bool) {
	first, hasRow := a.nextData(ahead.Fork())
	if !hasRow {
		return dialect.No, false
	}
	_, rowNames := a.countRowNames(ahead)
	isIndented := nameOf(top).Offset > nameOf(first).Offset || strings.HasPrefix(top.Text, `"",`)
	if isIndented && rowNames > 1 {
		hasOneMoreField := len(Fields(first.Text)) == len(names)+1
		if hasOneMoreField || a.Width(withoutName(first)) <= len(names) {
			return dialect.Yes, true
		}
	}
	if len(names) < minNames {
		return dialect.No, false
	}
	if text.IsDigits(names[0]) && !strings.ContainsFunc(first.Text, text.IsDigit) && !a.IsSquare {
		return dialect.Yes, false
	}
	return dialect.MaybeIf(a.mayBeNames(names[0], len(names))), false
}

func (a Alphabet) rowEvidence(ahead *text.Source, hasColumnNames bool) (step int, evidence dialect.Evidence) {
	first, _ := a.nextData(ahead)
	step, count := a.countRowNames(ahead)
	switch {
	case hasRowName(first):
		return 1, dialect.Yes
	case count < minNames:
		return step, dialect.No
	case step < 0:
		return step, dialect.MaybeIf(!strings.Contains(a.Counting, "1"))
	}
	// Cells count up by chance less often down a column than along a row, so a shorter run will do.
	return step, dialect.MaybeIf(hasColumnNames || a.mayBeNames(nameOf(first).Text, count+1))
}

// mayBeNames reports whether a run of count fields from first may be names. It is false for a run that the puzzle's
// own cells often make, such as "A B C" in a word search or "1 2 3" among costs.
func (a Alphabet) mayBeNames(first string, count int) bool {
	if !strings.Contains(a.Counting, strings.ToUpper(first)) {
		return true
	}
	return !unicode.IsLetter(text.FirstRune(first)) && count >= longRun
}

// longRun is more numbers than cells are likely to count up by chance.
const longRun = 5

// countRowNames counts the next rows, up to [longRun], that begin with names that count up (step 1) or down (-1).
func (a Alphabet) countRowNames(ahead *text.Source) (step, count int) {
	step = 1
	before := ""
	for count < longRun {
		line, _ := a.nextData(ahead)
		name := nameOf(line).Text
		var isName bool
		switch {
		case count > 0:
			isName = follows(name, before, step)
		case isFirstName(name):
			isName = true
		default:
			step = -1
			isName = text.IsDigits(name)
		}
		if !isName || isSpace(withoutName(line)) {
			break
		}
		before = name
		ahead.Next()
		count++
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

// isBottomAxis reports whether a line names the columns under a grid that has names already, as on a chessboard.
func (x *axes) isBottomAxis(line text.Line, cols int) bool {
	hasRowNames := x.rowStep != 0
	if cols <= 1 || !hasRowNames && x.columns == nil {
		return false
	}
	names := columnNames(line)
	return len(names) == cols && (hasRowNames || slices.Equal(names, x.columns))
}

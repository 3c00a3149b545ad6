package oldgrid

import (
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

// IsCounting reports whether names run 0 1 2, 1 2 3, V1 V2 V3 or A B C, as those of rows and columns do.
// A Sudoku's may leave out the I.
func IsCounting(names []string) bool {
	counts := func(name func(i int) string) bool {
		for i := range names {
			if !strings.EqualFold(names[i], name(i)) {
				return false
			}
		}
		return len(names) > 0
	}
	return counts(strconv.Itoa) || counts(func(i int) string { return strconv.Itoa(i + 1) }) ||
		counts(func(i int) string { return "V" + strconv.Itoa(i+1) }) || counts(func(i int) string { return string(rune('A' + i)) }) ||
		strings.Join(names, "") == "ABCDEFGHJ"
}

// withoutCoordinates takes off the names of the columns and of the rows. If both are there and leave the corner
// empty, they are names whatever the cells.
func (a Alphabet) withoutCoordinates(lines []text.Line) []text.Line {
	axes, rows := cutAxes(slices.DeleteFunc(slices.Clone(lines), func(line text.Line) bool { return line.IsEmptyRow() || a.IsRule(line) }))
	headings, names, bare := []string(nil), namesOf(rows), rows
	if axes != nil {
		headings = Fields(axes[0].Text)
	}
	if names != nil {
		bare = withoutNames(rows, rows)
	}
	hasEmptyCorner := axes != nil && names != nil && nameOf(axes[0]).Offset > 0 && len(headings) == len(Fields(bare[0].Text))
	hasAxes, hasNames := hasEmptyCorner || a.areNames(headings, bare), hasEmptyCorner || a.areNames(names, bare)
	if hasAxes {
		axes[0].Notef("took this line as the names of the columns")
		lines = slices.DeleteFunc(slices.Clone(lines), func(line text.Line) bool { return slices.Contains(axes, line) })
	} else if len(headings) > 2 && text.IsDigits(headings[0]) {
		axes[0].Notef("this line counts up, but is read as a row")
	}
	switch mayBeColumn := hasNames && !hasAxes && a.AllowsCounting && a.Width(rows[0]) > 0; {
	case mayBeColumn:
		rows[0].Notef("the rows seem to be numbered, and the numbers are read as a column")
	case hasNames:
		rows[0].Notef("took %s and so on as the names of the rows", text.Quote(nameOf(rows[0]).Text))
		return withoutNames(lines, rows)
	}
	return lines
}

// cutAxes splits off a first row that counts up, and a last one that does and lacks a name of its own.
func cutAxes(lines []text.Line) (axes, rows []text.Line) {
	if rows = lines; len(rows) > 1 && IsAxis(rows[0]) {
		axes, rows = rows[:1:1], rows[1:]
	}
	if last := len(rows) - 1; last > 2 && IsAxis(rows[last]) && len(Fields(rows[last].Text)) < len(Fields(rows[0].Text)) {
		return append(axes, rows[last]), rows[:last]
	}
	return axes, rows
}

// namesOf is the first field of each row, if they count up, or down to 1 as on a chessboard; or else nil.
func namesOf(rows []text.Line) []string {
	var names []string
	for _, row := range rows {
		if names = append(names, nameOf(row).Text); !text.IsDigits(names[0]) && !IsCounting(names[:1]) {
			return nil
		}
	}
	if len(names) > 2 && names[len(names)-1] == "1" {
		slices.Reverse(names)
	}
	if !IsCounting(names) || len(Fields(rows[0].Text)) < 2 {
		return nil
	}
	return names
}

// areNames reports whether fields that count up are too many, or too unlike the rows, to be cells.
func (a Alphabet) areNames(names []string, rows []text.Line) bool {
	const fewest, fewestAmongAnyCells = 3, 5 // 2 and 3 may be marks
	switch {
	case len(names) < fewest:
		return false
	case text.IsDigits(names[0]) && !text.AnyHas(rows, "0123456789"):
		return true
	}
	return !a.AllowsCounting && (a.Cut == nil || !text.IsDigits(names[0]) || len(names) >= fewestAmongAnyCells)
}

// IsAxis reports whether a line may be the names of the columns.
func IsAxis(line text.Line) bool {
	if !IsCounting([]string{nameOf(line).Text}) {
		return false
	}
	names := Fields(line.Text)
	return len(names) > 1 && IsCounting(names)
}

// nameOf is the first field of a row, without a stop or a colon.
func nameOf(row text.Line) text.Field {
	const longestName = 16
	rest := strings.TrimLeft(row.Text, aroundCells)
	name := rest[:text.IndexAny(rest[:min(len(rest), longestName)], aroundCells)]
	if strings.LastIndexAny(name, ".:)") == len(name)-1 && len(name) < len(rest) {
		name = name[:max(0, len(name)-1)]
	}
	return text.Field{Text: name, Offset: len(row.Text) - len(rest)}
}

// withoutNames blanks the name of each of the lines that is among the rows, with its cell if it has one of its own.
func withoutNames(lines, rows []text.Line) []text.Line {
	lines = slices.Clone(lines)
	for i, line := range lines {
		if len(rows) == 0 || line.Number != rows[0].Number {
			continue
		}
		start := nameOf(line).Offset
		end := start + text.IndexAny(line.Text[start:], aroundCells)
		switch after := strings.TrimLeft(line.Text[end:], `" `); {
		case strings.IndexAny(after, ",;\t") == 0:
			start, end = 0, len(line.Text)-len(after)+1
		case strings.IndexAny(after, text.Bars) == 0:
			start = 0
		}
		lines[i].Text, rows = line.Text[:start]+line.From(end).Text[start:], rows[1:]
	}
	return lines
}

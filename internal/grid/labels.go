package grid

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

// Bare is the rows of a whole grid without their coordinates and brackets.
func (a Alphabet) Bare(lines []text.Line) []text.Line {
	return a.withoutBrackets(a.withoutCoordinates(lines))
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
	names := make([]string, len(rows))
	for i, row := range rows {
		names[i] = nameOf(row).Text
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
	rest := strings.TrimLeft(row.Text, aroundCells)
	const longestName = 16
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

// withoutBrackets is for rows as programs print them: [0, 1], ['a' 'b'], [x][y] or `x y`. All must be written so.
func (a Alphabet) withoutBrackets(lines []text.Line) []text.Line {
	isInBrackets := func(line text.Line) bool {
		row := strings.TrimRight(line.Trimmed().Text, ",;")
		if len(row) < 3 || strings.Contains(a.Symbols, row[:1]) {
			return line.IsBlank()
		}
		ends, isList := row[:1]+row[len(row)-1:], strings.ContainsAny(row[1:len(row)-1], " ,[")
		return ends == "''" || ends == "``" || isList && slices.Contains([]string{"[]", "()", "{}"}, ends)
	}
	if !text.Every(lines, isInBrackets) {
		return lines
	}
	boxed := strings.NewReplacer("] [", "  |", "][", " |", "[", "|", "]", "|")
	lines = slices.Clone(lines)
	for i, line := range lines {
		row := strings.TrimRight(line.Text, text.Separators)
		switch {
		case strings.Contains(row, "][") || strings.Contains(row, "] ["):
			lines[i].Text = boxed.Replace(row)
		case strings.HasSuffix(row, "'"):
			lines[i].Text = strings.ReplaceAll(row, "'", `"`)
		case row != "":
			line.Text = strings.ReplaceAll(row[:len(row)-1], "'", `"`)
			lines[i] = line.From(line.Indent() + 1)
		}
	}
	return lines
}

// withoutFrame drops the rules of a grid that has bars. Without bars, a line of dashes is more likely a row.
func (a Alphabet) withoutFrame(lines []text.Line) []text.Line {
	isRule := func(line text.Line) bool { return a.IsRule(line) || Alphabet{}.IsRule(line) && !a.hasBars(line.Text) }
	first := slices.IndexFunc(lines, func(line text.Line) bool { return line.IsFilled() && !isRule(line) })
	if first < 0 || !a.hasBars(lines[first].Text) {
		return lines
	}
	// A Markdown table must have a heading, so a grid gets an empty one.
	if table := text.Trim(lines, text.Line.IsEmptyRow); len(table) > 2 && text.IsMadeOf(table[0].Text, " |") && a.IsRule(table[1]) && a.hasBars(table[1].Text) {
		lines = table[1:]
	}
	return slices.DeleteFunc(slices.Clone(lines), isRule)
}

// IsRule reports whether the line only draws a frame's top, bottom or divider, as "+---+---+" and
// "|:-:|:-:|" do. A line of one-character cells of the alphabet, such as "|-|-|", is a row instead.
func (a Alphabet) IsRule(line text.Line) bool {
	isDrawing := func(r rune) bool { return r >= '─' && r <= '╿' || strings.ContainsRune("+-=_:|*.' \t", r) }
	if !strings.ContainsFunc("-=_─━═", text.In(line.Text)) || strings.TrimLeftFunc(line.Text, isDrawing) != "" {
		return false
	}
	return !text.IsMadeOf(line.Text, a.Symbols+text.Blanks+text.Bars) || a.hasBars(line.Text) && strings.Contains(line.Text, "---|-")
}

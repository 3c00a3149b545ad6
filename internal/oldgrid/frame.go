package oldgrid

import (
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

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

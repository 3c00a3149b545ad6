package ledger

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

const blanks = " \t"

// lines is the lines that are not empty rows, without the blanks and separators at their ends.
func (r reader) lines() []text.Field {
	var lines []text.Field
	offset := 0
	for line := range strings.Lines(r.doc.Text) {
		body := strings.TrimLeft(line, blanks)
		if trimmed := strings.TrimRight(body, blanks+"\n,;"); trimmed != "" && !isFence(trimmed) && len(lines) <= 2*MaxValues {
			lines = append(lines, text.Field{Text: trimmed, Offset: offset + len(line) - len(body)})
		}
		offset += len(line)
	}
	return lines
}

// isFence reports whether text opens or closes a Markdown code block.
func isFence(s string) bool { return strings.HasPrefix(s, "```") && !strings.ContainsFunc(s, isDigit) }

// split cuts lines at blanks, semicolons and commas; a comma between two digits cuts only if asked.
func split(lines []text.Field, atEveryComma bool) []text.Field {
	guess := len(lines) + 1 // and room for a header's K
	for _, line := range lines {
		guess += strings.Count(line.Text, " ")
	}
	cells := make([]text.Field, 0, min(guess, MaxValues))
	for _, line := range lines {
		s, start := line.Text, 0
		for i := 0; i <= len(s) && len(cells) <= MaxValues+2; i++ {
			for i < len(s) && s[i]-'0' <= 9 {
				i++
			}
			if i < len(s) && s[i] != ' ' && s[i] != '\t' && s[i] != ';' && (s[i] != ',' || !atEveryComma && isInnerComma(s, i)) {
				continue
			}
			if i > start {
				cells = append(cells, text.Field{Text: s[start:i], Offset: line.Offset + start})
			}
			start = i + 1
		}
	}
	return cells
}

func isInnerComma(s string, i int) bool {
	return i > 0 && i+1 < len(s) && isDigit(rune(s[i-1])) && isDigit(rune(s[i+1]))
}

// hasLetter passes quickly over ASCII digits and punctuation, which is all that a long line holds.
func hasLetter(s string) bool {
	for i := range len(s) {
		if s[i] >= 'A' {
			return strings.ContainsFunc(s[i:], unicode.IsLetter)
		}
	}
	return false
}

// hasWord reports whether a line has text that belongs to no amount, mistyped or not.
func hasWord(line text.Field) bool {
	return hasLetter(line.Text) && !isAmount(line.Text) &&
		slices.ContainsFunc(split([]text.Field{line}, true), func(cell text.Field) bool {
			return strings.ContainsFunc(cell.Text, unicode.IsLetter) && !resemblesAmount(cell.Text) && !isCurrency(cell.Text)
		})
}

// isTitle is a line of words in which a number, if there is one, is a year or a short one at the end.
func isTitle(line text.Field) bool {
	if !hasWord(line) {
		return false
	}
	cells := split([]text.Field{line}, true)
	return !resemblesAmount(line.Text) && !slices.ContainsFunc(cells, func(cell text.Field) bool {
		return isAmount(cell.Text) && !isYear(cell.Text) && (cell != cells[len(cells)-1] || len(cell.Text) > 2 || strings.ContainsAny(line.Text, ",;\t"))
	})
}

func isYear(s string) bool { return len(s) == 4 && text.IsDigits(s) && s >= "1900" && s <= "2100" }

// readLines tells the forms apart that have no brackets.
func (r reader) readLines() (Ledger, error) {
	all := r.lines()
	if len(all) == 0 {
		return Ledger{}, r.doc.Errorf(0, "the code block is empty; expected amounts")
	}
	titles := 0
	for titles < len(all)-1 && isTitle(all[titles]) {
		titles++
	}
	lines := all[titles:]
	if r.Format == "" && (len(all) > 1 && isLabelled(lines) || titles > 0 && r.HasBound && isHeading(all[titles-1], lines)) {
		return r.readTable()
	}
	for _, title := range all[:titles] {
		r.noteTitle(title)
	}
	if r.Format != List {
		if l, isHeader, err := r.readHeader(lines); isHeader || err != nil {
			return l, err
		}
	}
	if r.Format == "" && r.isGrid(lines) {
		return r.readTable()
	}
	if r.Format == "" && len(lines) > 1 && !slices.ContainsFunc(lines, func(line text.Field) bool { return !strings.HasPrefix(line.Text, "- ") }) {
		return Ledger{}, r.ambiguous(lines[0], "have a bullet or a minus sign", "no bullets, or --input-format list for minus signs")
	}
	cells, err := r.listCells(lines)
	if err != nil {
		return Ledger{}, err
	}
	values, err := r.amounts(cells, false)
	if last := len(values) - 1; last >= 2 && len(cells) == len(lines) && values[last].Places > 0 && totals(values) && !r.KeepTotal {
		if last >= 3 && currencyOf(cells[last].Text) != "" {
			r.notef(cells[last].Offset, leftOutTotal)
			values = values[:last]
		} else {
			r.notef(cells[last].Offset, keptTotal)
		}
	}
	return Ledger{Values: values}, err
}

// isLabelled tells the rows of a table from a list, in which a word is a mistake.
func isLabelled(lines []text.Field) bool {
	first := lines[0]
	hasQuote := func(line text.Field) bool { return strings.Contains(line.Text, `"`) }
	isRow := hasWord(first) || strings.ContainsAny(first.Text, "\t;|,") || strings.Contains(first.Text, "  ")
	return slices.ContainsFunc(lines, hasQuote) || isRow && slices.ContainsFunc(lines, hasWord)
}

// isHeading reports whether the last title names the columns of the lines under it.
func isHeading(title text.Field, lines []text.Field) bool {
	for _, delimiter := range []string{"\t", ";", ",", "|"} {
		if strings.Contains(strings.ReplaceAll(title.Text, ", ", " "), delimiter) && strings.Contains(lines[0].Text, delimiter) {
			return true
		}
	}
	return !slices.ContainsFunc(lines, func(line text.Field) bool { return strings.ContainsAny(line.Text, blanks+";,") })
}

// isGrid reports whether lines of bare numbers are the rows of a table: tabs or semicolons part them
// alike, or commas that cannot be within amounts.
func (r reader) isGrid(lines []text.Field) bool {
	first := lines[0].Text
	at := strings.IndexAny(first, "\t;")
	if at < 0 && r.Mark != Comma && slices.ContainsFunc(lines, func(line text.Field) bool { return !isAmount(line.Text) }) {
		at = strings.IndexByte(first, ',')
	}
	if at < 0 || len(lines) < 2 {
		return false
	}
	delimiter := first[at : at+1]
	return !slices.ContainsFunc(lines, func(line text.Field) bool {
		return strings.Count(line.Text, delimiter) != strings.Count(first, delimiter)
	})
}

// readHeader reads the "n K" form, if the lines are in it or should be.
func (r reader) readHeader(lines []text.Field) (l Ledger, isHeader bool, err error) {
	if r.Format == Header {
		lines = withHeaderLine(lines)
	}
	head := split(lines[:1], false)
	isExpected := r.Format == Header || r.NeedsBound && !r.HasBound && !strings.Contains(lines[0].Text, ".")
	atEveryComma := len(head) == 1 && r.Mark == 0 && (isExpected || !isAmount(head[0].Text))
	if atEveryComma {
		head = split(lines[:1], true)
	}
	if len(head) != 2 || !text.IsDigits(head[0].Text) || !isAmount(head[1].Text) {
		if r.Format == Header {
			err = r.doc.Errorf(lines[0].Offset, `unexpected %s; expected "n K": the number of values, and the bound`, text.Quote(lines[0].Text))
		}
		return l, false, err
	}
	n, _ := strconv.Atoi(head[0].Text)
	if values := wholeNumbers(lines[1:], n); values != nil && (r.Format == Header || !r.HasBound) {
		bound, err := r.amounts(head[1:], false)
		if err != nil {
			return l, true, err
		}
		return Ledger{Values: values, Bound: &bound[0]}, true, nil
	}
	cells := split(lines[1:], atEveryComma)
	if len(cells) != n && r.Mark != Comma {
		if finer := split(lines[1:], true); len(finer) == n {
			cells = finer
		}
	}
	isOptional := r.Format == "" && (r.HasBound || !r.NeedsBound && len(lines) == 1)
	switch {
	case isOptional && (len(cells) != n || isAmount(lines[0].Text) && !text.IsDigits(head[1].Text) && len(lines) > n):
		return l, false, nil
	case n > MaxValues:
		return l, true, r.tooMany(head[0].Offset)
	case len(cells) != n:
		at := head[0].Offset
		if len(cells) > n {
			at = cells[n].Offset
		}
		return l, true, r.doc.Errorf(at, "found %s; expected %d, as the first line says (for values alone, give --sum, --max or --min)",
			text.Plural(len(cells), "value"), n)
	case r.Format == "" && r.HasBound:
		return l, true, r.ambiguous(lines[0], `be "n K" or two values`, "--input-format header or --input-format list")
	}
	values, err := r.amounts(append(cells, head[1]), false)
	if err != nil {
		return l, true, err
	}
	return Ledger{Values: values[:n], Bound: &values[n]}, true, nil
}

// withHeaderLine puts n and K on a line of their own, for input that was made for scanf.
func withHeaderLine(lines []text.Field) []text.Field {
	first := lines[0]
	switch head := split(lines[:1], false); {
	case len(head) > 2:
		at := head[2].Offset - first.Offset
		return slices.Concat([]text.Field{{Text: first.Text[:at], Offset: first.Offset}, {Text: first.Text[at:], Offset: head[2].Offset}}, lines[1:])
	case text.IsDigits(first.Text) && len(lines) > 1:
		joined := text.Field{Text: first.Text + " " + lines[1].Text, Offset: lines[1].Offset - len(first.Text) - 1}
		return withHeaderLine(append([]text.Field{joined}, lines[2:]...))
	}
	return lines
}

// wholeNumbers reads the usual contest input in one pass, and keeps no places for messages.
// It is nil unless the lines hold n short runs of digits, and spaces.
func wholeNumbers(lines []text.Field, n int) []exact.Decimal {
	if n > MaxValues {
		return nil
	}
	values := make([]exact.Decimal, 0, n)
	for _, line := range lines {
		for i, s := 0, line.Text; i < len(s); i++ {
			start, value := i, int64(0)
			for ; i < len(s) && s[i]-'0' <= 9; i++ {
				value = value*10 + int64(s[i]-'0')
			}
			if i == start || i-start > wordDigits || i < len(s) && s[i] != ' ' || len(values) == n {
				return nil
			}
			values = values[:len(values)+1]
			values[len(values)-1].Units = exact.NewInt(value)
		}
	}
	if len(values) < n {
		return nil
	}
	return values
}

// listCells decides whether spaces and commas between digits part amounts or lie within them.
func (r reader) listCells(lines []text.Field) ([]text.Field, error) {
	cells := split(lines, false)
	if len(cells) > len(lines) && !slices.ContainsFunc(lines, func(line text.Field) bool { return !isAmount(line.Text) }) {
		cannotStand := func(cell text.Field) bool {
			return !isAmount(cell.Text) || !readsWith(cell.Text, Point) || len(cell.Text) >= 3 && text.IsDigits(cell.Text[:3]) && cell.Text[0] == '0'
		}
		short := slices.IndexFunc(lines, func(line text.Field) bool { return strings.Contains(line.Text[:min(3, len(line.Text))], " ") })
		switch {
		case slices.ContainsFunc(cells, cannotStand) || len(lines) > 1 && r.Mark != 0:
			return lines, nil
		case len(lines) > 1 && short >= 0 && r.Format != List:
			return nil, r.ambiguous(lines[short], "be one amount or several", "--decimal-point for one, or --input-format list")
		}
	}
	hasComma := func(cell text.Field) bool { return strings.Contains(cell.Text, ",") }
	first := slices.IndexFunc(cells, hasComma)
	if first < 0 {
		return cells, nil
	}
	isOneEach := len(cells) == len(lines)
	isWhole := func(cell text.Field) bool { return strings.Trim(cell.Text, "-0123456789,") == "" }
	isRun := func(cell text.Field) bool { return hasComma(cell) && !isAmount(cell.Text) }
	isGrouped := func(cell text.Field) bool { return hasComma(cell) && readsWith(cell.Text, Point) }
	switch {
	case slices.ContainsFunc(cells, isRun):
		isColumn := len(lines) > 1 && slices.ContainsFunc(lines, func(line text.Field) bool { return isAmount(line.Text) })
		if r.Mark == Comma || isColumn && r.Format != List || len(cells) > 1 && slices.ContainsFunc(cells, isGrouped) {
			return cells, nil // a mistyped amount, which is reported in its turn
		}
		return split(lines, true), nil
	case r.Mark != 0 || !isOneEach || slices.ContainsFunc(cells, func(cell text.Field) bool { return !isWhole(cell) }):
		return cells, nil
	case len(cells) > 1 && !slices.ContainsFunc(cells, func(cell text.Field) bool { return !readsWith(cell.Text, Point) }):
		if r.Format == List || strings.Count(cells[0].Text, ",") < 2 || !haveEqualLengths(cells) {
			return cells, nil
		}
	case r.Format == List:
		return split(lines, true), nil
	}
	return nil, r.ambiguous(cells[first], "be one amount or several", "--input-format list for several, or --decimal-point or --decimal-comma for one")
}

func haveEqualLengths(cells []text.Field) bool {
	return !slices.ContainsFunc(cells, func(cell text.Field) bool { return len(cell.Text) != len(cells[0].Text) })
}

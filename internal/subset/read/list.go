package read

import (
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

// List is amounts and nothing else, between blanks, commas or semicolons.
func List(t Text) (Claim, bool) {
	titles, _ := t.cutTitles()
	c := Claim{Read: t.readList}
	if isPlain := !strings.ContainsAny(t.doc.Text, ",;\t") && isDigitsAndSeparators(t.doc.Text); isPlain || t.Format == ListFormat {
		return c, true
	}
	var lines []text.Field
	for line := range t.lines {
		if line.Offset > text.PrefixBytes && len(lines) > len(titles) {
			break
		}
		lines = append(lines, line)
	}
	lines = lines[len(titles):]
	c.Misfits = len(titles) + count(lines, hasStranger)
	hasQuotedCells := len(lines) > 1 && some(lines, func(line string) bool { return strings.Contains(line, `"`) })
	return c, !hasQuotedCells && !t.isGrid(lines)
}

// isGrid reports whether the lines are the rows of a table: tabs or semicolons separate them alike,
// or commas that neither lie within amounts nor carry a list on to the next line.
func (t Text) isGrid(lines []text.Field) bool {
	first := lines[0].Text
	at := strings.IndexAny(first, "\t;")
	if at < 0 && t.Mark != Comma && !all(lines, isAmount) && !t.isWrapped(lines) {
		at = strings.IndexByte(first, ',')
	}
	return at >= 0 && len(lines) > 1 && all(lines, func(line string) bool {
		return strings.Count(line, first[at:at+1]) == strings.Count(first, first[at:at+1])
	})
}

// isWrapped reports whether the first line ends in a comma, and the last does not.
func (t Text) isWrapped(lines []text.Field) bool {
	endsInComma := func(line text.Field) bool { return t.doc.Text[line.Offset+len(line.Text)] == ',' }
	return endsInComma(lines[0]) && !endsInComma(lines[len(lines)-1])
}

func (t Text) readList() (Ledger, error) {
	lines, err := t.body()
	if err != nil {
		return Ledger{}, err
	}
	cells, err := t.collect(words(false, lines...), MaxValues)
	if err == nil && t.Format == "" {
		err = t.checkIsList(lines)
	}
	if err == nil {
		cells, err = t.listCells(lines, cells)
	}
	if err != nil {
		return Ledger{}, err
	}
	if isCount := lines[0].Text == strconv.Itoa(len(cells)-1); isCount && t.Format == "" && len(lines) == 2 && len(cells) > 2 {
		t.notef(cells[0], "took %s for the number of values under it; --input-format list makes it one of them")
		cells = cells[1:]
	} else if isCount && t.Format == "" && len(cells) > 3 {
		t.notef(cells[0], "took %s for a value, although it is the number of those under it")
	}
	values, err := t.amounts(cells, false)
	if err == nil && len(cells) == len(lines) {
		values = t.withoutTotal(cells, values)
	}
	return Ledger{Values: values}, err
}

// checkIsList refuses what may as well be the contest form, or have row numbers or bullets.
func (t Text) checkIsList(lines []text.Field) error {
	head, _, isHeader := t.headerOf(lines[0])
	if isHeader && t.Bound == BoundGiven && !isGroupedColumn(lines) && t.holds(lines[1:], sizeOf(head[0])) {
		return t.ambiguous(lines[0], `be "n K" or two values`, "--input-format header or --input-format list")
	}
	isIndexed := len(lines) > 2 && strings.HasPrefix(lines[0].Text, "0  ")
	if isIndexed && hasRowNumbers([]row{spacedCells(lines[0]), spacedCells(lines[1]), spacedCells(lines[2])}) {
		return t.ambiguous(lines[0], "begin with a row number", "--column with the number of the amounts' column, or --input-format list")
	}
	if len(lines) > 1 && all(lines, func(line string) bool { return strings.HasPrefix(line, "- ") }) {
		return t.ambiguous(lines[0], "have a bullet or a minus sign", "--input-format labels for bullets, or --input-format list for minus signs")
	}
	isNumberAndMoney := func(line string) bool {
		number, money, _ := strings.Cut(line, " ")
		return text.IsDigits(number) && hasCurrency(money) && !isAmount(line)
	}
	if len(lines) > 1 && all(lines, isNumberAndMoney) {
		return t.ambiguous(lines[0], "begin with a label or an amount", "--input-format labels --column 2, or --input-format list")
	}
	return nil
}

// listCells decides whether spaces and commas between digits separate amounts, or lie within them.
// The cells that it is given are cut at the spaces, and not at those commas.
func (t Text) listCells(lines, cells []text.Field) ([]text.Field, error) {
	if len(cells) > len(lines) && all(lines, isAmount) {
		mayBeGrouped := slices.IndexFunc(lines, func(line text.Field) bool {
			a, _ := splitAmount(line.Text)
			space := strings.IndexByte(a.number, ' ')
			return space >= 0 && (space < 3 || hasCents(line.Text))
		})
		switch {
		case !all(cells, standsAlone) || len(lines) > 1 && t.Mark != 0:
			return lines, nil
		case len(lines) > 1 && mayBeGrouped >= 0 && t.Format != ListFormat:
			return nil, t.ambiguous(lines[mayBeGrouped], "be one amount or several", markFlags(lines[mayBeGrouped])+" for one, or --input-format list")
		}
	}
	first := slices.IndexFunc(cells, func(cell text.Field) bool { return strings.Contains(cell.Text, ",") })
	if first < 0 {
		return cells, nil
	}
	switch t.roleOfCommas(lines, cells) {
	case within:
		return cells, nil
	case between:
		return t.collect(words(true, lines...), MaxValues)
	}
	return nil, t.ambiguous(cells[first], "be one amount or several", "--input-format list for several, or "+markFlags(cells[first])+" for one")
}

// standsAlone tells an amount from a piece of one, such as the 050 of 1 050.
func standsAlone(s string) bool {
	return readsWith(s, Point) && (len(s) < 3 || s[0] != '0' || !text.IsDigits(s[:3]))
}

// role is where the commas between digits stand, in relation to the amounts.
type role int

const (
	unclear role = iota
	within
	between
)

func (t Text) roleOfCommas(lines, cells []text.Field) role {
	isNamed := t.Format == ListFormat
	isGrouped := func(s string) bool { return strings.Contains(s, ",") && readsWith(s, Point) }
	isRun := func(s string) bool { return strings.Contains(s, ",") && !isAmount(s) }
	isWhole := func(s string) bool { return strings.Trim(s, "-0123456789,") == "" }
	isWrapped := len(cells) == len(lines) && t.isWrapped(lines) && t.Mark == 0
	switch {
	case isWrapped && strings.Count(cells[0].Text, ",") > 1:
		return between
	case some(cells, isRun):
		// Among amounts that have commas of their own, or stand one to a line, a run is a slip.
		isColumn := len(lines) > 1 && some(lines, isAmount) && !isNamed && !isWrapped
		if t.Mark == Comma || isColumn || len(cells) > 1 && some(cells, isGrouped) {
			return within
		}
		return between
	case t.Mark != 0 || len(cells) > len(lines) || !all(cells, isWhole):
		return within
	case len(cells) > 1 && all(cells, func(s string) bool { return readsWith(s, Point) }):
		isBlock := strings.Count(cells[0].Text, ",") > 1 && all(cells[:len(cells)-1], func(s string) bool { return len(s) == len(cells[0].Text) })
		if !isWrapped && (isNamed || !isBlock) {
			return within
		}
	}
	if isNamed {
		return between
	}
	return unclear
}

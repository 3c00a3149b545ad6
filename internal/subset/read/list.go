package read

import (
	"cmp"
	"strconv"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// list is amounts and nothing else, between blanks, commas or semicolons. When it is named, it may be an array too.
func (in *input) list() (table, error) {
	if in.wantsTable() {
		return table{}, dialect.ErrOtherLayout
	}
	if in.r.IsLayoutNamed() && in.opensLiteral() {
		return in.json()
	}
	first, err := in.firstLine()
	switch {
	case err != nil:
		return table{}, err
	case strings.ContainsAny(first.Text, "[{"):
		return table{}, dialect.ErrOtherLayout
	case in.Bound == BoundNeeded:
		return table{}, in.noBound()
	case hasProse(first.Text):
		_, err := in.collect([]text.Field{first}, false)
		return table{}, cmp.Or(err, dialect.ErrOtherLayout)
	}
	lines, err := in.allLines()
	if err != nil {
		return table{}, err
	}
	cells, err := in.listCells(lines)
	if err != nil {
		return table{}, err
	}
	in.takeBody()
	if err := in.checkIsList(lines, cells); err != nil && !in.r.IsLayoutNamed() {
		if !in.r.Offer("--input-format list") {
			return table{}, err
		}
	}
	if in.r.Has(dialect.Size, in.countEvidence(lines, cells)) {
		in.r.Assume("%s is the number of values", cells[0].Text)
		cells = cells[1:]
	}
	t := columnOf(cells)
	t.isOneEachLine = len(cells) <= len(lines)
	if title, ok := in.titleAbove(); ok && t.isOneEachLine {
		t.headings = row{{Text: title}}
	}
	return t, nil
}

// checkIsList refuses numbers that may not all be amounts: a line "n K", a count with a target, or row numbers.
func (in *input) checkIsList(lines, cells []text.Field) error {
	if len(lines) == 1 || len(cells) == len(lines) {
		return nil
	}
	if isHeader, _ := in.isHeader(lines[0]); isHeader && in.Bound == BoundOptional {
		return in.doc.ErrorfAt(0, `the first line may be "n K", but n values do not follow it`)
	}
	if len(lines) == 3 && lines[0].Text == strconv.Itoa(len(cells)-2) && cells[len(cells)-1] == lines[2] {
		return in.doc.ErrorfAt(0, "this may be a count, with its values and then a target")
	}
	for i, line := range lines {
		if !strings.HasPrefix(line.Text, strconv.Itoa(i)+"  ") {
			return nil
		}
	}
	return in.doc.ErrorfAt(0,
		"each line begins with its number from 0, as pandas prints it; expected a heading above the amounts")
}

// countEvidence says whether the first line counts the values: "3" above "5 6 7" does, and above a column it may.
func (in *input) countEvidence(lines, cells []text.Field) dialect.Evidence {
	const shortestColumn = 4 // 2, 3, 5 is three values
	switch {
	case in.r.IsLayoutNamed() || lines[0].Text != strconv.Itoa(len(cells)-1):
		return dialect.No
	case len(cells) > len(lines):
		return dialect.Yes
	}
	return dialect.MaybeIf(len(cells) >= shortestColumn)
}

// listCells settles whether the commas and spaces between digits separate amounts, or stand within them.
func (in *input) listCells(lines []text.Field) ([]text.Field, error) {
	fewest, fewestErr := in.fewestCells(lines)
	if fewestErr == nil && !row(fewest).has(func(s string) bool { return strings.ContainsAny(s, ", ") }) {
		return fewest, nil
	}
	most, mostErr := in.collect(lines, true)
	hasCount := lines[0].Text == strconv.Itoa(len(most)-1)
	switch {
	case mostErr != nil && fewestErr != nil && len(lines) == 1:
		return nil, mostErr
	case mostErr != nil || len(most) == len(fewest) || !in.isCommaList(lines, most):
		return fewest, fewestErr
	case fewestErr != nil:
		return most, nil
	case in.Mark != 0:
		return fewest, nil
	case in.r.IsLayoutNamed(), hasCount, in.isWrapped(lines) && strings.Count(fewest[0].Text, ",") > 1:
		return most, nil
	}
	answer := in.r.Choose("--input-format list", Point.flag(), Comma.flag())
	if answer == 0 {
		return most, nil
	}
	in.Mark = marks[answer-1]
	return fewest, nil
}

// fewestCells reads 1,234 as one amount, and 1 234 too if every line is then one amount.
func (in *input) fewestCells(lines []text.Field) ([]text.Field, error) {
	cells, err := in.collect(lines, false)
	hasDecimalComma := in.Mark == Comma && strings.Contains(lines[0].Text, ",")
	isSpaced := err != nil || len(cells) > len(lines) && (len(lines) > 1 || hasDecimalComma)
	if isSpaced && text.Every(lines, func(line text.Field) bool { return isAmount(line.Text) }) {
		return lines, nil
	}
	return cells, err
}

// isCommaList reports whether cells that were cut at every comma are a list as people write one. If it has any
// comma between digits, it has a comma between each two amounts, which only whole numbers may leave off a line's end.
func (in *input) isCommaList(lines, cells []text.Field) bool {
	var hasInnerComma, hasBareSpace, hasBareEnd bool
	for i := 1; i < len(cells); i++ {
		gap := in.doc.Text[cells[i-1].Offset+len(cells[i-1].Text) : cells[i].Offset]
		if gap == "," && isPaddedGroup(cells[i].Text) {
			return false
		}
		hasInnerComma = hasInnerComma || gap == ","
		hasBareSpace = hasBareSpace || !strings.ContainsAny(gap, ",\n")
		hasBareEnd = hasBareEnd || !strings.Contains(gap, ",")
	}
	areWhole := !row(cells).has(func(s string) bool { return !text.IsInteger(s) })
	switch {
	case !hasInnerComma || !hasBareEnd:
		return true
	case hasBareSpace:
		return false
	case text.Every(lines, func(line text.Field) bool { return isAmountWith(line.Text, Point) }):
		// A column such as 1,200 and 850 is no list, but a block such as 100,200,300 over 400,500,600 may be.
		return areWhole && strings.Count(lines[0].Text, ",") > 1 && len(lines[0].Text) == len(lines[len(lines)/2].Text)
	}
	return areWhole || in.r.IsLayoutNamed()
}

// isWrapped reports whether the first line ends in a comma, and the last does not.
func (in *input) isWrapped(lines []text.Field) bool {
	endsInComma := func(line text.Field) bool { return in.doc.Text[line.Offset+len(line.Text)] == ',' }
	return endsInComma(lines[0]) && !endsInComma(lines[len(lines)-1])
}

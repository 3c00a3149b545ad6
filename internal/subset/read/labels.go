package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// Position says which number of a labelled line is its amount. The zero Position is for the input to settle.
type Position string

// The positions.
const (
	First Position = "first"
	Last  Position = "last"
)

// labelled is a line of words and numbers.
type labelled struct {
	text.Field
	numbers []text.Field
}

// labels is lines such as "Rent 500", "Rent - 500" or "500 Rent".
func (in *input) labels() (table, error) {
	if in.Delimiter != 0 || in.Maximize != "" {
		return table{}, dialect.ErrOtherLayout
	}
	first, err := in.firstLine()
	if err != nil {
		return table{}, err
	}
	if _, err := in.numbersOf(first, false, false); err != nil {
		return table{}, err
	}
	if !in.r.IsLayoutNamed() && text.IsMadeOf(in.doc.Text, "0123456789.,\n") {
		return table{}, dialect.ErrOtherLayout
	}
	fields, err := in.allLines()
	if err != nil {
		return table{}, err
	}
	lines, err := in.findNumbers(fields)
	if err != nil {
		return table{}, err
	}
	in.takeBody()
	if at := in.firstUnclear(lines); at >= 0 {
		in.askPosition(lines, at)
		lines, err = in.findNumbers(fields)
		if err != nil {
			return table{}, err
		}
	}
	rows := make([]row, len(lines))
	for i, line := range lines {
		rows[i] = line.cut(in.Position)
	}
	in.resolveDashes(rows)
	t := tableOf(rows, 2)
	t.amounts = 1
	if text.Every(rows, func(w row) bool { return w[1].Offset < w[0].Offset }) {
		for _, w := range rows {
			slices.Reverse(w)
		}
		t.amounts = 0
	}
	if title, ok := in.titleAbove(); ok && in.wantsTable() && strings.Contains(title, " ") {
		last := strings.LastIndexAny(title, text.Blanks)
		t.headings = row{cellAt(0, title[:last]), cellAt(0, title[last:])}
	}
	return t, nil
}

func (in *input) findNumbers(fields []text.Field) ([]labelled, error) {
	groupsDigits := in.Mark != 0 && in.Position == "" && !in.r.IsLayoutNamed()
	lines := make([]labelled, len(fields))
	hasLabel := in.r.IsLayoutNamed()
	for i, field := range fields {
		line, err := in.numbersOf(field, groupsDigits, hasLabel)
		if err != nil {
			return nil, err
		}
		isBare := line.numbers[0].Text == field.Text
		if isBare && i == 1 && hasLabel && !in.r.IsLayoutNamed() {
			return nil, in.doc.ErrorfAt(field.Offset, "this amount has no label; expected one, as on the line above")
		}
		lines[i] = line
		hasLabel = hasLabel || !isBare
	}
	first := lines[0]
	prefix := first.Text[:first.numbers[0].Offset-first.Offset]
	isListWithTypo := len(lines) == 1 && len(first.numbers) > 1 && !hasProse(prefix)
	if !hasLabel || isListWithTypo {
		return nil, dialect.ErrOtherLayout
	}
	return lines, nil
}

// numbersOf finds the numbers that may be a line's amount. One wide gap, if the line has just one, ends its label.
func (in *input) numbersOf(field text.Field, groupsDigits, isAmongLabels bool) (labelled, error) {
	isStated := in.r.IsLayoutNamed() || in.Position != ""
	line := labelled{Field: field}
	if len(field.Text) > maxTitleBytes || in.doc.WithText(field.Text).HasLiteral() {
		return line, dialect.ErrOtherLayout
	}
	if hasDelimiter(field.Text) && !in.r.IsLayoutNamed() {
		return line, dialect.ErrOtherLayout
	}
	firstWord, _, _ := strings.Cut(field.Text, " ")
	if isAmount(field.Text) && !isStated && !isDash(firstWord) {
		line.numbers = []text.Field{field}
		return line, nil
	}
	cells := spacedCells(field)
	if len(cells) == 2 && !isAmount(cells[0].Text) && isAmount(cells[1].Text) && in.Position != First {
		line.numbers = cells[1:]
		return line, nil
	}
	hasWord := isStated
	var last text.Field
	for last = range terms(field, false, groupsDigits) {
		if isAmount(last.Text) {
			line.numbers = append(line.numbers, last)
		} else {
			hasWord = hasWord || isLabel(last.Text) || isAmongLabels && hasLetter(last.Text)
		}
	}
	if n := len(line.numbers); n > 1 && hasCurrency(line.numbers[n-1].Text) && !hasCurrency(line.numbers[0].Text) {
		hasWord = true // as a cheque's number is
	}
	opensArray := line.numbers == nil && field.Text[0] == '['
	isLiteral := isBracketed(field.Text) && (field.Text[0] == '{' || !hasLetter(field.Text))
	isCells := len(cells) > 2 && (strings.Contains(field.Text, "\t") || text.IsDigits(in.Column)) && !isStated
	isAfterComma := strings.Contains(in.doc.Text[max(field.Offset, last.Offset-2):last.Offset], ",")
	switch {
	case opensArray, isLiteral, isCells, isAfterComma && len(line.numbers) > 1 && !isStated:
		return line, dialect.ErrOtherLayout
	case line.numbers == nil, isPlaceholder(last.Text) && !isDash(last.Text):
		return line, in.notAmount(last)
	case !hasWord && line.numbers[0].Text != field.Text:
		return line, dialect.ErrOtherLayout
	}
	return line, nil
}

// isLabel tells a word, a bullet, a date or an item's number, such as "1)", from a mistyped amount.
func isLabel(term string) bool {
	isOrdinal := strings.HasSuffix(term, ".") && text.IsDigits(term[:len(term)-1])
	return !resemblesAmount(term) || isOrdinal || !hasLetter(term) && strings.ContainsAny(term, "/:)#-")
}

// firstUnclear returns the first line whose amount is in doubt, or -1. A clear line has one number, at one end,
// apart from any that counts the lines.
func (in *input) firstUnclear(lines []labelled) int {
	if in.Position != "" {
		return -1
	}
	isLast := in.r.IsLayoutNamed() || areNumbered(lines)
	return slices.IndexFunc(lines, func(line labelled) bool {
		if !isLast {
			return !line.isPlain(1)
		}
		isFirstMoney := hasCurrency(line.amount(First).Text) && !hasCurrency(line.amount(Last).Text)
		return !line.isPlain(len(line.numbers)) || isFirstMoney
	})
}

// askPosition asks which number of a line is its amount. The answer may be a mark, which makes 1 500 one number.
func (in *input) askPosition(lines []labelled, at int) {
	doubt := in.doc.ErrorfAt(lines[at].Offset, "cannot tell the amount from the label in %s", text.Quote(lines[at].Text))
	flags := []string{"--amount last", "--amount first"}
	if text.Every(lines, func(line labelled) bool { return len(line.numbers) == 1 }) {
		flags = flags[:1]
	} else if in.Mark == 0 && !in.r.IsLayoutNamed() && lines[at].mayBeGrouped() {
		flags = append(flags, Point.flag(), Comma.flag())
	}
	answer := in.r.Ask(doubt, flags...)
	if answer < 2 {
		in.Position = []Position{Last, First}[answer]
	} else {
		in.Mark = marks[answer-2]
	}
}

// areNumbered is true of lines such as "Item 1 250" and "Item 2 300", or "1 Rent 250" and "2 Gas 300".
func areNumbered(lines []labelled) bool {
	labels := make([]string, len(lines))
	for i, line := range lines {
		if len(line.numbers) != 2 || !line.endsInNumber() {
			return false
		}
		serial := line.numbers[0]
		labels[i] = line.Text[:serial.Offset-line.Offset+len(serial.Text)]
	}
	return areSequential(labels)
}

func (l labelled) endsInNumber() bool {
	last := l.amount(Last)
	return l.Offset+len(l.Text)-last.Offset-len(last.Text) <= len(`"`)
}

// isPlain reports whether the line has the given count of numbers, and ends in one or begins with its only one.
func (l labelled) isPlain(numbers int) bool {
	startsWithNumber := numbers == 1 && l.numbers[0].Offset == l.Offset && !hasSide(l.Text)
	return len(l.numbers) == numbers && (l.endsInNumber() || startsWithNumber)
}

func (l labelled) mayBeGrouped() bool {
	grouped := 0
	for term := range terms(l.Field, false, true) {
		if isAmount(term.Text) {
			grouped++
		}
	}
	return grouped < len(l.numbers)
}

func (l labelled) amount(position Position) text.Field {
	if position == First {
		return l.numbers[0]
	}
	return l.numbers[len(l.numbers)-1]
}

// cut is the label and the amount.
func (l labelled) cut(position Position) row {
	amount := l.amount(position)
	before, after := l.Text[:amount.Offset-l.Offset], l.Text[amount.Offset-l.Offset+len(amount.Text):]
	if before == "" && after != "" {
		return row{cellAt(amount.Offset+len(amount.Text), after), amount}
	}
	return row{cellAt(l.Offset, strings.TrimSpace(before)+after), amount}
}

// resolveDashes takes off the dash of "Rent - 500" if every item has one. On some lines only, it may be a minus sign.
func (in *input) resolveDashes(rows []row) {
	hasDash := func(w row) bool {
		before := strings.TrimRight(in.doc.Text[:w[1].Offset], text.Blanks)
		return isDash(before[strings.LastIndexAny(before, text.Blanks+"\n")+1:])
	}
	at := slices.IndexFunc(rows, hasDash)
	if at < 0 {
		return
	}
	areSigns := slices.ContainsFunc(rows, func(w row) bool { return !hasDash(w) && !featuresOf(w).saysTotal })
	if areSigns && !in.AsWritten {
		doubt := in.doc.ErrorfAt(rows[at][1].Offset,
			"the dash before this amount may be a minus sign, as other lines have none")
		in.r.Ask(doubt, "--as-written")
	}
	for _, w := range rows {
		if !hasDash(w) {
			continue
		}
		w[0].Text = strings.Trim(w[0].Text, " -–—")
		if areSigns {
			w[1].Text = "-" + w[1].Text
		}
	}
}

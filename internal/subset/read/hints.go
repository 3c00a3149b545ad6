package read

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlekit/internal/text"
)

// mostKinds is how many different cells of a column are remembered.
const mostKinds = 8

// noteKinds remembers the first different cells of each column.
func (t *table) noteKinds(w row) {
	for i, cell := range w[:min(len(w), t.width)] {
		if c := &t.columns[i]; len(c.kinds) < mostKinds && cell.Text != "" && !slices.Contains(c.kinds, cell.Text) {
			c.kinds = append(c.kinds, cell.Text)
		}
	}
}

// suggestFlags points out the columns that may change what the amounts mean. It never acts on them.
func (t *table) suggestFlags(areUnsigned bool) {
	line := t.doc.At(t.top())
	for i, c := range t.columns {
		if len(c.kinds) > 1 && areCurrencies(c.kinds) {
			line.Notef("column %s has several currencies, which were added as one; --where %s keeps one", t.nameOf(i), t.argument(i, c.kinds[0]))
		}
		if outgoing := outgoingOf(c.kinds); outgoing != "" && areUnsigned {
			line.Notef("column %s looks like signs, but every amount was taken as positive; --negative %s applies it", t.nameOf(i), t.argument(i, outgoing))
		}
	}
}

// areCurrencies allows for codes that are not known, beside one that is.
func areCurrencies(kinds []string) bool {
	isKnown := func(s string) bool { return isCurrency(s) || isCurrency(strings.ToUpper(s)) }
	isOther := func(s string) bool { return !isKnown(s) && (len(s) != 3 || strings.TrimFunc(s, unicode.IsUpper) != "") }
	return slices.ContainsFunc(kinds, isKnown) && !slices.ContainsFunc(kinds, isOther)
}

// outgoingOf is the cell that says money went out, if another says that it came in.
func outgoingOf(kinds []string) string {
	const pairs = "debit/credit d/c d/k s/h o/i out/in -/+ db/cr dbit/crdt soll/haben af/bij débit/crédit debet/credit withdrawal/deposit expense/income 支出/收入"
	for pair := range strings.FieldsSeq(pairs) {
		out, in, _ := strings.Cut(pair, "/")
		if at := slices.IndexFunc(kinds, equalTo(out)); at >= 0 && len(kinds) < mostKinds && slices.ContainsFunc(kinds, equalTo(in)) {
			return kinds[at]
		}
	}
	return ""
}

// argument is a condition as it is typed in a shell.
func (t *table) argument(column int, value string) string {
	name := strconv.Itoa(column + 1)
	if column < len(t.headings) {
		heading := t.headings[column].Text
		if heading != "" && count(t.headings, equalTo(heading)) == 1 && !strings.ContainsAny(heading, "=") && text.Printable(heading) == heading {
			name = heading
		}
	}
	return text.ShellWord(name + "=" + value)
}

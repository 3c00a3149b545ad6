package read

import (
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/text"
)

// Literal is a JSON array, a set or a tuple, or a LeetCode statement with one list and perhaps a target.
func Literal(t Text) (Claim, bool) {
	t.doc.Text, t.isLiteral = withSquareBrackets(t.doc.Text, t.src.IsCut()), true
	before, after, found := strings.Cut(t.doc.Text, "[")
	before, after = strings.TrimRight(before, text.Blanks), strings.TrimLeft(after, text.Blanks+"\n")
	isPlaced := before == "" || strings.ContainsAny(before[len(before)-1:], "\n=:(")
	isInCell := strings.Count(before, `"`)%2 == 1
	return Claim{Read: t.readLiteral}, found && isPlaced && !isInCell && after != "" && !unicode.IsLetter(rune(after[0]))
}

// withSquareBrackets makes an array of a set, a tuple or a C initializer: {1, 2}, (1, 2) or int a[2] = {1, 2}.
// Places stay as they were.
func withSquareBrackets(doc string, isCut bool) string {
	square := strings.NewReplacer("{", "[", "(", "[", "}", "]", ")", "]").Replace
	name, value, _ := strings.Cut(doc, "=")
	if isInitializer := strings.HasPrefix(strings.TrimSpace(value), "{") && !strings.ContainsAny(name, "\",;\t\n"); isInitializer {
		return strings.Repeat("a", len(name)) + "=" + square(value) // the name's own brackets are no array
	}
	body := strings.TrimSpace(doc)
	isSet := strings.HasPrefix(body, "{") && (isCut || strings.HasSuffix(body, "}"))
	isTuple := strings.HasPrefix(body, "(") && (isCut || strings.HasSuffix(body, ")")) && strings.Contains(body, ", ")
	if !isSet && !isTuple || len(body) < 2 || strings.ContainsAny(body[1:len(body)-1], `(){}":`) {
		return doc
	}
	return square(doc)
}

func (t Text) readLiteral() (Ledger, error) {
	// NumPy prints no commas. Beside commas, or before a 0 as in 1 050, a space may rather group digits.
	scan, isPiece := text.Arguments, func(s string) bool { s = strings.Trim(s, "[]"); return isAmount(s) && !standsAlone(s) }
	if !strings.Contains(t.doc.Text, ",") && !slices.ContainsFunc(strings.Fields(t.doc.Text[:min(len(t.doc.Text), text.PrefixBytes)]), isPiece) {
		scan = text.LooseArguments
	}
	arguments, err := scan(t.doc)
	if err != nil {
		return Ledger{}, err
	}
	if len(arguments) == 0 || !arguments[0].IsList {
		return Ledger{}, t.doc.Errorf(0, "expected a list first, such as [1, 4, 6]")
	}
	if _, after, _ := strings.Cut(t.doc.Text, "] "); len(arguments) == 1 && text.IsDigit(text.First(strings.TrimLeft(after, " -"))) {
		return Ledger{}, t.doc.Errorf(len(t.doc.Text)-len(after), "values after the list; expected them all in its brackets, or no brackets")
	}
	items := arguments[0].Items
	for i, extra := range arguments[1:] {
		if i > 0 || extra.IsList || t.Bound == BoundGiven {
			return Ledger{}, t.doc.Errorf(int(extra.Offset), "one value too many; expected a list, and one target or a bound by flag")
		}
		items = append(items, extra.Value)
	}
	cells := make([]text.Field, len(items))
	for i, item := range items {
		cells[i] = text.Field{Text: item.Text, Offset: int(item.Offset)}
		if item.IsList {
			return Ledger{}, t.doc.Errorf(cells[i].Offset, "a list in a list; expected an amount")
		} else if err := t.makeRoom(i, MaxValues+len(arguments)-1, cells[i]); err != nil {
			return Ledger{}, err
		}
	}
	values, err := t.amounts(cells, false)
	if n := len(arguments[0].Items); err == nil && n < len(values) {
		return Ledger{Values: values[:n], Bound: &values[n], IsTarget: true}, nil
	}
	return Ledger{Values: values}, err
}

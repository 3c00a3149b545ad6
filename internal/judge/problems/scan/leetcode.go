package scan

import (
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

// Argument is a LeetCode argument, or an item of one.
type Argument struct {
	reader *Reader
	value  text.Value
}

// Arguments takes the whole input as LeetCode's arguments, bare and in order or as "name = value".
// A lenient reading takes an example that was pasted from the statement too.
func (r *Reader) Arguments(names ...string) []Argument {
	var found []text.Argument
	r.Require(len(r.doc.Text) <= MaxLiteralBytes, "the input is larger than %d MiB, the limit", MaxLiteralBytes>>20)
	if r.OK() {
		found, r.err = text.Arguments(r.doc)
	}
	if r.mode == Strict {
		r.requireOnly(found, len(names))
	}
	r.at = len(r.doc.Text)
	arguments := make([]Argument, len(names))
	for i, name := range names {
		arguments[i].reader = r
		named := slices.IndexFunc(found, func(a text.Argument) bool { return a.Name == name })
		switch {
		case named >= 0:
			arguments[i].value = found[named].Value
		case i >= len(found):
			r.expected("the argument " + name)
		default:
			arguments[i].value = found[i].Value
			r.start = int(found[i].Offset)
			r.Require(found[i].Name == "", "this argument is named %s; expected %s", text.Quote(found[i].Name), name)
		}
	}
	if len(found) > len(names) {
		r.start = int(found[len(names)].Offset)
		r.Require(false, "unexpected value; expected one example, with only %s", strings.Join(names, " and "))
	}
	return arguments
}

// requireOnly refuses anything but the first few arguments, such as the prose that [text.Arguments] passes over.
func (r *Reader) requireOnly(arguments []text.Argument, wanted int) {
	for i, argument := range arguments[:min(wanted, len(arguments))] {
		if !r.OK() {
			return
		}
		if i > 0 && !r.accept(",") {
			r.EndLine()
		}
		r.requireName(argument)
		r.requireJSON(argument.Value)
	}
	if len(arguments) > 0 {
		r.EndLine()
	}
	if !r.AtEnd() {
		r.expected("only " + text.Plural(wanted, "argument"))
	}
}

// requireName takes the "name =" of a named argument, and a line break before its value.
func (r *Reader) requireName(argument text.Argument) {
	pastName := argument.Name == "" || (r.accept(argument.Name) && r.accept("="))
	atValue := pastName && (r.at == int(argument.Offset) || r.accept("\n"))
	if !atValue {
		r.expected("a value, or name = value")
	}
}

// requireJSON takes a value that was parsed already, which a contestant's JSON parser must take too.
func (r *Reader) requireJSON(value text.Value) {
	need := func(token string) {
		if r.OK() && !r.accept(token) {
			r.expected(token)
		}
	}
	switch {
	case value.IsQuoted:
		need(`"` + value.Text + `"`)
	case !value.IsList:
		need(value.Text)
	default:
		need("[")
		for i, item := range value.Items {
			if i > 0 {
				need(",")
			}
			r.requireJSON(item)
		}
		need("]")
	}
}

// accept takes the token if it is next, and any spaces after it that do not end the line.
func (r *Reader) accept(token string) bool {
	rest, found := strings.CutPrefix(r.rest(), token)
	if trimmed := strings.TrimLeft(rest, " "); found && !strings.HasPrefix(trimmed, "\n") {
		rest = trimmed
	}
	r.at = len(r.doc.Text) - len(rest)
	return found
}

// here makes the argument the place of the next fault.
func (a Argument) here() *Reader {
	a.reader.start = int(a.value.Offset)
	return a.reader
}

// Int reads a whole number.
func (a Argument) Int(bounds Range) int64 {
	r := a.here()
	r.Require(!a.value.IsList, "unexpected list; expected %s", bounds.Name)
	r.Limit(!a.value.IsQuoted, "%s is in quotes; expected a number", bounds.Name)
	return r.number(a.value.Text, bounds)
}

// Word reads a string. The range bounds its length.
func (a Argument) Word(length Range, alphabet Alphabet) string {
	r := a.here()
	r.Require(!a.value.IsList, "unexpected list; expected %s", length.Name)
	r.Limit(a.value.IsQuoted, "%s is not in quotes; expected a string", length.Name)
	r.checkWord(a.value.Text, length, alphabet)
	return a.value.Text
}

// List reads a list whose length is in the range, and each of its items.
func List[T any](a Argument, length Range, read func(Argument) T) []T {
	r := a.here()
	items := a.value.Items
	r.Require(a.value.IsList, "unexpected %s; expected %s as a list", text.Quote(a.value.Text), length.Name)
	r.Require(r.within(int64(len(items)), length),
		"%s has %s; expected %s", length.Name, text.Plural(len(items), "item"), length)
	var values []T
	for i := range r.Times(len(items)) {
		values = append(values, read(Argument{r, items[i]}))
	}
	return values
}

// Ints reads a list of numbers.
func (a Argument) Ints(length, bounds Range) []int64 {
	return List(a, length, func(item Argument) int64 { return item.Int(bounds) })
}

// Bits reads a rectangle of the numbers 0 and 1, as rows of digits. The range bounds each side.
func (a Argument) Bits(side Range) []string {
	return a.grid(side, func(cell Argument) string { return strconv.FormatInt(cell.Int(Between("a cell", 0, 1)), 10) })
}

// Letters reads a rectangle of one-character strings, as rows. The range bounds each side.
func (a Argument) Letters(side Range, alphabet Alphabet) []string {
	return a.grid(side, func(cell Argument) string { return cell.Word(Between("a cell", 1, 1), alphabet) })
}

func (a Argument) grid(side Range, readCell func(Argument) string) []string {
	width, number := side, 0
	return List(a, side, func(row Argument) string {
		number++
		width.Name = "row " + strconv.Itoa(number)
		cells := List(row, width, readCell)
		width = Between("", int64(len(cells)), int64(len(cells)))
		return strings.Join(cells, "")
	})
}

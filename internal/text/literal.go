package text

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Limits on one input's literals.
const (
	MaxLiteralDepth  = 16
	MaxLiteralValues = 5_000_000
)

// Value is a LeetCode or JSON literal: a list, a quoted string, or a bare word such as 12 or true.
type Value struct {
	Text     string // without its quotes
	Items    []Value
	Offset   int32 // into the run of lines that was parsed, for [Line.ErrorfAt]
	IsList   bool
	IsQuoted bool
	IsWhole  bool // it is a list with no Items, whose Text is all between its brackets: see [Source.KeepsRowsWhole]
}

// Field is the value's text at its place.
func (v Value) Field() Field {
	if v.IsList {
		return Field{"[", int(v.Offset)}
	}
	return Field{v.Text, int(v.Offset)}
}

// ParseLiteral reads the value at an offset of doc, and returns the offset after it.
func ParseLiteral(doc Line, offset int) (Value, int, error) {
	p := literalParser{doc: doc, at: offset}
	value, err := p.value(0)
	return value, p.at, err
}

type literalParser struct {
	doc     Line
	at      int
	values  int
	made    int     // of the values, those that take memory: the cells of a whole row do not
	stack   []Value // the items of the lists that are open
	isLoose bool    // a list may also be printed as NumPy does, without commas, or be a tuple, or be in the braces of C

	more  *Source // if set, gives doc further lines when it needs them
	lines strings.Builder
}

func (p *literalParser) rest() string { return p.doc.Text[p.at:] }

// extend adds a line to doc, and reports whether there was one.
func (p *literalParser) extend() bool {
	if p.more == nil || p.lines.Len() > MaxWholeBytes {
		return false
	}
	for line := range p.more.Lines {
		p.lines.WriteString(strings.TrimSuffix(line.Text, Continuation))
		if !line.IsContinued() {
			p.lines.WriteByte('\n')
			p.doc.Text = p.lines.String()
			return true
		}
	}
	return false
}

func (p *literalParser) skipSpace() {
	for p.at < len(p.doc.Text) || p.extend() {
		if c := p.doc.Text[p.at]; c != ' ' && c != '\t' && c != '\n' {
			return
		}
		p.at++
	}
}

// accept takes the character if it is next, after any white space.
func (p *literalParser) accept(c byte) bool {
	p.skipSpace()
	found := p.at < len(p.doc.Text) && p.doc.Text[p.at] == c
	if found {
		p.at++
	}
	return found
}

func (p *literalParser) expected(what string) error {
	switch {
	case p.lines.Len() > MaxWholeBytes:
		return p.doc.ErrorfAt(0, "the literal is larger than %d MiB, the limit", MaxWholeBytes>>20)
	case p.rest() == "":
		return p.doc.ErrorfAt(len(strings.TrimRight(p.doc.Text, Blanks+"\n")), "the input ends here; expected %s", what)
	}
	return p.doc.ErrorfAt(p.at, "unexpected %q; expected %s", FirstRune(p.rest()), what)
}

// countValue counts one more value, and checks the limits.
func (p *literalParser) countValue() error {
	const bytesPerValue = 160 // in its list, and on a stack that grows
	p.values++
	p.made++
	switch {
	case p.values > MaxLiteralValues:
		return p.doc.ErrorfAt(p.at, "more than %d values, the limit", MaxLiteralValues)
	case p.made%(1<<16) == 0:
		return p.doc.source.CheckBudget(p.made * bytesPerValue)
	}
	return nil
}

func (p *literalParser) value(depth int) (Value, error) {
	p.skipSpace()
	if err := p.countValue(); err != nil {
		return Value{}, err
	}
	start := p.at
	opening, size := utf8.DecodeRuneInString(p.rest())
	if opening == '[' && depth == 1 && p.doc.source.KeepsRowsWhole {
		if row, ok := p.wholeRow(); ok {
			return row, nil
		}
	}
	switch {
	case opening == '[':
		return p.list(depth+1, ']')
	case opening == '{' && p.isLoose:
		return p.list(depth+1, '}')
	case opening == '(' && p.isLoose:
		return p.list(depth+1, ')')
	case !IsDigit(opening) && closingQuotes(opening) != "":
		p.at += size
		return p.quoted(start, closingQuotes(opening))
	}
	for p.at < len(p.doc.Text) && !p.endsWord(p.doc.Text[p.at]) {
		p.at++
	}
	if p.at == start {
		return Value{}, p.expected("a value")
	}
	return Value{Text: p.doc.Text[start:p.at], Offset: int32(start)}, nil
}

// wholeRow takes a list of plain cells, such as [0, 1] or ["#","."], without making a value of each.
func (p *literalParser) wholeRow() (Value, bool) {
	start := p.at
	for cells := 1; p.values+cells <= MaxLiteralValues; cells++ {
		p.at++ // the bracket, or a comma
		p.skipSpace()
		size := plainCellLength(p.rest())
		if size == 0 {
			break
		}
		p.at += size
		if strings.HasPrefix(p.rest(), ",") {
			continue
		}
		if !p.accept(']') {
			break
		}
		p.values += cells
		return Value{Text: p.doc.Text[start+1 : p.at-1], Offset: int32(start), IsList: true, IsWhole: true}, true
	}
	p.at = start
	return Value{}, false
}

// plainCellLength returns the length of the word with which s begins, which may be in double quotes, or 0.
func plainCellLength(s string) int {
	word, isQuoted := strings.CutPrefix(s, `"`)
	size := 0
	for size < len(word) && isPlain[word[size]] {
		size++
	}
	switch {
	case !isQuoted:
		return size
	case size > 0 && strings.HasPrefix(word[size:], `"`):
		return size + 2
	}
	return 0
}

// isPlain is the characters that mean nothing to a literal.
var isPlain = func() (is [256]bool) {
	for c := '!'; c <= '~'; c++ {
		is[c] = !strings.ContainsRune(`"'\,;[](){}`, c)
	}
	return is
}()

func (p *literalParser) endsWord(c byte) bool {
	switch c {
	case ' ', '\t', '\n', ',', ';', '[', ']', '}':
		return true
	}
	return c == ')' && p.isLoose
}

func (p *literalParser) list(depth int, closing byte) (Value, error) {
	start, bottom := p.at, len(p.stack)
	if depth > MaxLiteralDepth {
		return Value{}, p.doc.ErrorfAt(start, "brackets are nested more than %d deep, the limit", MaxLiteralDepth)
	}
	isSpaced := false // as NumPy prints it, with no comma at all
	p.at++
	for !p.accept(closing) {
		item, err := p.value(depth)
		if err != nil {
			return Value{}, err
		}
		p.stack = append(p.stack, item)
		end := p.at
		hasComma := p.accept(',')
		if len(p.stack) == bottom+1 {
			isSpaced = !hasComma && p.isLoose
		}
		isSeparated := hasComma
		if isSpaced {
			isSeparated = !hasComma && p.at > end && p.rest() != ""
		}
		if !isSeparated && FirstRune(p.rest()) != rune(closing) {
			return Value{}, p.expected("',' or '" + string(closing) + "'")
		}
	}
	items := append([]Value(nil), p.stack[bottom:]...)
	p.stack = p.stack[:bottom]
	return Value{Items: items, IsList: true, Offset: int32(start)}, nil
}

// closingQuotes is the quotes that may end a string, or "" if opening does not begin one.
// Word processors curl quotes either way, so all of a family match.
func closingQuotes(opening rune) string {
	for _, family := range []string{`"`, `'`, `"“”„`, `'‘’`} {
		if strings.ContainsRune(family, opening) {
			return family
		}
	}
	return ""
}

func (p *literalParser) quoted(start int, closing string) (Value, error) {
	body := p.rest()
	escaped := false
	for i, r := range body {
		if r == '\n' {
			break
		}
		if !escaped && strings.ContainsRune(closing, r) {
			p.at += i + utf8.RuneLen(r)
			return Value{Text: unescape(body[:i]), Offset: int32(start), IsQuoted: true}, nil
		}
		escaped = !escaped && r == '\\'
	}
	return Value{}, p.doc.ErrorfAt(start, "the string has no closing quote on its line")
}

func unescape(s string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	// Python's \' and JSON's \/ are no escapes in Go.
	asGo := strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\/`, `/`).Replace(s)
	plain, err := strconv.Unquote(`"` + asGo + `"`)
	if err != nil {
		return s
	}
	return plain
}

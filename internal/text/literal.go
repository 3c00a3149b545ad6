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
	Offset   int32 // into the run of lines that was parsed, for [Line.Errorf]
	IsList   bool
	IsQuoted bool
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
	isLoose bool // a list may also be printed as NumPy does, without commas, or be a tuple, or be in the braces of C
}

func (p *literalParser) rest() string { return p.doc.Text[p.at:] }

func (p *literalParser) skipSpace() {
	p.at = len(p.doc.Text) - len(strings.TrimLeft(p.rest(), Blanks+"\n"))
}

// accept takes the token if it is next, after any white space.
func (p *literalParser) accept(token string) bool {
	p.skipSpace()
	found := strings.HasPrefix(p.rest(), token)
	if found {
		p.at += len(token)
	}
	return found
}

func (p *literalParser) expected(what string) error {
	found, _ := utf8.DecodeRuneInString(p.rest())
	if p.rest() == "" && p.doc.source.IsCut() {
		return ErrCut
	}
	if p.rest() == "" {
		return p.doc.Errorf(len(strings.TrimRight(p.doc.Text, Blanks+"\n")), "the input ends here; expected %s", what)
	}
	return p.doc.Errorf(p.at, "unexpected %q; expected %s", found, what)
}

func (p *literalParser) value(depth int) (Value, error) {
	p.skipSpace()
	start := p.at
	if p.values++; p.values > MaxLiteralValues {
		return Value{}, p.doc.Errorf(start, "more than %d values, the limit", MaxLiteralValues)
	}
	const bytesPerValue = 256 // a Value, and its place in each of the shorter slices that its list outgrows
	if p.values%(1<<16) == 0 {
		if err := p.doc.source.Afford(p.values * bytesPerValue); err != nil {
			return Value{}, err
		}
	}
	brackets, ends := []string{"[]"}, Blanks+"\n,[]}"
	if p.isLoose {
		brackets, ends = []string{"[]", "{}", "()"}, Blanks+"\n,[]})"
	}
	for _, pair := range brackets {
		if p.accept(pair[:1]) {
			return p.list(start, depth+1, pair[1:])
		}
	}
	if opening, size := utf8.DecodeRuneInString(p.rest()); closingQuotes(opening) != "" {
		p.at += size
		return p.quoted(start, closingQuotes(opening))
	}
	length := IndexAny(p.rest(), ends)
	if length == 0 {
		return Value{}, p.expected("a value")
	}
	p.at += length
	return Value{Text: p.doc.Text[start:p.at], Offset: int32(start)}, nil
}

func (p *literalParser) list(start, depth int, closing string) (Value, error) {
	if depth > MaxLiteralDepth {
		return Value{}, p.doc.Errorf(start, "brackets are nested more than %d deep, the limit", MaxLiteralDepth)
	}
	list := Value{IsList: true, Offset: int32(start)}
	for !p.accept(closing) {
		item, err := p.value(depth)
		if err != nil {
			return Value{}, err
		}
		list.Items = append(list.Items, item)
		end := p.at
		if p.accept(",") || strings.HasPrefix(p.rest(), closing) {
			continue
		}
		if isApart := p.at > end && p.rest() != ""; !p.isLoose || !isApart {
			return Value{}, p.expected("',' or '" + closing + "'")
		}
	}
	return list, nil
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
	body, escaped := p.rest(), false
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
	return Value{}, p.doc.Errorf(start, "the string has no closing quote on its line")
}

func unescape(s string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	if plain, err := strconv.Unquote(`"` + strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\/`, `/`).Replace(s) + `"`); err == nil {
		return plain
	}
	return s
}

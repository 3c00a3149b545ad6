// Package scan reads a problem's input. One description of a format serves two readings:
//
//   - [Strict] is a validator's: one space between values, one LF after each line, every limit.
//   - [Lenient] takes any white space and any encoding, and waives the upper bound of a [Size].
//
// A [Reader] keeps its first error and yields harmless values from then on, so a description is
// straight-line code.
package scan

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/text"
)

// Mode is a way of reading.
type Mode bool

// The modes.
const (
	Strict  Mode = true
	Lenient Mode = false
)

// Reader is a place in an input.
type Reader struct {
	mode  Mode
	doc   text.Line
	at    int
	start int // of the last value, where [Reader.Require] reports
	err   error
	seen  map[int64]bool // the numbers that must differ
}

// Read applies a description to the whole of a file.
func Read[T any](file File, mode Mode, describe func(*Reader) T) (T, error) {
	r := &Reader{mode: mode, seen: map[int64]bool{}}
	if mode == Strict {
		r.err = file.requirePlain()
	}
	if r.err == nil {
		r.doc, r.err = file.decode()
	}
	value := describe(r)
	if !r.AtEnd() {
		r.expected("the end of the input")
	}
	return value, r.err
}

// OK reports whether all is well so far.
func (r *Reader) OK() bool { return r.err == nil }

// Require reports a fault at the last value unless the condition holds.
func (r *Reader) Require(condition bool, format string, args ...any) {
	if !condition && r.OK() {
		r.err = r.doc.ErrorfAt(r.start, format, args...)
	}
}

// Limit is [Reader.Require] for a condition that a lenient reading waives.
func (r *Reader) Limit(condition bool, format string, args ...any) {
	r.Require(condition || r.mode == Lenient, format, args...)
}

func (r *Reader) rest() string { return r.doc.Text[r.at:] }

const whiteSpace = " \t\n\x1a" // old judges' files end in Ctrl-Z

// Peek is the next token, or "" if there is none.
func (r *Reader) Peek() string {
	if !r.OK() {
		return ""
	}
	rest := strings.TrimLeft(r.rest(), whiteSpace)
	if end := strings.IndexAny(rest, whiteSpace); end >= 0 {
		return rest[:end]
	}
	return rest
}

// AtEnd reports whether there is no more to read.
func (r *Reader) AtEnd() bool {
	return !r.OK() || r.rest() == "" || r.mode == Lenient && r.Peek() == ""
}

func (r *Reader) expected(what string) {
	if r.mode == Lenient && r.Peek() != "" {
		r.at += strings.Index(r.rest(), r.Peek())
	}
	found := "unexpected " + text.Quote(r.Peek())
	switch {
	case r.AtEnd():
		found = "the input ends here"
	case r.rest()[0] == '\n' && r.startsLine():
		found = "unexpected empty line"
	case r.rest()[0] == '\n':
		found = "the line ends here"
	case r.rest()[0] == ' ':
		found = "unexpected space"
	}
	r.start = r.at
	r.Require(false, "%s; expected %s", found, what)
}

func (r *Reader) startsLine() bool { return r.at == 0 || r.doc.Text[r.at-1] == '\n' }

// token takes the next run of characters, and the space that is due before it.
func (r *Reader) token(what string) string {
	if r.mode == Lenient {
		r.at = len(r.doc.Text) - len(strings.TrimLeft(r.rest(), whiteSpace))
	} else if !r.startsLine() && strings.HasPrefix(r.rest(), " ") {
		r.at++
	}
	token := r.Peek()
	if token == "" || !strings.HasPrefix(r.rest(), token) {
		r.expected(what)
		return ""
	}
	r.start = r.at
	r.at += len(token)
	return token
}

// EndLine takes the end of a line.
func (r *Reader) EndLine() { r.newline("the end of the line") }

// EmptyLine takes an empty line.
func (r *Reader) EmptyLine() { r.newline("an empty line") }

func (r *Reader) newline(what string) {
	if r.mode == Lenient {
		return
	}
	if strings.HasPrefix(r.rest(), "\n") {
		r.at++
	} else {
		r.expected(what)
	}
}

// Until reports whether another case comes before the line that closes the input, and takes that
// line if none does. A lenient reading does without it.
func (r *Reader) Until(closing string) bool {
	if words := strings.Fields(closing); r.Peek() == words[0] {
		for _, word := range words {
			if r.mode == Strict || !r.AtEnd() {
				token := r.token(word)
				r.Limit(token == word, "unexpected %s; expected the line %s", text.Quote(token), text.Quote(closing))
			}
		}
		r.EndLine()
		return false
	}
	if r.mode == Strict && r.AtEnd() {
		r.expected("the line " + text.Quote(closing))
	}
	return !r.AtEnd()
}

// Times counts from 0 to n, and stops at an error: n comes from the input, so it may be huge.
func (r *Reader) Times(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n {
			if !r.OK() || !yield(i) {
				return
			}
		}
	}
}

// Range is the name and bounds of a number.
type Range struct {
	Name         string
	least, most  int64
	isSize       bool
	leastLenient int64
	isDistinct   bool
}

// Between bounds a number in both modes.
func Between(name string, least, most int64) Range {
	return Range{Name: name, least: least, most: most, leastLenient: least}
}

// Size is [Between] for a size whose upper bound a lenient reading waives.
func Size(name string, least, most int64) Range {
	return Range{Name: name, least: least, most: most, leastLenient: least, isSize: true}
}

// Count is a size with no upper bound.
func Count(name string) Range { return Size(name, 1, math.MaxInt32) }

// AtLeast raises the lower bound for a strict reading alone.
func (bounds Range) AtLeast(least int64) Range {
	bounds.least = least
	return bounds
}

// Distinct makes a strict reading refuse a number that repeats.
func (bounds Range) Distinct() Range {
	bounds.isDistinct = true
	return bounds
}

// LimitCases bounds the cases so far, in an input that does not begin with their number.
func (r *Reader) LimitCases(n int, count Range) {
	r.Require(count.isSize || int64(n) <= count.most, "the input has more than %d cases, the limit", count.most)
	r.Limit(int64(n) <= count.most, "this is case %d; expected at most %d", n, count.most)
}

func (r *Reader) within(n int64, bounds Range) bool {
	if r.mode == Strict {
		return n >= bounds.least && n <= bounds.most
	}
	isWaived := bounds.isSize && n <= math.MaxInt32
	return n >= bounds.leastLenient && (n <= bounds.most || isWaived)
}

func (bounds Range) String() string {
	switch bounds.most {
	case bounds.least:
		return strconv.FormatInt(bounds.least, 10)
	case math.MaxInt32:
		return fmt.Sprintf("at least %d", bounds.least)
	}
	return fmt.Sprintf("%d to %d", bounds.least, bounds.most)
}

// Int64 takes a whole number.
func (r *Reader) Int64(bounds Range) int64 { return r.number(r.token(bounds.Name), bounds) }

// Int is [Reader.Int64] for a number that fits an int.
func (r *Reader) Int(bounds Range) int { return int(r.Int64(bounds)) }

// IntLine takes a line that holds one number.
func (r *Reader) IntLine(bounds Range) int {
	defer r.EndLine()
	return r.Int(bounds)
}

// Ints takes a line of n numbers.
func (r *Reader) Ints(n int, bounds Range) []int64 {
	var values []int64
	for range r.Times(n) {
		values = append(values, r.Int64(bounds))
	}
	r.EndLine()
	return values
}

func (r *Reader) number(token string, bounds Range) int64 {
	n, err := strconv.ParseInt(token, 10, 64)
	if err != nil || !r.within(n, bounds) {
		r.Require(false, "%s is %s; expected a whole number, %s", bounds.Name, text.Quote(token), bounds)
		return bounds.least
	}
	if strconv.FormatInt(n, 10) != token {
		r.Limit(false, "%s is %s; expected it written as %d", bounds.Name, text.Quote(token), n)
	}
	if bounds.isDistinct {
		r.Limit(!r.seen[n], "%d is there twice; expected different values", n)
		r.seen[n] = true
	}
	return n
}

// Word takes a line that holds one word. The range bounds its length.
func (r *Reader) Word(length Range, alphabet Alphabet) string {
	defer r.EndLine()
	word := r.token(length.Name)
	r.checkWord(word, length, alphabet)
	return word
}

func (r *Reader) checkWord(word string, length Range, alphabet Alphabet) {
	for i, symbol := range word {
		if !strings.ContainsRune(alphabet.Symbols, symbol) {
			r.start += i
			r.Require(false, "unexpected %q in %s; expected %s", symbol, length.Name, alphabet)
			return
		}
	}
	if !r.within(int64(len(word)), length) {
		r.Require(false, "%s has %s; expected %s", length.Name, text.Plural(len(word), "character"), length)
	}
}

// Rows takes a grid, a row a line.
func (r *Reader) Rows(rows, cols int, alphabet Alphabet) []string {
	var grid []string
	for i := range r.Times(rows) {
		grid = append(grid, r.Word(Between("row "+strconv.Itoa(i+1), int64(cols), int64(cols)), alphabet))
	}
	return grid
}

// SpacedDigits takes rows of digits with spaces between them, and packs each row.
func (r *Reader) SpacedDigits(rows, cols, most int) (packed []string) {
	for range r.Times(rows) {
		digits := r.Ints(cols, Between("a cell", 0, int64(most)))
		packed = append(packed, string(list.Map(digits, func(digit int64) byte { return '0' + byte(digit) })))
	}
	return packed
}

// Alphabet is the characters that a word or a grid may hold.
type Alphabet struct {
	Symbols string
	Name    string // for messages; without one, the symbols are listed
}

func (a Alphabet) String() string { return cmp.Or(a.Name, "one of "+text.Quote(a.Symbols)) }

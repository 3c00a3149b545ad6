package compare

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

const whiteSpace = " \t\r\n\v\f"

func isSpace(b byte) bool { return b == ' ' || b >= '\t' && b <= '\r' }

// isBlank reports whether s holds only white space.
func isBlank(s string) bool { return strings.TrimLeft(s, whiteSpace) == "" }

// Output is a place among the tokens of an output.
type Output struct {
	rest         string
	line, column int // of the last token; the column counts tokens
	taken        int
}

// NewOutput starts before the first token.
func NewOutput(output string) *Output { return &Output{rest: output, line: 1} }

// next takes a token, or returns "" at the end.
func (o *Output) next() string {
	start := 0
	for start < len(o.rest) && isSpace(o.rest[start]) {
		start++
	}
	end := start
	for end < len(o.rest) && !isSpace(o.rest[end]) {
		end++
	}
	if end > start {
		if newlines := strings.Count(o.rest[:start], "\n"); newlines > 0 {
			o.line, o.column = o.line+newlines, 0
		}
		o.column++
		o.taken++
	}
	token := o.rest[start:end]
	o.rest = o.rest[end:]
	return token
}

func (o *Output) place() string {
	if o.column == 1 {
		return fmt.Sprintf("line %d", o.line)
	}
	return fmt.Sprintf("line %d, token %d", o.line, o.column)
}

func (o *Output) ending() string {
	if o.taken == 0 {
		return "the output is empty"
	}
	return fmt.Sprintf("the output ends after %s", text.Plural(o.taken, "token"))
}

// AtEnd reports whether only white space is left.
func (o *Output) AtEnd() bool { return isBlank(o.rest) }

// Token takes a token, which must be there.
func (o *Output) Token(what string) (string, error) {
	if token := o.next(); token != "" {
		return token, nil
	}
	return "", verdict.Malformedf("%s; expected %s", o.ending(), what)
}

// Int takes a whole number.
func (o *Output) Int(what string) (int64, error) {
	token, err := o.Token(what)
	if err != nil {
		return 0, err
	}
	return parseInt(token, what)
}

func parseInt(token, what string) (int64, error) {
	n, err := strconv.ParseInt(token, 10, 64)
	if err != nil || strconv.FormatInt(n, 10) != token {
		return 0, verdict.Malformedf("found %s, expected %s", text.Quote(token), what)
	}
	return n, nil
}

// Accept takes the tokens of the phrase if they all come next.
func (o *Output) Accept(phrase string) bool {
	ahead := *o
	for word := range strings.FieldsSeq(phrase) {
		if ahead.next() != word {
			return false
		}
	}
	*o = ahead
	return true
}

// End refuses any further token.
func (o *Output) End() error {
	if token := o.next(); token != "" {
		return verdict.Wrongf("%s: unexpected %s after the answer", o.place(), text.Quote(token))
	}
	return nil
}

package text

// This file serves only the packages layout and oldgrid, and their callers.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

type legacy struct {
	parent *Source
	notes  []string
}

const PrefixBytes = 64 << 10

var ErrCut = errors.New("the look-ahead ends here")

func (s *Source) Trial() *Source {
	fork := s.Fork()
	fork.parent, fork.Budget = s, s.Budget.Scratch()
	return fork
}

func (s *Source) IsCut() bool { return false }

func (s *Source) CutOrErr() error { return s.Err() }

func (s *Source) Whole() (Line, error) { return s.Rest() }

func (s *Source) Commit() error {
	parent := s.parent
	parent.MoveTo(s)
	for _, n := range s.notes {
		parent.tell(n)
	}
	s.parent = nil
	return parent.Budget.Reserve(s.Budget.Reserved(), "reading "+s.name)
}

func (s *Source) Head() Line {
	for len(s.pending) < PrefixBytes {
		more := s.nextBlock()
		if more == "" {
			return s.Buffered()
		}
		s.pending += more
	}
	return s.line(s.pending[:PrefixBytes+strings.IndexByte(s.pending[PrefixBytes-1:], '\n')])
}

func (l Line) Notef(format string, args ...any) {
	l.source.tell(fmt.Sprintf("%s:%d: %s", l.source.name, l.Number, fmt.Sprintf(format, args...)))
}

func (l Line) NoteTitle() {
	l.Notef("skipped the title %s", Quote(strings.Trim(l.Text, Separators)))
}

func (s *Source) tell(message string) {
	switch {
	case s.parent != nil:
		s.notes = append(s.notes, message)
	case s.OnNote != nil:
		s.OnNote(message)
	}
}

// HasLiteral reports whether the lines hold a list of lists or of strings, or lists of numbers one under
// another, which marks a board. A heading such as "[Puzzle]" is none of those.
func HasLiteral(doc Line) bool {
	for rest := doc.Text; strings.ContainsAny(rest, "[{("); rest = rest[1:] {
		if rest = rest[strings.IndexAny(rest, "[{("):]; opensBoard(rest) {
			return true
		}
	}
	_, below, _ := strings.Cut(doc.Text, "]\n")
	cell, isList := strings.CutPrefix(strings.TrimLeft(below, Blanks), "[")
	return isList && IsDigit(First(cell)) && !strings.Contains(cell[:IndexAny(cell, "\n")], "[")
}

// Bracketed takes the next line, and more of them while a square bracket is open.
func (s *Source) Bracketed(mostBytes int) (doc Line, err error) {
	doc, _ = s.Peek()
	var all strings.Builder
	depth := 0
	for line := range s.All {
		if all.WriteString(strings.TrimSuffix(line.Text, Continuation)); !line.GoesOn() {
			all.WriteByte('\n')
		}
		if all.Len() > mostBytes {
			return doc, doc.Refusef("the literal is longer than %d MiB, the limit", mostBytes>>20)
		}
		depth += strings.Count(line.Text, "[") - strings.Count(line.Text, "]")
		if err = s.Afford(2 * all.Len()); err != nil || depth <= 0 && !line.GoesOn() {
			break
		}
	}
	if doc.Text = all.String(); depth > 0 {
		err = cmp.Or(err, s.CutOrErr())
	}
	return doc, err
}

// LooseArguments is [Arguments] for arrays as programs print or declare them too: NumPy's, C's, and tuples.
// Lists of cells that stand one under another, as a loop prints them, are one value.
func LooseArguments(doc Line) ([]Argument, error) {
	arguments, err := scanStatement(literalParser{doc: doc, isLoose: true})
	isRow := func(a Argument) bool {
		isCell := func(v Value) bool { return !v.IsList && (!v.IsQuoted || utf8.RuneCountInString(v.Text) <= 1) }
		return a.Name == "" && len(a.Items) > 0 && isCell(a.Items[0])
	}
	count := 0
	for count < len(arguments) && isRow(arguments[count]) {
		count++
	}
	if count < 2 || strings.Contains(doc.Text[arguments[0].Offset:arguments[count-1].Offset], "\n\n") {
		return arguments, err
	}
	rows := Value{IsList: true, Offset: arguments[0].Offset}
	for _, row := range arguments[:count] {
		rows.Items = append(rows.Items, row.Value)
	}
	return slices.Replace(arguments, 0, count, Argument{Value: rows}), err
}

// IsOutput reports whether a line of a statement is a part of its output, given whether the one before it is.
func (l Line) IsOutput(wasOutput bool) bool {
	return l.StartsWith("output", "expected", "explanation") || wasOutput && !l.StartsWith("input", "example", "given")
}

func (s *Source) Taken() int { return len(s.parent.pending) + s.held - s.parent.held - len(s.pending) }

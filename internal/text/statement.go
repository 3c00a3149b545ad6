package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Argument is a value in a LeetCode statement or console. Name is empty unless it was "name = value".
type Argument struct {
	Name string
	Value
	Doc Line // the lines that the value's offsets point into
}

// Arguments finds the values in a console's input or a pasted statement: "name = value" anywhere,
// and a bare value that starts its line or follows a label such as "Input:". Prose is passed over,
// and so are the statement's remarks. A bracket that belongs to no value is an
// error, because it is what a damaged literal leaves behind.
func Arguments(doc Line) ([]Argument, error) {
	s := statementScanner{literalParser: literalParser{doc: doc}}
	isRemark := false
	for {
		s.skipSpace()
		if s.rest() == "" {
			break
		}
		first, _, _ := strings.Cut(s.rest(), "\n")
		line := Line{Text: first}
		isRemark = line.isRemark(isRemark)
		if isRemark {
			s.at += len(first)
			continue
		}
		start, before := s.at, len(s.arguments)
		if err := s.scanLine(); err != nil {
			return nil, err
		}
		isProse := strings.ContainsFunc(first, unicode.IsLetter)
		if len(s.arguments) == before && !isProse && !line.IsPunctuation() {
			return nil, s.doc.ErrorfAt(start, "unexpected %s; expected a literal or name = value", Quote(first))
		}
	}
	return s.result(), nil
}

// NextArguments takes the next line, and more while a value is open, and finds the values as [Arguments] does.
// An array may also be written as programs print or declare it: NumPy's, C's, or a tuple.
func (s *Source) NextArguments() ([]Argument, error) {
	scanner := statementScanner{literalParser: literalParser{doc: s.line(""), more: s, isLoose: true}}
	scanner.extend()
	if err := scanner.scanLine(); err != nil {
		return nil, err
	}
	return scanner.result(), nil
}

// SkipRemarks takes the parts of a pasted statement that are not input, if one is next: an output, an explanation,
// the constraints, and a label such as "Example 2:".
func (s *Source) SkipRemarks() {
	ahead := s.Fork()
	isRemark := false
	for line := range ahead.Lines {
		isRemark = line.isRemark(isRemark)
		switch {
		case isRemark, line.IsLabel():
			s.MoveTo(ahead)
		case line.IsFilled():
			return
		}
	}
}

// isRemark reports whether a line of a statement is no part of its input, given whether the one before it is.
func (l Line) isRemark(wasRemark bool) bool {
	if wasRemark {
		return !l.StartsWith("input", "example", "given", "word =", "word=")
	}
	if strings.EqualFold(l.Trimmed().Text, "expected") {
		return true
	}
	return l.StartsWith("output", "expected:", "expected output", "explanation", "constraints",
		"follow up", "follow-up", "note:")
}

// IsLabel reports whether the line is only a statement's "Input:" or "Example 1:".
func (l Line) IsLabel() bool {
	word := strings.TrimRight(strings.Trim(l.Text, Blanks+":*"), " 0123456789")
	return strings.EqualFold(word, "input") || strings.EqualFold(word, "example")
}

// HasLiteral reports whether a list of lists or of strings, or a named list, begins on the line.
// A heading such as "[Puzzle]" is none of those.
func (l Line) HasLiteral() bool {
	if !strings.ContainsAny(l.Text, "[{=") {
		return false
	}
	if l.StartsWith("[[", `["`) { // spares a whole board on one line the copy below
		return true
	}
	packed := RemoveAny(l.Text, Blanks) + "\n"
	if strings.HasSuffix(packed, "=\n") && strings.Count(packed, "=") == 1 { // "board =", with its value below
		return true
	}
	openings := []string{"[[", `["`, "['", "[(", "([", "[{", "{{", `{"`, "=[", "={", "[\n", "{\n"}
	return slices.ContainsFunc(openings, func(opening string) bool { return strings.Contains(packed, opening) })
}

// IsPunctuation reports whether the line has only what may stand around a literal, such as an object's braces.
func (l Line) IsPunctuation() bool { return IsMadeOf(l.Text, Blanks+"`-=_{});") }

type statementScanner struct {
	literalParser
	arguments []Argument
	stray     *Field // the first number on this line that is no value
}

func (s *statementScanner) result() []Argument {
	for i := range s.arguments {
		s.arguments[i].Doc = s.doc
	}
	return s.arguments
}

// scanLine takes the values on one line, with any lines that they run on to.
func (s *statementScanner) scanLine() error {
	before := len(s.arguments)
	mayBeBare := true // a value without a name may stand here: at the start, or after a label's colon
	s.stray = nil
	for s.rest() != "" && s.rest()[0] != '\n' {
		r, size := utf8.DecodeRuneInString(s.rest())
		var err error
		switch {
		case r == ' ', r == '\t':
			s.at += size
		case len(s.arguments) > before && opensComment(s.rest()):
			s.at += IndexAny(s.rest(), "\n")
		case s.startsValue(r, mayBeBare):
			err = s.take("")
		case r == ']':
			err = s.doc.ErrorfAt(s.at, "this ']' closes nothing")
		case isNameRune(r):
			err = s.scanWord()
			mayBeBare = false
		default:
			s.at += size
			if r != ',' && r != '{' {
				mayBeBare = r == ':'
			}
		}
		if err != nil {
			return err
		}
	}
	if s.stray != nil && len(s.arguments) > before {
		return s.doc.Unexpected(*s.stray, "no number outside the values")
	}
	return nil
}

func opensComment(s string) bool { return strings.HasPrefix(s, "#") || strings.HasPrefix(s, "//") }

// startsValue reports whether a value without a name begins here. A list may begin anywhere.
func (s *statementScanner) startsValue(first rune, mayBeBare bool) bool {
	switch {
	case first == '[', s.isLoose && opensBoard(s.rest()):
		return true
	case !mayBeBare:
		return false
	case closingQuotes(first) != "", s.isLoose && opensNumbers(s.rest()):
		return true
	}
	return opensLoneNumber(s.rest())
}

// opensLoneNumber tells a number that stands alone, as in "8" or "8, 3", from prose such as "79. Word Search".
func opensLoneNumber(s string) bool {
	s = strings.TrimPrefix(s, "-")
	after := strings.TrimLeft(s, "0123456789")
	if len(after) == len(s) {
		return false
	}
	after = strings.TrimLeft(after, Blanks)
	return after == "" || after[0] == '\n' || after[0] == ','
}

// opensBoard tells a list of rows in braces or parentheses from a JSON object, a function's call and a remark.
func opensBoard(s string) bool {
	const lookAhead = 1000
	if s[0] != '{' && s[0] != '(' {
		return false
	}
	inner := strings.TrimLeft(s[1:min(len(s), lookAhead)], Blanks+"\n")
	if s[0] == '(' {
		return FirstRune(inner) == '(' && strings.Contains(inner[:IndexAny(inner, ")\n")], ",")
	}
	_, afterString, _ := strings.Cut(strings.TrimPrefix(inner, `"`), `"`)
	return FirstRune(inner) == '{' || FirstRune(inner) == '"' && FirstRune(afterString) == ','
}

// opensNumbers reports whether s begins with a set such as {1,2}, or a tuple such as (1, 2), whose space tells it
// from an accountant's (1,200).
func opensNumbers(s string) bool {
	if s[0] != '{' && s[0] != '(' {
		return false
	}
	inner := strings.TrimLeft(s[1:], Blanks+"-")
	afterFirst := strings.TrimLeft(inner, "0123456789.")
	return len(afterFirst) < len(inner) && (s[0] == '{' || strings.HasPrefix(afterFirst, ", "))
}

// scanWord passes over a word of prose, unless "= value" follows it.
func (s *statementScanner) scanWord() error {
	start := s.at
	s.at = len(s.doc.Text) - len(strings.TrimLeftFunc(s.rest(), isNameRune))
	name := s.doc.Text[start:s.at]
	isLabel := strings.HasPrefix(s.rest(), ":") || strings.HasPrefix(s.rest(), ". ")
	if IsDigits(name) && !isLabel && s.stray == nil {
		s.stray = &Field{name, start}
	}
	for strings.HasPrefix(s.rest(), "[") { // an index, as in board[i][j], or the size of C's array
		end := strings.IndexAny(s.rest()[1:], "[]\n") + 1
		if end == 0 || s.rest()[end] != ']' {
			break
		}
		s.at += end + 1
	}
	isIndexed := s.at > start+len(name)
	after, isAssignment := strings.CutPrefix(strings.TrimLeft(s.rest(), Blanks), "=")
	if !isAssignment {
		return nil
	}
	s.at = len(s.doc.Text) - len(after)
	s.skipSpace()
	next := FirstRune(s.rest())
	if s.isLoose && next == '{' { // as in "int g[2][3] = {"
		return s.take(name)
	}
	isValue := strings.ContainsRune("[-0123456789", next) || closingQuotes(next) != "" || s.isLoose && next == '('
	if isValue && !isIndexed {
		return s.take(name)
	}
	return nil
}

// take adds the value that begins here to the arguments.
func (s *statementScanner) take(name string) error {
	value, err := s.value(0)
	if err != nil {
		return err
	}
	isKey := value.IsQuoted && name == "" && strings.HasPrefix(strings.TrimLeft(s.rest(), Blanks), ":")
	if isKey { // of a JSON object
		s.accept(':')
		name = value.Text
		value, err = s.value(0)
		if err != nil {
			return err
		}
	}
	if !value.IsQuoted {
		value.Text = strings.TrimSuffix(value.Text, ".") // as in "Given n = 4."
	}
	s.arguments = append(s.arguments, Argument{Name: name, Value: value})
	return nil
}

func isNameRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

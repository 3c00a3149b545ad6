package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Argument is a value in a LeetCode statement or console. Name is empty unless it was "name = value".
type Argument struct {
	Name string
	Value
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

// opensBoard tells a list of rows from a JSON object, from a function's call and from a remark in brackets.
func opensBoard(s string) bool {
	const lookAhead = 1000
	if !strings.ContainsAny(s[:1], "[{(") {
		return false
	}
	inner := strings.TrimLeft(s[1:min(len(s), lookAhead)], Blanks+"\n")
	switch next := First(inner); s[0] {
	case '[':
		return next == '[' || next == '(' || closingQuotes(next) != ""
	case '{':
		_, afterString, _ := strings.Cut(strings.TrimPrefix(inner, `"`), `"`)
		return next == '{' || next == '"' && First(afterString) == ','
	default:
		return next == '(' && strings.Contains(inner[:IndexAny(inner, ")\n")], ",")
	}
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

// Arguments finds the values in a console's input or a pasted statement: "name = value" anywhere,
// and a bare value that starts its line or follows a label such as "Input:". Prose is passed over,
// and so are the statement's outputs and explanations. A bracket that belongs to no value is an
// error, because it is what a damaged literal leaves behind.
func Arguments(doc Line) ([]Argument, error) { return scanStatement(literalParser{doc: doc}) }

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

func scanStatement(parser literalParser) ([]Argument, error) {
	s := statementScanner{literalParser: parser}
	for s.skipSpace(); s.rest() != ""; s.skipSpace() {
		if err := s.scanLine(); err != nil {
			return nil, err
		}
	}
	return s.arguments, nil
}

type statementScanner struct {
	literalParser
	arguments []Argument
	ignoring  bool // inside a part of the statement that is not input
}

func (s *statementScanner) scanLine() error {
	line := Line{Text: s.rest()}
	s.ignoring = line.IsOutput(s.ignoring) || line.StartsWith("constraints", "follow", "note:")
	start, found := s.at, len(s.arguments)
	bareAllowed := true
	for s.rest() != "" && s.rest()[0] != '\n' {
		r, size := utf8.DecodeRuneInString(s.rest())
		switch {
		case r == ' ', r == '\t', s.ignoring && !(Line{Text: s.rest()}).StartsWith("word =", "word="):
			s.at += size
		case r == '[' || s.isLoose && opensBoard(s.rest()) || bareAllowed && s.startsBareValue(r):
			if err := s.take(""); err != nil {
				return err
			}
		case r == ']':
			return s.doc.Errorf(s.at, "this ']' closes nothing")
		case isNameRune(r):
			if err := s.scanWord(); err != nil {
				return err
			}
			bareAllowed = false
		default:
			s.at += size
			bareAllowed = r == ':' || (r == ',' || r == '{') && bareAllowed
		}
	}
	return s.checkProse(start, found)
}

// checkProse looks at a line that gave no value. It is named if it opens the input, as a title does.
func (s *statementScanner) checkProse(start, found int) error {
	if s.ignoring || len(s.arguments) > found {
		return nil
	}
	prose := s.doc.Text[start:s.at]
	if !strings.ContainsFunc(prose, unicode.IsLetter) && strings.Trim(prose, Blanks+"`-=_{}") != "" {
		return s.doc.Errorf(start, "unexpected %s; expected a literal or name = value", Quote(prose))
	}
	isLabel := strings.HasSuffix(prose, ":")
	if !isLabel && strings.TrimLeft(s.doc.Text[:start], Blanks+"\n") == "" {
		s.doc.At(Field{prose, start}).NoteTitle()
	}
	return nil
}

// scanWord passes over a word of prose, unless "= value" follows it.
func (s *statementScanner) scanWord() error {
	start := s.at
	s.at = len(s.doc.Text) - len(strings.TrimLeftFunc(s.rest(), isNameRune))
	name := s.doc.Text[start:s.at]
	for strings.HasPrefix(s.rest(), "[") { // an index, as in board[i][j]
		end := strings.IndexAny(s.rest()[1:], "[]\n") + 1
		if end == 0 || s.rest()[end] != ']' {
			break
		}
		s.at += end + 1
		name = ""
	}
	after, isAssignment := strings.CutPrefix(strings.TrimLeft(s.rest(), Blanks), "=")
	after = strings.TrimLeft(after, Blanks+"\n")
	if isValue := strings.ContainsRune("[-0123456789", First(after)) || closingQuotes(First(after)) != ""; name == "" || !isAssignment || !isValue {
		return nil
	}
	s.at = len(s.doc.Text) - len(after)
	return s.take(name)
}

// startsBareValue tells a string, or a number that stands alone, from prose such as "79. Word Search".
func (s *statementScanner) startsBareValue(first rune) bool {
	if closingQuotes(first) != "" {
		return true
	}
	afterDigits := strings.TrimLeft(strings.TrimPrefix(s.rest(), "-"), "0123456789")
	afterBlanks := strings.TrimLeft(afterDigits, Blanks)
	return len(afterDigits) < len(strings.TrimPrefix(s.rest(), "-")) && (afterBlanks == "" || afterBlanks[0] == '\n' || afterBlanks[0] == ',')
}

func (s *statementScanner) take(name string) error {
	value, err := s.value(0)
	if err == nil && value.IsQuoted && name == "" && strings.HasPrefix(strings.TrimLeft(s.rest(), Blanks), ":") {
		s.accept(":")
		return s.take(value.Text) // a key of a JSON object
	}
	if !value.IsQuoted {
		value.Text = strings.TrimSuffix(value.Text, ".") // as in "Given n = 4."
	}
	s.arguments = append(s.arguments, Argument{name, value})
	return err
}

// IsOutput reports whether a line of a statement is a part of its output, given whether the one before it is.
func (l Line) IsOutput(wasOutput bool) bool {
	return l.StartsWith("output", "expected", "explanation") || wasOutput && !l.StartsWith("input", "example", "given")
}

func isNameRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// Table checks that the value is a rectangle of cells, and returns its rows. A row is a list of
// cells or, as in [".Q..", "...Q"], a string with a cell for each character.
func (v Value) Table(doc Line) ([][]Value, error) {
	if !v.IsList || len(v.Items) == 0 {
		return nil, doc.Errorf(int(v.Offset), "expected a list of rows, such as [[1,0],[0,1]]")
	}
	rows, total := make([][]Value, len(v.Items)), 0
	for r, row := range v.Items {
		if total += len(row.Items) + len(row.Text); total > MaxLiteralValues {
			return nil, doc.Errorf(int(row.Offset), "more than %d values, the limit", MaxLiteralValues)
		}
		rows[r] = row.cells()
		switch {
		case len(rows[r]) == 0:
			return nil, doc.Errorf(int(row.Offset), "expected a row: a list of cells")
		case len(rows[r]) != len(rows[0]):
			return nil, doc.Errorf(int(row.Offset), RaggedRow, r+1, Plural(len(rows[r]), "cell"), len(rows[0]))
		}
		for _, cell := range rows[r] {
			if cell.IsList {
				return nil, doc.Errorf(int(cell.Offset), "unexpected list; expected a cell")
			}
		}
	}
	return rows, nil
}

func (v Value) cells() []Value {
	if !v.IsQuoted {
		return v.Items
	}
	var cells []Value
	for i, r := range v.Text {
		cells = append(cells, Value{Text: string(r), Offset: v.Offset + 1 + int32(i), IsQuoted: true})
	}
	return cells
}

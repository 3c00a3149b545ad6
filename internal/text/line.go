package text

import (
	"cmp"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Line is a line of input without its newline, or a run of whole lines (see [Source.ReadRest]).
// A place in it is a byte offset into Text, and becomes a line and a column only in an error.
type Line struct {
	Text   string
	Number int // of the first line in Text, among those that are read, from 1
	source *Source
}

// Field is a piece of a line.
type Field struct {
	Text   string
	Offset int
}

// ErrorfAt returns an error at a byte offset of the line.
func (l Line) ErrorfAt(offset int, format string, args ...any) error {
	offset = min(offset, len(l.Text))
	start := strings.LastIndexByte(l.Text[:offset], '\n') + 1
	line, _, _ := strings.Cut(l.Text[start:], "\n")
	message := fmt.Sprintf(format, args...)
	if strings.Contains(line, Undecoded) {
		encoding := cmp.Or(l.source.Encoding.name, "UTF-8")
		message += "; this line is not " + encoding + ", and --encoding names what it is"
	}
	return &Error{
		File:    l.source.name,
		Line:    l.FieldLine(Field{Offset: start}).FileNumber(),
		Column:  1 + utf8.RuneCountInString(l.Text[start:offset]),
		Message: message,
	}
}

// FileNumber is the line's number for a message. Unlike Number, it counts the lines that a [Selection] leaves out.
func (l Line) FileNumber() int { return l.source.Selection.fileNumber(l.Number) }

// Errorf returns an error at the line's first character that is no blank.
func (l Line) Errorf(format string, args ...any) error {
	return l.ErrorfAt(l.Indent(), format, args...)
}

// Unexpected reports a field that should not be there, and what should.
func (l Line) Unexpected(f Field, expected string, args ...any) error {
	return l.ErrorfAt(f.Offset, "unexpected %s; expected %s", Quote(f.Text), fmt.Sprintf(expected, args...))
}

// FieldLine returns a field of a run of lines as a line of its own, with the number of the line on which it begins.
func (l Line) FieldLine(f Field) Line {
	return Line{f.Text, l.Number + strings.Count(l.Text[:f.Offset], "\n"), l.source}
}

// BlankBefore returns the line with spaces in place of what stands before the offset. The rest keeps its columns.
func (l Line) BlankBefore(offset int) Line {
	l.Text = strings.Repeat(" ", offset) + l.Text[offset:]
	return l
}

// Continuation ends a piece of a line. It is never a part of the text.
const Continuation = "\x00"

// IsContinued reports whether the next line is more of this one.
func (l Line) IsContinued() bool { return strings.HasSuffix(l.Text, Continuation) }

// What may stand between cells.
const (
	Blanks     = " \t"
	Separators = Blanks + ",;"
	Bars       = "|│┃║"
)

// IsBlank reports whether the line holds only spaces and tabs.
func (l Line) IsBlank() bool { return l.Indent() == len(l.Text) }

// Indent is the offset of the first character that is not a space or a tab.
func (l Line) Indent() int { return l.Trimmed().Offset }

// End is the offset after the last character that is not a space or a tab.
func (l Line) End() int { return len(strings.TrimRight(l.Text, Blanks)) }

// StartsWith reports whether the line begins with one of the prefixes, whatever its indentation and case.
func (l Line) StartsWith(prefixes ...string) bool {
	rest := l.Text[l.Indent():]
	for _, prefix := range prefixes {
		if strings.EqualFold(rest[:min(len(rest), len(prefix))], prefix) {
			return true
		}
	}
	return false
}

// Trimmed is the line without the blanks around it.
func (l Line) Trimmed() Field { return Field{l.Text, 0}.Trimmed() }

// Trimmed is the field without the blanks around it.
func (f Field) Trimmed() Field {
	start, end := 0, len(f.Text)
	for start < end && isBlank(f.Text[start]) {
		start++
	}
	for start < end && isBlank(f.Text[end-1]) {
		end--
	}
	return Field{f.Text[start:end], f.Offset + start}
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

// Lines yields each line of a run of lines.
func (l Line) Lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		number := l.Number
		for line := range strings.Lines(l.Text) {
			if !yield(Line{strings.TrimSuffix(line, "\n"), number, l.source}) {
				return
			}
			number++
		}
	}
}

// WithText returns a line with the same number, and other text.
func (l Line) WithText(text string) Line { return Line{text, l.Number, l.source} }

// AsField returns all of the line as a field.
func (l Line) AsField() Field { return Field{Text: l.Text} }

// Fields yields the pieces between white space.
func (l Line) Fields() iter.Seq[Field] { return l.FieldsBetween(Blanks + "\n") }

// FieldsBetween yields the non-empty pieces between any of the ASCII separators.
func (l Line) FieldsBetween(separators string) iter.Seq[Field] {
	return func(yield func(Field) bool) {
		var isSeparator [256]bool
		for i := range len(separators) {
			isSeparator[separators[i]] = true
		}
		start := 0
		for i := 0; i <= len(l.Text); i++ {
			if i < len(l.Text) && !isSeparator[l.Text[i]] {
				continue
			}
			if i > start && !yield(Field{l.Text[start:i], start}) {
				return
			}
			start = i + 1
		}
	}
}

// Size reads the line as a size header: "n", "rows cols" or "rowsxcols". Whether it is one depends on the rest.
func (l Line) Size() (rows, cols int, ok bool) {
	const maxSizeBytes = 32
	first := strings.Trim(l.Text, Separators)
	if !IsDigit(FirstRune(first)) || len(first) > maxSizeBytes {
		return 0, 0, false // most lines end here, which spares them Atoi's allocated error
	}
	second := first
	if at := strings.IndexAny(first, Separators+"x"); at >= 0 {
		first, second = first[:at], strings.TrimLeft(first[at:], " ")
		if strings.IndexAny(second, "\t,;x") == 0 {
			second = strings.TrimLeft(second[1:], " ")
		}
	}
	rows, rowsErr := strconv.Atoi(first)
	cols, colsErr := strconv.Atoi(second)
	if rowsErr != nil || colsErr != nil {
		return 0, 0, false
	}
	if first[0] == '0' || second[0] < '1' { // a leading zero or a sign, as in the row "01 10"
		return 0, 0, false
	}
	return rows, cols, true
}

// IsSize reports whether the line has the form of a size header.
func (l Line) IsSize() bool {
	_, _, ok := l.Size()
	return ok
}

// IsEmptyRow reports whether the line is blank, or is a spreadsheet's empty row, which is separators alone.
func (l Line) IsEmptyRow() bool { return strings.TrimLeft(l.Text, Separators) == "" }

// IsFilled reports whether the line is not an empty row.
func (l Line) IsFilled() bool { return !l.IsEmptyRow() }

// Trim drops the lines at both ends that pass a test.
func Trim(lines []Line, test func(Line) bool) []Line {
	for len(lines) > 0 && test(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 0 && test(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// Texts is the text of each field.
func Texts(fields []Field) []string {
	texts := make([]string, len(fields))
	for i, field := range fields {
		texts[i] = field.Text
	}
	return texts
}

// Characters splits a field into one for each character.
func Characters(field Field) []Field {
	cells := make([]Field, 0, len(field.Text))
	for i, r := range field.Text {
		cells = append(cells, Field{field.Text[i : i+utf8.RuneLen(r)], field.Offset + i})
	}
	return cells
}

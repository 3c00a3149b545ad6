package read

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/text"
)

// lines yields the lines that are not empty rows, without the blanks and separators at their ends.
func (t Text) lines(yield func(text.Field) bool) {
	offset := 0
	for line := range strings.Lines(t.doc.Text) {
		start, end := 0, len(line)
		for end > 0 && (isSeparator(line[end-1]) || line[end-1] == '\n') {
			end--
		}
		for start < end && (line[start] == ' ' || line[start] == '\t') {
			start++
		}
		if start < end && !yield(text.Field{Text: line[start:end], Offset: offset + start}) {
			return
		}
		offset += len(line)
	}
}

func (t Text) restOfLine(offset int) string {
	rest, _, _ := strings.Cut(t.doc.Text[offset:], "\n")
	return rest
}

func isSeparator(c byte) bool { return c == ' ' || c == '\t' || c == ',' || c == ';' }

// words cuts lines at separators and quotes; a comma between two digits cuts only if asked.
func words(atEveryComma bool, lines ...text.Field) iter.Seq[text.Field] {
	return func(yield func(text.Field) bool) {
		for _, line := range lines {
			for s, start, i := line.Text, 0, 0; i <= len(s); i++ {
				if i < len(s) && !isSeparator(s[i]) && s[i] != '"' || !atEveryComma && isInnerComma(s, i) {
					continue
				}
				if i > start && !yield(text.Field{Text: s[start:i], Offset: line.Offset + start}) {
					return
				}
				start = i + 1
			}
		}
	}
}

func isInnerComma(s string, i int) bool {
	return i > 0 && i+1 < len(s) && s[i] == ',' && text.IsDigit(rune(s[i-1])) && text.IsDigit(rune(s[i+1]))
}

// count is how many fields pass a test.
func count(fields []text.Field, test func(string) bool) (n int) {
	for _, field := range fields {
		if test(field.Text) {
			n++
		}
	}
	return n
}

func some(fields []text.Field, test func(string) bool) bool {
	return slices.ContainsFunc(fields, func(field text.Field) bool { return test(field.Text) })
}

func all(fields []text.Field, test func(string) bool) bool {
	return !some(fields, func(s string) bool { return !test(s) })
}

// hasStranger reports whether a line has a word that is no part of an amount.
func hasStranger(line string) bool {
	if isDigitsAndSeparators(line) || isAmount(line) {
		return false
	}
	for word := range words(true, text.Field{Text: line}) {
		if !isAmount(word.Text) && !isCurrency(word.Text) {
			return true
		}
	}
	return false
}

// isDigitsAndSeparators passes quickly over what most long inputs are.
func isDigitsAndSeparators(s string) bool {
	for i := range len(s) {
		if s[i]-'0' > 9 && !isSeparator(s[i]) && s[i] != '\n' {
			return false
		}
	}
	return true
}

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

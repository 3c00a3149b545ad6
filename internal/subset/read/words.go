package read

import (
	"iter"
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

func isSeparator(c byte) bool { return c == ' ' || c == '\t' || c == ',' || c == ';' }

// words cuts a line at separators. A comma between two digits cuts only if asked, and what is in quotes is one word.
func words(line text.Field, atEveryComma bool) iter.Seq[text.Field] {
	return func(yield func(text.Field) bool) {
		for s, end := line.Text, 0; end < len(s); end++ {
			start := end
			for end < len(s) && (!isSeparator(s[end]) || !atEveryComma && isInnerComma(s, end)) {
				end++
			}
			if length := quotedLength(s[start:]); length > 0 {
				start, end = start+1, start+1+length
			}
			if end > start && !yield(text.Field{Text: s[start:end], Offset: line.Offset + start}) {
				return
			}
		}
	}
}

// quotedLength is the length of an amount that stands in quotes at the start of s, or 0.
func quotedLength(s string) int {
	if s[0] != '"' {
		return 0
	}
	inner, _, isClosed := strings.Cut(s[1:min(len(s), MaxDigits)], `"`)
	if !isClosed || !isAmount(inner) {
		return 0
	}
	return len(inner)
}

func isInnerComma(s string, i int) bool {
	return i > 0 && i+1 < len(s) && s[i] == ',' && text.IsDigit(rune(s[i-1])) && text.IsDigit(rune(s[i+1]))
}

// terms is [words], with the words of one amount joined: "12.50 EUR", "$ 5", "20 CR" and, if asked, "1 234".
func terms(line text.Field, atEveryComma, groupsDigits bool) iter.Seq[text.Field] {
	return func(yield func(text.Field) bool) {
		var term text.Field
		for word := range words(line, atEveryComma) {
			if term.Text != "" {
				joined := line.Text[term.Offset-line.Offset : word.Offset-line.Offset+len(word.Text)]
				if joins(term.Text, word.Text, groupsDigits) && beginsAmount(joined) {
					term.Text = joined
					continue
				}
				if !yield(term) {
					return
				}
			}
			term = word
		}
		if term.Text != "" {
			yield(term)
		}
	}
}

// joins leaves a lone dash apart, since it may be a minus sign, a bullet or the end of a label.
func joins(term, word string, groupsDigits bool) bool {
	if text.IsDigit(rune(term[len(term)-1])) && text.IsDigit(rune(word[0])) {
		return groupsDigits || !standsAlone(word) || term[0] == '('
	}
	return !isDash(term) && !isDash(word)
}

// beginsAmount allows for an accountant's bracket that is still open.
func beginsAmount(s string) bool {
	return (isAmount(s) || s[0] == '(' && isAmount(s+")")) && !strings.Contains(s, "\t")
}

func isDash(s string) bool { return s == "-" || s == "–" || s == "—" }

// isGroup reports whether s begins with just three digits.
func isGroup(s string) bool { return len(s)-len(strings.TrimLeftFunc(s, text.IsDigit)) == 3 }

// standsAlone tells an amount from a piece of one, such as the 050 of 1 050.
func standsAlone(s string) bool { return s[0] != '0' || !isGroup(s) }

// collect gathers the terms of some lines, each of which must be an amount.
func (in *input) collect(lines []text.Field, atEveryComma bool) (cells []text.Field, err error) {
	for _, line := range lines {
		for term := range terms(line, atEveryComma, false) {
			if !isAmount(term.Text) {
				return nil, in.notAmount(term)
			}
			if err := in.makeRoom(len(cells), bytesPerCell, term); err != nil {
				return nil, err
			}
			cells = append(cells, term)
		}
	}
	return cells, nil
}

// countLines reports whether two or more labels are the same but for a number at their end, which counts up from 0 or 1.
func countLines(labels []string) bool {
	name := strings.TrimRightFunc(labels[0], text.IsDigit)
	first := wholeOf(labels[0][len(name):])
	for i, label := range labels {
		if label != name+strconv.Itoa(first+i) {
			return false
		}
	}
	return len(labels) > 1 && first <= 1
}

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
	isInside := i > 0 && i+1 < len(s)
	return isInside && s[i] == ',' && text.IsDigit(rune(s[i-1])) && text.IsDigit(rune(s[i+1]))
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

// joins reports whether a word may continue a term. A lone dash does not: it may be a bullet or the end of a label.
func joins(term, word string, groupsDigits bool) bool {
	if text.IsDigit(rune(term[len(term)-1])) && text.IsDigit(rune(word[0])) {
		return groupsDigits || isPaddedGroup(word) || term[0] == '('
	}
	return !isDash(term) && !isDash(word)
}

// beginsAmount reports whether s is an amount, or one that still lacks its closing bracket, as "(1 234" does.
func beginsAmount(s string) bool {
	return (isAmount(s) || s[0] == '(' && isAmount(s+")")) && !strings.Contains(s, "\t")
}

func isDash(s string) bool { return s == "-" || s == "–" || s == "—" }

// isGroup reports whether s begins with just three digits.
func isGroup(s string) bool { return len(s)-len(strings.TrimLeftFunc(s, text.IsDigit)) == 3 }

// isPaddedGroup reports whether s can only be part of a larger amount, as the 050 of 1 050 is.
func isPaddedGroup(s string) bool { return s[0] == '0' && isGroup(s) }

// collect gathers the terms of some lines, each of which must be an amount.
func (in *input) collect(lines []text.Field, atEveryComma bool) (cells []text.Field, err error) {
	for _, line := range lines {
		for term := range terms(line, atEveryComma, false) {
			if !isAmount(term.Text) {
				return nil, in.notAmount(term)
			}
			if err := in.reserveValue(len(cells), bytesPerCell, term); err != nil {
				return nil, err
			}
			cells = append(cells, term)
		}
	}
	return cells, nil
}

// areSequential reports whether two or more labels count up from 0 or 1, as "Item 1" and "Item 2" do.
func areSequential(labels []string) bool {
	name := strings.TrimRightFunc(labels[0], text.IsDigit)
	first := parseCount(labels[0][len(name):])
	for i, label := range labels {
		if label != name+strconv.Itoa(first+i) {
			return false
		}
	}
	return len(labels) > 1 && first <= 1
}

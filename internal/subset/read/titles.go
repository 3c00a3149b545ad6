package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

// cutTitles returns the titles, and the first line under them. The last line is never a title.
func (t Text) cutTitles() (titles []text.Field, first text.Field) {
	for line := range t.lines {
		if first.Text != "" {
			titles = append(titles, first)
		}
		isUnderline := titles != nil && row{line}.isEmpty()
		if first = line; !isTitle(line.Text) && !isUnderline || line.Offset > text.PrefixBytes {
			break
		}
	}
	return titles, first
}

// body names the titles as skipped, and returns the lines under them.
func (t Text) body() ([]text.Field, error) {
	titles, _ := t.cutTitles()
	t.noteTitles(titles)
	lines, err := t.collect(t.lines, len(titles)+MaxValues+2)
	return lines[min(len(titles), len(lines)):], err
}

func (t Text) noteTitles(titles []text.Field) {
	for _, title := range titles {
		t.doc.At(title).NoteTitle()
	}
}

// isTitle is a line of words in which a number, if there is one, is a year or a short one at the end.
func isTitle(line string) bool {
	if isDigitsAndSeparators(line) || resemblesAmount(line) {
		return false
	}
	hasWord := false
	for word := range words(true, text.Field{Text: line}) {
		isSerial := word.Offset+2 >= len(line) && !strings.ContainsAny(line, ",;\t")
		if isAmount(word.Text) && !isYear(word.Text) && !isSerial {
			return false
		}
		hasWord = hasWord || hasLetter(word.Text) && !resemblesAmount(word.Text) && !isCurrency(word.Text)
	}
	return hasWord
}

func isYear(s string) bool { return len(s) == 4 && text.IsDigits(s) && s >= "1900" && s <= "2100" }

// standsApart reports whether a line has an empty one under it, and the next two have none between them.
func (t Text) standsApart(offset int) bool {
	lines := strings.SplitN(t.doc.Text[offset:], "\n", 5)
	return len(lines) == 5 && strings.Trim(lines[1], text.Separators) == "" && lines[2] != "" && lines[3] != ""
}

// namesReport tells the title "Week 12" from the item "Rent 12", which only their words can do.
func namesReport(line string) bool {
	const names = "day week month quarter year period page part level round case test example problem puzzle list report " +
		"statement budget expenses costs spending invoices items " +
		"january february march april may june july august september october november december q1 q2 q3 q4 fy"
	return isTitle(line) && slices.ContainsFunc(strings.Fields(line), oneOf(strings.Fields(names)...))
}

// hidesAmount reports whether a line of words has a number that is not plainly part of a date.
func hidesAmount(line string) bool {
	isDated := slices.ContainsFunc(text.Numbers(line), isYear)
	spaced := strings.NewReplacer("..", " ", ":", " ", "=", " ", "(", " ", ")", " ").Replace(line)
	for word := range words(false, text.Field{Text: spaced}) {
		isOfDate := isDated && (isYear(word.Text) || len(strings.TrimSuffix(word.Text, ".")) <= 2)
		if mayBeMoney(word.Text) && !isOfDate {
			return true
		}
	}
	return false
}

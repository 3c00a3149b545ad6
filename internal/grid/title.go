package grid

import (
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/text"
)

// maxTitleBytes is the longest title. A longer line is a row, and is not looked at.
const maxTitleBytes = 1000

// IsTitle reports whether a line is a date or reads as words, and so is no row, not even a mistyped one.
// Where any letter may be a cell, words must look like prose: capitalised, several, or before a colon.
func (a Alphabet) IsTitle(line text.Line) bool {
	if len(line.Text) > maxTitleBytes || line.HasLiteral() {
		return false
	}
	title := strings.Trim(line.Text, Padding)
	if !strings.ContainsFunc(title, unicode.IsLetter) {
		return text.IsDate(title)
	}
	words := slices.DeleteFunc(text.Words(title), func(run string) bool { return !a.isWord(run) })
	if len(words) == 0 || a.takesAnyLetter() && !isProse(title, words) {
		return false
	}
	letters := len([]rune(strings.Join(words, "")))
	others := len([]rune(text.RemoveAny(title, aroundCells))) - letters
	opensWithWord := strings.HasPrefix(strings.TrimLeft(title, "#/;[(%=-* "), words[0])
	if opensWithWord { // as "Grid 01/2026" does
		return 3*letters >= others
	}
	return letters > others
}

// isWord reports whether a run of letters has too many different ones to be cells: "Level" has, and "xxx" has not.
func (a Alphabet) isWord(run string) bool {
	if len(run) < 2 { // as in each cell of a spaced row
		return false
	}
	distinct := slices.Compact(slices.Sorted(slices.Values([]rune(run))))
	if a.takesAnyLetter() {
		return len(distinct) >= 3
	}
	return len(slices.DeleteFunc(distinct, text.InSet(a.Symbols))) >= 2
}

func isProse(title string, words []string) bool {
	isCapitalised := func(word string) bool {
		return strings.LastIndexFunc(word, unicode.IsUpper) == 0 && strings.ContainsFunc(word, unicode.IsLower)
	}
	return strings.HasSuffix(title, ":") || strings.Contains(title, " ") || slices.ContainsFunc(words, isCapitalised)
}

// isLoneWord reports whether a line is like MAZE or maze1.txt, which could as well be a packed row.
func (a Alphabet) isLoneWord(line text.Line) bool {
	word := strings.Trim(line.Text, Padding)
	if !a.takesAnyLetter() || len(word) > maxTitleBytes || len(Fields(word)) != 1 {
		return false
	}
	return unicode.IsLetter(text.FirstRune(word)) && a.isWord(text.Words(word)[0])
}

// resemblesRow reports whether a title could be a row of that width: with a label before it ("board 0 1 0"),
// with a word for one cell ("null,1,0"), or with a stray space ("cat s").
func (a Alphabet) resemblesRow(title text.Line, width int) bool {
	const minWidth = 3 // "Level 12" is a title
	fields := Fields(title.Text)
	joined := strings.Join(fields, "")
	if a.takesAnyLetter() && len([]rune(joined)) == width {
		isLower := joined == strings.ToLower(joined)
		isUpper := joined == strings.ToUpper(joined)
		return isLower != isUpper
	}
	cells, words := 0, 0
	for _, field := range fields {
		n := a.Width(title.WithText(field))
		if n > 0 && !slices.ContainsFunc(text.Words(field), a.isWord) {
			cells += n
		} else {
			words++
		}
	}
	if width < minWidth || words != 1 {
		return false
	}
	hasWordForCell := cells == width-1 && len(fields) == width
	return cells == width || hasWordForCell
}

// IsDrawing reports whether a line has only the characters of a frame's top, bottom or divider.
func IsDrawing(line text.Line) bool {
	isOfFrame := func(r rune) bool { return r >= '─' && r <= '╿' || strings.ContainsRune("+-=_:|!*.' \t", r) }
	if !isOfFrame(text.FirstRune(line.Text)) {
		return false
	}
	// Searching the line for each dash is vectorised, and spares a long row of dots the look at each.
	hasDash := strings.ContainsFunc("-=_─━═", text.InSet(line.Text))
	return hasDash && strings.TrimLeftFunc(line.Text, isOfFrame) == ""
}

// isStarredRow reports whether a line is like -*-, whose stars are filled cells, though a frame may have them too.
func (a Alphabet) isStarredRow(line text.Line) bool {
	starIsFilled := a.Blank != "" && !strings.Contains(a.Blank, "*")
	return starIsFilled && strings.Contains(line.Text, "*") && a.Width(line) > 0
}

// isRule reports whether a drawing is a part of a frame, given a true row of the grid and its width. Dashes that are
// cells, and as many as that row has, are a row too, unless they would be a second way to write a blank,
// as "----" would be under "1..4".
func (a Alphabet) isRule(drawing, sample text.Line, width int) bool {
	if a.isStarredRow(drawing) && a.hasBars(drawing.Text) == a.hasBars(sample.Text) {
		return false
	}
	cells, err := a.Split(nil, drawing)
	if err != nil || len(cells) != width || len(cells) == 0 {
		return true
	}
	mark := cells[0].Text
	if !strings.Contains(a.Symbols, mark) {
		return a.hasBars(sample.Text) && !strings.ContainsAny(drawing.Text, a.Symbols)
	}
	sampleUsesOtherBlank := !strings.Contains(sample.Text, mark) && strings.ContainsAny(sample.Text, a.Blank)
	return strings.Contains(a.Blank, mark) && sampleUsesOtherBlank
}

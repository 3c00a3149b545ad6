package read

import (
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// skipTitles drops the titles and rules above a board. At least one line is left, if there was one.
func skipTitles(lines []text.Line, isTitle func([]text.Line) bool) []text.Line {
	for {
		_, lines = oldgrid.Alphabet{IsTitle: isTitle}.CutTitles(lines)
		if lines = skipEmpty(lines); !isRuleAbove(lines) {
			return lines
		}
		lines = lines[1:]
	}
}

// isRuleAbove reports whether the first line is a rule that cannot be a row of the board below.
func isRuleAbove(lines []text.Line) bool {
	if len(lines) < 2 || !letters.IsRule(lines[0]) || len(lines[0].Trimmed().Text) < 3 {
		return false
	}
	below, _ := firstBlock(lines[1:])
	below = withoutRules(below)
	isPackedList := len(below) > 0 && lines[1].IsEmptyRow() && !formOf(below[0]).isSeparated
	return isGrid(below) && !isPackedList && formOf(below[0]) != formOf(lines[0])
}

// isTitle reports whether the first line is a title. Any character can be a cell, so only its form
// can tell: it must differ from the rows below by more than a slip would make it.
func (o Options) isTitle(lines []text.Line) bool {
	title := strings.Trim(lines[0].Text, oldgrid.Padding)
	rest := skipEmpty(lines[1:])
	if len(rest) > 1 && rest[0].IsSize() {
		rest = rest[1:]
	}
	below, after := firstBlock(rest)
	if rows := withoutRules(below); len(rows) > 0 {
		below = rows
	}
	if len(below) == 0 || lines[0].IsSize() || letters.IsRule(lines[0]) {
		return false
	}
	words := oldgrid.Fields(title)
	hasWord := slices.ContainsFunc(words, func(word string) bool { return board.CountLetters(word) >= 3 })
	cells := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return countTiles(asTiles(word, 1)) > 1 })
	isMostlyWords := 2*len(cells) <= len(words)
	isApart, row := lines[1].IsEmptyRow(), formOf(below[0])
	differs := isApart || countTiles(words...) != countTiles(oldgrid.Fields(below[0].Text)...)
	switch {
	case !hasWord:
		return false
	case len(words) == 1 && isRuleAbove(lines[1:]):
		return true
	case strings.HasSuffix(title, ":"):
		return differs || !strings.Contains(below[0].Text, ":")
	case len(words) > 1:
		return isMixedCase(title) || isMostlyWords && (differs || row.isSeparated)
	case row.isSeparated:
		return isGrid(below)
	case isApart:
		return isGrid(below) && (o.BoardOnly || len(after) > 0)
	}
	isCapitalised := isMixedCase(title) && strings.LastIndexFunc(title, unicode.IsUpper) == 0
	return isCapitalised && !isMixedCase(below[0].Text) && (differs || isGrid(below) && below[0].Text != strings.ToLower(below[0].Text))
}

// SkipBoggleTitles takes the titles from src, and reports whether a grid of separated cells follows.
func SkipBoggleTitles(src *text.Source) (isSeparated bool) {
	lines := skipTitles(slices.Collect(src.Head().Split()), isBoggleTitle)
	if len(lines) > 0 {
		src.SkipTo(lines[0].Number)
	}
	return isSeparatedGrid(lines)
}

// isBoggleTitle is [Options.isTitle], but for a line that is a board, or is like the one below but for a slip.
func isBoggleTitle(lines []text.Line) bool {
	below := skipEmpty(lines[1:])
	opensLiteral := text.HasLiteral(lines[0]) || strings.HasSuffix(lines[0].Trimmed().Text, "[")
	if _, isLine := lineBoard(lines[0]); isLine || opensLiteral || len(below) == 0 {
		return false
	}
	if b, isLine := lineBoard(below[0]); isLine && !formOf(below[0]).isSeparated {
		parts := lineParts(lines[0])
		if len(parts) == len(lineParts(below[0])) && countTiles(parts...) > len(b.Cells)-3 {
			return len(parts) > 1 && isMixedCase(lines[0].Text)
		}
		if len(parts) == 1 && isMixedCase(parts[0]) {
			return true
		}
	}
	return Options{BoardOnly: true}.isTitle(lines)
}

func isMixedCase(s string) bool { return oldgrid.IsMixedCase(strings.ReplaceAll(s, "Qu", "")) }

package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// Printed reads boards under any titles, each with the words that follow it.
func (o Options) Printed(src *text.Source) (puzzles []board.Puzzle, err error) {
	lines, err := src.Lines()
	if err != nil || src.IsCut() { // any prefix may fit
		return nil, err
	}
	if lines = skipTitles(lines, o.isTitle); len(lines) == 0 {
		return nil, src.Errorf(emptyInput)
	}
	for len(lines) > 0 {
		var rows, list []text.Line
		rows, lines = takeRows(lines)
		list, lines = takeList(lines, o.BoardOnly)
		p, err := parsePuzzle(src, rows, list)
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func parsePuzzle(src *text.Source, rows, list []text.Line) (board.Puzzle, error) {
	b, err := parseBoard(src, rows)
	if err != nil {
		return board.Puzzle{}, err
	}
	if len(list) > 0 && isSeparatedGrid([]text.Line{rows[len(rows)-1], list[0]}) && len(oldgrid.Fields(list[0].Text)) == b.Cols {
		list[0].Notef("this is like a row, but is read as words, since an empty line ends the board")
	}
	words, err := parseWords(src, list, b)
	return board.Puzzle{Board: b, Words: board.Joined(words, b)}, err
}

// takeRows splits off the lines of one board. They end at an empty line or at a label for the words.
func takeRows(lines []text.Line) (rows, rest []text.Line) {
	rows, rest = firstBlock(lines)
	if len(rows) == 1 && rows[0].IsSize() && len(rest) > 0 && !strings.ContainsAny(rest[0].Text, "0123456789") {
		body, after := takeRows(rest)
		return slices.Concat(rows, body), after
	}
	if end := slices.IndexFunc(rows[1:], introducesWords); end >= 0 {
		return rows[:1+end], lines[1+end:]
	}
	if end := slices.IndexFunc(rows, func(row text.Line) bool { return !formOf(row).isSeparated }); end > 1 && isListBelow(rows[end-1], rows[end:]) {
		rows[end].Notef("the words are taken to start here")
		return rows[:end], lines[end:]
	}
	if spaced, after := takeDoubleSpaced(lines); len(spaced) > 2 || len(spaced) == 2 && formOf(spaced[0]).isSeparated && len(after) > 0 {
		return spaced, after
	}
	return rows, rest
}

// takeDoubleSpaced splits off rows that each have an empty line under them, as on a page that is copied from a browser.
func takeDoubleSpaced(lines []text.Line) (rows, rest []text.Line) {
	for rest = lines; ; {
		block, after := firstBlock(rest)
		if len(block) != 1 || len(rows) > 0 && !isGrid([]text.Line{rows[0], block[0]}) {
			return rows, rest
		}
		rows, rest = append(rows, block[0]), after
	}
}

// introducesWords reports whether a line that follows a row without a gap starts the words.
func introducesWords(line text.Line) bool {
	const longestLabel = 40
	label, _, hasColon := strings.Cut(line.Text[:min(len(line.Text), longestLabel)], ":")
	return hasColon && strings.Contains(strings.ToLower(label), "word") || isHeading(line) || isLiteralWords(line)
}

// isListBelow tells words that follow a separated row from more rows that are packed, or have a slip.
func isListBelow(row text.Line, below []text.Line) bool {
	isLetter := func(field string) bool { return board.CountLetters(field) == 1 }
	hasCells := slices.ContainsFunc(below, func(line text.Line) bool { return slices.ContainsFunc(oldgrid.Fields(line.Text), isLetter) })
	return !hasCells && slices.ContainsFunc(below, func(line text.Line) bool { return formOf(line).cells != formOf(row).cells })
}

// takeList splits off all lines up to the next board, which only separated cells can mark.
func takeList(lines []text.Line, boardOnly bool) (list, rest []text.Line) {
	lines = skipEmpty(lines)
	for rest = lines; len(rest) > 0; {
		block, after := firstBlock(rest)
		if (boardOnly || len(rest) < len(lines)) && isSeparatedGrid(block) {
			break
		}
		rest = after
	}
	return lines[:len(lines)-len(rest)], rest
}

package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// Literal reads LeetCode's literals, alone or in a pasted statement, and JSON: each board, and then its word or words.
func (o Options) Literal(src *text.Source) ([]board.Puzzle, error) {
	if layout.IsAuto(o.Format) && !isStatement(src.Head(), o) {
		return nil, layout.Foreign(src.Errorf("expected a literal"))
	}
	doc, err := src.Whole()
	if err != nil {
		return nil, err
	}
	puzzles, err := parseStatement(src, doc, o)
	return puzzles, layout.Certain(err)
}

// BoggleLiteral reads the boards of [Options.Literal].
func (o Options) BoggleLiteral(src *text.Source) (boards []board.Board, err error) {
	o.hasTiles = true
	puzzles, err := o.Literal(src)
	for _, p := range puzzles {
		boards = append(boards, p.Board)
	}
	return boards, err
}

// isStatement tells a board that is a literal from a plain one whose words are.
func isStatement(head text.Line, o Options) bool {
	above, after, _ := strings.Cut(head.Text, "[")
	above = strings.TrimLeft(above, " \t\n")
	switch {
	case !text.HasLiteral(head):
		return false
	case o.hasTiles, text.HasLiteral(text.Line{Text: above}), strings.Contains(after, "= {"), strings.HasPrefix(strings.TrimSpace(after), "["), strings.Contains(strings.ToLower(above), "board"):
		return true
	case strings.Contains(strings.TrimSpace(above), "\n"), strings.Contains(above, "words"):
		return false
	}
	// Under one line and an empty one, a list that is alone is the words for a board of one row.
	return !strings.Contains(above, "\n\n") || strings.Contains(after, "[") || strings.Contains(after, "word")
}

func parseStatement(src *text.Source, doc text.Line, o Options) (puzzles []board.Puzzle, err error) {
	arguments, err := text.LooseArguments(doc)
	if err != nil {
		return nil, err
	}
	arguments = slices.DeleteFunc(arguments, func(a text.Argument) bool { return a.Name == "status" || a.Name == "labels" }) // of generate
	first := slices.IndexFunc(arguments, func(a text.Argument) bool { return isBoard(a, true) })
	if first < 0 {
		return nil, doc.Errorf(0, `expected a board, such as [["A","B"],["C","D"]]`)
	}
	for i, a := range slices.Concat(arguments[first:first+1], arguments[:first], arguments[first+1:]) {
		switch {
		case !isBoard(a, i == 0):
			err = addWords(&puzzles[len(puzzles)-1], doc, a.Value)
		case i > 0 && first > 0:
			err = doc.Errorf(int(arguments[0].Offset), "a word before the first of several boards; expected each board before its words")
		default:
			var b board.Board
			b, err = literalBoard(doc, a.Value, o.hasTiles)
			puzzles = append(puzzles, board.Puzzle{Board: b})
		}
		if err != nil {
			return nil, err
		}
	}
	if len(arguments) == 1 && !o.hasTiles {
		puzzles[0].Words, err = wordsUnderLiteral(src, doc, puzzles[0].Board)
	}
	return puzzles, err
}

// wordsUnderLiteral reads a plain list of words that follows a literal board and an empty line.
func wordsUnderLiteral(src *text.Source, doc text.Line, b board.Board) ([]string, error) {
	end := strings.LastIndexAny(doc.Text, "]}") + 1
	doc = doc.At(text.Field{Text: doc.Text[end:], Offset: end})
	lines := slices.Collect(doc.Split())
	if len(lines) < 3 || !lines[1].IsEmptyRow() {
		return nil, nil
	}
	words, err := parseWords(src, lines[2:], b)
	return board.Joined(words, b), err
}

func isBoard(a text.Argument, isFirst bool) bool {
	return a.IsList && !strings.HasPrefix(strings.ToLower(a.Name), "word") &&
		(isFirst || a.Name == "board" || len(a.Items) > 0 && a.Items[0].IsList)
}

// literalBoard takes rows that are strings, or lists of letters in which "" is a hole.
func literalBoard(doc text.Line, rows text.Value, hasTiles bool) (board.Board, error) {
	if len(rows.Items) == 0 {
		return board.Board{}, doc.Errorf(int(rows.Offset), `the board is empty; expected rows, such as [["A","B"],["C","D"]]`)
	}
	var b board.Builder
	for _, row := range rows.Items {
		if hasTiles {
			row.Text = asTiles(row.Text, board.MaxCells)
		}
		for letter := range board.Letters(row.Text) {
			b.Add(letter)
		}
		for _, cell := range row.Items {
			if hasTiles {
				cell.Text = asTiles(cell.Text, 1)
			}
			if cell.IsList || board.CountLetters(cell.Text) > 1 {
				return board.Board{}, doc.Unexpected(cell.Field(), "one letter in each cell")
			}
			b.Add(cell.Text)
		}
		if err := b.EndRow(); err != nil {
			return board.Board{}, doc.Errorf(int(row.Offset), "%s", err)
		}
	}
	return b.Board, nil
}

// addWords adds a word, or a list of them.
func addWords(p *board.Puzzle, doc text.Line, v text.Value) error {
	items := []text.Value{v}
	if v.IsList {
		items, p.IsList = v.Items, true
	}
	for _, item := range items {
		if !item.IsQuoted {
			return doc.Unexpected(item.Field(), "a word in quotes")
		}
		p.Words = append(p.Words, item.Text)
	}
	return nil
}

// isLiteralWords knows `word = "SEE"` anywhere on a line, and a line that opens a list of strings.
func isLiteralWords(line text.Line) bool {
	name, value, isAssignment := strings.Cut(line.Text, "=")
	if name = strings.TrimSpace(name); isAssignment && strings.HasSuffix(strings.TrimSuffix(name, "s"), "word") {
		return strings.IndexAny(strings.TrimSpace(value), `["'“”‘’`) == 0
	}
	return name == "[" || strings.HasPrefix(name, "[") && text.HasLiteral(line)
}

func literalWords(doc text.Line) ([]string, error) {
	arguments, err := text.Arguments(doc)
	var p board.Puzzle
	for i := 0; err == nil && i < len(arguments); i++ {
		err = addWords(&p, doc, arguments[i].Value)
	}
	return p.Words, err
}

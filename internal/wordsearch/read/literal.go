package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// literal reads LeetCode's literals, alone or in a pasted statement, and JSON.
func (o Options) literal(r *dialect.Reader) ([]board.Puzzle, error) {
	if r.IsLayoutNamed() && hasBracketedRows(r) {
		return o.boardsFirst(r)
	}
	skipLoneWord(r)
	puzzles, err := statement(r, cutLetters)
	if err != nil || len(puzzles) > 1 || len(puzzles[0].Words) > 0 {
		return puzzles, err
	}
	blocks, err := blocksBefore(r.Fork(), beginsBoard)
	if err != nil {
		return nil, err
	}
	return puzzles, o.addList(r, blocks, &puzzles[0])
}

// statement takes each board, and then its words. cut splits a string into cells, of which so many are expected.
func statement(r *dialect.Reader, cut func(s string, cells int) []string) ([]board.Puzzle, error) {
	if hasBracketedRows(r) {
		return nil, dialect.ErrOtherLayout
	}
	arguments, err := r.Statement()
	if err != nil {
		return nil, err
	}
	arguments = slices.DeleteFunc(arguments, func(a text.Argument) bool { return a.Name == "status" || a.Name == "title" })
	first := slices.IndexFunc(arguments, mayBeBoard)
	if first < 0 {
		return nil, dialect.ErrOtherLayout
	}
	if named := slices.IndexFunc(arguments, isNamedBoard); named >= 0 && arguments[first].Name != "" {
		first = named
	}
	var puzzles []board.Puzzle
	for i, a := range slices.Concat(arguments[first:first+1], arguments[:first], arguments[first+1:]) {
		isNested := len(a.Items) > 0 && a.Items[0].IsList
		isBoard := i == 0 || mayBeBoard(a) && (a.Name == "board" || isNested)
		switch {
		case !isBoard:
			err = addArgument(&puzzles[len(puzzles)-1], a)
		case i > 0 && first > 0:
			err = a.Doc.ErrorfAt(int(a.Offset), "a word stands before the first of several boards; expected it after its board")
		default:
			var b board.Board
			b, err = literalBoard(a, cut)
			puzzles = append(puzzles, board.Puzzle{Board: b, IsLiteral: true})
		}
		if err != nil {
			return nil, err
		}
	}
	return puzzles, nil
}

// skipLoneWord takes a title such as ANIMALS above a literal. If it is a board's one row, the layout grid reads it.
func skipLoneWord(r *dialect.Reader) {
	word, below := underTitles(r)
	next, _ := below.SkipWhile(text.Line.IsEmptyRow)
	if isPlain(word.Trimmed().Text) && next.HasLiteral() && !r.IsWithout(dialect.Title) {
		r.SkipTitles()
		r.SkipLine()
	}
}

func mayBeBoard(a text.Argument) bool {
	return a.IsList && !strings.HasPrefix(strings.ToLower(a.Name), "word")
}

func isNamedBoard(a text.Argument) bool {
	return a.IsList && (a.Name == "board" || a.Name == "grid" || a.Name == "puzzle")
}

func cutLetters(s string, _ int) []string { return slices.Collect(board.Letters(s)) }

// literalBoard takes rows that are strings, or lists of letters in which "" is a hole.
func literalBoard(rows text.Argument, cut func(s string, cells int) []string) (board.Board, error) {
	doc := rows.Doc
	if len(rows.Items) == 0 {
		const example = `[["A","B"],["C","D"]]`
		return board.Board{}, doc.ErrorfAt(int(rows.Offset), "the board is empty; expected rows, such as %s", example)
	}
	var b board.Builder
	for _, row := range rows.Items {
		for _, letter := range cut(row.Text, board.MaxCells) {
			b.Add(letter)
		}
		for _, cell := range row.Items {
			inside := cut(cell.Text, 1)
			if cell.IsList || len(inside) > 1 {
				return board.Board{}, doc.Unexpected(cell.Field(), "one letter in each cell")
			}
			b.Add(strings.Join(inside, ""))
		}
		if err := b.EndRow(); err != nil {
			return board.Board{}, doc.ErrorfAt(int(row.Offset), "%s", err)
		}
	}
	return b.Board, doc.RequireDecoded(text.Field{Text: strings.Join(b.Others, ""), Offset: int(rows.Offset)})
}

// addArgument adds a word or a list of them, or the labels that mark the JSON of a printed puzzle.
func addArgument(p *board.Puzzle, a text.Argument) error {
	words, err := literalWords(a)
	switch {
	case a.Name != "labels":
		p.Words = append(p.Words, words...)
		p.Labels = append(p.Labels, words...)
		p.IsList = p.IsList || a.IsList
	case len(words) == len(p.Words):
		p.Labels = words
		p.IsPrinted = true
	default:
		return a.Doc.ErrorfAt(int(a.Offset), "expected a label for each of the words before it")
	}
	return err
}

func literalWords(a text.Argument) ([]string, error) {
	items := []text.Value{a.Value}
	if a.IsList {
		items = a.Items
	}
	words := make([]string, len(items))
	for i, item := range items {
		if !item.IsQuoted {
			return words, a.Doc.Unexpected(item.Field(), "a word in quotes")
		}
		if err := a.Doc.RequireDecoded(item.Field()); err != nil {
			return words, err
		}
		words[i] = item.Text
	}
	return words, nil
}

// opensLiteralWords reports whether a line is like `word = "SEE"`, or opens a list.
func opensLiteralWords(line text.Line) bool {
	name, value, isAssignment := strings.Cut(line.Text, "=")
	if isAssignment && strings.HasSuffix(strings.TrimRight(name, "s "), "word") {
		return strings.IndexAny(strings.TrimSpace(value), `["'“”‘’`) == 0
	}
	return line.HasLiteral()
}

// addLiteralList takes literals that are all words.
func addLiteralList(r *dialect.Reader, p *board.Puzzle) error {
	for hasMore := true; hasMore; {
		arguments, err := r.NextArguments()
		if err != nil {
			return err
		}
		for _, a := range arguments {
			if err := addArgument(p, a); err != nil {
				return err
			}
		}
		r.SkipRemarks()
		next, _ := r.SkipWhile(text.Line.IsEmptyRow)
		hasMore = opensLiteralWords(next) && !beginsBoard(r.Source)
	}
	if !p.IsLiteral {
		p.Words = board.Joined(p.Labels, p.Board)
	}
	return nil
}

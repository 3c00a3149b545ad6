package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// Layouts lists the ways to write word searches.
func (o Options) Layouts() []dialect.Layout[[]board.Puzzle] {
	return []dialect.Layout[[]board.Puzzle]{
		{Name: "leetcode", Read: o.literal}, {Name: "grid", Read: o.boardsFirst}, {Name: "words-first", Read: o.wordsFirst},
	}
}

// IsTitle reports whether a line is no row of letters, but words.
func IsTitle(line text.Line) bool { return letters.IsTitle(line) || introducesWords(line) }

// boardsFirst reads boards, each with the words under it. Only separated cells can mark the next.
func (o Options) boardsFirst(r *dialect.Reader) ([]board.Puzzle, error) {
	var puzzles []board.Puzzle
	for {
		b, g, err := o.readBoard(r, letters)
		if err != nil {
			return nil, err
		}
		p := board.Puzzle{Board: b, IsLiteral: g.IsLiteral}
		if err := o.wordsUnder(r, g, &p); err != nil {
			return nil, err
		}
		lacksWords := len(p.Words) == 0 && !o.BoardOnly && puzzles == nil
		if lacksWords && o.IsAuto() && slices.ContainsFunc(r.Skipped(), hasSeveralEntries) { // which are then its words
			return nil, g.Errorf(g.Rows-1, 0, "expected words under the board")
		}
		p.IsPrinted = !g.IsLiteral && len(p.Words) > 1
		puzzles = append(puzzles, p)
		next, hasNext := r.SkipWhile(text.Line.IsEmptyRow)
		if !hasNext {
			return puzzles, nil
		}
		if g.Separator == "" {
			return nil, next.Errorf("a second board, under one whose cells are not separated; expected words")
		}
	}
}

// wordsUnder takes the list under a grid, none of which may be more of the grid.
func (o Options) wordsUnder(r *dialect.Reader, g *grid.Grid, p *board.Puzzle) error {
	under, _ := r.Peek()
	blocks, err := blocksBefore(r.Fork(), beginsBoard)
	if err != nil {
		return err
	}
	isAsWide := func(line text.Line) bool { return len(line.Text) >= g.Cols && letters.Width(line) == g.Cols }
	if under.IsFilled() && !introducesWords(under) {
		isEnded := g.Separator != "" || g.HasSize || strings.HasSuffix(under.Trimmed().Text, ":") || isHeading(under)
		mayBeRows := blocks == nil || slices.ContainsFunc(blocks[0], isRow) || text.Every(blocks[0], isAsWide)
		if !isEnded || mayBeRows {
			return under.Errorf("this is no row of the board above; expected an empty line before the words")
		}
	}
	isLoneLine := g.Rows == 1 && g.Separator == "" && !g.HasSize
	hasMore := len(blocks) > 1 || len(blocks) == 1 && o.BoardOnly
	if isLoneLine && hasMore && mayBePacked(blocks[0]) && !r.IsWithout(dialect.Title) {
		return g.Line(0).Errorf("this stands above a board, as a title does; expected --with title or --without title")
	}
	for i, block := range blocks {
		hasBoardShape := len(block) == g.Rows && g.Rows > 1 && text.Every(block, isAsWide)
		mayBeBoard := hasBoardShape && (i > 0 || o.BoardOnly) // otherwise the board would have no words
		if !r.IsLayoutNamed() && (mayBeBoard || isRow(block[0]) && isAsWide(block[0])) {
			r.Ask(block[0].Errorf("this may be words, or a row of a board"), "--input-format grid")
			break
		}
	}
	return o.addList(r, blocks, p)
}

// mayBePacked reports whether lines are a size, or packed rows of one width.
func mayBePacked(lines block) bool {
	width := letters.Width(lines[0])
	isAsWide := func(line text.Line) bool { return letters.Width(line) == width }
	return lines[0].IsSize() || len(lines) > 1 && width > 0 && text.Every(lines, isAsWide)
}

// wordsFirst reads a list of words, and then one board.
func (o Options) wordsFirst(r *dialect.Reader) ([]board.Puzzle, error) {
	ahead := r.Fork()
	blocks, err := blocksBefore(ahead, beginsBoard)
	if err != nil {
		return nil, err
	}
	_, isSeparated := ahead.Peek()
	if !isSeparated && len(blocks) > 0 {
		blocks = blocks[:len(blocks)-1] // which is the board
	}
	if len(blocks) == 0 || !r.IsLayoutNamed() && slices.ContainsFunc(slices.Concat(blocks...), isRow) {
		return nil, dialect.ErrOtherLayout
	}
	var p board.Puzzle
	if err := o.addList(r, blocks, &p); err != nil {
		return nil, err
	}
	top, _ := r.SkipWhile(text.Line.IsEmptyRow)
	p.Board, _, err = o.readBoard(r, letters)
	under, hasMore := r.SkipWhile(text.Line.IsEmptyRow)
	if !r.IsLayoutNamed() {
		switch {
		case len(p.Words) < 2, !isSeparated && (err != nil || !hasRoom(p)):
			return nil, dialect.ErrOtherLayout
		case err == nil && hasMore:
			return nil, under.Unexpected(under.Trimmed(), "words above the board or under it, but not both")
		case !isSeparated:
			r.Ask(top.Errorf("this may be a board under its words"), "--input-format words-first")
		}
	}
	p.IsPrinted = len(p.Words) > 1
	p.Words = board.Joined(p.Labels, p.Board)
	return []board.Puzzle{p}, err
}

// hasRoom reports whether a board has several rows, and more letters than its words, as a printed one has.
func hasRoom(p board.Puzzle) bool {
	_, count := board.Frequencies(p.Labels)
	return p.Board.Rows > 1 && count < len(p.Board.Cells)
}

// beginsBoard reports whether two rows of separated cells are next, with any size and frame.
func beginsBoard(src *text.Source) bool {
	const mostLines = 6 // a size, a gap, and two rows with a rule above each
	ahead := src.Fork()
	hasRow := false
	for i := range mostLines {
		line, _ := ahead.Next()
		isSize := i == 0 && line.IsSize() && len(text.Numbers(line.Text)) == 2
		isGap := !hasRow && line.IsEmptyRow()
		isFrame := grid.IsDrawing(line) && (i > 0 || strings.ContainsAny(line.Text, "+|┌╔"))
		if isSize || isGap || isFrame {
			continue
		}
		if !isRow(line) {
			return false
		}
		if hasRow {
			return true
		}
		hasRow = true
	}
	return false
}

// isRow reports whether a line begins with separated cells, most of which are single letters.
func isRow(line text.Line) bool {
	const enough = 40 // bytes
	start := line.Text[:min(len(line.Text), enough)]
	if !strings.ContainsAny(start, text.Separators+"|[") && !strings.Contains(start, "│") { // as most words do not
		return false
	}
	cells := strings.TrimPrefix(start, "- [x]") // a ticked item of a list
	cells = strings.ReplaceAll(cells, "][", " ")
	fields := grid.Fields(text.RemoveAny(cells, "[]'"))
	singles := 0
	for _, field := range fields {
		if board.LetterSize(field) == len(field) {
			singles++
		}
	}
	hasHoles := strings.ContainsAny(start, ",;\t|")
	return 2*singles > len(fields) && (singles > 1 || hasHoles)
}

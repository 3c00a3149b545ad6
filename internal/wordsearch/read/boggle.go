package read

import (
	"strings"
	"unicode"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// BoggleLayouts lists the ways to write Boggle boards.
func (o Options) BoggleLayouts() []dialect.Layout[[]board.Board] {
	return []dialect.Layout[[]board.Board]{
		{Name: "leetcode", Read: o.boggleLiteral}, {Name: "line", Read: boggleLine}, {Name: "grid", Read: o.boggleGrid},
	}
}

// IsBoggleTitle reports whether a line is words, and no board.
func IsBoggleTitle(line text.Line) bool {
	if isPlain(line.Text) && isOneCase(line.Text) || hasTilesApart(line.Text) {
		return false // the quick way for most rows of a long stream
	}
	_, isBoard := lineBoard(line)
	return !isBoard && tiles.IsTitle(line.WithText(strings.ReplaceAll(line.Text, "Qu", "QU")))
}

// hasTilesApart reports whether s has letters, at most two side by side, as "Qu I T" does.
func hasTilesApart(s string) bool {
	run, longest := 0, 0
	for _, r := range s {
		run++
		if !unicode.IsLetter(r) {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest > 0 && longest <= len("Qu")
}

func isOneCase(s string) bool { return s == strings.ToLower(s) || s == strings.ToUpper(s) }

// tiles is [letters], and Qu. A "qu" in another case is one tile only between separators.
var tiles = tilesWith(func(s string) bool { return strings.HasPrefix(s, "Qu") })

func tilesWith(startsDouble func(string) bool) grid.Alphabet {
	a := letters
	a.Symbols = text.RemoveAny(a.Symbols, "Qq") // so that no row with one is read the quick way
	a.IsWord = isQu
	a.Cut = func(s string) int {
		if startsDouble(s) && board.StartsWithQu(s) {
			return len("Qu")
		}
		return cutLetter(s)
	}
	return a
}

// cutTiles makes a tile of each "Qu", and of "qu" and "QU" for as long as there would be more than so many cells.
func cutTiles(s string, most int) []string {
	var cells []string
	excess := board.CountLetters(s) - strings.Count(s, "Qu") - most
	for s != "" {
		size := board.LetterSize(s)
		cells = append(cells, s[:size])
		if board.StartsWithQu(s) {
			if strings.HasPrefix(s, "Qu") {
				size++
			} else if excess > 0 {
				size++
				excess--
			}
		}
		s = s[size:]
	}
	return cells
}

func (o Options) boggleLiteral(r *dialect.Reader) ([]board.Board, error) {
	if r.IsLayoutNamed() && hasBracketedRows(r) {
		return o.boggleGrid(r)
	}
	puzzles, err := statement(r, cutTiles)
	boards := make([]board.Board, len(puzzles))
	for i, p := range puzzles {
		boards[i] = p.Board
	}
	return boards, err
}

// boggleGrid takes one of the grids that empty lines or sizes separate. Without a size or a flag, one row is no grid,
// and rows that are each a board are one only if they make a square.
func (o Options) boggleGrid(r *dialect.Reader) ([]board.Board, error) {
	ahead := r.Fork()
	first, _ := underTitles(r)
	if err := o.requireGrid(ahead, first); err != nil { // before a long stream is read as one board
		return nil, err
	}
	a := tiles
	if hasUnevenRows(r) {
		a = tilesWith(board.StartsWithQu)
	}
	b, g, err := o.readBoard(r, a)
	if err != nil {
		return nil, err
	}
	if next, _ := r.Peek(); next.IsFilled() && !next.IsSize() {
		return nil, next.Unexpected(next.Trimmed(), "an empty line or a size under the board")
	}
	if o.IsAuto() && g.Rows == 1 && !g.HasSize {
		return nil, notALine(g.Line(0))
	}
	if !g.HasSize && g.Line(0).Number != first.Number {
		err = o.requireGrid(ahead, g.Line(0))
	}
	return []board.Board{b}, err
}

// requireGrid refuses a first row that is a whole board, such as "abcdefghi", unless it begins a square.
func (o Options) requireGrid(src *text.Source, first text.Line) error {
	_, isBoard := lineBoard(first)
	if o.IsAuto() && isBoard && !beginsSquare(src.Fork(), first) {
		return first.Errorf("this is a board of one line, among grids; expected a size above it, or --input-format grid")
	}
	return nil
}

// hasUnevenRows reports whether the packed rows ahead differ in length, as they do where "qu" is one tile.
func hasUnevenRows(r *dialect.Reader) bool {
	ahead := r.Fork()
	first, _ := ahead.SkipWhile(func(line text.Line) bool { return line.IsEmptyRow() || line.IsSize() || r.IsTitle(line) })
	length := func(line text.Line) int {
		return board.CountLetters(line.Trimmed().Text) - strings.Count(line.Text, "Qu")
	}
	width := length(first)
	other, _ := ahead.SkipWhile(func(line text.Line) bool { return line.IsFilled() && length(line) == width })
	return other.IsFilled() && !other.IsSize()
}

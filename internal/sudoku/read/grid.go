package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// minRunLength is more cells than a row has, so they are meant as a whole puzzle.
const minRunLength = 30

// characters takes any letter or digit for a cell, so that a stray one is named once the symbols are known.
// In numbers, two figures that stand alone are one cell too.
var (
	characters = newAlphabet(nil, blankMarks+wideBlankMarks)
	numbers    = newAlphabet(isTwoFigures, "._*-?"+wideBlankMarks) // a 0 or an X may be a digit
)

func isTwoFigures(s string) bool { return len(s) == 2 && (text.IsDigits(s) || isBlank(s)) }

func newAlphabet(isWord func(string) bool, blank string) grid.Alphabet {
	return grid.Alphabet{
		Symbols: blankMarks + string(board.Digits), Cut: cutCell, IsWord: isWord, Name: "a digit, or a blank such as '.'",
		Blank: blank, Dividers: "!:/[]", IsSquare: true, Trim: trimRow,
	}
}

func cutCell(s string) int {
	r, size := utf8.DecodeRuneInString(s)
	if size > 0 && isAlphanumeric(s[0]) || strings.ContainsRune(blankMarks+wideBlankMarks, r) {
		return size
	}
	return 0
}

// alphabetOf is numbers if a row is too wide for nine digits and their margins, or may be a jigsaw's ten.
// In a narrower one, "12" is two cells.
func (s *setting) alphabetOf(sample text.Line) grid.Alphabet {
	const ten = board.UsualSize + 1
	if cells, _ := numbers.Split(nil, sample); len(cells) > ten || len(cells) == ten && s.isSize(ten) {
		return numbers
	}
	return characters
}

// width is how many cells a line has, with any empty ones; or 0 if it is no row.
func width(line text.Line) int {
	if len(line.Text) > maxLineBytes {
		return 0
	}
	line = trimRow(line)
	cells, _ := numbers.Split(make([]text.Field, 0, board.UsualSize), line)
	if len(cells) <= board.UsualSize+1 {
		cells, _ = characters.Split(cells[:0], line)
	}
	return len(cells)
}

// isRow reports whether a line may be a grid's row, if one with a slip in it.
func isRow(line text.Line) bool {
	isList := line.HasLiteral() && (!line.StartsWith("[") || line.StartsWith("[[") || width(line) == 0)
	if len(line.Text) > maxLineBytes || isList {
		return false
	}
	return !hasLongRun(line) && !hasSignature(line) && width(line) < minRunLength
}

// withoutComment cuts a comment off a line. A '#' that no word follows may be a mistaken cell.
func withoutComment(line text.Line) text.Line {
	if !strings.ContainsAny(line.Text, "#/") {
		return line
	}
	if isComment(line) {
		return line.WithText("")
	}
	for _, mark := range []string{" #", "\t#", " //", "\t//"} {
		if before, comment, ok := strings.Cut(line.Text, mark); ok && len(text.Words(comment)) > 0 {
			line.Text = before
		}
	}
	return line
}

const plainRule = "+---+"

// trimRow cuts off a comment, and simplifies a frame: "+~~+~~+" becomes [plainRule], and " |9|8| " becomes " ,9,8, ".
func trimRow(line text.Line) text.Line {
	line = withoutComment(line)
	bars := strings.Count(line.Text, "|")
	switch {
	case strings.ContainsAny(line.Text, "+~—–") && isDivider(line):
		line.Text = plainRule
	case bars > 0 && len(line.Text) == 2*bars+1 && line.Text[0] != '|' && !strings.Contains(line.Text, "||"):
		line.Text = strings.ReplaceAll(line.Text, "|", ",")
	case bars > 1 && strings.Contains(line.Text, " "):
		line.Text = strings.ReplaceAll(line.Text, "||", "| ") // a heavier rule, since an empty cell would have its spaces
	}
	return line
}

// Grid reads a puzzle with a row on each line.
func (p *Parser) Grid() ([]Puzzle, error) {
	sample, _ := skipDividers(p.Fork())
	if !isRow(sample) {
		return nil, dialect.ErrOtherLayout
	}
	a := p.alphabetOf(trimRow(sample))
	a.AllowsEmpty = strings.ContainsAny(trimRow(sample).Text+p.first.Text, ",;\t"+text.Bars)
	frame := p.dashesBetweenBands()
	a.Trim = func(line text.Line) text.Line {
		if slices.Contains(frame, line.Number) || p.allowsWalls() && isCageWall(line) {
			return line.WithText(plainRule)
		}
		return trimRow(line)
	}
	g, remarks, err := p.readSquare(a)
	if err != nil {
		return nil, err
	}
	rows := rowsOf(g)
	// Only a grid of which some row may be a heading, a margin or a divider waits for the lines under it.
	isLikeDivider := func(r row) bool { return isDivider(r.line) }
	if frame != nil || isColumnNames(sample) || slices.ContainsFunc(rows, isLikeDivider) {
		if err := requireLastRow(p.Source, g.Rows, p.IsTitle); err != nil {
			return nil, err
		}
	}
	if g.Rows == 16 && p.IsAuto() && areSmallPuzzles(rows) {
		return nil, dialect.ErrOtherLayout
	}
	puzzle := Puzzle{Form: GridForm, Line: g.Line(0).FileNumber(), remarks: remarks}
	if p.WantsProgress {
		puzzle.byPlayer = outsideBrackets(rows)
	}
	puzzle.Grid, err = p.decode(rows, g.Rows, g.Separator != "")
	return []Puzzle{puzzle}, err
}

// dashesBetweenBands is the numbers of the lines that may be rows of blanks, but stand just where a frame would.
func (p *Parser) dashesBetweenBands() (frame []int) {
	if !strings.ContainsAny(p.first.Text, "-*_") {
		return nil
	}
	ahead := p.Fork()
	size := width(p.first)
	band := shape.BoxRows(size)
	for i := 1; band > 0 && i < size+size/band; i++ {
		line, _ := ahead.Next()
		if width(line) != size {
			return nil
		}
		if i%(band+1) != 0 {
			continue
		}
		if !isDivider(line) || line.IsEmptyRow() {
			return nil
		}
		frame = append(frame, line.Number)
	}
	return frame
}

// readSquare takes a grid of one of the sizes, and returns the comments in it.
func (p *Parser) readSquare(a grid.Alphabet) (g *grid.Grid, comments []text.Line, err error) {
	start := p.Fork()
	g, err = grid.Read(p.Reader, a)
	if err != nil {
		return nil, nil, err
	}
	if !p.isSize(g.Rows) {
		return nil, nil, g.Line(0).Errorf("the row has %s; expected %s", text.Plural(g.Cols, "cell"), board.Sizes)
	}
	for start.Buffered().Number < p.Buffered().Number {
		line, _ := start.Next()
		if isWall(line) && !p.allowsWalls() {
			return nil, nil, refuseWalls(line)
		}
		if cells := withoutComment(line); len(cells.Text) < len(line.Text) {
			comments = append(comments, line.BlankBefore(len(cells.Text)))
		}
	}
	return g, comments, nil
}

// isWall reports whether a line stands between two rows of a boxed jigsaw, as "+---+   +---+" does.
func isWall(line text.Line) bool {
	return strings.Contains(line.Text, "-+   +") || strings.Contains(line.Text, "+   +-")
}

// isCageWall reports whether a line may stand between two rows of a boxed killer, as "+7--+15-+" does.
func isCageWall(line text.Line) bool {
	return line.StartsWith("+") && text.IsMadeOf(line.Text, "+- 0123456789") && strings.Contains(line.Text, "-")
}

// allowsWalls reports whether the rules that walls draw are known without them.
func (s *setting) allowsWalls() bool {
	return s.ruleLines.regions != nil || s.ruleLines.hasCage || s.IsAttempt
}

func refuseWalls(line text.Line) error {
	return line.Errorf(`these walls draw regions or cages; expected lines such as "regions: AAAB..." above the grid`)
}

func rowsOf(g *grid.Grid) []row {
	rows := make([]row, g.Rows)
	for i := range rows {
		rows[i] = row{g.Line(i), slices.Clone(g.Row(i))}
	}
	return rows
}

// isColumnNames reports whether a row may be the names of the columns.
func isColumnNames(line text.Line) bool {
	names := text.RemoveAny(strings.ToUpper(trimRow(line).Text), grid.Padding+text.Bars+characters.Dividers)
	const figures = "12345678910111213141516171819202122232425"
	sequences := []string{figures, "0" + figures, string(board.Letters), "ABCDEFGHJ"}
	startsWithNames := func(sequence string) bool { return strings.HasPrefix(sequence, names) }
	return len(names) >= minSize && slices.ContainsFunc(sequences, startsWithNames)
}

// requireLastRow reads on under a grid, to see that the rows there are none, or enough for another grid.
func requireLastRow(under *text.Source, size int, isTitle func(text.Line) bool) error {
	var surplus text.Line
	ahead := under.Fork()
	for range size {
		line, ok := ahead.Next()
		endsRows := !ok || text.IsMadeOf(line.Text, " ") || !isRow(line)
		if endsRows || isTitle(line) || isHeader(line) || isColumnNames(line) {
			if surplus.Text == "" {
				return nil
			}
			return surplus.Errorf("this row is one too many; expected grids of %d rows", size)
		}
		if surplus.Text == "" && !isDivider(line) && !isComment(line) && width(line) >= size {
			surplus = line
		}
	}
	return nil
}

// smallCells is what a 4x4 puzzle may hold.
const smallCells = "1234ABCDabcd" + blankMarks + wideBlankMarks

// areSmallPuzzles reports whether the rows have no digit above 4, and givens enough to be a 4x4 puzzle each.
func areSmallPuzzles(rows []row) bool {
	givens := 0
	for _, r := range rows {
		for _, cell := range r.cells {
			if len(cell.Text) > 1 && text.IsDigits(cell.Text) || !text.IsMadeOf(cell.Text, smallCells) {
				return false
			}
			if !isBlank(cell.Text) {
				givens++
			}
		}
	}
	return givens >= (minSize-1)*len(rows) // with fewer, two digits could be swapped
}

// outsideBrackets is the cells that are not in brackets of their own, as givens are in a boxed grid; or nil if none is.
func outsideBrackets(rows []row) (cells []int) {
	for i, r := range rows {
		for col, cell := range r.cells {
			before := strings.TrimRight(r.line.Text[:cell.Offset], " ")
			after := r.line.Text[cell.Offset+len(cell.Text):]
			if !strings.HasSuffix(before, "[") || !strings.HasPrefix(after, "]") {
				cells = append(cells, i*len(rows)+col)
			}
		}
	}
	if len(cells) == len(rows)*len(rows) {
		return nil
	}
	return cells
}

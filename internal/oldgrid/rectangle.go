package oldgrid

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/text"
)

// Parse reads the sheet's lines, of which there is at least one, as a rectangle inside any frame or margins.
func (s Sheet) Parse(a Alphabet) (*Grid, error) {
	g, lines := &Grid{Sheet: s, alphabet: a}, text.Trim(a.withoutFrame(s.Lines), func(line text.Line) bool { return text.IsMadeOf(line.Text, " ") })
	lacksBlank := a.Blank != "" && !text.AnyHas(lines, a.Blank)
	allowsEmpty := a.AllowsEmpty && (lacksBlank || a.Blank == "")
	// Each box of a frame is a cell, since a frame has no margins.
	isBoxed := allowsEmpty && lacksBlank && text.Every(lines, func(line text.Line) bool { return isFramed(line.Text) })
	if g.Lines = lines; !isBoxed {
		g.Lines = text.Trim(lines, func(line text.Line) bool { return text.IsMadeOf(line.Text, aroundCells) })
	}
	if g.Rows = len(g.Lines); g.Rows == 0 {
		return nil, s.Lines[0].Errorf(0, "there are no cells; expected a grid of %s", a)
	}
	first := g.Lines[0].Text
	if !allowsEmpty || !lacksBlank {
		g.Lines = withoutDoubledTabs(g.Lines)
	}
	if !g.measurePacked() {
		if err := g.measure(allowsEmpty, isBoxed); err != nil {
			return nil, err
		}
		if cells := g.Row(0); g.Cols > 1 {
			g.Separator = strings.ReplaceAll(first[cells[0].Offset+len(cells[0].Text):cells[1].Offset], `"`, "")
		}
	}
	var err error
	if lacksBlank {
		err = g.checkUnusedBlank(lines)
	} else if allowsEmpty && !g.isPacked {
		err = g.checkGaps()
	}
	return g, cmp.Or(err, s.CheckSize(g.Rows, g.Cols))
}

// withoutDoubledTabs puts spaces for tabs, if just two stand between each two cells.
func withoutDoubledTabs(lines []text.Line) []text.Line {
	isDoubled := func(line text.Line) bool {
		row := line.Trimmed().Text
		return strings.Contains(row, "\t\t") && line.Indent() == lines[0].Indent() && strings.Join(strings.Fields(row), "\t\t") == row
	}
	if text.Every(lines, isDoubled) {
		lines = slices.Clone(lines)
		for i := range lines {
			lines[i].Text = strings.ReplaceAll(lines[i].Text, "\t", " ")
		}
	}
	return lines
}

// measurePacked is the quick way for a rectangle of ASCII symbols alone.
func (g *Grid) measurePacked() bool {
	if strings.ContainsAny(g.Lines[0].Trimmed().Text, " \t") {
		return false
	}
	symbols := slices.Compact(slices.Sorted(slices.Values([]byte(g.alphabet.Symbols))))
	g.Cols = len(g.Lines[0].Trimmed().Text)
	g.isPacked = text.Every(g.Lines, func(line text.Line) bool {
		row, known := line.Trimmed().Text, 0
		for i := 0; i < len(symbols) && symbols[i] < utf8.RuneSelf && known < len(row); i++ {
			known += strings.Count(row, string(rune(symbols[i]))) // vectorised, unlike a look at each cell
		}
		return len(row) == g.Cols && known == g.Cols && !strings.Contains(line.Text, "\t")
	})
	return g.isPacked
}

// Filled is where the cells of a row lie, without the empty ones at both ends.
func Filled(cells []text.Field) (first, end int) {
	for end = len(cells); end > 0 && IsEmpty(cells[end-1]); {
		end--
	}
	for first < end && IsEmpty(cells[first]) {
		first++
	}
	return first, end
}

// measure finds the columns, and holds each row to the first.
func (g *Grid) measure(allowsEmpty, isBoxed bool) (err error) {
	left, right, want := math.MaxInt, 0, 0
	for row, line := range g.Lines {
		if g.rowBuffer, err = g.alphabet.Split(g.rowBuffer[:0], line); err != nil {
			return err
		}
		cells := g.rowBuffer
		first, end := Filled(cells)
		if isBoxed {
			first, end = 0, len(cells)
		}
		if end > 0 {
			left, right = min(left, first), max(right, end)
		} else if len(cells) == 0 || !allowsEmpty {
			return line.Errorf(0, "an empty row; expected one grid of %s", g.alphabet)
		}
		if !allowsEmpty {
			if row == 0 {
				g.left = first
			}
			if cells = cells[min(g.left, first):end]; first < g.left || slices.ContainsFunc(cells, IsEmpty) {
				return g.emptyCell(line, cells)
			}
		}
		if want = cmp.Or(want, len(cells)); len(cells) != want {
			after := append(cells, text.Field{Offset: line.End()})[min(want, len(cells))]
			return line.Errorf(after.Offset, text.RaggedRow, row+1, text.Plural(len(cells), "cell"), want)
		}
	}
	g.left, g.Cols = left, right-left
	return nil
}

// emptyCell blames the first of the cells that is empty, or else the first row for starting with one.
func (g *Grid) emptyCell(line text.Line, cells []text.Field) error {
	at := 0
	if empty := slices.IndexFunc(cells, IsEmpty); empty >= 0 {
		at = cells[empty].Offset
	} else {
		line = g.Lines[0]
	}
	return line.Errorf(at, "an empty cell; expected %s", g.alphabet)
}

// checkUnusedBlank is for a grid that spells no blank cell. Its margins and spaces may be blank cells
// or nothing, and the two give different puzzles.
func (g *Grid) checkUnusedBlank(withMargins []text.Line) error {
	doubt := func(line text.Line, at int, what string) error {
		return line.Errorf(at, "%s, which may be a cell or only padding; expected %q in each cell that holds nothing", what, text.First(g.alphabet.Blank))
	}
	isSpaced := text.IsMadeOf(g.Separator, " ") && !text.IsDigits(g.Row(0)[0].Text) // nobody draws with 1 and a space
	for _, line := range withMargins {
		cells, _ := g.alphabet.Split(g.rowBuffer[:0], line)
		space := strings.IndexByte(strings.TrimSuffix(line.Text, " "), ' ')
		indent := line.Indent()
		isIndented := indent > 1 && indent == g.Lines[0].Indent() && !strings.Contains(line.Text[indent:], " ") // by more than a border of blank cells
		switch {
		case g.left > 0, line.Number < g.Lines[0].Number, line.Number > g.Lines[g.Rows-1].Number:
			return doubt(line, 0, "an empty cell")
		case len(cells) > g.Cols:
			return doubt(line, cells[g.Cols].Offset, "an empty cell")
		case isSpaced && space >= 0 && !isIndented:
			return doubt(line, space, "a space")
		}
	}
	return nil
}

// checkGaps refuses spaces that may stand for an empty cell, which would shift the cells after it.
func (g *Grid) checkGaps() error {
	gap := func(cells []text.Field, col int) int {
		return cells[col].Offset - cells[col-1].Offset - len(cells[col-1].Text)
	}
	isEven := func(line text.Line) bool { return !strings.Contains(line.Trimmed().Text, "  ") }
	if g.alphabet.delimitersOf(g.Lines[0].Text) != "" || text.Every(g.Lines, isEven) {
		return nil
	}
	first := slices.Clone(g.Row(0))
	for row, line := range g.Lines {
		for col, cells := 1, g.Row(row); col < g.Cols; col++ {
			if difference := gap(cells, col) - gap(first, col); difference > 1 || difference < -1 {
				return line.Errorf(cells[col].Offset, "this cell does not stand under the first row's; expected commas if a cell is empty")
			}
		}
	}
	return nil
}

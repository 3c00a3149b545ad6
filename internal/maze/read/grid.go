package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

const (
	gridLayout   = "grid"
	digits       = "0123456789"
	asciiLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// alphabet takes any character but a separator for a cell, and any number that stands apart.
func (o Options) alphabet() grid.Alphabet {
	a := grid.Alphabet{Name: "one character or a number", Symbols: "#.01" + text.RemoveAny(o.named(), text.Blanks)}
	if o.Weights {
		a.Name = "a cost or '#'"
		a.Symbols += digits
		a.Counting = "1"
	}
	if o.Same {
		a.Symbols += "+-=_"                // or a row of them would pass for a frame
		a.Symbols += asciiLetters + digits // rows of known symbols are read many cells at a time
	}
	a.Cut = cutBetween(text.RemoveAny(grid.Padding+text.Bars, a.Symbols))
	a.IsWord = isNumber
	return a
}

func cutBetween(separators string) func(string) int {
	return func(s string) int {
		if r := text.FirstRune(s); !text.IsDigit(r) && strings.ContainsRune(separators, r) {
			return 0
		}
		return characterLength(s)
	}
}

func characterLength(s string) int {
	_, size := utf8.DecodeRuneInString(s)
	return len(s) - len(strings.TrimPrefix(s[size:], variationSelector))
}

// titleTest returns a test for a line of words, other than a map's header or a row such as "True False" or "Sxoox".
func (o Options) titleTest() func(text.Line) bool {
	a := o.alphabet()
	return func(line text.Line) bool {
		if !a.IsTitle(line) || isMapHeader(line) || o.mayBeLetterRow(line) {
			return false
		}
		fields := grid.Fields(line.Text)
		if len(fields) > 1 {
			return a.Width(line) == 0 && !text.Every(fields, mayBeValue)
		}
		cells := []rune(text.RemoveAny(fields[0], usualMarks))
		kinds := len(slices.Compact(slices.Sorted(slices.Values(cells))))
		return kinds > 2 || kinds == len(cells) && !strings.ContainsAny(fields[0], o.Wall+o.Open)
	}
}

// mayBeValue reports whether a program might print the field in a table of numbers, as with "3", "x" or "NaN".
func mayBeValue(field string) bool {
	return isNumber(field) || isCharacter(field) || hasWord(field, "inf infinity nan none null")
}

// tableAlphabet adds what the rows settle: whether a cell may be empty or a number, and whether a dash is a cell.
func (o Options) tableAlphabet(b *block) grid.Alphabet {
	a := o.alphabet()
	a.Trim = b.withoutNumbers
	row := b.firstRow()
	if o.isDelimited(row) && !o.Weights {
		a.AllowsEmpty = true
		a.Blank = text.RemoveAny(o.Open+"."+plainFloors, o.Wall+" ")
		if o.Wall == "0" {
			a.Blank += "1"
		}
	}
	isOneField := len(grid.Fields(row)) == 1 && !strings.Contains(row, "][")
	if isOneField && (!o.Weights || strings.ContainsAny(row, `"`+text.Bars)) {
		a.IsWord = nil // so it is packed digits
	}
	if !strings.ContainsAny(row, text.Bars+"[") {
		a.Symbols += text.Bars
		a.Cut = cutBetween(text.RemoveAny(grid.Padding, a.Symbols))
	}
	for _, stroke := range []string{"-", "_"} {
		hasItAsCell := func(l text.Line) bool { return strings.Contains(l.Text, stroke) && !isFrameLine(l) }
		if slices.ContainsFunc(b.rows, hasItAsCell) {
			a.Symbols += stroke // so "| - | - |" is a row
		}
	}
	return a
}

// firstRow is the first that can be neither a part of a frame nor a size.
func (b *block) firstRow() string {
	for _, line := range b.rows {
		if !isFrameLine(line) && !line.IsSize() {
			return line.Text
		}
	}
	return b.top()
}

// isFrameLine reports whether a line may be part of a frame, as "+---+---+" may.
func isFrameLine(line text.Line) bool {
	return grid.IsDrawing(line) && !strings.ContainsAny(line.Text, ".*")
}

func (o Options) isDelimited(row string) bool {
	return strings.ContainsAny(row, text.RemoveAny(",;\t\""+text.Bars, o.named())) || strings.Contains(row, "][")
}

// readLiteral takes a list of rows, alone or in a pasted statement, or an array as NumPy, C or a loop prints it.
func (d *draft) readLiteral(r *dialect.Reader, b *block) error {
	a := d.options.alphabet()
	if grid.HasBracketedRows(r, a) {
		a = d.options.tableAlphabet(b)
	}
	a.Cut = characterLength // any character may stand in quotes
	g, err := grid.ReadLiteral(r, a)
	if err != nil {
		return err
	}
	d.takeGrid(g)
	return nil
}

// readGrid takes cells that are packed, separated or in a frame.
func (d *draft) readGrid(r *dialect.Reader, b *block) error {
	o := &d.options
	if len(b.rows) == 0 || isMapHeader(b.rows[0]) || grid.HasBracketedRows(r, o.alphabet()) {
		return dialect.ErrOtherLayout
	}
	if takesAnySymbol := o.Same && r.IsLayoutNamed(); b.rows[0].HasLiteral() && !takesAnySymbol {
		return dialect.ErrOtherLayout
	}
	strokes := b.strokes()
	mayBeWalls := strokes != "" && o.Wall == "" && !o.Same
	if mayBeWalls && r.Offer("--wall "+text.ShellQuote(strokes)) {
		o.Wall = strokes
	}
	switch {
	case o.drawingStyle(b) != nil && !r.IsLayoutNamed():
		return dialect.ErrOtherLayout
	case o.spacesAreCells(b):
		return d.readCharacters(r, b)
	}
	g, err := grid.Read(r, o.tableAlphabet(b))
	if err != nil {
		return err
	}
	d.takeGrid(g)
	return nil
}

func (d *draft) takeGrid(g *grid.Grid) {
	d.isContest = g.HasSize || g.IsLiteral
	d.locate = func(c board.Cell) (text.Line, int) { return g.Line(c.Row), g.Row(c.Row)[c.Col].Offset }
	isSeparated := g.Separator != "" || g.IsLiteral || g.Cols == 1
	if isSeparated && (d.options.Weights || d.options.Same) {
		d.table = g
		return
	}
	d.rows = g.PackedRows()
	for row, packed := range d.rows {
		if len(packed) == g.Cols {
			continue
		}
		codes := make([]byte, g.Cols)
		for col, cell := range g.Row(row) {
			codes[col] = d.code(cell.Text)
		}
		d.rows[row] = string(codes)
	}
}

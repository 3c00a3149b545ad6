package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Grid is a rectangle of one-character cells, with enough of its layout to write another like it.
type Grid struct {
	Rows      []string // a byte for each cell, all of one length
	Separator string   // between the cells of a plain row; empty if they are packed
	HasHeader bool     // a first line gave the size
	IsLiteral bool     // it was a LeetCode literal
	IsQuoted  bool     // the literal's cells were strings

	place func(row, col int) (Line, int)
}

const raggedRow = "row %d has %s; expected %d, like the first row"

// Errorf reports a fault at a cell. Rows and columns start at 0.
func (g Grid) Errorf(row, col int, format string, args ...any) error {
	line, offset := g.place(row, col)
	return line.Errorf(offset, format, args...)
}

// ReadGrid reads the rest of src as a plain grid or a LeetCode literal of the ASCII symbols.
func ReadGrid(src *Source, symbols string) (Grid, error) {
	if HasLiteral(src.Head()) {
		return ReadLiteralGrid(src, symbols)
	}
	lines, err := src.Lines()
	if err != nil {
		return Grid{}, err
	}
	if len(TrimBlank(lines)) == 0 {
		return Grid{}, src.Errorf("the input is empty; expected a grid of %s", listSymbols(symbols))
	}
	return ParseGrid(lines, symbols)
}

// ReadLiteralGrid reads the rest of src as a statement that holds one board of the ASCII symbols.
func ReadLiteralGrid(src *Source, symbols string) (Grid, error) {
	doc, err := src.Rest()
	if err != nil {
		return Grid{}, err
	}
	arguments, err := Arguments(doc)
	switch {
	case err != nil:
		return Grid{}, err
	case len(arguments) == 0:
		return Grid{}, doc.Errorf(0, "expected a literal, such as [[1,0],[0,1]]")
	case len(arguments) > 1:
		return Grid{}, doc.Errorf(int(arguments[1].Offset), "a second value; expected one board")
	}
	return arguments[0].Grid(doc, symbols)
}

// Grid reads the value as a board of the ASCII symbols.
func (v Value) Grid(doc Line, symbols string) (Grid, error) {
	table, err := v.Table(doc)
	if err != nil {
		return Grid{}, err
	}
	g := Grid{IsLiteral: true, IsQuoted: table[0][0].IsQuoted}
	g.place = func(row, col int) (Line, int) { return doc, int(table[row][col].Offset) }
	for r, row := range table {
		packed := make([]byte, len(row))
		for c, cell := range row {
			if len(cell.Text) != 1 || !strings.Contains(symbols, cell.Text) {
				return Grid{}, g.Errorf(r, c, "unexpected %s; expected %s", Quote(cell.Text), listSymbols(symbols))
			}
			packed[c] = cell.Text[0]
		}
		g.Rows = append(g.Rows, string(packed))
	}
	return g, nil
}

// ParseGrid reads lines, of which at least one is not blank, as a grid of the ASCII symbols.
// Cells are packed or separated, and may stand under a title and a size header.
func ParseGrid(lines []Line, symbols string) (Grid, error) {
	lines = SkipTitles(lines, symbols)
	rows, cols, isSize := lines[0].Size()
	if !isSize || len(lines) == 1 {
		return parseRows(lines, symbols)
	}
	body, bodyErr := parseRows(TrimBlank(lines[1:]), symbols)
	fits := bodyErr == nil && len(body.Rows) == rows && len(body.Rows[0]) == cols
	whole, wholeErr := parseRows(lines, symbols)
	switch {
	case wholeErr == nil: // "1" over "0" is two rows sooner than a header and one
		return whole, nil
	case fits:
		body.HasHeader = true
		return body, nil
	case strings.Trim(lines[0].Text, symbols+separators) == "":
		return Grid{}, wholeErr
	case bodyErr != nil:
		return Grid{}, bodyErr
	}
	return Grid{}, lines[0].Errorf(lines[0].Indent(), "the header says %d by %d, but the grid has %s and %s",
		rows, cols, Plural(len(body.Rows), "row"), Plural(len(body.Rows[0]), "column"))
}

// SkipTitles drops the empty lines around a puzzle and the titles above it, naming each title.
// A title has a word in it and is mostly not symbols, so that a mistyped row is never one.
// At least one line is left, if there was one.
func SkipTitles(lines []Line, symbols string) []Line {
	lines = TrimBlank(lines)
	for len(lines) > 1 && (isEmptyRow(lines[0]) || IsTitle(lines[0], symbols)) {
		if !isEmptyRow(lines[0]) {
			lines[0].NoteTitle()
		}
		lines = lines[1:]
	}
	for len(lines) > 1 && isEmptyRow(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// IsTitle reports whether the line reads as words, not as a row of the symbols with a slip in it.
func IsTitle(line Line, symbols string) bool {
	const longestTitle = 1000
	if len(line.Text) > longestTitle {
		return false
	}
	var cells int
	var letters []rune
	for _, r := range line.Text {
		if strings.ContainsRune(symbols, r) {
			cells++
		} else if unicode.IsLetter(r) {
			letters = append(letters, r)
		}
	}
	// One letter over and over is a symbol that this puzzle does not have.
	isVaried := len(letters) > 1 && strings.Trim(string(letters), string(letters[0])) != ""
	return isVaried && len(letters) > cells
}

// isEmptyRow also knows a spreadsheet's empty row, which is separators alone, and a Markdown fence.
func isEmptyRow(line Line) bool {
	rest := strings.TrimLeft(line.Text, separators)
	return rest == "" || strings.HasPrefix(rest, "```")
}

const separators = blanks + ",;"

func parseRows(lines []Line, symbols string) (Grid, error) {
	var isSymbol [256]bool
	for i := range len(symbols) {
		isSymbol[symbols[i]] = true
	}
	g := Grid{Rows: make([]string, len(lines)), Separator: separatorOf(lines[0].Trimmed().Text)}
	g.place = func(row, col int) (Line, int) {
		for offset := range cellOffsets(lines[row]) {
			if col--; col < 0 {
				return lines[row], offset
			}
		}
		return lines[row], len(strings.TrimRight(lines[row].Text, blanks))
	}
	for r, line := range lines {
		row, err := packRow(line, &isSymbol, symbols)
		if err != nil {
			return Grid{}, err
		}
		g.Rows[r] = row
		switch want := len(g.Rows[0]); {
		case row == "":
			return Grid{}, line.Errorf(0, "an empty row; expected one grid of %s", listSymbols(symbols))
		case len(row) != want:
			return Grid{}, g.Errorf(r, min(len(row), want), raggedRow, r+1, Plural(len(row), "cell"), want)
		}
	}
	return g, nil
}

// packRow returns the line's cells. A packed row is not copied.
func packRow(line Line, isSymbol *[256]bool, symbols string) (string, error) {
	row := line.Trimmed().Text
	packed := 0
	for packed < len(row) && isSymbol[row[packed]] {
		packed++
	}
	if packed == len(row) {
		return row, nil
	}
	cells := make([]byte, 0, len(row)/2+1)
	previous := 0
	for offset := range cellOffsets(line) {
		gap := line.Text[previous:offset]
		if !isSymbol[line.Text[offset]] {
			found, _ := utf8.DecodeRuneInString(line.Text[offset:])
			return "", line.Errorf(offset, "unexpected %q; expected %s", found, listSymbols(symbols))
		}
		if len(cells) > 0 && strings.Count(gap, ",")+strings.Count(gap, ";") > 1 {
			return "", line.Errorf(previous+1, "an empty cell; expected %s", listSymbols(symbols))
		}
		cells, previous = append(cells, line.Text[offset]), offset+1
	}
	return string(cells), nil
}

// cellOffsets yields the offset of each byte that is not a separator or a spreadsheet's quote.
func cellOffsets(line Line) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range len(line.Text) {
			switch line.Text[i] {
			case ' ', '\t', ',', ';', '"':
			default:
				if !yield(i) {
					return
				}
			}
		}
	}
}

// separatorOf is what stands between the first two cells of a row.
func separatorOf(row string) string {
	row = strings.TrimRight(strings.TrimLeft(strings.ReplaceAll(row, `"`, ""), separators), separators)
	if row == "" {
		return ""
	}
	afterFirst := row[1:]
	return afterFirst[:len(afterFirst)-len(strings.TrimLeft(afterFirst, separators))]
}

func listSymbols(symbols string) string {
	quoted := make([]string, len(symbols))
	for i := range len(symbols) {
		quoted[i] = "'" + symbols[i:i+1] + "'"
	}
	return Or(quoted)
}

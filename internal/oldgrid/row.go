package oldgrid

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/text"
)

// Padding is what a spreadsheet puts around a cell.
const Padding = text.Separators + `"`

const aroundCells = Padding + text.Bars

// Fields is the pieces of a row between whatever may separate cells.
func Fields(row string) []string { return strings.FieldsFunc(row, text.In(aroundCells)) }

// Width is how many cells of a line are filled, or 0 if it is no row.
func (a Alphabet) Width(line text.Line) int {
	cells, _ := a.Split(nil, line)
	return len(slices.DeleteFunc(cells, IsEmpty))
}

// IsEmpty reports whether a table's cell has nothing in it.
func IsEmpty(cell text.Field) bool { return cell.Text == "" }

// Split appends the cells of one line. They are packed, or separated by blanks, or by commas,
// semicolons, tabs or bars, between which a cell may be in quotes or empty.
func (a Alphabet) Split(cells []text.Field, line text.Line) ([]text.Field, error) {
	row := line.Trimmed()
	if !a.alternates(row.Text) {
		return a.split(cells, line, text.Field{Text: line.Text})
	}
	first, count := len(cells), (len(row.Text)+1)/2
	cells = slices.Grow(cells, count)[:first+count]
	for i := range count {
		cells[first+i] = text.Field{Text: row.Text[2*i : 2*i+1], Offset: row.Offset + 2*i}
	}
	return cells, nil
}

// alternates knows the rows of most large grids: ASCII symbols, with one space or one comma between each two.
func (a Alphabet) alternates(row string) bool {
	if len(row) < 3 || len(row)%2 == 0 || row[1] != ' ' && row[1] != ',' || strings.Contains(a.Symbols, row[1:2]) {
		return false
	}
	var isSymbol [256]bool
	for _, c := range []byte(a.Symbols) {
		isSymbol[c] = c < utf8.RuneSelf
	}
	for i := 1; i < len(row); i += 2 {
		if row[i] != row[1] || !isSymbol[row[i+1]] {
			return false
		}
	}
	return isSymbol[row[0]]
}

// split reads a part of a line. If all of that is in one cell or in a frame, it reads that again as the row.
func (a Alphabet) split(cells []text.Field, line text.Line, row text.Field) ([]text.Field, error) {
	delimiters := a.delimitersOf(row.Text)
	if delimiters == "" {
		return a.splitSpaced(cells, line, row.Trimmed(), text.Blanks)
	}
	first := len(cells)
	cells = appendPieces(cells, row, delimiters)
	pieces := cells[first:]
	switch odd := slices.IndexFunc(pieces, func(f text.Field) bool { return !IsEmpty(f) && !a.isOneCell(f.Text) }); {
	case odd < 0:
		return cells, nil
	case text.Every(pieces[:odd], IsEmpty) && text.Every(pieces[odd+1:], IsEmpty):
		return a.split(cells[:first], line, pieces[odd])
	case delimiters == text.Bars && a.AllowsGroups:
		return a.splitSpaced(cells[:first], line, row.Trimmed(), text.Blanks+text.Bars)
	default:
		return nil, line.Unexpected(pieces[odd], "%s in each cell", a)
	}
}

// delimitersOf is the characters that may stand around an empty cell in this row, if any.
func (a Alphabet) delimitersOf(row string) string {
	for _, delimiter := range []string{",", ";"} {
		if strings.Contains(row, delimiter) && !strings.Contains(a.Symbols, delimiter) {
			return delimiter
		}
	}
	if a.hasBars(row) {
		return text.Bars
	}
	if strings.Contains(row, "\t") {
		return "\t"
	}
	return ""
}

// hasBars reports whether bars divide the row. Where one can be a cell, they must frame the row, stand apart, or follow each cell.
func (a Alphabet) hasBars(row string) bool {
	for _, r := range text.Bars {
		if bar := string(r); strings.Contains(row, bar) && !strings.Contains(a.Symbols, bar) {
			bars := strings.Count(row, bar)
			followEachCell := bars > 1 && utf8.RuneCountInString(row) == 2*bars+1 && !strings.Contains(row, bar+bar)
			return a.cut(bar) == 0 || isFramed(row) || strings.Contains(row, " "+bar+" ") || followEachCell
		}
	}
	return false
}

// isFramed reports whether a row stands between two bars.
func isFramed(row string) bool {
	row = strings.Trim(row, text.Blanks)
	first, size := utf8.DecodeRuneInString(row)
	last, _ := utf8.DecodeLastRuneInString(row[size:])
	return strings.ContainsRune(text.Bars, first) && strings.ContainsRune(text.Bars, last)
}

// appendPieces cuts a row at each delimiter that is not in quotes. What lies outside a frame of bars is no piece.
func appendPieces(pieces []text.Field, row text.Field, delimiters string) []text.Field {
	first, hasFrame := len(pieces), delimiters == text.Bars && isFramed(row.Text)
	for rest, size := row.Text, 1; size > 0; {
		end := text.IndexAny(rest, delimiters)
		if inner, isQuoted := strings.CutPrefix(strings.TrimLeft(rest, " "), `"`); isQuoted {
			_, after, isClosed := strings.Cut(inner, `"`)
			if after = strings.TrimLeft(after, " "); isClosed && text.IndexAny(after, delimiters) == 0 {
				end = len(rest) - len(after)
			}
		}
		pieces = append(pieces, unquote(text.Field{Text: rest[:end], Offset: row.Offset + len(row.Text) - len(rest)}.Trimmed()))
		_, size = utf8.DecodeRuneInString(rest[end:])
		rest = rest[end+size:]
	}
	if hasFrame && len(pieces) > first+2 {
		return slices.Delete(pieces[:len(pieces)-1], first, first+1)
	}
	return pieces
}

func unquote(f text.Field) text.Field {
	if len(f.Text) >= 2 && f.Text[0] == '"' && strings.IndexByte(f.Text[1:], '"') == len(f.Text)-2 {
		return text.Field{Text: f.Text[1 : len(f.Text)-1], Offset: f.Offset + 1}
	}
	return f
}

// splitSpaced reads a part of a line in which no cell can be empty.
func (a Alphabet) splitSpaced(cells []text.Field, line text.Line, row text.Field, spaces string) ([]text.Field, error) {
	row = unquote(row)
	mayBeRun := a.AllowsGroups || text.IndexAny(row.Text, spaces) == len(row.Text)
	for rest := strings.TrimLeft(row.Text, spaces); rest != ""; rest = strings.TrimLeft(rest, spaces) {
		end := text.IndexAny(rest, spaces)
		word := unquote(text.Field{Text: rest[:end], Offset: row.Offset + len(row.Text) - len(rest)})
		if rest = rest[end:]; !mayBeRun && !a.isOneCell(word.Text) {
			return nil, line.Unexpected(word, "%s in each cell", a)
		}
		for word.Text != "" {
			size := a.cut(word.Text)
			if size == 0 {
				return nil, line.Errorf(word.Offset, "unexpected %q; expected %s", text.First(word.Text), a)
			}
			cells = append(cells, text.Field{Text: word.Text[:size], Offset: word.Offset})
			word.Text, word.Offset = word.Text[size:], word.Offset+size
		}
	}
	return cells, nil
}

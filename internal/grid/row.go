package grid

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/text"
)

// Padding is what a spreadsheet puts around a cell.
const Padding = text.Separators + `"`

const aroundCells = Padding + text.Bars

// Fields returns the pieces of a row between whatever may separate cells.
func Fields(row string) []string { return strings.FieldsFunc(row, text.InSet(aroundCells)) }

// IsEmpty reports whether a table's cell has nothing in it.
func IsEmpty(cell text.Field) bool { return cell.Text == "" }

// Split appends the cells of one line. They are packed, or separated by blanks, or by commas, semicolons,
// tabs or bars, between which a cell may be in quotes or empty. The row may be in brackets.
func (a Alphabet) Split(cells []text.Field, line text.Line) ([]text.Field, error) {
	return a.split(cells, a.withoutBrackets(line))
}

// Width returns how many cells of a line are filled, or 0 if it is no row.
func (a Alphabet) Width(line text.Line) int {
	cells, _ := a.Split(nil, line)
	return len(slices.DeleteFunc(cells, IsEmpty))
}

// span returns how many cells a line has, filled or empty.
func (a Alphabet) span(line text.Line) int {
	cells, _ := a.Split(nil, line)
	return len(cells)
}

// filledRange returns where the cells of a row lie, without the empty ones at both ends.
func filledRange(cells []text.Field) (first, end int) {
	end = len(cells)
	for end > 0 && IsEmpty(cells[end-1]) {
		end--
	}
	for first < end && IsEmpty(cells[first]) {
		first++
	}
	return first, end
}

// separatorOf returns what stands between the first two cells, which is nothing if they are packed.
func separatorOf(line text.Line, cells []text.Field) string {
	if len(cells) < 2 {
		return ""
	}
	between := line.Text[cells[0].Offset:cells[1].Offset]
	if start := strings.IndexAny(between, aroundCells); start >= 0 {
		return strings.ReplaceAll(between[start:], `"`, "")
	}
	return ""
}

func (a Alphabet) split(cells []text.Field, line text.Line) ([]text.Field, error) {
	return a.splitPart(cells, line, line.AsField())
}

// splitPart reads a part of a line. If the whole row stands in one cell or in a frame, as in `"0 1 0",,` or "|010|",
// it reads that piece again as the row.
func (a Alphabet) splitPart(cells []text.Field, line text.Line, part text.Field) ([]text.Field, error) {
	delimiters := a.delimitersOf(part.Text)
	if delimiters == "" {
		return a.splitSpaced(cells, line, part.Trimmed())
	}
	first := len(cells)
	cells = appendPieces(cells, part, delimiters)
	pieces := cells[first:]
	if len(pieces) == 1 && isFramed(part.Text) && !IsEmpty(pieces[0]) {
		return a.splitPart(cells[:first], line, pieces[0])
	}
	barsMayGroup := a.Dividers != "" && delimiters == text.Bars // so "|1.0|" is three cells, and no float
	for i, piece := range pieces {
		cell, ok := a.asCell(piece)
		switch {
		case IsEmpty(piece), ok && (cell == piece || !barsMayGroup):
			pieces[i] = cell
		case text.Every(pieces[:i], IsEmpty) && text.Every(pieces[i+1:], IsEmpty) && len(piece.Text) < len(part.Text):
			return a.splitPart(cells[:first], line, piece)
		case delimiters != "," && delimiters != ";" && a.Dividers != "":
			return a.splitSpaced(cells[:first], line, part.Trimmed())
		default:
			return nil, line.Unexpected(piece, "%s in each cell", a)
		}
	}
	return cells, nil
}

// delimitersOf returns the characters that may stand around an empty cell in this row, if any.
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

// hasBars reports whether bars divide the row. Where a bar can also be a cell, they must frame the row ("|ab|"),
// stand apart ("a | b"), or stand between all the cells ("a|b|c").
func (a Alphabet) hasBars(row string) bool {
	for _, r := range text.Bars {
		bar := string(r)
		if !strings.Contains(row, bar) || strings.Contains(a.Symbols, bar) {
			continue
		}
		if a.cut(bar) == 0 || isFramed(row) || strings.Contains(row, " "+bar+" ") {
			return true
		}
		bars := strings.Count(row, bar)
		return bars > 1 && utf8.RuneCountInString(row) == 2*bars+1 && !strings.Contains(row, bar+bar)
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
	first := len(pieces)
	hasQuotes := strings.Contains(row.Text, `"`)
	rest := row.Text
	for {
		end := text.IndexAny(rest, delimiters)
		if hasQuotes {
			end = max(end, quotedLength(rest, delimiters))
		}
		piece := text.Field{Text: rest[:end], Offset: row.Offset + len(row.Text) - len(rest)}
		pieces = append(pieces, unquote(piece.Trimmed()))
		if end == len(rest) {
			break
		}
		_, size := utf8.DecodeRuneInString(rest[end:])
		rest = rest[end+size:]
	}
	if delimiters == text.Bars && isFramed(row.Text) && len(pieces) > first+2 {
		return slices.Delete(pieces[:len(pieces)-1], first, first+1)
	}
	return pieces
}

// quotedLength returns the length of the piece in quotes with which s begins, or 0.
func quotedLength(s, delimiters string) int {
	inner, isQuoted := strings.CutPrefix(strings.TrimLeft(s, " "), `"`)
	if !isQuoted {
		return 0
	}
	_, after, isClosed := strings.Cut(inner, `"`)
	after = strings.TrimLeft(after, " ")
	endsPiece := after == "" || strings.ContainsRune(delimiters, text.FirstRune(after))
	if !isClosed || !endsPiece {
		return 0
	}
	return len(s) - len(after)
}

func unquote(f text.Field) text.Field {
	if len(f.Text) >= 2 && f.Text[0] == '"' && strings.IndexByte(f.Text[1:], '"') == len(f.Text)-2 {
		return text.Field{Text: f.Text[1 : len(f.Text)-1], Offset: f.Offset + 1}
	}
	return f
}

// splitSpaced reads a part of a line in which no cell can be empty.
func (a Alphabet) splitSpaced(cells []text.Field, line text.Line, part text.Field) ([]text.Field, error) {
	spaces := text.Blanks
	if a.Dividers != "" {
		spaces += text.Bars + a.Dividers
	}
	part = unquote(part)
	isPacked := text.IndexAny(part.Text, spaces) == len(part.Text)
	rest := strings.TrimLeft(part.Text, spaces)
	for rest != "" {
		end := text.IndexAny(rest, spaces)
		word := unquote(text.Field{Text: rest[:end], Offset: part.Offset + len(part.Text) - len(rest)})
		rest = strings.TrimLeft(rest[end:], spaces)
		cell, ok := a.asCell(word)
		if ok && !isPacked && (a.Dividers == "" || cell == word) {
			cells = append(cells, cell)
			continue
		}
		if !isPacked && a.Dividers == "" {
			return nil, line.Unexpected(word, "%s in each cell", a)
		}
		for word.Text != "" {
			size := a.cut(word.Text)
			if size == 0 {
				return nil, line.ErrorfAt(word.Offset, "unexpected %q; expected %s", text.FirstRune(word.Text), a)
			}
			cells = append(cells, text.Field{Text: word.Text[:size], Offset: word.Offset})
			word.Text = word.Text[size:]
			word.Offset += size
		}
	}
	return cells, nil
}

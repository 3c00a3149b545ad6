package grid

import (
	"slices"
	"strings"
	"unicode/utf8"
	"unsafe"

	"puzzlekit/internal/text"
)

// template is the fast path for the rows of most large grids: ASCII symbols or numbers, with the same separator
// between each two. It reads only rows that [Alphabet.Split] would read alike.
type template struct {
	isSymbol  [256]bool
	usual     string // the first two symbols
	separator string
	cols      int

	isWord func(string) bool // nil unless the separator is one that [template.split] takes
}

func newTemplate(a Alphabet, separator string, cols int) *template {
	t := &template{separator: separator, cols: cols}
	for _, c := range []byte(a.Symbols) {
		if c < utf8.RuneSelf && len(t.usual) < 2 && !t.isSymbol[c] {
			t.usual += string(rune(c))
		}
		t.isSymbol[c] = c < utf8.RuneSelf
	}
	isPlain := slices.Contains([]string{"", ",", ";", "\t"}, strings.Trim(separator, " "))
	if separator != "" && isPlain && a.Dividers == "" && !strings.ContainsAny(a.Symbols, text.Separators) {
		t.isWord = a.IsWord
	}
	return t
}

// fits reports whether the fields are as many as the columns, and each is a cell just as it is spelled.
func (t *template) fits(fields []text.Field) bool {
	for _, f := range fields {
		isSymbol := len(f.Text) == 1 && t.isSymbol[f.Text[0]]
		if !isSymbol && !t.isWord(f.Text) {
			return false
		}
	}
	return len(fields) == t.cols
}

// split returns the fields of a row such as "12,#,-0.5", or none if it has anything but those and the separator.
func (t *template) split(fields []text.Field, row text.Field) []text.Field {
	s := row.Text
	separator := t.separator
	for at := 0; ; at += len(separator) {
		start := at
		for at < len(s) && isInField[s[at]] {
			at++
		}
		fields = append(fields, text.Field{Text: s[start:at], Offset: row.Offset + start})
		switch {
		case at == start:
			return fields[:0]
		case at == len(s):
			return fields
		case s[at] != separator[0], len(separator) > 1 && !strings.HasPrefix(s[at:], separator):
			return fields[:0]
		}
	}
}

// isInField is the printable ASCII that never stands around a cell.
var isInField = func() (is [256]bool) {
	for c := '!'; c <= '~'; c++ {
		is[c] = !strings.ContainsRune(aroundCells, c)
	}
	return is
}()

// pack returns the row's cells side by side, or "" if it does not fit the template.
func (t *template) pack(row string) string {
	stride := 1 + len(t.separator)
	switch {
	case len(row) != t.cols*stride-len(t.separator):
		return ""
	case stride == 1 && t.areSymbols(row):
		return row
	case stride == 1:
		return ""
	}
	for i, c := range []byte(t.separator) {
		for at := 1 + i; at < len(row); at += stride {
			if row[at] != c {
				return ""
			}
		}
	}
	cells := make([]byte, t.cols)
	for col := range cells {
		cells[col] = row[col*stride]
	}
	packed := unsafe.String(unsafe.SliceData(cells), len(cells)) // cells is never written again
	if !t.areSymbols(packed) {
		return ""
	}
	return packed
}

func (t *template) areSymbols(s string) bool {
	usual := 0
	for i := range len(t.usual) {
		usual += strings.Count(s, t.usual[i:i+1]) // vectorised, unlike a look at each cell
	}
	if usual == len(s) {
		return true
	}
	for _, c := range []byte(s) {
		if !t.isSymbol[c] {
			return false
		}
	}
	return true
}

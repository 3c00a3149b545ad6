package grid

import (
	"strings"
	"unicode/utf8"
	"unsafe"
)

// template is the quick way through the rows of most large grids: ASCII symbols, with the same separator between
// each two. It reads only rows that [Alphabet.Split] would read alike.
type template struct {
	isSymbol  [256]bool
	usual     string // the first two symbols
	separator string
	cols      int
}

func newTemplate(a Alphabet, separator string, cols int) *template {
	t := &template{separator: separator, cols: cols}
	for _, c := range []byte(a.Symbols) {
		if c < utf8.RuneSelf && len(t.usual) < 2 && !t.isSymbol[c] {
			t.usual += string(rune(c))
		}
		t.isSymbol[c] = c < utf8.RuneSelf
	}
	return t
}

// pack is the row's cells side by side, or "" if it does not fit the template.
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
	if packed := unsafe.String(unsafe.SliceData(cells), len(cells)); t.areSymbols(packed) {
		return packed
	}
	return ""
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

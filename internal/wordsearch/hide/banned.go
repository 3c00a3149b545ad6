package hide

import (
	"iter"
	"slices"

	"puzzlekit/internal/wordsearch/coded"
	"puzzlekit/internal/wordsearch/fast/trie"
)

// span is some cells in a straight line. Its step is positive.
type span struct {
	start, step int32
	length      int
}

func spanOf(start, step int32, length int) span {
	if step < 0 {
		return span{start + int32(length-1)*step, -step, length}
	}
	return span{start, step, length}
}

func (s span) cells() []int32 { return coded.Ray(s.start, s.step, s.length) }

func (s span) contains(other span) bool {
	offset := other.start - s.start
	isAlong := other.length == 1 || other.step == s.step
	return isAlong && offset >= 0 && offset%s.step == 0 && int(offset/s.step)+other.length <= s.length
}

// bannedFrom yields the banned words that start at a cell, or end there and run backwards.
func (h *hider) bannedFrom(start, step int32) iter.Seq[span] {
	return func(yield func(span) bool) {
		n := h.banned.Child(trie.Root, h.Cells[start])
		for length := 1; n != trie.Root; length++ {
			if h.banned.IsWord(n) && !yield(span{start, step, length}) {
				return
			}
			n = h.banned.Child(n, h.Cells[start+int32(length)*step])
		}
	}
}

// offends reports whether a banned word passes through the cell, other than inside the given word.
func (h *hider) offends(cell int32, word span) bool {
	for _, step := range h.Steps[east:] {
		for back := range h.longestBanned {
			start := cell - int32(back)*step
			if h.Cells[start] == coded.None || !h.spend(1) {
				break
			}
			for found := range h.bannedFrom(start, step) {
				if found.length > back && !word.contains(found) {
					return true
				}
			}
		}
	}
	return false
}

// clean redraws one filler in each banned word of the full board, so that a board without any stays
// as it is. It fails if the hidden words spell one among themselves, or if no other letter will do.
func (h *hider) clean() bool {
	isHidden := make([]bool, len(h.Cells))
	for _, word := range h.placed {
		for _, cell := range word.cells() {
			isHidden[cell] = true
		}
	}
	isInsideWord := func(found span) bool { // as in GRAPE, which is no offence
		return h.isGuarded || slices.ContainsFunc(h.placed, func(word span) bool { return word.contains(found) })
	}
	for cell := range int32(len(h.Cells)) {
		for _, step := range h.Steps[east:] {
			for found := range h.bannedFrom(cell, step) {
				fillers := slices.DeleteFunc(found.cells(), func(cell int32) bool { return isHidden[cell] })
				if slices.ContainsFunc(fillers, h.redraw) {
					break // a longer word from here had that letter too
				}
				if len(fillers) > 0 || !isInsideWord(found) {
					return false
				}
			}
		}
		if !h.spend(1) {
			return false
		}
	}
	return true
}

// redraw gives a filler a letter that completes no word, hidden or banned, and reports whether it could.
func (h *hider) redraw(cell int32) bool {
	old := h.Cells[cell]
	if h.fillCell(cell, true) {
		return true
	}
	h.Cells[cell] = old
	return false
}

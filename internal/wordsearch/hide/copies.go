package hide

import (
	"puzzlekit/internal/wordsearch/coded"
	"puzzlekit/internal/wordsearch/fast/trie"
)

// ending is the words that end at a node, read forwards and backwards, or noWord.
type ending struct{ forward, backward int32 }

const noWord = -1

func (h *hider) setEnds(word int, to int32) {
	h.ends[h.trie.Ends[2*word]].forward, h.ends[h.trie.Ends[2*word+1]].backward = to, to
}

// countWithin counts the words that are inside a word, itself too.
func (h *hider) countWithin(word []coded.Letter) {
	for start := 0; start < len(word) && h.spend(len(word)); start++ {
		h.made = h.made[:0]
		n := trie.Root
		for _, letter := range word[start:] {
			n = h.trie.Child(n, letter)
			if n == trie.Root {
				break
			}
			h.count(n, true, h.task.Directions.areTwoWay())
		}
	}
}

// count counts the words that end at a node and may be read that way. It reports whether all are the first copy.
func (h *hider) count(n trie.Node, forwards, backwards bool) (areFirst bool) {
	add := func(word int32) bool {
		if word == noWord {
			return true
		}
		h.made = append(h.made, word)
		h.copies[word]++
		return h.copies[word] == 1
	}
	end := h.ends[n]
	isPalindrome := end.forward == end.backward
	areFirst = !forwards || add(end.forward)
	if !backwards || forwards && isPalindrome {
		return areFirst
	}
	return add(end.backward) && areFirst
}

// put writes a letter in an empty cell and counts the copies that it completes. It reports whether
// all of them are the first of their word.
func (h *hider) put(cell int32, letter coded.Letter) bool {
	h.Cells[cell] = letter
	isFirst, work := true, 0
	for direction := east; direction < directionCount; direction++ {
		step := h.Steps[direction]
		behind := h.pieces.reach(h.Cells, cell, -step)
		work += behind
		shortfall := h.shortest - h.pieces.reach(h.Cells, cell, step) // the letters that a word needs before the cell
		for back := max(0, shortfall); back < behind; back++ {
			forwards, backwards := h.task.Directions.has(direction), h.task.Directions.has(opposite(direction))
			start := cell - int32(back)*step
			n := h.trie.Child(trie.Root, h.Cells[start])
			for length, next := 1, start+step; n != trie.Root; length, next = length+1, next+step {
				switch {
				case length <= back || !h.trie.IsWord(n):
				case length > 1:
					isFirst = h.count(n, forwards, backwards) && isFirst
				case direction == east: // a word of one letter lies along every axis, and counts on the first
					isFirst = h.count(n, true, false) && isFirst
				}
				n = h.trie.Child(n, h.Cells[next])
			}
		}
	}
	h.spend(work)
	return isFirst
}

// takeBack empties the cells, which are all that were put since made was cleared.
func (h *hider) takeBack(cells ...int32) {
	for _, cell := range cells {
		h.Cells[cell] = coded.None
	}
	for _, word := range h.made {
		h.copies[word]--
	}
	h.made = h.made[:0]
}

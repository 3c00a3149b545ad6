// Package hide lays words out along straight lines, so that each can be read in exactly one place.
//
// Letters go on the board one at a time, and each is refused if it would complete a second copy of
// any word, so the rule holds throughout. A palindrome counts once.
//
// Banned words are dealt with afterwards, since a seed keeps its board unless that has one. Only if
// the hidden words spell one among themselves are they laid out again, under guard.
package hide

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/wordsearch/coded"
	"puzzlekit/internal/wordsearch/fast/trie"
)

// Fate is what became of a word.
type Fate string

// The fates. All but the first say why a word is left out.
const (
	Hidden   Fate = "it is hidden"
	TooLong  Fate = "it is longer than the board"
	Repeated Fate = "it is inside other words more than once"
	NoRoom   Fate = "no room was found for it"
)

// Task is a puzzle to make.
type Task struct {
	Rows, Cols int
	Words      [][]coded.Letter // none is empty
	Fillers    [][]coded.Letter // for the other cells; a later set is used where no earlier letter will do
	Banned     [][]coded.Letter // none is empty; they may appear only inside one of the words
	Directions Directions
	Random     *rand.Rand
	Budget     *budget.Budget
}

// A crowded board is laid out again until all fits, or either of these runs out.
const (
	mostLayouts    = 2000
	mostLayoutWork = 1 << 26
)

// Words returns the full board, and the fate of each word.
func Words(ctx context.Context, task Task) (*coded.Grid, []Fate, error) {
	h, err := newHider(ctx, task)
	if err != nil {
		return nil, nil, err
	}
	defer h.ticker.Flush()
	order := h.chooseWords()
	isDone := h.arrange(order) && h.clean()
	if !isDone && !h.isGuarded {
		h.isGuarded, h.work = true, 0
		isDone = h.arrange(order) && h.clean()
	}
	switch {
	case h.ticker.Err() != nil:
		return nil, nil, h.ticker.Err()
	case !isDone:
		return nil, nil, errors.New("in some cell, every letter would repeat a word or spell one that is to be avoided; " +
			"use fewer short words")
	}
	for i, fate := range h.fates {
		if fate == Hidden && h.copies[i] == 0 {
			h.fates[i] = NoRoom
		}
	}
	return h.Grid, h.fates, nil
}

// arrange leaves on the board the filled layout that has the most words, and reports whether there was one.
func (h *hider) arrange(order []int) bool {
	var best struct {
		cells  []coded.Letter
		copies []int
		placed []span
	}
	fewest := len(order) + 1
	for layout := 0; fewest > 0 && layout < mostLayouts && (layout == 0 || h.work < mostLayoutWork); layout++ {
		missed := h.layOut(order, layout > 0)
		if len(missed) < fewest && h.fill() {
			best.cells, best.copies, best.placed = slices.Clone(h.Cells), slices.Clone(h.copies), slices.Clone(h.placed)
			fewest = len(missed)
		}
		if h.ticker.Err() != nil {
			return false
		}
		// A word that found no room goes first next time.
		if len(missed) > 0 {
			at := missed[h.task.Random.IntN(len(missed))]
			order = slices.Concat(order[at:at+1], order[:at], order[at+1:])
		}
	}
	copy(h.Cells, best.cells)
	copy(h.copies, best.copies)
	h.placed = best.placed
	return best.cells != nil
}

type hider struct {
	*coded.Grid
	task   Task
	ticker budget.Ticker
	work   int

	trie     *trie.Trie // of the words, both ways round
	ends     []ending   // by node
	pieces   pieceSet
	shortest int   // word
	copies   []int // on the board, by word
	fates    []Fate
	placed   []span
	places   []place // scratch
	masks    *masks  // once a small board has proved crowded
	made     []int32 // the words whose copies the last letters completed

	banned        *trie.Trie // both ways round
	longestBanned int
	isGuarded     bool // no word is placed where it would complete a banned one
}

// bothWays lists each word, and then its reverse.
func bothWays(words [][]coded.Letter) trie.Words {
	all := trie.Words{Starts: []int32{0}}
	for _, word := range words {
		start := len(all.Letters)
		all.Letters = append(append(all.Letters, word...), word...)
		slices.Reverse(all.Letters[start+len(word):])
		all.Starts = append(all.Starts, int32(start+len(word)), int32(start+2*len(word)))
	}
	return all
}

func newHider(ctx context.Context, task Task) (h *hider, err error) {
	words := bothWays(task.Words)
	h = &hider{
		Grid: coded.New(task.Rows, task.Cols, true), task: task, ticker: task.Budget.Ticker(ctx), pieces: newPieceSet(words),
		copies: make([]int, len(task.Words)), fates: make([]Fate, len(task.Words)),
	}
	// Only a copy that runs in one of the directions is counted, so any other must be banned.
	if !task.Directions.areAll() {
		task.Banned, h.isGuarded = slices.Concat(task.Banned, task.Words), true
	}
	for _, word := range task.Banned {
		h.longestBanned = max(h.longestBanned, len(word))
	}
	h.banned, err = trie.New(ctx, bothWays(task.Banned))
	if err != nil {
		return nil, err
	}
	h.trie, err = trie.New(ctx, words)
	if err != nil {
		return nil, err
	}
	h.ends = slices.Repeat([]ending{{noWord, noWord}}, h.trie.Len())
	h.shortest = math.MaxInt
	for i, word := range task.Words {
		h.setEnds(i, int32(i))
		h.shortest = min(h.shortest, len(word))
	}
	return h, nil
}

func (h *hider) spend(work int) bool {
	h.work += work
	return h.ticker.Add(int64(work))
}

// chooseWords returns the words to place, the longest first, and rules out those that cannot be.
func (h *hider) chooseWords() (order []int) {
	words := h.task.Words
	for i := range words {
		h.fates[i] = TooLong
		if len(words[i]) <= h.task.Directions.LongestLine(h.Rows, h.Cols) {
			h.fates[i], order = Hidden, append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(words[b]) - len(words[a]) })
	for _, i := range order {
		switch h.copies[i] {
		case 0:
			h.countWithin(words[i])
		case 1:
		default:
			h.fates[i] = Repeated
		}
	}
	for i, fate := range h.fates {
		if fate == Repeated {
			h.setEnds(i, noWord)
		}
	}
	return slices.DeleteFunc(order, func(i int) bool { return h.fates[i] != Hidden })
}

// fill gives each empty cell a letter that completes no word, and reports whether it could.
func (h *hider) fill() bool {
	for row := range h.Rows {
		for col, letter := range h.Row(row) {
			if letter == coded.None && (!h.fillCell(h.Index(row, col), false) || h.ticker.Err() != nil) {
				return false
			}
		}
	}
	return true
}

func (h *hider) fillCell(cell int32, avoidsBanned bool) bool {
	h.made = h.made[:0]
	for _, letters := range h.task.Fillers {
		first := h.task.Random.IntN(len(letters))
		for i := range letters {
			h.put(cell, letters[(first+i)%len(letters)])
			if len(h.made) == 0 && (!avoidsBanned || !h.offends(cell, span{step: 1})) {
				return true
			}
			h.takeBack(cell)
		}
	}
	return false
}

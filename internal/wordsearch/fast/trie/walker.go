package trie

import (
	"context"
	"math/bits"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/wordsearch/coded"
)

// A few words can hold a walk up for ever, as AAAAAAAAAAAAAAAAAAAB does on a board of As. When one
// start has taken this long, the words that the walk is busy with are settled singly instead.
const (
	stepsPerStart  = 1 << 16
	stepsPerSettle = 1 << 10
	deepestWalk    = 256
)

// A walk takes one more pass for so many nodes of the trie, if the board has so many cells for it.
const nodesPerPass, cellsPerPass = 1 << 14, 1 << 12

// Walker follows a trie through every bending path of a board. A word that has been found is taken
// out, and so is a branch without words, so that no time goes on finding them again.
type Walker struct {
	trie *Trie
	left []int32 // how many words are still sought at or below each node

	task     Task
	ticker   budget.Ticker
	patience int
	cells    []int32
	nodes    []Node // nodes[i] is reached on cells[i]
	taken    []Node // for putting the words back
	err      error
}

// Task is a board to walk.
type Task struct {
	Grid   *coded.Grid // its cells are marked during the walk
	Budget *budget.Budget
	Settle func(word []coded.Letter) ([]int32, error) // finds one word's path, or nil, by other means
	Found  func(word Node, path []int32)              // hears of each word once; the path is reused
}

// NewWalker returns a walker, which one goroutine can use for many boards.
func (t *Trie) NewWalker() *Walker {
	w := &Walker{trie: t, left: make([]int32, t.Len())}
	for n := Node(t.Len() - 1); n != Root; n-- {
		w.left[n] = w.leftBelow(n) + int32(t.nodes[n].mask&endsWord)
	}
	return w
}

func (w *Walker) leftBelow(n Node) (words int32) {
	first, end := w.trie.children(n)
	for _, left := range w.left[first:end] {
		words += left
	}
	return words
}

// isSought reports whether a word ends at the node, and has not been taken out.
func (w *Walker) isSought(n Node) bool { return w.trie.IsWord(n) && w.left[n] > w.leftBelow(n) }

// Walk finds the words that are on a board.
func (w *Walker) Walk(ctx context.Context, task Task) error {
	w.task, w.ticker, w.err = task, task.Budget.Ticker(ctx), nil
	// A large trie stays in the cache only a part at a time, so each pass starts from some of the letters.
	passes := 1 << bits.Len(uint(min(w.trie.Len()/nodesPerPass, len(task.Grid.Cells)/cellsPerPass, coded.QuickLetters)))
	for pass := range passes {
		for cell, letter := range task.Grid.Cells {
			if int(letter)&(passes-1) != pass {
				continue
			}
			if n := w.trie.Child(Root, letter); w.left[n] > 0 && w.err == nil {
				w.patience = stepsPerStart
				w.visit(int32(cell), n)
			}
		}
	}
	w.ticker.Flush()
	for _, n := range w.taken {
		w.left[n]++
	}
	w.taken = w.taken[:0]
	return w.err
}

func (w *Walker) visit(cell int32, n Node) {
	if !w.ticker.Tick() {
		w.err = w.ticker.Err()
		return
	}
	cells, steps := w.task.Grid.Cells, w.task.Grid.Steps
	onward := w.trie.onward(n, w.task.Grid, cell) // most visits are dead ends, so that is found out first
	if onward == 0 && !w.trie.IsWord(n) || w.left[n] == 0 {
		return
	}
	letter := cells[cell] // before settleOne blanks it
	w.cells, w.nodes = append(w.cells, cell), append(w.nodes, n)
	if w.isSought(n) {
		w.task.Found(n, w.cells)
		w.takeOut(w.nodes)
	}
	for w.patience--; (w.patience < 0 || len(w.cells) > deepestWalk) && w.left[n] > 0 && w.err == nil; {
		w.patience = stepsPerSettle
		w.settleOne()
	}
	cells[cell] = coded.None
	for ; onward != 0 && w.err == nil; onward &= onward - 1 {
		neighbour := cell + steps[bits.TrailingZeros(onward)]
		if next := w.trie.Child(n, cells[neighbour]); next != Root {
			w.visit(neighbour, next)
		}
	}
	cells[cell] = letter
	w.cells, w.nodes = w.cells[:len(w.cells)-1], w.nodes[:len(w.nodes)-1]
}

func (w *Walker) takeOut(word []Node) {
	for _, n := range word {
		w.left[n]--
	}
	w.taken = append(w.taken, word...)
}

// settleOne decides the first word that is still sought below the node that the walk has reached.
func (w *Walker) settleOne() {
	nodes := slices.Clone(w.nodes)
	n := nodes[len(nodes)-1]
	for !w.isSought(n) {
		first, end := w.trie.children(n)
		n = first + Node(slices.IndexFunc(w.left[first:end], func(left int32) bool { return left > 0 }))
		nodes = append(nodes, n)
	}
	word := make([]coded.Letter, len(nodes))
	for i, n := range nodes {
		word[i] = w.trie.labels[n]
	}

	cells := w.task.Grid.Cells
	for i, cell := range w.cells {
		cells[cell] = word[i]
	}
	var path []int32
	path, w.err = w.task.Settle(word)
	if path != nil {
		w.task.Found(n, path)
	}
	for _, cell := range w.cells {
		cells[cell] = coded.None
	}
	w.takeOut(nodes)
}

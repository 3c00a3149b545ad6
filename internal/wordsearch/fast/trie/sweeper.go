package trie

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/wordsearch/coded"
)

// SweepCells is the most cells that a [Sweeper] takes.
const SweepCells = 64

// A sweep gives up beyond these, which no board of a real language comes near.
const (
	mostPaths      = 1 << 15
	mostSweepSteps = 1 << 21
)

// Sweeper finds the words on a small board with king moves, and not their paths.
//
// A depth-first search of such a board spends its time on mispredicted branches, and on waiting for
// one node before it can ask for the next. A sweep keeps a list of partial paths instead, and moves each on
// by one cell in a loop without branches, so that many nodes are on their way from memory at once.
type Sweeper struct {
	nodes       []node
	board       sweptBoard
	cells, cols int // the shape that board.near is for

	paths, spare []partialPath
	words        []Node
	isFound      []uint64 // a bit for each node
}

// partialPath is a path that may go on. The kernel knows this layout.
type partialPath struct {
	node  node
	used  uint64 // cells
	ahead uint64 // the cells that it has yet to step to, each of which makes a prefix of a word
}

// sweptBoard describes each cell. The kernel knows this layout.
type sweptBoard struct {
	maskByte [SweepCells]uint8  // which byte of a node's mask has its letter
	maskBit  [SweepCells]uint8  // and which bit; 0 for no letter
	below    [SweepCells]uint32 // the bits of the letters before its own
	near     [SweepCells]uint64 // its neighbours
}

// NewSweeper returns a sweeper, which one goroutine can use for many boards.
func (t *Trie) NewSweeper() *Sweeper {
	return &Sweeper{nodes: t.nodes, isFound: make([]uint64, t.Len()/64+1)}
}

// Sweep returns the words on a board, whose letters are given row by row, in a slice that is reused.
// It fails if a letter is above [coded.QuickLetters], or if the paths are too many.
func (s *Sweeper) Sweep(letters []coded.Letter, cols int) (words []Node, steps int, ok bool) {
	if !s.load(letters, cols) {
		return nil, 0, false
	}
	s.words = s.words[:0]
	for len(s.paths) > 0 {
		n := len(s.paths)
		steps += n
		if n > mostPaths || steps > mostSweepSteps {
			return nil, steps, false
		}
		s.spare, s.words = slices.Grow(s.spare[:0], 2*n), slices.Grow(s.words, n)
		paths, found := advance(s.nodes, &s.board, s.paths, s.spare[:2*n], s.words[len(s.words):][:n])
		s.paths, s.spare, s.words = s.spare[:paths], s.paths, s.words[:len(s.words)+found]
	}
	return s.distinctWords(), steps, true
}

// load describes the board, and starts a path at each cell that begins a word.
func (s *Sweeper) load(letters []coded.Letter, cols int) bool {
	if len(letters) != s.cells || cols != s.cols {
		s.reshape(len(letters), cols)
	}
	root := s.nodes[Root]
	s.paths = s.paths[:0]
	for cell, letter := range letters {
		if letter > coded.QuickLetters {
			return false
		}
		bit := uint32(1) << letter &^ endsWord
		s.board.maskByte[cell], s.board.maskBit[cell] = uint8(letter/8), uint8(bit>>(letter&^7))
		s.board.below[cell] = (bit - 1) &^ endsWord
		if root.mask&bit != 0 {
			s.paths = append(s.paths, partialPath{node: root, ahead: 1 << cell})
		}
	}
	return true
}

func (s *Sweeper) reshape(cells, cols int) {
	s.cells, s.cols, s.board.near = cells, cols, [SweepCells]uint64{}
	for cell := range cells {
		for row := max(cell/cols-1, 0); row <= min(cell/cols+1, cells/cols-1); row++ {
			for col := max(cell%cols-1, 0); col <= min(cell%cols+1, cols-1); col++ {
				s.board.near[cell] |= 1 << (row*cols + col)
			}
		}
		s.board.near[cell] &^= 1 << cell
	}
}

func (s *Sweeper) distinctWords() []Node {
	words, isFound, n := s.words, s.isFound, 0
	for _, word := range words {
		words[n] = word
		n += int(^isFound[word/64] >> (word % 64) & 1)
		isFound[word/64] |= 1 << (word % 64)
	}
	for _, word := range words[:n] {
		isFound[word/64] = 0
	}
	return words[:n]
}

// advancePortable steps each path to the first cell ahead of it. It writes to next what is left of the
// path and the longer one, if they can go on, and to words the word that the step completes, if any.
// It returns how many of each it wrote.
func advancePortable(nodes []node, b *sweptBoard, paths, next []partialPath, words []Node) (nextPaths, found int) {
	for _, p := range paths {
		cell := bits.TrailingZeros64(p.ahead) % SweepCells
		p.ahead &= p.ahead - 1
		next[nextPaths] = p
		nextPaths += isSet(p.ahead)

		child := p.node.first + Node(bits.OnesCount32(p.node.mask&b.below[cell]))
		longer := partialPath{node: nodes[child], used: p.used | 1<<cell}
		for free := b.near[cell] &^ longer.used; free != 0; free &= free - 1 {
			to := bits.TrailingZeros64(free) % SweepCells
			longer.ahead |= uint64(isSet(uint64(uint8(longer.node.mask>>(8*b.maskByte[to]%32))&b.maskBit[to]))) << to
		}
		next[nextPaths] = longer
		nextPaths += isSet(longer.ahead)

		words[found] = child
		found += int(longer.node.mask & endsWord)
	}
	return nextPaths, found
}

// isSet is 1 if any bit is set, without a branch.
func isSet(x uint64) int { return int((x | -x) >> 63) }

package bitboard

import (
	"math/bits"
	"sync"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/sudoku/board"
)

// maxGuesses is how long a search goes without a solution. A sparse grid can hide a contradiction
// that guessing at cells takes hours to meet; it needs an engine that learns.
const maxGuesses = 5000

// Order is that in which solutions are found.
type Order uint8

// The orders.
const (
	Quickest Order = iota
	Lexicographic
)

// search keeps its tables for as long as the puzzles have one shape.
type search struct {
	geometry
	cells [setBits]uint8 // the digit that each cell had last

	order   Order
	visit   func(cells []uint8) bool
	ticker  *budget.Ticker
	guesses int // since the last solution
}

var searches = sync.Pool{New: func() any { return new(search) }}

// Takes reports whether a puzzle is one for this engine.
func Takes(g board.Grid) bool { return g.Size <= MaxSize && g.Shape().Constraints == nil }

// Each calls visit with every solution, until it or the ticker says no, or the search gives up.
// The slice is reused. Work is counted in guesses.
func Each(g board.Grid, order Order, ticker *budget.Ticker, visit func(cells []uint8) bool) (gaveUp bool) {
	x, _ := searches.Get().(*search)
	defer searches.Put(x)
	if s := g.Shape(); s != x.shape {
		x.setShape(s)
	}
	x.order, x.visit, x.ticker = order, visit, ticker
	x.guesses = 0
	var p position
	if x.load(&p, g) && ticker.Tick() {
		x.descend(&p)
	}
	return x.guesses > maxGuesses
}

// load reports whether the givens keep the rules.
func (x *search) load(p *position, g board.Grid) (ok bool) {
	p.open = x.all
	for digit := range g.Size {
		p.places[digit], p.lacking[digit] = x.all, 1<<len(x.shape.Units)-1
	}
	for cell, digits := range g.Candidates {
		for others := x.shape.All() &^ digits; others != 0; others &= others - 1 {
			p.places[bits.TrailingZeros32(others)].remove(x.first + uint(cell))
		}
	}
	for cell, given := range g.Cells {
		if given == 0 {
			continue
		}
		digit, bit := uint(given-1), x.first+uint(cell)
		if !p.places[digit].has(bit) {
			return false
		}
		x.place(p, digit, bit)
	}
	return true
}

// descend spoils the position.
func (x *search) descend(p *position) (goOn bool) {
	for x.propagate(p) {
		if p.open == (cellSet{}) {
			x.guesses = 0
			return x.visit(x.cells[x.first:])
		}
		x.guesses++
		if x.guesses > maxGuesses || !x.ticker.Tick() {
			return false
		}
		bit := lowest(p.open[0], p.open[1])
		if x.order == Quickest {
			bit = x.mostConstraining(p)
		}
		digit := uint(0)
		for !p.places[digit].has(bit) {
			digit++
		}
		guess := *p
		x.place(&guess, digit, bit)
		if !x.descend(&guess) {
			return false
		}
		p.places[digit].remove(bit)
	}
	return true
}

// mostConstraining is, of the cells with the fewest candidates, the one with the most open peers.
func (x *search) mostConstraining(p *position) uint {
	best := uint(0) // the score above the bit, so that max carries it along
	for word, open := range p.open {
		var once, twice, thrice, more uint64
		for digit := range p.places {
			places := p.places[digit][word]
			more |= thrice & places
			thrice |= twice & places
			twice |= once & places
			once |= places
		}
		cells, score := open&^thrice, 2*setBits
		if cells == 0 {
			cells, score = open&^more, setBits
		}
		if cells == 0 {
			cells, score = open, 0
		}
		for ; cells != 0; cells &= cells - 1 {
			bit := uint(word*wordBits+bits.TrailingZeros64(cells)) % setBits
			peers := bits.OnesCount64(x.peers[bit][0]&p.open[0]) + bits.OnesCount64(x.peers[bit][1]&p.open[1])
			best = max(best, uint(score+peers)*setBits+bit)
		}
	}
	return best % setBits
}

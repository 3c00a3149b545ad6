// Package bitboard solves puzzles of any shape up to 9x9, but for those with constraints, one at a time.
//
// A position is, for each digit, the set of cells that may hold it. That is so small that a guess copies it,
// and nothing is built for a puzzle or undone after a failure. It propagates naked and hidden singles.
package bitboard

import (
	"math/bits"

	"puzzlekit/internal/sudoku/shape"
)

// MaxSize is the longest side.
const MaxSize = 9

const (
	wordBits = 64
	setBits  = 2 * wordBits
)

// cellSet has a bit for each cell. The last cell has the top bit, so that a small grid, and the
// end of a listing, need only one word.
type cellSet [2]uint64

func (s *cellSet) add(bit uint)      { s[bit/wordBits%2] |= 1 << (bit % wordBits) }
func (s *cellSet) remove(bit uint)   { s[bit/wordBits%2] &^= 1 << (bit % wordBits) }
func (s *cellSet) has(bit uint) bool { return s[bit/wordBits%2]>>(bit%wordBits)&1 != 0 }

func lowest(low, high uint64) uint {
	bit := bits.TrailingZeros64(low)
	return uint(bit + bit/wordBits*bits.TrailingZeros64(high))
}

// geometry is a shape as sets.
type geometry struct {
	shape   *shape.Shape
	first   uint // the bit of cell 0
	all     cellSet
	units   [wordBits]cellSet
	peers   [setBits]cellSet // the cell too
	unitsOf [setBits]uint64
	covers  [groups][1 << groupBits]cover // for each choice of cells from each group
}

// The top bits of a set, which have room for any grid, are looked up in groups.
const (
	groupBits    = 7
	groups       = 12
	halfBits     = groups / 2 * groupBits
	firstGrouped = setBits - groups*groupBits
)

// cover is the units that have at least one of some cells, and those that have at least two.
type cover struct{ once, twice uint64 }

func (c cover) with(d cover) cover { return cover{c.once | d.once, c.twice | d.twice | c.once&d.once} }

func (g *geometry) setShape(s *shape.Shape) {
	*g = geometry{shape: s, first: uint(setBits - len(s.Seats))}
	for unit, cells := range s.Units {
		set := &g.units[unit]
		for _, cell := range cells {
			set.add(g.first + uint(cell))
		}
		for _, cell := range cells {
			bit := g.first + uint(cell)
			g.all.add(bit)
			g.peers[bit][0] |= set[0]
			g.peers[bit][1] |= set[1]
			g.unitsOf[bit] |= 1 << unit
		}
	}
	for group := range g.covers {
		covers := &g.covers[group]
		for cells := uint(1); cells < 1<<groupBits; cells++ {
			bit := firstGrouped + group*groupBits + bits.TrailingZeros(cells)
			covers[cells] = covers[cells&(cells-1)].with(cover{once: g.unitsOf[bit]})
		}
	}
}

// coverOf looks the cells up a group at a time, since the end of a loop over them would be mispredicted.
func (g *geometry) coverOf(low, high uint64) (c cover) {
	lower, upper := low>>firstGrouped|high<<(wordBits-firstGrouped), high>>(wordBits-halfBits)
	for group := range groups / 2 {
		c = c.with(g.covers[group][lower%(1<<groupBits)])
		c = c.with(g.covers[groups/2+group][upper%(1<<groupBits)])
		lower, upper = lower>>groupBits, upper>>groupBits
	}
	return c
}

// position numbers the digits from 0.
type position struct {
	open    cellSet
	places  [MaxSize]cellSet // of these, only the open cells count
	lacking [MaxSize]uint64  // the units in which the digit is yet to be placed
	barred  [MaxSize]cellSet // where it could not go when its hidden singles were last looked for
}

func (x *search) place(p *position, digit, bit uint) {
	bit %= setBits
	p.open.remove(bit)
	p.places[digit][0] &^= x.peers[bit][0]
	p.places[digit][1] &^= x.peers[bit][1]
	p.lacking[digit] &^= x.unitsOf[bit]
	x.cells[bit] = uint8(digit + 1)
}

// fewOpen is so few open cells that guessing costs less than looking for hidden singles.
const fewOpen = 20

// propagate places singles until none is left, or a cell or a unit is left without a digit.
func (x *search) propagate(p *position) (ok bool) {
	for {
		open := p.open
		if !x.placeNakedSingles(p, 0) || !x.placeNakedSingles(p, 1) {
			return false
		}
		if p.open != open {
			continue
		}
		if bits.OnesCount64(open[0])+bits.OnesCount64(open[1]) <= fewOpen {
			return true
		}
		if !x.placeHiddenSingles(p) {
			return false
		}
		if p.open == open {
			return true
		}
	}
}

// placeNakedSingles takes the cells of one word.
func (x *search) placeNakedSingles(p *position, word uint) (ok bool) {
	word %= 2
	open, d := p.open[word], &p.places
	if open == 0 {
		return true
	}
	once0, twice0 := tally(d[0][word], d[1][word], d[2][word])
	once1, twice1 := tally(d[3][word], d[4][word], d[5][word])
	once2, twice2 := tally(d[6][word], d[7][word], d[8][word])
	once, twice := tally(once0, once1, once2)
	if open&^once != 0 {
		return false
	}
	// A single's digit is read off in base 3, since a search for it would be mispredicted.
	ones, twos := d[1][word]|d[4][word]|d[7][word], d[2][word]|d[5][word]|d[8][word]
	for singles := open &^ (twice | twice0 | twice1 | twice2); singles != 0; singles &= singles - 1 {
		at := uint(bits.TrailingZeros64(singles)) % wordBits
		digit := uint(ones>>at&1 + 2*(twos>>at&1) + 3*(once1>>at&1) + 6*(once2>>at&1))
		if d[digit][word]>>at&1 == 0 {
			return false
		}
		x.place(p, digit, word*wordBits+at)
	}
	return true
}

// tally is the bits that at least one of the words has, and those that at least two have.
func tally(a, b, c uint64) (once, twice uint64) { return a | b | c, a&b | (a|b)&c }

// placeHiddenSingles stops at the first digit that has any, since naked singles cost less to find.
func (x *search) placeHiddenSingles(p *position) (ok bool) {
	for digit := range uint(MaxSize) {
		low, high := p.places[digit][0]&p.open[0], p.places[digit][1]&p.open[1]
		if p.barred[digit] == (cellSet{^low, ^high}) {
			continue
		}
		p.barred[digit] = cellSet{^low, ^high}
		c := x.coverOf(low, high)
		if p.lacking[digit]&^c.once != 0 {
			return false
		}
		if c.once == c.twice {
			continue
		}
		for singles := c.once &^ c.twice; singles != 0; singles &= p.lacking[digit] {
			unit := &x.units[bits.TrailingZeros64(singles)]
			bit := lowest(low&unit[0], high&unit[1])
			if !p.places[digit].has(bit) {
				return false
			}
			x.place(p, digit, bit)
		}
		break
	}
	return true
}

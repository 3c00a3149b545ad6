package pruned

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/wordsearch/coded"
)

// problem is a word, and a copy of the board without the cells and steps that the word cannot use.
type problem struct {
	coded.Grid
	word    []coded.Letter
	letters int     // one more than the highest in the word
	exits   []uint8 // for each cell, a bit for each step to a letter that is beside its own in the word
	colours [2]bool // whether the first letter can be on each colour; both, if steps do not alternate

	ticker budget.Ticker
	work   int64 // in cells looked at, roughly

	layers *layers // nil if they would be too large
	reach  reach
	blocks blocks
	rooms  rooms
}

func newProblem(g *coded.Grid, word []coded.Letter, ticker budget.Ticker) *problem {
	p := &problem{Grid: *g, word: word, letters: int(slices.Max(word)) + 1, colours: [2]bool{true, true}, ticker: ticker}
	p.Cells = slices.Clone(g.Cells)
	p.reach, p.blocks, p.rooms = newReach(p), newBlocks(p), newRooms(p)
	return p
}

// spend counts work, and reports whether to go on. A bound that is cut short may answer anything,
// since the search then ends in an error.
func (p *problem) spend(work int) bool {
	p.work += int64(work)
	return p.ticker.Add(int64(work))
}

// narrow applies every bound to the empty board, and reports whether the word may be there.
func (p *problem) narrow() bool {
	if !p.link() || !p.reach.dropShortRegions() {
		return false
	}
	p.layers = newLayers(p)
	if p.layers != nil && !p.layers.narrow() {
		return false
	}
	open := p.newState()
	return p.blocks.longestAnywhere(open) >= len(p.word) && p.rooms.mayHoldWord(open) && !p.mustCross()
}

// link finds the exits, and reports whether every pair of letters in the word is on the board.
func (p *problem) link() bool {
	pairs := newPairSet(p.letters)
	for i := 1; i < len(p.word); i++ {
		pairs.add(p.word[i-1], p.word[i])
	}
	for cell, letter := range p.Cells {
		if int(letter) >= p.letters {
			p.Cells[cell] = coded.None
		}
	}
	onBoard := newPairSet(p.letters)
	p.exits = make([]uint8, len(p.Cells))
	for cell, letter := range p.Cells {
		if letter == coded.None || !p.spend(1) {
			continue
		}
		for i, step := range p.Steps[:len(p.Steps)/2] {
			if other := int32(cell) + step; pairs.has(letter, p.Cells[other]) {
				p.exits[cell] |= 1 << i
				p.exits[other] |= 1 << (len(p.Steps) - 1 - i)
				onBoard.add(letter, p.Cells[other])
			}
		}
	}
	return slices.Equal(pairs.bits, onBoard.bits)
}

// colour is 0 for every cell unless the steps alternate.
func (p *problem) colour(n int32) int {
	if p.Alternates() {
		return int(n & 1)
	}
	return 0
}

// neighbour is the cell beyond the lowest of some exits.
func (p *problem) neighbour(cell int32, exits uint8) int32 {
	return cell + p.Steps[bits.TrailingZeros8(exits)]
}

// allows reports whether the bounds on the empty board left a cell open to a position of the word.
func (p *problem) allows(position int, cell int32) bool {
	if p.layers != nil {
		return p.layers.allowed(position).has(cell)
	}
	return p.Cells[cell] == p.word[position] && p.colours[p.colour(cell+int32(position))]
}

// supply counts the cells of each letter.
func (p *problem) supply() []int {
	supply := make([]int, p.letters)
	for _, letter := range p.Cells {
		supply[letter]++
	}
	return supply
}

// rarestPosition is the position that has the fewest cells, and of those the nearest to an end.
func (p *problem) rarestPosition() int {
	supply := p.supply()
	best, fewest := 0, len(p.Cells)
	for i := range p.word {
		position := i / 2
		if i%2 == 1 {
			position = len(p.word) - 1 - position
		}
		cells := supply[p.word[position]]
		if p.layers != nil {
			cells = p.layers.allowed(position).count()
		}
		// A start in the middle leaves two ends to look after, so it has to be much rarer.
		if cells < fewest && (i < 2 || 2*cells <= fewest) {
			best, fewest = position, cells
		}
	}
	return best
}

// starts lists the cells for a position: in reading order, or shuffled if there is a random source.
func (p *problem) starts(position int, random *rand.Rand, to []int32) []int32 {
	for cell, letter := range p.Cells {
		if letter == p.word[position] && p.allows(position, int32(cell)) {
			to = append(to, int32(cell))
		}
	}
	if random != nil {
		shuffle(to, random)
	}
	p.spend(len(p.Cells))
	return to
}

func shuffle(cells []int32, random *rand.Rand) {
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
}

// tightestFirst moves the cells with the fewest exits to the front. A path that needs a dead end
// has to start or finish there.
func (p *problem) tightestFirst(cells []int32) {
	sorted := 0
	for exits := range len(p.Steps) {
		for i := sorted; i < len(cells); i++ {
			if bits.OnesCount8(p.exits[cells[i]]) == exits {
				cells[i], cells[sorted] = cells[sorted], cells[i]
				sorted++
			}
		}
	}
}

package pruned

import "puzzlekit/internal/wordsearch/coded"

// The most 64-bit words that the layers may have: at all, and to be worked out again during a walk.
const (
	largestLayers     = 1 << 22
	largestLiveLayers = 1 << 14
)

// layers keeps the set of cells that each position of the word may take. A cell needs a neighbour
// in the layers before and after it, and the positions need a different cell each, which is a
// matching. Together these see distances, parities, and letters that compete for a few cells.
type layers struct {
	*problem
	width      int      // of a layer, in words
	base, live []uint64 // on the empty board, and for the walk that is being checked
	near       cellSet
	taken      cellSet
	tried      cellSet
	owner      []int32 // the position that is matched to each taken cell
	patience   int
}

func widthFor(cells int) int { return (cells + 63) / 64 }

func layerBytes(cells, letters int) int64 {
	return 8 * (min(int64(widthFor(cells))*int64(letters), largestLayers) + largestLiveLayers)
}

func newLayers(p *problem) *layers {
	width := widthFor(len(p.Cells))
	if int64(width)*int64(len(p.word)) > largestLayers {
		return nil
	}
	l := &layers{
		problem: p, width: width, base: make([]uint64, width*len(p.word)), owner: make([]int32, len(p.Cells)),
		near: make(cellSet, width), taken: make(cellSet, width), tried: make(cellSet, width),
	}
	if len(l.base) <= largestLiveLayers {
		l.live = make([]uint64, len(l.base))
	}
	return l
}

func (l *layers) layer(all []uint64, position int) cellSet { return all[position*l.width:][:l.width] }

func (l *layers) allowed(position int) cellSet { return l.layer(l.base, position) }

// narrow works out the layers of the empty board, and clears the cells that are in none.
// It reports whether the word may be there.
func (l *layers) narrow() bool {
	colours := l.colours
	if !l.Alternates() {
		return l.fill(colours) && l.tighten(l.base, 0, -1) && l.dropUnused()
	}
	// The two colourings would hide each other's faults, so each is tried alone.
	for colour := range colours {
		colours[colour] = colours[colour] && l.fill([2]bool{colour == 0, colour == 1}) && l.tighten(l.base, 0, -1)
	}
	l.colours = colours
	isCurrent := colours == [2]bool{false, true}
	return (isCurrent || l.fill(colours) && l.tighten(l.base, 0, -1)) && l.dropUnused()
}

// fill gives each position the cells of its letter, and reports whether any colour is allowed.
func (l *layers) fill(colours [2]bool) bool {
	firstAt := make([][2]int, l.letters) // by letter and parity: a position with the same layer, plus 1
	for position, letter := range l.word {
		layer, first := l.allowed(position), &firstAt[letter][position%2]
		if *first != 0 {
			copy(layer, l.allowed(*first-1))
			continue
		}
		*first = position + 1
		clear(layer)
		for cell, here := range l.Cells {
			if here == letter && colours[l.colour(int32(cell+position))] {
				layer.add(int32(cell))
			}
		}
		if !l.spend(len(l.Cells) / 4) {
			return false
		}
	}
	return colours[0] || colours[1]
}

func (l *layers) dropUnused() bool {
	clear(l.taken)
	for position := range l.word {
		for i, word := range l.allowed(position) {
			l.taken[i] |= word
		}
	}
	for cell := range l.Cells {
		if !l.taken.has(int32(cell)) {
			l.Cells[cell] = coded.None
		}
	}
	return l.taken.count() >= len(l.word)
}

// mayFinish reports whether the layers leave room for the rest of a word that is partly placed.
func (l *layers) mayFinish(s *state) bool {
	if l.live == nil {
		return true
	}
	clear(l.taken)
	for _, cell := range s.path[s.low : s.high+1] {
		l.taken.add(cell)
	}
	for position := range l.word {
		layer := l.layer(l.live, position)
		if position >= s.low && position <= s.high {
			clear(layer)
			layer.add(s.path[position])
			continue
		}
		for i, word := range l.allowed(position) {
			layer[i] = word &^ l.taken[i]
		}
	}
	return l.tighten(l.live, s.low, s.high)
}

// tighten drops the cells that lack a neighbour in the next layer either way, and reports whether
// the positions can still be matched. Those from low to high are placed already.
func (l *layers) tighten(all []uint64, low, high int) bool {
	last := len(l.word) - 1
	sweep := func(from, to, step int) bool {
		for position := from; (to-position)*step > 0; position += step {
			if !l.keepNear(l.layer(all, position+step), l.layer(all, position)) {
				return false
			}
		}
		return true
	}
	after := max(high, 0)
	isConnected := sweep(after, last, 1) && sweep(last, after, -1) && sweep(low, 0, -1) && sweep(0, low, 1)
	return isConnected && l.match(all, low, high)
}

// keepNear keeps the cells of layer that are a step from a cell of other, and reports whether any is left.
func (l *layers) keepNear(layer, other cellSet) bool {
	near := l.near
	clear(near)
	for _, step := range l.Steps[len(l.Steps)/2:] {
		words, shift := int(step/64), uint(step%64)
		var carry uint64
		for i := words; i < len(near); i++ {
			near[i] |= other[i-words]<<shift | carry
			carry = other[i-words] >> (64 - shift)
		}
		carry = 0
		for i := len(near) - 1; i >= words; i-- {
			near[i-words] |= other[i]>>shift | carry
			carry = other[i] << (64 - shift)
		}
	}
	var left uint64
	for i := range layer {
		layer[i] &= near[i]
		left |= layer[i]
	}
	return l.spend(1+l.width/2) && left != 0
}

// match reports whether each position that is not placed can have a cell to itself. It says yes
// once it has taken several times as long as the sweeps.
func (l *layers) match(all []uint64, low, high int) bool {
	clear(l.taken)
	l.patience = 16*len(l.word) + 1<<22/(l.width*len(l.word)+1<<10)
	for position := range l.word {
		if position < low || position > high {
			clear(l.tried)
			if !l.augment(all, int32(position)) {
				return false
			}
		}
	}
	return true
}

// augment finds a cell for a position, moving other positions if it has to.
func (l *layers) augment(all []uint64, position int32) bool {
	l.patience--
	if l.patience < 0 || !l.spend(1+l.width/8) {
		return true
	}
	layer := l.layer(all, int(position))
	cell := layer.firstOutside(l.taken)
	for cell < 0 {
		cell = layer.firstOutside(l.tried)
		if cell < 0 {
			return false
		}
		l.tried.add(cell)
		if !l.augment(all, l.owner[cell]) {
			cell = -1
		}
	}
	l.taken.add(cell)
	l.owner[cell] = position
	return true
}

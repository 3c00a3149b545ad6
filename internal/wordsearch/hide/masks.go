package hide

import (
	"encoding/binary"
	"math/bits"

	"puzzlekit/internal/wordsearch/coded"
)

const (
	letterMasks = 64 // in a larger alphabet, some letters share a mask
	windowCells = 56 // that one load yields, wherever they start
)

// cellSet has a bit for each cell of a grid, between margins that a window may reach into.
type cellSet []byte

const margin = 64

func newCellSet(cells int) cellSet { return make(cellSet, (cells+3*margin)/8) }

func (s cellSet) add(cell int32) { s[uint32(cell+margin)/8] |= 1 << (uint32(cell) % 8) }

func (s cellSet) remove(cell int32) { s[uint32(cell+margin)/8] &^= 1 << (uint32(cell) % 8) }

// window is the bits from a cell on, of which the first windowCells are valid.
func (s cellSet) window(cell int32) uint64 {
	at := int(uint32(cell+margin) / 8)
	return binary.LittleEndian.Uint64(s[at:at+8]) >> (uint32(cell) % 8)
}

// masks is a small board as sets of cells, so that a word is tried in many places at once. On a
// crowded board few places fit, and it is quicker to find them all and put them in the order of
// a tour than to make the tour.
type masks struct {
	inside, empty cellSet
	letters       [letterMasks]cellSet

	stepsTo [len(strides)][][directionCount]uint16 // by cell and direction, on a tour that begins at place 0
	isMet   []uint64                               // by step
	met     []place                                // likewise
}

func newMasks(g *coded.Grid) *masks {
	total := g.Rows * g.Cols * directionCount
	m := &masks{
		inside: newCellSet(len(g.Cells)), empty: newCellSet(len(g.Cells)),
		isMet: make([]uint64, total/64+1), met: make([]place, total),
	}
	for i := range m.letters {
		m.letters[i] = newCellSet(len(g.Cells))
	}
	for i, stride := range strides {
		m.stepsTo[i] = make([][directionCount]uint16, len(g.Cells))
		for steps := range int64(total) {
			row, col, direction := locate(g, steps*stride%int64(total))
			m.inside.add(g.Index(row, col))
			m.stepsTo[i][g.Index(row, col)][direction] = uint16(steps)
		}
	}
	return m
}

func (m *masks) clear() {
	copy(m.empty, m.inside)
	for _, cells := range m.letters {
		clear(cells)
	}
}

func (m *masks) write(word []coded.Letter, p place) {
	for i, letter := range word {
		cell := p.start + int32(i)*p.step
		m.empty.remove(cell)
		m.letters[letter%letterMasks].add(cell)
	}
}

// starts is the cells of a window from which the word may fit, and those from which it may cross another.
func (m *masks) starts(word []coded.Letter, cell, step int32) (fits, crosses uint64) {
	fits, empty := 1<<windowCells-1, m.empty
	for _, letter := range word {
		same := m.letters[letter%letterMasks].window(cell)
		fits, crosses = fits&(same|empty.window(cell)), crosses|same
		if fits == 0 {
			break
		}
		cell += step
	}
	return fits, crosses
}

// placesByMasks appends what [hider.placesOnTour] would, and counts the same work, on which a seed's board depends.
func (h *hider) placesByMasks(places []place, word []coded.Letter, t tour, most int) []place {
	m, steps := h.masks, 0
	row, col, direction := locate(h.Grid, t.first)
	stepsTo := m.stepsTo[t.stride]
	offset := uint32(t.total) - uint32(stepsTo[h.Index(row, col)][direction])
	for direction := range directionCount {
		if h.task.Directions.has(direction) {
			h.meetPlaces(word, direction, stepsTo, offset)
		}
	}
	for i, marks := range m.isMet {
		for ; marks != 0 && len(places) < most; marks &= marks - 1 {
			steps = 64*i + bits.TrailingZeros64(marks)
			places = append(places, m.met[steps])
		}
	}
	clear(m.isMet)
	if len(places) < most {
		steps = int(t.total)
	}
	if len(places) == 0 {
		steps += h.Rows + h.Cols // the edges
	}
	h.spend(steps)
	return places
}

// meetPlaces notes each place of one direction where the word fits, at its step of the tour.
func (h *hider) meetPlaces(word []coded.Letter, direction int, stepsTo [][directionCount]uint16, offset uint32) {
	m, step, total := h.masks, h.Steps[direction], uint32(len(h.masks.met))
	down, _ := offsets(direction)
	drop := down * (len(word) - 1)
	end := h.Index(h.Rows-1-max(0, drop), h.Cols)
	for first := h.Index(max(0, -drop), 0); first < end; first += windowCells {
		fits, crosses := m.starts(word, first, step)
		for ; fits != 0; fits &= fits - 1 {
			bit := bits.TrailingZeros64(fits)
			p := place{start: first + int32(bit), step: step}
			if crosses>>bit&1 != 0 && !h.countShared(word, &p) {
				continue
			}
			at := uint32(stepsTo[p.start][direction]) + offset
			at = min(at, at-total) // modulo the total, without a division
			m.isMet[at/64] |= 1 << (at % 64)
			m.met[at] = p
		}
	}
}

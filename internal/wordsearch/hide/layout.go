package hide

import (
	"slices"

	"puzzlekit/internal/wordsearch/coded"
)

// How many places that fit a word are compared, and how many are looked at to find them.
const (
	looseChoices = 24
	tightChoices = 1024
	mostPlaces   = 1 << 16
)

// place is where a word fits.
type place struct {
	start, step int32
	shared      int32 // letters that are on the board already
}

// layOut clears the board and places the words. It returns where in the order those are that found no room.
func (h *hider) layOut(order []int, isTight bool) (missed []int) {
	clear(h.Cells)
	clear(h.copies)
	h.placed = h.placed[:0]
	choices := looseChoices
	if isTight {
		choices = tightChoices
	}
	if isTight && h.masks == nil && h.Rows*h.Cols*directionCount <= mostPlaces {
		h.masks = newMasks(h.Grid)
	}
	if h.masks != nil {
		h.masks.clear()
	}
	for at, i := range order {
		word := h.task.Words[i]
		if h.copies[i] > 0 || h.ticker.Err() != nil {
			continue
		}
		if !h.writeBest(word, h.placesFor(word, choices)) {
			missed = append(missed, at)
		}
	}
	return missed
}

// A prime stride that is larger than any board visits every place once.
var strides = [...]int64{1_000_000_007, 1_000_000_009, 1_500_450_271, 2_147_483_647, 3_267_000_013}

// tour is an order in which to visit the places, which are numbered by cell and then by direction.
type tour struct {
	total, first int64
	stride       int // which of the strides
}

func locate(g *coded.Grid, number int64) (row, col, direction int) {
	cell := int(number / directionCount)
	return cell / g.Cols, cell % g.Cols, int(number % directionCount)
}

// placesFor returns up to so many places in random order, in a slice that is reused.
func (h *hider) placesFor(word []coded.Letter, most int) []place {
	random, total := h.task.Random, int64(h.Rows*h.Cols*directionCount)
	t := tour{total, random.Int64N(total), random.IntN(len(strides))}
	if h.masks != nil {
		h.places = h.placesByMasks(h.places[:0], word, t, most)
	} else {
		h.places = h.placesOnTour(h.places[:0], word, t, most)
	}
	places := h.places
	random.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
	return places
}

// placesOnTour appends the first places that fit.
func (h *hider) placesOnTour(places []place, word []coded.Letter, t tour, most int) []place {
	at, stride := t.first, strides[t.stride]%t.total
	for range min(t.total, mostPlaces) {
		row, col, direction := locate(h.Grid, at)
		if p, ok := h.fit(word, row, col, direction); ok {
			places = append(places, p)
		}
		if len(places) == most || !h.spend(1) {
			break
		}
		at = (at + stride) % t.total
	}
	if len(places) == 0 {
		return h.placesAtEdges(word)
	}
	return places
}

// writeBest writes the word in the first place that will do, of those that share the most letters.
func (h *hider) writeBest(word []coded.Letter, places []place) bool {
	most := int32(0)
	for _, p := range places {
		most = max(most, p.shared)
	}
	for shared := most; shared >= 0; shared-- {
		for _, p := range places {
			if p.shared == shared && h.write(word, p) {
				return true
			}
		}
	}
	return false
}

// placesAtEdges is for a word about as long as a large board, whose few places a sample would miss.
func (h *hider) placesAtEdges(word []coded.Letter) (places []place) {
	try := func(row, col, direction int) {
		if p, ok := h.fit(word, row, col, direction); ok {
			places = append(places, p)
		}
	}
	for row := 0; row < h.Rows && h.spend(1); row++ {
		try(row, 0, east)
		if !h.task.Directions.has(east) {
			try(row, h.Cols-1, west)
		}
	}
	for col := 0; col < h.Cols && h.spend(1); col++ {
		try(0, col, south)
		if !h.task.Directions.has(south) {
			try(h.Rows-1, col, north)
		}
	}
	return places
}

func (h *hider) fit(word []coded.Letter, row, col, direction int) (p place, ok bool) {
	down, across := offsets(direction)
	lastRow, lastCol := row+down*(len(word)-1), col+across*(len(word)-1)
	endsOnBoard := lastRow >= 0 && lastRow < h.Rows && lastCol >= 0 && lastCol < h.Cols
	if !h.task.Directions.has(direction) || !endsOnBoard {
		return p, false
	}
	p = place{start: h.Index(row, col), step: h.Steps[direction]}
	ok = h.countShared(word, &p)
	return p, ok
}

// countShared reports whether the word agrees with the letters that are in its place.
func (h *hider) countShared(word []coded.Letter, p *place) bool {
	for i, letter := range word {
		there := h.Cells[p.start+int32(i)*p.step]
		if min(there, there^letter) != 0 { // neither empty nor the same, in one branch
			return false
		}
		p.shared += int32(min(there, 1))
	}
	return true
}

// write puts a word in its place, unless that would make a second copy of any word, or a banned one under guard.
func (h *hider) write(word []coded.Letter, p place) bool {
	h.made = h.made[:0]
	fresh := make([]int32, 0, 32)
	for i := range word {
		cell := p.start + int32(i)*p.step
		if h.Cells[cell] != coded.None {
			continue
		}
		fresh = append(fresh, cell)
		if !h.put(cell, word[i]) || h.ticker.Err() != nil {
			h.takeBack(fresh...)
			return false
		}
	}
	placed := spanOf(p.start, p.step, len(word))
	if h.isGuarded && slices.ContainsFunc(fresh, func(cell int32) bool { return h.offends(cell, placed) }) {
		h.takeBack(fresh...)
		return false
	}
	h.placed = append(h.placed, placed)
	if h.masks != nil {
		h.masks.write(word, p)
	}
	return true
}

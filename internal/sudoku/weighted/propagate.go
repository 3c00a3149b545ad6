package weighted

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/shape"
)

// propagate follows up the removals since mark with singles and locked candidates, until none is
// left or a demand has no way.
func (b *board) propagate(mark int) (ok bool) {
	for ok = true; ok; {
		if d, found := b.singles.take(); found {
			ok = b.takeSingle(d)
		} else if d, found := b.narrow.take(); !found {
			break
		} else if !isSettled(b.ways[d%demands]) {
			b.lock(d)
		}
	}
	if !ok {
		b.spreadBlame(mark)
	}
	b.cause = guessed
	b.singles.clear()
	b.narrow.clear()
	return ok
}

func (b *board) takeSingle(d demand) bool {
	b.cause = d
	way := b.ways[d%demands]
	if way == 0 {
		return false
	}
	b.place(b.candidate(d, way))
	return true
}

// lock looks whether a digit's places in one unit all lie in a second, where it then can go nowhere else.
func (b *board) lock(d demand) {
	b.cause = d
	places := b.ways[d%demands]
	first := b.candidate(d, places)
	seats, kind := &b.shape.Seats[first.cell()], b.shape.KindOf(d.unit())
	for other := shape.Row; other <= shape.Box; other++ {
		if other != kind && places&^seats[kind].Shared[other] == 0 {
			b.keepOnly(unitDemand(seats[other].Unit, first.digit()), seats[other].Shared[kind])
		}
	}
}

// spreadBlame blames the demand that failed, and every demand whose removals since mark led to that.
// Blaming the first alone makes the search several times longer.
func (b *board) spreadBlame(mark int) {
	var involved [demands]bool
	involved[b.cause] = true
	b.blame[b.cause] += blamePerFailure
	for _, r := range slices.Backward(b.trail[mark:]) {
		if involved[r.cause%demands] {
			continue
		}
		matters, seats := involved[r.cell()%demands], &b.shape.Seats[r.cell()]
		for kind := range seats {
			matters = matters || involved[unitDemand(seats[kind].Unit, r.digit())%demands]
		}
		if matters {
			involved[r.cause] = true
			b.blame[r.cause] += blamePerFailure
		}
	}
}

// isCrowded reports whether some unit has too few digits for some of its cells, or some digit too
// few columns for some rows. Search alone would try every order of them before it saw that.
func (b *board) isCrowded() bool {
	size := b.shape.Size
	var sets [shape.MaxSize]uint32
	for _, cells := range b.shape.Units {
		for place, cell := range cells {
			sets[place] = b.ways[cell]
		}
		if !canMatch(sets[:size]) {
			return true
		}
	}
	for digit := range uint(size) {
		for row := range size {
			sets[row] = b.ways[unitDemand(row, digit)]
		}
		if !canMatch(sets[:size]) {
			return true
		}
	}
	return false
}

// canMatch reports whether each set can have a member of its own, by augmenting paths.
func canMatch(sets []uint32) bool {
	var owners [32]int // the set that has each member, from 1
	var visited uint32
	var claim func(set int) bool
	claim = func(set int) bool {
		for sets[set]&^visited != 0 {
			member := bits.TrailingZeros32(sets[set] &^ visited)
			visited |= 1 << member
			if owners[member] == 0 || claim(owners[member]-1) {
				owners[member] = set + 1
				return true
			}
		}
		return false
	}
	for set := range sets {
		if visited = 0; !claim(set) {
			return false
		}
	}
	return true
}

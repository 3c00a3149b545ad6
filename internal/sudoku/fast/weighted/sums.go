package weighted

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

// firstSum numbers a killer's sums, as causes, from just after its cells.
const firstSum = rule.MaxSize * rule.MaxSize

// sum is a killer's cage, or other cells whose total follows from the cages.
type sum struct {
	cells        []int
	total        int
	mayRepeat    bool     // some of its cells may hold the same digit
	combinations []uint32 // otherwise, each set of digits that has the total
}

// sums is all those of a puzzle, and which of them have lost candidates since they were revised.
type sums struct {
	all     []sum
	byCell  [][]int
	stale   []int
	isStale []bool
}

func newSums(s *shape.Shape) *sums {
	k := &sums{byCell: make([][]int, len(s.Seats))}
	for _, cage := range s.OfKind(rule.Cage) {
		k.add(sum{cells: cage.Cells, total: cage.Values[0]}, s.Size)
	}
	for _, implied := range impliedSums(s) {
		isKnown := slices.ContainsFunc(k.all, func(other sum) bool { return slices.Equal(other.cells, implied.cells) })
		if !isKnown && firstSum+len(k.all) < int(guessed) {
			k.add(implied, s.Size)
		}
	}
	return k
}

func (k *sums) add(s sum, size int) {
	if !s.mayRepeat {
		s.combinations = combinations(size, len(s.cells), s.total)
	}
	for _, cell := range s.cells {
		k.byCell[cell] = append(k.byCell[cell], len(k.all))
	}
	k.stale, k.isStale, k.all = append(k.stale, len(k.all)), append(k.isStale, true), append(k.all, s)
}

// combinations lists the sets of count digits up to most that have the total, or any total if that is 0.
func combinations(most, count, total int) (sets []uint32) {
	var extend func(set uint32, below, sum int)
	extend = func(set uint32, below, sum int) {
		switch {
		case total != 0 && sum > total:
		case bits.OnesCount32(set) < count:
			for digit := 1; digit < below; digit++ {
				extend(set|1<<(digit-1), digit, sum+digit)
			}
		case total == 0 || sum == total:
			sets = append(sets, set)
		}
	}
	extend(0, most+1, 0)
	return sets
}

// cellsOf is nil unless v is a sum. k may be nil.
func (k *sums) cellsOf(v variable) []int {
	if k == nil || v < firstSum || v >= guessed {
		return nil
	}
	return k.all[v-firstSum].cells
}

// areStale takes note of some removals, and reports whether any sum is to be revised.
func (k *sums) areStale(removals []removal) bool {
	for _, r := range removals {
		for _, i := range k.byCell[r.cell()] {
			if !k.isStale[i] {
				k.stale, k.isStale[i] = append(k.stale, i), true
			}
		}
	}
	return len(k.stale) > 0
}

// reviseSum takes a stale sum, and removes the candidates that cannot be part of its total.
func (b *state) reviseSum() (ok bool) {
	k := b.sums
	i := k.stale[0]
	k.stale, k.isStale[i], b.cause = k.stale[1:], false, firstSum+variable(i)
	if k.all[i].mayRepeat {
		return b.reviseBounds(&k.all[i])
	}
	return b.reviseCombinations(&k.all[i])
}

// reviseBounds keeps each cell within what the least and the greatest digits of the others leave.
func (b *state) reviseBounds(s *sum) (ok bool) {
	above, below := s.total, -s.total // how far the total is from the least possible, and from the greatest
	for _, cell := range s.cells {
		above -= bits.TrailingZeros32(b.domains[cell]) + 1
		below += bits.Len32(b.domains[cell])
	}
	if above < 0 || below < 0 {
		return false
	}
	for _, cell := range s.cells {
		digits := b.domains[cell]
		least, greatest := max(1, bits.Len32(digits)-below), min(b.shape.Size, bits.TrailingZeros32(digits)+1+above)
		b.keepOnly(variable(cell), (1<<greatest-1)&^(1<<(least-1)-1))
	}
	return true
}

// reviseCombinations keeps the candidates that are part of some combination that still fits.
func (b *state) reviseCombinations(s *sum) (ok bool) {
	var domains, fitted, supported [rule.MaxSize]uint32
	var placed, possible uint32
	for i, cell := range s.cells {
		domains[i] = b.domains[cell]
		if possible |= domains[i]; isSettled(domains[i]) {
			placed |= domains[i]
		}
	}
	required := possible
	for _, digits := range s.combinations {
		if placed&^digits == 0 && digits&^possible == 0 && fit(digits, domains[:len(s.cells)], &fitted) {
			for i := range s.cells {
				supported[i] |= fitted[i]
			}
			required, ok = required&digits, true
		}
	}
	if !ok {
		return false
	}
	for i, cell := range s.cells {
		b.keepOnly(variable(cell), supported[i])
	}
	for open := required &^ placed; open != 0; open &= open - 1 {
		b.lockInSum(s, uint(bits.TrailingZeros32(open)))
	}
	return true
}

// fit narrows the domains to one combination, by one round of naked and hidden singles within it.
func fit(digits uint32, domains []uint32, fitted *[rule.MaxSize]uint32) (ok bool) {
	var once, twice, taken uint32
	for _, domain := range domains {
		left := domain & digits
		once, twice = once|left, twice|once&left
		if isSettled(left) {
			if left == 0 || taken&left != 0 {
				return false
			}
			taken |= left
		}
	}
	for i, domain := range domains {
		left := domain & digits
		switch hidden := left &^ twice; {
		case !isSettled(hidden):
			return false
		case hidden != 0:
			left = hidden
		case !isSettled(left):
			left &^= taken
		}
		if fitted[i] = left; left == 0 {
			return false
		}
	}
	return true
}

// lockInSum takes a digit that a sum must have. If its places there lie in one unit, it has no others in that.
func (b *state) lockInSum(s *sum, digit uint) {
	for kind := shape.Row; kind <= shape.Box; kind++ {
		unit, places, isOneUnit := -1, uint32(0), true
		for _, cell := range s.cells {
			if seat := &b.shape.Seats[cell][kind]; b.has(candidateAt(cell, digit)) {
				isOneUnit = isOneUnit && (unit < 0 || unit == seat.Unit)
				unit, places = seat.Unit, places|seat.Bit
			}
		}
		if isOneUnit && unit >= 0 {
			b.keepOnly(unitVariable(unit, digit), places)
		}
	}
}

// Package wide meets in the middle in 128-bit words, to find the largest sum in a range (Horowitz
// and Sahni's method). The lists hold no pointers and grow in place, and no merge has a branch to guess.
package wide

import (
	"math/big"
	"math/bits"
	"sort"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/pages"
	"puzzlekit/internal/subset/exact"
)

// MaxBits is the most bits in the total of the values.
const MaxBits = 127

type uint128 struct{ hi, lo uint64 }

func newUint128(n exact.Int) uint128 {
	return uint128{new(big.Int).Rsh(n.Big(), 64).Uint64(), n.LowWord()}
}

func (a uint128) exact() exact.Int {
	n := new(big.Int).SetUint64(a.hi)
	return exact.FromBig(n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(a.lo)))
}

func (a uint128) plus(b uint128) uint128 {
	lo, carry := bits.Add64(a.lo, b.lo, 0)
	hi, _ := bits.Add64(a.hi, b.hi, carry)
	return uint128{hi, lo}
}

// below is 1 if a < b, and else 0.
func (a uint128) below(b uint128) int {
	_, borrow := bits.Sub64(a.lo, b.lo, 0)
	_, borrow = bits.Sub64(a.hi, b.hi, borrow)
	return int(borrow)
}

// Search is the subsets of some values, none negative, whose sums are from Lo to Hi.
// Neither bound is negative or above the total.
type Search struct {
	Values []exact.Int // largest first
	Lo, Hi exact.Int
	Budget *budget.Budget
	Spend  func(steps int) error // an error ends the search
}

// half is the sums of some of the values that can still come into the range, ascending and each once.
type half struct {
	sums []uint128
	rest exact.Int // the total of the other values
}

// Largest is the largest sum, or nil if there is none.
func (s Search) Largest() (*exact.Int, error) {
	var total exact.Int
	for _, value := range s.Values {
		total = total.Add(value)
	}
	left, right := half{pages.Make[uint128](1), total}, half{pages.Make[uint128](1), total}
	defer func() {
		pages.Free(left.sums)
		pages.Free(right.sums)
	}()
	for values := s.Values; len(values) > 0; {
		var err error
		if len(left.sums) <= len(right.sums) {
			err, values = s.extend(&left, values[0]), values[1:]
		} else {
			err, values = s.extend(&right, values[len(values)-1]), values[:len(values)-1]
		}
		if err != nil {
			return nil, err
		}
	}
	if best, found := largestPair(left.sums, right.sums, newUint128(s.Hi)); found && !best.exact().Less(s.Lo) {
		return new(best.exact()), nil
	}
	return nil, nil
}

// countBelow is how many of some ascending sums are less than a limit.
func countBelow(sums []uint128, limit exact.Int) int {
	bound := newUint128(exact.Max(limit, exact.Int{}))
	return sort.Search(len(sums), func(i int) bool { return sums[i].below(bound) == 0 })
}

// extend gives a half one more value.
func (s Search) extend(h *half, value exact.Int) error {
	kept, moved := len(h.sums), countBelow(h.sums, s.Hi.Sub(value).Add(exact.NewInt(1)))
	if err := s.Spend(1 + kept + moved); err != nil {
		return err
	}
	if more := kept + moved - cap(h.sums); more > 0 {
		const sumBytes = 16
		if err := s.Budget.Reserve(int64(more)*sumBytes, "the lists of sums"); err != nil {
			return err
		}
		h.sums = pages.Extend(h.sums, kept+moved)
	}
	h.rest = h.rest.Sub(value)
	merged := mergeDown(h.sums[:kept+moved], kept, moved, newUint128(value))
	h.sums = append(h.sums[:0], merged[countBelow(merged, s.Lo.Sub(h.rest)):]...)
	return nil
}

// mergeDown merges the first sums, which are kept, with so many of them plus a value. It works from
// the top, so that a sum is read before its place is written. Equal sums leave a gap at the start.
func mergeDown(sums []uint128, kept, moved int, value uint128) []uint128 {
	i, j, at := kept-1, moved-1, len(sums)
	for j >= 0 && i >= 0 {
		pair := [2]uint128{sums[i], sums[j].plus(value)}
		takesMoved, takesKept := pair[0].below(pair[1]), pair[1].below(pair[0])
		at--
		sums[at] = pair[takesMoved&1]
		i, j = i-1+takesMoved, j-1+takesKept
	}
	// The least sum is a kept one, so the moved ones have run out.
	at -= i + 1
	copy(sums[at:], sums[:i+1])
	return sums[at:]
}

// largestPair is the largest sum, up to a limit, of one from each ascending list.
func largestPair(left, right []uint128, limit uint128) (best uint128, found bool) {
	if len(left) == 0 || len(right) == 0 || limit.below(left[0].plus(right[0])) == 1 {
		return best, false
	}
	for i, j := 0, len(right)-1; i < len(left) && j >= 0; {
		sum := left[i].plus(right[j])
		isOver := limit.below(sum)
		if best.below(sum)&^isOver == 1 {
			best = sum
		}
		i, j = i+1-isOver, j-isOver
	}
	return best, true
}

// Package bitslice applies a rule to many cells at once, a cell to each bit, by logic gates.
// It holds the inner loops of all three fast engines, as vector kernels and as portable twins.
//
// Each loop adds up three lines of neighbours to two bits apiece, and hands those to one circuit:
// the 14 gates that Tomas Rokicki published for Conway's rule, or a polynomial for any other
// totalistic one. A rule that sums cannot express is looked up in its table instead: see lookup.go.
package bitslice

import (
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/simd"
)

// Circuit is a rule, ready to run. The kernels know its layout.
type Circuit struct {
	table  table
	terms  terms
	method method
	rule   rule.Rule
}

type method uint32

const (
	byConway method = iota
	byPolynomial
	byLookup
)

// terms is a rule as an XOR of ANDs. terms[n][0] is all ones if the AND of those bits of the count
// that are set in n is a term, and terms[n][1] if that AND with the cell is. Each fills a vector.
type terms [9][2][simd.MaxWidth / 8]uint64

// New prepares a rule.
func New(r rule.Rule) *Circuit {
	c := &Circuit{rule: r}
	if r == rule.Conway {
		return c
	}
	if counts, isTotalistic := r.Counts(); isTotalistic {
		c.method, c.terms = byPolynomial, termsOf(counts)
	} else {
		c.method, c.table = byLookup, tableOf(r)
	}
	return c
}

func termsOf(r rule.Counts) (t terms) {
	for n := range t {
		var alone, withCell uint64
		for part := range n + 1 {
			if part&n == part {
				alone ^= -uint64(r.Birth >> part & 1)
				withCell ^= -uint64((r.Birth ^ r.Survival) >> part & 1)
			}
		}
		for i := range t[n][0] {
			t[n][0][i], t[n][1][i] = alone, withCell
		}
	}
	return t
}

// sum is a count from 0 to 3.
type sum struct{ ones, twos uint64 }

func add(a, b uint64) sum { return sum{a ^ b, a & b} }

func (s sum) plus(c uint64) sum { return sum{s.ones ^ c, s.twos | s.ones&c} }

// conway is the next state of cells, given the lines before and after them and the two cells beside.
func conway(cell uint64, before, beside, after sum) uint64 {
	odd := before.ones ^ beside.ones
	carry := before.ones&beside.ones | odd&after.ones
	return (odd ^ after.ones | cell) &
		(before.twos ^ beside.twos ^ after.twos ^ carry) &
		((before.twos | beside.twos) ^ (after.twos | carry))
}

// next is [conway] for any rule.
func (t *terms) next(cell uint64, before, beside, after sum) uint64 {
	low := add(before.ones, beside.ones).plus(after.ones)
	high := add(before.twos, beside.twos).plus(after.twos)
	middle := add(low.twos, high.ones)
	top := add(middle.twos, high.twos)
	term := func(n int) uint64 { return t[n][0][0] ^ cell&t[n][1][0] }
	pair := func(n int) uint64 { return term(n) ^ low.ones&term(n+1) }
	return pair(0) ^ middle.ones&pair(2) ^ top.ones&(pair(4)^middle.ones&pair(6)) ^ top.twos&term(8)
}

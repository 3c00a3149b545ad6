// Package rule is the two-state rules on the 3x3 neighbourhood, the boards that they run on, and their notation.
//
// Totalistic, isotropic, hexagonal, von Neumann and MAP rules differ only in how they are written.
// Each is one table of 512 bits, and is printed in the plainest notation that can hold it.
package rule

import "math/bits"

// Neighbourhood is a cell and the eight around it, a bit for each that is alive.
// The bits are in reading order, from bit 8 in the north-west to bit 0 in the south-east.
type Neighbourhood uint16

// Centre is the cell itself, and Neighbourhoods is how many neighbourhoods there are.
const (
	Centre         Neighbourhood = 1 << 4
	Neighbourhoods Neighbourhood = 1 << 9
)

// At is the cell that lies dx to the right of the centre and dy below it.
func At(dx, dy int) Neighbourhood { return 1 << (4 - dx - 3*dy) }

// Count is how many of the cells are alive.
func (n Neighbourhood) Count() int { return bits.OnesCount16(uint16(n)) }

// Rule has a bit for each neighbourhood, which is set if its centre is alive in the next generation.
type Rule [Neighbourhoods / 64]uint64

// Conway is B3/S23, the Game of Life itself: a cell is born with three live neighbours, and survives with two or three.
var Conway = Rule{
	0x177e16687ee86880, 0x01170116177e1668, 0x01170116177e1668, 0x0001000101170116,
	0x01170116177e1668, 0x0001000101170116, 0x0001000101170116, 0x0000000000010001,
}

// Next reports whether the centre is alive in the next generation.
func (r *Rule) Next(n Neighbourhood) bool { return r[n/64%8]>>(n%64)&1 != 0 }

func tabulate(isAliveNext func(Neighbourhood) bool) (r Rule) {
	for n := range Neighbourhoods {
		if isAliveNext(n) {
			r[n/64] |= 1 << (n % 64)
		}
	}
	return r
}

// IsB0 reports whether this is a B0 rule, under which empty space comes alive.
func (r Rule) IsB0() bool { return r.Next(0) }

// Counts is a totalistic rule. Bit n of each set stands for n live neighbours.
type Counts struct{ Birth, Survival uint16 }

// Rule spells the counts out.
func (c Counts) Rule() Rule {
	return tabulate(func(n Neighbourhood) bool {
		if n&Centre != 0 {
			return c.Survival>>(n.Count()-1)&1 != 0
		}
		return c.Birth>>n.Count()&1 != 0
	})
}

// Counts returns the rule as counts, if only the number of live neighbours matters to it.
func (r Rule) Counts() (c Counts, isTotalistic bool) {
	for n := range Neighbourhoods {
		if !r.Next(n) {
			continue
		}
		if n&Centre != 0 {
			c.Survival |= 1 << (n.Count() - 1)
		} else {
			c.Birth |= 1 << n.Count()
		}
	}
	return c, c.Rule() == r
}

package main

import (
	"slices"

	"puzzlekit/internal/asmgen/vec"
)

var choose = vec.Kernel{
	Name: "chooseKernel", Parameters: "s *state", Doc: "is choosePortable, for all lanes.",
	Body: func() { state{vec.Address("s")}.choose() },
}

// count is a number for each cell of a band: a word of its lowest bits, then one of the next, and so on.
type count []vec.Vector

func (c count) plus(other count) (sum count) {
	carry := vec.Vector{}
	for bit := range max(len(c), len(other)) {
		var ones, twos vec.Vector
		for _, addend := range []vec.Vector{c.bit(bit), other.bit(bit), carry} {
			if addend == (vec.Vector{}) {
				continue
			}
			if ones != (vec.Vector{}) {
				twos = vec.Merge(vec.Or, twos, vec.And(ones, addend))
			}
			ones = vec.Merge(vec.Xor, ones, addend)
		}
		sum, carry = append(sum, ones), twos
	}
	return append(sum, carry)
}

func (c count) bit(i int) vec.Vector {
	if i < len(c) {
		return c[i]
	}
	return vec.Vector{}
}

// others adds up, for each cell, the counts of the other two in its ring: of rows, of columns or of boxes.
// Rings of three are fields of this width, and low is the first two fields of each ring.
func (c count) others(width int, low uint64) count {
	var next, previous count
	for _, word := range c {
		up, down := shift(word, width), shift(word, -width)
		next = append(next, vec.Select(each(low), down, shift(word, 2*width)))
		previous = append(previous, vec.Select(each(low<<width), up, shift(word, -2*width)))
	}
	return next.plus(previous)
}

const twoRows = firstRow | firstRow<<rowStride

// choose scores every cell of every lane at once. Its words have rubbish outside the cells.
func (s state) choose() {
	var scores, columns [bands]count
	for band := range bands {
		open := count{vec.AndNot(each(allCells), s.known(band).Load())}
		beside := open.others(1, 0o333*eachRow)
		corners := beside.others(rowStride, twoRows)
		farInRow := beside.plus(open)[:2].others(3, 0o077*eachRow)
		scores[band] = farInRow.plus(append(count{{}}, corners...))[:4]
		columns[band] = open.others(rowStride, twoRows).plus(open)[:2]
	}
	var best [bands]vec.Vector
	for band := range bands {
		scores[band] = scores[band].plus(columns[(band+1)%bands].plus(columns[(band+2)%bands]))
		best[band] = s.pairs(band).Load()
	}
	// From the top bit down, keep the cells that have it, if any has.
	for bit := range slices.Backward(scores[0]) {
		var having [bands]vec.Vector
		for band := range bands {
			having[band] = vec.And(best[band], scores[band][bit])
		}
		noneHas := vec.U32.Equal(vec.Reduce(vec.Or, having[:]...), vec.Zero())
		for band := range bands {
			best[band] = vec.And(best[band], vec.Or(scores[band][bit], noneHas))
		}
	}
	var choice vec.Vector
	for band, cells := range best {
		first := vec.And(cells, sub(vec.Zero(), cells))
		if band > 0 {
			first = vec.AndNot(vec.Or(first, each(uint64(band)<<bandShift)), vec.U32.Equal(cells, vec.Zero()))
		}
		choice = vec.Merge(vec.U32.Max, choice, first)
	}
	s.word(chosenAt).Store(choice)
}

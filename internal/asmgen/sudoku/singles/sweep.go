package main

import "puzzlekit/internal/asmgen/vec"

func sweep() {
	state := vec.Address("s")
	var units [3 * side]vec.Vector // the rows, the columns and the boxes
	for i := range units {
		units[i] = vectorAt(state, rowsAt+i).Load()
	}
	for step := range side {
		for box := range side {
			row, column := box/3*3+(step+box)%3, box%3*3+(step/3+box/3)%3
			place(vectorAt(state, row*side+column), &units[row], &units[side+column], &units[2*side+box])
		}
	}
	var lacking, placed vec.Vector
	for i, unit := range units {
		at := vectorAt(state, rowsAt+i)
		if i < side {
			placed = vec.Merge(vec.Or, placed, vec.Xor(unit, at.Load()))
		}
		lacking = vec.Merge(vec.Or, lacking, unit)
		at.Store(unit)
	}
	vec.Return(vec.U16.EqualMask(lacking, vec.Zero()).Or(vec.U16.EqualMask(placed, vec.Zero()).Shift(maxLanes)))
}

func place(at vec.Pointer, row, column, box *vec.Vector) {
	cell := at.Load()
	single := onlyDigit(vec.Or(vec.And(vec.And(*column, *row), *box), cell))
	at.Store(vec.Or(single, cell))
	for _, unit := range []*vec.Vector{row, column, box} {
		*unit = vec.AndNot(*unit, single)
	}
}

// onlyDigit keeps the sets of one digit, and empties the rest. With b for a set's lowest bit, it takes
// set-1 from 2b-1. That leaves b if the set is b, and otherwise saturates to zero.
func onlyDigit(sets vec.Vector) vec.Vector {
	less := vec.U16.Sub(sets, vec.U16.Each(1))
	return vec.U16.SubSaturated(vec.Xor(sets, less), less)
}

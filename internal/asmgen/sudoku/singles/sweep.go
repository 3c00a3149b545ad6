package main

import "puzzlekit/internal/asmgen/vec"

// sweep keeps a band's rows and boxes in registers, and three of the columns.
func sweep() {
	state := vec.Address("s")
	cells, units := vec.Argument("s").Variable(), vec.Argument("s").Variable() // these move on by a band
	lacking, placed := vec.Zero().Variable(), vec.Zero().Variable()
	vec.Times(vec.Integer(3), func(vec.Scalar) {
		var rows, boxes [3]vec.Vector
		for i := range rows {
			rows[i], boxes[i] = vectorAt(units.Pointer(), rowsAt+i).Load(), vectorAt(units.Pointer(), boxesAt+i).Load()
		}
		for offset := range 3 {
			sweepColumns(vectorAt(cells.Pointer(), offset), vectorAt(state, columnsAt+offset), &rows, &boxes)
		}
		for i := range rows {
			row := vectorAt(units.Pointer(), rowsAt+i)
			placed.Set(vec.Or(vec.Xor(rows[i], row.Load()), placed))
			lacking.Set(vec.Or(vec.Or(rows[i], boxes[i]), lacking))
			row.Store(rows[i])
			vectorAt(units.Pointer(), boxesAt+i).Store(boxes[i])
		}
		cells.Set(cells.Plus(3 * side << vectorShift))
		units.Set(units.Plus(3 << vectorShift))
	})
	for column := range side {
		lacking = vec.Or(lacking, vectorAt(state, columnsAt+column).Load())
	}
	vec.Return(vec.U16.EqualMask(lacking, vec.Zero()).Or(vec.U16.EqualMask(placed, vec.Zero()).Shift(maxLanes)))
}

// sweepColumns takes one column of each of a band's boxes, from the given first cell and first column.
func sweepColumns(firstCell, firstColumn vec.Pointer, rows, boxes *[3]vec.Vector) {
	var columns [3]vec.Vector
	for stack := range columns {
		columns[stack] = vectorAt(firstColumn, 3*stack).Load()
	}
	for turn := range rows {
		for stack := range boxes {
			row := (turn + stack) % 3
			at := vectorAt(firstCell, row*side+3*stack)
			cell := at.Load()
			single := onlyDigit(vec.Or(vec.And(vec.And(columns[stack], rows[row]), boxes[stack]), cell))
			for _, unit := range []*vec.Vector{&rows[row], &columns[stack], &boxes[stack]} {
				*unit = vec.AndNot(*unit, single)
			}
			at.Store(vec.Or(single, cell))
		}
	}
	for stack, column := range columns {
		vectorAt(firstColumn, 3*stack).Store(column)
	}
}

// onlyDigit keeps the sets of one digit, and empties the rest. With b for a set's lowest bit, it takes
// set-1 from 2b-1. That leaves b if the set is b, and otherwise saturates to zero.
func onlyDigit(sets vec.Vector) vec.Vector {
	less := vec.U16.Sub(sets, vec.U16.Each(1))
	return vec.U16.SubSaturated(vec.Xor(sets, less), less)
}

package main

import "puzzlekit/internal/asmgen/vec"

// table looks up one cell in each byte, so a vector takes eight passes, one for each bit of a byte.
type table func(topRows vec.Vector) vec.Vector

func loadTable() table { return vec.Table64(vec.Address("c").Plus(tableAt)) }

// shiftIn looks up a cell in each byte, from the six bits of the top two rows of its neighbourhood
// and the three of the bottom row. It shifts the result into the top of cells, which may be no value yet.
func (t table) shiftIn(cells, topRows, bottomRow vec.Vector) vec.Vector {
	entry := t(topRows)
	bit := vec.Shuffle(vec.Bytes(func(i int) byte { return 1 << (i % 8) }), bottomRow)
	isAlive := vec.U8.Equal(vec.And(entry, bit), bit)
	if cells == (vec.Vector{}) {
		return vec.And(isAlive, vec.U8.Each(0x80))
	}
	// The average of an even byte and 0 or 255, rounded up, is that byte halved under a new top bit.
	return vec.U8.Average(cells, isAlive)
}

// stepWindow is circuit.stepWindow by the table.
func (t table) stepWindow(above, level, below []vec.Vector) []vec.Vector {
	stepped := make([]vec.Vector, len(level))
	for bit := range 8 {
		threeCells := func(rows vec.Vector) vec.Vector { return vec.And(vec.U32.Shift(rows, 1-bit), vec.U8.Each(0b111)) }
		for j := range stepped {
			topRows := vec.Or(vec.U32.Shift(threeCells(level[j]), 3), threeCells(above[j]))
			stepped[j] = t.shiftIn(stepped[j], topRows, threeCells(below[j]))
		}
	}
	return stepped
}

// stepColumn is circuit.stepColumn by the table.
func (t table) stepColumn(out, in, stride, height vec.Scalar) {
	vec.Times(height, func(vec.Scalar) {
		rows := [3]vec.Pointer{in.Pointer(), in.Pointer().Indexed(stride, 1), in.Pointer().Indexed(stride, 2)}
		var cells vec.Vector
		for bit := range 8 {
			gather := func(rows []vec.Pointer) (index vec.Vector) {
				for i := range 3 * len(rows) {
					word := rows[i/3].Plus(8 * (i%3 - 1)).Load()
					index = vec.Merge(vec.Or, index, vec.And(vec.U32.Shift(word, i-bit), vec.U8.Each(1<<i)))
				}
				return index
			}
			cells = t.shiftIn(cells, gather(rows[:2]), gather(rows[2:]))
		}
		out.Pointer().Store(cells)
		in.Set(in.Add(stride))
		out.Set(out.Add(stride))
	})
}

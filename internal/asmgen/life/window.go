package main

import (
	"sync"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// window is 32x32 cells: lane l of vector j is row 4l+j.
type window [4]vector

// lanes declares a constant of eight words when it is first used.
func lanes(name string, words ...uint32) func() operand.Mem {
	return sync.OnceValue(func() operand.Mem {
		data := asm.GLOBL(name, asm.RODATA|asm.NOPTR)
		for i, word := range words {
			asm.DATA(4*i, operand.U32(word))
		}
		return data
	})
}

const tileColumns, westColumns, eastColumns = 0x0ffffff0, 0x000000f0, 0x0f000000

var (
	laneBefore = lanes("laneBefore", 0, 0, 1, 2, 3, 4, 5, 6)
	laneAfter  = lanes("laneAfter", 1, 2, 3, 4, 5, 6, 7, 7)
	toRim      = lanes("toRim", 6, 0, 0, 0, 0, 0, 0, 1)
	tileCells  = inTile("tileCells", tileColumns)
	westCells  = inTile("westCells", westColumns)
	eastCells  = inTile("eastCells", eastColumns)
)

func inTile(name string, c uint32) func() operand.Mem { return lanes(name, 0, c, c, c, c, c, c, 0) }

// withImmediate emits an instruction that takes a byte and its sources into a fresh register.
func withImmediate(instruction func(...operand.Op), immediate uint8, sources ...operand.Op) vector {
	out := asm.YMM()
	instruction(append(append([]operand.Op{operand.U8(immediate)}, sources...), out)...)
	return out
}

func shiftLeft(v vector, n uint8) vector  { return withImmediate(asm.VPSLLD, n, v) }
func shiftRight(v vector, n uint8) vector { return withImmediate(asm.VPSRLD, n, v) }

// blend takes the lanes of the mask from b, and the others from a.
func blend(a vector, b operand.Op, mask uint8) vector {
	out := asm.YMM()
	asm.VPBLENDD(operand.U8(mask), b, a, out)
	return out
}

func binary(instruction func(...operand.Op), a vector, b operand.Op) vector {
	return gate(func(b, a, out operand.Op) { instruction(b, a, out) }, a, b)
}

func permute(v vector, order operand.Mem) vector { return binary(asm.VPERMD, load(order), v) }

// run advances the window in its registers. It adds up columns first, because the rows above and
// below are whole vectors, and then shifts the sums sideways.
func (w window) run(next circuit) {
	left := asm.Load(asm.Param("generations"), asm.GP64())
	asm.TESTQ(left, left)
	asm.JZ(operand.LabelRef("done"))
	asm.Label("generation")
	rows := [6]vector{permute(w[3], laneBefore()), w[0], w[1], w[2], w[3], permute(w[0], laneAfter())}
	var stepped window
	for j, cell := range w {
		outer := add(rows[j], rows[j+2])
		column := outer.plus(cell)
		// Doubling is a shift that more ports can do.
		west := sum{binary(asm.VPADDD, column.ones, column.ones), binary(asm.VPADDD, column.twos, column.twos)}
		stepped[j] = next(cell, west, outer, sum{shiftRight(column.ones, 1), shiftRight(column.twos, 1)})
	}
	for j := range w {
		asm.VMOVDQA(stepped[j], w[j])
	}
	asm.DECQ(left)
	asm.JNZ(operand.LabelRef("generation"))
	asm.Label("done")
}

func (v variant) leaves() {
	next := v.begin("Leaves", "centre, nw, ne, sw, se *uint64, generations int", "", "is [Circuit.StepLeaves].")
	// Side by side, two leaves give half of vectors 0 and 2, and half of vectors 1 and 3.
	pair := func(west, east string) [2]vector {
		a, b := load(pointer(west)), load(pointer(east))
		return [2]vector{binary(asm.VPUNPCKLWD, a, b), binary(asm.VPUNPCKHWD, a, b)}
	}
	north, south := pair("nw", "ne"), pair("sw", "se")
	var w window
	for j := range w {
		w[j] = asm.YMM()
		asm.VPERM2I128(operand.U8(0x20+j/2*0x11), south[j%2], north[j%2], w[j])
	}
	w.run(next)
	middle := func(j int) vector {
		const middleTwice = 0b10_01_10_01
		both := blend(withImmediate(asm.VPERMQ, middleTwice, w[j]), withImmediate(asm.VPERMQ, middleTwice, w[j+2]), 0xf0)
		return shiftRight(shiftLeft(both, 8), 16)
	}
	asm.VMOVDQU(binary(asm.VPACKUSDW, middle(0), middle(1)), pointer("centre"))
	end()
}

func (v variant) tile() {
	next := v.begin("Tile", "next, tiles, around *uint32, generations int", "uint32", "is [Circuit.StepTile], and checks no bounds.")
	around, first := pointer("around"), pointer("tiles")
	var tiles [3][3]operand.Mem // west to east; then north, south, level
	for i := range 9 {
		address := asm.GP64()
		asm.MOVL(around.Offset(4*i), address.As32())
		asm.SHLQ(operand.U8(7), address)
		asm.ADDQ(first.Base, address)
		tiles[i/3][i%3] = operand.Mem{Base: address}
	}
	line := func(part func(column [3]operand.Mem) vector) vector {
		return or(or(shiftRight(part(tiles[0]), 24), part(tiles[1])), shiftLeft(part(tiles[2]), 24))
	}
	var w window
	for j := range w {
		at := j * vectorBytes
		level := line(func(column [3]operand.Mem) vector { return load(column[2].Offset(at)) })
		// The rim's rows are lane 6 of the north and lane 1 of the south.
		rim := line(func(column [3]operand.Mem) vector {
			return blend(load(column[0].Offset(at)), column[1].Offset(at), 0x0f)
		})
		w[j] = blend(level, permute(rim, toRim()), 0x81)
	}
	w.run(next)
	out := pointer("next")
	for j := range w {
		cells := and(w[j], tileCells())
		asm.VMOVDQU(cells, out.Offset(j*vectorBytes))
		w[j] = xor(cells, tiles[1][2].Offset(j*vectorBytes))
	}
	returnTouched(or(or(w[0], w[1]), or(w[2], w[3])))
}

// returnTouched makes a byte of changed lanes for the west columns, for all, and for the east.
// Bit 1 of each is the north, bit 6 the south, and an addition carries into bit 7 if any is set.
func returnTouched(changes vector) {
	zero, touched, part := xor(changes, changes), asm.GP32(), asm.GP32()
	asm.XORL(touched, touched)
	for _, columns := range []vector{and(changes, eastCells()), changes, and(changes, westCells())} {
		asm.VMOVMSKPS(binary(asm.VPCMPGTD, columns, zero), part)
		asm.SHLL(operand.U8(8), touched)
		asm.ORL(part, touched)
	}
	asm.MOVL(operand.U32(0x7f7f7f), part)
	asm.ADDL(touched, part)
	asm.ANDL(operand.U32(0x808080), part)
	asm.ORL(part, touched)
	asm.MOVL(operand.U32(0xc2c2c2), part)
	asm.PEXTL(part, touched, touched)
	asm.Store(touched, asm.ReturnIndex(0))
	end()
}

package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"puzzlekit/internal/asmgen/kernel"
	"puzzlekit/internal/asmgen/vec"
)

// A band's 27 bytes of text fill the two halves of a vector, which overlap so that nothing is
// touched outside the grid.
const (
	cellsPerBand = 27
	secondHalfAt = cellsPerBand - 16
)

func load() {
	kernel.Declare("loadAVX2", "func(lane *uint32, grid *[81]byte)", "starts a lane, given by its first word, on a puzzle.")
	s, grid := stateParam("lane"), kernel.Pointer("grid")
	// Byte i takes the cell whose bit is i, or zero, so that a byte mask is a band's word.
	toBits := vec.Bytes(func(bit int) byte {
		if allCells>>bit&1 == 0 {
			return 0x80
		}
		return byte(bit - bit/rowStride - bit/16*secondHalfAt)
	})
	for band := range bands {
		text := build.YMM()
		build.VMOVDQU(grid.Offset(band*cellsPerBand), text.AsX())
		build.VINSERTI128(operand.U8(1), grid.Offset(band*cellsPerBand+secondHalfAt), text, text)
		values := vec.Of(build.VPSUBB)(vec.Shuffle(text, toBits), vec.EachByte('1'))
		blanks := byteMask(vec.EqualBytes(vec.Of(build.VPMINUB)(values, vec.EachByte(digits-1)), values))
		build.MOVL(blanks, s.lone(band))
		build.XORL(operand.U32(allCells), blanks)
		for digit := range digits {
			cells := byteMask(vec.EqualBytes(values, vec.EachByte(digit)))
			build.ORL(blanks, cells)
			build.MOVL(cells, s.candidates(digit, band))
		}
		build.MOVL(operand.U32(0), s.known(band))
		build.MOVL(operand.U32(0), s.placed(band))
	}
	kernel.Return()
}

func byteMask(v vec.Vector) reg.GPVirtual {
	mask := build.GP32()
	build.VPMOVMSKB(v, mask)
	return mask
}

func write() {
	kernel.Declare("writeAVX2", "func(lane *uint32, grid *[81]byte)", "writes a solved lane, given by its first word, as text.")
	s, grid := stateParam("lane"), kernel.Pointer("grid")
	bitOf := func(i int) int {
		cell := i%16 + i/16*secondHalfAt
		return cell + cell/9
	}
	whichByte := vec.Load(vec.Bytes(func(i int) byte { return byte(bitOf(i) / 8) }))
	whichBit := vec.Load(vec.Bytes(func(i int) byte { return 1 << (bitOf(i) % 8) }))
	for band := range bands {
		var planes [4]vec.Vector // plane k is the cells whose digit has bit k
		for digit := range digits {
			cells := build.YMM()
			build.VPBROADCASTD(s.candidates(digit, band), cells)
			for k := range planes {
				if (digit+1)>>k&1 != 0 {
					planes[k] = vec.Merge(vec.Or, planes[k], cells)
				}
			}
		}
		text := vec.Load(vec.EachByte('0'))
		for k, plane := range planes {
			text = vec.Or(text, vec.And(vec.EqualBytes(vec.And(vec.Shuffle(plane, whichByte), whichBit), whichBit), vec.EachByte(1<<k)))
		}
		build.VMOVDQU(text.AsX(), grid.Offset(band*cellsPerBand))
		build.VEXTRACTI128(operand.U8(1), text, grid.Offset(band*cellsPerBand+secondHalfAt))
	}
	kernel.Return()
}

func save() {
	kernel.Declare("saveUnrolled", "func(lane, position *uint32)", "copies a lane to a position; each is given by its first word.")
	s, position := stateParam("lane"), kernel.Pointer("position")
	for i := range positionWords {
		copyWord(s.word(i), position.Offset(4*i))
	}
	build.RET()
}

func restore() {
	kernel.Declare("restoreUnrolled", "func(lane, position *uint32)", "copies a position to a lane; each is given by its first word.")
	s, position := stateParam("lane"), kernel.Pointer("position")
	for i := range positionWords {
		copyWord(position.Offset(4*i), s.word(i))
	}
	for band := range bands {
		build.MOVL(operand.U32(0), s.placed(band))
	}
	build.RET()
}

func copyWord(from, to operand.Mem) {
	word := build.GP32()
	build.MOVL(from, word)
	build.MOVL(word, to)
}

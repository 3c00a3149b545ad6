package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A band's 27 bytes of text fill the two halves of a vector, which overlap so that nothing is
// touched outside the grid.
const (
	cellsPerBand = 27
	secondHalfAt = cellsPerBand - 16
)

func load() {
	declare("loadAVX2", "func(lane *uint32, grid *[81]byte)", "starts a lane, given by its first word, on a puzzle.")
	s, grid := stateParam("lane"), pointerParam("grid")
	// Byte i takes the cell whose bit is i, or zero, so that a byte mask is a band's word.
	toBits := bytesOf(func(bit int) byte {
		if allCells>>bit&1 == 0 {
			return 0x80
		}
		return byte(bit - bit/rowStride - bit/16*secondHalfAt)
	})
	for band := range bands {
		text := build.YMM()
		build.VMOVDQU(grid.Offset(band*cellsPerBand), text.AsX())
		build.VINSERTI128(operand.U8(1), grid.Offset(band*cellsPerBand+secondHalfAt), text, text)
		values := variadic(build.VPSUBB)(shuffle(text, toBits), splatByte('1'))
		blanks := byteMask(equalBytes(variadic(build.VPMINUB)(values, splatByte(digits-1)), values))
		build.MOVL(blanks, s.lone(band))
		build.XORL(operand.U32(allCells), blanks)
		for digit := range digits {
			cells := byteMask(equalBytes(values, splatByte(digit)))
			build.ORL(blanks, cells)
			build.MOVL(cells, s.candidates(digit, band))
		}
		build.MOVL(operand.U32(0), s.known(band))
		build.MOVL(operand.U32(0), s.placed(band))
	}
	build.VZEROUPPER()
	build.RET()
}

func byteMask(v vec) reg.GPVirtual {
	mask := build.GP32()
	build.VPMOVMSKB(v, mask)
	return mask
}

func write() {
	declare("writeAVX2", "func(lane *uint32, grid *[81]byte)", "writes a solved lane, given by its first word, as text.")
	s, grid := stateParam("lane"), pointerParam("grid")
	bitOf := func(i int) int {
		cell := i%16 + i/16*secondHalfAt
		return cell + cell/9
	}
	whichByte := fetch(bytesOf(func(i int) byte { return byte(bitOf(i) / 8) }))
	whichBit := fetch(bytesOf(func(i int) byte { return 1 << (bitOf(i) % 8) }))
	for band := range bands {
		var planes [4]vec // plane k is the cells whose digit has bit k
		for digit := range digits {
			cells := build.YMM()
			build.VPBROADCASTD(s.candidates(digit, band), cells)
			for k := range planes {
				if (digit+1)>>k&1 != 0 {
					planes[k] = merge(or, planes[k], cells)
				}
			}
		}
		text := fetch(splatByte('0'))
		for k, plane := range planes {
			text = or(text, and(equalBytes(and(shuffle(plane, whichByte), whichBit), whichBit), splatByte(1<<k)))
		}
		build.VMOVDQU(text.AsX(), grid.Offset(band*cellsPerBand))
		build.VEXTRACTI128(operand.U8(1), text, grid.Offset(band*cellsPerBand+secondHalfAt))
	}
	build.VZEROUPPER()
	build.RET()
}

func save() {
	declare("saveUnrolled", "func(lane, position *uint32)", "copies a lane to a position; each is given by its first word.")
	s, position := stateParam("lane"), pointerParam("position")
	for i := range positionWords {
		copyWord(s.word(i), position.Offset(4*i))
	}
	build.RET()
}

func restore() {
	declare("restoreUnrolled", "func(lane, position *uint32)", "copies a position to a lane; each is given by its first word.")
	s, position := stateParam("lane"), pointerParam("position")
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

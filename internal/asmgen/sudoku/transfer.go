package main

import "puzzlekit/internal/asmgen/vec"

// A band's 27 bytes of text fill two blocks, which overlap so that nothing is touched outside the grid.
const (
	cellsPerBand  = 27
	secondBlockAt = cellsPerBand - 16
)

// eachPass calls body for as many bands at a time as a vector holds, with the places of their blocks.
func eachPass(body func(firstBand, count int, blocks []vec.Pointer)) {
	grid, perPass := vec.Address("grid"), max(1, vec.Width()/32)
	for first := 0; first < bands; first += perPass {
		var blocks []vec.Pointer
		for band := first; band < min(bands, first+perPass); band++ {
			blocks = append(blocks, grid.Plus(band*cellsPerBand), grid.Plus(band*cellsPerBand+secondBlockAt))
		}
		body(first, len(blocks)/2, blocks)
	}
}

// perBand is the vectors of a constant that has 32 bytes for each band.
func perBand(byteAt func(i int) byte) (all []vec.Vector) {
	for at := 0; at < 32; at += vec.Width() {
		all = append(all, vec.Bytes(func(i int) byte { return byteAt((at + i) % 32) }))
	}
	return all
}

const ofOneLane = ", for a lane given by its first word."

var load = vec.Kernel{
	Name: "loadKernel", Parameters: "lane *uint32, grid *Grid", Doc: "is loadPortable" + ofOneLane,
	Body: loadLane,
}

func loadLane() {
	s := state{vec.Address("lane")}
	// Byte i takes the cell whose bit is i, or zero, so that a mask of bytes is a band's word.
	toBits := perBand(func(bit int) byte {
		if allCells>>bit&1 == 0 {
			return 0x80
		}
		return byte(bit - bit/rowStride - bit/16*secondBlockAt)
	})
	eachPass(func(firstBand, count int, blocks []vec.Pointer) {
		values := vec.LoadBlocks(blocks...)
		for i, text := range values {
			values[i] = vec.U8.Min(vec.U8.Sub(vec.Shuffle(text, toBits[i]), vec.U8.Each('1')), vec.U8.Each(digits))
		}
		holding := func(value int) (cells vec.Scalar) {
			for i, v := range values {
				mask := vec.U8.EqualMask(v, vec.U8.Each(uint64(value)))
				cells = vec.Merge(vec.Scalar.Or, cells, mask.Shift(i*vec.Width()))
			}
			return cells
		}
		store := func(firstWord int, cells vec.Scalar) {
			for i := range count {
				vec.U32.StoreScalar(s.word(firstWord+firstBand+i), cells.Shift(-32*i))
			}
		}
		all := vec.Integer(allCells<<32 | allCells)
		blanks := holding(digits).And(all)
		store(loneAt, all.Sub(blanks))
		for digit := range digits {
			store(candidatesAt+digit*bands, holding(digit).Or(blanks))
		}
	})
	s.clear(knownAt, loneAt)
	s.clear(placedAt, pairsAt)
}

// clear zeroes a lane's words from first to just before end.
func (s state) clear(first, end int) {
	for i := first; i < end; i++ {
		vec.U32.StoreScalar(s.word(i), vec.Integer(0))
	}
}

var write = vec.Kernel{
	Name: "writeKernel", Parameters: "lane *uint32, grid *Grid", Doc: "is writePortable" + ofOneLane,
	Body: writeLane,
}

func writeLane() {
	s := state{vec.Address("lane")}
	bitOf := func(i int) int {
		cell := i%16 + i/16*secondBlockAt
		return cell + cell/9
	}
	whichByte := perBand(func(i int) byte { return byte(bitOf(i) / 8) })
	whichBit := perBand(func(i int) byte { return 1 << (bitOf(i) % 8) })
	for band := range bands {
		var planes [4]vec.Vector // plane k is the cells whose digit has bit k
		for digit := range digits {
			cells := vec.U32.Broadcast(s.candidates(digit, band))
			for k := range planes {
				if (digit+1)>>k&1 != 0 {
					planes[k] = vec.Merge(vec.Or, planes[k], cells)
				}
			}
		}
		texts := make([]vec.Vector, len(whichByte))
		for i := range texts {
			texts[i] = vec.U8.Each('0')
			for k, plane := range planes {
				hasBit := vec.U8.Equal(vec.And(vec.Shuffle(plane, whichByte[i]), whichBit[i]), whichBit[i])
				texts[i] = vec.Or(texts[i], vec.And(hasBit, vec.U8.Each(1<<k)))
			}
		}
		text := vec.Address("grid").Plus(band * cellsPerBand)
		vec.StoreBlocks(texts, text, text.Plus(secondBlockAt))
	}
}

// The next two are unrolled, as Go's compiler would not have them.

var save = vec.Kernel{
	Name: "saveKernel", Parameters: "lane *uint32, p *position", Doc: "is savePortable" + ofOneLane,
	Body: func() {
		s, position := state{vec.Address("lane")}, vec.Address("p")
		for i := range positionWords {
			vec.U32.StoreScalar(position.Plus(4*i), vec.U32.LoadScalar(s.word(i)))
		}
	},
}

var restore = vec.Kernel{
	Name: "restoreKernel", Parameters: "lane *uint32, p *position", Doc: "is restorePortable" + ofOneLane,
	Body: func() {
		s, position := state{vec.Address("lane")}, vec.Address("p")
		for i := range positionWords {
			vec.U32.StoreScalar(s.word(i), vec.U32.LoadScalar(position.Plus(4*i)))
		}
		s.clear(placedAt, singlesAt)
	},
}

package main

import (
	"math/bits"

	"puzzlekit/internal/asmgen/vec"
)

// strip is 16 cells of every grid, a byte each, with eight grids to each block of its vectors.
// As text, a block is one grid's cells. Transposed, it is two cells of eight grids.
type strip [gridsPerBlock]vec.Vector

const (
	gridsPerBlock = 8
	cellsPerStrip = 16

	// The bits that number a block's grids, and a strip's cells.
	gridBits = 3
	cellBits = 4
)

// rotate moves each byte to the place whose number is its own, rotated left by so many bits. A place's
// number is its register's followed by its offset in the block, and a perfect shuffle rotates it by one.
func (s strip) rotate(by int) strip {
	for range by {
		var shuffled strip
		for i := range len(s) / 2 {
			shuffled[2*i], shuffled[2*i+1] = vec.U8.Interleave(s[i], s[i+len(s)/2])
		}
		s = shuffled
	}
	return s
}

// eachStrip records a loop. The last strip overlaps the one before, so that nothing is touched outside the grids.
func eachStrip(body func(cells, text vec.Pointer)) {
	const lastAt = cellCount - cellsPerStrip
	first := vec.Integer(0).Variable()
	vec.Do(func(strips vec.Block) {
		vec.Unless(first.Is("<=", lastAt), func() { first.Set(vec.Integer(lastAt)) })
		body(vec.Argument("s").Add(first.Shift(vectorShift)).Pointer(), vec.Argument("first").Add(first).Pointer())
		first.Set(first.Plus(cellsPerStrip))
		strips.RepeatIf(first.Is("<", cellCount))
	})
}

// blocksOf is where a strip's vector lies in the text.
func blocksOf(text vec.Pointer, vector int) (blocks []vec.Pointer) {
	for grid := vector; grid < vec.Width()/2; grid += gridsPerBlock {
		blocks = append(blocks, text.Plus(grid*cellCount))
	}
	return blocks
}

// table is for looking up numbers below 16, in every block.
func table(entry func(i int) int) vec.Vector {
	return vec.Bytes(func(i int) byte { return byte(entry(i % 16)) })
}

func load() {
	eachStrip(func(cells, text vec.Pointer) {
		var s strip
		for i := range s {
			s[i] = vec.LoadBlocks(blocksOf(text, i)...)[0]
		}
		lowBytes := table(func(digit int) int { return 1 << digit & allDigits })
		highBytes := table(func(digit int) int { return 1 << digit & allDigits >> 8 })
		for pair, symbols := range s.rotate(gridBits) {
			digits := vec.U8.Min(vec.U8.Sub(symbols, vec.U8.Each('1')), vec.U8.Each(side))
			even, odd := vec.U8.Interleave(vec.Shuffle(lowBytes, digits), vec.Shuffle(highBytes, digits))
			vectorAt(cells, 2*pair).Store(even)
			vectorAt(cells, 2*pair+1).Store(odd)
		}
	})
	findLacking(vec.Address("s"))
}

// findLacking fills in the units from the cells.
func findLacking(state vec.Pointer) {
	store := func(givens vec.Vector, unit int) {
		vectorAt(state, unit).Store(vec.Xor(givens, vec.U16.Each(allDigits)))
	}
	var columns [side]vec.Vector
	var boxes [3]vec.Vector
	for row := range side {
		var inRow vec.Vector
		for stack := range boxes {
			var triple vec.Vector
			for column := 3 * stack; column < 3*stack+3; column++ {
				given := vectorAt(state, row*side+column).Load()
				triple, columns[column] = vec.Merge(vec.Or, triple, given), vec.Merge(vec.Or, columns[column], given)
			}
			inRow, boxes[stack] = vec.Merge(vec.Or, inRow, triple), vec.Merge(vec.Or, boxes[stack], triple)
			if row%3 == 2 {
				store(boxes[stack], boxesAt+row/3*3+stack)
				boxes[stack] = vec.Vector{}
			}
		}
		store(inRow, rowsAt+row)
	}
	for column, givens := range columns {
		store(givens, columnsAt+column)
	}
}

// write packs each set into a byte, where the ninth digit saturates to 0xff, and looks up its two nibbles.
func write() {
	fromLow := table(func(nibble int) int {
		if nibble == 0xf {
			return '1' // and the high nibble adds 8
		}
		return '0' + bits.Len(uint(nibble))
	})
	fromHigh := table(func(nibble int) int { return bits.Len(uint(nibble << 4)) })
	eachStrip(func(cells, text vec.Pointer) {
		var s strip
		for pair := range s {
			sets := vec.Narrow(vectorAt(cells, 2*pair).Load(), vectorAt(cells, 2*pair+1).Load())
			low, high := vec.And(sets, vec.U8.Each(0xf)), vec.And(vec.U16.Shift(sets, -4), vec.U8.Each(0xf))
			s[pair] = vec.U8.Add(vec.Shuffle(fromLow, low), vec.Shuffle(fromHigh, high))
		}
		for i, symbols := range s.rotate(cellBits) {
			vec.StoreBlocks([]vec.Vector{symbols}, blocksOf(text, i)...)
		}
	})
}

package main

import "puzzlekit/internal/asmgen/vec"

var leaves = vec.Kernel{
	Name: "leavesKernel", Parameters: "c *Circuit, centre, nw, ne, sw, se *Leaf, generations int",
	Doc: "is [Circuit.StepLeaves].", Body: byMethod(stepLeaves),
}

// stepLeaves takes leaves, in which row 4l+j is the 16-bit lane 4j+l.
func stepLeaves(method int) {
	loadSide := func(northName, southName string) []vec.Vector {
		north, south := vec.Address(northName), vec.Address(southName)
		return vec.LoadBlocks(north, north.Plus(16), south, south.Plus(16))
	}
	west, east := loadSide("nw", "sw"), loadSide("ne", "se")
	var even, odd []vec.Vector // the rows with such a j: of the north, and then of the south
	for k := range west {
		low, high := vec.U16.Interleave(west[k], east[k])
		even, odd = append(even, low), append(odd, high)
	}
	w := run(method, vec.Permute(append(even, odd...), side, func(word int) int {
		j, l := rowOf(word)%4, word%8
		return j%2*16 + l/4*8 + j/2*4 + l%4
	}))[0]

	// The middle columns of each pair of words go to its first, and the middle pairs to the leaf.
	middleColumns := vec.Bytes(func(i int) byte { return byte(i&8 + [4]int{1, 2, 5, 6}[i%4]) })
	for j := range w {
		w[j] = vec.Shuffle(w[j], middleColumns)
	}
	centre := vec.Address("centre")
	vec.StoreBlocks(vec.Permute(w, 8, func(word int) int { return wordOf(word/2) + 2 + word%2*2 }), centre, centre.Plus(16))
}

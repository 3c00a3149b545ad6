// Maze generates the kernel that turns a row of a maze's text into bits.
package main

import "puzzlekit/internal/asmgen/vec"

//go:generate go run .

func main() {
	vec.Generate("../../maze/board", vec.Kernel{
		Name: "packKernel", Parameters: "words []uint64, row string, wall, open, alsoOpen uint64", Result: "int",
		Doc: "is packPortable, for one word or more. The row must have 64 characters for each.", Body: pack,
	})
}

func pack() {
	everyByte := func(name string) vec.Vector { return vec.Shuffle(vec.Argument(name).Splat(), vec.Zero()) }
	wall, open, alsoOpen := everyByte("wall"), everyByte("open"), everyByte("alsoOpen")
	words, count := vec.Address("words_base"), vec.Argument("words_len")
	row, filled := vec.Argument("row_base").Variable(), vec.Integer(0).Variable()
	allLanes := vec.Integer(1<<vec.Width() - 1)
	vec.Do(func(loop vec.Block) {
		var unknown vec.Vector
		var word vec.Scalar
		for i, characters := range row.Pointer().LoadAll(64) {
			// A byte of these is zero where the character is one of those named.
			notOpen := vec.U8.Min(vec.Xor(characters, open), vec.Xor(characters, alsoOpen))
			unknown = vec.Merge(vec.Or, unknown, vec.U8.Min(notOpen, vec.Xor(characters, wall)))
			word = vec.Merge(vec.Scalar.Or, word, vec.U8.EqualMask(notOpen, vec.Zero()).Shift(i*vec.Width()))
		}
		loop.ExitIf(vec.U8.EqualMask(unknown, vec.Zero()).Compare("!=", allLanes))
		vec.U64.StoreScalar(words.Indexed(filled, 8), word)
		row.Set(row.Plus(64))
		filled.Set(filled.Plus(1))
		loop.RepeatIf(filled.Compare("<", count))
	})
	vec.Return(filled)
}

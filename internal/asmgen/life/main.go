// Life generates the kernels of package bitslice, whose portable twins say what each computes.
package main

import "puzzlekit/internal/asmgen/vec"

//go:generate go run .

func main() {
	vec.Generate("../../life/fast/bitslice", rows, window, leaves, tiles, spread)
}

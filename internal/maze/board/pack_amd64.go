//go:build !purego

package board

import "puzzlekit/internal/simd"

func packWords(words []uint64, row string, a Alphabet) int {
	if simd.HasAVX2() {
		return packAVX2(words, row, a.Wall, a.Open, a.AlsoOpen)
	}
	return packPortable(words, row, a)
}

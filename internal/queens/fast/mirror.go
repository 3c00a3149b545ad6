package fast

import (
	"puzzlekit/internal/pages"
	"puzzlekit/internal/queens/board"
)

// A key is a solution with four bits for each row. Keys are in the order of their solutions.
const (
	bitsPerColumn = 4
	maxKeySide    = 1 << bitsPerColumn
	maxKeys       = 1 << 19 // 4 MiB
)

// minMirroredSide spares a short listing the table of keys.
const minMirroredSide = 13

// listMirrored lists an empty board. Mirroring reverses the order of the solutions, so the last ones
// need no search: they are the images of the first, as many as could be kept.
func listMirrored(side int, list func(visit func(board.Solution) bool) error, visit func(board.Solution) bool) error {
	keySum := uint64(0) // of any solution and its image
	for range side {
		keySum = keySum<<bitsPerColumn | uint64(side-1)
	}
	table := pages.Make[uint64](maxKeys) // in the heap it would let far more garbage pile up
	defer pages.Free(table)
	keys, goesOn := table[:0], true
	err := list(func(s board.Solution) bool {
		key := keyOf(s)
		if len(keys) > 0 && key == keySum-keys[len(keys)-1] {
			return false
		}
		if len(keys) < maxKeys {
			keys = append(keys, key)
		}
		goesOn = visit(s)
		return goesOn
	})
	image := make(board.Solution, side)
	for i := len(keys) - 1; i >= 0 && goesOn && err == nil; i-- {
		setFromKey(image, keySum-keys[i])
		goesOn = visit(image)
	}
	return err
}

func keyOf(s board.Solution) (key uint64) {
	for _, col := range s {
		key = key<<bitsPerColumn | uint64(col)
	}
	return key
}

func setFromKey(s board.Solution, key uint64) {
	for row := len(s) - 1; row >= 0; row-- {
		s[row] = int32(key % maxKeySide)
		key >>= bitsPerColumn
	}
}

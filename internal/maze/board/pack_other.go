//go:build !amd64 || purego

package board

func packWords(words []uint64, row string, a Alphabet) int { return packPortable(words, row, a) }

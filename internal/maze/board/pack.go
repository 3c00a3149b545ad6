package board

import "puzzlekit/internal/simd"

// Alphabet is the ASCII characters that stand for plain cells. Open and AlsoOpen may be the same.
type Alphabet struct{ Wall, Open, AlsoOpen byte }

// Pack sets the bits of the open cells of a row of text, in words that were clear. It asks other
// about each character outside the alphabet, and stops at its first error.
func (a Alphabet) Pack(words []uint64, row string, other func(col int) (open bool, err error)) error {
	for col := 0; col < len(row); {
		if whole := (len(row) - col) / 64; whole > 0 {
			col += 64 * packWords(words[col/64:][:whole], row[col:], a)
		}
		for end := min(col+64, len(row)); col < end; col++ {
			open := row[col] == a.Open || row[col] == a.AlsoOpen
			if !open && row[col] != a.Wall {
				var err error
				open, err = other(col)
				if err != nil {
					return err
				}
			}
			if open {
				words[col>>6] |= 1 << (col & 63)
			}
		}
	}
	return nil
}

func packWords(words []uint64, row string, a Alphabet) int {
	if simd.Enabled() {
		return packKernel(words, row, uint64(a.Wall), uint64(a.Open), uint64(a.AlsoOpen))
	}
	return packPortable(words, row, a)
}

// packPortable fills each word from 64 characters, until one of those is outside the alphabet.
// It returns how many words it filled.
func packPortable(words []uint64, row string, a Alphabet) int {
	const (
		ones   = 0x0101010101010101
		highs  = 0x80 * ones
		gather = 0x0002040810204081 // moves the high bit of each byte into the top byte
	)
	// Adding 0x7f to an ASCII byte sets its high bit unless it is zero.
	differs := func(eight uint64, c byte) uint64 { return (eight ^ uint64(c)*ones) + 0x7f*ones }
	for w := range words {
		var word, outside uint64
		for i := range 8 {
			s := row[64*w+8*i:][:8]
			eight := uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
				uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
			closed := differs(eight, a.Open) & differs(eight, a.AlsoOpen)
			outside |= eight | closed&differs(eight, a.Wall)
			word = word>>8 | (highs&^closed)*gather&(0xff<<56)
		}
		if outside&highs != 0 {
			return w
		}
		words[w] = word
	}
	return len(words)
}

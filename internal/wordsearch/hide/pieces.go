package hide

import (
	"math/bits"

	"puzzlekit/internal/wordsearch/coded"
	"puzzlekit/internal/wordsearch/fast/trie"
)

const longestPiece = 8

// piece is a hash of some letters in a row.
type piece uint32

func (p piece) and(letter coded.Letter) piece { return (p + piece(letter)) * 0x9e3779b1 }

// pieceSet has a bit for each short piece of any word. Letters on the board that are no such piece
// end the look back from a new letter, usually within three cells, however long the words are.
type pieceSet struct {
	bits  []uint64
	shift int
}

func newPieceSet(words trie.Words) pieceSet {
	const bitsPerLetter, widestIndex = 32, 26
	width := min(bits.Len(uint(64+bitsPerLetter*len(words.Letters))), widestIndex)
	s := pieceSet{make([]uint64, 1<<width/64), 32 - width}
	for i, end := range words.Starts[1:] {
		for start := words.Starts[i]; start < end; start++ {
			var p piece
			for _, letter := range words.Letters[start:min(end, start+longestPiece)] {
				p = p.and(letter)
				s.bits[p>>s.shift/64] |= 1 << (p >> s.shift % 64)
			}
		}
	}
	return s
}

func (s *pieceSet) mayHave(p piece) bool {
	bit := p >> (s.shift & 31)
	return s.bits[bit/64]&(1<<(bit%64)) != 0
}

// reach is the most letters of a word that can lie from a cell on.
func (s *pieceSet) reach(cells []coded.Letter, cell, step int32) (letters int) {
	for p := piece(0); cells[cell] != coded.None; cell, letters = cell+step, letters+1 {
		p = p.and(cells[cell])
		if !s.mayHave(p) && letters < longestPiece {
			break
		}
	}
	return letters
}

package board

import (
	"cmp"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"puzzlekit/internal/text"
)

// Letters yields the graphemes of s.
func Letters(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := s; rest != ""; {
			size := LetterSize(rest)
			if !yield(rest[:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

// LetterSize is the length in bytes of the first grapheme of s, which is not empty.
func LetterSize(s string) int {
	if len(s) == 1 || s[0]|s[1] < utf8.RuneSelf {
		return 1
	}
	return wideLetterSize(s)
}

func wideLetterSize(s string) int {
	first, size := utf8.DecodeRuneInString(s)
	second, _ := utf8.DecodeRuneInString(s[size:])
	if size == len(s) || standsAlone(first) && standsAlone(second) {
		return size
	}
	cluster, _, _, _ := uniseg.FirstGraphemeClusterInString(s, -1)
	return len(cluster)
}

// standsAlone reports whether r is among the code points that never join one another in a grapheme.
// That spares most boards the full rules.
func standsAlone(r rune) bool {
	isLatin := r < 0x300
	isGreekOrCyrillic := r >= 0x370 && r <= 0x482
	isHan := r >= 0x4e00 && r <= 0x9fff
	return isLatin || isGreekOrCyrillic || isHan
}

// CountLetters counts the graphemes of s.
func CountLetters(s string) int {
	n := 0
	for range Letters(s) {
		n++
	}
	return n
}

// Frequencies counts each letter of the board.
func (b Board) Frequencies() map[string]int {
	counts := make([]int, utf8.RuneSelf+len(b.Others))
	for _, s := range b.Cells {
		counts[s]++
	}
	written := map[string]int{}
	for s, n := range counts {
		if n > 0 && Symbol(s) != Hole {
			written[b.Letter(Symbol(s))] = n
		}
	}
	return written
}

// Frequencies counts each letter of the words, and all of them.
func Frequencies(words []string) (written map[string]int, total int) {
	var ascii [utf8.RuneSelf]int
	written = map[string]int{}
	for _, word := range words {
		if text.IsASCII(word) {
			for i := range len(word) {
				ascii[word[i]%utf8.RuneSelf]++
			}
			continue
		}
		for letter := range Letters(word) {
			written[letter]++
		}
	}
	for character, n := range ascii {
		if n > 0 {
			written[string(rune(character))] += n
		}
	}
	for _, n := range written {
		total += n
	}
	return written, total
}

// Fold is which differences between letters do not count.
type Fold struct{ Case, Accents bool }

// Key is the form in which text is compared. Going through upper case joins σ and ς.
func (f Fold) Key(s string) string {
	if text.IsASCII(s) {
		if f.Case {
			return strings.ToLower(s)
		}
		return s
	}
	s = norm.NFC.String(s)
	if f.Case {
		s = norm.NFC.String(strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, s))
	}
	if f.Accents {
		bare := strings.Map(withoutAccent, norm.NFD.String(s))
		s = cmp.Or(norm.NFC.String(bare), s) // a lone accent stays
	}
	return s
}

// withoutAccent drops the marks of Latin, Greek and Cyrillic, and the vowel points of Hebrew and
// Arabic. In other scripts a mark makes another letter. Unicode does not decompose a stroke.
func withoutAccent(r rune) rune {
	const lastArabic, stroked, plain = 0x6ff, "ØøŁłĐđĦħ", "OoLlDdHh"
	if r <= lastArabic && unicode.Is(unicode.Mn, r) {
		return -1
	}
	if at := strings.IndexRune(stroked, r); at >= 0 {
		return rune(plain[at/len("Ø")])
	}
	return r
}

// Keys is the key of each symbol that the board may have.
func (f Fold) Keys(b Board) []string {
	keys := make([]string, utf8.RuneSelf+len(b.Others))
	for s := range keys {
		keys[s] = f.Key(b.Letter(Symbol(s)))
	}
	return keys
}

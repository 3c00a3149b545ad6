package wordsearch

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"puzzlekit/internal/wordsearch/grid"
	"puzzlekit/internal/wordsearch/trie"
)

// letters yields the graphemes of s.
func letters(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := s; rest != ""; {
			size := letterSize(rest)
			if !yield(rest[:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

// letterSize is the length in bytes of the first grapheme of s, which is not empty.
func letterSize(s string) int {
	if len(s) == 1 || s[0]|s[1] < utf8.RuneSelf {
		return 1
	}
	return wideLetterSize(s)
}

func wideLetterSize(s string) int {
	first, size := utf8.DecodeRuneInString(s)
	if second, _ := utf8.DecodeRuneInString(s[size:]); size == len(s) || standsAlone(first) && standsAlone(second) {
		return size
	}
	cluster, _, _, _ := uniseg.FirstGraphemeClusterInString(s, -1)
	return len(cluster)
}

// standsAlone knows the Latin, Greek, Cyrillic and Han code points that never join one another,
// which spares most boards the full rules.
func standsAlone(r rune) bool {
	return r < 0x300 || r >= 0x370 && r <= 0x482 || r >= 0x4e00 && r <= 0x9fff
}

func countLetters(s string) int {
	n := 0
	for range letters(s) {
		n++
	}
	return n
}

// keyOf is the form in which text is compared. Going through upper case joins σ and ς.
func keyOf(s string, ignoreCase bool) string {
	if s = norm.NFC.String(s); !ignoreCase {
		return s
	}
	return norm.NFC.String(strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, s))
}

// alphabet numbers the letters of a board or a dictionary. Any other letter is [grid.None].
type alphabet struct {
	ignoreCase bool
	ascii      [utf8.RuneSelf]grid.Letter
	byKey      map[string]grid.Letter
	counts     []int // by letter
}

// newAlphabet takes how often each letter occurs. The commonest get the numbers that a trie is
// quickest with, in alphabetical order so that a sorted dictionary stays sorted.
func newAlphabet(written map[string]int, ignoreCase bool) *alphabet {
	counts := make(map[string]int, len(written))
	for letter, n := range written {
		counts[keyOf(letter, ignoreCase)] += n
	}
	keys := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], strings.Compare(a, b))
	})
	slices.Sort(keys[:min(len(keys), trie.QuickLetters)])

	a := &alphabet{ignoreCase: ignoreCase, byKey: make(map[string]grid.Letter, len(keys)), counts: []int{0}}
	for _, key := range keys {
		letter := grid.Letter(len(a.counts))
		a.byKey[key], a.counts = letter, append(a.counts, counts[key])
		if len(key) == 1 && key[0] < utf8.RuneSelf {
			a.ascii[key[0]] = letter
		}
	}
	if ignoreCase {
		copy(a.ascii['A':'Z'+1], a.ascii['a':])
	}
	return a
}

func alphabetOfBoard(b Board, ignoreCase bool) *alphabet {
	counts := make([]int, utf8.RuneSelf+len(b.others))
	for _, s := range b.cells {
		counts[s]++
	}
	written := map[string]int{}
	for s, n := range counts {
		if n > 0 {
			written[b.letter(symbol(s))] = n
		}
	}
	return newAlphabet(written, ignoreCase)
}

// size is one more than the highest letter.
func (a *alphabet) size() int { return len(a.counts) }

func (a *alphabet) lookUp(letter string) grid.Letter {
	if len(letter) == 1 && letter[0] < utf8.RuneSelf {
		return a.ascii[letter[0]]
	}
	if known, ok := a.byKey[letter]; ok {
		return known
	}
	return a.byKey[keyOf(letter, a.ignoreCase)]
}

// spell appends the letters of a word. If one is not in the alphabet, it appends nothing.
func (a *alphabet) spell(to []grid.Letter, word string) []grid.Letter {
	start := len(to)
	for word != "" {
		letter, size := a.ascii[word[0]%utf8.RuneSelf], 1
		if word[0] >= utf8.RuneSelf || len(word) > 1 && word[1] >= utf8.RuneSelf {
			size = wideLetterSize(word)
			letter = a.lookUp(word[:size])
		}
		if letter == grid.None {
			return to[:start]
		}
		to, word = append(to, letter), word[size:]
	}
	return to
}

// translate writes the letter of each of the board's cells that start at an offset.
func (a *alphabet) translate(to []grid.Letter, b Board, offset int, others []grid.Letter) {
	for i, s := range b.cells[offset:][:len(to)] {
		if s < utf8.RuneSelf {
			to[i] = a.ascii[s]
		} else {
			to[i] = others[s-utf8.RuneSelf]
		}
	}
}

// othersOf is the letter of each of the board's symbols beyond ASCII.
func (a *alphabet) othersOf(b Board) []grid.Letter {
	others := make([]grid.Letter, len(b.others))
	for i, letter := range b.others {
		others[i] = a.lookUp(letter)
	}
	return others
}

func (a *alphabet) gridOf(b Board, moves Moves) *grid.Grid {
	g, others := grid.New(b.Rows, b.Cols, moves == King || moves == Line), a.othersOf(b)
	for row := range b.Rows {
		a.translate(g.Row(row), b, row*b.Cols, others)
	}
	return g
}

// CaseMatters reports whether ignoring case could change the answer for any of the words, which is
// so only if two of their letters and the board's differ in nothing else.
func CaseMatters(b Board, words []string) bool {
	written, _ := lettersOf(words)
	for letter := range alphabetOfBoard(b, false).byKey {
		written[letter]++
	}
	return newAlphabet(written, true).size() < newAlphabet(written, false).size()
}

package fast

import (
	"context"
	"math"
	"slices"

	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/coded"
	"puzzlekit/internal/wordsearch/fast/trie"
)

// Present returns the words of a dictionary that are on the board.
func Present(ctx context.Context, b board.Board, dictionary []string, o Options) ([]board.Match, error) {
	f, err := newFinder(b, o)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var candidates []string
	var spelled []coded.Letter
	for _, word := range dictionary {
		spelled = f.alphabet.Spell(spelled[:0], word)
		if len(spelled) >= max(1, o.MinLength) {
			candidates = append(candidates, word)
		}
	}
	var matches []board.Match
	err = f.findEach(ctx, candidates, func(m board.Match) bool {
		if m.Path != nil {
			matches = append(matches, m)
		}
		return true
	})
	return matches, err
}

// spelling appends the letters of a word, or nothing if the word cannot be on the board.
type spelling func(to []coded.Letter, word string) []coded.Letter

// lexicon is the words of a list that can be spelled.
type lexicon struct {
	trie.Words
	sources []int32 // the place of each in the list
}

// newLexicon takes the number of letters in the words if nearly all will be kept, or else 0.
func newLexicon(words []string, spell spelling, expected int) lexicon {
	kept := min(len(words), expected)
	l := lexicon{
		Words:   trie.Words{Letters: make([]coded.Letter, 0, expected), Starts: make([]int32, 1, kept+1)},
		sources: make([]int32, 0, kept),
	}
	for i, word := range words {
		before := len(l.Letters)
		l.Letters = spell(l.Letters, word)
		if len(l.Letters) > before {
			l.Starts, l.sources = append(l.Starts, int32(len(l.Letters))), append(l.sources, int32(i))
		}
	}
	return l
}

func (l lexicon) word(i int) []coded.Letter { return l.Letters[l.Starts[i]:l.Starts[i+1]] }

func (l lexicon) trieBytes() int64 { return trie.BytesPerLetter * int64(len(l.Letters)) }

// findTogether returns the path of each word, from one pass over the board.
func (f *finder) findTogether(ctx context.Context, words []string) ([]board.Path, error) {
	if f.Moves == board.Line {
		paths := make([]board.Path, len(words))
		err := f.findStraight(ctx, words, func(word int32, length int, seen trie.Tally) {
			paths[word] = pathOf(f.grid, seen.First.Cells(f.grid, length))
		})
		return paths, err
	}
	l := newLexicon(words, f.alphabet.Spell, 0)
	if err := f.reserve(l.trieBytes(), "the words"); err != nil {
		return nil, err
	}
	t, err := trie.New(ctx, l.Words)
	if err != nil {
		return nil, err
	}
	found := map[trie.Node]board.Path{}
	err = f.walk(ctx, t.NewWalker(), func(word trie.Node, cells []int32) { found[word] = pathOf(f.grid, cells) })
	paths := make([]board.Path, len(words))
	for i, end := range t.Ends {
		paths[l.sources[i]] = found[end]
	}
	return paths, err
}

func (f *finder) walk(ctx context.Context, walker *trie.Walker, found func(trie.Node, []int32)) error {
	f.Budget.UseEngine("trie")
	return walker.Walk(ctx, trie.Task{
		Grid: f.grid, Budget: f.Budget, Found: found,
		Settle: func(word []coded.Letter) ([]int32, error) { return f.find(ctx, word) },
	})
}

// tallier hears of a word that is present, by its place in the list.
type tallier func(word int32, length int, seen trie.Tally)

// findStraight looks for the short words and the long ones apart, if there are many: the automaton's
// filter is only as long as its shortest word, and one of a few letters would let everything through.
func (f *finder) findStraight(ctx context.Context, words []string, found tallier) error {
	const fewWords, stringsPerWord = 1000, 32
	f.Budget.UseEngine("automaton")
	long := 1 // the length at which few strings begin a word
	if len(words) > fewWords {
		long = int(math.Ceil(math.Log(stringsPerWord*float64(len(words))) / math.Log(float64(max(2, f.alphabet.Len()-1)))))
	}
	for _, takesLong := range []bool{false, true} {
		backwards := func(to []coded.Letter, word string) []coded.Letter {
			spelled := f.alphabet.Spell(to, word)
			length := len(spelled) - len(to)
			if isLong := length >= long; isLong != takesLong || length > max(f.grid.Rows, f.grid.Cols) {
				return spelled[:len(to)]
			}
			slices.Reverse(spelled[len(to):])
			return spelled
		}
		if err := f.scanLines(ctx, newLexicon(words, backwards, 0), found); err != nil {
			return err
		}
	}
	return nil
}

// scanLines takes words that are spelled backwards.
func (f *finder) scanLines(ctx context.Context, l lexicon, found tallier) error {
	if err := f.reserve(l.trieBytes(), "the words"); err != nil || len(l.sources) == 0 {
		return err
	}
	t, err := trie.New(ctx, l.Words)
	if err != nil {
		return err
	}
	seen, err := t.NewAutomaton(f.alphabet.Len(), len(f.grid.Cells)).Scan(ctx, f.grid, f.Budget)
	if err != nil {
		return err
	}
	for i, end := range t.Ends {
		if seen[end].Count > 0 {
			found(l.sources[i], len(l.word(i)), seen[end])
		}
	}
	return nil
}

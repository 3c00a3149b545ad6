package fast

import (
	"context"
	"slices"

	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/fast/pruned"
	"puzzlekit/internal/wordsearch/fast/trie"
)

// A batch holds a path for every few cells of the board: enough to pay for its pass, in little memory.
const leastBatch, cellsPerBatchPath = 1 << 18, 2

// Lister counts and lists all the paths of words on one board.
//
// It is told which words to expect. If they are many, one pass rules out the absent ones and counts
// the straight ones. Those are then listed in batches, a pass for each.
type Lister struct {
	*finder
	expected []string
	counts   map[string]int // of the expected words that the first pass has settled

	batch      map[string]trie.Node
	sightings  [][]trie.Sighting // by node
	batchEnd   int               // in expected
	batchSize  int               // in paths
	batchBytes int64             // reserved
}

// NewLister takes the words in the order in which they will be asked for. Others may come between them.
func NewLister(ctx context.Context, b board.Board, expected []string, o Options) (*Lister, error) {
	f, err := newFinder(b, o)
	if err != nil {
		return nil, err
	}
	l := &Lister{finder: f, expected: expected, batchSize: max(leastBatch, len(b.Cells)/cellsPerBatchPath)}
	if len(expected) < manyWords {
		return l, nil
	}
	if err := l.survey(ctx); err != nil {
		l.Close()
		return nil, err
	}
	return l, nil
}

func (l *Lister) survey(ctx context.Context) error {
	l.counts = make(map[string]int, len(l.expected))
	for _, word := range l.expected {
		l.counts[word] = 0
	}
	if l.Moves == board.Line {
		return l.findStraight(ctx, l.expected, func(word int32, length int, seen trie.Tally) {
			if length == 1 {
				seen.Count /= uint32(len(l.grid.Steps))
			}
			l.counts[l.expected[word]] = int(seen.Count)
		})
	}
	return l.findEach(ctx, l.expected, func(m board.Match) bool {
		if m.Path != nil {
			delete(l.counts, m.Word)
		}
		return true
	})
}

// Count is how many paths the word has.
func (l *Lister) Count(ctx context.Context, word string) (count int64, err error) {
	if known, ok := l.counts[word]; ok {
		return int64(known), nil
	}
	err = l.search(ctx, word, func([]int32) bool {
		count++
		return true
	})
	return count, err
}

// List visits every path of the word, in reading order.
func (l *Lister) List(ctx context.Context, word string, visit func(board.Path) bool) error {
	if count, isKnown := l.counts[word]; isKnown && count == 0 {
		return nil
	}
	if l.batch[word] == trie.Root && l.isBatched(word) {
		if err := l.loadBatch(ctx, word); err != nil {
			return err
		}
	}
	end := l.batch[word]
	if end == trie.Root {
		return l.search(ctx, word, func(cells []int32) bool { return visit(pathOf(l.grid, cells)) })
	}
	length := len(l.alphabet.Spell(nil, word))
	for _, s := range l.sightings[end] {
		if !visit(pathOf(l.grid, s.Cells(l.grid, length))) {
			break
		}
	}
	return ctx.Err()
}

// isBatched leaves out a word that is so common that its paths pay for a search of its own.
func (l *Lister) isBatched(word string) bool {
	return l.counts[word] > 0 && l.counts[word] <= l.batchSize/manyWords
}

// loadBatch finds the paths of a word, and of as many of the words that are expected next as there is room for.
func (l *Lister) loadBatch(ctx context.Context, first string) error {
	words, room := []string{first}, l.batchSize-l.counts[first]
	for ; l.batchEnd < len(l.expected) && room > 0; l.batchEnd++ {
		if word := l.expected[l.batchEnd]; l.isBatched(word) {
			words, room = append(words, word), room-l.counts[word]
		}
	}
	if len(words) < manyWords {
		return nil
	}
	const bytesPerPath = 4
	spelled := newLexicon(words, l.alphabet.Spell, 0)
	bytes := max(l.batchBytes, spelled.trieBytes()+bytesPerPath*int64(l.batchSize-room))
	if err := l.reserve(bytes-l.batchBytes, "the words' paths"); err != nil {
		return err
	}
	l.batchBytes = bytes
	t, err := trie.New(ctx, spelled.Words)
	if err != nil {
		return err
	}
	l.batch, l.sightings = make(map[string]trie.Node, len(words)), make([][]trie.Sighting, t.Len())
	for i, end := range t.Ends {
		l.batch[words[i]], l.sightings[end] = end, slices.Grow(l.sightings[end], l.counts[words[i]])
	}
	return t.EachSighting(ctx, l.grid, l.Budget, func(n trie.Node, s trie.Sighting) {
		l.sightings[n] = append(l.sightings[n], s)
	})
}

// search visits the paths of one word. If depth first takes too long, the pruned search, which
// meets the paths in the same order, goes on from where it stopped.
func (l *Lister) search(ctx context.Context, word string, yield func(cells []int32) bool) error {
	spelled, visited := l.alphabet.Spell(nil, word), 0
	isSettled, err := l.searchPlainly(ctx, spelled, func(cells []int32) bool {
		visited++
		return yield(cells)
	})
	if isSettled || err != nil {
		return err
	}
	l.Budget.UseEngine("pruned")
	if visited == 0 { // Find is the better at proving a word absent
		if first, err := pruned.Find(ctx, l.grid, spelled, l.Budget); first == nil {
			return err
		}
	}
	return pruned.Each(ctx, l.grid, spelled, l.Budget, func(cells []int32) bool {
		visited--
		return visited >= 0 || yield(cells)
	})
}

package wordsearch

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"

	"puzzlekit/internal/wordsearch/grid"
	"puzzlekit/internal/wordsearch/snake"
)

// manyWords is how many words it takes for one walk with a trie to beat a search for each.
const manyWords = 32

// How long [Auto] stays with the classic search.
const (
	classicSteps        = 1 << 14
	classicStepsPerCell = 4
)

// Find returns a path of the word, or nil if it is absent, as the empty word is. With [Line] moves
// the path has the uppermost, then leftmost start. So it has with the others, unless the word is so
// hard that [Auto] has to prune.
func Find(ctx context.Context, b Board, word string, o Options) (Path, error) {
	for match, err := range FindEach(ctx, b, []string{word}, o) {
		return match.Path, err
	}
	return nil, nil
}

// FindEach is [Find] for each of the words in turn, and much faster for many.
func FindEach(ctx context.Context, b Board, words []string, o Options) iter.Seq2[Match, error] {
	return func(yield func(Match, error) bool) {
		f, err := newFinder(b, o)
		if err != nil {
			yield(Match{}, err)
			return
		}
		defer f.close()
		if err := f.findEach(ctx, words, func(m Match) bool { return yield(m, nil) }); err != nil {
			yield(Match{}, err)
		}
	}
}

// Solutions yields every path of the word, in reading order.
func Solutions(ctx context.Context, b Board, word string, o Options) iter.Seq2[Path, error] {
	return func(yield func(Path, error) bool) {
		err := eachPath(ctx, b, word, o, func(g *grid.Grid, cells []int32) bool { return yield(pathOf(g, cells), nil) })
		if err != nil {
			yield(nil, err)
		}
	}
}

// Count is how many paths the word has.
func Count(ctx context.Context, b Board, word string, o Options) (*big.Int, error) {
	var count int64
	err := eachPath(ctx, b, word, o, func(*grid.Grid, []int32) bool { count++; return true })
	return big.NewInt(count), err
}

func eachPath(ctx context.Context, b Board, word string, o Options, yield func(*grid.Grid, []int32) bool) error {
	f, err := newFinder(b, o)
	if err != nil {
		return err
	}
	defer f.close()
	spelled := f.alphabet.spell(nil, word)
	if first, err := f.find(ctx, spelled); first == nil {
		return err
	}
	onGrid := func(cells []int32) bool { return yield(f.grid, cells) }
	if o.Engine == Classic || o.Moves == Line {
		_, err := f.runClassic(ctx, spelled, math.MaxInt64, onGrid)
		return err
	}
	o.Budget.UseEngine("pruned")
	return snake.Each(ctx, f.grid, spelled, o.Budget, onGrid)
}

// finder is a board that is ready to be searched.
type finder struct {
	Options
	alphabet *alphabet
	grid     *grid.Grid
	supply   []int // of each letter
	reserved int64
}

func newFinder(b Board, o Options) (*finder, error) {
	a := alphabetOfBoard(b, o.IgnoreCase)
	f, err := newFinderIn(a, b, o)
	if err == nil {
		f.supply = a.counts
	}
	return f, err
}

// newFinderIn numbers the letters as an alphabet from elsewhere does.
func newFinderIn(a *alphabet, b Board, o Options) (*finder, error) {
	f := &finder{Options: o, alphabet: a}
	if err := f.reserve(2*int64(grid.Size(b.Rows, b.Cols)), "the board"); err != nil {
		return nil, err
	}
	f.grid = a.gridOf(b, o.Moves)
	return f, nil
}

func (f *finder) reserve(bytes int64, what string) error {
	err := f.Budget.Reserve(bytes, what)
	if err == nil {
		f.reserved += bytes
	}
	return err
}

func (f *finder) close() { f.Budget.Release(f.reserved) }

func (f *finder) findEach(ctx context.Context, words []string, yield func(Match) bool) error {
	if f.Engine != Classic && (f.Moves == Line || len(words) >= manyWords) {
		paths, err := f.findTogether(ctx, words)
		if err != nil {
			return err
		}
		for i, word := range words {
			if !yield(Match{word, paths[i]}) {
				break
			}
		}
		return nil
	}
	var spelled []grid.Letter
	for _, word := range words {
		spelled = f.alphabet.spell(spelled[:0], word)
		cells, err := f.find(ctx, spelled)
		if err != nil || !yield(Match{word, pathOf(f.grid, cells)}) {
			return err
		}
	}
	return nil
}

// find looks for one word. Auto starts as the classic search, which settles nearly every word, and
// turns to pruning once that has taken about as long as the pruning needs to get ready.
func (f *finder) find(ctx context.Context, word []grid.Letter) (path []int32, err error) {
	allowance := int64(math.MaxInt64)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case len(word) > MaxWordLetters:
		return nil, fmt.Errorf("a word has more than %d letters, the limit", MaxWordLetters)
	case len(word) == 0 && f.Engine == Classic:
		f.Budget.UseEngine(string(Classic))
		return nil, nil
	case len(word) == 0 || f.Engine != Classic && !f.hasLettersFor(word):
		f.Budget.UseEngine("letter counts")
		return nil, nil
	case f.Engine != Classic && f.Moves != Line:
		allowance = classicSteps + classicStepsPerCell*int64(len(f.grid.Cells))
	}
	isSettled, err := f.runClassic(ctx, word, allowance, func(cells []int32) bool {
		path = slices.Clone(cells)
		return false
	})
	if isSettled || err != nil {
		return path, err
	}
	f.Budget.UseEngine("pruned")
	return snake.Find(ctx, f.grid, word, f.Budget)
}

func (f *finder) hasLettersFor(word []grid.Letter) bool {
	if f.supply == nil {
		return len(word) <= f.grid.Rows*f.grid.Cols
	}
	enough := true
	for _, letter := range word {
		f.supply[letter]--
		enough = enough && f.supply[letter] >= 0
	}
	for _, letter := range word {
		f.supply[letter]++
	}
	return enough
}

func (f *finder) runClassic(
	ctx context.Context, word []grid.Letter, allowance int64, yield func([]int32) bool,
) (withinAllowance bool, err error) {
	const stackPerLetter = 256
	if err := f.Budget.Reserve(stackPerLetter*int64(len(word)), "the search's stack"); err != nil {
		return false, err
	}
	defer f.Budget.Release(stackPerLetter * int64(len(word)))
	f.Budget.UseEngine(string(Classic))
	c := classic{
		grid: f.grid, word: word, straight: f.Moves == Line,
		allowance: allowance, ticker: f.Budget.Ticker(ctx), yield: yield,
	}
	c.run()
	return c.allowance >= 0, c.ticker.Err()
}

func pathOf(g *grid.Grid, cells []int32) Path {
	if cells == nil {
		return nil
	}
	path := make(Path, len(cells))
	for i, cell := range cells {
		path[i].Row, path[i].Col = g.Place(cell)
	}
	return path
}

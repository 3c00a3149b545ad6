// Package fast holds the engines behind auto, and chooses among them.
package fast

import (
	"context"
	"math"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/coded"
	"puzzlekit/internal/wordsearch/fast/pruned"
)

// Options says how to search.
type Options struct {
	Moves     board.Moves
	Fold      board.Fold
	MinLength int // in letters, for the words of a dictionary
	Budget    *budget.Budget
}

// manyWords is how many words it takes for one walk with a trie to beat a search for each.
const manyWords = 32

// How long the plain depth-first search may take before the pruned one takes over.
const (
	plainSteps        = 1 << 14
	plainStepsPerCell = 4
)

// FindEach visits each word in turn, with a path if it has one.
func FindEach(ctx context.Context, b board.Board, words []string, o Options, visit func(board.Match) bool) error {
	f, err := newFinder(b, o)
	if err != nil {
		return err
	}
	defer f.Close()
	return f.findEach(ctx, words, visit)
}

// finder is a board that is ready to be searched.
type finder struct {
	Options
	alphabet *coded.Alphabet
	grid     *coded.Grid
	supply   []int // of each letter
	reserved int64
}

func newFinder(b board.Board, o Options) (*finder, error) {
	a := coded.AlphabetOf(b, o.Fold)
	f, err := newFinderIn(a, b, o)
	if err == nil {
		f.supply = a.Counts()
	}
	return f, err
}

// newFinderIn numbers the letters as an alphabet from elsewhere does.
func newFinderIn(a *coded.Alphabet, b board.Board, o Options) (*finder, error) {
	f := &finder{Options: o, alphabet: a}
	if err := f.reserve(2*int64(coded.Size(b.Rows, b.Cols)), "the board"); err != nil {
		return nil, err
	}
	f.grid = a.GridOf(b, o.Moves)
	return f, nil
}

func (f *finder) reserve(bytes int64, what string) error {
	err := f.Budget.Reserve(bytes, what)
	if err == nil {
		f.reserved += bytes
	}
	return err
}

// Close gives the memory back to the budget.
func (f *finder) Close() { f.Budget.Release(f.reserved) }

func (f *finder) findEach(ctx context.Context, words []string, yield func(board.Match) bool) error {
	if f.Moves == board.Line || len(words) >= manyWords {
		paths, err := f.findTogether(ctx, words)
		if err != nil {
			return err
		}
		for i, word := range words {
			if !yield(board.Match{Word: word, Path: paths[i]}) {
				break
			}
		}
		return nil
	}
	var spelled []coded.Letter
	for _, word := range words {
		spelled = f.alphabet.Spell(spelled[:0], word)
		cells, err := f.find(ctx, spelled)
		if err != nil || !yield(board.Match{Word: word, Path: pathOf(f.grid, cells)}) {
			return err
		}
	}
	return nil
}

// find looks for one word. It starts depth first, which settles nearly every word, and
// turns to pruning once that has taken about as long as the pruning needs to get ready.
func (f *finder) find(ctx context.Context, word []coded.Letter) (path []int32, err error) {
	isSettled, err := f.searchPlainly(ctx, word, func(cells []int32) bool {
		path = slices.Clone(cells)
		return false
	})
	if isSettled || err != nil {
		return path, err
	}
	f.Budget.UseEngine("pruned")
	return pruned.Find(ctx, f.grid, word, f.Budget)
}

func (f *finder) hasLettersFor(word []coded.Letter) bool {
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

// searchPlainly yields paths in reading order. It reports false if it ran out of steps first.
func (f *finder) searchPlainly(ctx context.Context, word []coded.Letter, yield func([]int32) bool) (bool, error) {
	mostSteps := int64(math.MaxInt64)
	switch {
	case ctx.Err() != nil:
		return false, ctx.Err()
	case len(word) > board.MaxWordLetters:
		return false, board.ErrLongWord
	case len(word) == 0 || !f.hasLettersFor(word):
		f.Budget.UseEngine("letter counts")
		return true, nil
	case f.Moves != board.Line:
		mostSteps = plainSteps + plainStepsPerCell*int64(len(f.grid.Cells))
	}
	const stackPerLetter = 256
	if err := f.Budget.Reserve(stackPerLetter*int64(len(word)), "the search's stack"); err != nil {
		return false, err
	}
	defer f.Budget.Release(stackPerLetter * int64(len(word)))
	f.Budget.UseEngine("depth-first")
	d := depthFirst{
		grid: f.grid, word: word, straight: f.Moves == board.Line,
		stepsLeft: mostSteps, ticker: f.Budget.Ticker(ctx), yield: yield,
	}
	d.run()
	return d.stepsLeft >= 0, d.ticker.Err()
}

func pathOf(g *coded.Grid, cells []int32) board.Path {
	if cells == nil {
		return nil
	}
	path := make(board.Path, len(cells))
	for i, cell := range cells {
		path[i].Row, path[i].Col = g.Place(cell)
	}
	return path
}

package wordsearch

import (
	"context"
	"iter"
	"slices"
	"strings"
)

// coverage is how many words lie on each cell of a board.
type coverage struct {
	words []int32
	cols  int
}

func (c coverage) add(path Path, n int32) {
	for _, cell := range path {
		c.words[cell.Row*c.cols+cell.Col] += n
	}
}

// shared counts the cells of a path that have a word on them.
func (c coverage) shared(path Path) (cells int) {
	for _, cell := range path {
		if c.words[cell.Row*c.cols+cell.Col] > 0 {
			cells++
		}
	}
	return cells
}

// isInsideOthers reports whether most cells of a path that has been added have another word too.
func (c coverage) isInsideOthers(path Path) bool {
	c.add(path, -1)
	defer c.add(path, 1)
	return 2*c.shared(path) > len(path)
}

// move takes a word from its path to the one that shares the fewest cells.
func (c coverage) move(best Path, paths iter.Seq2[Path, error]) error {
	const mostCompared = 1000
	c.add(best, -1)
	compared := 0
	for path, err := range paths {
		if err != nil {
			return err
		}
		if c.shared(path) < c.shared(best) {
			best = path
		}
		compared++
		if compared == mostCompared || c.shared(best) == 0 {
			break
		}
	}
	c.add(best, 1)
	return nil
}

// Leftover is the letters that are in none of the words, in reading order, where a puzzle hides its
// message. A word that lies mostly inside others, as SNOW does in SNOWMAN, is moved out if it can be.
func Leftover(ctx context.Context, b Board, present []Match, o Options) (string, error) {
	c := coverage{make([]int32, len(b.Cells)), b.Cols}
	for _, m := range present {
		c.add(m.Path, 1)
	}
	byLength := func(a, b Match) int { return len(a.Path) - len(b.Path) }
	present = slices.SortedStableFunc(slices.Values(present), byLength)
	var expected []string
	for _, m := range present {
		if c.isInsideOthers(m.Path) {
			expected = append(expected, m.Word)
		}
	}
	lister, err := NewLister(ctx, b, expected, o)
	if err != nil {
		return "", err
	}
	defer lister.Close()
	for _, m := range present {
		if !c.isInsideOthers(m.Path) {
			continue
		}
		if err := c.move(m.Path, lister.Solutions(ctx, m.Word)); err != nil {
			return "", err
		}
	}
	var letters strings.Builder
	for cell, s := range b.Cells {
		if c.words[cell] == 0 {
			letters.WriteString(b.Letter(s))
		}
	}
	return letters.String(), nil
}

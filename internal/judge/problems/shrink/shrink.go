// Package shrink proposes simpler versions of the parts of an input, the boldest first. It changes
// nothing in place. A proposal need not be valid: whoever tries it validates it.
package shrink

import (
	"iter"
	"slices"
	"strings"

	"puzzlekit/internal/judge/problems/list"
)

// Chain yields the proposals of each sequence in turn.
func Chain[T any](sequences ...iter.Seq[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, sequence := range sequences {
			for proposal := range sequence {
				if !yield(proposal) {
					return
				}
			}
		}
	}
}

// Map turns proposals for a part into proposals for the whole.
func Map[Part, Whole any](parts iter.Seq[Part], assemble func(Part) Whole) iter.Seq[Whole] {
	return func(yield func(Whole) bool) {
		for part := range parts {
			if !yield(assemble(part)) {
				return
			}
		}
	}
}

// Span is the indices from Start up to End.
type Span struct{ Start, End int }

// Spans cuts n indices into halves, then quarters, and so on down to single ones.
func Spans(n int) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for length := (n + 1) / 2; length > 0; length /= 2 {
			for start := 0; start < n; start += length {
				if !yield(Span{start, min(start+length, n)}) {
					return
				}
			}
		}
	}
}

// Fewer leaves out runs of items.
func Fewer[T any](items []T) iter.Seq[[]T] {
	return Map(Spans(len(items)), func(s Span) []T { return slices.Concat(items[:s.Start], items[s.End:]) })
}

// List leaves out items, and then simplifies one at a time.
func List[T any](items []T, simpler func(T) iter.Seq[T]) iter.Seq[[]T] {
	return Chain(Fewer(items), func(yield func([]T) bool) {
		for i, item := range items {
			for proposal := range simpler(item) {
				if !yield(slices.Concat(items[:i], []T{proposal}, items[i+1:])) {
					return
				}
			}
		}
	})
}

// None is for a part that cannot be simpler.
func None[T any](T) iter.Seq[T] { return Chain[T]() }

// Number proposes smaller and rounder numbers. It does not hunt for the exact point where a
// failure begins: that would take thirty runs a number, and 3000000000 reads better anyway.
func Number(n int64) iter.Seq[int64] {
	unit := int64(1)
	for unit <= n/10 {
		unit *= 10
	}
	round := n / unit * unit
	proposals := []int64{0, 1, unit / 10000, unit / 10, unit, round / 2 / unit * unit, round - unit, round}
	if n < 100 {
		proposals = append(proposals, n-1)
	}
	return slices.Values(slices.DeleteFunc(proposals, func(p int64) bool { return p < 0 || p >= n }))
}

// Word leaves out runs of characters.
func Word(word string) iter.Seq[string] {
	return Map(Spans(len(word)), func(s Span) string { return cut(word, s) })
}

func cut(word string, s Span) string { return word[:s.Start] + word[s.End:] }

func withoutColumns(grid []string, s Span) []string {
	return list.Map(grid, func(row string) string { return cut(row, s) })
}

// Rectangle leaves out runs of rows, and of columns, but never the last row.
func Rectangle(grid []string) iter.Seq[[]string] {
	narrower := Map(Spans(len(grid[0])), func(s Span) []string { return withoutColumns(grid, s) })
	if len(grid) == 1 {
		return narrower
	}
	return Chain(Fewer(grid), narrower)
}

// Square leaves out as many rows as columns, and then proposes what [Cells] does.
func Square(grid []string, from, to byte) iter.Seq[[]string] {
	const allPairsUpTo = 8 // on a larger grid, only rows and columns with the same numbers
	smaller := func(yield func([]string) bool) {
		for rows := range Spans(len(grid)) {
			shorter := slices.Concat(grid[:rows.Start], grid[rows.End:])
			for cols := range Spans(len(grid)) {
				fits := cols == rows || len(grid) <= allPairsUpTo && cols.End-cols.Start == rows.End-rows.Start
				if fits && !yield(withoutColumns(shorter, cols)) {
					return
				}
			}
		}
	}
	return Chain(smaller, Cells(grid, from, to))
}

// Cells turns runs of cells from one symbol into a plainer one.
func Cells(grid []string, from, to byte) iter.Seq[[]string] {
	cells := strings.Join(grid, "\n")
	var places []int
	for i := range len(cells) {
		if cells[i] == from {
			places = append(places, i)
		}
	}
	return Map(Spans(len(places)), func(s Span) []string {
		plainer := []byte(cells)
		for _, place := range places[s.Start:s.End] {
			plainer[place] = to
		}
		return strings.Split(string(plainer), "\n")
	})
}

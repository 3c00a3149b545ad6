package pages_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/pages"
)

func TestExtendKeepsTheEntries(t *testing.T) {
	table := pages.Make[uint64](3)
	for _, capacity := range []int{100, 200_000, 200_001, 1_000_000} { // on the heap, then mapped, then remapped
		want := slices.Clone(table)
		table = pages.Extend(table, capacity)
		require.Equal(t, capacity, cap(table))
		require.True(t, slices.Equal(want, table))
		for len(table) < capacity {
			table = append(table, uint64(len(table)))
		}
	}
	pages.Free(table)
}

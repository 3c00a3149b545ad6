package board

import (
	"flag"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/simd/simdtest"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func TestPackAgreesWithItsTwinAndTheText(t *testing.T) {
	simdtest.Each(t, testPackAgreesWithItsTwinAndTheText)
}

func testPackAgreesWithItsTwinAndTheText(t *testing.T) {
	alphabet := Alphabet{Wall: '#', Open: '.', AlsoOpen: ' '}
	rapid.Check(t, func(t *rapid.T) {
		row := rapid.SliceOfN(rapid.SampledFrom([]byte("#. ")), 256, 300).Draw(t, "row")
		for range rapid.IntRange(0, 2).Draw(t, "strangers") {
			row[rapid.IntRange(0, len(row)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		}
		chosen, portable := make([]uint64, 4), make([]uint64, 4)
		require.Equal(t, packPortable(portable, string(row), alphabet), packWords(chosen, string(row), alphabet))
		require.Equal(t, portable, chosen)

		words := make([]uint64, 5)
		require.NoError(t, alphabet.Pack(words, string(row), func(col int) (bool, error) {
			require.NotContains(t, []byte("#. "), row[col])
			return true, nil
		}))
		for col, c := range row {
			require.Equal(t, c != '#', words[col/64]>>(col%64)&1 == 1, "column %d", col)
		}
	})
}

func TestTransposed(t *testing.T) {
	g, err := New(70, 130, nil)
	require.NoError(t, err)
	for row := range g.Rows {
		text := strings.Repeat("#..#.##", 40)[row%7+row/7:][:g.Cols]
		require.NoError(t, Alphabet{'#', '.', '.'}.Pack(g.Row(row), text, nil))
	}
	turned, err := g.Transposed(nil)
	require.NoError(t, err)
	require.Equal(t, g.Count(), turned.Count())
	for index := range g.Indices() {
		c := g.Cell(index)
		require.True(t, turned.At(Cell{Row: c.Col, Col: c.Row}), "%v", c)
	}
}

func TestCostsAreExact(t *testing.T) {
	require.InDelta(t, math.Sqrt2, float64(DiagonalCost)/float64(StraightCost), 1e-15)
	rapid.Check(t, func(t *rapid.T) {
		straight, diagonal := rapid.IntRange(0, MaxCells).Draw(t, "straight"), rapid.IntRange(0, MaxCells).Draw(t, "diagonal")
		gotStraight, gotDiagonal := CountMoves(Cost(straight)*StraightCost + Cost(diagonal)*DiagonalCost)
		require.Equal(t, [2]int{straight, diagonal}, [2]int{gotStraight, gotDiagonal})
	})
}

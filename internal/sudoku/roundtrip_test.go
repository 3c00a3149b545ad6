package sudoku

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/messy"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/text"
)

func TestWrittenGridsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{9, 4, 6, 12, 16, 25}).Draw(t, "size")
		g := anyGrid(t, size, size*size/2)
		choices := []Symbols{board.FromOne[:size], Letters[:size], Symbols(strings.ToLower(string(Letters[:size])))}
		if size > board.UsualSize {
			choices = append(choices, board.FromZero[:size], board.Numbers)
		}
		g.Symbols = rapid.SampledFrom(choices).Draw(t, "symbols")
		if len(slices.Compact(slices.Sorted(slices.Values(g.Cells)))) <= size {
			t.Skip("the symbols cannot be told")
		}
		bare := g.With(make([]uint8, len(g.Cells)))
		bare.Cells[0] = g.Cells[0]
		for _, written := range [][]byte{
			AppendLine(nil, g), AppendRows(nil, g), AppendLiteral(nil, g, true), AppendBoxed(nil, g, g, false), AppendBoxed(nil, bare, g, false),
		} {
			require.Equal(t, []string{g.String()}, parseAll(text.FromString(string(written))), "%s", written)
		}
	})
}

// anyWriting picks a way to save puzzles, and reports whether it must be read without a flag.
func anyWriting(r *rand.Rand, size int) (write func(Grid) string, isOrdinary bool) {
	blank, seed := messy.Pick(r, ".", ".", "0", "_", "-", "*", ""), r.Uint64()
	label, tail := messy.Pick(r, "", "17,", "ab12 "), messy.Pick(r, "", " 2.3", ";hard", "\t# mine")
	separator := messy.Pick(r, ",", " ", "; ")
	cellsOf := func(g Grid) [][]string {
		cells := messy.Cells(strings.Fields(string(AppendRows(nil, g))))
		for _, row := range cells {
			for col := range row {
				row[col] = strings.Replace(row[col], ".", blank, 1)
			}
		}
		return cells
	}
	switch r.IntN(10) {
	case 0, 1:
		return func(g Grid) string {
			return label + strings.ReplaceAll(g.String(), ".", cmp.Or(blank, "x")) + tail + "\n"
		}, true
	case 2:
		return func(g Grid) string { return strings.Join(strings.Split(g.String(), ""), separator) + "\n" }, true
	case 3:
		return func(g Grid) string { return string(AppendLiteral(nil, g, size > 9 || seed%2 == 0)) + "\n" }, true
	case 4:
		return func(g Grid) string { return string(AppendBoxed(nil, g, g, false)) + "\n" }, true
	}
	return func(g Grid) string { return messy.Grid(rand.New(rand.NewPCG(seed, 0)), cellsOf(g)) }, blank != ""
}

// anyStream is mostly a few puzzles, and now and then enough to fill several buffers.
func anyStream(t *rapid.T, r *rand.Rand) (input string, want []string, isOrdinary bool) {
	size := messy.Pick(r, 9, 9, 9, 9, 4, 6, 12, 16)
	write, isOrdinary := anyWriting(r, size)
	grids := []Grid{anyGrid(t, size, size*size*3/4), anyGrid(t, size, size*size*3/4), anyGrid(t, size, size*size/2)}
	var written strings.Builder
	for range messy.Side(r) {
		g := messy.Pick(r, grids...)
		written.WriteString(write(g) + "\n")
		want = append(want, g.String())
	}
	return messy.Title(r) + written.String(), want, isOrdinary && size > 4
}

func TestMessyInputIsReadRightOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		input, want, isOrdinary := anyStream(t, r)
		got := parseAll(messy.Source(r, input))
		require.Len(t, got, len(parseAll(text.FromString(input))), "delivery matters for\n%.2000s", input)
		isRefused := slices.ContainsFunc(got, isFault)
		if isOrdinary || !isRefused {
			require.Equal(t, want, got, "\n%.2000s", input)
		}
	})
}

func TestRulesAndMarksReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		g := anyVariant(t, r, messy.Pick(r, 4, 6, 9), r.IntN(2) == 0)
		clear(g.Cells[:1+r.IntN(len(g.Cells))])
		writings := [][]byte{AppendInput(nil, g, GridForm), AppendLineWithRules(nil, g), AppendBoxed(AppendRules(nil, g), g, g, false)}
		if r.IntN(3) == 0 {
			g.Restrict(0, 0b101)
			writings = [][]byte{AppendInput(nil, g, LineForm)}
		}
		for _, written := range writings {
			var got []string
			for b, err := range Parse(messy.Source(r, string(written)+"\n"), ParseOptions{}) {
				require.NoError(t, err, "%s", written)
				require.NoError(t, b.Err, "%s", written)
				got = append(got, string(AppendInput(nil, b.Puzzle(0), GridForm)))
			}
			require.Equal(t, []string{string(AppendInput(nil, g, GridForm))}, got)
		}
	})
}

func TestEveryExampleOfARuleReadsBack(t *testing.T) {
	kinds, _ := rule.Kinds()
	for _, kind := range kinds {
		written := kind.Example() + "\n" + sparse
		want := strings.Replace(written, "r1c1-r1c9", "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9", 1)
		var got []string
		for b, err := range Parse(text.FromString(written), ParseOptions{}) {
			require.NoError(t, cmp.Or(err, b.Err))
			got = append(got, string(AppendInput(nil, b.Puzzle(0), LineForm)))
		}
		assert.Equal(t, []string{want}, got)
	}
}

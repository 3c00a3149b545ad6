package sudoku

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/golden"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// requireSameWithoutFastPaths compares the fast paths with the layouts, which alone are used when details are wanted.
func requireSameWithoutFastPaths(t require.TestingT, input string) {
	slow := text.FromString(input)
	slow.ShowsDetails = true
	require.Equal(t, parseAll(slow), parseAll(text.FromString(input)), input)
}

func TestFastPathsReadOnlyWhatTheLayoutsWould(t *testing.T) {
	inputs := golden.Inputs(t, "sudoku")
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		first := cmp.Or(messy.Pick(r, inputs...), "\n") + messy.Pick(r, "", "\n")
		second := []byte(first)
		for range r.IntN(4) {
			second[r.IntN(len(second))] = messy.Pick(r, []byte("0123456789.. ,,x-#:[/+\n")...)
		}
		requireSameWithoutFastPaths(t, first+string(second)+first)
	})
}

// anyNeighbour is a small grid, from empty to full, in one of a few forms that a template can learn.
func anyNeighbour(r *rand.Rand, full string, form int) string {
	cells, blank, share := []byte(full), messy.Pick(r, byte('.'), '0'), messy.Pick(r, 0.1, 0.5, 0.5, 1)
	for i := range cells {
		if r.Float64() > share {
			cells[i] = blank
		}
	}
	var packed, spaced, table string
	for row := range slices.Chunk(strings.Split(string(cells), ""), int(math.Sqrt(float64(len(cells))))) {
		packed += strings.Join(row, "") + "\n"
		spaced += strings.Join(row, " ") + "\n"
		table += strings.ReplaceAll(strings.Join(row, ","), string(blank), "") + "\n"
	}
	line := string(cells) + "\n"
	return []string{
		line, packed, packed + "\n", spaced, table, table + "\n",
		string(cells) + " variant: diagonal\n", "variant: diagonal\n" + line,
	}[form]
}

func TestTemplatesKeepSizesAndRulesApart(t *testing.T) {
	fulls := []string{"1324241331424231", "234156156234312465465312521643643521", solved}
	readAll := func(input string, o ParseOptions, isSlow bool) (results []string) {
		src := text.FromString(input)
		src.ShowsDetails = isSlow
		for b, err := range Parse(src, o) {
			if err != nil {
				return append(results, err.Error())
			}
			if b.Err != nil {
				results = append(results, b.Err.Error())
			}
			for i := range b.Lines {
				results = append(results, fmt.Sprint(b.Form, string(AppendLineWithRules(nil, b.Puzzle(i)))))
			}
		}
		return results
	}
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		var input []byte
		for range 1 + r.IntN(4) {
			full, form := messy.Pick(r, fulls...), r.IntN(8)
			for range messy.Pick(r, 1, 2, 3, 17) {
				input = append(input, anyNeighbour(r, full, form)...)
			}
		}
		for range r.IntN(3) {
			input[r.IntN(len(input))] = messy.Pick(r, []byte("014579. ,\n")...)
		}
		o := ParseOptions{KeepGoing: true}
		o.Variants = messy.Pick(r, nil, []shape.Variant{shape.Diagonal})
		want := readAll(string(input), o, true)
		if strings.Contains(strings.Join(want, "\n"), "an empty cell") {
			t.Skip(`the layouts may take a first row such as ",,1,2" for column names, where a template does not`)
		}
		require.Equal(t, want, readAll(string(input), o, false), "%s", input)
	})
}

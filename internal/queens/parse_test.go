package queens

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/golden"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
)

func parse(input string) (Board, error) { return Parse(text.FromString(input), ParseOptions{}) }

func TestWrittenBoardsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBoard(t)
		s, _, err := Any(t.Context(), b, Options{})
		require.NoError(t, err)
		if s == nil {
			return
		}
		var written []byte
		for row := range s {
			written = append(AppendBoardRow(written, b, s, row, false), '\n')
		}
		read, err := parse(string(written))
		require.NoError(t, err)
		assert.Equal(t, b.With(read.Placed()), read)
		assert.Equal(t, []Solution{s}, list(t, read, Options{}))

		read, err = parse(`["` + strings.Join(Rows(s), `","`) + `"]`)
		require.NoError(t, err)
		assert.Equal(t, []Solution{s}, list(t, read, Options{}))
	})
}

// requireReading holds a text to one result: with no flags or, unless it is ordinary, by a choice that a refusal offers.
func requireReading[P any](t *rapid.T, want P, written string, isOrdinary bool, read func(ParseOptions) (P, error)) {
	const mostChoices = 3
	var reaches func(o ParseOptions, depth int) bool
	reaches = func(o ParseOptions, depth int) bool {
		got, err := read(o)
		refusal, isRefused := errors.AsType[*dialect.Refusal](err)
		if !isRefused || isOrdinary || depth == mostChoices {
			if depth == 0 {
				require.NoError(t, err, written)
				require.Equal(t, want, got, written)
			}
			return err == nil && reflect.DeepEqual(want, got)
		}
		return slices.ContainsFunc(refusal.Choices, func(c dialect.Choice) bool {
			stated := o
			stated.Options = messy.Stating(o.Options, c.Flags)
			if mark, isMark := strings.CutPrefix(c.Flags, "--queen "); isMark {
				stated.Queen = strings.Trim(mark, "'")
			}
			return reaches(stated, depth+1)
		})
	}
	require.True(t, reaches(ParseOptions{}, 0), written)
}

func boardText(t require.TestingT, b Board) string {
	var written strings.Builder
	require.NoError(t, WriteBoard(&written, b))
	return written.String()
}

func TestABoardReadsBackInEveryDialect(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		side, marks := 1+messy.Side(r), messy.Pick(r, ".Q*", "_q#", "-Qx", ".QX", "01")
		blocked := messy.Pick(r, 0, 0.2) * float64(len(marks)-2)
		b := boardOf(t, side, func(int, int) bool { return r.Float64() < blocked })
		for range r.IntN(3) {
			if q := (grid.Cell{Row: r.IntN(side), Col: r.IntN(side)}); !b.IsBlocked(q.Row, q.Col) {
				b = b.With([]grid.Cell{q})
			}
		}
		plain := boardText(t, b)
		if b.IsEmpty() { // dashes alone are rules
			marks = ".Q*"
		}
		rows := strings.Fields(strings.NewReplacer(".", marks[:1], "Q", marks[1:2], "*", marks[2:]).Replace(plain))
		size := messy.Pick(r, "", "", fmt.Sprintln(side), fmt.Sprintln("n =", side), fmt.Sprintln(side, side))
		written := messy.Title(r) + messy.Pick(r,
			size+messy.Grid(r, messy.Cells(rows)), messy.Grid(r, messy.Cells(rows)),
			`board = ["`+strings.Join(rows, "\",\n\"")+"\"]\n")
		isOrdinary := side > 2 && marks[0] == '.' && strings.Contains(plain, ".")
		requireReading(t, plain, written, isOrdinary, func(o ParseOptions) (string, error) {
			got, err := Parse(messy.Source(r, written), o)
			if err != nil {
				return "", err
			}
			return boardText(t, got), nil
		})
	})
}

func TestRegionsReadBackInEveryDialect(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, b := messy.Rand(t), drawRegions(t)
		for b.Side() < 3 { // whose title or size is as good a row
			b = drawRegions(t)
		}
		names := strings.Fields(messy.Pick(r,
			"A B C D E F G H", "0 1 2 3 4 5 6 7", "1 2 3 4 5 6 7 8", "10 11 12 13 14 15 16 17",
			"red blue green gray pink teal tan gold", "🟥 🟦 🟩 🟨 🟪 🟧 🟫 ⬜"))
		want := regionNames(b)
		for row, cells := range want {
			for col := range cells {
				cells[col] = names[b.Region(row, col)]
			}
		}
		literal, err := json.Marshal(want)
		require.NoError(t, err)
		size := messy.Pick(r, "", "", fmt.Sprintln(b.Side()))
		title := messy.Pick(r, "", "Level 12\n", "Monday\n\n")
		written := title + messy.Pick(r, size+messy.Grid(r, want), messy.Grid(r, want), string(literal)+"\n")
		requireReading(t, want, written, false, func(o ParseOptions) ([][]string, error) {
			o.Regions = true
			got, err := Parse(messy.Source(r, written), o)
			return regionNames(got), err
		})
	})
}

func FuzzParse(f *testing.F) {
	for _, input := range golden.Inputs(f, "queens") {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		b, err := parse(input)
		if err != nil || b.Side() > 9 {
			return
		}
		assert.Len(t, list(t, b, Options{Engine: engine.Classic}), count(t, b, Options{}))
	})
}

package queens

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/golden"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
)

func checkAll(t require.TestingT, src *text.Source, level Board) (all []string) {
	for p, err := range ParsePlacements(src, ParseOptions{}) {
		require.NoError(t, err)
		fault, err := Check(p, level, nil)
		require.NoError(t, err)
		all = append(all, fault)
	}
	return all
}

func TestAPlacementIsValidIfClassicListsIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, level := messy.Rand(t), drawRegions(t)
		if r.IntN(2) == 0 {
			level = empty(level.Side())
		}
		solutions, s := list(t, level, Options{Engine: engine.Classic}), make(Solution, level.Side())
		if len(solutions) > 0 {
			copy(s, messy.Pick(r, solutions...))
		}
		if r.IntN(2) == 0 {
			s[r.IntN(len(s))] = r.Int32N(int32(len(s)))
		}
		isValid := slices.ContainsFunc(solutions, func(other Solution) bool { return slices.Equal(s, other) })
		fault, err := Check(Placement{Columns: s}, level, nil)
		require.NoError(t, err)
		assert.Equal(t, isValid, fault == "", fault)
	})
}

// A source that shows its details has no fast path for a listing.
func TestPlainLinesAreReadAsByTheVote(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		side, written := 4+r.IntN(9), ""
		for range 6 {
			numbers := make([]string, side)
			for i := range numbers {
				numbers[i] = fmt.Sprint(messy.Pick(r, r.IntN(side+1), r.IntN(side+1), r.IntN(3), i/2+1))
			}
			form := messy.Pick(r, "%s\n", "%s\n", "%s \n", "[%s]\n", "%s,\n", "%s\n\n")
			written += fmt.Sprintf(form, strings.Join(numbers, messy.Pick(r, " ", " ", ",", ", ")))
		}
		read := func(showsDetails bool) (all []string) {
			src := text.FromString(written)
			src.ShowsDetails = showsDetails
			for p, err := range ParsePlacements(src, ParseOptions{}) {
				all = append(all, fmt.Sprint(p, err))
			}
			return all
		}
		assert.Equal(t, read(true), read(false), written)
	})
}

// printed is a placement in one of the ways in which programs print it.
func printed(r *rand.Rand, s Solution, marks []string) string {
	label := messy.Pick(r, "", "", "Solution 7: ", "queens = ", "12. ")
	var pairs []string
	origin := r.Int32N(2)
	if !slices.Contains(s, 0) { // nothing would show that the columns count from 0
		origin = 1
	}
	columns := make([]string, len(s))
	for row, col := range s {
		columns[row] = fmt.Sprint(col + origin)
		pairs = append(pairs, fmt.Sprintf("(%d, %d)", int32(row)+origin, col+origin))
	}
	rows := strings.Fields(strings.NewReplacer(".", marks[0], "Q", marks[1]).Replace(strings.Join(Rows(s), " ")))
	forms := []string{
		label + strings.Join(columns, messy.Pick(r, " ", ",", ", ", "\t")) + "\n",
		label + "[" + strings.Join(columns, ", ") + "]\n",
		label + strings.Join(pairs, " ") + "\n",
		strings.Join(pairs, "\n") + "\n\n",
		label + `["` + strings.Join(rows, `","`) + "\"]\n",
		messy.Grid(r, messy.Cells(rows)) + "\n",
		messy.Grid(r, messy.Cells(rows)) + "\n",
	}
	if len(s) < 10 {
		forms = append(forms, "3: "+strings.Join(columns, "")+"\n")
	}
	return messy.Pick(r, "", "", "Solution 1 of 2\n", "=====\n", fmt.Sprintln("N =", len(s))) + messy.Pick(r, forms...)
}

func TestPlacementsReadBackInEveryDialect(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		side := 3 + messy.Side(r)
		marks := strings.Fields(messy.Pick(r, ". Q", ". Q", "_ Q", "- q", "0 1", "X Q", "· ♛", ". *", "O X", "* #"))
		var want []Solution
		written := ""
		for range 1 + r.IntN(3) {
			s := make(Solution, side)
			for row, col := range r.Perm(side) {
				s[row] = int32(col)
			}
			s[r.IntN(side)] = s[r.IntN(side)]
			if s[1] == s[0]+1 && s[2] == s[1]+1 { // above a board, these name its columns
				s[1] = s[0]
			}
			want, written = append(want, s), written+printed(r, s, marks)
		}
		written += messy.Pick(r, "", "Total: 14200\n", "92\n", "Took 0.5 seconds\n")
		requireReading(t, want, written, marks[0] == ".", func(o ParseOptions) (got []Solution, err error) {
			for p, err := range ParsePlacements(messy.Source(r, written), o) {
				if err != nil {
					return nil, err
				}
				if p.Columns == nil {
					p.Columns = p.Board.PlacedColumns(make(Solution, p.Side()))
				}
				got = append(got, p.Columns)
			}
			return got, nil
		})
	})
}

func TestAPlacementMayBeLongerThanAPieceOfALine(t *testing.T) {
	s, _, err := Any(t.Context(), empty(500_000), Options{})
	require.NoError(t, err)
	right := string(AppendColumns(nil, s, ' '))
	s[len(s)-1] = s[0]
	got := checkAll(t, text.FromString(right+"\n"+string(AppendColumns(nil, s, ','))), Board{})
	assert.Equal(t, []string{"", "the queens at 1,2 and 500000,2 attack each other"}, got)
}

func FuzzParsePlacements(f *testing.F) {
	seeds := []string{
		"2 4 1 3\n1: 3142", "4\n|_|Q|\n|Q|_|\n\n0 1\n1 0", `[["Q.",".Q"]]`, "AB\nBA", "['']",
		"N = 4\nSolution 1: (1,2) (2,4)", " a b c\n1 Q . .\n====\n[ ][Q]",
	}
	for _, seed := range append(seeds, golden.Inputs(f, "queens")...) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		level, _ := Parse(text.FromString(input), ParseOptions{Regions: true})
		for p, err := range ParsePlacements(text.FromString(input), ParseOptions{}) {
			if err == nil {
				_, err = Check(p, level, nil)
				require.NoError(t, err)
			}
		}
	})
}

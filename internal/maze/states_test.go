package maze

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// drawRules has any mix of the rules that go together, and several starts.
func drawRules(t *rapid.T) *Maze {
	m := drawMaze(t, 12, rapid.SampledFrom([]int{12, 12, 66}).Draw(t, "widest"))
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "rules"), 0))
	chance := func(in int) bool { return rng.IntN(in) == 0 }
	anyCell := func() Cell { return Cell{Row: rng.IntN(m.Rows()), Col: rng.IntN(m.Cols())} }
	switch {
	case chance(6):
		m.Knight, m.Diagonal, m.Banned = true, NoDiagonals, 0
	case chance(5):
		lined, err := Lined(generated(t, GenerateOptions{Kind: Braid, Rows: m.Rows(), Cols: m.Cols()}, rng.Uint64()), nil)
		require.NoError(t, err)
		m = lined
	}
	if !m.ThinWalls && chance(3) {
		m.Weights = new(board.Weights)
		require.NoError(t, m.Weights.Grow(m.Open, nil))
		scale := []float64{1, 0.37, 1000}[rng.IntN(3)]
		for index := range m.Open.Indices() {
			require.NoError(t, m.Weights.Set(index, scale*float64(rng.IntN(10)), nil))
		}
	}
	m.CountStart, m.Breaks = chance(4), []int{0, 0, 1, 2, 3}[rng.IntN(5)]
	if !m.Knight && chance(3) {
		m.TurnCost = []float64{1, 3, 1000}[rng.IntN(3)]
		if chance(2) {
			m.Facing = new(Move(rng.IntN(4)))
		}
	}
	m.Letters = map[Cell]board.Letter{}
	for range rng.IntN(2) * rng.IntN(12) {
		if c := anyCell(); m.IsOpen(c) {
			m.Letters[c] = board.Letter("abzABZ"[rng.IntN(6)])
		}
	}
	if m.AllKeys() != 0 && chance(2) {
		m.Wanted = m.AllKeys()
		if chance(2) {
			m.Goals = nil
		}
	}
	m.Starts = []Cell{m.Start}
	for range []int{0, 0, 1, maxSeparateStarts}[rng.IntN(4)] {
		m.Starts = append(m.Starts, anyCell())
	}
	return m
}

func requireLegalWithState(t *rapid.T, m *Maze, path Path) {
	require.Contains(t, m.Starts, m.Start)
	at, ok := state{}.enter(m, m.Start, !m.IsOpen(m.Start))
	for _, move := range path {
		require.True(t, ok && m.Allows(move), "%v", path)
		at, ok = at.after(m, move)
	}
	require.True(t, ok, "%v", path)
	require.Zero(t, m.Wanted&^at.keys)
	if m.Goals != nil {
		require.Contains(t, m.Goals, at.cell)
	}
}

func TestPathsWithStateAgreeWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			m := drawRules(t)
			want, exists, err := shortestOverStates(t.Context(), m, m.Starts, byClassic)
			require.NoError(t, err)
			length := m.Length(want)
			if exists {
				requireLegalWithState(t, m, want)
			}
			got, found, err := ShortestFromAny(t.Context(), m, Options{})
			require.NoError(t, err)
			require.Equal(t, exists, found)
			if found {
				requireLegalWithState(t, m, got)
				require.InDelta(t, length, m.Length(got), 1e-6)
			}
		}
	})
}

func TestDistancesAgreeWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			m := drawRules(t)
			m.Wanted = 0
			want, err := Measure(t.Context(), m, byClassic)
			require.NoError(t, err)
			got, err := Measure(t.Context(), m, Options{})
			require.NoError(t, err)
			require.Equal(t, want.Unreached, got.Unreached)
			require.InDelta(t, want.Max, got.Max, 1e-6)
			for i := range m.Rows() * m.Cols() {
				c := Cell{Row: i / m.Cols(), Col: i % m.Cols()}
				wanted, _ := want.At(c)
				distance, _ := got.At(c)
				require.InDelta(t, wanted, distance, 1e-6, "%v", c)
			}
		}
	})
}

func TestMoreBreaksThanAByteHolds(t *testing.T) {
	m, err := FromRows([]string{"S" + strings.Repeat("#", 300) + "G"}, ParseOptions{})
	require.NoError(t, err)
	for breaks, exists := range map[int]bool{254: false, 299: false, 300: true, board.MaxBreaks: true} {
		m.Breaks = breaks
		_, found, err := Shortest(t.Context(), m, Options{})
		require.NoError(t, err)
		require.Equal(t, exists, found, "%d", breaks)
	}
}

func TestStatesKeepToTheMemoryLimit(t *testing.T) {
	m := generated(t, GenerateOptions{Kind: Open, Rows: 40, Cols: 40}, 1)
	m.Letters = map[Cell]board.Letter{}
	for i := range 26 {
		m.Letters[Cell{Row: i, Col: 7 * i % 40}] = board.Letter('a' + i)
	}
	m.Wanted = m.AllKeys()
	for _, o := range []Options{{}, byClassic} {
		o.Budget = budget.New(1, 4<<20)
		_, _, err := Shortest(t.Context(), m, o)
		require.ErrorAs(t, err, new(*budget.MemoryError))
		require.Zero(t, o.Budget.Reserved())
	}
}

func TestRoomsOfOneSymbolAgreeWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cols := rapid.IntRange(1, 66).Draw(t, "cols")
		rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("aab#")), cols, cols, -1), 1, 9).Draw(t, "rows")
		m := parsedSymbols(t, rows, ParseOptions{
			Same: true, Needs: NoEnds, Wall: rapid.SampledFrom([]string{"", "#"}).Draw(t, "wall"),
			Diagonal: rapid.SampledFrom([]Diagonal{NoDiagonals, Strict, Cut}).Draw(t, "diagonal"),
		})
		want, err := RoomSizes(t.Context(), m, byClassic)
		require.NoError(t, err)
		got, err := RoomSizes(t.Context(), m, Options{})
		require.NoError(t, err)
		require.Equal(t, want, got)
	})
}

// parsedSymbols requires that the rows are read as they stand.
func parsedSymbols(t *rapid.T, rows []string, o ParseOptions) *Maze {
	m, err := Parse(text.FromString(strings.Join(rows, "\n")), o)
	require.NoError(t, err)
	var read []string
	for line := range ViewMaze(m).Lines(false) {
		read = append(read, string(line))
	}
	require.Equal(t, rows, read)
	return m
}

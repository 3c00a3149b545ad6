package maze

import (
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/maze/fast"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

var byClassic = Options{Engine: engine.Classic}

func generated(t require.TestingT, d GenerateOptions, seed uint64) *Maze {
	m, err := Generate(context.Background(), d, rand.New(rand.NewPCG(seed, 0)), Options{})
	require.NoError(t, err)
	return m
}

func drawCell(t *rapid.T, m *Maze) Cell {
	return Cell{Row: rapid.IntRange(0, m.Rows()-1).Draw(t, "row"), Col: rapid.IntRange(0, m.Cols()-1).Draw(t, "col")}
}

// drawMaze has any kind, rules and ends.
func drawMaze(t *rapid.T, rows, cols int) *Maze {
	m := generated(t, GenerateOptions{
		Kind:    rapid.SampledFrom([]Kind{Random, Random, Braid, Perfect}).Draw(t, "kind"),
		Rows:    rows - rapid.IntRange(0, rows-1).Draw(t, "fewer rows"),
		Cols:    cols - rapid.IntRange(0, cols-1).Draw(t, "fewer cols"),
		Density: rapid.SampledFrom([]float64{0.3, 0.1, 0.2, 0.4, 0.02}).Draw(t, "density"),
	}, rapid.Uint64().Draw(t, "seed"))
	m.Diagonal = rapid.SampledFrom([]Diagonal{NoDiagonals, Strict, Cut}).Draw(t, "diagonal")
	m.UnitDiagonal = rapid.Bool().Draw(t, "unit")
	allowed := []string{"UDLR", "UDLR", "UDLR", "UDLR", "RD", "UDR", "DLR", "ULR", "UDL", "LR"}
	m.Banned = board.BannedMoves(rapid.SampledFrom(allowed).Draw(t, "moves"))
	if rapid.Bool().Draw(t, "moved") {
		m.Start, m.Goals = drawCell(t, m), nil
		for range rapid.IntRange(1, 3).Draw(t, "goals") {
			m.Goals = append(m.Goals, drawCell(t, m))
		}
	}
	return m
}

func requireLegal(t require.TestingT, m *Maze, path Path) {
	at := m.Start
	for i, move := range path {
		if !m.CanMove(at, move) {
			require.Failf(t, "illegal move", "move %d, %v, from %v", i, move, at)
		}
		at = move.From(at)
	}
	require.Contains(t, m.Goals, at)
}

func requireShortest(t require.TestingT, m *Maze) {
	want, exists, err := Shortest(context.Background(), m, byClassic)
	require.NoError(t, err)
	got, found, err := Shortest(context.Background(), m, Options{})
	require.NoError(t, err)
	require.Equal(t, exists, found)
	if found {
		requireLegal(t, m, got)
		require.InDelta(t, m.Length(want), m.Length(got), 1e-9)
	}
}

func TestCheapestAgreesWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t, 20, 70)
		m.Weights = new(board.Weights)
		require.NoError(t, m.Weights.Grow(m.Open, nil))
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "weights"), 0))
		most := rapid.SampledFrom([]int{1, 9, board.MaxSmallWeight, 1023, 1100, 70_000}).Draw(t, "most")
		for index := range m.Open.Indices() {
			require.NoError(t, m.Weights.Set(index, float64(rng.IntN(most+1)), nil))
		}
		requireShortest(t, m)

		want, _, err := Shortest(t.Context(), m, Options{Engine: engine.Classic})
		require.NoError(t, err)
		got, _, err := Shortest(t.Context(), m, Options{LengthOnly: true})
		require.NoError(t, err)
		require.InDelta(t, m.Length(want), m.Length(got), 1e-6)
	})
}

func TestShortestAgreesWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { requireShortest(t, drawMaze(t, 30, 140)) })
}

// These are large enough to fill the stacks and to set off the flood.
func TestShortestOnLargeBoards(t *testing.T) {
	for _, diagonal := range []Diagonal{NoDiagonals, Cut} {
		for _, kind := range Kinds {
			m := generated(t, GenerateOptions{kind, 250, 260, 0.25}, 2)
			m.Diagonal, m.UnitDiagonal = diagonal, true
			requireShortest(t, m)
			for col := 1; col < m.Cols(); col++ {
				m.Open.Clear(m.Index(Cell{Row: 200, Col: col}))
			}
			m.Start = Cell{Col: 100}
			requireShortest(t, m)
			m.Open.Clear(m.Index(Cell{Row: 200}))
			requireShortest(t, m)
		}
	}
}

// Among these walls the first flood gives up, so only the second can end the search.
func TestSecondFloodProvesThatThereIsNoPath(t *testing.T) {
	const side, gap, clearing = 1500, 40, 10
	m := generated(t, GenerateOptions{Random, side, side, 0.33}, 1)
	for i := range clearing * clearing {
		m.Open.Set(m.Index(Cell{Row: i / clearing, Col: i % clearing}))
		m.Open.Set(m.Index(Cell{Row: side - 1 - i/clearing, Col: side - 1 - i%clearing}))
	}
	for col := side - 1; col >= 0; col-- {
		m.Open.Clear(m.Index(Cell{Row: side - 300, Col: col}))
		if col == gap {
			requireShortest(t, m)
		}
	}
	b := budget.New(1, 1<<30)
	_, found, err := Shortest(t.Context(), m, Options{Budget: b})
	require.NoError(t, err)
	assert.False(t, found)
	assert.Contains(t, b.Report().Engines, "flood")
}

func listed(t require.TestingT, m *Maze, o Options) (paths []string) {
	for path, err := range Solutions(context.Background(), m, o) {
		require.NoError(t, err)
		paths = append(paths, path.String())
	}
	return paths
}

func TestListsAndCountsAgreeWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t, 5, 5)
		if m.Rows()*m.Cols() > 12 && m.Open.Count() > 11 {
			m.Diagonal = NoDiagonals
		}
		want := listed(t, m, byClassic)
		require.Equal(t, want, listed(t, m, Options{}))
		for _, name := range Engines {
			first, found, err := Any(t.Context(), m, Options{Engine: name})
			require.NoError(t, err)
			require.Equal(t, len(want) > 0, found)
			require.True(t, !found || first.String() == want[0])
		}
		if len(want) > 0 && want[0] != "" {
			count, err := fast.Count(t.Context(), m, nil)
			require.NoError(t, err)
			require.EqualValues(t, len(want), count.Int64())
		}
	})
}

// The counts are OEIS A007764.
func TestCountsOpenBoards(t *testing.T) {
	for side, want := range map[int]string{1: "1", 4: "184", 6: "1262816", 10: "41044208702632496804"} {
		count, err := Count(t.Context(), generated(t, GenerateOptions{Kind: Open, Rows: side, Cols: side}, 0), Options{})
		require.NoError(t, err)
		assert.Equal(t, want, count.String())
	}
}

func TestDeadEndRoomIsEnteredOnce(t *testing.T) {
	rows := append([]string{strings.Repeat(".", 40), "." + strings.Repeat("#", 38) + "."},
		slices.Repeat([]string{strings.Repeat(".", 38) + "#."}, 38)...)
	m, err := FromRows(rows, ParseOptions{})
	require.NoError(t, err)
	b := budget.New(1, budget.DefaultMemory)
	assert.Equal(t, []string{strings.Repeat("R", 39) + strings.Repeat("D", 39)}, listed(t, m, Options{Budget: b}))
	assert.Less(t, b.Report().Work, int64(10*40*40))
}

func TestRegionsAgreeWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t, 20, 140)
		m.Banned = 0
		var regions [2][]Cell
		var rooms [2][]int
		for i, name := range Engines {
			region, err := Reach(t.Context(), m, Options{Engine: name})
			require.NoError(t, err)
			regions[i] = slices.Collect(region.Cells())
			require.Len(t, regions[i], region.Count())
			rooms[i], err = RoomSizes(t.Context(), m, Options{Engine: name})
			require.NoError(t, err)
		}
		require.True(t, slices.Equal(regions[1], regions[0]))
		require.Equal(t, rooms[1], rooms[0])
	})
}

func TestLengthsAgreeWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t, 14, 14)
		if rapid.IntRange(0, 9).Draw(t, "wide") == 0 {
			m = drawMaze(t, 3, 600)
		}
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "queries"), 0))
		var queries []Query
		for range queriesPerTask + 3 {
			cell := func() Cell { return Cell{Row: rng.IntN(m.Rows()), Col: rng.IntN(m.Cols())} }
			queries = append(queries, Query{Start: cell(), Goal: cell()})
		}
		answers := func(o Options) (all []Answer) {
			for answer, err := range Lengths(t.Context(), m, func(yield func(Query, error) bool) {
				for _, query := range queries {
					if !yield(query, nil) {
						return
					}
				}
			}, o) {
				require.NoError(t, err)
				all = append(all, answer)
			}
			return all
		}
		require.Equal(t, answers(byClassic), answers(Options{Budget: budget.New(2, budget.DefaultMemory)}))
	})
}

func neighbours(m *Maze, index int) (count int) {
	for move := range Move(4) {
		if m.Open.CanMove(index, move, NoDiagonals) {
			count++
		}
	}
	return count
}

func TestGeneratedMazes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := GenerateOptions{Kind: Perfect, Rows: rapid.IntRange(1, 20).Draw(t, "rows"), Cols: rapid.IntRange(1, 20).Draw(t, "cols")}
		m := generated(t, d, rapid.Uint64().Draw(t, "seed"))
		rooms, err := Rooms(t.Context(), m, byClassic)
		require.NoError(t, err)
		doors := 0
		for index := range m.Open.Indices() {
			doors += neighbours(m, index)
		}
		require.Equal(t, [2]int{1, m.Open.Count() - 1}, [2]int{rooms, doors / 2}, "a tree")
	})
	braid := generated(t, GenerateOptions{Kind: Braid, Rows: 31, Cols: 41}, 1)
	for index := range braid.Open.Indices() {
		assert.Greater(t, neighbours(braid, index), 1, "a dead end")
	}
}

func TestLimitsStopEveryEngine(t *testing.T) {
	m := generated(t, GenerateOptions{Kind: Perfect, Rows: 201, Cols: 201}, 1)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range Engines {
		for _, ask := range []func(context.Context, Options) error{
			func(ctx context.Context, o Options) error { _, _, err := Shortest(ctx, m, o); return err },
			func(ctx context.Context, o Options) error { _, _, err := Any(ctx, m, o); return err },
			func(ctx context.Context, o Options) error { _, err := Count(ctx, m, o); return err },
			func(ctx context.Context, o Options) error { _, err := Rooms(ctx, m, o); return err },
		} {
			require.ErrorIs(t, ask(cancelled, Options{Engine: name}), context.Canceled)
			require.ErrorAs(t, ask(t.Context(), Options{Engine: name, Budget: budget.New(1, 1000)}), new(*budget.MemoryError))
		}
	}
}

package queens

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/queens/fast"
)

func jobs(n int) *budget.Budget { return budget.New(n, budget.DefaultMemory) }

// empty is a board with queens at these rows and columns, if any.
func empty(side int, queens ...[2]int) Board {
	b, _ := New(side)
	for _, q := range queens {
		b = b.With([]grid.Cell{{Row: q[0], Col: q[1]}})
	}
	return b
}

func list(t require.TestingT, b Board, o Options) (all []Solution) {
	for s, err := range Solutions(context.Background(), b, o) {
		require.NoError(t, err)
		all = append(all, slices.Clone(s))
	}
	return all
}

func count(t require.TestingT, b Board, o Options) int {
	n, err := Count(context.Background(), b, o)
	require.NoError(t, err)
	return int(n.Int64())
}

func shardCounts(t require.TestingT, b Board, o Options, shards int) (counts []int) {
	for index := range shards {
		require.NoError(t, o.Shard.Set(fmt.Sprintf("%d/%d", index+1, shards)))
		counts = append(counts, count(t, b, o))
	}
	return counts
}

func sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

func boardOf(t require.TestingT, side int, isBlocked func(row, col int) bool) Board {
	rows := make([]string, side)
	for row := range rows {
		cells := slices.Repeat([]byte{'.'}, side)
		for col := range cells {
			if isBlocked(row, col) {
				cells[col] = '*'
			}
		}
		rows[row] = string(cells)
	}
	b, err := FromRows(rows)
	require.NoError(t, err)
	return b
}

func drawBoard(t *rapid.T) Board {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	side, blocked := 1+random.IntN(10), []float64{0, 0.03, 0.2, 0.5}[random.IntN(4)]
	b := boardOf(t, side, func(int, int) bool { return random.Float64() < blocked })
	for range random.IntN(5) - 2 {
		b = b.With([]grid.Cell{{Row: random.IntN(side), Col: random.IntN(side)}})
	}
	return b
}

func TestAutoAgreesWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, o := drawBoard(t), Options{Unique: rapid.Bool().Draw(t, "unique"), Budget: jobs(2)}
		classic := Options{Engine: engine.Classic, Unique: o.Unique}
		want := list(t, b, classic)
		assert.Equal(t, want, list(t, b, o))
		assert.Equal(t, len(want), count(t, b, o))

		shards := rapid.IntRange(1, 4).Draw(t, "shards")
		counts := shardCounts(t, b, o, shards)
		assert.Equal(t, shardCounts(t, b, classic, shards), counts)
		assert.Equal(t, len(want), sum(counts))

		found, _, err := Any(t.Context(), b, o)
		require.NoError(t, err)
		if len(want) == 0 {
			assert.Nil(t, found)
		} else {
			assert.Contains(t, want, found)
		}

		o.Limit = rapid.Int64Range(1, 50).Draw(t, "limit")
		assert.Equal(t, min(len(want), int(o.Limit)), count(t, b, o))
	})
}

// Above 32 columns, even a board with few vacant rows goes to the search by fewest squares.
func TestFewestAgreesWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		side := 33 + random.IntN(8)
		solution, _, err := Any(t.Context(), empty(side), Options{})
		require.NoError(t, err)
		b := boardOf(t, side, func(row, col int) bool { return col != int(solution[row]) && random.IntN(10) == 0 })
		for _, row := range random.Perm(side)[random.IntN(12):] {
			b = b.With([]grid.Cell{{Row: row, Col: int(solution[row])}})
		}
		want := list(t, b, Options{Engine: engine.Classic})
		assert.Equal(t, want, list(t, b, Options{}))
		assert.Equal(t, len(want), count(t, b, Options{}))
	})
}

func TestListingInPartsKeepsTheOrder(t *testing.T) {
	for _, unique := range []bool{false, true} {
		b := empty(11)
		assert.Equal(t, list(t, b, Options{Engine: engine.Classic, Unique: unique}), list(t, b, Options{Unique: unique, Budget: jobs(3)}))
	}
}

// N = 15 has more solutions than are kept for mirroring.
func TestMirroredListingsAreWholeAndInOrder(t *testing.T) {
	for side, want := range map[int]int{13: 73712, 14: 365596, 15: 2279184} {
		last, listed := Solution{}, 0
		for s, err := range Solutions(t.Context(), empty(side), Options{Budget: jobs(1 + side%2)}) {
			if err != nil || slices.Compare(last, s) >= 0 || !isSmallSolution(s) {
				t.Fatalf("%v after %v: %v", s, last, err)
			}
			last, listed = append(last[:0], s...), listed+1
		}
		assert.Equal(t, want, listed)
	}
}

// The vacant rows are the last, as in a listing, and enough for the bound on the diagonals to be used.
func TestTheEndgameAgreesWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		side := rapid.SampledFrom([]int{33, 40, 63, 64}).Draw(t, "side")
		solution, _, err := Any(t.Context(), withRandomQueens(side, random.IntN(4), random), Options{})
		require.NoError(t, err)
		b, image := empty(side), make(Solution, side)
		solution.SetImage(image, random.IntN(board.Symmetries))
		for row, col := range image[:side-12-random.IntN(3)] {
			b = b.With([]grid.Cell{{Row: row, Col: int(col)}})
		}
		want := list(t, b, Options{Engine: engine.Classic})
		assert.Equal(t, want, list(t, b, Options{}))
		assert.Equal(t, len(want), count(t, b, Options{}))
	})
}

func TestPublishedUniqueCounts(t *testing.T) {
	a002562 := []int{1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955}
	for i, want := range a002562 {
		assert.Equal(t, want, count(t, empty(i+1), Options{Unique: true}), "N = %d", i+1)
	}
}

// The boards are large enough for the sieve, and each way of counting the union is taken.
func TestUniqueCountsAgreeWithTheListing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for side := 12; side <= 13; side++ {
		for _, blocked := range []int{1, 12, 30, 65} {
			squares := random.Perm(side * side)[:blocked]
			b := boardOf(t, side, func(row, col int) bool { return slices.Contains(squares, row*side+col) })
			for _, placed := range [][]grid.Cell{nil, {{Row: 6, Col: 6}}} {
				b, o := b.With(placed), Options{Unique: true, Budget: jobs(2)}
				assert.Len(t, list(t, b, o), count(t, b, o), "N = %d, %d blocked, %v", side, blocked, placed)
			}
		}
	}
}

func TestALargeLimitStopsTheQuadrants(t *testing.T) {
	for _, unique := range []bool{false, true} {
		assert.Equal(t, fast.SmallLimit+1, count(t, empty(16), Options{Unique: unique, Limit: fast.SmallLimit + 1}))
	}
	assert.Equal(t, 73712, count(t, empty(13), Options{Limit: 1 << 62}))
}

// People add up shards from different versions, so these figures must never change.
func TestShardsArePinned(t *testing.T) {
	placed := empty(12, [2]int{2, 4})
	tight := empty(14, [2]int{1, 6}, [2]int{6, 9}, [2]int{9, 3})
	for _, c := range []struct {
		board  Board
		unique bool
		want   []int
	}{
		{empty(10), false, []int{192, 180, 352}},
		{empty(11), false, []int{688, 636, 672, 684}},
		{empty(12), true, []int{582, 600, 605}},
		{empty(9), true, []int{26, 20}},
		{placed, false, []int{388, 423, 337}},
		{placed, true, []int{339, 324, 355}},
		{tight, false, []int{53, 62, 59}},
	} {
		for _, name := range Engines {
			o := Options{Engine: name, Unique: c.unique, Budget: jobs(2)}
			assert.Equal(t, c.want, shardCounts(t, c.board, o, len(c.want)), "N = %d, %s", c.board.Side(), name)
		}
		assert.Len(t, list(t, c.board, Options{Unique: c.unique}), sum(c.want))
	}
}

func requireSolvable(t *testing.T, b Board) {
	t.Helper()
	found, _, err := Any(t.Context(), b, Options{})
	require.NoError(t, err)
	require.Empty(t, b.Fault(found), "N = %d", b.Side())
}

func TestStaircase(t *testing.T) {
	for side := 4; side < 200; side++ {
		requireSolvable(t, empty(side))
	}
}

func withRandomQueens(side, queens int, random *rand.Rand) Board {
	var placed []grid.Cell
	taken := board.NewLines(side)
	for _, row := range random.Perm(side)[:queens] {
		col := random.IntN(side)
		for taken.Attack(row, col) {
			col = random.IntN(side)
		}
		taken.Set(row, col, true)
		placed = append(placed, grid.Cell{Row: row, Col: col})
	}
	return empty(side).With(placed)
}

func TestCompletesLargeBoardsInLittleWork(t *testing.T) {
	for seed := range uint64(20) {
		b, spend := withRandomQueens(1000, 500, rand.New(rand.NewPCG(seed, 0))), jobs(1)
		found, _, err := Any(t.Context(), b, Options{Budget: spend})
		require.NoError(t, err)
		assert.Empty(t, b.Fault(found))
		assert.Less(t, spend.Report().Work, int64(2_000_000))
	}
	requireSolvable(t, empty(100_000, [2]int{0, 0}))
	random := rand.New(rand.NewPCG(1, 0))
	requireSolvable(t, boardOf(t, 100, func(int, int) bool { return random.IntN(10) < 7 }))
}

func TestPigeonholesAreSeenAtOnce(t *testing.T) {
	for name, isBlocked := range map[string]func(row, col int) bool{
		"columns":   func(row, col int) bool { return row < 25 && col >= 24 },
		"diagonals": func(row, col int) bool { return max(row-col, col-row) > 20 },
		"last row":  func(row, _ int) bool { return row == 49 },
	} {
		b := boardOf(t, 50, isBlocked)
		assert.Empty(t, list(t, b, Options{}), name)
		assert.Zero(t, count(t, b, Options{}), name)
	}
}

func TestADeadLineNeedsNoSearch(t *testing.T) {
	for name, isBlocked := range map[string]func(row, col int) bool{
		"row":    func(row, _ int) bool { return row == 150 },
		"column": func(_, col int) bool { return col == 150 },
	} {
		const tooLittleForTheSearch = 100 << 10
		found, _, err := Any(t.Context(), boardOf(t, 200, isBlocked), Options{Budget: budget.New(1, tooLittleForTheSearch)})
		require.NoError(t, err, name)
		assert.Nil(t, found, name)
	}
}

func TestPublishedFirstSolution(t *testing.T) {
	const a141843 = "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11"
	for s, err := range Solutions(t.Context(), empty(20), Options{}) {
		require.NoError(t, err)
		assert.Equal(t, a141843, string(AppendColumns(nil, s, ' ')))
		return
	}
	t.Fatal("no solution")
}

func TestEveryMethodStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, b := range []Board{empty(26), empty(60, [2]int{5, 5})} {
		for _, name := range Engines {
			o := Options{Engine: name, Budget: jobs(2)}
			var last error
			for _, last = range Solutions(ctx, b, o) {
				continue
			}
			require.ErrorIs(t, last, context.Canceled)
			if b.Side() > maxCountSide {
				o.Limit = fast.SmallLimit
			}
			_, err := Count(ctx, b, o)
			require.ErrorIs(t, err, context.Canceled)
		}
	}
	for _, b := range []Board{empty(50_000), empty(50_000, [2]int{5, 5})} {
		_, _, err := Any(ctx, b, Options{})
		require.ErrorIs(t, err, context.Canceled)
	}
}

func TestClashNamesTheQueens(t *testing.T) {
	b, err := FromRows([]string{"Q..*", "....", "..Q.", "...."})
	require.NoError(t, err)
	assert.Equal(t, "the queens at 1,1 and 3,3 attack each other", b.Clash())
	assert.Contains(t, b.With([]grid.Cell{{Row: 0, Col: 3}}).Clash(), "the queen at 1,4 is on a blocked square")

	b, err = FromRows(slices.Repeat([]string{"QQQQQ"}, 5))
	require.NoError(t, err)
	assert.True(t, strings.HasSuffix(b.Clash(), "and there are more"))
}

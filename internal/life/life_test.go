package life_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/golden"
	"puzzlekit/internal/life"
	"puzzlekit/internal/life/fast"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/text"
)

// The properties are checked on the same draws every time, unless -rapid.seed picks others.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "60")); err != nil {
		panic(err)
	}
	m.Run()
}

type writer func(io.Writer, *life.Pattern, *budget.Budget) error

const acorn = "bo$3bo$2o2b3o!"

func parse(t require.TestingT, input string) *life.Pattern {
	patterns, err := parseAll(text.FromString(input))
	require.NoError(t, err, input)
	require.Len(t, patterns, 1)
	return patterns[0]
}

func written(t require.TestingT, p *life.Pattern, write writer) string {
	var out strings.Builder
	require.NoError(t, write(&out, p, nil))
	return out.String()
}

func rle(t require.TestingT, p *life.Pattern) string { return written(t, p, life.WriteRLE) }

func advance(t require.TestingT, p *life.Pattern, n int64, o life.Options) *life.Pattern {
	next, err := life.Advance(context.Background(), p, big.NewInt(n), o)
	require.NoError(t, err)
	return next
}

func soup(t require.TestingT, rows, cols int, seed uint64, o life.ParseOptions) *life.Pattern {
	p, err := life.Generate(context.Background(), life.GenerateOptions{Rows: rows, Cols: cols, Density: 0.4, Input: o}, rand.New(rand.NewPCG(seed, 0)), nil)
	require.NoError(t, err)
	return p
}

func drawRule(t *rapid.T, allowsB0 bool) *rule.Rule {
	r := rule.Conway
	switch rapid.SampledFrom([]string{"Conway", "totalistic", "table"}).Draw(t, "family") {
	case "totalistic":
		r = rule.Counts{Birth: rapid.Uint16Range(0, 511).Draw(t, "birth"), Survival: rapid.Uint16Range(0, 511).Draw(t, "survival")}.Rule()
	case "table":
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "table"), 0))
		for i := range r {
			r[i] = random.Uint64()
		}
	}
	if !allowsB0 {
		r[0] &^= 1
	}
	return &r
}

// drawOpen is a soup that may lie beyond 64 bits.
func drawOpen(t *rapid.T, longest int) *life.Pattern {
	side := rapid.IntRange(1, longest)
	p := soup(t, side.Draw(t, "rows"), side.Draw(t, "cols"), rapid.Uint64().Draw(t, "seed"), life.ParseOptions{Rule: drawRule(t, false), Edge: rule.Open})
	far := func() *big.Int {
		n := big.NewInt(rapid.Int64Range(-1, 1).Draw(t, "sign"))
		return n.Add(n.Lsh(n, rapid.UintRange(0, 90).Draw(t, "bits")), big.NewInt(rapid.Int64Range(-99, 99).Draw(t, "offset")))
	}
	_, body, _ := strings.Cut(rle(t, p), "\n")
	return parse(t, fmt.Sprintf("#CXRLE Pos=%s,%s Gen=7\n%s", far(), far(), body))
}

func TestEnginesMatchClassicOnTheOpenPlane(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, every := drawOpen(t, 20), rapid.Int64Range(1, 17).Draw(t, "every")
		history := func(name engine.Name) (all []string) {
			for next, err := range life.Generations(context.Background(), p, big.NewInt(every), big.NewInt(17), life.Options{Engine: name}) {
				require.NoError(t, err)
				all = append(all, rle(t, next), written(t, next, life.WriteMacrocell), fmt.Sprint(next.Population(), next.Bounds()))
			}
			return all
		}
		want := history(engine.Classic)
		for _, name := range []engine.Name{engine.Auto, fast.Dense, fast.Tiles, fast.HashLife} {
			require.Equal(t, want, history(name), name)
		}
	})
}

// The oracle here is Grid.Step itself, which shares no code with the engines.
func TestBoundedBoardsMatchTheGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cols := rapid.OneOf(rapid.IntRange(1, 70), rapid.IntRange(254, 258), rapid.IntRange(510, 514)).Draw(t, "cols")
		rows, n := rapid.IntRange(1, 1+2000/(cols+20)).Draw(t, "rows"), rapid.Int64Range(0, 40).Draw(t, "n")
		o := life.ParseOptions{Rule: drawRule(t, true), Edge: rapid.SampledFrom([]rule.Edge{rule.Dead, rule.Wrap}).Draw(t, "edge")}
		p := soup(t, rows, cols, rapid.Uint64().Draw(t, "seed"), o)
		want := gridOf(t, p)
		for range n {
			want.Step(p.Rule, p.Board.Wraps)
		}
		for _, name := range []engine.Name{engine.Classic, fast.Dense} {
			require.Equal(t, want, gridOf(t, advance(t, p, n, life.Options{Engine: name})), name)
		}
	})
}

func TestTilesKnowTheEdges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.OneOf(rapid.Just(0), rapid.IntRange(25, 100))
		board := rule.Board{Width: side.Draw(t, "width"), Height: rapid.IntRange(25, 100).Draw(t, "height"), Wraps: rapid.Bool().Draw(t, "wraps")}
		if rapid.Bool().Draw(t, "is turned") {
			board.Width, board.Height = board.Height, board.Width
		}
		rows, cols := rapid.IntRange(1, max(25, board.Height)).Draw(t, "rows"), rapid.IntRange(1, max(25, board.Width)).Draw(t, "cols")
		p := soup(t, rows, cols, rapid.Uint64().Draw(t, "seed"), life.ParseOptions{Rule: drawRule(t, false), Board: &board})
		every := rapid.Int64Range(1, 70).Draw(t, "every")
		history := func(name engine.Name) (all []string) {
			for next, err := range life.Generations(context.Background(), p, big.NewInt(every), big.NewInt(min(4*every, 140)), life.Options{Engine: name}) {
				require.NoError(t, err)
				all = append(all, rle(t, next))
			}
			return all
		}
		require.Equal(t, history(fast.Dense), history(fast.Tiles))

		populations := func(name engine.Name) (all []string) {
			for n, err := range life.Populations(context.Background(), p, big.NewInt(1+every%3), big.NewInt(every), life.Options{Engine: name}) {
				require.NoError(t, err)
				all = append(all, n.String())
			}
			return all
		}
		require.Equal(t, populations(fast.Dense), populations(engine.Auto))
	})
}

func TestAutoLeavesTheTilesOnceABoardFills(t *testing.T) {
	p, b := parse(t, "x = 2, y = 2, rule = B2/S:T300,200\n2o$bo!"), budget.New(1, budget.DefaultMemory)
	assert.Equal(t, rle(t, advance(t, p, 2001, life.Options{Engine: fast.Dense})), rle(t, advance(t, p, 2001, life.Options{Budget: b})))
	assert.Equal(t, []string{"tiles", "dense"}, b.Report().Engines)
	assert.Equal(t, int64(budget.DefaultMemory), b.Available(), "all memory is given back")
}

func TestAGliderGoesRoundALargeTorus(t *testing.T) {
	p := parse(t, "x = 3, y = 3, rule = B3/S23:T1001,1001\nbo$2bo$3o!")
	assert.Equal(t, written(t, p, life.WriteLife106), written(t, advance(t, p, 4*1001*1e12, life.Options{}), life.WriteLife106))
}

func gridOf(t require.TestingT, p *life.Pattern) (g life.Grid) {
	for row := range strings.FieldsSeq(written(t, p, life.WriteGrid)) {
		g = append(g, []byte(strings.NewReplacer(".", "\x00", "#", "\x01").Replace(row)))
	}
	return g
}

func TestThreadsChangeNothing(t *testing.T) {
	for edge, name := range map[rule.Edge]engine.Name{rule.Dead: fast.Dense, rule.Wrap: fast.Dense, rule.Open: fast.Tiles} {
		p := soup(t, 700, 4200, 1, life.ParseOptions{Edge: edge})
		one := advance(t, p, 37, life.Options{Engine: fast.Dense})
		three := advance(t, p, 37, life.Options{Engine: name, Budget: budget.New(3, budget.DefaultMemory)})
		assert.Equal(t, one.Population(), three.Population(), edge)
	}
}

func TestSettledBoardsSkipAhead(t *testing.T) {
	for _, name := range []engine.Name{engine.Classic, fast.Dense} {
		// A glider goes round a torus of 9 by 7 in 4 * 63 generations.
		p := parse(t, "x = 3, y = 3, rule = B3/S23:T9,7\nbo$2bo$3o!")
		want := gridOf(t, p)
		for range 1_000_000_000_000_000_000 % 252 {
			want.Step(rule.Conway, true)
		}
		assert.Equal(t, want, gridOf(t, advance(t, p, 1e18, life.Options{Engine: name})), name)
	}
}

func TestAcornSettlesTo633Cells(t *testing.T) {
	tiles := advance(t, parse(t, acorn), 40_001, life.Options{Engine: fast.Tiles})
	assert.Equal(t, "633", tiles.Population().String())
	assert.Equal(t, rle(t, tiles), rle(t, advance(t, parse(t, acorn), 40_001, life.Options{Engine: fast.HashLife})))
	assert.Equal(t, "633", advance(t, parse(t, acorn), 1e18, life.Options{}).Population().String())
}

func TestAutoTakesASoupThroughEveryEngine(t *testing.T) {
	if testing.Short() {
		t.Skip("a soup must be this large and this old to reach every engine")
	}
	p, b := soup(t, 520, 520, 2, life.ParseOptions{Edge: rule.Open}), budget.New(1, budget.DefaultMemory)
	far := advance(t, p, 30_000, life.Options{Budget: b})
	assert.Equal(t, []string{"dense", "tiles", "hashlife"}, b.Report().Engines)
	assert.Equal(t, int64(budget.DefaultMemory), b.Available(), "all memory is given back")
	assert.Equal(t, rle(t, advance(t, p, 30_000, life.Options{Engine: fast.Tiles})), rle(t, far))
}

func TestAutoTriesHashLifeOnShortLegs(t *testing.T) {
	gun, err := os.ReadFile("../../testdata/life/gun.rle")
	require.NoError(t, err)
	history := func(o life.Options) (all []string) {
		for p, err := range life.Generations(t.Context(), parse(t, string(gun)), big.NewInt(52), big.NewInt(20_000), o) {
			require.NoError(t, err)
			all = append(all, rle(t, p))
		}
		return all
	}
	b := budget.New(1, budget.DefaultMemory)
	assert.Equal(t, history(life.Options{Engine: fast.Tiles}), history(life.Options{Budget: b}))
	assert.Equal(t, []string{"tiles", "hashlife"}, b.Report().Engines)
	assert.Equal(t, int64(budget.DefaultMemory), b.Available(), "all memory is given back")
}

func TestHashLifeCollectsWithinItsMemory(t *testing.T) {
	p := parse(t, acorn)
	tight := advance(t, p, 6000, life.Options{Engine: fast.HashLife, Budget: budget.New(1, 300<<10)})
	assert.Equal(t, rle(t, advance(t, p, 6000, life.Options{Engine: fast.Tiles})), rle(t, tight))

	p = soup(t, 400, 400, 1, life.ParseOptions{Rule: new(rule.Counts{Birth: 1 << 2}.Rule()), Edge: rule.Open})
	_, err := life.Advance(t.Context(), p, big.NewInt(1000), life.Options{Engine: fast.HashLife, Budget: budget.New(1, 200<<10)})
	assert.ErrorAs(t, err, new(*budget.MemoryError))
}

func TestEnginesStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range life.Engines {
		_, err := life.Advance(ctx, parse(t, acorn), big.NewInt(1e9), life.Options{Engine: name})
		assert.ErrorIs(t, err, context.Canceled, name)
	}
}

func TestWritersAgreeWithReaders(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawOpen(t, 90)
		again := func(write writer) *life.Pattern { return parse(t, written(t, p, write)) }
		require.Equal(t, rle(t, p), rle(t, again(life.WriteRLE)))
		require.Equal(t, rle(t, p), rle(t, again(life.WriteMacrocell)))
		require.Equal(t, written(t, p, life.WriteLife106), written(t, again(life.WriteLife106), life.WriteLife106))
		for _, write := range []writer{life.WriteGrid, life.WritePlaintext, life.WriteLeetCode} {
			require.Equal(t, written(t, p, write), written(t, again(write), write))
		}
	})
}

func TestParseGenerations(t *testing.T) {
	for input, want := range map[string]string{
		"0": "0", "010": "10", "1e9": "1000000000", "2.5E3": "2500", "2^64": "18446744073709551616", "1,000": "1000", "1_000": "1000",
	} {
		n, err := life.ParseGenerations(input)
		require.NoError(t, err, input)
		assert.Equal(t, want, n.String())
	}
	for _, input := range []string{"", "-1", "1.5", "1,5", "1e", "e5", "2^", "^2", "1e-3", "0x10", "2^32768", "1e99999999999999999999", "1/1"} {
		_, err := life.ParseGenerations(input)
		assert.Error(t, err, input)
	}
}

// FuzzParse holds every reader to this: what it accepts survives a trip through Macrocell.
func FuzzParse(f *testing.F) {
	for _, seed := range golden.Inputs(f, "life") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		src := text.FromString(input)
		src.Budget = budget.New(1, 1<<20)
		patterns, _ := parseAll(src)
		for _, p := range patterns {
			mc := written(t, p, life.WriteMacrocell)
			again := parse(t, mc)
			require.Equal(t, p.Population().String(), again.Population().String())
			require.Equal(t, mc, written(t, again, life.WriteMacrocell))
		}
	})
}

package bitslice

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/simd"
	"puzzlekit/internal/simd/simdtest"
)

// eachRule runs a check on Conway's rule and on random ones.
func eachRule(check func(r rule.Rule, random *rand.Rand)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		check(rule.Conway, random)
		check(rule.Counts{Birth: uint16(random.UintN(512)), Survival: uint16(random.UintN(512))}.Rule(), random)
		var table rule.Rule
		for i := range table {
			table[i] = random.Uint64()
		}
		check(table, random)
	}
}

func TestCircuitsFollowTheRule(t *testing.T) { simdtest.Each(t, testCircuitsFollowTheRule) }

func testCircuitsFollowTheRule(t *testing.T) {
	eachRule(func(r rule.Rule, _ *rand.Rand) {
		const stride, left = 24, 8
		c := New(r)
		for around := range rule.Neighbourhoods {
			now, next := make([]uint64, 3*stride), make([]uint64, 3*stride)
			for i := range 9 {
				now[i/3*stride+left-1+i%3] = uint64(around >> (8 - i) & 1)
			}
			c.StepRows(next, now, stride+left, stride, VectorWords(), 1)
			if r.Next(around) != (next[stride+left]&1 == 1) {
				t.Fatalf("%s is wrong for %09b", r, around)
			}
		}
	})
}

func TestKernelsMatchTheirTwins(t *testing.T) { simdtest.Each(t, testKernelsMatchTheirTwins) }

func testKernelsMatchTheirTwins(t *testing.T) {
	eachRule(func(r rule.Rule, random *rand.Rand) {
		const stride, left, width, rows = 32, 8, 16, 21
		now := make([]uint64, stride*rows)
		for i := range now {
			now[i] = random.Uint64()
		}
		tiles := make([]Window, 9)
		for range random.IntN(3000) >> random.IntN(9) {
			*tiles[random.IntN(9)].Row(TileReach + random.IntN(TileSide)) |= 7 << random.IntN(32) & tileColumns
		}
		height, generations := 1+random.IntN(rows-2), random.IntN(LeafReach+1)
		type results struct {
			rows       [stride * rows]uint64
			leaf       Leaf
			tile       Window
			touched    Touched
			population int
			window     [TileSide]uint32
		}
		run := func(c *Circuit) (got results) {
			c.StepRows(got.rows[:], now, stride+left, stride, width, height)
			c.StepLeaves(&got.leaf, (*Leaf)(now), (*Leaf)(now[4:]), (*Leaf)(now[8:]), (*Leaf)(now[12:]), generations)
			got.touched = c.StepTile(&got.tile, tiles, &Around{0, 1, 2, 3, 4, 5, 6, 7, 8}, generations/2)
			w := tiles[0]
			got.population = c.Population(&w)
			c.StepWindow(&w, generations/2)
			for y := range got.window {
				got.window[y] = *w.Row(TileReach + y) & tileColumns
			}
			return got
		}
		var want results
		simdtest.With(simd.Portable, func() { want = run(New(r)) })
		require.Equal(t, want, run(New(r)), r)
	})
}

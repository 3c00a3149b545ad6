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

// torus links a square of tiles, and lists them.
func torus(side int) (arounds []Around, all []uint32) {
	arounds = make([]Around, side*side)
	for i := range arounds {
		for place := range Directions {
			d := Direction(place)
			arounds[i][place] = uint32((i/side+d.Y+side)%side*side + (i+d.X+side)%side)
		}
		all = append(all, uint32(i))
	}
	return arounds, all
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
		arounds, all := torus(3)
		list := all[random.IntN(len(all)+1):]
		height, generations := 1+random.IntN(rows-2), random.IntN(LeafReach+1)
		type results struct {
			rows    [stride * rows]uint64
			leaf    Leaf
			tiles   [Directions]Window
			touched [Directions]Touched
			spread  []uint32
			window  [TileSide]uint32
		}
		run := func(c *Circuit) (got results) {
			c.StepRows(got.rows[:], now, stride+left, stride, width, height)
			c.StepLeaves(&got.leaf, (*Leaf)(now), (*Leaf)(now[4:]), (*Leaf)(now[8:]), (*Leaf)(now[12:]), generations)
			c.StepTiles(got.tiles[:], tiles, arounds, list, got.touched[:], generations/2)
			got.spread = Spread([]uint32{7}, arounds, list, got.touched[:])
			w := tiles[0]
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

func BenchmarkStepTiles(b *testing.B) {
	for _, name := range []string{"Life", "HighLife", "tlife"} {
		r, _, err := rule.Parse(name)
		require.NoError(b, err)
		b.Run(name, func(b *testing.B) {
			arounds, list := torus(8)
			c, next, now, touched := New(r), make([]Window, len(list)), make([]Window, len(list)), make([]Touched, len(list))
			for b.Loop() {
				c.StepTiles(next, now, arounds, list, touched, TileReach)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(list)), "ns/tile")
		})
	}
}

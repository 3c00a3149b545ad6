package census

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/life/apgcode"
	"puzzlekit/internal/life/fast/bitslice"
	"puzzlekit/internal/life/fast/tiles"
	"puzzlekit/internal/life/rule"
)

func sieveFor(t *testing.T, name string) *sieve {
	t.Helper()
	r, _, err := rule.Parse(name)
	require.NoError(t, err)
	taker, err := newTaker(t.Context(), r, nil)
	require.NoError(t, err)
	return newSieve(taker, ForSoup())
}

// Whether a front gains 2 in two generations depends only on the six cells nearest to where it would.
func TestTheSpeedLimitHoldsJustWhereItIsClaimed(t *testing.T) {
	rules := []string{"Life", "HighLife", "tlife", "B3/S234w", "B3/S235a", "B3/S235-a", "B2e3/S23", "B2a/S", "B1c/S"}
	for _, name := range rules {
		s, isBroken := sieveFor(t, name), false
		for set := range 1 << 6 {
			var start cells
			for i, place := range []image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {-1, 1}} {
				start = start.appendRow(place, uint64(set>>i&1))
			}
			e := s.evolve(start)
			require.NoError(t, e.run(2))
			for _, c := range e.now {
				isBroken = isBroken || c.X+c.Y > 1
			}
		}
		assert.Equal(t, !isBroken, s.hasSpeedLimit, name)
	}
}

// Ships that start close together, abreast or on crossing paths, are taken out only if a survey agrees.
func TestShipsEscapeOnlyIfNothingReachesThem(t *testing.T) {
	s, random := sieveFor(t, "Life"), rand.New(rand.NewPCG(1, 2))
	seeds := make([]tiles.Seed, soupsPerTask)
	for range 15 {
		for i := range seeds {
			var places []image.Point
			seeds[i] = tiles.Seed{}
			for range 2 + random.IntN(2) {
				o, at := s.symmetries[random.IntN(len(s.symmetries))], image.Pt(random.IntN(11), random.IntN(11))
				places = places[:0]
				code := []string{"153", "153", "6frc"}[random.IntN(3)] // a glider, or a lightweight spaceship
				apgcode.Decode(code, func(p image.Point) { places = append(places, p) })
				apgcode.Decode(apgcode.Encode(places, o), func(p image.Point) { seeds[i][at.Y+p.Y] |= 1 << (at.X + p.X) })
			}
		}
		found, err := s.sift(seeds)
		require.NoError(t, err)
		got, want := Totals{Counts{}, map[Object]int{}}, Counts{}
		got.add(found, 0)
		for i := range seeds {
			objects, err := s.surveyAlone(&seeds[i])
			require.NoError(t, err)
			for _, o := range objects {
				want[*o]++
			}
		}
		require.Equal(t, want, got.Objects)
	}
}

func TestAshThatDoesNotFitOverflows(t *testing.T) {
	var line bitslice.Window
	*line.Row(bitslice.TileReach) = (1<<bitslice.TileSide - 1) << bitslice.TileReach
	for name, c := range map[string]struct {
		corners []int
		cells   int
	}{"one tile": {[]int{0}, 24}, "too wide": {[]int{0, 24, 48}, 0}, "too far": {[]int{0, canvasSide}, 0}} {
		a := new(ash)
		for _, x := range c.corners {
			a.draw(image.Pt(x, 0), &line, &line)
		}
		assert.Len(t, a.takeCluster(nil), c.cells, name)
		assert.Equal(t, c.cells == 0, a.hasOverflowed, name)
	}
}

package census_test

import (
	"context"
	"fmt"
	"image"
	"maps"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life"
	"puzzlekit/internal/life/apgcode"
	"puzzlekit/internal/life/census"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/text"
)

const gosperGun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o"

func parse(t *testing.T, input string) *life.Pattern {
	t.Helper()
	var last *life.Pattern
	for p, err := range life.Patterns(text.FromString(input), life.ParseOptions{}) {
		require.NoError(t, err, input)
		last = p
	}
	return last
}

func take(t *testing.T, p *life.Pattern) census.Result {
	t.Helper()
	r, err := census.Take(t.Context(), p, census.ForPattern(p), nil)
	require.NoError(t, err)
	return r
}

func summary(counts census.Counts) string {
	var parts []string
	for _, o := range counts.Sorted() {
		parts = append(parts, fmt.Sprint(counts[o], " ", o.Name))
		if o.Code == census.NoCode {
			parts[len(parts)-1] = strings.TrimSpace(fmt.Sprintf("%d %s p%d %s", counts[o], o.Kind, o.Period, o.Speed))
		}
	}
	return strings.Join(parts, ", ")
}

func TestObjectsAndLifespans(t *testing.T) {
	for name, c := range map[string]struct {
		input, objects string
		lifespan       int
	}{
		"acorn":                                   {"bo$3bo$2o2b3o!", "41 blinker, 34 block, 30 beehive, 13 glider, 8 boat, 5 loaf, 3 ship, 2 barge, 2 pond, 1 mango", 5206},
		"diehard":                                 {"6bo$2o$bo3b3o!", "", 130},
		"blocks that touch are two":               {"2ob2o$2ob2o!", "2 block", 0},
		"halves that need each other are one":     {"2o$o2bo$2b2o!", "1 aircraft carrier", 0},
		"a spark belongs to its ship":             {"3b2o$bo4bo$o$o5bo$6o!", "1 heavyweight spaceship", 0},
		"a traffic light":                         {"3o$bo!", "4 blinker", 9},
		"a row of ten":                            {"10o!", "1 pentadecathlon", 2},
		"the population settles before the cells": {"4o!", "1 beehive", 2},
		"a glider far from its eater":             {"bo$2bo$3o998$1000b2o$1000bobo$1002bo$1002b2o!", "1 eater 1", -1},
		"a glider that misses":                    {"bo$2bo$3o998$1020b2o$1020b2o!", "1 glider, 1 block", 0},
	} {
		r := take(t, parse(t, c.input))
		assert.Equal(t, c.objects, summary(r.Objects), name)
		if c.lifespan >= 0 {
			assert.Equal(t, c.lifespan, r.Lifespan, name)
		}
	}
}

func TestGrowth(t *testing.T) {
	for input, want := range map[string]string{
		gosperGun + "!":                 "1 gun p30",
		gosperGun + "40$2o$2o!":         "1 gun p30, 1 block",
		"6bo$4bob2o$4bobo$4bo$2bo$obo!": "1 puffer p288 c/12 diagonal",
		"11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!": "1 rake p20 c/2 orthogonal",
	} {
		r := take(t, parse(t, input))
		assert.True(t, r.Grows)
		assert.Contains(t, summary(r.Objects), want)
	}
}

func TestWhatNeverSettlesIsSaidNotTo(t *testing.T) {
	_, err := census.Take(t.Context(), parse(t, "#r Seeds\n2o$bo!"), census.ForGenerations(200), nil)
	assert.ErrorAs(t, err, new(*census.UnsettledError))
}

func randomOf(soup int) *rand.Rand { return rand.New(rand.NewPCG(1, uint64(soup))) }

func soupOf(r rule.Rule) func(int) (*life.Pattern, error) {
	return func(i int) (*life.Pattern, error) {
		g := life.GenerateOptions{Rows: 16, Cols: 16, Density: 0.5, Input: life.ParseOptions{Rule: &r, Edge: rule.Open}}
		return life.Generate(context.Background(), g, randomOf(i), nil)
	}
}

// Long after, a soup must have exactly the cells that its objects have in some phase; and the objects,
// each read back from its code, must be what the census said.
func TestACensusHoldsInAnyRule(t *testing.T) {
	for _, name := range []string{"Life", "HighLife", "Day & Night", "tlife", "B2/S34H"} {
		r, _, err := rule.Parse(name)
		require.NoError(t, err)
		for i := range 12 {
			p, err := soupOf(r)(i)
			require.NoError(t, err)
			result, periods := take(t, p), int64(1)
			for o := range result.Objects {
				again := take(t, parse(t, o.Code+"/"+r.String()))
				assert.Equal(t, census.Counts{o: 1}, again.Objects, name)
				assert.Zero(t, again.Lifespan, name)
				periods *= int64(o.Period)
			}
			later, err := life.Advance(t.Context(), p, big.NewInt(int64(result.Lifespan)+1e9*periods), life.Options{})
			require.NoError(t, err)
			assert.EqualValues(t, result.Population, later.Population().Int64(), "%s, soup %d", name, i)
		}
	}
}

func TestAHexagonalCensusIsTheSameInEveryOrientation(t *testing.T) {
	for _, name := range []string{"B2/S34H", "B2o/S2m34H", "B/S0123456H", "B/S12H"} {
		r, _, err := rule.Parse(name)
		require.NoError(t, err)
		orientations, _ := r.Symmetries()
		random := rand.New(rand.NewPCG(1, 0))
		soups := [][]image.Point{nil}
		apgcode.Decode("7o6", func(cell image.Point) { soups[0] = append(soups[0], cell) }) // a ship, in the second rule
		for range 8 {
			var cells []image.Point
			for range 60 {
				cells = append(cells, image.Pt(random.IntN(12), random.IntN(12)))
			}
			soups = append(soups, cells)
		}
		for _, cells := range soups {
			in := func(o rule.Orientation) census.Counts {
				return take(t, parse(t, "xp2_"+apgcode.Encode(cells, o)+"/"+name)).Objects
			}
			want := in(orientations[0])
			for _, o := range orientations[1:] {
				require.Equal(t, want, in(o), name)
			}
		}
	}
}

// The sieve must find what a survey of each soup finds, in rules with and without a speed limit.
func TestSoupsAddUpOnAnyThreads(t *testing.T) {
	for name, number := range map[string]int{"Life": 600, "B38/S23": 150, "Day & Night": 150, "tlife": 150, "B2/S34H": 70} {
		r, _, err := rule.Parse(name)
		require.NoError(t, err)
		if testing.Short() {
			number /= 4
		}
		want := census.Totals{Objects: census.Counts{}, Samples: map[census.Object]int{}}
		for i := number - 1; i >= 0; i-- {
			p, err := soupOf(r)(i)
			require.NoError(t, err)
			for o, count := range take(t, p).Objects {
				want.Objects[o], want.Samples[o] = want.Objects[o]+count, i
			}
		}
		got, err := census.Soups(t.Context(), r, number, randomOf, census.ForSoup(), budget.New(3, budget.DefaultMemory))
		require.NoError(t, err)
		assert.Equal(t, want, got, name)
	}
}

func TestReplicatorsAreStoppedEarly(t *testing.T) {
	_, err := census.Take(t.Context(), parse(t, "#r HighLife\n2b3o$bo2bo$o3bo$o2bo$3o!"), census.ForSoup(), nil)
	var unsettled *census.UnsettledError
	require.ErrorAs(t, err, &unsettled)
	assert.Less(t, unsettled.Watched, 7000)
}

// It grows to 4,870 cells, dwindles to under half of them by generation 15,296, and settles.
func TestASoupThatDwindlesIsCounted(t *testing.T) {
	r, _, err := rule.Parse("B368/S12578")
	require.NoError(t, err)
	p, err := soupOf(r)(1009)
	require.NoError(t, err)
	got, err := census.Take(t.Context(), p, census.ForSoup(), nil)
	require.NoError(t, err)
	assert.Greater(t, got.Lifespan, 15296)
}

func TestASoupThatIsCutShortIsCountedWholeOrNotAtAll(t *testing.T) {
	const generations = 500
	unsettled, counted := census.Counts{{Code: census.NoCode, Kind: census.Unsettled}: 1}, 0
	for i := range 60 {
		only := func(int) *rand.Rand { return randomOf(i) }
		b := budget.New(1, budget.DefaultMemory)
		got, err := census.Soups(t.Context(), rule.Conway, 1, only, census.ForGenerations(generations), b)
		require.NoError(t, err)
		p, err := soupOf(rule.Conway)(i)
		require.NoError(t, err)
		whole := take(t, p)
		if maps.Equal(got.Objects, unsettled) {
			assert.Greater(t, whole.Lifespan, generations/2, i)
		} else {
			assert.Equal(t, whole.Objects, got.Objects, i)
			counted++
		}
	}
	assert.InDelta(t, 38, counted, 10)
}

func TestCodesReadBackAcrossAnyGap(t *testing.T) {
	orientations, _ := rule.Conway.Symmetries()
	for gap := range 130 {
		cells := []image.Point{{0, 0}, {gap + 1, 0}, {gap, gap + 5}}
		var again []image.Point
		body := apgcode.Encode(cells, orientations[0])
		assert.LessOrEqual(t, int64(len(body)), apgcode.MostBytes(cells))
		assert.Equal(t, len(body), apgcode.Decode(body, func(cell image.Point) { again = append(again, cell) }))
		assert.Equal(t, cells, again, body)
	}
}

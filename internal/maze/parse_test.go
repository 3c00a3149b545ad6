package maze

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/golden"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
)

func written(v View) string {
	var b strings.Builder
	for line := range v.Lines(false) {
		b.WriteString(string(line) + "\n")
	}
	return b.String()
}

// summary is the cells, with '/' after each row, and then the ends.
func summary(m *Maze) string {
	var b strings.Builder
	for row := range m.Rows() {
		for col := range m.Cols() {
			b.WriteString(map[bool]string{true: ".", false: "#"}[m.IsOpen(Cell{Row: row, Col: col})])
		}
		b.WriteByte('/')
	}
	for _, end := range append([]Cell{m.Start}, m.Goals...) {
		b.WriteString(" " + end.String())
	}
	return b.String()
}

// usualOptions are those that most inputs of the golden tables need.
var usualOptions = []ParseOptions{{}, {Wall: "1"}, {Wall: "0"}, {Wall: "-1"}, {Wall: "#"}, {Open: "."}, {Weights: true}}

func TestWrittenMazesAreReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t, 9, 150)
		back, err := Parse(text.FromString(written(ViewMaze(m))), ParseOptions{})
		require.NoError(t, err)
		require.Equal(t, m.Open.Words, back.Open.Words)
	})
}

func shown(t require.TestingT, m *Maze) (input string, hasEnds bool) {
	var b strings.Builder
	hasEnds, err := WriteInput(&b, m)
	require.NoError(t, err)
	return b.String(), hasEnds
}

func TestShownInputReadsBack(t *testing.T) {
	for _, input := range golden.Inputs(t, "maze") {
		for _, o := range usualOptions {
			m, err := Parse(text.FromString(input), o)
			if err != nil {
				continue
			}
			plain, hasEnds := shown(t, m)
			again := ParseOptions{Weights: o.Weights}
			if !hasEnds {
				again.Starts, again.Goals = m.Starts, m.Goals
			}
			back, err := Parse(text.FromString(plain), again)
			require.NoError(t, err, input)
			assert.Equal(t, summary(m), summary(back), input)
			assert.Equal(t, m.Diagonal, back.Diagonal, input)
			plainAgain, _ := shown(t, back)
			assert.Equal(t, plain, plainAgain, input)
		}
	}
}

// Wide rows are packed as they arrive, unless a flag sends them to the vote.
func TestWideRowsReadAsOthersDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		density := messy.Pick(r, 0, 0.3)
		m := generated(t, GenerateOptions{Random, 2 + messy.Side(r), 64 + messy.Side(r), density}, r.Uint64())
		input := []byte(written(ViewMaze(m)))
		for range r.IntN(4) {
			if at := r.IntN(len(input)); input[at] != '\n' {
				input[at] = messy.Pick(r, []byte("SGB#XX%1 ")...)
			}
		}
		above := messy.Pick(r, "", fmt.Sprintln(m.Rows(), m.Cols()), fmt.Sprintln(m.Rows()))
		above = messy.Pick(r, "", "", "My maze\n", "\nLevel 2:\n\n", "Start: 0,60\n") + above
		below := messy.Pick(r, "", "", "\nThe end\n", "..\n", "0 0\n1 60\n", "Start: 0,60\n")
		o := messy.Pick(r, ParseOptions{}, ParseOptions{Wall: "#"}, ParseOptions{Open: "."})
		streamed, streamErr := Parse(messy.Source(r, above+string(input)+below), o)
		o.Without = []dialect.Part{dialect.Margins}
		voted, err := Parse(text.FromString(above+string(input)+below), o)
		require.Equal(t, err == nil, streamErr == nil, "%v, %v", err, streamErr)
		if err == nil {
			require.Equal(t, summary(voted), summary(streamed))
		}
	})
}

func TestLargeMazesMayHaveRowsInBrackets(t *testing.T) {
	m, err := Parse(text.FromString(strings.Repeat("["+strings.Repeat("., ", 199)+"#]\n", 200)), ParseOptions{})
	require.NoError(t, err)
	assert.Equal(t, 200*199, m.Open.Count())
}

func FuzzParse(f *testing.F) {
	for _, input := range golden.Inputs(f, "maze") {
		for _, o := range usualOptions {
			f.Add(input, uint8(0), o.Wall, o.Open, o.Weights)
		}
	}
	small := generated(f, GenerateOptions{Kind: Perfect, Rows: 3, Cols: 3}, 1)
	f.Add(string(encoded(f, enlarged(f, small, 2, 2, 1), text.GIF)), uint8(0), "", "", false)
	f.Fuzz(func(t *testing.T, input string, format uint8, wall, open string, weights bool) {
		o := ParseOptions{}
		o.Layout = append([]string{""}, InputFormats()...)[int(format)%(len(InputFormats())+1)]
		src := text.FromString(input)
		src.Budget = budget.New(1, 1<<20)
		o.Wall, o.Open, o.Weights = wall, open, weights
		if m, err := Parse(src, o); err == nil {
			require.True(t, m.Contains(m.Start) && m.Contains(m.Goals[0]))
			requireShortest(t, m)
			view, err := ViewEnds(m, nil)
			require.NoError(t, err)
			assert.NotPanics(t, func() { shown(t, m); written(view) })
		}
	})
}

func FuzzParseScenario(f *testing.F) {
	m := generated(f, GenerateOptions{Kind: Open, Rows: 2, Cols: 3}, 0)
	f.Add("version 1\n0\tmy map\t3\t2\t0\t0\t2\t1\t2.41421\n")
	f.Fuzz(func(t *testing.T, input string) {
		for query, err := range ParseScenario(text.FromString(input), m) {
			require.True(t, err != nil || m.Contains(query.Start) && m.Contains(query.Goal))
		}
	})
}

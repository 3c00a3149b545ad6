package life_test

import (
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/life"
	"puzzlekit/internal/life/apgcode"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
)

func parseAll(src *text.Source) (patterns []*life.Pattern, err error) {
	for p, err := range life.Patterns(src, life.ParseOptions{}) {
		if err != nil {
			return nil, err
		}
		patterns = append(patterns, p)
	}
	return patterns, nil
}

// shape is the rule and the live cells, wherever they lie.
func shape(t require.TestingT, p *life.Pattern) string {
	open := *p
	open.Board = rule.Board{}
	_, body, _ := strings.Cut(rle(t, &open), "\n")
	return body
}

// messyLayout returns a way to write patterns down, and whether it holds a rule.
func messyLayout(t *rapid.T, r *rand.Rand) (write func(*life.Pattern) string, holdsRule bool) {
	switch r.IntN(8) {
	case 0:
		symbols := messy.Pick(r, ".#", "01", ".O", ".*", ".X", ".o", "-x", "_@")
		return func(p *life.Pattern) string {
			rows := strings.NewReplacer(".", symbols[:1], "#", symbols[1:]).Replace(written(t, p, life.WriteGrid))
			return messy.Grid(r, messy.Cells(strings.Fields(rows)))
		}, false
	case 1:
		comma, rowEnd := messy.Pick(r, ",", ", "), messy.Pick(r, "", "\n ")
		return func(p *life.Pattern) string {
			return strings.NewReplacer("],", "]"+comma+rowEnd, ",", comma).Replace(written(t, p, life.WriteLeetCode))
		}, false
	case 6:
		return func(p *life.Pattern) string { return codeOf(t, p) }, true
	case 2:
		return func(p *life.Pattern) string { return written(t, p, life.WriteLife106) }, true
	case 3:
		return func(p *life.Pattern) string { return written(t, p, life.WriteMacrocell) }, true
	case 4:
		return func(p *life.Pattern) string {
			return "!Name: soup\n" + strings.ReplaceAll(written(t, p, life.WritePlaintext), ".\n", messy.Pick(r, "\n", ".\n", ". \n"))
		}, true
	case 5:
		return func(p *life.Pattern) string {
			rows := strings.ReplaceAll(written(t, p, life.WriteGrid), "#", "*")
			return fmt.Sprintf("#Life 1.05\n#D soup\n#R %s\n#P %d -3\n%s", p.Rule, r.IntN(9), rows)
		}, true
	}
	return func(p *life.Pattern) string {
		header, runs, _ := strings.Cut(shape(t, p), "\n")
		header = messy.Pick(r, header, strings.ReplaceAll(header, " ", ""), "  "+header)
		return messy.Pick(r, "", "#N soup\n#C x = 3, or so\n") + header + messy.Pick(r, "\n", " ", "\n\n#C\n") + runs + messy.Pick(r, "", "found in 1970\n")
	}, true
}

// codeOf spells any cells as an oscillator's apgcode.
func codeOf(t *rapid.T, p *life.Pattern) string {
	var cells []image.Point
	for y, row := range strings.Fields(written(t, p, life.WriteGrid)) {
		for x := range row {
			if row[x] == '#' {
				cells = append(cells, image.Pt(x, y))
			}
		}
	}
	orientations, _ := p.Rule.Symmetries()
	return "xp2_" + apgcode.Encode(cells, orientations[0]) + "/" + p.Rule.CatagolueName() + "\n"
}

func TestMessyInputsGiveTheirPatterns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		write, holdsRule := messyLayout(t, r)
		var o life.ParseOptions
		if holdsRule {
			o.Rule, o.Edge = drawRule(t, false), rule.Open
		}
		var want, files []string
		rows, cols := 3+messy.Side(r), 5+messy.Side(r)
		for range 1 + r.IntN(3) {
			p := soup(t, rows, cols, r.Uint64(), o)
			want, files = append(want, shape(t, p)), append(files, write(p))
		}
		input := messy.Title(r) + strings.Join(files, "\n")
		patterns, err := parseAll(messy.Source(r, input))
		require.NoError(t, err, input)
		require.Len(t, patterns, len(want), input)
		for i, p := range patterns {
			require.Equal(t, want[i], shape(t, p), input)
			require.Equal(t, rle(t, p), rle(t, parse(t, written(t, p, life.WriteInput))))
		}
	})
}

func TestInputsOfManyBlocks(t *testing.T) {
	p := soup(t, 400, 400, 1, life.ParseOptions{})
	literal := strings.ReplaceAll(written(t, p, life.WriteLeetCode), "],", "],\n")
	inputs := []string{literal, strings.ReplaceAll(written(t, p, life.WriteLeetCode), ",", ", "), strings.Repeat("#C a long history\n", 5000) + rle(t, p)}
	for _, write := range []writer{life.WriteGrid, life.WriteLeetCode, life.WritePlaintext, life.WriteLife106, life.WriteRLE, life.WriteMacrocell} {
		inputs = append(inputs, written(t, p, write))
	}
	for _, input := range inputs {
		require.Greater(t, len(input), 64<<10)
		patterns, err := parseAll(text.FromString(input))
		require.NoError(t, err, input[:30])
		require.Len(t, patterns, 1)
		assert.Equal(t, shape(t, p), shape(t, patterns[0]), input[:30])
	}
}

func TestManyPatternsInOneInput(t *testing.T) {
	const count = 5000
	for _, one := range []string{
		"x = 3, y = 1 3o!", "x = 3, y = 1\n3o!", "#N b\nx = 3, y = 1\n3o!\ntext\n", "3o!\n", "2o$\no!\n", "b2o\n$o!$5\n", "xp2_7\n", "!Name: b\nOOO\n", "[M2]\n***$\n",
		"#Life 1.05\n***\n", "#Life 1.06\n0 0\n1 0\n2 0\n", "[[1,1,1]] ", "[[1,1,1]]\n", "111\n000\n\n", "Next\n[1, 1, 1]\n[0, 0, 0]\n\n",
	} {
		patterns, err := parseAll(text.FromString(strings.Repeat(one, count)))
		require.NoError(t, err, one)
		require.Len(t, patterns, count, one)
		assert.Equal(t, "3", patterns[count-1].Population().String(), one)
	}
}

func TestAFaultHasOnePlaceHoweverTheInputArrives(t *testing.T) {
	const input = "x = 3, y = 1\no\n2\n\n\n"
	for _, r := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
		_, err := parseAll(text.NewSource("f", r))
		assert.ErrorContains(t, err, "f:3:2: the input ends after a count")
	}
}

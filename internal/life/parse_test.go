package life_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/life"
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
	switch r.IntN(7) {
	case 0:
		symbols := messy.Pick(r, ".#", "01", ".O", ".*", ".X")
		return func(p *life.Pattern) string {
			rows := strings.NewReplacer(".", symbols[:1], "#", symbols[1:]).Replace(written(t, p, life.WriteGrid))
			return messy.Grid(r, messy.Cells(strings.Fields(rows)))
		}, false
	case 1:
		return func(p *life.Pattern) string { return written(t, p, life.WriteLeetCode) }, false
	case 2:
		return func(p *life.Pattern) string { return written(t, p, life.WriteLife106) }, false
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

func TestMessyInputsGiveTheirPatterns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		write, holdsRule := messyLayout(t, r)
		var o life.ParseOptions
		if holdsRule {
			o.Rule, o.Edge = drawRule(t, false), rule.Open
		}
		var want, files []string
		rows, cols := 4+r.IntN(5), 6+r.IntN(5)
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

func TestInputsLongerThanThePrefix(t *testing.T) {
	p := soup(t, 400, 400, 1, life.ParseOptions{})
	literal := strings.ReplaceAll(written(t, p, life.WriteLeetCode), "],", "],\n")
	inputs := []string{literal, strings.Repeat("#C a long history\n", 5000) + rle(t, p)}
	for _, write := range []writer{life.WriteGrid, life.WriteLeetCode, life.WritePlaintext, life.WriteLife106, life.WriteRLE, life.WriteMacrocell} {
		inputs = append(inputs, written(t, p, write))
	}
	for _, input := range inputs {
		require.Greater(t, len(input), text.PrefixBytes)
		patterns, err := parseAll(text.FromString(input))
		require.NoError(t, err, input[:30])
		require.Len(t, patterns, 1)
		assert.Equal(t, shape(t, p), shape(t, patterns[0]), input[:30])
	}
}

func TestWhatIsInDoubtIsRefused(t *testing.T) {
	for input, want := range map[string]string{
		"Rule B36/S23\n010\n010\n":                      "--rule",
		"HighLife replicator\n2b3o$bo2bo$o3bo$o2bo$3o!": "--rule",
		"In rule 23/36\n3o!":                            "--rule",
		"010\n\n010\n010\n":                             "an empty row",
		"010\n010\n\n010\n":                             "an empty line",
		"Seeds\n010\n010\n":                             "--rule",
		"xs4-33\nxp2_7":                                 "expected an apgcode",
		".O\n..O\nOOO\n":                                "--input-format cells",
		"1 -1 1\n-1 1 1\n":                              "unexpected '-'",
		"1,0\n2,1\n0,2\n":                               "--input-format life106",
		"xs5_33":                                        "4 cells",
		"xp2_7_1":                                       "two-state apgcode",
		"xp2_7\nxp2 7":                                  ":2:",
		"x = 1, y = 1, rule = LifeHistory\nF!":          "multi-state",
		"[M2]\n1 0 2 0 0\n":                             "multi-state",
		"#Life 1.05\n#R 345/2/4\n***\n":                 "Generations",
		"x = 3, y = 1\n3o\nx = 3, y = 1, rule = B2/S\no!": "unexpected '='",
	} {
		_, err := parseAll(text.FromString(input))
		assert.ErrorContains(t, err, want, input)
	}
}

package life_test

import (
	"errors"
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

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/life"
	"puzzlekit/internal/life/apgcode"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
)

func parseAll(src *text.Source, o life.ParseOptions) (patterns []*life.Pattern, err error) {
	for p, err := range life.Patterns(src, o) {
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
		patterns, err := parseAll(messy.Source(r, input), life.ParseOptions{})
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
		patterns, err := parseAll(text.FromString(input), life.ParseOptions{})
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
		patterns, err := parseAll(text.FromString(strings.Repeat(one, count)), life.ParseOptions{})
		require.NoError(t, err, one)
		require.Len(t, patterns, count, one)
		assert.Equal(t, "3", patterns[count-1].Population().String(), one)
	}
}

func TestAFaultHasOnePlaceHoweverTheInputArrives(t *testing.T) {
	const input = "x = 3, y = 1\no\n2\n\n\n"
	for _, r := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
		_, err := parseAll(text.NewSource("f", r), life.ParseOptions{})
		assert.ErrorContains(t, err, "f:3:2: the input ends after a count")
	}
}

func TestErrors(t *testing.T) {
	for input, want := range map[string]string{
		"010\n\n010\n010\n":                    "an empty line",
		"010\n010\n\n010\n":                    "an empty line",
		"010\nWords\n010\n":                    "an empty line under the grid",
		"1 3\n010\n010\n":                      "an empty line under the grid",
		"0x0\n000\n":                           "unexpected 'x'",
		"1-1\n111\n":                           "unexpected '-'",
		"xs4-33\nxp2_7":                        "expected an apgcode",
		"xs5_33":                               "4 cells",
		"xp2_7_1":                              "two-state apgcode",
		"xp2_7\nxp2 7":                         ":2:",
		"xp2_7\nx = 3, y = 1\n3o!":             "an apgcode on each line",
		"x = 1, y = 1, rule = LifeHistory\nF!": "multi-state",
		"x = 1, y = 1, rule = LifeHistory\nG!": "multi-state",
		"x = 1, y = 1, rule = LifeSuper\nF!":   "multi-state",
		"[M2]\n1 0 2 0 0\n":                    "multi-state",
		"#Life 1.05\n#R 345/2/4\n***\n":        "Generations",
		"x = 3, y = 1\n3o\nx = 3, y = 1, rule = B2/S\no!": "unexpected '='",
		"x = 3, y = 2\n3o$":      "cut short",
		"x = 5, y = 1\n2o":       "cut short",
		"x = 3, y = 3\n":         "cut short",
		"#CXRLE Pos=1,1\n":       "expected a header or runs",
		"3o!\n#Life 1.06\n0 0\n": "another layout",
		"3o!\n!Name: b\nOOO\n":   "another layout",
		"3o! 2o!":                "a line of its own",
		"n = 2\nboard = [[0,1]]": "expected only boards",
	} {
		_, err := parseAll(text.FromString(input), life.ParseOptions{})
		assert.ErrorContains(t, err, want, input)
	}
}

func TestEachChoiceOfARefusalWorks(t *testing.T) {
	const highLife = "B36/S23 3"
	rules := []string{"--rule: " + highLife, "--rule: B3/S23 3"}
	for input, want := range map[string][]string{
		"Rule B36/S23\n111\n":                              rules,
		"23/36\n111\n":                                     rules,
		"0110 0110\n1001 1001\n":                           {"--with: B3/S23 8"},
		"x = 1, y = 1\no!\n2o$\n2o!\n":                     {"--with: B3/S23 1", "--without: B3/S23 1 4"},
		"111\n\nIn HighLife\n":                             rules,
		"In rule 23/36\n3o!":                               rules,
		"x = 3, y = 1\n3o!\n#C Rule: B36/S23\n":            rules,
		"!A HighLife blinker\nOOO\n":                       rules,
		"[[1,1,1]] # HighLife":                             rules,
		"Run it in HighLife.\nInput: board = [[1,1,1]]":    rules,
		"#Life 1.06\n#D b36s23\n0 0\n1 0\n2 0\n":           rules,
		"!Rule: WireWorld\nOOO\n":                          {"--rule: B3/S23 3"},
		".O\n..O\nOOO\n":                                   {"--input-format: B3/S23 5"},
		"1,0\n2,1\n0,2\n":                                  {"--input-format: B3/S23 3"},
		"0 0\n1 0\n2 0\n":                                  {"--input-format: B3/S23 3", "--input-format: B3/S23 0"},
		"!a\nO\n!b\nOO\n":                                  {"--with: B3/S23 1 2", "--without: B3/S23 3"},
		"x = 1, y = 1\no!\n2o!\n":                          {"--with: B3/S23 1", "--without: B3/S23 1 2"},
		"x = 1, y = 1\no!\n#C Later:\nx = 2, y = 1\n2o!\n": {"--with: B3/S23 1", "--without: B3/S23 1 2"},
	} {
		_, err := parseAll(text.FromString(input), life.ParseOptions{})
		refusal, ok := errors.AsType[*dialect.Refusal](err)
		require.True(t, ok, "%q: %v", input, err)
		var got []string
		for _, choice := range refusal.Choices {
			o := life.ParseOptions{Options: messy.Stating(dialect.Options{}, choice.Flags)}
			flag, value, _ := strings.Cut(choice.Flags, " ")
			if r, _, err := rule.Parse(strings.Trim(value, "'")); err == nil {
				o.Rule = &r
			}
			patterns, err := parseAll(text.FromString(input), o)
			require.NoError(t, err, input)
			read := flag + ": " + patterns[0].Rule.String()
			for _, p := range patterns {
				read += " " + p.Population().String()
			}
			got = append(got, read)
		}
		assert.Equal(t, want, got, input)
	}
}

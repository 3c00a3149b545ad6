package cli_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image/color"
	"image/gif"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
)

type event struct {
	Event    string
	Depth    int
	Solution string
}

func eventsOf(t *testing.T, stdin, args string) (events []event, exit int) {
	t.Helper()
	result := clitest.Run(t, stdin, strings.Fields(args+" --trace -f json")...)
	for line := range strings.Lines(result.Stdout) {
		var e event
		require.NoError(t, json.Unmarshal([]byte(line), &e))
		events = append(events, e)
	}
	return events, result.Exit
}

// assertFindsTheAnswers compares a trace with the default engine or, where any answer is right, the classic one.
func assertFindsTheAnswers(t *testing.T, stdin, args, plain string) {
	t.Helper()
	answers := clitest.Run(t, stdin, strings.Fields(args+" "+plain)...)
	require.Less(t, answers.Exit, 2, answers.Stderr)
	events, exit := eventsOf(t, stdin, args)
	var found strings.Builder
	for _, e := range events {
		if e.Event == "found" {
			found.WriteString(e.Solution + "\n")
		}
	}
	assert.Equal(t, strings.ReplaceAll(answers.Stdout, "No solution.\n", ""), found.String(), "%s\n%s", args, stdin)
	assert.Equal(t, answers.Exit, exit, "%s\n%s", args, stdin)
}

func TestFoundEventsAreTheAnswers(t *testing.T) {
	const classic = "--engine classic"
	for seed := 1; seed <= 6; seed++ {
		generate := func(args string) string {
			return clitest.Output(t, "", strings.Fields(args+" --seed "+strconv.Itoa(seed))...)
		}
		for _, flags := range []string{"", "--unique", "--limit 2", "--place 1,1"} {
			assertFindsTheAnswers(t, "", fmt.Sprint("queens ", seed, " ", flags), "")
		}

		values := fmt.Sprintln(seed, 3, 3, 7, 2*seed, 1, 5)
		for _, flags := range []string{"", "--distinct", "--repeat", "--order include-first", "--fewest --all", "--closest --all"} {
			assertFindsTheAnswers(t, values, "subset --sum 9 "+flags, "")
		}
		for _, flags := range []string{"--any", "--fewest", "--closest"} {
			assertFindsTheAnswers(t, "-4 "+values, "subset --sum 17.5 --tolerance 1 "+flags, classic)
		}

		maze := generate("maze generate --rows 7 --cols 7 --kind braid")
		for _, flags := range []string{"--any", "--all", "--all --moves RD", "--limit 3 --diagonal cut"} {
			assertFindsTheAnswers(t, maze, "maze "+flags, "")
		}
		assertFindsTheAnswers(t, maze, "maze", classic)
		assertFindsTheAnswers(t, maze, "maze --diagonal cut", classic)

		sudokus := generate("sudoku generate --size 4 --number 2 -f line") + "12..............\n11..............\n"
		for _, flags := range []string{"", "--all", "--limit 5"} {
			assertFindsTheAnswers(t, sudokus, "sudoku "+flags, "")
		}
	}
	for _, flags := range []string{"", "--all", "--limit 2", "--all --moves king", "--all --moves line"} {
		assertFindsTheAnswers(t, "ABCE\nSFAS\nAEFE\n", "wordsearch -w AEFBCAFE -w AS -w EF -w ZZ "+flags, "-f path")
	}
}

func TestATraceIsATree(t *testing.T) {
	events, _ := eventsOf(t, "", "queens 6 --count")
	depth := 0
	for _, e := range events {
		want := depth
		switch e.Event {
		case "try":
			depth++
			want = depth
		case "prune":
			want = depth + 1
		case "undo":
			depth--
		}
		require.Equal(t, want, e.Depth)
	}
	assert.Len(t, events, 152+152+742+4) // tries, undos, prunes and solutions
	assert.Zero(t, depth)
}

func TestTracesAreDrawn(t *testing.T) {
	for args, stdin := range map[string]string{
		"queens 4":            "",
		"subset --max 10":     "1 4 6 8\n",
		"maze --any":          "S..\n.#.\n.#G\n",
		"maze --weights":      "13\n11\n",
		"sudoku":              "1.....2..3.....4\n",
		"wordsearch -w A<&>B": "A<&\nCB>\n",
		"life":                "010\n111\n",
	} {
		args += " --steps 12"
		events, _ := eventsOf(t, stdin, args)
		drawn := func(format string) string {
			return clitest.Output(t, stdin, strings.Fields(args+" --trace -f "+format)...)
		}
		film, err := gif.DecodeAll(strings.NewReader(drawn("gif")))
		require.NoError(t, err, args)
		assert.Len(t, film.Image, len(events), args)
		_, err = png.Decode(strings.NewReader(drawn("png")))
		require.NoError(t, err, args)
		require.NoError(t, xml.Unmarshal([]byte(drawn("svg")), new(struct{})), args)
	}
}

func TestAFilmShowsThePathThroughAWeightedMaze(t *testing.T) {
	film, err := gif.DecodeAll(strings.NewReader(clitest.Output(t, "13\n21\n", "maze", "--weights", "--trace", "-f", "gif")))
	require.NoError(t, err)
	isRed := func(c color.Color) bool {
		r, g, b, _ := c.RGBA()
		return r > 4*max(g, b)
	}
	assert.True(t, slices.ContainsFunc(film.Image[0].Palette, isRed))
}

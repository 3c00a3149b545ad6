package mazecmd_test

import (
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
	"puzzlekit/internal/picture"
)

const open3 = "3\n...\n...\n...\n"

// The answers were worked out from the mazes, move by move.
func TestMaze(t *testing.T) {
	deadEnd := "..........\n.########.\n" + strings.Repeat("........#.\n", 8)
	clitest.Table(t, "maze", []clitest.Case{
		{Name: "shortest", Args: "rooms.txt -f length", Want: "9\n"},
		{Name: "moves", Args: "rooms.txt --goal 2,5", Want: "LDDRRRUU\n"},
		{Name: "cells", Args: "-f path", Stdin: "..\n#.\n", Want: "1,1 1,2 2,2\n"},
		{Name: "grid", Args: "rooms.txt -f grid", Want: "########\n#*A#...#\n#*##.#B#\n#******#\n########\n"},
		{Name: "grid with two goals", Args: "-f grid", Stdin: "G..S.G\n", Want: "G..S*G\n", Stderr: "2 goals are marked"},
		{Name: "colour", Args: "-f grid --color always", Stdin: "s.g\n", Want: "\x1b[1;32ms\x1b[0m\x1b[1;31m*\x1b[0m\x1b[1;35mg\x1b[0m\n"},
		{Name: "json", Args: "-f json", Stdin: "A.B\n", Want: `{"status":"solved","moves":"RR","length":2,"start":[1,1],"goal":[1,3]}` + "\n"},
		{Name: "already there", Stdin: ".\n", Want: "\n"},
		{Name: "any", Args: "--any", Stdin: open3, Want: "DDRUURDD\n"},
		{Name: "any, classic", Args: "--any --engine classic", Stdin: open3, Want: "DDRUURDD\n"},
		{Name: "any beside a dead end", Args: "--any", Stdin: deadEnd, Want: "RRRRRRRRRDDDDDDDDD\n"},
		{Name: "all beside a dead end", Args: "--all", Stdin: deadEnd, Want: "RRRRRRRRRDDDDDDDDD\n"},
		{Name: "all", Args: "--all --diagonal strict", Stdin: "..\n..\n", Want: "D R\nD UR D\nR D\nR DL R\nDR\n"},
		{Name: "all as grids", Args: "--all -f grid", Stdin: "..\n..\n", Want: "S.\n*G\n\nS*\n.G\n"},
		{Name: "limit", Args: "--limit 2", Stdin: open3, Want: "DDRUURDD\nDDRURD\n"},
		{Name: "count", Args: "--count", Stdin: strings.Repeat("......\n", 6), Want: "1262816\n"},
		{Name: "count to a limit", Args: "--count --limit 5 -f json", Stdin: open3, Want: `{"status":"solved","count":"5"}` + "\n"},
		{Name: "count of none", Args: "--count", Stdin: ".#.\n", Want: "0\n"},
		{Name: "none", Stdin: ".#.\n", Want: "No solution.\n", Exit: 1},
		{Name: "none listed", Args: "--all", Stdin: ".#.\n", Exit: 1},
		{Name: "end in a wall", Stdin: "#..\n", Want: "No solution.\n", Stderr: "the start, 1,1, is a wall", Exit: 1},
		{Name: "strict", Args: "--diagonal strict", Stdin: ".#\n..\n", Want: "D R\n"},
		{Name: "cut", Args: "--diagonal cut -f length", Stdin: ".#\n#.\n", Want: "1.41421356\n"},
		{Name: "unit cost", Args: "--diagonal cut --diagonal-cost 1 --wall 1 -f length", Stdin: "[[0,0,0],[1,1,0],[1,1,0]]", Want: "3\n"},
		{Name: "drawing", Args: "drawing.txt", Want: "RDLDRRUURDD\n"},
		{Name: "picture", Args: "thick.png", Want: "DRRDDLLD\n", Stderr: "5 by 5 cells"},
		{Name: "several files", Args: "-f length rooms.txt drawing.txt", Want: "9\n11\n"},
		{Name: "scenario", Args: "yard.map --scenario yard.map.scen", Want: "1.41421356\n6.82842712\n"},
		{Name: "scenario with no way", Args: "yard.map --scenario -", Stdin: "0 m 5 3 0 0 2 0 0\n", Want: "No solution.\n", Exit: 1},
		{
			Name: "scenario off the board", Args: "yard.map --scenario -", Stdin: "0 m 5 3 0 0 1 0 1\n0 m 5 3 0 3 0 0 3\n",
			Want: "1\n", Stderr: "<stdin>:2:11: unexpected \"3\"; expected a row from 0 to 2", Exit: 2,
		},
		{Name: "reach", Args: "reach", Stdin: "..#.\n.#..\n", Want: "S*#.\n*#..\n"},
		{Name: "reach, count", Args: "reach --count drawing.txt", Want: "12\n"},
		{Name: "reach, json", Args: "reach -f json", Stdin: "..#.\n", Want: `{"status":"solved","start":[1,1],"count":"2","cells":[[1,1],[1,2]]}` + "\n"},
		{Name: "rooms", Args: "rooms", Stdin: ".#.\n#.#\n", Want: "3\n"},
		{Name: "rooms by corners", Args: "rooms --diagonal cut", Stdin: ".#.\n#.#\n", Want: "1\n"},
		{Name: "generate", Args: "generate --rows 2 --cols 3 --kind open --number 2", Want: "...\n...\n\n...\n...\n"},

		{Name: "two starts", Stdin: "A.\n.A\n", Stderr: "puzzle: <stdin>:2:2: a second start", Exit: 2},
		{Name: "cost without diagonals", Args: "--diagonal-cost 1 rooms.txt", Stderr: "--diagonal-cost does not apply", Exit: 2},
		{Name: "diagonals in a drawing", Args: "--diagonal cut drawing.txt", Stderr: "--diagonal does not apply", Exit: 2},
		{Name: "search in a scenario", Args: "yard.map --scenario yard.map.scen --all", Stderr: "--all does not apply", Exit: 2},
		{Name: "count as a grid", Args: "--count -f grid rooms.txt", Stderr: "does not apply to a count", Exit: 2},
		{Name: "density of a perfect maze", Args: "generate --rows 3 --cols 3 --density 0.1", Stderr: "--density does not apply", Exit: 2},
		{Name: "memory", Args: "generate --rows 9000 --cols 9000 --max-memory 1M", Stderr: "--max-memory", Exit: 3},
		{Name: "time", Args: "--count --engine classic --timeout 20ms", Stdin: strings.Repeat("..........\n", 10), Stderr: "gave up", Exit: 3},
	})
}

func TestPathIsDrawnOnThePicture(t *testing.T) {
	solved, err := png.Decode(strings.NewReader(clitest.Output(t, "", "maze", clitest.Testdata(t, "maze", "thick.png"), "-f", "png")))
	require.NoError(t, err)
	assert.Equal(t, image.Rect(0, 0, 80, 80), solved.Bounds())
	for at, want := range map[image.Point]color.Color{{49, 39}: picture.Trail, {29, 39}: color.Black, {5, 39}: color.White} {
		assert.Equal(t, color.RGBAModel.Convert(want), color.RGBAModel.Convert(solved.At(at.X, at.Y)), "%v", at)
	}
}

func TestGeneratedPictureIsTheSameMaze(t *testing.T) {
	generate := strings.Fields("maze generate --rows 15 --cols 22 --seed 7")
	moves := strings.TrimSpace(clitest.Output(t, clitest.Output(t, "", generate...), "maze"))
	assert.Equal(t, "D"+moves+"D\n", clitest.Output(t, clitest.Output(t, "", append(generate, "-f", "png")...), "maze"))
}

// table is the fields of each line after the first.
func table(t *testing.T, path string) (rows [][]string) {
	t.Helper()
	for line := range strings.Lines(clitest.ReadFile(t, path)) {
		rows = append(rows, strings.Fields(line))
	}
	require.Greater(t, len(rows), 1)
	return rows[1:]
}

func TestCorpusAnswers(t *testing.T) {
	for _, folder := range []string{"png", "micromouse"} {
		for _, row := range table(t, clitest.Corpus(t, "maze", folder, "ANSWERS.tsv")) {
			for _, engine := range []string{"auto", "classic"} {
				got := clitest.Output(t, "", "maze", clitest.Corpus(t, "maze", folder, row[0]), "-f", "length", "--engine", engine)
				assert.Equal(t, row[len(row)-1]+"\n", got, row[0])
			}
		}
	}
}

func TestCorpusScenarios(t *testing.T) {
	maps, err := filepath.Glob(clitest.Corpus(t, "maze", "movingai", "*.map"))
	require.NoError(t, err)
	require.NotEmpty(t, maps)
	number := func(s string) float64 {
		x, err := strconv.ParseFloat(s, 64)
		require.NoError(t, err)
		return x
	}
	for _, file := range maps {
		queries, lengths := table(t, file+".scen"), strings.Fields(clitest.Output(t, "", "maze", file, "--scenario", file+".scen"))
		require.Len(t, lengths, len(queries))
		for i, query := range queries {
			require.InEpsilon(t, number(query[8]), number(lengths[i]), 1e-5, "%s, query %d", file, i+1)
		}
	}
}

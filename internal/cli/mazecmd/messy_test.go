package mazecmd_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/cli/clitest"
	"puzzlekit/internal/messy"
)

// plainMaze is packed rows with a start, a goal, a wall and an open cell at least.
func plainMaze(r *rand.Rand) []string {
	rows, cols := 1+messy.Side(r), 2+messy.Side(r)
	cells := make([]byte, rows*cols)
	for i := range cells {
		cells[i] = messy.Pick[byte](r, '.', '.', '#')
	}
	for i, at := range r.Perm(len(cells))[:6] {
		cells[at] = "SG##.."[i]
	}
	var lines []string
	for row := range slices.Chunk(cells, cols) {
		lines = append(lines, string(row))
	}
	return lines
}

func enclosed(rows []string) []string {
	edge := strings.Repeat("#", len(rows[0])+2)
	return strings.Fields(edge + " #" + strings.Join(rows, "# #") + "# " + edge)
}

// legend is one way to write the cells, and the flags that state it.
type legend struct {
	wall, floor, start, goal string
	flags                    []string
}

var legends = []legend{
	{"#", ".", "S", "G", nil}, {"#", ".", "A", "B", nil}, {"#", "-", "S", "E", nil}, {"█", ".", "s", "g", nil},
	{"X", ".", "S", "T", nil}, {"-1", "0", "S", "G", nil}, {"#", "", "S", "G", nil},
	{"1", "0", "S", "G", []string{"--wall", "1"}}, {"0", "1", "S", "G", []string{"--wall", "0"}},
	{"x", "o", "S", "G", []string{"--wall", "x"}}, {"#", ".", "m", "c", []string{"--start-mark", "m", "--goal-mark", "c"}},
	{"1", "0", "200", "201", []string{"--wall", "1", "--start-mark", "200", "--goal-mark", "201"}},
}

func writeGrid(t *rapid.T, r *rand.Rand, rows []string, l legend) string {
	cells := messy.Cells(rows)
	symbols := map[string]string{"#": l.wall, ".": l.floor, "S": l.start, "G": l.goal}
	for _, row := range cells {
		for col, cell := range row {
			row[col] = symbols[cell]
		}
	}
	if r.IntN(5) > 0 || l.floor == "" {
		return messy.Pick(r, "", fmt.Sprintln(len(rows), len(rows[0]))) + messy.Grid(r, cells)
	}
	literal, err := json.Marshal(cells)
	require.NoError(t, err)
	return strings.NewReplacer("],", messy.Pick(r, "],", "],\n"), ",", messy.Pick(r, ",", ", ")).Replace(string(literal)) + "\n"
}

func shown(t *testing.T, input string, flags ...string) (answers []string, isRefused bool) {
	return clitest.Answers(t, input, append([]string{"maze", "--show-input"}, flags...)...)
}

func TestEveryGridIsReadOrRefusedWithItsFlags(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := messy.Rand(rt)
		rows, l := plainMaze(r), messy.Pick(r, legends...)
		if l.floor == "" { // an empty edge cannot be told from a margin
			rows = enclosed(rows)
		}
		want := strings.Join(rows, "\n") + "\n"
		input := messy.Title(r) + writeGrid(rt, r, rows, l)
		answers, isRefused := shown(t, input, l.flags...)
		require.Contains(rt, answers, want, input)
		require.False(rt, isRefused && l.floor == "." && len(rows[0]) > 3, input)
		if result := clitest.Run(t, input, "maze", "--show-input"); result.Exit == 0 {
			require.Equal(rt, want, result.Stdout, input)
		}
	})
}

func TestSpacesAreCellsInsideAnOuterWall(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := messy.Rand(rt)
		rows := enclosed(plainMaze(r))
		want := strings.Join(rows, "\n") + "\n"
		wall, between, indent := messy.Pick(r, "#", "*", "█"), messy.Pick(r, "", " "), messy.Pick(r, "", "  ")
		input := messy.Title(r) + messy.Pick(r, "", fmt.Sprintln(len(rows), len(rows[0])))
		for row := range strings.FieldsSeq(want) {
			input += indent + strings.NewReplacer("#", wall, ".", " ").Replace(strings.Join(strings.Split(row, ""), between)) + "\n"
		}
		answers, _ := shown(t, input)
		require.Equal(rt, []string{want}, answers, input)
	})
}

func TestEveryDrawingIsRead(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := messy.Rand(rt)
		rows, cols := 1+messy.Side(r)%40, 1+messy.Side(r)
		post, pitch := messy.Pick(r, "+", "o"), 2+r.IntN(3)
		piece := func(wall string, isOuter bool) string {
			if isOuter || r.IntN(3) == 0 {
				return wall
			}
			return " "
		}
		var want, drawing string
		for y := range 2*rows + 1 {
			for x := range cols + 1 {
				edge, inside := post, piece("-", y == 0 || y == 2*rows)
				if y%2 == 1 {
					edge, inside = piece("|", x == 0 || x == cols), " "
				}
				want += strings.Replace(edge, post, "+", 1)
				drawing += edge
				if x < cols {
					want += strings.Repeat(inside, 3)
					drawing += strings.Repeat(inside, pitch-1)
				}
			}
			want, drawing = want+"\n", drawing+"\n"
		}
		input := messy.Title(r) + messy.Pick(r, "", fmt.Sprintln(rows, cols)) + drawing
		require.Equal(rt, want, clitest.Output(t, input, "maze", "rooms", "--show-input"), input)
	})
}

package queens

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
)

func parse(input string) (Board, error) { return Parse(text.FromString(input), ParseOptions{}) }

var (
	emptyForms = []string{
		"4", " 4 \n\n", "04", "\"4\",,\n", "Four queens\n4\n", "n = 4", "N=4", "Input: 4", "N: 4", "Given n = 4.",
		"Example 1:\nInput: n = 4\nOutput: [[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n", "....\n....\n....\n....\n",
	}
	boardForms = []string{
		".Q.\n*..\n..*", ".q.\n#..\n..x", "3\n.Q.\nX..\n..#\n", "3 3\n. Q .\n* . .\n. . *", "Board with n = 3\n.Q.\n*..\n..*",
		".,Q,.\n*,.,.\n.,.,*", `[".Q.","*..","..*"]`, `board = [[".","Q","."],["*",".","."],[".",".","*"]]`,
		"n = 3\n.Q.\n*..\n..*", `[[".Q.","*..","..*"]]`, ",,,,\n,.,Q,.,\n,*,.,.,\n,.,.,*,\n",
	}
	faults = map[string]string{
		"":             "input:1:1: the input is empty",
		"n=":           "the input is empty",
		"0":            "input:1:1: cannot use 0 as N; expected a whole number from 1",
		" -4":          "input:1:2: cannot use -4 as N",
		"4.5":          `cannot use "4.5" as N`,
		"eight":        `cannot use "eight" as N`,
		"100000001":    "cannot use 100000001 as N",
		"n = 0":        "input:1:5: cannot use 0 as N",
		"n = 4\nn = 5": "input:2:5: a second value",
		"4\n5":         "input:2:1: a second line; expected N alone",
		"..\n.o":       "input:2:2: unexpected 'o'",
		"..\n.":        "row 2 has 1 cell",
		"..\n..\n..":   "input:3:1: the board has 3 rows and 2 columns; expected a square",
		"3\n..\n..":    "the header says 3 by 3",

		"n = 3\n..\n..":             "input:1:5: the header says 3 by 3",
		",Q,,\n,,,\n,,,\n,,,":       "input:1:1: an empty cell, which may be",
		"Q;;\n;;\n;;":               "an empty cell",
		"\t\n\tQ":                   "an empty cell",
		`[["Q.",".."],["..",".Q"]]`: "input:1:14: a second board",
	}
)

func TestParse(t *testing.T) {
	blocked, err := FromRows([]string{".Q.", "*..", "..*"})
	require.NoError(t, err)
	for _, c := range []struct {
		forms []string
		want  Board
	}{{emptyForms, empty(4)}, {boardForms, blocked}} {
		for _, form := range c.forms {
			got, err := parse(form)
			require.NoError(t, err, form)
			assert.Equal(t, c.want, got, form)
		}
	}
	for input, want := range faults {
		_, err := parse(input)
		require.ErrorContains(t, err, want, input)
	}
}

func TestWrittenBoardsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBoard(t)
		s, _, err := Any(t.Context(), b, Options{})
		require.NoError(t, err)
		if s == nil {
			return
		}
		var written []byte
		for row := range s {
			written = append(AppendBoardRow(written, b, s, row, false), '\n')
		}
		read, err := parse(string(written))
		require.NoError(t, err)
		assert.Equal(t, b.With(read.Placed()), read)
		assert.Equal(t, []Solution{s}, list(t, read, Options{}))

		read, err = parse(`["` + strings.Join(Rows(s), `","`) + `"]`)
		require.NoError(t, err)
		assert.Equal(t, []Solution{s}, list(t, read, Options{}))
	})
}

func TestMessyFormsGiveTheSameBoardOrARefusal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, b := messy.Rand(t), drawBoard(t)
		var plain strings.Builder
		require.NoError(t, WriteInput(&plain, b))
		written, isOrdinary := plain.String(), strings.Contains(plain.String(), ".") || b.IsEmpty()
		if rows := strings.Fields(written); !b.IsEmpty() {
			switch r.IntN(5) {
			case 0:
				written = `board = ["` + strings.Join(rows, "\",\n\"") + "\"]\n"
			case 1: // free squares that are left out
				written = strings.ReplaceAll(messy.Grid(r, messy.Cells(rows)), ".", messy.Pick(r, "", " "))
				isOrdinary = false
			default:
				written = messy.Pick(r, "", fmt.Sprintln(b.Side()), fmt.Sprintln("n =", b.Side())) + messy.Grid(r, messy.Cells(rows))
			}
		}
		body := written
		written = messy.Title(r) + body
		got, err := Parse(messy.Source(r, written), ParseOptions{})
		if err == nil || isOrdinary {
			require.NoError(t, err, written)
			var again strings.Builder
			require.NoError(t, WriteInput(&again, got))
			// What is left out at an edge of a packed board leaves no trace.
			if isOrdinary || got.Side() == b.Side() || strings.ContainsAny(body, ",;|") {
				assert.Equal(t, plain.String(), again.String(), written)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, forms := range [][]string{emptyForms, boardForms} {
		for _, form := range forms {
			f.Add(form)
		}
	}
	f.Fuzz(func(t *testing.T, input string) {
		b, err := parse(input)
		if err != nil || b.Side() > 9 {
			return
		}
		assert.Len(t, list(t, b, Options{Engine: engine.Classic}), count(t, b, Options{}))
	})
}

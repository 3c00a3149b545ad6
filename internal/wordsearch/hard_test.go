package wordsearch_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/wordsearch"
)

// sketch is a board of As with a few other letters.
type sketch [][]byte

func field(rows, cols int) (s sketch) {
	for range rows {
		s = append(s, bytes.Repeat([]byte("A"), cols))
	}
	return s
}

func (s sketch) with(row, col int, letter byte) sketch {
	s[row][col] = letter
	return s
}

// wall fills a column but for one row.
func (s sketch) wall(col, door int) sketch {
	for row := range s {
		if row != door {
			s[row][col] = 'X'
		}
	}
	return s
}

func (s sketch) board(t *testing.T) wordsearch.Board {
	return boardOf(t, string(bytes.Join(s, []byte("/"))))
}

func as(n int) string { return strings.Repeat("A", n) }

type hardCase struct {
	name      string
	board     sketch
	word      string
	isPresent bool
}

// hardCases are for an even side.
func hardCases(side int) []hardCase {
	last, half, cells := side-1, side/2, side*side
	open := func() sketch { return field(side, side) }
	corners := func(first, second byte) sketch { return open().with(0, 0, first).with(last, last, second) }

	// Two doorways join two side rooms and two middle rooms. A path has three of the four at most.
	fourRooms := field(side+1, side+1).wall(2, half).wall(side-2, half)
	for col := 4; col < side-3; col++ {
		fourRooms.with(half, col, 'X')
	}
	sideRoom, middleRoom := 2*(side+1), (side-5)*half
	threeRooms := max(2*sideRoom+middleRoom+4, sideRoom+2*middleRoom+3)

	return []hardCase{
		{"too few of a colour", corners('X', 'X'), as(cells - 2), false},
		{"enough of each colour", corners('X', 'X'), as(cells - 3), true},
		{"ends of the wrong parity", corners('B', 'C'), "B" + as(cells/2) + "C", false},
		{"ends of the right parity", corners('B', 'C'), "B" + as(cells-3) + "C", true},
		{"ends side by side", open().with(half, half, 'B').with(half, half+1, 'C'), "B" + as(cells-2) + "C", true},
		{"a pair that is apart", open().with(half, half, 'B').with(half+1, half+1, 'C'), as(cells/3) + "BC" + as(cells/3), false},
		{"a pair in the middle", open().with(half, half, 'B').with(half, half+1, 'C'), as(cells/2-1) + "BC" + as(cells/2-1), true},
		{"a middle letter in a dead end", open().with(0, 0, 'B').with(1, 0, 'X'), as(cells/3) + "B" + as(cells/3), false},
		{"a fixed last letter", open().with(0, 2, 'B'), as(cells-1) + "B", true},
		{"three dead ends", open().with(0, 1, 'X').with(0, last-1, 'X').with(last, 1, 'X').with(half, half-1, 'X'), as(cells - 4), false},
		{"two closed rooms", open().wall(half, -1), as(half*side + 1), false},
		{"corners crosswise", corners('B', 'C').with(0, last, 'D').with(last, 0, 'E'), "B" + as(2*side+1) + "C" + as(side+2) + "D" + as(2*side+1) + "E", false},
		{"corners in turn", corners('B', 'D').with(0, last, 'C').with(last, 0, 'E'), "B" + as(side+2) + "C" + as(side+2) + "D" + as(side+2) + "E", true},
		{"four rooms", fourRooms, as(threeRooms + 1), false},
		{"three of four rooms", fourRooms, as(threeRooms - 4), true},
	}
}

// findWithin fails the test as soon as the search has taken so many steps. Without its pruning it would never end.
func findWithin(t *testing.T, steps int64, b wordsearch.Board, word string) wordsearch.Path {
	t.Helper()
	spent := budget.New(1, budget.DefaultMemory)
	ctx := wordsearch.WithStepLimit(t.Context(), spent, steps)
	path, _, err := wordsearch.Any(ctx, b, word, wordsearch.Options{Budget: spent})
	require.NoError(t, err)
	return path
}

func TestHardBoards(t *testing.T) {
	const mostSteps = 20_000_000
	for _, side := range []int{8, 12, 24} {
		for _, c := range hardCases(side) {
			t.Run(fmt.Sprint(side, " ", c.name), func(t *testing.T) {
				b := c.board.board(t)
				path := findWithin(t, mostSteps, b, c.word)
				require.Equal(t, c.isPresent, path != nil)
				if c.isPresent {
					requireSpells(t, b, path, c.word)
				}
			})
		}
	}
}

func TestTheStepLimitStopsASearchWithoutPruning(t *testing.T) {
	const mostSteps = 100_000
	c := hardCases(24)[0]
	spent := budget.New(1, budget.DefaultMemory)
	ctx := wordsearch.WithStepLimit(t.Context(), spent, mostSteps)
	_, _, err := wordsearch.Any(ctx, c.board.board(t), c.word, wordsearch.Options{Engine: engine.Classic, Budget: spent})
	require.ErrorIs(t, err, wordsearch.ErrStepLimit)
	assert.Less(t, spent.Report().Work, int64(2*mostSteps))
}

// The word is the rows of a patch of the board, read to and fro.
func TestWordInRandomTwoLetterBoard(t *testing.T) {
	const side, patch, mostSteps = 30, 14, 10_000_000
	random := rand.New(rand.NewPCG(1, 1))
	letters := field(side, side)
	var word []byte
	for row, line := range letters {
		for col := range line {
			line[col] = "AB"[random.IntN(2)]
		}
		for i := 0; row < patch && i < patch; i++ {
			word = append(word, line[[]int{i, patch - 1 - i}[row%2]])
		}
	}
	b := letters.board(t)
	requireSpells(t, b, findWithin(t, mostSteps, b, string(word)), string(word))
}

func TestLongWord(t *testing.T) {
	b := field(400, 400).with(0, 0, 'B').with(399, 399, 'C').board(t)
	for _, word := range []string{as(100_000), "B" + as(99_999) + "C"} {
		path, _, err := wordsearch.Any(t.Context(), b, word, wordsearch.Options{})
		require.NoError(t, err)
		requireSpells(t, b, path, word)
	}
}

func TestLongWordRoundALandmark(t *testing.T) {
	const mostSteps = 5_000_000
	b, word := field(300, 300).with(150, 150, 'B').board(t), as(5000)+"B"+as(4999)
	requireSpells(t, b, findWithin(t, mostSteps, b, word), word)
}

func requireSpells(t *testing.T, b wordsearch.Board, path wordsearch.Path, word string) {
	t.Helper()
	var spelled strings.Builder
	used, jumps := map[grid.Cell]bool{}, 0
	for i, cell := range path {
		spelled.WriteString(b.At(cell.Row, cell.Col))
		used[cell] = true
		before := path[max(i-1, 0)]
		if down, across := cell.Row-before.Row, cell.Col-before.Col; down*down+across*across > 1 {
			jumps++
		}
	}
	require.Equal(t, word, spelled.String())
	require.Len(t, used, len(word))
	require.Zero(t, jumps)
}

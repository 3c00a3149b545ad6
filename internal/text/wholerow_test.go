package text

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
)

// rowsOf is the cells of a literal, with their places.
func rowsOf(literal string, keepsRowsWhole bool, spend *budget.Budget) (rows [][]Field, err error) {
	src := NewSource("in", strings.NewReader(literal))
	src.KeepsRowsWhole, src.Budget = keepsRowsWhole, spend
	doc, _ := src.Next()
	board, _, err := ParseLiteral(doc, 0)
	if err != nil {
		return nil, err
	}
	if _, err := board.Width(doc); err != nil {
		return nil, err
	}
	for _, row := range board.Items {
		rows = append(rows, row.AppendCells(nil))
	}
	return rows, nil
}

func TestWholeRowsReadAsOthersDo(t *testing.T) {
	const marks = " \t,;\"'[](){}\\-.0#"
	random := rand.New(rand.NewPCG(1, 2))
	for range 3_000 {
		literal := `[[0,-1.5, 007],["#",".", "12"]]`
		for range random.IntN(3) {
			at, mark := 1+random.IntN(len(literal)-1), marks[random.IntN(len(marks))]
			literal = literal[:at] + string(mark) + literal[at+random.IntN(2):]
		}
		want, wantErr := rowsOf(literal, false, nil)
		got, err := rowsOf(literal, true, nil)
		require.Equal(t, fmt.Sprint(wantErr), fmt.Sprint(err), literal)
		require.Equal(t, want, got, literal)
	}
}

func TestWholeRowsObeyTheBudget(t *testing.T) {
	for _, row := range []string{"[0]", "[0,0]", "[0,0,0]"} {
		_, err := rowsOf("["+strings.Repeat(row+",", 70_000)+row+"]", true, budget.New(1, 9<<20))
		require.ErrorAs(t, err, new(*budget.MemoryError), row)
	}
}

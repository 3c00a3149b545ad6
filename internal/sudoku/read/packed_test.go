package read

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/sudoku/board"
)

func TestAreCellsKnowsEveryByte(t *testing.T) {
	for place := range board.UsualCells {
		for c := range 256 {
			line := []byte(strings.Repeat("12.", 27) + "\n")
			line[place] = byte(c)
			require.Equal(t, strings.IndexByte("123456789"+blankMarks, byte(c)) >= 0, areCells(string(line)))
		}
	}
}

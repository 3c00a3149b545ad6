package read

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/simd"
	"puzzlekit/internal/simd/simdtest"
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

func TestTakeUniformStopsWhereFindPackedWouldDiffer(t *testing.T) { simdtest.Each(t, testTakeUniform) }

func testTakeUniform(t *testing.T) {
	const solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	puzzle := strings.NewReplacer("1", ".", "2", "0").Replace(solution)
	for _, line := range []string{puzzle + "\n", puzzle + "," + solution + "\n"} {
		for place := range len(line) {
			for _, c := range []byte("-./0159:,\n a\xb1") {
				const changed = 17
				lines := []byte(strings.Repeat(line, 24))
				lines[changed*len(line)+place] = c
				room := make([]board.Packed, 20)
				count := takeUniform(room, string(lines), len(line))
				require.True(t, count >= changed-3 || !simd.Enabled()) // the lines just before may see the change too
				for i := range count {
					start, end := findPacked(string(lines[i*len(line):]))
					require.Equal(t, [2]int{0, len(line) - 1}, [2]int{start, end})
					require.Equal(t, lines[i*len(line):][:board.UsualCells], room[i][:])
				}
			}
		}
	}
}

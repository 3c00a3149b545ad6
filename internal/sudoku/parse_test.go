package sudoku

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/golden"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/text"
)

// The puzzles are Peter Norvig's. The last rows of the sparse one are blank.
const (
	dense  = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
	solved = "417369825632158947958724316825437169791586432346912758289643571573291684164875293"
	sparse = ".....6....59.....82....8....45........3........6..3.54...325..6.................."
)

// parseAll gives each puzzle as a line, and each fault as its message.
func parseAll(src *text.Source) (results []string) {
	for b, err := range Parse(src, ParseOptions{KeepGoing: true}) {
		switch {
		case err != nil:
			return append(results, withoutAdvice(err))
		case b.Err != nil:
			results = append(results, withoutAdvice(b.Err))
		}
		for i := range b.Lines {
			results = append(results, b.Puzzle(i).String())
		}
		b.Release()
	}
	return results
}

func isFault(result string) bool { return strings.HasPrefix(result, "input:") }

func withoutAdvice(err error) string {
	return strings.TrimSuffix(err.Error(), " (--lines can leave lines out)")
}

// inRows writes a 9x9 puzzle a row a line.
func inRows(puzzle string) string {
	var rows strings.Builder
	for row := range slices.Chunk([]byte(puzzle), board.UsualSize) {
		rows.WriteString(string(row) + "\n")
	}
	return rows.String()
}

func TestDeliveryDoesNotMatter(t *testing.T) {
	for _, input := range golden.Inputs(t, "sudoku") {
		want := parseAll(text.FromString(input))
		if slices.ContainsFunc(want, isFault) {
			continue // a writer who pauses is answered before the fault below arrives
		}
		trickle := text.NewSource("input", iotest.OneByteReader(strings.NewReader(input)))
		assert.Equal(t, want, parseAll(trickle), "a byte at a time:\n%s", input)
		unended := text.FromString(strings.TrimSuffix(input, "\n"))
		assert.Equal(t, want, parseAll(unended), "with no last newline:\n%s", input)
	}
}

const batchSize = 1024

// countUntilFault is how many puzzles come before the first fault.
func countUntilFault(input string) (puzzles int, fault error) {
	for b, err := range Parse(text.FromString(input), ParseOptions{BatchSize: batchSize}) {
		if err != nil {
			return puzzles, err
		}
		if b.Err != nil {
			return puzzles, b.Err
		}
		puzzles += len(b.Lines)
	}
	return puzzles, nil
}

// The cases are those of lines-below.txtar, with more puzzles above them.
func TestOnlyTheLastPuzzleIsWithdrawn(t *testing.T) {
	grid := inRows(dense)
	cases := 0
	for _, input := range golden.Inputs(t, "sudoku") {
		puzzles, fault := countUntilFault(input)
		if puzzles > 0 || !strings.HasPrefix(input, grid) {
			continue
		}
		cases++
		_, message, _ := strings.Cut(fault.Error(), " ") // without its place
		for _, above := range []int{1, batchSize - 1, batchSize} {
			puzzles, fault := countUntilFault(strings.Repeat(grid, above) + input)
			require.ErrorContains(t, fault, message)
			assert.Equal(t, above, puzzles, input)
		}
	}
	assert.NotZero(t, cases)
}

func TestLongInputs(t *testing.T) {
	const puzzles = 1000
	for _, input := range []string{
		"1000\n" + strings.Repeat(dense+"\n", puzzles), // the count is no row of a 4x4 grid
		"<opensudoku>\n" + strings.Repeat(`<game data="`+dense+"\"/>\n", puzzles) + "</opensudoku>",
		"[\n" + strings.Repeat(`"`+dense+"\",\n", puzzles) + "]",
	} {
		assert.Equal(t, slices.Repeat([]string{dense}, puzzles), parseAll(text.FromString(input)))
	}
}

func TestManyEmptyRowsUnderATable(t *testing.T) {
	var table strings.Builder
	for row := range strings.FieldsSeq(inRows(dense)) {
		cells := strings.Join(strings.Split(row, ""), ",")
		table.WriteString(strings.ReplaceAll(cells, ".", "") + "\n")
	}
	table.WriteString(strings.Repeat(",,,,,,,,\n", 300))
	assert.Equal(t, []string{dense}, parseAll(text.FromString(table.String())))
}

// packRun is lz-string's payload for a run of braces, in which each phrase is one longer than the last.
func packRun(phrases int) string {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	stream := []byte("00" + "11011110") // a new character, lowest bit first
	for code := 4; code < 4+phrases; code++ {
		for bit := range bits.Len(uint(code)) {
			stream = append(stream, '0'+byte(code>>bit&1))
		}
	}
	var payload []byte
	for six := range slices.Chunk(stream, 6) {
		digit, _ := strconv.ParseUint(string(six), 2, 6)
		payload = append(payload, digits[digit])
	}
	return string(payload)
}

func TestLimitsOfRulesAndLinks(t *testing.T) {
	const link = "https://f-puzzles.com/?load="
	for _, c := range []struct{ input, want string }{
		{strings.Repeat("odd: r1c1\n", rule.MaxConstraints) + sparse, sparse},
		{strings.Repeat("odd: r1c1\n", 3*rule.MaxConstraints) + sparse, "more than 2000 rules, the limit"},
		{"whispers:" + strings.Repeat(" r1c1-r1c9", 30) + "\n" + sparse, "270 cells; the limit is 256"},
		{strings.Repeat("regionsum: r1c1-r1c9\n", 1200) + sparse, "10800 cells in all; the limit is 10000"},
		{link + packRun(2000), "unpacks to more than 1 MiB, the limit"},
		{link + packRun(50_000), "longer than 64 KiB, the limit"},
		{"{\n\"grid\": [[" + strings.Repeat("{},\n", 300_000), "larger than 1 MiB, the limit"},
	} {
		assert.Contains(t, parseAll(text.FromString(c.input))[0], c.want)
	}
}

func TestOneLinePuzzlesAllocateNothing(t *testing.T) {
	const puzzles = 20_000
	input := strings.Repeat(fmt.Sprintf("%s\n12,%s,3.4\n", dense, sparse), puzzles/2)
	allocations := testing.AllocsPerRun(1, func() {
		for b, err := range Parse(text.FromString(input), ParseOptions{}) {
			require.NoError(t, err)
			b.Release()
		}
	})
	assert.Less(t, allocations, puzzles/20.0)
}

func FuzzParse(f *testing.F) {
	for _, input := range golden.Inputs(f, "sudoku") {
		f.Add(input)
	}
	f.Add("https://f-puzzles.com/?load=" + packRun(9))
	f.Fuzz(func(t *testing.T, input string) {
		requireSameWithoutFastPaths(t, input)
		for b, err := range Parse(text.FromString(input), ParseOptions{}) {
			for i := 0; err == nil && i < len(b.Lines); i++ {
				g := b.Puzzle(i)
				require.Len(t, g.Cells, g.Size*g.Size)
				require.NotEmpty(t, AppendInput(nil, g, b.Form))
				require.NotEmpty(t, AppendBoxed(nil, g, g, false))
			}
		}
	})
}

package sudoku

import (
	"cmp"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/messy"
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

const regions = "112223333111122233441225333411255666444555666444555666777788999788889999777788899"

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

func withoutAdvice(err error) string {
	return strings.TrimSuffix(err.Error(), " (--lines can leave lines out)")
}

// layOut writes a 9x9 puzzle with a format for its rows, and a line between its bands.
func layOut(puzzle, blank, rowFormat, betweenBands string) string {
	var b strings.Builder
	for cell, piece := range strings.Split(strings.Repeat(rowFormat+"\n", board.UsualSize), "@")[:board.UsualCells] {
		if cell%27 == 0 && cell > 0 {
			piece = strings.Replace(piece, "\n", "\n"+betweenBands, 1)
		}
		b.WriteString(piece + strings.ReplaceAll(puzzle[cell:cell+1], ".", blank))
	}
	return b.String() + rowFormat[strings.LastIndex(rowFormat, "@")+1:] + "\n"
}

const (
	packed = "@@@@@@@@@"
	commas = "@,@,@,@,@,@,@,@,@"
)

func writings(p string) map[string]string {
	grid := layOut(p, ".", packed, "")
	literal := "[" + strings.TrimSuffix(layOut(p, ".", `["@","@","@","@","@","@","@","@","@"],`, ""), ",\n") + "]\n"
	return map[string]string{
		"line":                 p,
		"other blanks":         strings.ReplaceAll(p, ".", "x"),
		"label and rating":     "0123456789ab " + p + "  2.3",
		"long label":           "https://example.org/a/rather/long/path/to/a/sudoku?board=" + p,
		"CSV with header":      "id,puzzle,clues\n7,\"" + p + "\",17",
		"count and end":        "1\n" + p + "\nend\n# bye",
		"groups":               strings.ReplaceAll(strings.TrimSpace(grid), "\n", "/"),
		"rows with commas":     strings.Join(strings.Fields(grid), ","),
		"a number in brackets": "(1)\n" + grid,
		"a path for a label":   "data/puzzles/very-hard/collection_0001.txt " + p,
		"a list of boards":     "[" + strings.TrimSpace(literal) + "]",
		"81 fields":            strings.Join(strings.Split(p, ""), ","),
		"grid":                 grid,
		"comments":             layOut(p, ".", packed+"  # a row", ""),
		"empty label":          "7,," + p,
		"titles":               "Grid 01\nEasy\n# by me\n---------\n" + grid,
		"a date in words":      "12 May 2026\nn = 9\np1\n" + grid,
		"box size":             "3\n" + layOut(p, "0", "@ @ @ @ @ @ @ @ @", ""),
		"size":                 "9 9\n" + grid,
		"gaps":                 layOut(p, "_", "  @@@ @@@ @@@", "\n"),
		"data frame":           layOut(p, "0", strings.ReplaceAll(commas, "@", "@.0"), ""),
		"double spaced":        strings.ReplaceAll(grid, "\n", "\n\n"),
		"a gap under one band": grid[:30] + "\n" + grid[30:],
		"a gap under one row":  grid[:10] + "\n" + grid[10:],
		"dashes":               layOut(p, "-", packed, ""),
		"dashes in a frame":    layOut(p, "-", "@@@|@@@|@@@", "---|---|---\n"),
		"stars in a frame":     "*-----------*\n" + layOut(p, "*", "|@@@|@@@|@@@|", "|---+---+---|\n") + "*-----------*",
		"box drawing":          "╔═══════╤═══════╤═══════╗\n" + layOut(p, "·", "║ @ @ @ │ @ @ @ │ @ @ @ ║", "╟───────┼───────┼───────╢\n"),
		"table":                layOut(p, " ", "| @ | @ | @ | @ | @ | @ | @ | @ | @ |", "|---|---|---|---|---|---|---|---|---|\n"),
		"CSV":                  layOut(p, "", commas, ""),
		"CSV, padded":          layOut(p, "0", commas+",", ""),
		"spreadsheet":          "Monday,,,,,,,,\n,,,,,,,,\n" + layOut(p, "0", commas, "") + ",,,,,,,,\n",
		"tabs":                 layOut(p, "", strings.ReplaceAll(commas, ",", "\t"), ""),
		"sections":             "[Puzzle]\n" + grid + "[State]\n" + grid,
		"matrix":               "[" + layOut(p, "0", "[@ @ @ @ @ @ @ @ @]", "") + "]",
		"literal":              literal,
		"statement":            "37. Sudoku Solver\nExample 1:\nInput: board = " + literal + "Output: " + literal + "Constraints:\nboard[i].length == 9",
		"with solution":        `{"board": ` + strings.TrimSpace(literal) + `, "solution": ` + strings.TrimSpace(literal) + "}",
		"assignments":          "board = " + literal + "solution = " + literal,
		"list of rows":         `["` + strings.ReplaceAll(strings.TrimSpace(grid), "\n", `", "`) + `"]`,
	}
}

func TestLayouts(t *testing.T) {
	for _, puzzle := range []string{dense, sparse, sparse[63:] + sparse[:63]} {
		for name, input := range writings(puzzle) {
			assert.Equal(t, []string{puzzle}, parseAll(text.FromString(input)), name)
			trickle := text.NewSource("input", iotest.OneByteReader(strings.NewReader(input)))
			assert.Equal(t, []string{puzzle}, parseAll(trickle), "%s, a byte at a time", name)
		}
	}
}

func TestLettersAmongStarsAreNoTitle(t *testing.T) {
	input := "*****GH*KP***L*F\n" + strings.Repeat("A***************\n", 15)
	want := strings.NewReplacer("*", ".", "\n", "").Replace(input)
	assert.Equal(t, []string{want}, parseAll(text.FromString(input)))
}

func TestFaultsHaveTheirPlace(t *testing.T) {
	grid := layOut(dense, ".", packed, "")
	for input, want := range map[string]string{
		"":                            "input:1:1: there is no puzzle",
		dense[:80]:                    "input:1:81: the puzzle has 80 cells; expected 81",
		dense + "1":                   "input:1:82: the puzzle has 82 cells",
		dense[:80] + "," + dense:      "input:1:81: the puzzle has 80 cells",
		dense[:40] + " " + dense[40:]: "input:1:41: the puzzle has 40 cells",
		dense[:4] + "q" + dense[5:]:   `input:1:5: unexpected "q"; expected 1 to 9`,
		dense[:4] + "/" + dense[5:]:   `input:1:5: unexpected "/"`,
		grid[:21] + "A" + grid[22:]:   `input:3:2: unexpected "A"`,
		"O" + grid[1:]:                `input:1:1: unexpected "O"`,
		"5,3,N/A" + layOut(dense, "", commas, "")[3:]: `input:1:5: unexpected "N/A"`,
		"5,3,a 1" + layOut(dense, "", commas, "")[3:]: `input:1:5: unexpected "a 1"`,
		"Total,," + solved:                            "input:1:7: the field before this solution is empty",
		grid[1:]:                                      "input:2:9: row 2 has 9 cells; expected 8",
		grid[:80]:                                     "input:8:1: the grid has 8 rows and 9 columns",
		"1..5\n....\n....\n....":                      `input:1:4: unexpected "5"; expected 1 to 4`,
		"+7------+15-+14-----+\n":                     "input:1:1: these walls draw regions or cages",
		dense + " " + strings.Join(strings.Fields(grid), " "):                      "these are the rows of a second grid",
		"5,3,null,null,7,null,null,null,null" + layOut(dense, "", commas, "")[11:]: `input:1:5: unexpected "null"`,
		"[[1,2,3],[1,2,3],[1,2,3]]":                                                "input:1:1: the board is 3 by 3",
		"12A" + strings.Repeat(".", 253):                                           "neither 0 nor G",
		strings.Repeat("1...............\n", 16):                                   "in more than one way",
	} {
		assert.Contains(t, parseAll(text.FromString(input))[0], want)
	}
}

func TestReadingGoesOnAfterAFault(t *testing.T) {
	grid := layOut(dense, ".", packed, "")
	for _, input := range []string{
		dense + "\nnot a puzzle\n" + dense,
		dense + "\n12345\n" + dense,
		"3\n" + dense + "\n" + dense[:20] + "\n" + dense,
		grid + "\n" + grid[:80] + "\n" + grid,
		grid + grid[:30] + "Z" + grid[31:] + grid,
	} {
		results := parseAll(text.FromString(input))
		require.Len(t, results, 3, input)
		assert.Equal(t, []string{dense, dense}, []string{results[0], results[2]})
		assert.Contains(t, results[1], "expected")
	}
}

func TestSurplusRows(t *testing.T) {
	const empty = ",,,,,,,,\n"
	csv, grid := layOut(dense, "", commas, ""), layOut(dense, ".", packed, "")
	labelled := func(rows, labels, separator string) (out string) {
		for i, row := range strings.Fields(rows) {
			out += labels[i:i+1] + separator + row + "\n"
		}
		return out
	}
	const tooMany = "input:10:1: this row is one too many; expected grids of 9 rows"
	rows := strings.SplitAfter(csv, "\n")
	for input, want := range map[string][]string{
		rows[0] + empty + strings.Join(rows[1:], ""):             {tooMany},
		layOut(solved, "", packed, "") + grid:                    {solved, dense},
		csv + strings.Repeat(empty, 300):                         {dense},
		strings.Repeat(layOut(sparse, "", commas, ""), 2):        {sparse, sparse},
		"A,B,C,D,E,F,G,H,I\n" + csv:                              {dense},
		"0,1,2,3,4,5,6,7,8\n" + csv:                              {dense},
		",0,1,2,3,4,5,6,7,8\n" + labelled(csv, "012345678", ","): {dense},
		labelled(grid, "ABCDEFGHJ", " | "):                       {dense},
		csv + strings.Repeat(empty, 20) + csv:                    {dense, dense},
		csv + empty + csv:                                        {dense, dense},
		empty + layOut(dense, "0", ",,"+commas+",", ""):          {dense},
		"0,1,2,3,4,5,6,7,8\n" + layOut(sparse, "", commas, ""):   {sparse},
		grid + grid[:20]:                                         {dense, "input:11:1: the grid has 2 rows and 9 columns; expected a square"},
		grid + grid[:10] + grid[11:]:                             {dense, "input:11:9: row 2 has 8 cells; expected 9, like the first row"},
	} {
		assert.Equal(t, want, parseAll(text.FromString(input)), input)
	}
}

func TestLinesBelowWithdrawTheirPuzzle(t *testing.T) {
	grid := layOut(dense, ".", packed, "")
	colours := strings.Map(func(r rune) rune { return rune("rgbyopcmw"[r-'1']) }, regions)
	for below, want := range map[string]string{
		grid[:10]:                         "this row is one too many",
		"variant: diagonal":               "no puzzle follows this rule",
		"---------+\n\ncage: 3 r1c2 r1c3": "no puzzle follows this rule",
		"# Diagonalsudoku":                "names a rule",
		"# regions: " + regions:           "names a rule",
		"\nCentre dot":                    "names a rule",
		"Sudoku X\n\n" + grid:             "names a rule",
		"r1c2 is even":                    "this line names a cell",
		regions:                           "this grid draws regions",
		layOut(regions, ".", packed, ""):  "this grid draws regions",
		layOut(colours, ".", packed, ""):  "this line ends a grid of letters",
	} {
		for _, above := range []int{0, 1, DefaultBatchSize, DefaultBatchSize - 1} {
			puzzles, fault := 0, error(nil)
			for b, err := range Parse(text.FromString(strings.Repeat(grid, above+1)+below), ParseOptions{}) {
				fault = err
				if b != nil {
					puzzles, fault = puzzles+len(b.Lines), b.Err
				}
			}
			require.ErrorContains(t, fault, want)
			assert.Equal(t, above, puzzles, below)
		}
	}
}

func TestRegionsBesideTheGivens(t *testing.T) {
	inRows := strings.Join(strings.Fields(layOut(regions, ".", packed, "")), "/")
	for b, err := range Parse(text.FromString(sparse+" "+inRows), ParseOptions{}) {
		require.NoError(t, err)
		assert.Equal(t, "jigsaw", VariantName(b.Puzzle(0)))
	}
	assert.Contains(t, parseAll(text.FromString(sparse + " " + regions[:45]))[0], "this is a second grid")
	sections := "[Puzzle]\n" + layOut(sparse, ".", packed, "") + "[Regions]\n" + regions
	assert.Contains(t, parseAll(text.FromString(sections))[0], "this grid draws regions")
}

func TestSixteenSmallPuzzlesWithThreeGivens(t *testing.T) {
	const puzzle = "12.........3...."
	assert.Equal(t, slices.Repeat([]string{puzzle}, 16), parseAll(text.FromString(strings.Repeat(puzzle+"\n", 16))))
}

func TestLoneNumbers(t *testing.T) {
	grid, small := layOut(dense, ".", packed, ""), "1000\n0000\n0000\n0000\n"
	for input, puzzles := range map[string]int{
		"1000\n" + strings.Repeat(dense+"\n", 1000): 1000,
		small:                                          1,
		"2\n" + grid + grid:                            2,
		"3\n" + grid + "\n2\n" + small + "0\n":         2,
		"2\n3\n" + grid + "3\n" + grid:                 2,
		"1.\n" + grid + "2.\n" + grid + "3.\n" + grid:  3,
		"1\n" + dense + "\n2\n" + dense + "\n" + dense: 3,
	} {
		results := parseAll(text.FromString(input))
		assert.Len(t, results, puzzles)
		assert.NotContains(t, strings.Join(results, ""), "expected")
	}
	assert.Equal(t, []string{dense, "input:1:1: expected 3 puzzles after this count, but there are 1"}, parseAll(text.FromString("3\n"+dense)))
}

func TestWrittenGridsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{9, 4, 6, 12, 16, 25}).Draw(t, "size")
		g := anyGrid(t, size, size*size/2)
		choices := []Symbols{board.FromOne[:size], Letters[:size], Symbols(strings.ToLower(string(Letters[:size])))}
		if size > board.UsualSize {
			choices = append(choices, board.FromZero[:size], Numbers)
		}
		g.Symbols = rapid.SampledFrom(choices).Draw(t, "symbols")
		if len(slices.Compact(slices.Sorted(slices.Values(g.Cells)))) <= size {
			t.Skip("the symbols cannot be told")
		}
		bare := g.With(make([]uint8, len(g.Cells)))
		bare.Cells[0] = g.Cells[0]
		for _, written := range [][]byte{
			AppendLine(nil, g), AppendRows(nil, g), AppendLiteral(nil, g, true), AppendBoxed(nil, g, g, false), AppendBoxed(nil, bare, g, false),
		} {
			require.Equal(t, []string{g.String()}, parseAll(text.FromString(string(written))), "%s", written)
		}
	})
}

// anyWriting picks a way to save puzzles, and reports whether it must be read without a flag.
func anyWriting(r *rand.Rand, size int) (write func(Grid) string, isOrdinary bool) {
	blank, seed := messy.Pick(r, ".", ".", "0", "_", "-", "*", ""), r.Uint64()
	label, tail := messy.Pick(r, "", "17,", "ab12 "), messy.Pick(r, "", " 2.3", ";hard", "\t# mine")
	separator := messy.Pick(r, ",", " ", "; ")
	cellsOf := func(g Grid) [][]string {
		cells := messy.Cells(strings.Fields(string(AppendRows(nil, g))))
		for _, row := range cells {
			for col := range row {
				row[col] = strings.Replace(row[col], ".", blank, 1)
			}
		}
		return cells
	}
	switch r.IntN(10) {
	case 0, 1:
		return func(g Grid) string {
			return label + strings.ReplaceAll(g.String(), ".", cmp.Or(blank, "x")) + tail + "\n"
		}, true
	case 2:
		return func(g Grid) string { return strings.Join(strings.Split(g.String(), ""), separator) + "\n" }, true
	case 3:
		return func(g Grid) string { return string(AppendLiteral(nil, g, size > 9 || seed%2 == 0)) + "\n" }, true
	case 4:
		return func(g Grid) string { return string(AppendBoxed(nil, g, g, false)) + "\n" }, true
	}
	return func(g Grid) string { return messy.Grid(rand.New(rand.NewPCG(seed, 0)), cellsOf(g)) }, blank != ""
}

// anyStream is mostly a few puzzles, and now and then enough to fill several buffers.
func anyStream(t *rapid.T, r *rand.Rand) (input string, want []string, isOrdinary bool) {
	size := messy.Pick(r, 9, 9, 9, 9, 4, 6, 12, 16)
	write, isOrdinary := anyWriting(r, size)
	grids := []Grid{anyGrid(t, size, size*size*3/4), anyGrid(t, size, size*size*3/4), anyGrid(t, size, size*size/2)}
	var written strings.Builder
	for range messy.Side(r) {
		g := messy.Pick(r, grids...)
		written.WriteString(write(g) + "\n")
		want = append(want, g.String())
	}
	return messy.Title(r) + written.String(), want, isOrdinary && size > 4
}

func TestMessyInputIsReadRightOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		input, want, isOrdinary := anyStream(t, r)
		got := parseAll(messy.Source(r, input))
		require.Len(t, got, len(parseAll(text.FromString(input))), "delivery matters for\n%.2000s", input)
		isRefused := slices.ContainsFunc(got, func(result string) bool { return strings.HasPrefix(result, "input:") })
		if isOrdinary || !isRefused {
			require.Equal(t, want, got, "\n%.2000s", input)
		}
	})
}

func TestRulesAndMarksReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		g := anyVariant(t, r, messy.Pick(r, 4, 6, 9), r.IntN(2) == 0)
		clear(g.Cells[:1+r.IntN(len(g.Cells))])
		writings := [][]byte{AppendInput(nil, g, GridForm), AppendLineWithRules(nil, g), AppendBoxed(AppendRules(nil, g), g, g, false)}
		if r.IntN(3) == 0 {
			g.Restrict(0, 0b101)
			writings = [][]byte{AppendInput(nil, g, LineForm)}
		}
		for _, written := range writings {
			var got []string
			for b, err := range Parse(messy.Source(r, string(written)+"\n"), ParseOptions{}) {
				require.NoError(t, err, "%s", written)
				require.NoError(t, b.Err, "%s", written)
				got = append(got, string(AppendInput(nil, b.Puzzle(0), GridForm)))
			}
			require.Equal(t, []string{string(AppendInput(nil, g, GridForm))}, got)
		}
	})
}

func TestEveryExampleOfARuleReadsBack(t *testing.T) {
	kinds, _ := rule.Kinds()
	for _, kind := range kinds {
		written := kind.Example() + "\n" + sparse
		want := strings.Replace(written, "r1c1-r1c9", "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9", 1)
		var got []string
		for b, err := range Parse(text.FromString(written), ParseOptions{}) {
			require.NoError(t, cmp.Or(err, b.Err))
			got = append(got, string(AppendInput(nil, b.Puzzle(0), LineForm)))
		}
		assert.Equal(t, []string{want}, got)
	}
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

func TestAFileLongerThanTheLookAhead(t *testing.T) {
	const puzzles = 1000
	for _, input := range []string{
		"<opensudoku>\n" + strings.Repeat(`<game data="`+dense+"\"/>\n", puzzles) + "</opensudoku>",
		"[\n" + strings.Repeat(`"`+dense+"\",\n", puzzles) + "]",
	} {
		assert.Equal(t, slices.Repeat([]string{dense}, puzzles), parseAll(text.FromString(input)))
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
	for _, input := range writings(sparse) {
		f.Add(input)
	}
	for _, input := range []string{
		":0000:x:+4" + dense[1:] + ":113 212:::", "2x2:a4e2_3e2a", "2x2k:p,_a_a_a__aa__a_a__,3_5b5a7a5_5b5a5a", strings.Repeat("1.3.....9", 81),
		"12 3 4 12\n4 12 12 3\n3 4 12 12\n12 12 3 4", "regions: AABB AABB CCDD CCDD\ncage: 3 r1c1 r1c2\n" + strings.Repeat(".", 16),
		strings.Repeat("j<<<<<<<<", 9), `<opensudoku><game data="` + dense + `"/></opensudoku>`, strings.Repeat(".", 16) + "AAABACBBDCCBDDDC",
	} {
		f.Add(input)
	}
	f.Add("thermo: r1c1-r1c3\nomitted: text\nvariant: antiking\n" + sparse)
	f.Add("3x3:d:k:" + strings.Repeat("0:", 79) + "769:769:")
	f.Add("https://f-puzzles.com/?load=" + packRun(9))
	f.Add(`{"size":4,"grid":[[{"value":1,"given":true},{"region":0},{"givenPencilMarks":[1,2]},{}]` + strings.Repeat(`,[{},{},{},{}]`, 3) +
		`],"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C2"]]}],"sandwichsum":[{"cell":"R0C1","value":"5"}],` +
		`"killercage":[{"cells":["R4C4"],"value":"2"}],"ratio":[{"cells":["R3C3","R3C4"]}],"negative":["ratio"]}`)
	f.Add("2\n1..2............\n....\n1...\n")
	f.Fuzz(func(t *testing.T, input string) {
		requireSameWithoutHurry(t, input)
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

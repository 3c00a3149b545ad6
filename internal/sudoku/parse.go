package sudoku

import (
	"iter"

	"puzzlekit/internal/sudoku/read"
	"puzzlekit/internal/text"
)

var layouts = []read.Layout{
	{Name: read.LinkLayout, Read: (*read.Parser).Link},
	{Name: "opensudoku", Read: (*read.Parser).OpenSudoku},
	{Name: "hodoku", Read: (*read.Parser).HoDoKu},
	{Name: "solo", Read: (*read.Parser).Solo},
	{Name: "jsudoku", Read: (*read.Parser).JSudoku},
	{Name: "killer", Read: (*read.Parser).ShortKiller},
	{Name: string(LiteralForm), Read: (*read.Parser).Literal},
	{Name: "sukaku", Read: (*read.Parser).Sukaku},
	{Name: read.MarksLayout, Read: (*read.Parser).PencilMarks},
	{Name: "jigsaw", Read: (*read.Parser).Jigsaw},
	{Name: string(LineForm), Read: (*read.Parser).Line},
	{Name: string(GridForm), Read: (*read.Parser).Grid},
}

type (
	// Batch is puzzles that follow one another in an input.
	Batch = read.Batch
	// Form is the output format that is most like a puzzle's layout.
	Form = read.Form
	// ParseOptions settles what [Parse] would otherwise detect.
	ParseOptions = read.Options
)

// The forms.
const (
	LineForm    = read.LineForm
	GridForm    = read.GridForm
	LiteralForm = read.LiteralForm
)

// InputFormats lists the values of --input-format.
func InputFormats() (names []string) {
	for _, l := range layouts {
		names = append(names, l.Name)
	}
	return names
}

// Parse yields the puzzles of src in order. It holds none back from a writer who may be waiting for its answer.
// A malformed puzzle is a batch with Err set; an error ends the input.
func Parse(src *text.Source, o ParseOptions) iter.Seq2[*Batch, error] {
	return read.Batches(src, layouts, o)
}

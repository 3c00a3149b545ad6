package maze

import (
	"iter"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/maze/read"
	"puzzlekit/internal/text"
)

type (
	// ParseOptions is what a maze's file does not say, or what overrides it.
	ParseOptions = read.Options
	// Ends says which ends a question needs, so that a maze is not refused for lack of the others.
	Ends = read.Ends
	// Query is one line of a scenario.
	Query = read.Query
)

// The values of [Ends].
const (
	BothEnds  = read.BothEnds
	StartOnly = read.StartOnly
	NoEnds    = read.NoEnds
)

// layouts have a signature each, but for the last three, which take any character for a cell.
func layouts(o ParseOptions) layout.Chooser[*read.Draft] {
	return layout.Chooser[*read.Draft]{
		Layouts: []layout.Layout[*read.Draft]{
			{Name: "leetcode", Read: o.Literal},
			{Name: "movingai", Read: o.UnderHead((*read.Draft).MovingAI)},
			{Name: "drawing", Read: o.UnderHead((*read.Draft).Drawing)},
			{Name: "drawing", Read: o.UnderHead((*read.Draft).BoxDrawing)},
			{Name: "drawing", Read: o.UnderHead((*read.Draft).Underscores)},
			{Name: "drawing", Read: o.UnderHead((*read.Draft).Dashes)},
			{Name: read.SpacedFormat, Read: o.UnderHead((*read.Draft).Spaced)},
			{Name: "grid", Read: o.UnderHead((*read.Draft).Table)},
			{Name: "grid", Read: o.UnderHead((*read.Draft).Packed)},
		},
		Settles: func(r layout.Reading[*read.Draft]) bool { return r.Name != read.SpacedFormat && r.Name != "grid" },
		Prefer: func(a, _ layout.Reading[*read.Draft]) string {
			if a.Name == read.SpacedFormat && a.HasPuzzle && a.Puzzle.IsEnclosed() {
				return "that gives it an outer wall"
			}
			return ""
		},
	}
}

// InputFormats lists the values of [ParseOptions.Format].
func InputFormats() []string {
	return append(layouts(ParseOptions{}).Names(), read.ImageFormat, read.PixelsFormat)
}

// Parse reads one maze, which is all of src.
func Parse(src *text.Source, o ParseOptions) (*Maze, error) {
	var draft *read.Draft
	var err error
	if src.Kind() != text.Text || o.Format == read.ImageFormat || o.Format == read.PixelsFormat {
		draft, err = o.Picture(src)
	} else {
		draft, err = layouts(o).Read(src, o.Format)
	}
	if err != nil {
		return nil, err
	}
	return draft.Finish()
}

// FromRows makes a maze of packed rows. As in a contest, its unmarked ends are its corners.
func FromRows(rows []string, o ParseOptions) (*Maze, error) {
	draft, err := o.Rows(text.FromString(strings.Join(rows, "\n")))
	if err != nil {
		return nil, err
	}
	return draft.Finish()
}

// ParseScenario yields the queries of a Moving AI scenario for the maze, and stops after an error.
func ParseScenario(src *text.Source, m *Maze) iter.Seq2[Query, error] { return read.Scenario(src, m) }

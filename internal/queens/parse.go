package queens

import (
	"fmt"
	"iter"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/queens/read"
	"puzzlekit/internal/text"
)

// NumberFormat is the layout of N alone.
const NumberFormat = "number"

const boardFormat, columnsFormat, pairsFormat, literalFormat = "board", "columns", "pairs", "leetcode"

var layouts = layout.Chooser[Board]{Settles: layout.First[Board], Layouts: []layout.Layout[Board]{
	{Name: NumberFormat, Read: read.Number},
	{Name: boardFormat, Read: read.Marks},
	{Name: boardFormat, Read: read.Digits},
	{Name: literalFormat, Read: read.LeetCode},
}}

var regionLayouts = layout.Chooser[Board]{Settles: layout.Named[Board](literalFormat), Layouts: []layout.Layout[Board]{
	{Name: literalFormat, Read: read.RegionLiteral},
	{Name: boardFormat, Read: read.RegionCharacters},
	{Name: boardFormat, Read: read.RegionWords},
}}

var placementLayouts = layout.Chooser[[]Placement]{
	Layouts: []layout.Layout[[]Placement]{
		{Name: columnsFormat, Read: read.Columns},
		{Name: pairsFormat, Read: read.Pairs},
		{Name: literalFormat, Read: read.Literals},
		{Name: boardFormat, Read: read.Boards},
	},
	Settles: layout.Named[[]Placement](literalFormat),
	Prefer: func(a, b layout.Reading[[]Placement]) string {
		switch {
		case b.Name != columnsFormat:
			return ""
		case a.Name == pairsFormat && len(b.Puzzle) == 1 && b.Puzzle[0].Side() > 2:
			return "every other number counts the rows"
		}
		return layout.Silently // a square of 0 and 1 is a board, and nobody means a list of boards of two columns
	},
}

// InputFormats lists the values of [ParseOptions.Format].
func InputFormats() []string { return layouts.Names() }

// PlacementFormats lists them for [ParsePlacements].
func PlacementFormats() []string { return placementLayouts.Names() }

// ParseOptions settles what [Parse] would otherwise detect.
type ParseOptions struct {
	Format  string
	Regions bool // the board's symbols are colours
}

// Parse reads N or a board, which is all of src.
func Parse(src *text.Source, o ParseOptions) (Board, error) {
	if o.Regions {
		return regionLayouts.Read(src, o.Format)
	}
	b, err := layouts.Read(src, o.Format)
	if err != nil {
		err = withHint(src, err)
	}
	return b, err
}

// withHint names the flag or command that would read an input that was refused.
func withHint(src *text.Source, fault error) error {
	const smallestSide = 4 // anything passes for a smaller one
	if b, err := regionLayouts.Read(src.Trial(), layout.Auto); err == nil && b.Side() >= smallestSide {
		return fmt.Errorf("%w, or --regions for a board of colours", fault)
	}
	if p, err := read.Columns(src.Trial()); err == nil && p[0].Side() >= smallestSide {
		return fmt.Errorf("%w, or the command check for a placement", fault)
	}
	return fault
}

// ParsePlacements streams the placements in a program's output. Each has its own layout, since many
// print a solution both as columns and as a board.
func ParsePlacements(src *text.Source, o ParseOptions) iter.Seq2[Placement, error] {
	src.BreaksLongLines = true
	return func(yield func(Placement, error) bool) {
		isEmpty := true
		for side, hasMore := read.SkipProse(src); hasMore; side, hasMore = read.SkipProse(src) {
			line, _ := src.Peek()
			placements, err := []Placement(nil), src.Err()
			if line.Text != "" {
				placements, err = placementLayouts.Read(src, o.Format)
			}
			if err == nil && side > 0 && len(placements) > 0 && placements[0].Side() != side {
				err = line.Errorf(0, "this placement has %s, but the number above it says %d", text.Plural(placements[0].Side(), "row"), side)
			}
			if err != nil {
				yield(Placement{}, err)
				return
			}
			for _, p := range placements {
				if isEmpty = false; !yield(p, nil) {
					return
				}
			}
		}
		if isEmpty {
			yield(Placement{}, src.Errorf("there is no placement; expected columns such as 2 4 1 3, or a board"))
		}
	}
}

// ParseSide reads N, and returns an empty board.
func ParseSide(word string) (Board, error) { return board.ParseSide(word) }

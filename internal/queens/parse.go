package queens

import (
	"errors"
	"fmt"
	"iter"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/queens/read"
	"puzzlekit/internal/text"
)

// NumberFormat is the layout of N alone.
const NumberFormat = "number"

// ParseOptions states the dialect, or as much of it as the user knows.
type ParseOptions struct {
	dialect.Options
	Regions bool   // the board's symbols are colours
	Queen   string // for [ParsePlacements]: the mark of a queen on a board
}

func grammar(hasRegions bool) dialect.Grammar[Board] {
	if hasRegions {
		return dialect.Grammar[Board]{
			Layouts:  []dialect.Layout[Board]{{Name: "board", Read: read.Regions}, {Name: "leetcode", Read: read.RegionLiteral}},
			Expected: "N rows of N colours", IsTitle: read.Colors.IsTitle, Glimpse: Board.Glimpse,
		}
	}
	return dialect.Grammar[Board]{
		Layouts: []dialect.Layout[Board]{
			{Name: NumberFormat, Read: read.Number}, {Name: "board", Read: read.Board}, {Name: "leetcode", Read: read.LeetCode},
		},
		Expected: "N, or a board of '.', 'Q' and '*'", IsTitle: read.IsTitle, Glimpse: Board.Glimpse,
	}
}

// InputFormats lists the layouts of [Parse].
func InputFormats() []string { return grammar(false).Names() }

// PlacementFormats lists those of [ParsePlacements].
func PlacementFormats() []string { return new(read.Stream).Grammar().Names() }

// Parse reads N or a board, which is all of src.
func Parse(src *text.Source, o ParseOptions) (Board, error) {
	start := src.Fork()
	b, err := grammar(o.Regions).Read(src, o.Options)
	_, hasChoices := errors.AsType[*dialect.Refusal](err)
	if err != nil && !hasChoices && !o.Regions {
		err = withHint(start, o, err)
	}
	return b, err
}

// withHint names the flag or command that would read an input that was refused.
func withHint(src *text.Source, o ParseOptions, fault error) error {
	const minSide = 4 // anything passes for a smaller one
	level, err := grammar(true).Read(src.Fork(), o.Options)
	if err == nil && level.Side() >= minSide {
		return &dialect.Refusal{Reason: fault, Choices: []dialect.Choice{{Flags: "--regions", Glimpse: level.Glimpse()}}}
	}
	if first, _ := src.Peek(); read.AreOnlyColumns(first) {
		return fmt.Errorf("%w; the command check reads a placement", fault)
	}
	return fault
}

// ParsePlacements streams the placements in a program's output.
func ParsePlacements(src *text.Source, o ParseOptions) iter.Seq2[Placement, error] {
	stream := &read.Stream{Source: src, Options: o.Options, Queen: o.Queen}
	return stream.All
}

// ParseSide reads N, and returns an empty board.
func ParseSide(word string) (Board, error) { return board.ParseSide(word) }

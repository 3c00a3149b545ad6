package subset

import (
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/subset/read"
	"puzzlekit/internal/text"
)

type (
	// Input is the values of a file, with their labels and rows, and the bound if the file has one.
	Input = read.Ledger
	// ParseOptions states the dialect, or as much of it as the user knows, and picks a table's columns.
	ParseOptions = read.Options
)

func grammar(o ParseOptions) dialect.Grammar[Input] {
	return dialect.Grammar[Input]{
		Layouts: o.Layouts(), Expected: "amounts, or a table of them",
		IsTitle: read.IsTitle, Same: Input.Same, Glimpse: Input.Glimpse,
	}
}

// InputFormats lists the layouts.
func InputFormats() []string { return grammar(ParseOptions{}).Names() }

// Parse reads all of src.
func Parse(src *text.Source, o ParseOptions) (Input, error) {
	src.KeepsWideForms = true
	if _, err := src.PeekRest(); err != nil { // once, for all the dialects
		return Input{}, err
	}
	release := src.Budget.Mark()
	in, err := grammar(o).Read(src, o.Options)
	if !o.KeepRows {
		release() // the text is no longer needed, and the solver reserves memory for the values itself
	}
	return in, err
}

package subset

import (
	"fmt"
	"slices"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/subset/read"
	"puzzlekit/internal/text"
)

type (
	// Input is the values of a file, with their labels and rows, and the bound if the file has one.
	Input = read.Ledger
	// ParseOptions settles what [Parse] would otherwise detect, and picks a table's columns.
	ParseOptions = read.Options
)

// InputFormats lists the values of [ParseOptions.Format].
func InputFormats() []string {
	return []string{read.HeaderFormat, read.ListFormat, read.CSVFormat, read.LabelsFormat, read.JSONFormat}
}

// candidate is a layout, and the formats that name it.
type candidate struct {
	name    string
	formats []string
	claim   read.Layout
	flags   string // that choose it, where a tie is worth a note
}

// candidates lists the layouts that the options leave, in order of precedence.
func candidates(o ParseOptions) []candidate {
	list, csv := []string{read.ListFormat}, []string{read.CSVFormat}
	delimited := func(d rune) candidate {
		return candidate{fmt.Sprintf("a table separated by %q", d), csv, read.Delimited(d), fmt.Sprintf("--delimiter %q", d)}
	}
	if o.Delimiter != 0 {
		return []candidate{delimited(o.Delimiter)}
	}
	all := []candidate{{name: "JSON objects", formats: []string{read.JSONFormat, read.ListFormat}, claim: read.Objects}}
	if !o.WantsTable() {
		all = append(all,
			candidate{name: "an array", formats: []string{read.JSONFormat, read.ListFormat}, claim: read.Literal},
			candidate{name: `"n K" and n values`, formats: []string{read.HeaderFormat}, claim: read.Header},
			candidate{name: "a list", formats: list, claim: read.List})
	}
	for _, d := range read.Delimiters {
		all = append(all, delimited(d))
	}
	all = append(all,
		candidate{name: "aligned columns", formats: csv, claim: read.Aligned},
		candidate{name: "labelled amounts", formats: []string{read.LabelsFormat, read.CSVFormat}, claim: read.Labels},
		candidate{name: "amounts before their labels", formats: csv, claim: read.AmountsFirst},
		candidate{name: "one column", formats: csv, claim: read.OneColumn})
	return slices.DeleteFunc(all, func(c candidate) bool { return o.Format != "" && !slices.Contains(c.formats, o.Format) })
}

// Parse reads all of src, in the layout that leaves the fewest lines out of place.
func Parse(src *text.Source, o ParseOptions) (Input, error) {
	if o.Format == layout.Auto {
		o.Format = ""
	}
	src.KeepsWideForms = true
	all := candidates(o)
	rank := func(r layout.Reading[read.Claim]) int {
		return slices.IndexFunc(all, func(c candidate) bool { return c.name == r.Name })
	}
	chooser := layout.Chooser[read.Claim]{
		Settles: func(r layout.Reading[read.Claim]) bool { return r.Puzzle.Misfits == 0 && r.Flags == "" },
		Prefer: func(a, b layout.Reading[read.Claim]) string {
			switch isTie := a.Puzzle.Misfits == b.Puzzle.Misfits; {
			case a.Puzzle.Misfits > b.Puzzle.Misfits, isTie && rank(a) > rank(b):
				return ""
			case isTie && a.Flags != "" && b.Flags != "":
				return "that delimiter is the rarer in text"
			}
			return layout.Silently
		},
	}
	for _, c := range all {
		chooser.Layouts = append(chooser.Layouts, layout.Layout[read.Claim]{
			Name: c.name, Flags: c.flags, Read: func(part *text.Source) (read.Claim, error) { return read.Try(part, src, o, c.claim) },
		})
	}
	release := src.Budget.Mark()
	claim, err := chooser.Read(src, layout.Auto)
	if err != nil {
		return Input{}, err
	}
	in, err := claim.Read()
	if !o.KeepRows {
		release() // the text is let go, and the solver reserves for the values
	}
	if err == nil && in.Bound == nil && o.Bound == read.BoundNeeded {
		err = &text.Error{File: src.Name(), Line: 1, Column: 1, Message: `there is no bound; expected a first line "n K", or --sum, --max or --min`}
	}
	return in, err
}

package subset

import (
	"puzzlekit/internal/subset/ledger"
	"puzzlekit/internal/text"
)

// Input is the values of a file, with their labels and rows, and the bound if the file has one.
type Input = ledger.Ledger

// Parse reads the "n K" form, a list, a JSON array or a table.
func Parse(src *text.Source, o ledger.Options) (Input, error) { return ledger.Read(src, o) }

package problems

import "puzzlekit/internal/judge/problems/scan"

// requireCases refuses an input with no case, which tests nothing.
func requireCases(r *scan.Reader, cases int) {
	r.Limit(cases > 0, "the input has no case; expected at least one")
}

// readSpacedDigits reads rows of digits with spaces between them, as packed rows.
func readSpacedDigits(r *scan.Reader, rows, cols, most int) (packed []string) {
	for range r.Times(rows) {
		digits := r.Ints(cols, scan.Between("a cell", 0, int64(most)))
		packed = append(packed, string(each(digits, func(digit int64) byte { return '0' + byte(digit) })))
	}
	return packed
}

// maxParagraphs bounds the memory that cases of a few bytes each would take.
const maxParagraphs = 100_000

func limitCases(r *scan.Reader, cases int) {
	r.Require(cases <= maxParagraphs, "the input has more than %d cases, the limit", maxParagraphs)
}

// readParagraphs reads cases that have an empty line between them, up to the end of the input.
func readParagraphs[T any](read func(*scan.Reader) T) func(*scan.Reader) []T {
	return func(r *scan.Reader) []T {
		cases := []T{read(r)}
		for !r.AtEnd() {
			r.EmptyLine()
			cases = append(cases, read(r))
			limitCases(r, len(cases))
		}
		return cases
	}
}

// readSizedGrid reads "rows cols" and the rows.
func readSizedGrid(r *scan.Reader, maxSide int64, symbols string) []string {
	height, width := r.Int(scan.Size("the height", 1, maxSide)), r.Int(scan.Size("the width", 1, maxSide))
	r.EndLine()
	return r.Rows(height, width, scan.Alphabet{Symbols: symbols})
}

package problem

import (
	"iter"
	"strings"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/judge/problems/spell"
)

// Format is how an input, or one case of it, is read, written and shrunk.
type Format[I any] struct {
	Read   func(*scan.Reader) I // serves both the strict and the lenient reading
	Write  func(I) string
	Shrink func(I) iter.Seq[I]
}

// MaxCases bounds the memory that cases of a few bytes each would take.
const MaxCases = 100_000

// Square is "n" and n rows of two symbols, of which the first is the plainer.
func Square(side scan.Range, symbols string) Format[[]string] {
	return Format[[]string]{
		Read: func(r *scan.Reader) []string {
			n := r.IntLine(side)
			return r.Rows(n, n, scan.Alphabet{Symbols: symbols})
		},
		Write:  func(rows []string) string { return spell.Line(len(rows)) + spell.Lines(rows) },
		Shrink: func(rows []string) iter.Seq[[]string] { return shrink.Square(rows, symbols[1], symbols[0]) },
	}
}

// Counted is cases after a line with their number.
func Counted[I any](count scan.Range, one Format[I]) Format[[]I] {
	return Format[[]I]{
		Read: func(r *scan.Reader) (cases []I) {
			n := r.IntLine(count)
			for range r.Times(n) {
				cases = append(cases, one.Read(r))
			}
			return cases
		},
		Write:  func(cases []I) string { return spell.Line(len(cases)) + one.writeAll(cases, "") },
		Shrink: one.shrinkCases,
	}
}

// Until is cases before a closing line. It refuses an input with no case, which tests nothing.
func Until[I any](closing string, count scan.Range, one Format[I]) Format[[]I] {
	return Format[[]I]{
		Read: func(r *scan.Reader) (cases []I) {
			for r.Until(closing) {
				cases = append(cases, one.Read(r))
				r.LimitCases(len(cases), count)
			}
			r.Limit(len(cases) > 0, "the input has no case; expected at least one")
			return cases
		},
		Write:  func(cases []I) string { return one.writeAll(cases, "") + spell.Line(closing) },
		Shrink: one.shrinkCases,
	}
}

// Separated is cases that have an empty line between them, up to the end of the input.
func Separated[I any](one Format[I]) Format[[]I] {
	return Format[[]I]{
		Read: func(r *scan.Reader) []I {
			cases := []I{one.Read(r)}
			for !r.AtEnd() {
				r.EmptyLine()
				cases = append(cases, one.Read(r))
				r.LimitCases(len(cases), scan.Between("cases", 1, MaxCases))
			}
			return cases
		},
		Write:  func(cases []I) string { return one.writeAll(cases, "\n") },
		Shrink: one.shrinkCases,
	}
}

func (f Format[I]) writeAll(cases []I, gap string) string {
	return strings.Join(list.Map(cases, f.Write), gap)
}

func (f Format[I]) shrinkCases(cases []I) iter.Seq[[]I] { return shrink.List(cases, f.Shrink) }

package life

import (
	"fmt"
	"iter"
	"slices"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/life/read"
	"puzzlekit/internal/text"
)

// ParseOptions holds the flags that bear on the input: its dialect, its rule and its edges.
type ParseOptions = read.Options

func grammar(o ParseOptions) dialect.Grammar[[]*read.Draft] {
	return dialect.Grammar[[]*read.Draft]{
		Layouts: o.Layouts(), Expected: read.Expected, IsTitle: read.IsTitle, Glimpse: glimpse,
		Same: func(a, b []*read.Draft) bool { return slices.EqualFunc(a, b, (*read.Draft).Same) },
	}
}

// glimpse describes a reading in a refusal, as in "3 by 3 cells, population 5".
func glimpse(drafts []*read.Draft) string {
	size := drafts[0].Frame().Size()
	first := fmt.Sprintf("%s by %s cells, population %s", size.X, size.Y, drafts[0].Population())
	if len(drafts) > 1 {
		return first + ", and " + text.Plural(len(drafts)-1, "more pattern")
	}
	return first
}

// InputFormats lists the layouts.
func InputFormats() []string { return grammar(ParseOptions{}).Names() }

// Patterns reads the patterns of src in turn. All are in the layout of the first.
func Patterns(src *text.Source, o ParseOptions) iter.Seq2[*Pattern, error] {
	return func(yield func(*Pattern, error) bool) {
		for drafts, err := range grammar(o).Each(src, o.Options) {
			if err == nil && drafts[0].AwaitsRuns() {
				drafts, err = readRuns(src, drafts[0], o)
			}
			if err != nil {
				yield(nil, err)
				return
			}
			for _, d := range drafts {
				p, err := d.Finish(src.Budget)
				if err != nil {
					yield(nil, err)
					return
				}
				if p.Rule.IsB0() {
					src.NoteAssumption(p.Rule.String() + " is a B0 rule, and runs literally, where Golly inverts the cells")
				}
				if !yield(p, nil) {
					return
				}
				src.Budget.Release(d.Reserved)
			}
		}
	}
}

// readRuns reads on from an RLE header, without holding the text of the runs.
func readRuns(src *text.Source, head *read.Draft, o ParseOptions) ([]*read.Draft, error) {
	if err := head.ReadRuns(src); err != nil {
		return nil, err
	}
	ending := grammar(o)
	ending.Layouts = []dialect.Layout[[]*read.Draft]{head.Ending()}
	drafts, _, err := ending.Next(src, o.Options)
	return drafts, err
}

// Package dialect reads a puzzle in one way, or refuses it.
//
// A layout is a strict grammar. Where the text leaves something open, such as the decimal mark or whether
// a line is a size, the grammar does not guess: it calls [Reader.Choose] with the flag that would state each
// answer. One set of answers is a dialect, and the grammar is run again for each. If all the dialects that
// fit give the same puzzle, that is the puzzle. If they differ, the input is refused with their flags. There
// are no scores, and the order of the layouts decides nothing.
//
// Nothing is dropped, because a grammar passes a line only by reading it or by [Reader.SkipTitles], and
// [Reader.End] checks the lines that it leaves.
//
//	dialect.go    a puzzle's layouts, and how to read an input or a stream by them
//	reader.go     what a grammar can do
//	statement.go  literals, and pasted statements
//	vote.go       trying every dialect
//	refusal.go    the choices, when they differ
package dialect

import (
	"errors"
	"iter"

	"puzzlekit/internal/text"
)

// Auto is the name that leaves the layout open.
const Auto = "auto"

// ErrOtherLayout is what a layout returns when it finds nothing of its own. Any other layout's error is reported
// in its place.
var ErrOtherLayout = errors.New("the input is not in this layout")

// Options is the flags that every reader has.
type Options struct {
	Layout        string // --input-format; "" is [Auto]
	With, Without []Part
}

// IsAuto reports whether no layout is named.
func (o Options) IsAuto() bool { return o.Layout == "" || o.Layout == Auto }

// Layout is one way to write a P.
type Layout[P any] struct {
	Name string // for --input-format
	// Read takes one puzzle, and reserves its memory from r.Budget. It is run once for each dialect, so it must
	// have no other side effect.
	Read func(r *Reader) (P, error)
}

// Grammar is all the ways in which a P may be written.
type Grammar[P any] struct {
	Layouts []Layout[P]
	// Expected is for the message when no layout knows the input: "a grid or a pattern file".
	Expected string
	// IsTitle reports whether a line is words that no layout can read as data. Only such a line is ever skipped.
	IsTitle func(text.Line) bool
	// Same reports whether two readings agree. Without it, they must be deeply equal.
	Same func(a, b P) bool
	// Glimpse shows a reading in a few words, beside the flags that choose it.
	Glimpse func(P) string
}

// Names lists the layouts, for --input-format.
func (g Grammar[P]) Names() []string {
	names := make([]string, len(g.Layouts))
	for i, l := range g.Layouts {
		names[i] = l.Name
	}
	return names
}

// Read takes all of src as one puzzle.
func (g Grammar[P]) Read(src *text.Source, o Options) (P, error) {
	winner, err := g.vote(src, o, true)
	src.FlushNotes()
	return winner.puzzle, err
}

// Next takes one puzzle, and names its layout. It waits for no more input than the layouts ask for, and leaves
// the lines below to its caller. After an error it has taken what the layout that got furthest took, which may be
// nothing.
func (g Grammar[P]) Next(src *text.Source, o Options) (puzzle P, layout string, err error) {
	winner, err := g.vote(src, o, false)
	return winner.puzzle, winner.layout, err
}

// Each yields the puzzles of src until one has a fault. The first settles the layout of the rest.
func (g Grammar[P]) Each(src *text.Source, o Options) iter.Seq2[P, error] {
	return func(yield func(P, error) bool) {
		for {
			winner, err := g.vote(src, o, false)
			wantsMore := yield(winner.puzzle, err)
			if !wantsMore || err != nil {
				return
			}
			o.Layout = winner.layout
			hasMore, err := g.HasMore(src)
			if err != nil {
				var none P
				yield(none, err)
			}
			if !hasMore {
				return
			}
		}
	}
}

// HasMore reports whether a stream has data left. If not, it checks and takes what is left, as [Reader.End] does.
func (g Grammar[P]) HasMore(src *text.Source) (bool, error) {
	isNoData := func(line text.Line) bool { return line.IsEmptyRow() || g.IsTitle(line) }
	if _, hasData := src.Fork().SkipWhile(isNoData); hasData {
		return true, nil
	}
	r := &Reader{Source: src, isTitle: g.IsTitle}
	if err := r.End(); err != nil {
		return false, withLinesHint(err)
	}
	r.report(src)
	return false, nil
}

func (g Grammar[P]) allowed(o Options) []Layout[P] {
	if o.IsAuto() {
		return g.Layouts
	}
	for i, layout := range g.Layouts {
		if layout.Name == o.Layout {
			return g.Layouts[i : i+1]
		}
	}
	return nil
}

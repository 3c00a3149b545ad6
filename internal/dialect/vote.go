package dialect

import (
	"errors"
	"fmt"
	"slices"

	"puzzlekit/internal/text"
)

// maxDialects keeps the time linear however many questions a text raises.
const maxDialects = 200

// reading is what one dialect made of the input.
type reading[P any] struct {
	*Reader
	layout string
	puzzle P
	err    error
}

// ballot collects the readings of one puzzle.
type ballot[P any] struct {
	Grammar[P]
	src     *text.Source
	options Options
	isWhole bool // the puzzle must be all of the input

	tried    int
	fits     []reading[P]
	furthest reading[P] // of those that failed at a place
	metOffer bool
}

func (g Grammar[P]) vote(src *text.Source, o Options, isWhole bool) (reading[P], error) {
	for _, part := range o.With {
		if slices.Contains(o.Without, part) {
			return reading[P]{}, fmt.Errorf("--without %s does not apply with --with %[1]s", part)
		}
	}
	b := ballot[P]{Grammar: g, src: src, options: o, isWhole: isWhole}
	if err := b.tryAll(false); err != nil {
		return reading[P]{}, err
	}
	if b.fits == nil {
		return reading[P]{layout: b.furthest.layout}, b.noFitError()
	}
	winner := b.fits[0]
	src.MoveTo(winner.Source)
	if err := b.checkUnanimous(); err != nil {
		return reading[P]{layout: winner.layout}, err
	}
	src.Detailf("read as %s", winner.layout)
	winner.report(src)
	return winner, src.Budget.Reserve(winner.Budget.Reserved(), "reading "+src.Name())
}

// tryAll reads the input in every dialect. Its error is one that no dialect is to blame for, such as a failed read.
func (b *ballot[P]) tryAll(takesOffer bool) error {
	layouts := b.allowed(b.options)
	if layouts == nil {
		return fmt.Errorf("--input-format %s does not apply here", b.options.Layout)
	}
	for _, l := range layouts {
		var path []choice
		for {
			r := b.try(l, path, takesOffer)
			if err := b.record(r); err != nil {
				return err
			}
			path = nextPath(r.path)
			if path == nil {
				break
			}
		}
	}
	return nil
}

func (b *ballot[P]) try(l Layout[P], path []choice, takesOffer bool) reading[P] {
	r := reading[P]{layout: l.Name}
	r.Reader = &Reader{Source: b.src.Fork(), options: b.options, isTitle: b.IsTitle, path: path, takesOffer: takesOffer}
	r.Budget = b.src.Budget.Scratch()
	r.puzzle, r.err = l.Read(r.Reader)
	if r.err == nil && b.isWhole {
		r.err = r.End()
	}
	return r
}

// nextPath returns the answers of the next dialect, or nil after the last. They turn like an odometer: the last
// answer that can change does, and those after it are asked anew.
func nextPath(path []choice) []choice {
	for last, c := range slices.Backward(path) {
		if c.answer+1 < len(c.flags) {
			next := slices.Clone(path[:last+1])
			next[last].answer++
			return next
		}
	}
	return nil
}

// record files a reading as a fit or a failure. It returns only an error that ends the vote.
func (b *ballot[P]) record(r reading[P]) error {
	b.tried++
	b.metOffer = b.metOffer || r.metOffer
	if b.tried > maxDialects {
		return b.src.Errorf("this can be read in more than %d ways, the limit; expected flags that say how", maxDialects)
	}
	if r.err == nil {
		b.fits = append(b.fits, r)
		return nil
	}
	if err := r.Err(); err != nil {
		return err
	}
	if errors.Is(r.err, ErrOtherLayout) {
		return nil
	}
	if _, hasPlace := errors.AsType[*text.Error](r.err); !hasPlace { // such as the memory limit
		return r.err
	}
	if b.furthest.err == nil || r.compareReach(b.furthest) > 0 {
		b.furthest = r
	}
	return nil
}

// compareReach orders failed readings by the last line that they took or blamed, and then by the place of the fault.
func (r reading[P]) compareReach(other reading[P]) int {
	reach := func(r reading[P]) []int {
		fault, _ := errors.AsType[*text.Error](r.err)
		return []int{max(fault.Line, r.Buffered().FileNumber()-1), fault.Line, fault.Column}
	}
	return slices.Compare(reach(r), reach(other))
}

// noFitError is the error of the dialect that got furthest, with any offered flag that would make one fit.
func (b *ballot[P]) noFitError() error {
	furthest := b.furthest
	err := furthest.err
	if err == nil {
		err = b.noLayoutError()
	}
	if offers := b.tryOffers(); offers != nil {
		err = &Refusal{err, offers}
	} else if !b.src.IsAuxiliary && b.hasSeveralLines() {
		err = withLinesHint(err)
	}
	if furthest.err != nil {
		b.src.MoveTo(furthest.Source)
	}
	return err
}

// noLayoutError is the error for an input in which no layout found anything of its own.
func (b *ballot[P]) noLayoutError() error {
	expected := b.Expected
	if !b.options.IsAuto() {
		expected = "the layout " + b.options.Layout
	}
	first, ok := b.src.Fork().SkipWhile(text.Line.IsEmptyRow)
	switch {
	case !ok && b.src.Selection.IsSet():
		return b.src.Errorf("--lines selects no text; expected %s", expected)
	case !ok:
		return b.src.Errorf("the input is empty; expected %s", expected)
	}
	return first.Unexpected(first.Trimmed(), "%s", expected)
}

// hasSeveralLines reports whether leaving lines out could help. A stream is not waited for.
func (b *ballot[P]) hasSeveralLines() bool {
	ahead := b.src.Fork()
	ahead.SkipWhile(text.Line.IsEmptyRow)
	ahead.Next()
	if !b.isWhole {
		return ahead.Buffered().Number > 2 || ahead.Buffered().Text != ""
	}
	_, hasSecond := ahead.SkipWhile(text.Line.IsEmptyRow)
	return hasSecond
}

func withLinesHint(err error) error { return fmt.Errorf("%w (--lines can leave lines out)", err) }

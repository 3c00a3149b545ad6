package dialect

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"puzzlekit/internal/text"
)

// mostDialects keeps the time linear however many questions a text raises.
const mostDialects = 200

// reading is what one dialect made of the input.
type reading[P any] struct {
	*Reader
	layout string
	puzzle P
	err    error
}

// ballot is one round of readings.
type ballot[P any] struct {
	Grammar[P]
	src     *text.Source
	options Options
	isWhole bool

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
		return reading[P]{layout: b.furthest.layout}, b.fault()
	}
	winner := b.fits[0]
	src.MoveTo(winner.Source)
	if err := b.dispute(); err != nil {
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
		for hasMore := true; hasMore; hasMore = len(path) > 0 {
			r := b.try(l, path, takesOffer)
			if err := b.record(r); err != nil {
				return err
			}
			path = nextPath(r.path)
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

// nextPath is the answers of the next dialect: the last that can change does, and those after it are asked anew.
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

func (b *ballot[P]) record(r reading[P]) error {
	b.tried++
	b.metOffer = b.metOffer || r.metOffer
	switch _, isPlaced := errors.AsType[*text.Error](r.err); {
	case b.tried > mostDialects:
		return b.src.Errorf("this can be read in more than %d ways, the limit; expected flags that say how", mostDialects)
	case r.err == nil:
		b.fits = append(b.fits, r)
	case r.Err() != nil:
		return r.Err()
	case errors.Is(r.err, ErrOtherLayout):
	case !isPlaced:
		return r.err
	case b.furthest.err == nil || r.compareReach(b.furthest) > 0:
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

// fault is the error when no dialect fits: that of the one that got furthest, with any offer that would fit.
func (b *ballot[P]) fault() error {
	furthest := b.furthest
	err := cmp.Or(furthest.err, b.unknown())
	if b.metOffer && b.tryAll(true) == nil && b.fits != nil {
		err = &Refusal{err, b.offers()}
	} else if !b.src.IsAuxiliary && b.hasSeveralLines() {
		err = withWayOut(err)
	}
	if furthest.err != nil {
		b.src.MoveTo(furthest.Source)
	}
	return err
}

// unknown is the error for an input in which no layout found anything of its own.
func (b *ballot[P]) unknown() error {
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

func withWayOut(err error) error { return fmt.Errorf("%w (--lines can leave lines out)", err) }

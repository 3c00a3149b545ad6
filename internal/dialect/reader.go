package dialect

import (
	"fmt"
	"slices"

	"puzzlekit/internal/text"
)

// Part is something that may stand around a puzzle's data, and look like it. --with and --without state it.
type Part string

// The parts.
const (
	Title       Part = "title"
	Size        Part = "size"
	ColumnNames Part = "column-names"
	RowNames    Part = "row-names"
	Margins     Part = "margins"
	Caption     Part = "caption"
	Groups      Part = "groups"
)

// Parts lists the parts.
var Parts = []Part{Title, Size, ColumnNames, RowNames, Margins, Caption, Groups}

// Evidence is what the text itself says of a [Part].
type Evidence int

// The values of [Evidence].
const (
	No Evidence = iota
	Maybe
	Yes
)

// MaybeIf is [Maybe] if the text has the look of a part, and else [No].
func MaybeIf(hasLook bool) Evidence {
	if hasLook {
		return Maybe
	}
	return No
}

// Reader is an input as one dialect reads it. Its lines are taken from the input only if that dialect wins.
type Reader struct {
	*text.Source
	options Options
	isTitle func(text.Line) bool

	path       []choice // the answers to give, as far as they are known
	asked      int      // how many of them have been given
	takesOffer bool
	metOffer   bool

	assumed []string
	skipped []text.Line
}

// choice is a question that a grammar asked, and the answer that one dialect gives.
type choice struct {
	flags   []string // for each answer
	answer  int
	doubt   error // if set, the user must give the answer
	isOffer bool
}

func (c choice) flag() string { return c.flags[c.answer] }

func (r *Reader) answer(question choice) int {
	if r.asked == len(r.path) {
		r.path = append(r.path, question)
	}
	r.asked++
	return r.path[r.asked-1].answer
}

// Choose says which of some alternatives this dialect has. Each is the flags that state it, as a shell takes them.
// A grammar asks only what no flag has stated, so that pasting one of these settles the question:
//
//	isComma := r.Choose("--decimal-point", "--decimal-comma") == 1
func (r *Reader) Choose(flags ...string) int { return r.answer(choice{flags: flags}) }

// Ask is [Reader.Choose] for a suspicion, which may refuse and never chooses: if any answer fits, the input is
// refused with the doubt and the answers that fit.
func (r *Reader) Ask(doubt error, flags ...string) int {
	return r.answer(choice{flags: flags, doubt: doubt})
}

// Offer reports whether to read on as if a flag had been given that is never assumed, such as --weights.
// That is tried only once no dialect has fitted, and what then fits is listed in the refusal.
func (r *Reader) Offer(flag string) bool {
	r.metOffer = true
	if !r.takesOffer {
		return false
	}
	return r.answer(choice{flags: []string{"", flag}, isOffer: true}) == 1
}

// IsLayoutNamed reports whether the user, or the first puzzle of a stream, named this layout.
func (r *Reader) IsLayoutNamed() bool { return !r.options.IsAuto() }

// IsWith reports whether a flag says that the input has a part.
func (r *Reader) IsWith(part Part) bool { return slices.Contains(r.options.With, part) }

// IsWithout reports whether a flag says that the input has no such part.
func (r *Reader) IsWithout(part Part) bool { return slices.Contains(r.options.Without, part) }

// Has reports whether this dialect has a part: as the flags say, or else the text, or else either way.
func (r *Reader) Has(part Part, evidence Evidence) bool { return r.has(part, evidence, nil) }

// AskHas is [Reader.Has] for a suspicion: unless a flag says, the input is refused with the doubt.
func (r *Reader) AskHas(part Part, doubt error) bool { return r.has(part, Maybe, doubt) }

// has asks about each part once, since one flag settles it.
func (r *Reader) has(part Part, evidence Evidence, doubt error) bool {
	switch {
	case r.IsWithout(part):
		return false
	case r.IsWith(part):
		return true
	case evidence != Maybe:
		return evidence == Yes
	}
	with := "--with " + string(part)
	for _, earlier := range r.path[:r.asked] {
		if earlier.flags[0] == with {
			return earlier.answer == 0
		}
	}
	return r.answer(choice{flags: []string{with, "--without " + string(part)}, doubt: doubt}) == 0
}

// Assume keeps something for the one line that says what was assumed, should this dialect win.
func (r *Reader) Assume(format string, args ...any) {
	r.assumed = append(r.assumed, fmt.Sprintf(format, args...))
}

// IsTitle is the puzzle's [Grammar.IsTitle].
func (r *Reader) IsTitle(line text.Line) bool { return r.isTitle(line) }

// SkipTitles takes titles and empty lines, and returns the next line without taking it.
func (r *Reader) SkipTitles() (text.Line, bool) {
	line, ok := r.SkipWhile(text.Line.IsEmptyRow)
	for ok && r.isTitle(line) {
		r.SkipLine()
		line, ok = r.SkipWhile(text.Line.IsEmptyRow)
	}
	return line, ok
}

// SkipLine takes a line that is no part of the puzzle. The user is told of it.
func (r *Reader) SkipLine() {
	if line, ok := r.Next(); ok {
		r.skipped = append(r.skipped, line)
	}
}

// Skipped is the lines that were skipped so far, for a grammar that must not lose a rule in one.
func (r *Reader) Skipped() []text.Line { return r.skipped }

// End takes the rest of the input, which may hold only titles after an empty line. [Grammar.Read] calls it for every
// dialect; a grammar calls it itself only to see those lines in [Reader.Skipped].
func (r *Reader) End() error {
	isApart := false
	for line, ok := r.Peek(); ok; line, ok = r.Peek() {
		switch {
		case line.IsEmptyRow():
			isApart = true
			r.Next()
		case isApart && r.isTitle(line):
			r.SkipLine()
		default:
			return line.Unexpected(line.Trimmed(), "nothing more under the puzzle")
		}
	}
	return r.Err()
}

// report hands src what this dialect assumed and skipped.
func (r *Reader) report(src *text.Source) {
	for _, what := range r.assumed {
		src.NoteAssumption(what)
	}
	for _, line := range r.skipped {
		src.NoteSkipped(line)
	}
}

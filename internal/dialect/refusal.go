package dialect

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/text"
)

// Refusal is an error with the flags that would get past it.
type Refusal struct {
	Reason  error
	Choices []Choice
}

// Choice is flags as a shell takes them, and what they would read.
type Choice struct{ Flags, Glimpse string }

func (r *Refusal) Error() string {
	if len(r.Choices) == 1 {
		return r.Reason.Error() + "; add:"
	}
	return r.Reason.Error() + "; add one of:"
}

func (r *Refusal) Unwrap() error { return r.Reason }

// Listing is what stands under the message: a line for each choice.
func (r *Refusal) Listing() string {
	const maxGlimpse = 70
	width := 0
	for _, c := range r.Choices {
		width = max(width, utf8.RuneCountInString(c.Flags))
	}
	var lines strings.Builder
	for _, c := range r.Choices {
		if utf8.RuneCountInString(c.Glimpse) > maxGlimpse {
			c.Glimpse = fmt.Sprintf("%.*s...", maxGlimpse, c.Glimpse)
		}
		lines.WriteString(text.Printable(fmt.Sprintf("  %-*s    %s", width, c.Flags, c.Glimpse)) + "\n")
	}
	return lines.String()
}

// question is the choice that a reading made at some depth. The first is its layout.
func (r reading[P]) question(depth int) (c choice, ok bool) {
	switch {
	case depth == 0:
		return choice{flags: []string{"--input-format " + r.layout}}, true
	case depth > len(r.path):
		return choice{}, false
	}
	return r.path[depth-1], true
}

func (r reading[P]) hasDoubt() bool {
	return slices.ContainsFunc(r.path, func(c choice) bool { return c.doubt != nil })
}

// checkUnanimous returns nil if the readings that fit agree, and none has a doubt. Otherwise it returns a [Refusal]
// for the first question on which they differ.
func (b *ballot[P]) checkUnanimous() error {
	fits := b.fits
	if len(fits) == 1 && !fits[0].hasDoubt() {
		return nil
	}
	for depth := 0; ; depth++ {
		question, ok := fits[0].question(depth)
		if !ok {
			return nil
		}
		groups := groupByAnswer(fits, depth)
		if question.doubt != nil {
			return b.refusal(question.doubt, groups, depth)
		}
		groups = b.distinct(groups)
		if len(groups) > 1 {
			return b.refusal(nil, groups, depth)
		}
		fits = groups[0]
	}
}

// groupByAnswer splits readings that agree on all the earlier questions.
func groupByAnswer[P any](fits []reading[P], depth int) (groups [][]reading[P]) {
	last := ""
	for _, r := range fits {
		question, _ := r.question(depth)
		if groups == nil || question.flag() != last {
			groups = append(groups, nil)
			last = question.flag()
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], r)
	}
	return groups
}

// distinct drops each group that has just the outcomes of an earlier one.
func (b *ballot[P]) distinct(groups [][]reading[P]) (kept [][]reading[P]) {
	covers := func(these, those []reading[P]) bool {
		return text.Every(those, func(r reading[P]) bool {
			return slices.ContainsFunc(these, func(other reading[P]) bool { return b.agree(r, other) })
		})
	}
	for _, group := range groups {
		isSame := func(earlier []reading[P]) bool { return covers(earlier, group) && covers(group, earlier) }
		if !slices.ContainsFunc(kept, isSame) {
			kept = append(kept, group)
		}
	}
	return kept
}

func (b *ballot[P]) agree(r, other reading[P]) bool {
	switch {
	case r.hasDoubt() != other.hasDoubt():
		return false
	case b.Same != nil:
		return b.Same(r.puzzle, other.puzzle)
	}
	return reflect.DeepEqual(r.puzzle, other.puzzle)
}

// refusal lists the answers to one question, each with the first reading that it leads to.
func (b *ballot[P]) refusal(reason error, groups [][]reading[P], depth int) error {
	var choices []Choice
	for _, group := range groups {
		question, _ := group[0].question(depth)
		choices = append(choices, Choice{question.flag(), b.Glimpse(group[0].puzzle)})
	}
	if reason == nil {
		reason = fmt.Errorf("%s: this can be read in more than one way", b.src.Name())
	}
	return &Refusal{reason, choices}
}

// tryOffers reads the input again with the flags of [Reader.Offer], and lists those with which it fits.
func (b *ballot[P]) tryOffers() []Choice {
	if !b.metOffer {
		return nil
	}
	if err := b.tryAll(true); err != nil {
		return nil // the first round's error says more
	}
	var choices []Choice
	for _, r := range b.fits {
		var flags []string
		for _, c := range r.path {
			if c.isOffer && c.answer > 0 {
				flags = append(flags, c.flag())
			}
		}
		all := strings.Join(flags, " ")
		if !slices.ContainsFunc(choices, func(c Choice) bool { return c.Flags == all }) {
			choices = append(choices, Choice{all, b.Glimpse(r.puzzle)})
		}
	}
	return choices
}

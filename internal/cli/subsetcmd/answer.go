package subsetcmd

import (
	"cmp"
	"math/big"
	"strings"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/subset"
	"puzzlekit/internal/text"
)

func (o *options) answer(s *run.Session, src *text.Source) error {
	input, err := subset.Parse(src, o.reading)
	if err != nil {
		return err
	}
	if s.ShowsInput() {
		return subset.WriteInput(s.Out, input)
	}
	p, target, err := o.pose(input)
	if err != nil {
		return err
	}
	ctx := s.Context()
	o.solving.Source = input
	one := func() (subset.Subset, bool, error) { return subset.Any(ctx, p, o.solving) }
	switch {
	case o.closest && o.wantsOne():
		one = func() (subset.Subset, bool, error) { return subset.Closest(ctx, p, *target, o.solving) }
	case o.closest:
		nearest, err := subset.Nearest(ctx, p, *target, o.solving)
		if err != nil {
			return err
		}
		p = *cmp.Or(nearest, &p)
	}
	if s.Trace != nil {
		lines := subset.IndexLines(input)
		return run.Answer(s, o.search, run.Questions[subset.Subset]{
			One: one,
			All: subset.Solutions(ctx, p, o.solving),
			Write: func(found subset.Subset) error {
				return s.Trace.Found(strings.TrimSuffix(string(lines.Append(nil, found)), "\n"))
			},
		})
	}
	w := o.newWriter(s, input, p)
	switch {
	case o.sums:
		return run.Answer(s, o.search, run.Questions[subset.Amount]{
			One: func() (subset.Amount, bool, error) {
				found, ok, err := one()
				return p.Sum(found.Items), ok, err
			},
			All:   subset.Sums(ctx, p, o.solving),
			Write: w.writeSum,
			Close: w.close,
		})
	case w.lines != nil && o.search.Lists() && o.search.Limit == 0:
		return w.listByFamilies()
	}
	return run.Answer(s, o.search, run.Questions[subset.Subset]{
		One: one,
		All: subset.Solutions(ctx, p, o.solving),
		Count: func(limit int64) (*big.Int, error) {
			o.solving.Limit = limit
			return subset.Count(ctx, p, o.solving)
		},
		Write: w.write,
		Close: w.close,
	})
}

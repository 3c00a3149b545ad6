package subsetcmd

import (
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
	p, target, err := o.newProblem(input)
	if err != nil {
		return err
	}
	ctx := s.Context()
	o.solving.Source = input
	if o.closest && !o.wantsOne() {
		nearest, err := subset.Nearest(ctx, p, *target, o.solving)
		if err != nil {
			return err
		}
		if nearest != nil {
			p = *nearest
		}
	}
	subsets := run.Questions[subset.Subset]{
		One: func() (subset.Subset, bool, error) {
			if o.closest {
				return subset.Closest(ctx, p, *target, o.solving)
			}
			return subset.Any(ctx, p, o.solving)
		},
		All: subset.Solutions(ctx, p, o.solving),
		Count: func(limit int64) (*big.Int, error) {
			o.solving.Limit = limit
			return subset.Count(ctx, p, o.solving)
		},
	}
	if s.Trace != nil {
		lines := subset.IndexLines(input)
		subsets.Write = func(found subset.Subset) error {
			line := string(lines.Append(nil, found))
			return s.Trace.Found(strings.TrimSuffix(line, "\n"))
		}
		return run.Answer(s, o.search, subsets)
	}
	w := o.newWriter(s, input, p)
	switch {
	case o.sums:
		return run.Answer(s, o.search, run.Questions[subset.Amount]{
			One: func() (subset.Amount, bool, error) {
				found, ok, err := subsets.One()
				return p.Sum(found.Items), ok, err
			},
			All:   subset.Sums(ctx, p, o.solving),
			Write: w.writeSum,
			Close: w.close,
		})
	case w.lines != nil && o.search.Lists() && o.search.Limit == 0:
		return w.listByFamilies()
	}
	subsets.Write, subsets.Close = w.write, w.close
	return run.Answer(s, o.search, subsets)
}

package subsetcmd

import (
	"cmp"
	"math/big"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/subset"
	"puzzlekit/internal/text"
)

func (o *options) answer(s *run.Session, src *text.Source) error {
	input, err := subset.Parse(src, o.reading)
	if err != nil {
		return err
	}
	p, target, err := o.pose(input)
	if err != nil {
		return err
	}
	if o.wantsOne() {
		return o.writeOne(s, input, p, target)
	}
	if o.closest {
		nearest, err := subset.Nearest(s.Context(), p, *target, o.solving)
		if err != nil {
			return err
		}
		p = *cmp.Or(nearest, &p)
	}
	switch {
	case o.search.Count:
		count, err := o.count(s, p)
		if err != nil {
			return err
		}
		return s.WriteCount(count)
	case o.sums:
		return o.listSums(s, p)
	}
	return o.list(s, input, p)
}

func (o *options) writeOne(s *run.Session, input subset.Input, p subset.Problem, target *subset.Amount) (err error) {
	var answer *subset.Answer
	if o.closest {
		answer, err = subset.Closest(s.Context(), p, *target, o.solving)
	} else {
		answer, err = subset.Any(s.Context(), p, o.solving)
	}
	switch {
	case err != nil:
		return err
	case answer == nil:
		return s.WriteNoSolution()
	case o.sums:
		return writeSum(s, p.Sum(answer.Items))
	}
	w := formats.Pick(s, "indices")(s, input, p)
	w.write(subset.Subset{Items: answer.Items})
	if err = w.close(false); err == nil && answer.OneOfSeveral {
		if o.closest {
			s.Notef("this is one of several subsets that come as close; --closest --all lists them")
		} else {
			s.Notef("this is one of several subsets that fit; --all lists them")
		}
	}
	return err
}

// count lists up to a small limit, which may be reached long before a full count would end.
func (o *options) count(s *run.Session, p subset.Problem) (*big.Int, error) {
	const largestListed = 1 << 20
	limit := o.search.Limit
	switch {
	case o.sums:
		return run.CountUpTo(subset.Sums(s.Context(), p, o.solving), limit)
	case limit > 0 && (limit <= largestListed || o.solving.Engine == subset.Classic):
		return run.CountUpTo(subset.Solutions(s.Context(), p, o.solving), limit)
	}
	count, err := subset.Count(s.Context(), p, o.solving)
	if err == nil && limit > 0 && count.Cmp(big.NewInt(limit)) > 0 {
		count.SetInt64(limit)
	}
	return count, err
}

func (o *options) list(s *run.Session, input subset.Input, p subset.Problem) error {
	w := formats.Pick(s, "indices")(s, input, p)
	write, limit := w.write, o.search.Limit
	if limit > 0 {
		w.writeFamily = nil
		write = func(found subset.Subset) bool {
			limit--
			return w.write(found) && limit > 0
		}
	}
	err := subset.Each(s.Context(), p, o.solving, write, w.writeFamily)
	return cmp.Or(w.close(err == nil), err)
}

func (o *options) listSums(s *run.Session, p subset.Problem) error {
	sums := subset.Sums(s.Context(), p, o.solving)
	if s.Format("") != "leetcode" {
		return run.List(s, sums, o.search.Limit, func(sum subset.Amount) error { return writeSum(s, sum) })
	}
	literal := outerList{out: s.Out}
	err := run.List(s, sums, o.search.Limit, func(sum subset.Amount) error { return literal.add([]byte(sum.String())) })
	return cmp.Or(literal.close(err == nil), err)
}

func writeSum(s *run.Session, sum subset.Amount) error {
	if s.IsJSON() {
		return s.WriteJSON(struct {
			Status run.Status `json:"status"`
			Sum    string     `json:"sum"`
		}{run.Solved, sum.String()})
	}
	return s.Out.WriteLine(sum.String())
}

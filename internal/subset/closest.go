package subset

import "context"

// Closest finds the subset that fits whose sum is nearest the target, or returns nil if none fits.
// For the largest sum within a bound, make that bound the target.
func Closest(ctx context.Context, p Problem, target Amount, o Options) (*Answer, error) {
	nearest, err := Nearest(ctx, p, target, o)
	if nearest == nil {
		return nil, err
	}
	answer, err := Any(ctx, nearest.Exactly(*nearest.Min), o)
	if answer != nil && nearest.Min.Cmp(*nearest.Max) != 0 {
		answer.OneOfSeveral = true
	}
	return answer, err
}

// Nearest narrows the problem to the sum that is nearest the target, or to the two on either side
// if they tie. It returns nil if no subset fits.
func Nearest(ctx context.Context, p Problem, target Amount, o Options) (*Problem, error) {
	below, err := largestSum(ctx, p.AtMost(target), o)
	if err != nil {
		return nil, err
	}
	if below != nil {
		if below.Cmp(target) == 0 {
			return new(p.Exactly(target)), nil
		}
		p = p.AtMost(target.Add(target.Sub(*below)))
	}
	negated, err := largestSum(ctx, p.AtLeast(target).mirrored(), o)
	switch {
	case err != nil || below == nil && negated == nil:
		return nil, err
	case negated == nil:
		return new(p.Exactly(*below)), nil
	}
	above := negated.Neg()
	if below != nil && above.Sub(target).Cmp(target.Sub(*below)) == 0 {
		return new(p.AtLeast(*below).AtMost(above)), nil
	}
	return new(p.Exactly(above)), nil
}

// mirrored negates the values and the bounds, so that the smallest sum becomes the largest.
func (p Problem) mirrored() Problem {
	mirror := p
	mirror.Values, mirror.Min, mirror.Max = make([]Amount, len(p.Values)), nil, nil
	for i, value := range p.Values {
		mirror.Values[i] = value.Neg()
	}
	if p.Min != nil {
		mirror.Max = new(p.Min.Neg())
	}
	if p.Max != nil {
		mirror.Min = new(p.Max.Neg())
	}
	return mirror
}

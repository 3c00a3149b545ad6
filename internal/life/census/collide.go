package census

import (
	"context"
	"image"
	"math"
	"slices"
)

// box holds every phase of something, as seen by one who moves at its velocity.
type box struct{ least, most [2]float64 }

func (t *taker) reachOf(c cells, m motion) (box, error) {
	b, v, e := box{}, m.velocity(), t.evolve(c)
	for generation := range m.period {
		for _, live := range e.now {
			for axis, at := range [2]int{live.X - c[0].X, live.Y - c[0].Y} {
				place := float64(at) - v[axis]*float64(generation)
				b.least[axis], b.most[axis] = min(b.least[axis], place), max(b.most[axis], place)
			}
		}
		if err := e.run(1); err != nil {
			return box{}, err
		}
	}
	return b, nil
}

// body is a box in its place. The output of one engine has one owner, and anything else has its own.
type body struct {
	box
	owner int
}

// at puts a box that is measured from a first cell in its place.
func (b box) at(first image.Point) box {
	for axis, at := range [2]int{first.X, first.Y} {
		b.least[axis] += float64(at)
		b.most[axis] += float64(at)
	}
	return b
}

// near is how far apart two cells can be and share a neighbour, with some room for rounding.
const near = 2.01

// meeting is the generations from now in which a is near b, if a moves at v and b stands still.
func meeting(a, b *box, v velocity) (from, to float64, doMeet bool) {
	from, to = math.Inf(-1), math.Inf(1)
	for axis, speed := range v {
		enters, leaves := b.least[axis]-a.most[axis]-near, b.most[axis]-a.least[axis]+near
		switch {
		case speed > 0:
			from, to = max(from, enters/speed), min(to, leaves/speed)
		case speed < 0:
			from, to = max(from, leaves/speed), min(to, enters/speed)
		case enters > 0 || leaves < 0:
			return 0, 0, false
		}
	}
	return from, to, from <= to
}

// fleet is the bodies that move alike.
type fleet struct {
	motion
	bodies []body
}

func (s *survey) fleets() (fleets []fleet) {
	add := func(m motion, b body) {
		i := slices.IndexFunc(fleets, func(f fleet) bool { return f.motion == m })
		if i < 0 {
			i, fleets = len(fleets), append(fleets, fleet{motion: m})
		}
		fleets[i].bodies = append(fleets[i].bodies, b)
	}
	for i, e := range s.engines {
		add(e.motion, body{e.reach.at(e.cells[0].Point), i})
	}
	for i, g := range s.groups {
		owner := len(s.engines) + i
		if g.source != nil {
			owner = slices.Index(s.engines, g.source)
		}
		add(g.motion, body{g.reach.at(g.cells[0].Point), owner})
	}
	return fleets
}

// checkMeetings gives the verdict. Bodies of one velocity are safe if the window has held all their
// phases together. Others must not be about to come near each other, unless two bodies of the same
// owners have been as near and have parted: a stream that has passed a block once will pass it again.
func (s *survey) checkMeetings(ctx context.Context, window int) error {
	ahead, hasPassed := map[[2]int]float64{}, map[[2]int]bool{}
	fleets := s.fleets()
	for i, f := range fleets {
		for _, g := range fleets[:i] {
			v := f.velocity().minus(g.velocity())
			if v == (velocity{}) && f.period/gcd(f.period, g.period) <= window/g.period {
				continue
			}
			eachMeeting(ctx, f.bodies, g.bodies, v, func(owners [2]int, from, to float64) {
				earliest, isKnown := ahead[owners]
				if to < 0 {
					hasPassed[owners] = true
				} else if !isKnown || from < earliest {
					ahead[owners] = from
				}
			})
		}
	}
	first := math.Inf(1)
	for owners, from := range ahead {
		if !hasPassed[owners] {
			first = min(first, from)
		}
	}
	switch {
	case math.IsInf(first, 1):
		s.verdict = settled
	case math.IsInf(first, -1):
		s.verdict = unexplained
	default:
		s.verdict, s.meeting = converging, s.generation+int(max(0, min(first, math.MaxInt/4)))
	}
	return ctx.Err()
}

func eachMeeting(ctx context.Context, these, those []body, v velocity, visit func(owners [2]int, from, to float64)) {
	for i := 0; i < len(these) && ctx.Err() == nil; i++ {
		for j := range those {
			a, b := &these[i], &those[j]
			if a.owner == b.owner {
				continue
			}
			if from, to, doMeet := meeting(&a.box, &b.box, v); doMeet {
				visit([2]int{min(a.owner, b.owner), max(a.owner, b.owner)}, from, to)
			}
		}
	}
}

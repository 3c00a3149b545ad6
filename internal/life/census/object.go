package census

import (
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/apgcode"
	"puzzlekit/internal/life/pattern"
)

// Kind is a class of objects.
type Kind string

// The kinds.
const (
	StillLife    Kind = "still life"
	Oscillator   Kind = "oscillator"
	Spaceship    Kind = "spaceship"
	Gun          Kind = "gun"           // it stays put, and sends off spaceships
	Puffer       Kind = "puffer"        // it moves, and leaves something that does not
	Rake         Kind = "rake"          // it moves, and leaves only spaceships
	LinearGrowth Kind = "linear growth" // stands for a whole pattern
	Unsettled    Kind = "unsettled"     // stands for a whole soup
)

// NoCode is the code of an object that is not periodic.
const NoCode = "-"

// Object is a kind of thing that a pattern leaves, in any phase and orientation.
type Object struct {
	Code   string
	Name   string // empty unless it has a common one
	Kind   Kind
	Period int
	Speed  string // empty unless it moves
}

// cycle is a shape that comes back, in one of its phases.
type cycle struct {
	motion
	reach   box       // from its first cell
	objects []*Object // which cycles share, to save memory
}

// maxKnownBytes bounds the memory of the shapes that are remembered.
const maxKnownBytes = 1 << 20

// cycleOf returns nil if the cells do not come back within the window.
func (t *taker) cycleOf(c cells, window int) (*cycle, error) {
	t.key = t.key[:0]
	for _, next := range c[1:] {
		t.key = binary.AppendVarint(binary.AppendVarint(t.key, int64(next.X-c[0].X)), int64(next.Y-c[0].Y))
	}
	if known := t.known[string(t.key)]; known != nil {
		if known.period > window { // so that what is remembered changes no result
			return nil, nil
		}
		return known, nil
	}
	key := string(t.key)
	m, err := t.motionOf(c, window)
	if err != nil || m.period == 0 {
		return nil, err
	}
	found := &cycle{motion: m}
	found.reach, err = t.reachOf(c, m)
	if err != nil {
		return nil, err
	}
	found.objects, err = t.objectsOf(c, m)
	if err != nil {
		return nil, err
	}
	t.makeRoom(key)
	t.known[key] = found
	return found, nil
}

// makeRoom forgets everything, if one more key would be too much.
func (t *taker) makeRoom(key string) {
	const entryBytes = 160
	t.knownBytes += entryBytes + 2*len(key)
	if t.knownBytes > maxKnownBytes {
		clear(t.known)
		clear(t.described)
		t.knownBytes = 0
	}
}

// motionOf has a period of 0 if the cells do not come back within the window.
func (t *taker) motionOf(c cells, window int) (motion, error) {
	e := t.evolve(c)
	for period := 1; period <= window && len(e.now) > 0; period++ {
		if err := e.run(1); err != nil {
			return motion{}, err
		}
		if e.now.isMoved(c) {
			return motion{period, e.now[0].Sub(c[0].Point)}, nil
		}
	}
	return motion{}, nil
}

// objectsOf separates periodic cells again, since they may be one group only by their past.
func (t *taker) objectsOf(c cells, m motion) ([]*Object, error) {
	c = slices.Clone(c)
	for i := range c {
		c[i].island = int32(i)
	}
	parts, err := t.separate(c, m.period, m.period)
	if err != nil {
		return nil, err
	}
	var objects []*Object
	for _, part := range parts {
		var own *cycle
		if len(parts) > 1 {
			own, err = t.cycleOf(part, m.period)
			if err != nil {
				return nil, err
			}
		}
		if own == nil { // there is one part, or the parts trade places
			whole, err := t.describe(c, m)
			return []*Object{whole}, err
		}
		objects = append(objects, own.objects...)
	}
	return objects, nil
}

// describe takes the best code of all phases and orientations.
func (t *taker) describe(c cells, m motion) (*Object, error) {
	var body string
	o, e := &Object{Kind: Spaceship, Period: m.period, Speed: t.speed(m)}, t.evolve(c)
	for range m.period {
		phase, err := t.bodyOf(e.now)
		if err != nil {
			return nil, err
		}
		if known := t.described[phase]; known != nil && known != o { // a phase may be another one, turned
			return known, nil
		}
		t.makeRoom(phase)
		t.described[phase], body = o, apgcode.Better(body, phase)
		if err := e.run(1); err != nil {
			return nil, err
		}
	}
	switch {
	case !m.isStationary():
		o.Code = fmt.Sprintf("xq%d_%s", m.period, body)
	case m.period == 1:
		o.Code, o.Kind = fmt.Sprintf("xs%d_%s", len(c), body), StillLife
	default:
		o.Code, o.Kind = fmt.Sprintf("xp%d_%s", m.period, body), Oscillator
	}
	o.Name = nameOf(o.Code)
	return o, nil
}

// bodyOf is the best of a phase's orientations.
func (t *taker) bodyOf(c cells) (body string, err error) {
	points := make([]image.Point, len(c))
	for i, live := range c {
		points[i] = live.Point
	}
	const copies = 4 // the best body, and the next as it grows
	if err := t.budget.Check(copies*apgcode.MostBytes(points), "the apgcode"); err != nil {
		return "", err
	}
	for _, o := range t.symmetries {
		body = apgcode.Better(body, apgcode.Encode(points, o))
	}
	return body, nil
}

// Code is the apgcode of a whole pattern that has this period and displacement on the open plane.
func Code(
	ctx context.Context, p *pattern.Pattern, period int, displacement image.Point, b *budget.Budget,
) (string, error) {
	t, err := newTaker(ctx, p.Rule, b)
	if err != nil {
		return "", err
	}
	defer t.universe.Close()
	start, err := startOf(p, b)
	if err != nil {
		return "", err
	}
	c, err := t.list(start)
	if err != nil || len(c) == 0 {
		return "xs0_0", err
	}
	o, err := t.describe(c, motion{period, displacement})
	if err != nil {
		return "", err
	}
	return o.Code, nil
}

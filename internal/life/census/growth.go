package census

import (
	"image"
	"slices"

	"puzzlekit/internal/life/plane"
)

// growth is an engine: cells that come back, and leave something more each time.
type growth struct {
	motion
	cells   cells
	reach   box
	history cells // as it would be now if it had always run, from the cells' own origin
	object  Object
}

// explainGrowth reports whether each changing group is an engine, or smoke that one has left. It
// also marks the periodic groups that are an engine's output.
func (t *taker) explainGrowth(s *survey, changing []cells, window int) (bool, error) {
	var smoke []cells
	for _, c := range changing {
		switch e, err := t.engineOf(c, window, s.generation); {
		case err != nil:
			return false, err
		case e == nil:
			smoke = append(smoke, c)
		default:
			s.engines = append(s.engines, e)
		}
	}
	if slices.ContainsFunc(smoke, func(c cells) bool { return s.sourceOf(c) == nil }) {
		return false, nil
	}
	outputs := map[*growth]Counts{}
	for i := range s.groups {
		g := &s.groups[i]
		g.source = s.sourceOf(g.cells)
		if g.source == nil {
			continue
		}
		if outputs[g.source] == nil {
			outputs[g.source] = Counts{}
		}
		for _, o := range g.objects {
			outputs[g.source][*o]++
		}
	}
	for _, e := range s.engines {
		e.describe(outputs[e].Sorted(), t.speed(e.motion))
	}
	return len(outputs) == len(s.engines), nil
}

func (s *survey) sourceOf(c cells) *growth {
	for _, e := range s.engines {
		if e.history.contains(c, image.Point{}) {
			return e
		}
	}
	return nil
}

// engineOf returns nil unless the cells are found again, among more, within the window and again long after.
func (t *taker) engineOf(c cells, window, age int) (*growth, error) {
	later := t.evolve(c)
	for period := 1; period <= window; period++ {
		if err := later.run(1); err != nil {
			return nil, err
		}
		if len(later.now) <= len(c) {
			continue
		}
		for i, first := range later.now[:len(later.now)-len(c)+1] {
			by := first.Sub(c[0].Point)
			if !later.now[i:].contains(c, by) {
				continue
			}
			if e, err := t.confirm(&growth{motion: motion{period, by}, cells: c}, age); e != nil || err != nil {
				return e, err
			}
		}
	}
	return nil, nil
}

// confirm runs an engine on its own for twice the pattern's age,
// so that what it leaves as it starts lies beyond all the pattern's cells.
func (t *taker) confirm(e *growth, age int) (*growth, error) {
	builder, periods := plane.NewBuilder(t.budget), 2*age/e.period+2
	for _, c := range e.cells {
		builder.Put(c.X, c.Y, 1)
	}
	origin := e.displacement.Mul(-periods)
	flat, err := builder.Plane(plane.Pt(origin.X, origin.Y))
	if err == nil {
		flat, err = t.leap(flat, periods*e.period)
	}
	if err == nil {
		e.history, err = t.list(flat)
	}
	if err != nil || !e.history.contains(e.cells, image.Point{}) {
		return nil, err
	}
	e.reach, err = t.reachOf(e.cells, e.motion)
	if err != nil {
		return nil, err
	}
	// The cells may also be found, with something that is soon used up, after a part of the true period.
	next := t.evolve(e.history)
	if err := next.run(e.period); err != nil {
		return nil, err
	}
	first := e.cells[0].Point
	if !e.history.within(e.reach, first).isMoved(next.now.within(e.reach, first.Add(e.displacement))) {
		return nil, nil
	}
	return e, nil
}

// within is the cells in a box that is measured from a place.
func (c cells) within(b box, from image.Point) cells {
	return slices.DeleteFunc(slices.Clone(c), func(live cell) bool {
		x, y := float64(live.X-from.X), float64(live.Y-from.Y)
		return x < b.least[0] || x > b.most[0] || y < b.least[1] || y > b.most[1]
	})
}

// describe names an engine after its output, if that is of one kind.
func (e *growth) describe(output []Object, speed string) {
	e.object = Object{Code: NoCode, Kind: Rake, Period: e.period, Speed: speed}
	if e.isStationary() {
		e.object.Kind = Gun
	} else if slices.ContainsFunc(output, func(o Object) bool { return o.Kind != Spaceship }) {
		e.object.Kind = Puffer
	}
	if len(output) == 1 && output[0].Name != "" {
		e.object.Name = output[0].Name + " " + string(e.object.Kind)
	}
}

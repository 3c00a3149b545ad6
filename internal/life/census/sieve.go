package census

import (
	"errors"
	"slices"

	"puzzlekit/internal/life/fast/bitslice"
	"puzzlekit/internal/life/fast/tiles"
	"puzzlekit/internal/life/plane"
)

// sieve is the quick way with many soups. It runs them together, and takes out each spaceship that has
// escaped. Nearly every soup then falls asleep, which proves that it repeats, and its ash is only to be
// read. The few that do not are set aside, and start again on their own for a survey.
type sieve struct {
	*taker
	limit         Limit
	hasSpeedLimit bool
	batch         *tiles.Batch
	soups         [soupsPerTask]soup
	ash           ash
	cells         cells // scratch
}

type soup struct {
	number     int // in the batch
	isSetAside bool
	activity   []int64 // the live cells in its tiles that were awake, at each check
	ships      []ship  // at the latest check
	objects    []*Object
}

// tally is how often something was left, and the first soup that left it.
type tally struct {
	count int64
	soup  int
}

const (
	stepsPerCheck  = 13 // prime to a tile's side, so that no ship lies across two tiles at every check
	checksPerGuess = 16 // of whether a soup that stays awake seems periodic

	// Conway's rule takes about 800 tiles and 35,000 of their steps for a batch.
	maxBatchTiles, maxBatchSteps = 1 << 11, 1 << 18
)

func newSieve(t *taker, limit Limit) *sieve {
	return &sieve{taker: t, limit: limit, hasSpeedLimit: hasSpeedLimit(&t.rule), batch: tiles.NewBatch(t.universe)}
}

// sift returns what the soups leave.
func (s *sieve) sift(seeds []tiles.Seed) (map[*Object]*tally, error) {
	if err := s.run(seeds); err != nil {
		return nil, err
	}
	envelopes, err := s.batch.Envelopes(s.ctx)
	if err != nil {
		return nil, err
	}
	for i := range seeds {
		if err := s.readAsh(&s.soups[i], envelopes); err != nil {
			return nil, err
		}
	}
	found := map[*Object]*tally{}
	for i, p := range s.soups[:len(seeds)] {
		if p.isSetAside {
			p.objects, err = s.surveyAlone(&seeds[i])
			if err != nil {
				return nil, err
			}
		}
		for _, o := range p.objects {
			t := found[o]
			if t == nil {
				t = &tally{soup: i}
				found[o] = t
			}
			t.count++
		}
	}
	return found, nil
}

// run ends when every soup is asleep or set aside.
func (s *sieve) run(seeds []tiles.Seed) error {
	s.batch.Start(seeds)
	for i, p := range s.soups { // keeping the slices saves time
		s.soups[i] = soup{number: i, activity: p.activity[:0], ships: p.ships[:0], objects: p.objects[:0]}
	}
	var awake []*soup
	for checks := 1; len(s.batch.Awake()) > 0; checks++ {
		if err := s.batch.Advance(s.ctx, stepsPerCheck); err != nil {
			return err
		}
		awake = awake[:0]
		for _, t := range s.batch.Awake() {
			p := &s.soups[s.batch.PatternOf(t)]
			if len(p.activity) < checks { // its first tile in this check
				awake = append(awake, p)
				p.activity, p.ships = append(p.activity, 0), p.ships[:0]
			}
			if err := s.checkTile(p, t); err != nil {
				return err
			}
		}
		isAtLimit := checks*stepsPerCheck*tiles.Stride >= s.limit.Generations ||
			s.batch.Len() > maxBatchTiles || s.universe.Steps() > maxBatchSteps
		for _, p := range awake {
			if isAtLimit || checks%checksPerGuess == 0 && p.seemsPeriodic() {
				s.setAside(p)
			} else {
				s.takeEscaped(p)
			}
		}
	}
	return nil
}

// checkTile adds a tile that is awake to its soup's activity, and to its ships if it holds one.
func (s *sieve) checkTile(p *soup, t tiles.Tile) error {
	now, earlier := s.batch.Cells(t)
	population := now.Population()
	p.activity[len(p.activity)-1] += int64(population)
	if !s.hasSpeedLimit || population == 0 || population != earlier.Population() || !seemsToFly(earlier, now) {
		return nil
	}
	return s.addShip(p, t)
}

// seemsPeriodic is a guess, on which only time depends: the soup's activity repeats, or has gone on
// for longer than chaos of its size does.
func (p *soup) seemsPeriodic() bool {
	latest := p.activity[len(p.activity)/2:]
	return 2*ShortestPeriod(latest) <= len(latest) || int64(len(p.activity)) > slices.Max(p.activity)
}

func (s *sieve) setAside(p *soup) {
	p.isSetAside = true
	for _, t := range s.batch.Of(p.number) {
		s.batch.Clear(t)
	}
}

// readAsh adds a soup's clusters to what it leaves. If one is too large or too far out, the soup is set aside.
func (s *sieve) readAsh(p *soup, envelopes []bitslice.Window) error {
	for _, t := range s.batch.Of(p.number) {
		now, _ := s.batch.Cells(t)
		s.ash.draw(s.batch.Corner(t), now, &envelopes[t])
	}
	for {
		s.cells = s.ash.takeCluster(s.cells[:0])
		if len(s.cells) == 0 {
			break
		}
		c, err := s.cycleOf(s.cells, tiles.Stride)
		if err != nil {
			return err
		}
		p.objects = append(p.objects, c.objects...)
	}
	if s.ash.hasOverflowed {
		p.isSetAside, s.ash = true, ash{}
	}
	return nil
}

// surveyAlone uses the batch's universe, so it comes after all that reads the batch.
func (s *sieve) surveyAlone(seed *tiles.Seed) ([]*Object, error) {
	builder := plane.NewBuilder(s.budget)
	for y, row := range seed {
		builder.Put(0, y, uint64(row))
	}
	start, err := builder.Plane(plane.Pt(0, 0))
	if err != nil {
		return nil, err
	}
	last, err := s.settle(start, s.limit)
	switch {
	case errors.As(err, new(*UnsettledError)):
		return []*Object{{Code: NoCode, Kind: Unsettled}}, nil
	case err != nil:
		return nil, err
	}
	return last.objects(), nil
}

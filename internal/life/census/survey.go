package census

// verdict is how a survey ended.
type verdict int

const (
	settled     verdict = iota
	unexplained         // some cells need a longer window, or more time
	converging          // two groups may yet meet
)

// survey is the groups of one generation.
type survey struct {
	verdict    verdict
	generation int
	groups     []group // those that are periodic
	engines    []*growth
	meeting    int // the generation before which converging groups stay apart
}

// group is periodic cells in their place.
type group struct {
	*cycle
	cells  cells
	source *growth // that it came from, if any
}

func (t *taker) survey(w *watcher, window int, isGrowing bool) (*survey, error) {
	lead := window / 3
	s := &survey{verdict: unexplained, generation: w.generation + lead}
	flat, err := w.universe.Plane()
	if err != nil {
		return nil, err
	}
	start, err := t.list(flat)
	if err != nil {
		return nil, err
	}
	w.surveyed += int64(len(start)) * int64(lead+window)
	all, err := t.separate(start, lead, window)
	if err != nil {
		return nil, err
	}
	var changing []cells
	s.groups = make([]group, 0, len(all))
	for _, c := range all {
		switch found, err := t.cycleOf(c, window); {
		case err != nil:
			return nil, err
		case found != nil:
			s.groups = append(s.groups, group{cycle: found, cells: c})
		case !isGrowing:
			return s, nil
		default:
			changing = append(changing, c)
		}
	}
	if isExplained, err := t.explainGrowth(s, changing, window); err != nil || !isExplained {
		return s, err
	}
	return s, s.checkMeetings(t.ctx, window)
}

// objects leaves out what the engines give off.
func (s *survey) objects() (objects []*Object) {
	for _, g := range s.groups {
		if g.source == nil {
			objects = append(objects, g.objects...)
		}
	}
	for _, e := range s.engines {
		objects = append(objects, &e.object)
	}
	return objects
}

package subsetcmd

import (
	"cmp"
	"strings"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/subset"
	"puzzlekit/internal/text"
)

const defaultFormat = "indices"

type format struct {
	add      func(*writer, subset.Subset)
	newLines func(subset.Input) *subset.Lines // for a format that has a word for each item
}

var formats = run.Formats[format]{
	{Name: defaultFormat, Write: format{(*writer).addLine, subset.IndexLines}},
	{Name: "values", Write: format{(*writer).addLine, subset.ValueLines}},
	{Name: "table", Write: format{add: (*writer).addTable}},
	{Name: "leetcode", Write: format{add: (*writer).addLiteral}},
	{Name: "json", Write: format{add: (*writer).addJSON}},
}

// writer writes the subsets or sums of one input. The first error sticks.
type writer struct {
	*options
	format
	session    *run.Session
	input      subset.Input
	problem    subset.Problem
	lines      *subset.Lines
	list       text.List
	pending    []byte
	gather     int // bytes to hold before writing
	hasWritten bool
	err        error
}

func (o *options) newWriter(s *run.Session, input subset.Input, p subset.Problem) *writer {
	w := &writer{options: o, format: formats.Pick(s, defaultFormat), session: s, input: input, problem: p}
	if w.newLines == nil {
		return w
	}
	w.lines = w.newLines(input)
	// Under two bounds the next subset may be long in coming, so each goes out at once.
	if isOneSided := p.Min == nil || p.Max == nil; isOneSided && o.search.Lists() {
		w.gather = 60 << 10
	}
	return w
}

func (w *writer) write(s subset.Subset) error {
	w.add(w, s)
	if w.spill() && w.wantsOne() {
		w.noteOthers(s.OneOfSeveral)
	}
	return w.err
}

// noteOthers says what one subset does not show: that there are more, and that an exact match may mean nothing.
func (w *writer) noteOthers(hasSeenOne bool) {
	const many = 10
	var notes []string
	switch {
	case !hasSeenOne:
	case w.closest:
		notes = append(notes, "this is one of several subsets that come as close; --closest --all lists them")
	case w.fewest:
		notes = append(notes, "this is one of several subsets with so few items; --fewest --all lists them")
	default:
		notes = append(notes, "this is one of several subsets that fit; --all lists them")
	}
	if !w.closest && !w.repeat && subset.ChanceMatches(w.problem) >= many {
		notes = append(notes, "among so many amounts, many subsets have such a sum, so the match may be chance")
	}
	if notes != nil {
		w.session.Notef("%s", strings.Join(notes, "; "))
	}
}

// listByFamilies is the whole listing, many lines at a step.
func (w *writer) listByFamilies() error {
	err := subset.Each(w.session.Context(), w.problem, w.solving,
		func(s subset.Subset) bool { w.addLine(s); return w.spill() },
		func(f subset.Family) bool { w.pending = w.lines.AppendFamily(w.pending, f); return w.spill() },
	)
	if err == nil && !w.hasWritten {
		w.session.MarkUnsolved()
	}
	return cmp.Or(w.close(err == nil), err)
}

// close ends a listing.
func (w *writer) close(isWhole bool) error {
	if w.isLiteral() {
		w.pending = w.list.Close(w.pending, isWhole)
	}
	w.flush()
	switch {
	case w.hasWritten || !isWhole:
	case w.closest || w.problem.Min == nil && w.problem.Max == nil:
		w.session.Notef("no subset fits")
	default:
		w.session.Notef("no subset fits; --closest gives the one that comes nearest to a --sum")
	}
	return w.err
}

func (w *writer) isLiteral() bool { return w.session.Format(defaultFormat) == "leetcode" }

// spill sends what is pending once it is enough, and reports whether to go on.
func (w *writer) spill() bool {
	if w.hasWritten = true; len(w.pending) >= w.gather {
		w.flush()
	}
	return w.err == nil
}

func (w *writer) flush() {
	if w.err == nil {
		w.err = w.session.Out.Put(w.pending)
	}
	w.pending = w.pending[:0]
}

func (w *writer) addLine(s subset.Subset) { w.pending = w.lines.Append(w.pending, s) }

func (w *writer) addTable(s subset.Subset) {
	if w.hasWritten {
		w.pending = append(w.pending, '\n')
	}
	w.pending = subset.AppendTable(w.pending, w.input, s.Items)
}

// addLiteral writes a list of lists, even for one subset.
func (w *writer) addLiteral(s subset.Subset) {
	w.pending = subset.AppendList(w.list.Next(w.pending), w.input, s.Items)
	if w.wantsOne() {
		w.pending = w.list.Close(w.pending, true)
	}
}

func (w *writer) addJSON(s subset.Subset) {
	numbers := make([]int, len(s.Items))
	var ids []string
	for i, item := range s.Items {
		if numbers[i] = w.input.Number(item); w.input.Labels != nil {
			ids = append(ids, w.input.Labels[item])
		}
	}
	w.err = w.session.WriteJSON(struct {
		Status run.Status `json:"status"`
		Items  []int      `json:"items"`
		IDs    []string   `json:"ids,omitempty"`
		Values []string   `json:"values"`
		Sum    string     `json:"sum"`
	}{run.Solved, numbers, ids, subset.ValueTexts(w.input, s.Items), subset.New(w.input.Values).Sum(s.Items).String()})
}

func (w *writer) writeSum(sum subset.Amount) error {
	w.hasWritten = true
	switch {
	case w.session.IsJSON():
		return w.session.WriteJSON(struct {
			Status run.Status `json:"status"`
			Sum    string     `json:"sum"`
		}{run.Solved, sum.String()})
	case w.isLiteral() && w.search.Lists():
		return w.session.Out.Put(append(w.list.Next(nil), sum.String()...))
	}
	return w.session.Out.WriteLine(sum.String())
}

package subsetcmd

import (
	"cmp"
	"strings"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/subset"
	"puzzlekit/internal/text"
)

const defaultFormat = "indices"

// format has one of two ways to write a subset.
type format struct {
	newLines    func(subset.Input) *subset.Lines // if it has a word for each item
	newAppender func(subset.Input) subset.Appender
}

var formats = run.Formats[format]{
	{Name: defaultFormat, Write: format{newLines: subset.IndexLines}},
	{Name: "values", Write: format{newLines: subset.ValueLines}},
	{Name: "total", Write: format{newAppender: subset.Totals}},
	{Name: "table", Write: format{newAppender: subset.Tables}},
	{Name: "leetcode", Write: format{newAppender: subset.Lists}},
	{Name: "json", Write: format{newAppender: subset.Objects}},
}

// writer writes the subsets or sums of one input. The first error sticks.
type writer struct {
	*options
	session            *run.Session
	problem            subset.Problem
	lines              *subset.Lines
	appendTo           subset.Appender
	isTable, isLiteral bool
	list               text.List
	pending            []byte
	gather             int // bytes to hold before writing
	hasWritten         bool
	err                error
}

func (o *options) newWriter(s *run.Session, input subset.Input, p subset.Problem) *writer {
	name, f := s.Format(defaultFormat), formats.Pick(s, defaultFormat)
	w := &writer{options: o, session: s, problem: p, isTable: name == "table", isLiteral: name == "leetcode"}
	if f.newLines == nil {
		w.appendTo = f.newAppender(input)
		return w
	}
	w.lines = f.newLines(input)
	w.appendTo = w.lines.Append
	// Under two bounds the next subset may be long in coming, so each goes out at once.
	if isOneSided := p.Min == nil || p.Max == nil; isOneSided && o.search.Lists() {
		w.gather = 60 << 10
	}
	return w
}

func (w *writer) write(s subset.Subset) error {
	switch {
	case w.isLiteral:
		w.pending = w.list.Next(w.pending)
	case w.isTable && w.hasWritten:
		w.pending = append(w.pending, '\n')
	}
	w.pending = w.appendTo(w.pending, s)
	if w.isLiteral && w.wantsOne() { // a list of lists, even for one subset
		w.pending = w.list.Close(w.pending, true)
	}
	if w.spill() && w.wantsOne() && w.problem.Profits == nil {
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
		func(s subset.Subset) bool { w.pending = w.lines.Append(w.pending, s); return w.spill() },
		func(f subset.Family) bool { w.pending = w.lines.AppendFamily(w.pending, f); return w.spill() },
	)
	if err == nil && !w.hasWritten {
		w.session.MarkUnsolved()
	}
	return cmp.Or(w.close(err == nil), err)
}

// close ends a listing.
func (w *writer) close(isWhole bool) error {
	if w.isLiteral {
		w.pending = w.list.Close(w.pending, isWhole)
	}
	w.flush()
	switch {
	case w.hasWritten || !isWhole:
	case w.closest || w.problem.Profits != nil || w.problem.Min == nil && w.problem.Max == nil:
		w.session.Notef("no subset fits")
	default:
		w.session.Notef("no subset fits; --closest gives the one that comes nearest to a --sum")
	}
	return w.err
}

// spill sends what is pending once it is enough, and reports whether to go on.
func (w *writer) spill() bool {
	w.hasWritten = true
	if len(w.pending) >= w.gather {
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

func (w *writer) writeSum(sum subset.Amount) error {
	w.hasWritten = true
	switch {
	case w.session.IsJSON():
		return w.session.WriteJSON(struct {
			Status run.Status `json:"status"`
			Sum    string     `json:"sum"`
		}{run.Solved, sum.String()})
	case w.isLiteral && w.search.Lists():
		return w.session.Out.Put(append(w.list.Next(nil), sum.String()...))
	}
	return w.session.Out.WriteLine(sum.String())
}

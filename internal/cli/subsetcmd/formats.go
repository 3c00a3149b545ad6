package subsetcmd

import (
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
	session             *run.Session
	problem             subset.Problem
	lines               *subset.Lines
	appendTo            subset.Appender
	isTable, isLeetCode bool
	list                text.List
	pending             []byte
	bufferSize          int // pending is written once it is this long
	hasWritten          bool
	err                 error
}

func (o *options) newWriter(s *run.Session, input subset.Input, p subset.Problem) *writer {
	name := s.Format(defaultFormat)
	w := &writer{options: o, session: s, problem: p, isTable: name == "table", isLeetCode: name == "leetcode"}
	f := formats.Pick(s, defaultFormat)
	if f.newLines == nil {
		w.appendTo = f.newAppender(input)
		return w
	}
	w.lines = f.newLines(input)
	w.appendTo = w.lines.Append
	// Under two bounds the next subset may be long in coming, so each goes out at once.
	isOneSided := p.Min == nil || p.Max == nil
	if isOneSided && o.search.Lists() {
		w.bufferSize = 60 << 10
	}
	return w
}

func (w *writer) write(s subset.Subset) error {
	switch {
	case w.isLeetCode:
		w.pending = w.list.Next(w.pending)
	case w.isTable && w.hasWritten:
		w.pending = append(w.pending, '\n')
	}
	w.pending = w.appendTo(w.pending, s)
	if w.isLeetCode && w.wantsOne() { // a list of lists, even for one subset
		w.pending = w.list.Close(w.pending, true)
	}
	w.flushIfFull()
	if w.err == nil && w.wantsOne() && w.problem.Profits == nil {
		w.noteOthers(s.OneOfSeveral)
	}
	return w.err
}

// noteOthers says what one subset does not show: that there are more, and that an exact match may mean nothing.
func (w *writer) noteOthers(isOneOfSeveral bool) {
	const many = 10
	var notes []string
	if isOneOfSeveral {
		others := "that fit; --all"
		if w.closest {
			others = "that come as close; --closest --all"
		} else if w.fewest {
			others = "with so few items; --fewest --all"
		}
		notes = append(notes, "this is one of several subsets "+others+" lists them")
	}
	if !w.closest && !w.repeat && subset.ChanceMatches(w.problem) >= many {
		notes = append(notes, "among so many amounts, many subsets have such a sum, so the match may be chance")
	}
	if notes != nil {
		w.session.Notef("%s", strings.Join(notes, "; "))
	}
}

// listByFamilies writes the whole listing, many lines at a step.
func (w *writer) listByFamilies() error {
	writeSubset := func(s subset.Subset) bool {
		w.pending = w.lines.Append(w.pending, s)
		return w.flushIfFull()
	}
	writeFamily := func(f subset.Family) bool {
		w.pending = w.lines.AppendFamily(w.pending, f)
		return w.flushIfFull()
	}
	err := subset.Each(w.session.Context(), w.problem, w.solving, writeSubset, writeFamily)
	if err == nil && !w.hasWritten {
		w.session.MarkUnsolved()
	}
	if closeErr := w.close(err == nil); closeErr != nil {
		return closeErr
	}
	return err
}

// close ends a listing.
func (w *writer) close(isWhole bool) error {
	if w.isLeetCode {
		w.pending = w.list.Close(w.pending, isWhole)
	}
	w.flush()
	if w.hasWritten || !isWhole {
		return w.err
	}
	isUnbounded := w.problem.Min == nil && w.problem.Max == nil
	if w.closest || w.problem.Profits != nil || isUnbounded {
		w.session.Notef("no subset fits")
	} else {
		w.session.Notef("no subset fits; --closest gives the one that comes nearest to a --sum")
	}
	return w.err
}

// flushIfFull follows each subset. It reports whether the output is still open.
func (w *writer) flushIfFull() bool {
	w.hasWritten = true
	if len(w.pending) >= w.bufferSize {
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
	case w.isLeetCode && w.search.Lists():
		return w.session.Out.Put(append(w.list.Next(nil), sum.String()...))
	}
	return w.session.Out.WriteLine(sum.String())
}

package text

import (
	"fmt"
	"slices"
	"strings"
)

// report is what was assumed and skipped since the user was last told.
type report struct {
	assumptions  []string
	skipped      []span // the first few
	moreSkipped  int
	firstSkipped string
	lastDetail   string
}

// Notef tells the user something about the input, at once.
func (s *Source) Notef(format string, args ...any) {
	if s.OnNote != nil {
		s.OnNote(s.name + ": " + fmt.Sprintf(format, args...))
	}
}

// Detailf is [Source.Notef] for what is too ordinary to be said without --show-input.
func (s *Source) Detailf(format string, args ...any) {
	if !s.ShowsDetails {
		return
	}
	if detail := fmt.Sprintf(format, args...); detail != s.report.lastDetail {
		s.report.lastDetail = detail
		s.Notef("%s", detail)
	}
}

// NoteAssumption keeps something that was assumed for [Source.FlushNotes].
func (s *Source) NoteAssumption(what string) {
	const maxAssumptions = 8
	r := &s.report
	if len(r.assumptions) < maxAssumptions && !slices.Contains(r.assumptions, what) {
		r.assumptions = append(r.assumptions, what)
	}
}

// NoteSkipped keeps a line that is no part of any puzzle for [Source.FlushNotes].
func (s *Source) NoteSkipped(line Line) {
	const maxSpans = 5
	r := &s.report
	number := line.FileNumber()
	if r.skipped == nil || number < r.skipped[0].first { // a reader may settle a later line first
		r.firstSkipped = Quote(strings.Trim(line.Text, Separators))
	}
	if len(r.skipped) == maxSpans {
		r.moreSkipped++
	} else {
		r.skipped = mergeSpans(append(r.skipped, span{number, number}))
	}
	s.Detailf("skipped line %d, %s", number, Quote(line.Trimmed().Text))
}

// FlushNotes says in one line what was assumed and skipped, if anything was.
func (s *Source) FlushNotes() {
	if s.OnNote == nil {
		return
	}
	parts := s.report.assumptions
	if s.report.skipped != nil && !s.ShowsDetails { // the details have named each line already
		parts = append(parts, s.report.describeSkipped())
	}
	s.report = report{}
	if parts != nil {
		s.Notef("%s", strings.Join(parts, "; "))
	}
}

func (r *report) describeSkipped() string {
	if len(r.skipped) == 1 && r.skipped[0].first == r.skipped[0].last {
		return fmt.Sprintf("skipped line %s (%s)", r.skipped[0], r.firstSkipped)
	}
	var places []string
	for _, s := range r.skipped {
		places = append(places, s.String())
	}
	if r.moreSkipped > 0 {
		places = append(places, fmt.Sprintf("%d more", r.moreSkipped))
	}
	return fmt.Sprintf("skipped lines %s (%s, ...)", And(places), r.firstSkipped)
}

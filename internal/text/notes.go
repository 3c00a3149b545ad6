package text

import (
	"fmt"
	"strings"
)

// note is a remark on the input. A detail is shown only to a user who asks how it was read.
type note struct {
	message  string
	isDetail bool
}

// Notef tells the user about something that was passed over or assumed in the input as a whole.
func (s *Source) Notef(format string, args ...any) {
	s.tell(note{message: s.name + ": " + fmt.Sprintf(format, args...)})
}

// Detailf is [Source.Notef] for what is too ordinary to be said without --show-input.
func (s *Source) Detailf(format string, args ...any) {
	root := s
	for root.parent != nil {
		root = root.parent
	}
	if root.ShowsDetails {
		s.tell(note{s.name + ": " + fmt.Sprintf(format, args...), true})
	}
}

// Notef tells the user about something on this line that was passed over or assumed.
func (l Line) Notef(format string, args ...any) {
	l.source.tell(note{message: fmt.Sprintf("%s:%d: %s", l.source.name, l.Number, fmt.Sprintf(format, args...))})
}

// NoteTitle tells the user that the line was skipped as a title.
func (l Line) NoteTitle() {
	l.Notef("skipped the title %s", Quote(strings.Trim(l.Text, Separators)))
}

func (s *Source) tell(n note) {
	switch {
	case s.isCommitted:
		s.parent.tell(n)
	case s.parent != nil:
		s.notes = append(s.notes, n)
	case n.isDetail && n.message == s.lastDetail:
	case s.OnNote != nil:
		if n.isDetail {
			s.lastDetail = n.message
		}
		s.OnNote(n.message)
	}
}

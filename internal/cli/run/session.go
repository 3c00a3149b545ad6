package run

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/spf13/cobra"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/trace"
)

// Session is one run of a command. Its methods are safe for concurrent use.
type Session struct {
	Out    *Output
	Budget *budget.Budget
	Trace  *trace.Tracer // nil without --trace; it is for one goroutine

	ctx     context.Context
	cmd     *cobra.Command
	console *console
	file    *outputFile // nil for standard output
	album   *picture.Album
	format  string // "" unless the user chose one
	color   bool
	reading readingFlags

	writesToTerminal bool

	pendingReads  atomic.Int32
	readsTerminal atomic.Bool
	hidesProgress atomic.Bool
	replacesInput atomic.Bool

	mu       sync.Mutex
	exit     Exit
	cleanups []func()
}

// Context ends at the time limit, at Ctrl-C, and when the output fails.
// A command just returns the error that this causes; the session knows the reason.
func (s *Session) Context() context.Context { return s.ctx }

// Format is the output format that the user chose, or else the fallback.
func (s *Session) Format(fallback string) string { return cmp.Or(s.format, fallback) }

// IsJSON reports whether the output is JSON.
func (s *Session) IsJSON() bool { return s.format == "json" }

// IsPicture reports whether the output is an image or a PDF.
func (s *Session) IsPicture() bool { return picture.IsFormat(s.format) }

// IsPDF reports whether the output is pages to print.
func (s *Session) IsPDF() bool { return s.format == "pdf" }

// Pen colours text if the output should be in colour.
func (s *Session) Pen() picture.Pen { return picture.Pen(s.color) }

// RequireFormat returns an error if the user chose a format other than these.
// It reads "the format F does not apply " and then the reason.
func (s *Session) RequireFormat(reason string, allowed ...string) error {
	if s.format == "" || slices.Contains(allowed, s.format) {
		return nil
	}
	return fmt.Errorf("the format %s does not apply %s", s.format, reason)
}

// Notef writes a line on standard error, after the answers so far.
func (s *Session) Notef(format string, args ...any) {
	s.Out.sync()
	Printf(s.console, format, args...)
}

// MarkUnsolved makes the exit code at least 1.
func (s *Session) MarkUnsolved() { s.raise(ExitUnsolved) }

// Fail reports an error, if there is one, and lets the run go on; the exit code will tell of it.
func (s *Session) Fail(err error) {
	if err != nil {
		s.Out.sync()
		s.raise(Report(s.console, err))
	}
}

func (s *Session) raise(code Exit) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.exit = s.exit.worse(code)
}

// HideProgress is for a command that draws on the terminal itself.
func (s *Session) HideProgress() { s.hidesProgress.Store(true) }

// OnExit registers a clean-up that runs however the session ends, even if the command is stuck.
func (s *Session) OnExit(cleanup func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cleanups = append(s.cleanups, cleanup)
}

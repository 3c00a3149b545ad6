package run

import (
	"fmt"
	"io"
	"time"
)

// ProgressLine is the progress line of a command that has no [Session].
type ProgressLine struct {
	console console
	due     time.Time
}

// NewProgressLine starts the delay before the line first shows.
func NewProgressLine(stderr io.Writer) *ProgressLine {
	return &ProgressLine{console{stderr: stderr}, time.Now().Add(progressDelay)}
}

// Showf redraws the line, if it is due and standard error is a terminal.
func (p *ProgressLine) Showf(format string, args ...any) {
	if now := time.Now(); now.After(p.due) {
		p.due = now.Add(heartbeat)
		p.console.show("puzzle: " + fmt.Sprintf(format, args...))
	}
}

// Close takes the line away.
func (p *ProgressLine) Close() { p.console.close() }

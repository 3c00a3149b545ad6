package run

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/simd"
)

const progressDelay = time.Second

// console is standard error, with a progress line that gives way to anything else that is printed.
type console struct {
	mu      sync.Mutex
	stderr  io.Writer
	showing bool
	closed  bool // no more progress lines
}

const eraseLine = "\r\x1b[K"

func (c *console) Write(p []byte) (int, error) { return c.above(c.stderr).Write(p) }

// above returns a writer to the same terminal that first takes the progress line away.
func (c *console) above(w io.Writer) io.Writer {
	return writerFunc(func(p []byte) (int, error) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.replace("")
		return w.Write(p)
	})
}

// show draws the progress line, if standard error is a terminal.
func (c *console) show(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.closed && IsTerminal(c.stderr) {
		c.replace(line)
	}
}

// close takes the progress line away for good.
func (c *console) close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.replace("")
	c.closed = true
}

func (c *console) replace(line string) {
	if c.showing || line != "" {
		_, _ = io.WriteString(c.stderr, eraseLine+line) // progress is a courtesy
	}
	c.showing = line != ""
}

type writerFunc func(p []byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func progressLine(r budget.Report, unit string, elapsed time.Duration) string {
	line := "puzzle: " + elapsed.Truncate(time.Second).String()
	if r.Work > 0 {
		line += fmt.Sprintf(", %d %s", r.Work, unit)
	}
	if r.Fraction > 0 {
		secondsLeft := elapsed.Seconds() * (1/r.Fraction - 1)
		line += fmt.Sprintf(", %.1f%%, %s left", 100*r.Fraction, formatSeconds(secondsLeft))
	}
	return line
}

func formatSeconds(seconds float64) string {
	const day = 24 * 60 * 60
	if seconds > 2*day {
		return fmt.Sprintf("%.0f days", seconds/day)
	}
	return (time.Duration(seconds+1) * time.Second).String()
}

func statsLine(r budget.Report, unit string, jobs int, elapsed time.Duration) string {
	line := fmt.Sprintf("kernels %s, time %.3fs, jobs %d", simd.Current, elapsed.Seconds(), jobs)
	if len(r.Engines) > 0 {
		line = "engine " + strings.Join(r.Engines, " + ") + ", " + line
	}
	if unit != "" {
		line += fmt.Sprintf(", work %d %s", r.Work, unit)
	}
	return line
}

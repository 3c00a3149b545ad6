package judgecmd

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// trialJSON is the fields that every judged run has.
type trialJSON struct {
	Verdict verdict.Code `json:"verdict"`
	Message string       `json:"message"`
	Time    float64      `json:"time"`
	Memory  budget.Size  `json:"memory"`
	Stderr  string       `json:"stderr"`
}

func newTrialJSON(t judge.Trial) trialJSON {
	return trialJSON{t.Verdict.Code, t.Verdict.Message, seconds(t.Time), t.Memory, t.Stderr}
}

func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

func describeUsage(u runner.Usage) string {
	return fmt.Sprintf("%7.3fs %7.1fMiB", u.Time.Seconds(), float64(u.Memory)/(1<<20))
}

func writeJSON(cmd *cobra.Command, object any) error {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(object); err != nil {
		return err
	}
	return write(cmd, line.String())
}

// window is how much of a text is shown.
type window struct{ lines, width int }

var (
	longWindow  = window{30, 400}
	shortWindow = window{6, 120} // three of them fit on a screen
)

// excerpt shows the start of what a program printed.
func excerpt(heading, content string) string { return longWindow.show(heading, content, 0) }

// show gives a part of the content that includes the offset, made safe for a terminal.
func (w window) show(heading, content string, offset int) string {
	const linesBefore, bytesBefore = 2, 20
	if content == "" {
		return heading + ": nothing\n"
	}
	offset = min(offset, len(content)-1)
	row := strings.Count(content[:offset], "\n")
	column := offset - strings.LastIndexByte(content[:offset], '\n') - 1
	first := 0
	if row >= w.lines {
		first = row - linesBefore
		heading += fmt.Sprintf(", from line %d", first+1)
	}
	var shown strings.Builder
	shown.WriteString(heading + ":\n")
	next := 0
	for line := range strings.Lines(content) {
		if next == row && column > w.width-bytesBefore {
			line = "..." + line[column-bytesBefore:]
		}
		if next >= first && next < first+w.lines {
			shown.WriteString(w.clip(line) + "\n")
		}
		next++
	}
	if more := next - first - w.lines; more > 0 {
		fmt.Fprintf(&shown, "... and %s\n", text.Plural(more, "more line"))
	}
	return shown.String()
}

func (w window) clip(line string) string {
	line = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
	line = line[:min(len(line), utf8.UTFMax*(w.width+1))]
	runes := []rune(text.Printable(strings.ReplaceAll(line, "\t", "    ")))
	if len(runes) > w.width {
		return string(runes[:w.width]) + "..."
	}
	return string(runes)
}

// answers shows the output and the right answer, if one is known, at their first difference.
func (c *comparison) answers(t judge.Trial, w window) string {
	if c.isInteractive {
		return ""
	}
	if t.Expected == "" {
		return w.show("your answer", t.Output, 0)
	}
	inExpected, inOutput := c.leniency.FirstDifference(t.Expected, t.Output)
	return w.show("your answer", t.Output, inOutput) + w.show("expected answer", t.Expected, inExpected)
}

// stderrExcerpt shows the end of a program's standard error, where a traceback names its cause.
func stderrExcerpt(heading, stderr string) string {
	if stderr == "" {
		return ""
	}
	lines := strings.Split(strings.TrimSuffix(stderr, "\n"), "\n")
	return excerpt(heading, strings.Join(lines[max(0, len(lines)-longWindow.lines):], "\n"))
}

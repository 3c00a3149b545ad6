package judgecmd

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// cleanupPatience is how long Ctrl-C waits for the contestant's program to be gone.
const cleanupPatience = time.Second

type format string

const (
	formatText format = "text"
	formatJSON format = "json"
)

// contestantOptions is the flags that test and stress share.
type contestantOptions struct {
	limits runner.Limits
	format format
}

func (o *contestantOptions) addFlags(cmd *cobra.Command) {
	o.limits = runner.Limits{Time: 2 * time.Second, Memory: 512 << 20, Output: 64 << 20}
	o.format = formatText
	flags := cmd.Flags()
	flags.SortFlags = false
	run.Duration(cmd, &o.limits.Time, "time-limit", "CPU time for one run")
	flags.Var(&o.limits.Memory, "memory-limit", "resident memory for one run")
	flags.Var(&o.limits.Output, "output-limit", "output for one run")
	run.EnumP(cmd, &o.format, "format", "f", "output format", formatText, formatJSON)
}

// contestant splits the arguments at "--", and returns those before it.
func (o *contestantOptions) contestant(cmd *cobra.Command, args []string) (judge.Contestant, []string, error) {
	dash := cmd.ArgsLenAtDash()
	if dash < 0 || dash == len(args) {
		return nil, nil, usageError(cmd, "no command follows --")
	}
	if o.limits.Memory < 1<<20 { // contest statements give megabytes, so a bare 256 is an easy slip
		return nil, nil, fmt.Errorf("--memory-limit is %s, which no program fits in; expected a size such as 256M", o.limits.Memory)
	}
	return runner.Program{Command: args[dash:], Limits: o.limits}.Run, args[:dash], nil
}

// trialJSON is the fields that every judged run has.
type trialJSON struct {
	Verdict verdict.Code `json:"verdict"`
	Message string       `json:"message"`
	Time    float64      `json:"time"`
	Memory  budget.Size  `json:"memory"`
	Stderr  string       `json:"stderr"`
}

func newTrialJSON(t judge.Trial) trialJSON {
	return trialJSON{t.Verdict.Code, t.Verdict.Message, float64(t.Time.Milliseconds()) / 1000, t.Memory, t.Stderr}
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

const excerptLines, excerptWidth = 30, 400

// excerpt shows the start of what a program printed, made safe for a terminal.
func excerpt(heading, content string) string {
	if content == "" {
		return heading + ": nothing\n"
	}
	var shown strings.Builder
	shown.WriteString(heading + ":\n")
	for range excerptLines {
		var line string
		line, content, _ = strings.Cut(content, "\n")
		if len(line) > excerptWidth {
			line = line[:excerptWidth] + "..."
		}
		shown.WriteString(text.Printable(strings.ReplaceAll(strings.TrimSuffix(line, "\r"), "\t", "    ")) + "\n")
		if content == "" {
			return shown.String()
		}
	}
	fmt.Fprintf(&shown, "... and %s\n", text.Plural(1+strings.Count(content[:len(content)-1], "\n"), "more line"))
	return shown.String()
}

// stderrExcerpt shows the end of a program's standard error, where a traceback names its cause.
func stderrExcerpt(heading, stderr string) string {
	if stderr == "" {
		return ""
	}
	lines := strings.Split(strings.TrimSuffix(stderr, "\n"), "\n")
	return excerpt(heading, strings.Join(lines[max(0, len(lines)-excerptLines):], "\n"))
}

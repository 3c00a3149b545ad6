package judgecmd

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/jury"
	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/source"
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
	comparison
	checker string
	builder judge.Builder
	format  format
	jobs    int
}

func (o *contestantOptions) addFlags(cmd *cobra.Command) {
	o.builder.Limits = runner.Limits{Time: 2 * time.Second, Memory: 512 << 20, Output: 64 << 20}
	o.format, o.jobs = formatText, 1
	flags := cmd.Flags()
	flags.SortFlags = false
	run.Duration(cmd, &o.builder.Limits.Time, "time-limit", "CPU time for one run; a Python file gets three times the default")
	flags.Var(&o.builder.Limits.Memory, "memory-limit", "resident memory for one run")
	flags.Var(&o.builder.Limits.Output, "output-limit", "output for one run")
	o.comparison.addFlags(cmd)
	flags.StringVar(&o.checker, "checker", "", "for tokens or exact: judge with `CMD` INPUT OUTPUT ANSWER, as testlib does")
	run.EnumP(cmd, &o.format, "format", "f", "output format", formatText, formatJSON)
	run.IntP(cmd, &o.jobs, "jobs", "j", "inputs to run at once", 1, run.MaxJobs)
}

// parse splits the arguments at "--" into the problem with its operands, and the contestant's command.
func (o *contestantOptions) parse(cmd *cobra.Command, args []string, operands int) (judge.Task, []string, error) {
	dash := cmd.ArgsLenAtDash()
	if dash < 0 || dash == len(args) {
		return judge.Task{}, nil, usageError(cmd, "no command follows --")
	}
	// Contest statements give megabytes, so a bare 256 is an easy slip.
	if memory := o.builder.Limits.Memory; memory < 1<<20 {
		return judge.Task{}, nil, fmt.Errorf(
			"--memory-limit is %s, which no program fits in; expected a size such as 256M", memory)
	}
	if err := checkCommand(cmd, args[dash:]); err != nil {
		return judge.Task{}, nil, err
	}
	if !cmd.Flags().Changed("time-limit") {
		o.builder.PythonTime = 3 * o.builder.Limits.Time
	}
	warnOfTolerance(cmd, o.leniency)
	p, err := findProblem(cmd, args[:dash], operands, operands)
	if err != nil {
		return judge.Task{}, nil, err
	}
	if p.Rules != nil {
		err = run.Reject(cmd, "to "+p.Name+", which has its own; use tokens", "checker", "reference")
	}
	err = cmp.Or(err, rejectLeniency(cmd, p),
		run.Exclusive(cmd, "checker", "tolerance"), run.Exclusive(cmd, "checker", "ignore-case"))
	return newTask(p, o.leniency, false), args[dash:], err
}

// checkCommand looks for words that were meant for the judge. After a source file that begins the
// command, they are an error. Any other program may have a use for them.
func checkCommand(cmd *cobra.Command, command []string) error {
	isBuilt, hasSource := source.IsFile(command[0]), false
	for _, word := range command[1:] {
		name, _, _ := strings.Cut(word, "=")
		isLongFlag := strings.HasPrefix(name, "--") && cmd.Flags().Lookup(name[2:]) != nil
		isShortFlag := len(word) > 1 && word[0] == '-' && cmd.Flags().ShorthandLookup(word[1:2]) != nil
		switch {
		case isBuilt && (isLongFlag || isShortFlag):
			return fmt.Errorf("%s is the judge's own flag, and follows the source file; put it before --", text.Quote(word))
		case isLongFlag:
			run.Printf(cmd.ErrOrStderr(), "%s goes to your program; the judge's flags go before --", text.Quote(word))
		case !isBuilt && hasSource && source.IsFile(word):
			run.Printf(cmd.ErrOrStderr(), "%s is only an argument of your program, and is not judged", text.Quote(word))
		}
		hasSource = hasSource || source.IsFile(word)
	}
	return nil
}

// prepare builds the contestant, and gives the task the user's checker if there is one.
func (o *contestantOptions) prepare(cmd *cobra.Command, task *judge.Task, command []string) (judge.Contestant, error) {
	if cmd.Flags().Changed("checker") {
		checker, err := o.builder.Jury(cmd.Context(), "checker", o.checker)
		if err != nil {
			return judge.Contestant{}, err
		}
		task.Compare = checker.Check
	}
	return o.builder.Contestant(cmd.Context(), command, task.Problem)
}

// action cleans up after the work, and gives a verdict for the errors that are one.
func (o *contestantOptions) action(work action) action {
	return guarded(cleanupPatience, func(cmd *cobra.Command, args []string) error {
		defer o.builder.Close()
		err := work(cmd, args)
		if failure, ok := errors.AsType[source.CompileError](err); ok {
			v := verdict.New(verdict.Uncompiled, "%s", failure.Summary)
			return cmp.Or(o.writeStop(cmd, v, "", failure.Log), error(run.ExitUnsolved))
		}
		if fault, ok := errors.AsType[jury.Fault](err); ok {
			return cmp.Or(o.writeStop(cmd, verdict.Of(fault), fault.Input, fault.Stderr), error(run.Exit(protocol.ExitOwnFault)))
		}
		return err
	})
}

// writeStop reports a verdict that ends the whole command, with the input that led to it, if any.
func (o *contestantOptions) writeStop(cmd *cobra.Command, v verdict.Verdict, input, stderr string) error {
	if o.format == formatJSON {
		return writeJSON(cmd, struct {
			Verdict verdict.Code `json:"verdict"`
			Message string       `json:"message"`
			Stderr  string       `json:"stderr"`
			Input   string       `json:"input,omitempty"`
		}{v.Code, v.Message, stderr, input})
	}
	report := fmt.Sprintf("%s: %s\n", v.Code, text.Printable(v.Message))
	if input != "" {
		report += excerpt("the input", input)
	}
	if stderr != "" {
		report += excerpt("standard error", stderr)
	}
	tell(cmd, report)
	return nil
}

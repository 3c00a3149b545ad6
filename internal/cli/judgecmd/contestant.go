package judgecmd

import (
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
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// cleanupTimeout is how long Ctrl-C waits for the contestant's program to be gone.
const cleanupTimeout = time.Second

type format string

const (
	formatText  format = "text"
	formatJSON  format = "json"
	formatCSV   format = "csv"
	formatJUnit format = "junit"
)

// contestantOptions is the flags that the commands which run programs share.
type contestantOptions struct {
	comparison
	generation
	checker, reference string
	interactor         string
	protocol           protocol.Protocol
	builder            judge.Builder
	format             format
	jobs               int

	set *testset.Set // the tests in DIR, once they are found; nil without one
}

// addReferenceFlags is the part of the flags that generate has too.
func (o *contestantOptions) addReferenceFlags(cmd *cobra.Command, timeUsage string) {
	o.builder.Limits = runner.Limits{Time: 2 * time.Second, Memory: 512 << 20, Output: 64 << 20}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&o.reference, "reference", "", "for tokens or exact: take the right answers from `CMD`")
	run.Duration(cmd, &o.builder.Limits.Time, "time-limit", timeUsage)
}

// addFlags takes the formats that the command has besides text and JSON.
func (o *contestantOptions) addFlags(cmd *cobra.Command, formats ...format) {
	o.addReferenceFlags(cmd, "CPU time for one run; a Python file gets three times the default")
	o.format = formatText
	o.jobs = max(o.jobs, 1)
	flags := cmd.Flags()
	flags.Var(&o.builder.Limits.Memory, "memory-limit", "resident memory for one run")
	flags.Var(&o.builder.Limits.Output, "output-limit", "output for one run")
	o.comparison.addFlags(cmd)
	flags.StringVar(&o.checker, "checker", "",
		"for tokens or exact: judge with `CMD` INPUT OUTPUT ANSWER, as testlib does")
	flags.StringVar(&o.interactor, "interactor", "", "for tokens or exact: the program talks to `CMD` INPUT OUTPUT ANSWER")
	o.protocol = protocol.Testlib
	run.Enum(cmd, &o.protocol, "protocol", "how the checker and the interactor are called",
		protocol.Testlib, protocol.Kattis)
	run.EnumP(cmd, &o.format, "format", "f", "output format", append([]format{formatText, formatJSON}, formats...)...)
	run.IntP(cmd, &o.jobs, "jobs", "j", "programs to run at once", 1, run.MaxJobs)
}

// splitCommand splits the arguments at "--" into the problem with its operands, and the contestant's command.
func splitCommand(cmd *cobra.Command, args []string) (operands, command []string, err error) {
	dash := cmd.ArgsLenAtDash()
	if dash < 0 || dash == len(args) {
		return nil, nil, usageError(cmd, "no command follows --")
	}
	return args[:dash], args[dash:], checkCommand(cmd, args[dash:])
}

// checkCommand looks for words that were meant for the judge. After a source file that begins the
// command, they are an error. Any other program may have a use for them.
func checkCommand(cmd *cobra.Command, command []string) error {
	isBuilt := source.IsFile(command[0])
	hasSource := false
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

// action cleans up after the work, and reports a compile error as CE and a jury's fault as FAIL.
func (o *contestantOptions) action(work action) action {
	return guarded(cleanupTimeout, func(cmd *cobra.Command, args []string) error {
		defer o.builder.Close()
		err := work(cmd, args)
		if o.set != nil {
			o.set.Close()
		}
		if failure, ok := errors.AsType[source.CompileError](err); ok {
			v := verdict.New(verdict.CompileError, "%s", failure.Summary)
			return exitAfter(o.writeFatal(cmd, v, "", failure.Log), run.ExitUnsolved)
		}
		if fault, ok := errors.AsType[jury.Fault](err); ok {
			return exitAfter(o.writeFatal(cmd, verdict.Of(fault), fault.Input, fault.Stderr), protocol.ExitFail)
		}
		return err
	})
}

// exitAfter is the error, if there was one, and otherwise the exit code.
func exitAfter(err error, exit run.Exit) error {
	if err != nil {
		return err
	}
	return exit
}

// writeFatal reports a verdict that ends the whole command, with the input that led to it, if any.
func (o *contestantOptions) writeFatal(cmd *cobra.Command, v verdict.Verdict, input, stderr string) error {
	switch o.format {
	case formatJUnit:
		details := excerpt("the input", input) + excerpt("standard error", stderr)
		return writeJUnit(cmd, cmd.Name(), []junitCase{newJUnitCase("setup", v, 0, details)})
	case formatJSON:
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
	writeStderr(cmd, report)
	return nil
}

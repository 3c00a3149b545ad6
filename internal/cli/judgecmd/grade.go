package judgecmd

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/text"
)

type gradeOptions struct {
	contestantOptions
	number int
}

func newGrade() *cobra.Command {
	o := &gradeOptions{number: 100}
	cmd := &cobra.Command{
		Use:   "grade PROBLEM [DIR] [flags] [-- FILE...]",
		Short: "Run many source files on the same tests",
		Long: `Run each source file on the same tests, and print a row for each: the verdict of the first test
that failed, how many passed, and the most CPU time and memory that a test took. The tests are those in DIR,
as for "test". Without DIR they are generated. With no FILE, the submissions of a Kattis package are run,
and each passes if it gets the verdict of its folder.

This is not a sandbox. Each file runs as you: it can read the answers and the other files, change or delete
anything of yours, and use the network. Grade other people's code in a container or a virtual machine that
holds nothing else, and read the code before you trust its grade.

Exit codes: 0 all passed, 1 not (or a case's FAIL), 2 bad usage, 3 the generator or the reference failed,
or the checker or the interactor does not compile.`,
		Example: `  puzzle judge grade tokens tests -f csv -- class/*.py > grades.csv
  puzzle judge grade leetcode-79 --time-limit 1s -- */Solution.java`,
		ValidArgsFunction: completeProblem,
		RunE:              o.action(o.run),
	}
	o.jobs = min(runtime.GOMAXPROCS(0), run.MaxJobs)
	o.addFlags(cmd, formatCSV, formatJUnit)
	cmd.Flags().Lookup("jobs").DefValue = "all cores"
	run.Int(cmd, &o.number, "number", "without DIR: how many tests to generate", 1, testset.MaxWritten)
	o.generation.addFlags(cmd)
	o.seed = 1 // a file that is handed in late gets the same tests
	cmd.Flags().Lookup("seed").Usage = "the same seed `S` gives the same tests (default 1)"
	return cmd
}

func (o *gradeOptions) run(cmd *cobra.Command, args []string) error {
	operands, files := args, []string(nil)
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		operands, files = args[:dash], args[dash:]
	}
	if len(files) == 0 && len(operands) != 2 {
		return usageError(cmd, "no source file follows --")
	}
	if err := checkSubmissions(files); err != nil {
		return err
	}
	suite, err := o.suite(cmd, operands)
	if err != nil {
		return err
	}
	var rows []row
	if len(files) == 0 {
		rows, err = o.gradePackage(cmd, suite)
	} else {
		rows, err = o.gradeFiles(cmd, suite, files)
	}
	if err != nil {
		return err
	}
	err = writeRows(cmd, o.format, suite.Task.Name, rows)
	if err == nil && slices.ContainsFunc(rows, row.fails) {
		return run.ExitUnsolved
	}
	return err
}

func (o *gradeOptions) gradeFiles(cmd *cobra.Command, suite judge.Suite, files []string) ([]row, error) {
	progress := run.NewProgressLine(cmd.ErrOrStderr())
	defer progress.Close()
	grades, err := suite.Grade(cmd.Context(), &o.builder, files, func(name string) {
		progress.Showf("case %s", text.Printable(name))
	})
	rows := make([]row, len(grades))
	for i, grade := range grades {
		rows[i] = newRow(grade)
	}
	return rows, err
}

// checkSubmissions refuses a name that is mistyped, before any time is spent.
func checkSubmissions(files []string) error {
	for _, file := range files {
		_, err := os.Lstat(file)
		if err != nil && strings.HasPrefix(file, "-") {
			return fmt.Errorf("%s is no file; the judge's flags go before --", text.Quote(file))
		}
		if err != nil {
			return text.InFile(file, err)
		}
	}
	return nil
}

func (o *gradeOptions) suite(cmd *cobra.Command, operands []string) (judge.Suite, error) {
	task, err := o.loadTask(cmd, operands, 0, 1)
	switch {
	case err != nil:
		return judge.Suite{}, err
	case o.set != nil:
		err = run.RejectFlags(cmd, "to the tests in a DIR", "number", "seed", "scale", "generator")
		return judge.Suite{Task: task, Cases: judge.Stored(o.set), Jobs: o.jobs}, err
	case task.Rules == nil && o.generator == "":
		return judge.Suite{}, usageError(cmd, task.Name+" needs a DIR of tests, or --generator")
	}
	inputs, err := o.inputs(cmd, task, o.number)
	return judge.Suite{Task: task, Cases: judge.Generated(inputs, o.number), Jobs: o.jobs}, err
}

// Package run is what all commands share: the common flags, inputs, the output, progress, limits
// and exit codes. A command describes itself with a [Spec] and does its work in a [Session].
//
//	command.go    [Attach] and the common flags; flags.go has the types of flag
//	supervise.go  a run from start to end; session.go is what a command sees of it
//	input.go      reading; output.go, outfile.go and format.go are writing
//	search.go     --all, --any, --count and --limit; generate.go is --seed and --number
//	exit.go       errors as messages and exit codes
package run

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
)

// Spec says how the common flags apply to a command.
type Spec struct {
	Formats []string // for --format
	Default string   // for help: the format that is used without --format
	Inputs  []string // for --input-format; with any, the command has --encoding and --show-input too
	Shows   []string // those of Formats that --show-input writes; with any other, it is refused
	Sheet   Sheet
	Traces  bool   // the command has --trace, and an --engine
	Unit    string // what the budget counts as work, in the plural: "nodes"
}

type colorMode string

const (
	colorAuto   colorMode = "auto"
	colorAlways colorMode = "always"
	colorNever  colorMode = "never"
)

// MaxJobs is the most threads that --jobs accepts.
const MaxJobs = 1024

type commonFlags struct {
	format  string
	output  string
	jobs    int
	timeout time.Duration
	memory  budget.Size
	stats   bool
	color   colorMode

	reading readingFlags
	album   picture.Album
	trace   traceFlags
}

// Attach gives cmd the common flags, and makes it run work in a session.
func Attach(cmd *cobra.Command, spec Spec, work func(s *Session, args []string) error) {
	flags := &commonFlags{color: colorAuto}
	set := cmd.Flags()
	set.SortFlags = false
	if spec.Inputs != nil {
		flags.reading.add(cmd, spec.Inputs)
	}
	addSheetFlags(cmd, spec.Sheet, &flags.album)
	usage := "output format: " + text.Or(spec.Formats)
	if spec.Default != "" {
		usage += " (default " + spec.Default + ")"
	}
	formats := spec.Formats
	if spec.Traces {
		flags.trace.add(cmd)
		formats = withTraceFormats(formats)
	}
	addEnum(cmd, &flags.format, "format", "f", usage, formats)
	set.StringVarP(&flags.output, "output", "o", "", "write to `FILE`, whose extension picks the format")
	IntP(cmd, &flags.jobs, "jobs", "j", "threads (default all cores)", 1, MaxJobs)
	Duration(cmd, &flags.timeout, "timeout", "give up after this long, such as 500ms or 2m, with exit 3")
	set.Var(&flags.memory, "max-memory", "give up, with exit 3, rather than use more than this")
	set.Lookup("max-memory").DefValue = "2G"
	set.BoolVar(&flags.stats, "stats", false, "print the engine, time and work done on standard error")
	Enum(cmd, &flags.color, "color", "use colour", colorAuto, colorAlways, colorNever)

	if cmd.Args == nil {
		cmd.Args = cobra.ArbitraryArgs
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.jobs == 0 {
			flags.jobs = runtime.GOMAXPROCS(0)
		}
		if flags.memory != 0 {
			earlier := limitGarbage(int64(flags.memory))
			defer debug.SetMemoryLimit(earlier)
		}
		return runSession(cmd, spec, flags, func(s *Session) error { return work(s, args) })
	}
}

// check refuses the flags that would be ignored in this format.
func (f *commonFlags) check(cmd *cobra.Command, spec Spec, format string) error {
	if err := checkSheetFlags(cmd, format); err != nil {
		return err
	}
	if err := f.trace.check(cmd, format); err != nil {
		return err
	}
	if f.reading.showInput && format != "" && !slices.Contains(spec.Shows, format) {
		choices := append(slices.Clone(spec.Shows), "no format, for plain text")
		return fmt.Errorf("--show-input cannot write %s; expected %s", format, text.Or(choices))
	}
	return nil
}

// newBudget by default leaves room under a cap set from outside, so that a run gives up before it is killed.
func (f *commonFlags) newBudget() *budget.Budget {
	if f.memory != 0 {
		return budget.New(f.jobs, int64(f.memory))
	}
	const least = 16 << 20
	return budget.Lazy(f.jobs, least, func() int64 {
		memory := max(least, systemMemoryCap()/2)
		if memory >= budget.DefaultMemory {
			return budget.DefaultMemory
		}
		limitGarbage(memory)
		return memory
	})
}

// limitGarbage stops the heap from growing to twice the memory between collections. It returns the earlier limit.
func limitGarbage(memory int64) int64 {
	const runtimeAndInput = 32 << 20
	return debug.SetMemoryLimit(memory + runtimeAndInput)
}

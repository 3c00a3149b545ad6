package run

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/text"
	"puzzlekit/internal/trace"
)

type traceFlags struct {
	isOn  bool
	steps int
}

func (f *traceFlags) add(cmd *cobra.Command) {
	usage := "print each step of the textbook algorithm in place of the answer, as " + text.Or(trace.Formats)
	cmd.Flags().BoolVar(&f.isOn, "trace", false, usage)
	Int(cmd, &f.steps, "steps", "stop a trace after `N` events", 1, math.MaxInt32)
}

func withTraceFormats(formats []string) []string {
	formats = slices.Clone(formats)
	for _, name := range trace.Formats {
		if !slices.Contains(formats, name) {
			formats = append(formats, name)
		}
	}
	return formats
}

func (f *traceFlags) check(cmd *cobra.Command, format string) error {
	if !f.isOn {
		return RejectFlags(cmd, "without --trace", "steps")
	}
	name := engine.Name(cmd.Flags().Lookup("engine").Value.String())
	if name != engine.Auto && name != engine.Classic {
		return fmt.Errorf("--engine %s does not apply with --trace, which runs the classic one", name)
	}
	if format == "gif" && cmd.Flags().Changed("title") {
		return errors.New("--title does not apply to a film")
	}
	return RejectFlags(cmd, "with --trace", "show-input")
}

// endTrace takes the command's error, and returns the run's.
func (s *Session) endTrace(err error) error {
	if s.Trace == nil {
		return err
	}
	if errors.Is(err, trace.ErrEnough) {
		err = nil
	}
	pictures, closeErr := s.Trace.Close()
	s.album.Booklet.Boards = pictures
	return cmp.Or(err, closeErr)
}

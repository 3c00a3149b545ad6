package queenscmd

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens"
	"puzzlekit/internal/text"
)

type checkOptions struct {
	levelFile string
	queen     string
}

func newCheck() *cobra.Command {
	o := &checkOptions{}
	cmd := &cobra.Command{
		Use:   "check [FILE...]",
		Short: "Say whether placements are right",
		Long: `Print valid or invalid for each placement. Standard error says why one is invalid, and the
exit code is then 1.

A placement is the column of each row's queen, the row and column of each queen, or a board.
Lines of words around them are skipped, so a program's output can be checked as it is.`,
		Example: `  echo 2 4 1 3 | puzzle queens check
  python3 queens.py | puzzle queens check
  puzzle queens check answer.txt --regions level.txt`,
	}
	cmd.Flags().StringVar(&o.levelFile, "regions", "", "check by the rules of the colour regions in `FILE`")
	cmd.Flags().StringVar(&o.queen, "queen", "",
		"on a board, the character `MARK` is a queen and any other is a free square")
	spec := run.Spec{Formats: []string{"verdict", "json"}, Default: "verdict", Inputs: queens.PlacementFormats()}
	run.Attach(cmd, spec, func(s *run.Session, files []string) error { return o.run(cmd, s, files) })
	return cmd
}

func (o *checkOptions) run(cmd *cobra.Command, s *run.Session, files []string) error {
	isMark := utf8.RuneCountInString(o.queen) == 1 && !strings.ContainsAny(o.queen, "."+grid.Padding)
	if cmd.Flags().Changed("queen") && !isMark {
		return errors.New("--queen takes one character, other than a dot or a separator")
	}
	var level queens.Board
	if cmd.Flags().Changed("regions") {
		var err error
		level, err = readLevel(s, o.levelFile)
		if err != nil {
			return err
		}
	}
	return s.EachInput(files, func(src *text.Source) error { return o.checkInput(s, src, level) })
}

func readLevel(s *run.Session, name string) (level queens.Board, err error) {
	err = s.ReadInput(name, func(src *text.Source) error {
		level, err = queens.Parse(src, queens.ParseOptions{Regions: true})
		return err
	})
	if refusal, ok := errors.AsType[*dialect.Refusal](err); ok { // whose flags would apply to the placements here
		return level, fmt.Errorf("%w; queens --regions --show-input writes a level plainly", refusal.Reason)
	}
	return level, err
}

func (o *checkOptions) checkInput(s *run.Session, src *text.Source, level queens.Board) error {
	number := 0
	placements := queens.ParsePlacements(src, queens.ParseOptions{Options: s.Dialect(), Queen: o.queen})
	return run.List(s, placements, 0, func(p queens.Placement) error {
		number++
		if s.ShowsInput() {
			return queens.WritePlacement(s.Out, p)
		}
		fault, err := queens.Check(p, level, s.Budget)
		if err != nil {
			return err
		}
		err = writeVerdict(s, fault)
		if fault != "" {
			s.MarkUnsolved()
			s.Notef("%s: placement %d: %s", src.Name(), number, fault)
		}
		return err
	})
}

func writeVerdict(s *run.Session, fault string) error {
	status, word := run.Solved, "valid"
	if fault != "" {
		status, word = run.None, "invalid"
	}
	if !s.IsJSON() {
		return s.Out.WriteLine(word)
	}
	return s.WriteJSON(struct {
		Status run.Status `json:"status"`
		Valid  bool       `json:"valid"`
		Reason string     `json:"reason,omitempty"`
	}{status, fault == "", fault})
}

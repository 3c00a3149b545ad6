package sudokucmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/sudoku"
)

func newRate() *cobra.Command {
	var o logicOptions
	cmd := &cobra.Command{
		Use:   "rate [FILE...]",
		Short: "Name each puzzle's difficulty",
		Long: `Prints a line for each puzzle: its difficulty, and the hardest technique that it needs.

  easy     naked and hidden singles
  medium   locked candidates, naked and hidden pairs
  hard     triples, quads, X-wing, swordfish, XY-wing
  expert   a harder technique, up to alternating chains, or trial`,
		Example: `  puzzle sudoku rate puzzles.txt
  puzzle sudoku rate puzzles.txt | cut -d' ' -f1 | sort | uniq -c`,
	}
	o.attach(cmd, []string{textFormat, "json"}, func(s *run.Session, files []string) error {
		p := o.pipeline(s, func(out []byte, a answer) []byte { return o.appendRating(out, a, s.IsJSON()) })
		p.out.alwaysLine = true
		return p.run(files)
	})
	return cmd
}

func (o *logicOptions) appendRating(out []byte, a answer, asJSON bool) []byte {
	difficulty, technique := sudoku.Rate(a.puzzle, a.solved(), o.techniques)
	switch {
	case asJSON:
		out = appendSolvedFields(out, a)
		return fmt.Appendf(out, `,"difficulty":"%s","technique":"%s"}`+"\n", difficulty, technique)
	case a.found > 1:
		return fmt.Appendf(out, "%s (%s; several solutions)\n", difficulty, technique)
	}
	return fmt.Appendf(out, "%s (%s)\n", difficulty, technique)
}

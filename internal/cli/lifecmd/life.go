// Package lifecmd is the life command.
package lifecmd

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/life"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
)

const workUnit = "cell updates or HashLife nodes"

// New returns the command.
func New() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "life [FILE...]",
		Short: "Run Conway's Game of Life and its relatives",
		Long: `Advance a pattern, one generation by default, and print it in the input's own format.

Reads grids (0 and 1, or . with #, O or *), LeetCode literals and other arrays, RLE, .cells,
Life 1.05 and 1.06, Macrocell and apgcodes, gzipped or not. A grid has dead edges. A pattern file
lies on the open plane, unless its rule names a bounded board, as B3/S23:T40,30 does.`,
		Example: `  echo '[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]' | puzzle life
  puzzle life acorn.rle -n 1e9 -f population
  puzzle life board.txt -n 100 --edge wrap --rule B36/S23
  puzzle life gun.rle -n 120 -o gun.gif
  puzzle life breeder.lif -n 0 -o breeder.mc
  puzzle life board.txt --trace`,
	}
	o.addCount(cmd, "advance `N` generations, such as 1000, 1e9 or 2^64; 0 converts (default 1)")
	o.addEvery(cmd, "with -n, print generations 0, `K`, 2K and so on")
	o.addInputFlags(cmd)
	spec := run.Spec{
		Formats: formats.Names(), Shows: inputFormats, Default: "the input's", Unit: workUnit, Inputs: life.InputFormats(),
		Traces: true,
	}
	run.Attach(cmd, spec, func(s *run.Session, files []string) error {
		if o.every.Int != nil && o.count.Int == nil {
			return errors.New("--every needs -n, the last generation")
		}
		if s.Trace != nil {
			return o.trace(cmd, s, files)
		}
		out := printer{Session: s}
		return o.each(s, files, func(p *life.Pattern) error { return o.answer(&out, p) })
	})
	traceFlag := cmd.Flags().Lookup("trace")
	traceFlag.Usage = strings.Replace(traceFlag.Usage, " dot,", "", 1) // Life has no search tree
	cmd.AddCommand(newInfo(), newCensus(), newPlay(), newGenerate())
	return cmd
}

// each reads the inputs in turn.
func (o *options) each(s *run.Session, files []string, answer func(*life.Pattern) error) error {
	if err := o.check(); err != nil {
		return err
	}
	o.overrides.Options = s.Dialect()
	if s.ShowsInput() {
		answer = (&printer{Session: s}).show
	}
	return s.EachInput(files, func(src *text.Source) error {
		for p, err := range life.Patterns(src, o.overrides) {
			if err == nil {
				err = answer(p)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (o *options) trace(cmd *cobra.Command, s *run.Session, files []string) error {
	if err := run.RejectFlags(cmd, "with --trace", "every"); err != nil {
		return err
	}
	if err := s.RequireFormat("to Life, which has no search tree", "text", "json", "svg", "png", "gif"); err != nil {
		return err
	}
	return o.each(s, files, func(p *life.Pattern) error { return life.Trace(s.Context(), p, o.count.or(1), s.Trace, s.Budget) })
}

// answer prints what the flags ask to see.
func (o *options) answer(out *printer, p *life.Pattern) error {
	s, count := out.Session, o.count.or(1)
	switch format := s.Format(""); {
	case format == "apgcode" && !isOpen(p):
		return o.refuseBoard(p, "an apgcode")
	case o.every.Int != nil && format == "population":
		return run.List(s, life.Populations(s.Context(), p, o.every.Int, count, o.solving(s)), 0, s.WriteCount)
	case o.every.Int != nil:
		return out.print(p.Layout.Format, life.Generations(s.Context(), p, o.every.Int, count, o.solving(s)))
	case format == "gif":
		return o.animate(out, p, count)
	}
	return out.print(p.Layout.Format, only(life.Advance(s.Context(), p, count, o.solving(s))))
}

// isOpen reports whether the cells may be taken to the open plane. A grid's own edges are only where its text ends.
func isOpen(p *life.Pattern) bool { return p.Board.IsOpen() || p.Layout.IsGrid() && !p.Board.Wraps }

func (o *options) refuseBoard(p *life.Pattern, what string) error {
	err := fmt.Errorf("%s is of the open plane, and this pattern lies on the board of %s", what, p.RuleName())
	if o.overrides.Edge != "" || o.overrides.Board != nil {
		return err
	}
	return &dialect.Refusal{Reason: err, Choices: []dialect.Choice{{Flags: "--edge open", Glimpse: "its cells, with no board"}}}
}

// animate chooses a step at which the frames fit one GIF.
func (o *options) animate(out *printer, p *life.Pattern, count *big.Int) error {
	every := new(big.Int).Div(count, big.NewInt(picture.MaxPictures))
	every.Add(every, big.NewInt(1))
	step, err := out.draw(life.Generations(out.Context(), p, every, count, o.solving(out.Session)), true)
	every.Mul(every, big.NewInt(int64(step)))
	if err == nil && every.BitLen() > 1 {
		out.Notef("an animation holds %d frames and %d cells in all, so this one has --every %s", picture.MaxPictures, picture.MaxPixels, every)
	}
	return err
}

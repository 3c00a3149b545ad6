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
		Formats: formats.Names(), Shows: showInputFormats, Default: "the input's",
		Unit: workUnit, Inputs: life.InputFormats(), Traces: true,
	}
	run.Attach(cmd, spec, func(s *run.Session, files []string) error {
		if o.every.Int != nil && o.count.Int == nil {
			return errors.New("--every needs -n, the last generation")
		}
		if s.Trace != nil {
			return o.trace(cmd, s, files)
		}
		return o.eachPattern(s, files, o.advance)
	})
	traceFlag := cmd.Flags().Lookup("trace")
	traceFlag.Usage = strings.Replace(traceFlag.Usage, " dot,", "", 1) // Life has no search tree
	cmd.AddCommand(newInfo(), newCensus(), newPlay(), newGenerate())
	return cmd
}

// reportSpec is for the subcommands that describe a pattern.
func reportSpec() run.Spec {
	return run.Spec{Formats: []string{"text", "json"}, Default: "text", Unit: workUnit, Inputs: life.InputFormats()}
}

// eachPattern answers each pattern of the inputs in turn, or under --show-input prints it.
func (o *options) eachPattern(s *run.Session, files []string, answer func(*printer, *life.Pattern) error) error {
	if err := o.checkEdge(); err != nil {
		return err
	}
	o.overrides.Options = s.Dialect()
	if s.ShowsInput() {
		answer = (*printer).showInput
	}
	out := &printer{Session: s}
	return s.EachInput(files, func(src *text.Source) error {
		return run.List(s, life.Patterns(src, o.overrides), 0, func(p *life.Pattern) error { return answer(out, p) })
	})
}

func (o *options) trace(cmd *cobra.Command, s *run.Session, files []string) error {
	if err := run.RejectFlags(cmd, "with --trace", "every"); err != nil {
		return err
	}
	if err := s.RequireFormat("to Life, which has no search tree", "text", "json", "svg", "png", "gif"); err != nil {
		return err
	}
	return o.eachPattern(s, files, func(_ *printer, p *life.Pattern) error {
		return life.Trace(s.Context(), p, o.count.orOne(), s.Trace, s.Budget)
	})
}

// advance prints the generations that -n and --every ask for.
func (o *options) advance(out *printer, p *life.Pattern) error {
	ctx, solving := out.Context(), o.solveOptions(out.Session)
	every, last := o.every.Int, o.count.orOne()
	switch format := out.Format(""); {
	case format == "apgcode" && !canIgnoreBoard(p):
		return o.boardError(p, "an apgcode")
	case every != nil && format == "population":
		return run.List(out.Session, life.Populations(ctx, p, every, last, solving), 0, out.WriteCount)
	case every != nil:
		return out.print(p.Layout.Format, life.Generations(ctx, p, every, last, solving))
	case format == "gif":
		return o.animate(out, p, last)
	}
	final, err := life.Advance(ctx, p, last, solving)
	if err != nil {
		return err
	}
	return out.printOne(final)
}

// canIgnoreBoard reports whether the cells may be taken to the open plane without --edge open.
// A grid's dead edges are only where its text ends, so they do not count.
func canIgnoreBoard(p *life.Pattern) bool {
	return p.Board.IsOpen() || p.Layout.IsGrid() && !p.Board.Wraps
}

// boardError refuses a job that needs the open plane. It offers --edge open, unless a flag chose the board.
func (o *options) boardError(p *life.Pattern, job string) error {
	err := fmt.Errorf("%s is of the open plane, and this pattern lies on the board of %s", job, p.RuleName())
	if o.overrides.Edge != "" || o.overrides.Board != nil {
		return err
	}
	open := dialect.Choice{Flags: "--edge open", Glimpse: "its cells, with no board"}
	return &dialect.Refusal{Reason: err, Choices: []dialect.Choice{open}}
}

// animate chooses a step at which the frames fit one GIF.
func (o *options) animate(out *printer, p *life.Pattern, last *big.Int) error {
	every := new(big.Int).Div(last, big.NewInt(picture.MaxPictures))
	every.Add(every, big.NewInt(1))
	generations := life.Generations(out.Context(), p, every, last, o.solveOptions(out.Session))
	step, err := out.draw(generations, true)
	if err != nil {
		return err
	}
	every.Mul(every, big.NewInt(int64(step)))
	if every.Cmp(big.NewInt(1)) > 0 {
		out.Notef("an animation holds %d frames and %d cells in all, so this one has --every %s",
			picture.MaxPictures, picture.MaxPixels, every)
	}
	return nil
}

package lifecmd

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/life"
	"puzzlekit/internal/life/census"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/text"
)

type censusOptions struct {
	options
	soups      run.Generation
	number     generationsFlag // of soups
	hasSamples bool
}

func newCensus() *cobra.Command {
	var o censusOptions
	cmd := &cobra.Command{
		Use:   "census [FILE...]",
		Short: "Name the objects that a pattern leaves",
		Long: `Run a pattern on the open plane until only periodic things are left, and print a line for each
kind of object: its count, its apgcode, and its name, period and speed. A gun, puffer or rake has - for a code.`,
		Example: `  puzzle life census acorn.rle
  puzzle life census gun.rle -f json
  puzzle life census --soups 100000 --seed 1 --rule HighLife --samples`,
	}
	o.addCount(cmd, "watch for about `N` generations at most (default: until some seconds of work are done)")
	o.addRule(cmd, " (default the input's, or B3/S23)")
	run.Enum(cmd, &o.overrides.Edge, "edge", "take the cells off the input's board", rule.Open)
	o.number.isPositive = true
	cmd.Flags().Var(&o.number, "soups", "read nothing, and add up `N` random 16x16 soups, such as 1e6")
	run.Seed(cmd, &o.soups.Seed)
	cmd.Flags().BoolVar(&o.hasSamples, "samples", false, "add to each line a soup that leaves its object, as RLE")
	spec := run.Spec{Formats: []string{"text", "json"}, Default: "text", Unit: workUnit, Inputs: life.InputFormats()}
	run.Attach(cmd, spec, func(s *run.Session, files []string) error { return o.answerAll(cmd, s, files) })
	return cmd
}

func (o *censusOptions) answerAll(cmd *cobra.Command, s *run.Session, files []string) error {
	if board := o.overrides.Board; board != nil && !board.IsOpen() {
		return errors.New("a census runs on the open plane; expected a --rule with no board")
	}
	if o.number.Int == nil {
		if err := run.RejectFlags(cmd, "without --soups", "seed", "samples"); err != nil {
			return err
		}
		out := printer{Session: s}
		return o.each(s, files, func(p *life.Pattern) error { return o.ofPattern(&out, p) })
	}
	if o.number.Cmp(big.NewInt(math.MaxInt)) > 0 {
		return fmt.Errorf("--soups is more than %d, the limit", math.MaxInt)
	}
	o.soups.Number = int(o.number.Int64())
	if len(files) > 0 {
		return errors.New("--soups makes its own patterns; expected no FILE")
	}
	if err := run.RejectFlags(cmd, "with --soups", "input-format", "encoding", "show-input", "lines", "with", "without"); err != nil {
		return err
	}
	if !cmd.Flags().Changed("seed") {
		s.Notef("these soups are those of --seed %d", o.soups.Seed)
	}
	return o.ofSoups(s)
}

func (o *censusOptions) limit(fallback census.Limit) census.Limit {
	switch n := o.count.Int; {
	case n == nil:
		return fallback
	case n.IsInt64():
		return census.ForGenerations(int(min(n.Int64(), math.MaxInt)))
	}
	return census.ForGenerations(math.MaxInt)
}

func (o *censusOptions) ofPattern(out *printer, p *life.Pattern) error {
	if !isOpen(p) {
		return o.refuseBoard(p, "a census")
	}
	result, err := census.Take(out.Context(), p, o.limit(census.ForPattern(p)), out.Budget)
	if errors.As(err, new(*census.UnsettledError)) {
		out.Notef("%s", err)
		out.Fail(run.ExitGaveUp)
		return nil
	} else if err != nil {
		return err
	}
	r := censusReport{Rule: p.Rule.String()}
	if !result.Grows {
		r.Lifespan, r.Population = new(strconv.Itoa(result.Lifespan)), new(strconv.Itoa(result.Population))
	}
	if err := r.write(out, result.Objects, nil); err != nil || out.IsJSON() {
		return err
	}
	if result.Grows {
		out.Notef("it grows for ever, as observed up to generation %d but not proved; what a gun, puffer or rake gives off is not counted", result.Watched)
	} else {
		out.Notef("lifespan %d, and then %s: proved to be periodic for ever", result.Lifespan, text.Plural(result.Population, "cell"))
	}
	return nil
}

func (o *censusOptions) ofSoups(s *run.Session) error {
	r := *cmp.Or(o.overrides.Rule, &rule.Conway)
	haul, err := census.Soups(s.Context(), r, o.soups.Number, o.soups.Rand, o.limit(census.ForSoup()), s.Budget)
	if err != nil {
		return err
	}
	samples := map[census.Object]string{}
	if o.hasSamples || s.IsJSON() {
		for object, number := range haul.Samples {
			samples[object], err = o.sampleRLE(s, number)
			if err != nil {
				return err
			}
		}
	}
	report := censusReport{Rule: r.String(), Soups: strconv.Itoa(o.soups.Number), Seed: strconv.FormatUint(o.soups.Seed, 10)}
	return report.write(&printer{Session: s}, haul.Objects, samples)
}

// sampleRLE is RLE on one line, without its heading.
func (o *censusOptions) sampleRLE(s *run.Session, number int) (string, error) {
	g := life.GenerateOptions{Rows: census.SoupSide, Cols: census.SoupSide, Density: 0.5}
	soup, err := life.Generate(s.Context(), g, o.soups.Rand(number), life.Options{})
	if err != nil {
		return "", err
	}
	var rle strings.Builder
	if err := life.WriteRLE(&rle, soup, s.Budget); err != nil {
		return "", err
	}
	const headingLines = 2
	return strings.Join(strings.Split(rle.String(), "\n")[headingLines:], ""), nil
}

package lifecmd

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/life"
	"puzzlekit/internal/life/census"
	"puzzlekit/internal/life/rule"
)

type censusOptions struct {
	options
	soups      countFlag
	seed       uint64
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
	o.soups.rejectsZero = true
	cmd.Flags().Var(&o.soups, "soups", "read nothing, and add up `N` random 16x16 soups, such as 1e6")
	run.Seed(cmd, &o.seed)
	cmd.Flags().BoolVar(&o.hasSamples, "samples", false, "add to each line a soup that leaves its object, as RLE")
	run.Attach(cmd, reportSpec(), func(s *run.Session, files []string) error { return o.run(cmd, s, files) })
	return cmd
}

func (o *censusOptions) run(cmd *cobra.Command, s *run.Session, files []string) error {
	if board := o.overrides.Board; board != nil && !board.IsOpen() {
		return errors.New("a census runs on the open plane; expected a --rule with no board")
	}
	if o.soups.Int == nil {
		if err := run.RejectFlags(cmd, "without --soups", "seed", "samples"); err != nil {
			return err
		}
		return o.eachPattern(s, files, o.answerPattern)
	}
	if o.soups.Cmp(big.NewInt(math.MaxInt)) > 0 {
		return fmt.Errorf("--soups is more than %d, the limit", math.MaxInt)
	}
	if len(files) > 0 {
		return errors.New("--soups makes its own patterns; expected no FILE")
	}
	inputFlags := []string{"input-format", "encoding", "show-input", "lines", "with", "without"}
	if err := run.RejectFlags(cmd, "with --soups", inputFlags...); err != nil {
		return err
	}
	if !cmd.Flags().Changed("seed") {
		s.Notef("these soups are those of --seed %d", o.seed)
	}
	return o.answerSoups(s, run.Generation{Seed: o.seed, Number: int(o.soups.Int64())})
}

// limit returns the limit that -n sets, or else the fallback.
func (o *censusOptions) limit(fallback census.Limit) census.Limit {
	switch n := o.count.Int; {
	case n == nil:
		return fallback
	case n.IsInt64():
		return census.ForGenerations(int(min(n.Int64(), math.MaxInt)))
	}
	return census.ForGenerations(math.MaxInt)
}

func (o *censusOptions) answerPattern(out *printer, p *life.Pattern) error {
	if !canIgnoreBoard(p) {
		return o.boardError(p, "a census")
	}
	result, err := census.Take(out.Context(), p, o.limit(census.ForPattern(p)), out.Budget)
	if errors.As(err, new(*census.UnsettledError)) {
		out.Notef("%s", err)
		out.Fail(run.ExitGaveUp)
		return nil
	}
	if err != nil {
		return err
	}
	report := censusReport{Rule: p.Rule.String()}
	if !result.Grows {
		report.Lifespan = new(strconv.Itoa(result.Lifespan))
		report.Population = new(strconv.Itoa(result.Population))
	}
	if err := report.write(out, result.Objects, nil); err != nil {
		return err
	}
	if !out.IsJSON() {
		out.Notef("%s", summary(result))
	}
	return nil
}

func (o *censusOptions) answerSoups(s *run.Session, soups run.Generation) error {
	r := *cmp.Or(o.overrides.Rule, &rule.Conway)
	totals, err := census.Soups(s.Context(), r, soups.Number, soups.Rand, o.limit(census.ForSoup()), s.Budget)
	if err != nil {
		return err
	}
	samples := map[census.Object]string{}
	if o.hasSamples || s.IsJSON() {
		for object, number := range totals.Samples {
			samples[object], err = soupRLE(s, soups.Rand(number))
			if err != nil {
				return err
			}
		}
	}
	report := censusReport{Rule: r.String(), Soups: o.soups.String(), Seed: strconv.FormatUint(o.seed, 10)}
	return report.write(&printer{Session: s}, totals.Objects, samples)
}

// soupRLE makes a soup again, and returns its runs on one line, without a header.
func soupRLE(s *run.Session, random *rand.Rand) (string, error) {
	g := life.GenerateOptions{Rows: census.SoupSide, Cols: census.SoupSide, Density: 0.5}
	soup, err := life.Generate(s.Context(), g, random, nil)
	if err != nil {
		return "", err
	}
	var rle strings.Builder
	if err := life.WriteRLE(&rle, soup, s.Budget); err != nil {
		return "", err
	}
	const headerLines = 2
	return strings.Join(strings.Split(rle.String(), "\n")[headerLines:], ""), nil
}

// Package subsetcmd is the subset command.
package subsetcmd

import (
	"cmp"
	"errors"
	"math"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/subset"
	"puzzlekit/internal/subset/read"
	"puzzlekit/internal/text"
)

type options struct {
	search                     run.Search
	solving                    subset.Options
	reading                    subset.ParseOptions
	sum, minSum, maxSum        amountFlag
	tolerance                  amountFlag
	minItems, maxItems         int
	exact, distinct            bool
	fewest, repeat             bool
	closest, sums              bool
	decimalComma, decimalPoint bool
}

// New returns the command.
func New() *cobra.Command {
	o := &options{solving: subset.Options{Order: subset.Lex}}
	cmd := &cobra.Command{
		Use:   "subset [FILE...]",
		Short: "Find the subsets of some values that fit a sum",
		Long: `Lists every subset whose sum fits a bound, as item numbers. The empty subset is an empty line.

Give --sum, --max or --min, and the values as a list, JSON or a CSV export. Or let the input give
the bound: a line "n K" and then n values, for sums of at most K, or an array with a target.
Values may be negative, decimal or beyond 64 bits, and arithmetic is exact.

With --maximize it is the knapsack problem: each item is a row with a weight and a profit, the
bounds are on the weight, and the answer is a subset with the greatest profit.`,
		Example: `  echo 1 2 3 4 6 7 | puzzle subset --sum 10 -f values
  puzzle subset invoices.csv --column Amount --id Invoice --sum 1173.76 -f table
  puzzle subset bank.csv --column Credit --subtract Debit --sum 50 --fewest
  puzzle subset coins.txt --sum 200 --repeat --count
  puzzle subset sizes.txt --max 4700 --closest -f values
  puzzle subset gear.csv --column Weight --maximize Value --max 10 --id Item
  puzzle subset knapsack.txt --maximize 2 -f total
  puzzle subset contest.txt --exact --count
  echo 1 4 6 8 | puzzle subset --max 10 --trace -o tree.svg`,
	}
	o.addProblemFlags(cmd)
	o.addInputFlags(cmd)
	run.Engine(cmd, &o.solving.Engine, subset.Engines)
	spec := run.Spec{
		Formats: formats.Names(), Default: defaultFormat, Inputs: subset.InputFormats(), Unit: "steps", Traces: true,
	}
	run.Attach(cmd, spec, func(s *run.Session, args []string) error {
		o.search.ListsByDefault = !o.closest && !o.fewest && o.reading.Maximize == ""
		if err := o.check(cmd, s); err != nil {
			return err
		}
		o.complete(cmd, s)
		return s.EachInput(args, func(src *text.Source) error { return o.answer(s, src) })
	})
	return cmd
}

func (o *options) addProblemFlags(cmd *cobra.Command) {
	set := cmd.Flags()
	set.Var(&o.sum, "sum", "the sum must equal this")
	set.Var(&o.maxSum, "max", "the sum must be at most this")
	set.Var(&o.minSum, "min", "the sum must be at least this")
	set.BoolVar(&o.exact, "exact", false, `the sum must equal the K of a first line "n K", or --max`)
	set.Var(&o.tolerance, "tolerance", "widen --sum or --exact by this much each way")
	run.Int(cmd, &o.minItems, "min-items", "a subset has at least `N` items", 0, math.MaxInt32)
	run.Int(cmd, &o.maxItems, "max-items", "a subset has at most `N` items", 0, math.MaxInt32)
	set.BoolVar(&o.distinct, "distinct", false, "subsets with the same values count once")
	set.BoolVar(&o.repeat, "repeat", false, "an item may be used again; the values must be positive")
	set.BoolVar(&o.fewest, "fewest", false, "one subset with the fewest items; with --all or --count, all of that size")
	set.BoolVar(&o.closest, "closest", false,
		"one subset: the nearest to --sum, the largest within --max, or the smallest from --min")
	set.StringVar(&o.reading.Maximize, "maximize", "",
		"one subset with the greatest sum of this `COLUMN`; with --all or --count, all that are as good")
	set.BoolVar(&o.sums, "sums", false, "list the reachable sums in range, ascending")
	o.search.AddFlags(cmd, "subset")
	run.Enum(cmd, &o.solving.Order, "order", "the order of a listing", subset.Orders...)
}

func (o *options) addInputFlags(cmd *cobra.Command) {
	set := cmd.Flags()
	set.StringVar(&o.reading.Column, "column", "", "the `COLUMN` of amounts, by heading or number")
	set.StringVar(&o.reading.ID, "id", "", "the `COLUMN` of labels to print for items, by heading or number")
	set.Var((*delimiterFlag)(&o.reading.Delimiter), "delimiter",
		`the character that separates a table's cells, or "tab", or "spaces" if they are lined up`)
	run.Enum(cmd, &o.reading.Position, "amount", "which number of a labelled line is its amount", read.First, read.Last)
	set.BoolVar(&o.decimalComma, "decimal-comma", false, "amounts in the input are written 1.234,50")
	set.BoolVar(&o.decimalPoint, "decimal-point", false, "amounts in the input are written 1,234.50")
	set.Var(negativeFlag{&o.reading}, "negative",
		"rows with this value are negative; or cr or dr, for amounts that are marked so; may be repeated")
	set.StringVar(&o.reading.Subtract, "subtract", "",
		"subtract the absolute value of this `COLUMN` from each amount, as with debits and credits")
	set.Var((*conditionsFlag)(&o.reading.Where), "where", "keep only the rows with this value; may be repeated")
	run.Repeatable(cmd, "negative", "where")
	set.BoolVar(&o.reading.AsWritten, "as-written", false,
		"take the amounts as they stand, whatever a column of signs or currencies says")
	set.BoolVar(&o.reading.KeepTotal, "keep-total", false, "take a row of totals as an item")
	set.BoolVar(&o.reading.DropTotal, "drop-total", false, "leave out each row that adds up those above it")
}

// check returns the first error among the flags.
func (o *options) check(cmd *cobra.Command, s *run.Session) error {
	if err := o.search.Check(cmd); err != nil {
		return err
	}
	layout := s.InputFormat()
	toLayout := "to the input format " + layout
	maximizes := cmd.Flags().Changed("maximize")
	hasNoColumns := layout == read.ListFormat || layout == read.HeaderFormat && !maximizes
	hasNegativeTolerance := o.tolerance.Amount != nil && o.tolerance.Amount.Units.IsNegative()
	rules := []struct {
		applies bool
		err     error
	}{
		{true, run.Exclusive(cmd, "decimal-comma", "decimal-point")},
		{true, run.Exclusive(cmd, "keep-total", "drop-total")},
		{o.search.Count, s.RequireCountFormat()},
		{o.search.Count, run.RejectFlags(cmd, "to a count", "order")},
		{s.Trace != nil, run.RejectFlags(cmd, "with --trace", "sums")},
		{o.sums, s.RequireFormat("to sums", "values", "total", "leetcode", "json")},
		{o.sums, run.RejectFlags(cmd, "to sums", "order")},
		{o.wantsOne(), run.RejectFlags(cmd, "to one subset", "order")},
		{o.sum.Amount == nil && !o.exact, run.RejectFlags(cmd, "without --sum or --exact", "tolerance")},
		{maximizes, run.RejectFlags(cmd, "with --maximize", "closest", "fewest", "sums", "distinct", "order", "amount")},
		{maximizes && o.reading.Maximize == "", errors.New("--maximize is empty; expected a column's heading or number")},
		{hasNoColumns, run.RejectFlags(cmd, toLayout, "column", "id", "subtract", "where")},
		{layout == read.ListFormat || layout == read.LabelsFormat, run.RejectFlags(cmd, toLayout, "maximize")},
		{hasNoColumns && o.reading.NegativeIf != nil, errors.New("--negative COLUMN=VALUE does not apply " + toLayout)},
		{layout != read.CSVFormat && layout != dialect.Auto, run.RejectFlags(cmd, toLayout, "delimiter")},
		{layout != read.LabelsFormat && layout != dialect.Auto, run.RejectFlags(cmd, toLayout, "amount")},
		{hasNegativeTolerance, errors.New("--tolerance is negative; expected 0 or more")},
	}
	for _, rule := range rules {
		if rule.applies && rule.err != nil {
			return rule.err
		}
	}
	return nil
}

// complete fills in what follows from the flags.
func (o *options) complete(cmd *cobra.Command, s *run.Session) {
	o.solving.Budget, o.solving.Trace = s.Budget, s.Trace
	o.reading.Options = s.Dialect()
	o.reading.KeepRows = s.Format(defaultFormat) == "table"
	switch {
	case o.sum.Amount != nil || o.minSum.Amount != nil || o.maxSum.Amount != nil:
		o.reading.Bound = read.BoundGiven
	case o.sums || s.ShowsInput() || cmd.Flags().Changed("min-items") || cmd.Flags().Changed("max-items"):
		o.reading.Bound = read.BoundOptional
	default:
		o.reading.Bound = read.BoundNeeded
	}
	if o.reading.Position != "" {
		o.reading.Layout = read.LabelsFormat
	}
	if !cmd.Flags().Changed("max-items") {
		o.maxItems = math.MaxInt
	}
	if o.decimalComma {
		o.reading.Mark = read.Comma
	} else if o.decimalPoint {
		o.reading.Mark = read.Point
	}
}

func (o *options) wantsOne() bool { return !o.search.Count && !o.search.Lists() }

// newProblem combines the input and the flags. target is what --closest aims at.
func (o *options) newProblem(input subset.Input) (p subset.Problem, target *subset.Amount, err error) {
	p = subset.Problem{
		Values: input.Values, Profits: input.Profits,
		Min: o.minSum.Amount, Max: o.maxSum.Amount,
		MinItems: o.minItems, MaxItems: o.maxItems,
		Distinct: o.distinct, Repeat: o.repeat, Fewest: o.fewest,
	}
	target = o.sum.Amount
	if target == nil {
		p.Max = cmp.Or(p.Max, input.Bound)
		if o.exact || input.IsTarget {
			target = p.Max
			p.Max = nil
		}
	}
	tolerance := o.tolerance.Amount
	switch {
	case target == nil && o.exact:
		return p, nil, errors.New(`--exact has no sum to equal; expected a first line "n K", or --sum`)
	case target == nil:
		target = cmp.Or(p.Max, p.Min)
		if target == nil && o.closest {
			return p, nil, errors.New("--closest has nothing to aim at; expected --sum, --max or --min")
		}
	case tolerance != nil:
		p = p.AtLeast(target.Sub(*tolerance)).AtMost(target.Add(*tolerance))
	case !o.closest:
		p = p.Exactly(*target)
	}
	return p, target, nil
}

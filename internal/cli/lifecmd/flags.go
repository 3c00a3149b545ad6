package lifecmd

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/life"
	"puzzlekit/internal/life/rule"
)

// options is the flags of life and of its subcommands. Each adds those that it has.
type options struct {
	count, every generationsFlag
	overrides    life.ParseOptions
	engine       engine.Name
}

func (o *options) addCount(cmd *cobra.Command, usage string) {
	cmd.Flags().VarP(&o.count, "generations", "n", usage)
}

func (o *options) addEvery(cmd *cobra.Command, usage string) {
	o.every.isPositive = true
	cmd.Flags().Var(&o.every, "every", usage)
}

func (o *options) addRule(cmd *cobra.Command, usageEnd string) {
	cmd.Flags().Var((*ruleFlag)(&o.overrides), "rule", "a rule such as B36/S23, B2-a/S12 or HighLife"+usageEnd)
}

func (o *options) addRuleAndEdge(cmd *cobra.Command, defaultRule string) {
	o.addRule(cmd, ", perhaps with a board: B3/S23:T40,30 (default "+defaultRule+")")
	run.Enum(cmd, &o.overrides.Edge, "edge", "what lies beyond the board", rule.Dead, rule.Wrap, rule.Open)
}

func (o *options) addInputFlags(cmd *cobra.Command) {
	o.addRuleAndEdge(cmd, "the input's, or B3/S23")
	run.Engine(cmd, &o.engine, life.Engines)
}

func (o *options) check() error {
	board, edge := o.overrides.Board, o.overrides.Edge
	if board != nil && edge != "" && (board.IsOpen() != (edge == rule.Open) || board.Wraps != (edge == rule.Wrap)) {
		return fmt.Errorf("--edge %s contradicts the board in --rule", edge)
	}
	return nil
}

func (o *options) solving(s *run.Session) life.Options {
	return life.Options{Engine: o.engine, Budget: s.Budget}
}

// generationsFlag is nil unless it was given.
type generationsFlag struct {
	*big.Int
	isPositive bool
}

func (*generationsFlag) Type() string { return "N" }

func (g *generationsFlag) String() string {
	if g.Int == nil {
		return ""
	}
	return g.Int.String()
}

func (g *generationsFlag) Set(value string) (err error) {
	g.Int, err = life.ParseGenerations(value)
	if err == nil && g.isPositive && g.Sign() == 0 {
		return errors.New("expected at least 1")
	}
	return err
}

func (g *generationsFlag) or(fallback int64) *big.Int {
	if g.Int == nil {
		return big.NewInt(fallback)
	}
	return g.Int
}

type ruleFlag life.ParseOptions

func (*ruleFlag) Type() string { return "RULE" }

func (r *ruleFlag) String() string {
	if r.Rule == nil {
		return ""
	}
	return r.Rule.String()
}

func (r *ruleFlag) Set(value string) error {
	parsed, board, err := rule.Parse(value)
	r.Rule, r.Board = &parsed, nil
	if strings.Contains(value, ":") {
		r.Board = &board
	}
	return err
}

type densityFlag float64

func (*densityFlag) Type() string     { return "P" }
func (d *densityFlag) String() string { return strconv.FormatFloat(float64(*d), 'g', -1, 64) }

func (d *densityFlag) Set(value string) error {
	number, isPercent := strings.CutSuffix(value, "%")
	density, err := strconv.ParseFloat(number, 64)
	if isPercent {
		density /= 100
	}
	if err == nil && density >= 0 && density <= 1 {
		*d = densityFlag(density)
		return nil
	}
	return errors.New("expected a chance from 0 to 1, such as 0.35 or 35%")
}

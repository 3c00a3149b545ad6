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
	count, every countFlag
	overrides    life.ParseOptions
	engine       engine.Name
}

func (o *options) addCount(cmd *cobra.Command, usage string) {
	cmd.Flags().VarP(&o.count, "generations", "n", usage)
}

func (o *options) addEvery(cmd *cobra.Command, usage string) {
	o.every.rejectsZero = true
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

// checkEdge refuses an --edge that differs from the edges of the board in --rule.
func (o *options) checkEdge() error {
	board, edge := o.overrides.Board, o.overrides.Edge
	if board == nil || edge == "" {
		return nil
	}
	if board.IsOpen() != (edge == rule.Open) || board.Wraps != (edge == rule.Wrap) {
		return fmt.Errorf("--edge %s contradicts the board in --rule", edge)
	}
	return nil
}

func (o *options) solveOptions(s *run.Session) life.Options {
	return life.Options{Engine: o.engine, Budget: s.Budget}
}

// countFlag is a count such as 1e9. Its Int is nil unless the flag was given.
type countFlag struct {
	*big.Int
	rejectsZero bool
}

func (*countFlag) Type() string { return "N" }

func (c *countFlag) String() string {
	if c.Int == nil {
		return ""
	}
	return c.Int.String()
}

func (c *countFlag) Set(value string) (err error) {
	c.Int, err = life.ParseGenerations(value)
	if err == nil && c.rejectsZero && c.Sign() == 0 {
		return errors.New("expected at least 1")
	}
	return err
}

func (c *countFlag) orOne() *big.Int {
	if c.Int == nil {
		return big.NewInt(1)
	}
	return c.Int
}

// ruleFlag sets the rule, and the board only if the value names one.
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

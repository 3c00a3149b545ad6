package run

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
)

// Enum adds a flag that takes one of the choices, and completes them. *target is its default.
func Enum[T ~string](cmd *cobra.Command, target *T, name, usage string, choices ...T) {
	EnumP(cmd, target, name, "", usage, choices...)
}

// EnumP is [Enum] for a flag that also has a one-letter name.
func EnumP[T ~string](cmd *cobra.Command, target *T, name, shorthand, usage string, choices ...T) {
	addEnum(cmd, target, name, shorthand, usage+": "+text.Or(choices), choices)
}

func addEnum[T ~string](cmd *cobra.Command, target *T, name, shorthand, usage string, choices []T) {
	cmd.Flags().VarP(&enum[T]{target, choices}, name, shorthand, usage)
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	// Registering fails only for a flag that is unknown or registered already.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}

type enum[T ~string] struct {
	target  *T
	choices []T
}

func (e *enum[T]) String() string { return string(*e.target) }
func (*enum[T]) Type() string     { return "NAME" }

func (e *enum[T]) Set(value string) error {
	if !slices.Contains(e.choices, T(value)) {
		return errors.New("expected " + text.Or(e.choices))
	}
	*e.target = T(value)
	return nil
}

// Int adds a flag that takes a whole number from least to most. *target is its default.
func Int[T int | int64](cmd *cobra.Command, target *T, name, usage string, least, most T) {
	IntP(cmd, target, name, "", usage, least, most)
}

// IntP is [Int] for a flag that also has a one-letter name.
func IntP[T int | int64](cmd *cobra.Command, target *T, name, shorthand, usage string, least, most T) {
	cmd.Flags().VarP(&intRange[T]{target, least, most}, name, shorthand, usage)
}

type intRange[T int | int64] struct {
	target      *T
	least, most T
}

func (r *intRange[T]) String() string { return strconv.FormatInt(int64(*r.target), 10) }
func (*intRange[T]) Type() string     { return "N" }

func (r *intRange[T]) Set(value string) error {
	n, err := strconv.ParseInt(value, 10, 64)
	switch {
	case err == nil && n >= int64(r.least) && n <= int64(r.most):
		*r.target = T(n)
		return nil
	case int64(r.most) == math.MaxInt64:
		return fmt.Errorf("expected a whole number, at least %d", r.least)
	}
	return fmt.Errorf("expected a whole number from %d to %d", r.least, r.most)
}

// Duration adds a flag that takes a positive time. A bare number is seconds, as for timeout(1).
func Duration(cmd *cobra.Command, target *time.Duration, name, usage string) {
	cmd.Flags().Var((*duration)(target), name, usage)
}

type duration time.Duration

func (*duration) Type() string { return "D" }

func (d *duration) String() string {
	if *d == 0 {
		return ""
	}
	return time.Duration(*d).String()
}

func (d *duration) Set(value string) error {
	parsed, err := time.ParseDuration(value)
	if err != nil && strings.Trim(value, "0123456789.") == "" {
		parsed, err = time.ParseDuration(value + "s")
	}
	if err != nil || parsed <= 0 {
		return errors.New("expected a time such as 500ms, 2s or 1m30s")
	}
	*d = duration(parsed)
	return nil
}

// Engine adds --engine.
func Engine(cmd *cobra.Command, target *engine.Name, engines []engine.Name) {
	*target = engine.Auto
	Enum(cmd, target, "engine", "how to solve", engines...)
}

// Cells is a flag that takes a cell, "R,C", each time it is given.
type Cells []grid.Cell

// Set adds a cell.
func (c *Cells) Set(value string) error {
	cell, err := grid.ParseCell(value)
	*c = append(*c, cell)
	return err
}

func (*Cells) String() string { return "" }

// Type names the value in help.
func (*Cells) Type() string { return "R,C" }

// RejectFlags returns an error if any of the flags was given, since it would be ignored.
// It reads "--flag does not apply " and then the reason, such as "to a scenario".
func RejectFlags(cmd *cobra.Command, reason string, flags ...string) error {
	for _, name := range flags {
		if cmd.Flags().Changed(name) {
			return fmt.Errorf("--%s does not apply %s", name, reason)
		}
	}
	return nil
}

// Exclusive returns an error if more than one of the flags was given.
func Exclusive(cmd *cobra.Command, flags ...string) error {
	for i, name := range flags {
		if cmd.Flags().Changed(name) {
			return RejectFlags(cmd, "with --"+name, flags[i+1:]...)
		}
	}
	return nil
}

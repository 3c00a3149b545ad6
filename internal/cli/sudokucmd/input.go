package sudokucmd

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// inputOptions are the flags of every command that reads puzzles.
type inputOptions struct {
	parsing sudoku.ParseOptions
	engine  engine.Name
}

func (o *inputOptions) addFlags(cmd *cobra.Command) {
	const usage = `print "` + invalidLine + `" for a malformed puzzle, and go on`
	cmd.Flags().BoolVar(&o.parsing.KeepGoing, "keep-going", false, usage)
	o.addPuzzleFlags(cmd)
}

// addPuzzleFlags adds those that check, which reads one puzzle, has too.
func (o *inputOptions) addPuzzleFlags(cmd *cobra.Command) {
	addVariantFlag(cmd, &o.parsing.Variants, append(shape.Variants(), shape.Classic)...)
	symbols := (*symbolsFlag)(&o.parsing.Symbols)
	cmd.Flags().Var(symbols, "symbols", "the symbols in order, such as 0-F or 1-9A-G (default detected)")
	run.Engine(cmd, &o.engine, sudoku.Engines)
}

// variantsFlag keeps every variant that it is given, one or several at a time.
type variantsFlag struct {
	chosen  *[]shape.Variant
	choices []shape.Variant
}

func addVariantFlag(cmd *cobra.Command, chosen *[]shape.Variant, choices ...shape.Variant) {
	run.Enum(cmd, new(shape.Variant), "variant", "a further rule (may be repeated)", choices...)
	cmd.Flags().Lookup("variant").Value = variantsFlag{chosen, choices}
	run.Repeatable(cmd, "variant")
}

func (variantsFlag) String() string { return "" }
func (variantsFlag) Type() string   { return "NAME" }

func (f variantsFlag) Set(names string) error {
	for name := range strings.SplitSeq(names, ",") {
		if !slices.Contains(f.choices, shape.Variant(name)) {
			return errors.New("expected " + text.Or(f.choices))
		}
		*f.chosen = append(*f.chosen, shape.Variant(name))
	}
	return nil
}

type symbolsFlag sudoku.Symbols

func (f *symbolsFlag) String() string { return string(*f) }
func (*symbolsFlag) Type() string     { return "LIST" }

func (f *symbolsFlag) Set(list string) error {
	symbols, err := board.ParseSymbols(list)
	*f = symbolsFlag(symbols)
	return err
}

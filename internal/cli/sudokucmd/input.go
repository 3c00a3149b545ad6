package sudokucmd

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// inputOptions are the flags of every command that reads puzzles.
type inputOptions struct {
	parsing sudoku.ParseOptions
	engine  engine.Name
}

func (o *inputOptions) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.parsing.KeepGoing, "keep-going", false, "print \""+invalidLine+"\" for a malformed puzzle, and go on")
	o.addPuzzleFlags(cmd)
}

// addPuzzleFlags is those that a command for one puzzle has too.
func (o *inputOptions) addPuzzleFlags(cmd *cobra.Command) {
	addVariantFlag(cmd, &o.parsing.Variants, append(shape.Variants(), shape.Classic)...)
	cmd.Flags().Var((*symbolsFlag)(&o.parsing.Symbols), "symbols", "the symbols in order, such as 0-F or 1-9A-G (default detected)")
	run.Engine(cmd, &o.engine, sudoku.Engines)
}

// variantsFlag keeps every variant that it is given, one or several at a time.
type variantsFlag struct {
	chosen  *[]sudoku.Variant
	choices []sudoku.Variant
}

func addVariantFlag(cmd *cobra.Command, chosen *[]sudoku.Variant, choices ...sudoku.Variant) {
	run.Enum(cmd, new(sudoku.Variant), "variant", "a further rule, and again for another", choices...)
	cmd.Flags().Lookup("variant").Value = variantsFlag{chosen, choices}
	run.Repeatable(cmd, "variant")
}

func (variantsFlag) String() string { return "" }
func (variantsFlag) Type() string   { return "NAME" }

func (f variantsFlag) Set(names string) error {
	for name := range strings.SplitSeq(names, ",") {
		if !slices.Contains(f.choices, sudoku.Variant(name)) {
			return errors.New("expected " + text.Or(f.choices))
		}
		*f.chosen = append(*f.chosen, sudoku.Variant(name))
	}
	return nil
}

type symbolsFlag sudoku.Symbols

func (f *symbolsFlag) String() string { return string(*f) }
func (*symbolsFlag) Type() string     { return "LIST" }

func (f *symbolsFlag) Set(list string) error {
	symbols, err := sudoku.ParseSymbols(list)
	*f = symbolsFlag(symbols)
	return err
}

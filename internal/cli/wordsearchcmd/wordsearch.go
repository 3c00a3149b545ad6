// Package wordsearchcmd is the wordsearch command.
package wordsearchcmd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/read"
)

// rule says whether case, or accents, matter.
type rule string

const (
	match  rule = "match"
	ignore rule = "ignore"
)

// sharedOptions are those that boggle has too.
type sharedOptions struct {
	dictionary    string
	hasDictionary bool
	minLength     int
	caseRule      rule
	accents       rule
	engine        engine.Name
	search        run.Search
	parse         wordsearch.ParseOptions
}

type options struct {
	sharedOptions
	words     []string
	wordsFile string
	moves     wordsearch.Moves
}

// New returns the command.
func New() *cobra.Command {
	o := &options{}
	cmd := &cobra.Command{
		Use:   "wordsearch [FILE...]",
		Short: "Find words on a board of letters",
		Long: `Find words on a board of letters, in any script, and print true or false for each.

The words come from -w and --words, or follow the board after an empty line, or are LeetCode's
word = "...". A list of words makes a printed puzzle, whose words run straight in any of 8 directions,
unless the board is a literal. Other words bend through the 4 neighbours of each cell, and use no
cell twice. With --dictionary, the words that are present are listed, sorted.`,
		Example: `  printf 'ABCE\nSFCS\nADEE\n' | puzzle wordsearch -w ABCCED -w SEE -w ABCB
  puzzle wordsearch board.txt -w SEE -f path
  puzzle wordsearch printed.txt -f grid
  puzzle wordsearch printed.txt -o solved.png
  puzzle wordsearch printed.txt --show-input -o sheet.pdf
  puzzle wordsearch board.txt --dictionary /usr/share/dict/words --min-length 5
  puzzle wordsearch board.txt -w SEE --trace`,
	}
	cmd.Flags().StringArrayVarP(&o.words, "word", "w", nil, "look for `WORD`; may be repeated")
	run.Repeatable(cmd, "word")
	cmd.Flags().StringVar(&o.wordsFile, "words", "", "look for each word in `FILE`")
	run.Enum(cmd, &o.moves, "moves", "how a word goes on (default line in a printed puzzle, else adjacent)",
		wordsearch.Adjacent, wordsearch.King, wordsearch.Line)
	addColonFlag(cmd, &o.parse)
	o.addFlags(cmd, 1, "whether case matters (default ignore with --moves line or a dictionary, else match)")
	o.search.AddFlags(cmd, "path")
	spec := run.Spec{
		Formats: formats.Names(), Default: "found", Inputs: wordsearch.InputFormats(), Shows: inputFormats.Names(),
		Sheet: run.PlainSheet, Unit: "steps", Traces: true,
	}
	run.Attach(cmd, spec, func(s *run.Session, args []string) error { return o.run(cmd, s, args) })
	cmd.AddCommand(newBoggle(), newGenerate())
	return cmd
}

func (o *sharedOptions) addFlags(cmd *cobra.Command, shortest int, caseUsage string) {
	o.minLength = shortest
	cmd.Flags().StringVar(&o.dictionary, "dictionary", "", "find the words of `FILE` that are on the board")
	run.Int(cmd, &o.minLength, "min-length", "leave out the dictionary's words of fewer letters",
		shortest, board.MaxWordLetters)
	run.Enum(cmd, &o.caseRule, "case", caseUsage, match, ignore)
	run.Enum(cmd, &o.accents, "accents", "whether accents matter (default match)", match, ignore)
	addSpacesFlag(cmd, &o.parse)
	run.Engine(cmd, &o.engine, wordsearch.Engines)
}

func (o *sharedOptions) solverOptions(s *run.Session, moves wordsearch.Moves) wordsearch.Options {
	ignoresByDefault := moves == wordsearch.Line || o.hasDictionary
	return wordsearch.Options{
		Engine: o.engine, Moves: moves, MinLength: o.minLength, Budget: s.Budget,
		IgnoreCase:    o.caseRule == ignore || o.caseRule == "" && ignoresByDefault,
		IgnoreAccents: o.accents == ignore,
	}
}

func addColonFlag(cmd *cobra.Command, o *wordsearch.ParseOptions) {
	run.Enum(cmd, &o.Colon, "colon", `whether a list has "word: clue" or "label: words"`, read.Clue, read.Label)
}

func addSpacesFlag(cmd *cobra.Command, o *wordsearch.ParseOptions) {
	run.Enum(cmd, &o.Spaces, "spaces", "what single spaces do to the words of a list", read.Join, read.Split)
}

func (o *options) run(cmd *cobra.Command, s *run.Session, args []string) error {
	o.hasDictionary = cmd.Flags().Changed("dictionary")
	if err := o.check(cmd, s); err != nil {
		return err
	}
	q := &query{options: o, session: s}
	parse := o.parse
	parse.Options = s.Dialect()
	var err error
	if q.hasDictionary {
		q.listed, err = readList(s, "dictionary", o.dictionary, readsStdin(args), wordsearch.ParseDictionary, parse)
	}
	parse.Spaces = cmp.Or(parse.Spaces, read.Join) // the board will show whether they may split
	if cmd.Flags().Changed("words") {
		q.listed, err = readList(s, "words", o.wordsFile, readsStdin(args), wordsearch.ParseWords, parse)
	}
	if err != nil {
		return err
	}
	parse.BoardOnly = q.hasDictionary || len(q.listed)+len(o.words) > 0
	return s.EachInput(args, func(src *text.Source) error { return q.answerInput(src, parse) })
}

func (o *options) check(cmd *cobra.Command, s *run.Session) error {
	if err := o.search.Check(cmd); err != nil {
		return err
	}
	for _, flag := range []string{"word", "words"} {
		if err := run.Exclusive(cmd, "dictionary", flag); err != nil {
			return err
		}
	}
	switch {
	case s.Trace != nil:
		return run.RejectFlags(cmd, "with --trace", "dictionary", "min-length")
	case !o.hasDictionary && cmd.Flags().Changed("min-length"):
		return run.RejectFlags(cmd, "without --dictionary", "min-length")
	case o.search.Count:
		return s.RequireCountFormat()
	case o.search.Lists() && !o.hasDictionary:
		return s.RequireFormat("to a list of paths", "path", "grid", "json", "png", "svg", "pdf")
	}
	return nil
}

// readList reads the file that a flag such as --words names.
func readList(
	s *run.Session, flag, name string, stdinIsTaken bool,
	parse func(*text.Source, wordsearch.ParseOptions) ([]string, error), o wordsearch.ParseOptions,
) (words []string, err error) {
	switch {
	case name == "":
		return nil, fmt.Errorf("--%s is missing; expected a file of words", flag)
	case name == "-" && stdinIsTaken:
		return nil, errors.New("the puzzle and --" + flag + " cannot both come from standard input")
	}
	err = s.ReadInput(name, func(src *text.Source) error {
		words, err = parse(src, o)
		return err
	})
	return words, err
}

func readsStdin(args []string) bool { return len(args) == 0 || slices.Contains(args, "-") }

// folded gives the words of a flag the form that they would have in a file.
func folded(words []string) []string {
	all := make([]string, len(words))
	for i, word := range words {
		all[i] = text.Fold(word)
	}
	return all
}

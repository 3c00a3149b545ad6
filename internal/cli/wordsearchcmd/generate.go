package wordsearchcmd

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
)

type generateOptions struct {
	run.Generation
	words     []string
	wordsFile string
	avoidFile string
	accents   rule
	parse     wordsearch.ParseOptions
	puzzle    wordsearch.GenerateOptions
}

// puzzleWriter writes a puzzle. The index of the first is 0.
type puzzleWriter func(s *run.Session, p wordsearch.Generated, index int) error

var puzzleFormats = run.Formats[puzzleWriter]{
	{Name: "grid", Write: writePuzzle},
	{Name: "json", Write: writePuzzleJSON},
	{Name: "png", Write: drawPuzzle},
	{Name: "svg", Write: drawPuzzle},
	{Name: "pdf", Write: drawPuzzle},
}

func newGenerate() *cobra.Command {
	o := &generateOptions{accents: match}
	cmd := &cobra.Command{
		Use:   "generate --words FILE",
		Short: "Make a printed puzzle",
		Long: `Hide each word along a straight line, exactly once in the allowed directions, and print the
board and its words.

Only a word's letters are hidden, and no common English obscenity or slur appears by chance.
A word that cannot be hidden is left off the board and the list: standard error names it, and the exit code is 1.`,
		Example: `  puzzle wordsearch generate --words animals.txt --directions E,S --title Animals --answers -o sheet.pdf
  puzzle wordsearch generate --words animals.txt --rows 12 --cols 12 -o puzzle.png
  puzzle wordsearch generate -w cat -w dog --rows 5 --cols 5 | puzzle wordsearch -f grid`,
		Args: cobra.NoArgs,
	}
	const longestSide = 1_000_000
	cmd.Flags().StringArrayVarP(&o.words, "word", "w", nil, "hide `WORD`; may be repeated")
	run.Repeatable(cmd, "word")
	cmd.Flags().StringVar(&o.wordsFile, "words", "", "hide each word in `FILE`")
	addColonFlag(cmd, &o.parse)
	addSpacesFlag(cmd, &o.parse)
	run.Int(cmd, &o.puzzle.Rows, "rows", "the board's height (default to suit the words)", 1, longestSide)
	run.Int(cmd, &o.puzzle.Cols, "cols", "the board's width (default to suit the words)", 1, longestSide)
	cmd.Flags().Var(&o.puzzle.Directions, "directions", "where words may run, such as E,S,SE (default all eight)")
	cmd.Flags().StringVar(&o.avoidFile, "avoid", "", "keep the words of `FILE` from appearing by chance")
	cmd.Flags().BoolVar(&o.puzzle.Lowercase, "lowercase", false, "use small letters, for young readers")
	run.Enum(cmd, &o.accents, "accents", "whether the board keeps the words' accents", match, ignore)
	o.AddFlags(cmd, "puzzles")
	spec := run.Spec{
		Formats: puzzleFormats.Names(), Default: "grid", Inputs: []string{},
		Sheet: run.SheetWithAnswers, Unit: "steps",
	}
	run.Attach(cmd, spec, func(s *run.Session, _ []string) error { return o.run(s) })
	return cmd
}

func (o *generateOptions) run(s *run.Session) error {
	for _, word := range o.words {
		if strings.ContainsAny(word, ",;") {
			return fmt.Errorf("%s has a separator, which cannot be a cell; expected one word for each -w", text.Quote(word))
		}
	}
	o.puzzle.Words = folded(o.words)
	o.parse.Options = s.Dialect()
	if o.avoidFile != "" {
		if o.avoidFile == "-" && o.wordsFile == "-" {
			return errors.New("--words and --avoid cannot both come from standard input")
		}
		avoid, err := readList(s, "avoid", o.avoidFile, false, wordsearch.ParseWords, o.parse)
		if err != nil {
			return err
		}
		o.puzzle.Avoid = avoid
	}
	switch {
	case o.wordsFile == "" && len(o.words) == 0:
		return errors.New("--words is missing; expected a file of words")
	case o.wordsFile == "":
		return o.generate(s)
	}
	return s.EachInput([]string{o.wordsFile}, func(src *text.Source) error {
		listed, err := wordsearch.ParseWords(src, o.parse)
		if err != nil {
			return err
		}
		o.puzzle.Words = append(o.puzzle.Words, listed...)
		return o.generate(s)
	})
}

func (o *generateOptions) generate(s *run.Session) error {
	if s.ShowsInput() {
		return s.Out.WriteLine(strings.Join(o.puzzle.Words, "\n"))
	}
	write := puzzleFormats.Pick(s, "grid")
	written := 0
	options := wordsearch.Options{Budget: s.Budget, IgnoreAccents: o.accents == ignore}
	return run.Generate(s, o.Generation, func(random *rand.Rand) (wordsearch.Generated, error) {
		return wordsearch.Generate(s.Context(), o.puzzle, random, options)
	}, func(p wordsearch.Generated) error {
		for _, omission := range p.Omissions {
			s.MarkUnsolved()
			s.Notef("cannot fit %s: %s", text.Quote(omission.Word), omission.Reason)
		}
		written++
		return write(s, p, written-1)
	})
}

func writePuzzle(s *run.Session, p wordsearch.Generated, index int) error {
	var gap []byte
	if index > 0 {
		gap = []byte("\n")
	}
	return s.Out.Put(wordsearch.AppendPuzzle(gap, p.Puzzle))
}

func writePuzzleJSON(s *run.Session, p wordsearch.Generated, _ int) error {
	return s.WriteJSON(struct {
		Status run.Status `json:"status"`
		Board  []string   `json:"board"`
		Words  []string   `json:"words"`
		Labels []string   `json:"labels"`
	}{run.Solved, p.Board.Lines(), append([]string{}, p.Words...), append([]string{}, p.Labels...)})
}

func drawPuzzle(s *run.Session, p wordsearch.Generated, _ int) error {
	if err := drawSheet(s, p.Puzzle); err != nil {
		return err
	}
	if !s.WantsAnswers() {
		return nil
	}
	key, err := p.Key(s.Context())
	if err != nil {
		return err
	}
	solved, err := wordsearch.Draw(p.Board, key, wordsearch.Line)
	if err != nil {
		return err
	}
	solved.Words = p.Labels
	return s.DrawAnswer(solved)
}

package wordsearchcmd

import (
	"fmt"
	"iter"
	"math/big"
	"strconv"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
)

type boggleOptions struct {
	sharedOptions
	dropsNames, keepsNames bool
}

func newBoggle() *cobra.Command {
	o := &boggleOptions{sharedOptions: sharedOptions{caseRule: ignore}}
	cmd := &cobra.Command{
		Use:   "boggle [FILE...] --dictionary FILE",
		Short: "Score Boggle boards",
		Long: `Score each board by Boggle's rules, and print its score and its number of words.

A board is a grid of any size, or one line of 9, 16, 25 or 36 letters. Words go through all 8
neighbours and count once. Words of 3 or 4 letters score 1, of 5 score 2, of 6 score 3, of 7 score 5,
and of 8 or more 11. The tile Q or Qu is two letters.

Boggle does not count names or abbreviations. A system's word list writes them with capitals, and
they are left out. Any other dictionary that seems to have some needs --no-names or --names.`,
		Example: `  echo perslatgsineters | puzzle wordsearch boggle --dictionary /usr/share/dict/words
  puzzle wordsearch boggle board.txt --dictionary words.txt --all
  puzzle wordsearch boggle boards.txt --dictionary words.txt | sort -rn | head`,
	}
	o.addFlags(cmd, wordsearch.ShortestBoggleWord, "whether case matters")
	cmd.Flags().BoolVar(&o.dropsNames, "no-names", false, "leave out the dictionary's words that have capitals")
	cmd.Flags().BoolVar(&o.keepsNames, "names", false, "count the dictionary's words that have capitals")
	o.search.AddFlags(cmd, "word")
	spec := run.Spec{
		Formats: []string{"score", "found", "path", "json"}, Default: "score, or found with --all",
		Inputs: wordsearch.BoggleFormats(), Unit: "steps",
	}
	run.Attach(cmd, spec, func(s *run.Session, args []string) error { return runBoggle(cmd, s, o, args) })
	return cmd
}

func runBoggle(cmd *cobra.Command, s *run.Session, o *boggleOptions, args []string) error {
	if err := o.search.Check(cmd); err != nil {
		return err
	}
	if err := run.Exclusive(cmd, "names", "no-names"); err != nil {
		return err
	}
	o.parse.Options = s.Dialect()
	if s.ShowsInput() {
		return s.EachInput(args, func(src *text.Source) error { return showBoards(s, wordsearch.ParseBoggle(src, o.parse)) })
	}
	w := &boggleWriter{session: s, search: o.search}
	format := s.Format("score")
	write, detail := w.writeScores, wordsearch.Totals
	var err error
	switch {
	case o.search.Count:
		write, err = w.writeCounts, s.RequireCountFormat()
	case o.search.Lists() || o.search.Any || format == "found" || format == "path":
		write, err = w.writeWords, s.RequireFormat("to a list of words", "found", "path", "json")
		detail = wordsearch.Paths
		if s.Format("found") == "found" {
			detail = wordsearch.Words
		}
	case s.IsJSON():
		write = w.writeScoresJSON
	}
	if err != nil {
		return err
	}
	dictionary, err := o.readDictionary(s, readsStdin(args))
	if err != nil {
		return err
	}
	game := wordsearch.NewBoggle(dictionary, detail, wordsearch.Options{
		Engine: o.engine, IgnoreCase: o.caseRule == ignore, IgnoreAccents: o.accents == ignore, MinLength: o.minLength, Budget: s.Budget,
	})
	return s.EachInput(args, func(src *text.Source) error {
		for scores, err := range game.Scores(s.Context(), wordsearch.ParseBoggle(src, o.parse)) {
			if err == nil {
				err = write(scores)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (o *boggleOptions) readDictionary(s *run.Session, stdinIsTaken bool) ([]string, error) {
	dictionary, err := readList(s, "dictionary", o.dictionary, stdinIsTaken, wordsearch.ParseDictionary, o.parse)
	switch {
	case err != nil || o.keepsNames:
		return dictionary, err
	case o.dropsNames:
		return wordsearch.WithoutNames(dictionary), nil
	}
	name := wordsearch.SomeName(dictionary)
	if name == "" {
		return dictionary, nil
	}
	// A system's word list has thousands. A few capitals may be a typist's, and German has them on every noun.
	const fewestNames, wordsPerName = 1000, 3
	words := wordsearch.WithoutNames(dictionary)
	if names := len(dictionary) - len(words); names >= fewestNames && len(words) >= wordsPerName*names {
		s.Notef("left out %d names and abbreviations, such as %s; --names counts them", names, text.Quote(name))
		return words, nil
	}
	return nil, &dialect.Refusal{
		Reason: fmt.Errorf("%s may be a name or an abbreviation, which Boggle does not count", text.Quote(name)),
		Choices: []dialect.Choice{
			{Flags: "--no-names", Glimpse: "leaves out the dictionary's words that have capitals"},
			{Flags: "--names", Glimpse: "counts them"},
		},
	}
}

func showBoards(s *run.Session, batches iter.Seq2[[]wordsearch.Board, error]) error {
	return run.List(s, batches, 0, func(boards []wordsearch.Board) error {
		var plain []byte
		for _, b := range boards {
			plain = wordsearch.AppendBoggle(plain, b)
		}
		return s.Out.Put(plain)
	})
}

type boggleWriter struct {
	session *run.Session
	search  run.Search
	boards  int // whose words have been listed
	buffer  []byte
}

func (w *boggleWriter) writeScores(scores []wordsearch.Score) error {
	lines := w.buffer[:0]
	for _, score := range scores {
		lines = append(strconv.AppendInt(lines, int64(score.Points), 10), ' ')
		lines = append(strconv.AppendInt(lines, int64(score.Words), 10), '\n')
	}
	w.buffer = lines
	return w.session.Out.Put(lines)
}

func (w *boggleWriter) writeScoresJSON(scores []wordsearch.Score) (err error) {
	for i := 0; err == nil && i < len(scores); i++ {
		err = w.session.WriteJSON(struct {
			Status run.Status `json:"status"`
			Score  int        `json:"score,string"`
			Count  int        `json:"count,string"`
		}{run.Solved, scores[i].Points, scores[i].Words})
	}
	return err
}

func (w *boggleWriter) writeCounts(scores []wordsearch.Score) (err error) {
	for i := 0; err == nil && i < len(scores); i++ {
		err = w.session.WriteCount(big.NewInt(int64(limited(scores[i].Words, w.search))))
	}
	return err
}

// writeWords puts an empty line between boards, except in JSON, where each word names its board.
func (w *boggleWriter) writeWords(scores []wordsearch.Score) (err error) {
	for i := 0; err == nil && i < len(scores); i++ {
		w.boards++
		if scores[i].Words == 0 {
			w.session.MarkUnsolved()
		}
		matches := scores[i].Matches[:limited(scores[i].Words, w.search)]
		if w.session.IsJSON() {
			err = w.writeWordsJSON(matches)
			continue
		}
		w.buffer = w.buffer[:0]
		if w.boards > 1 {
			w.buffer = append(w.buffer, '\n')
		}
		for _, m := range matches {
			w.buffer = wordsearch.AppendMatch(w.buffer, m)
		}
		err = w.session.Out.Put(w.buffer)
	}
	return err
}

func (w *boggleWriter) writeWordsJSON(matches []wordsearch.Match) (err error) {
	for i := 0; err == nil && i < len(matches); i++ {
		err = w.session.WriteJSON(struct {
			matchJSON
			Score int `json:"score,string"`
			Board int `json:"board"`
		}{newMatchJSON(matches[i]), wordsearch.Points(matches[i].Word), w.boards})
	}
	return err
}

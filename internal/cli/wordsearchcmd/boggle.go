package wordsearchcmd

import (
	"fmt"
	"math/big"
	"strconv"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
	"puzzlekit/internal/wordsearch/board"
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
	o.addFlags(cmd, board.ShortestBoggleWord, "whether case matters")
	cmd.Flags().BoolVar(&o.dropsNames, "no-names", false, "leave out the dictionary's words that have capitals")
	cmd.Flags().BoolVar(&o.keepsNames, "names", false, "count the dictionary's words that have capitals")
	o.search.AddFlags(cmd, "word")
	spec := run.Spec{
		Formats: []string{"score", "found", "path", "json"}, Default: "score, or found with --all",
		Inputs: wordsearch.BoggleFormats(), Unit: "steps",
	}
	run.Attach(cmd, spec, func(s *run.Session, args []string) error { return o.run(cmd, s, args) })
	return cmd
}

func (o *boggleOptions) run(cmd *cobra.Command, s *run.Session, args []string) error {
	if err := o.search.Check(cmd); err != nil {
		return err
	}
	if err := run.Exclusive(cmd, "names", "no-names"); err != nil {
		return err
	}
	o.parse.Options = s.Dialect()
	if s.ShowsInput() {
		return s.EachInput(args, func(src *text.Source) error { return o.showBoards(s, src) })
	}
	w := &boggleWriter{session: s, search: o.search}
	detail, err := w.chooseFormat()
	if err != nil {
		return err
	}
	dictionary, err := o.readDictionary(s, args)
	if err != nil {
		return err
	}
	game := wordsearch.NewBoggle(dictionary, detail, o.solverOptions(s, wordsearch.King))
	return s.EachInput(args, func(src *text.Source) error {
		return run.List(s, game.Scores(s.Context(), wordsearch.ParseBoggle(src, o.parse)), 0, w.writeBatch)
	})
}

func (o *boggleOptions) readDictionary(s *run.Session, args []string) ([]string, error) {
	dictionary, err := readList(s, "dictionary", o.dictionary, readsStdin(args), wordsearch.ParseDictionary, o.parse)
	switch {
	case err != nil || o.keepsNames:
		return dictionary, err
	case o.dropsNames:
		return wordsearch.WithoutNames(dictionary), nil
	}
	name := wordsearch.FirstName(dictionary)
	if name == "" {
		return dictionary, nil
	}
	// A system's word list has thousands. A few capitals may be a typist's, and German has them on every noun.
	const fewestNames, wordsPerName = 1000, 3
	words := wordsearch.WithoutNames(dictionary)
	names := len(dictionary) - len(words)
	if names >= fewestNames && len(words) >= wordsPerName*names {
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

func (o *boggleOptions) showBoards(s *run.Session, src *text.Source) error {
	return run.List(s, wordsearch.ParseBoggle(src, o.parse), 0, func(boards []wordsearch.Board) error {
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
	write   func(wordsearch.Score) error // nil for plain scores, which go out a batch at a time
	boards  int                          // whose words have been listed
	buffer  []byte
}

// chooseFormat sets write, and returns how much it needs to know of each board.
func (w *boggleWriter) chooseFormat() (board.Detail, error) {
	s := w.session
	format := s.Format("")
	switch {
	case w.search.Count:
		w.write = w.writeCount
		return board.Totals, s.RequireCountFormat()
	case w.search.Lists() || w.search.Any || format == "found" || format == "path":
		w.write = w.writeWords
		if s.Format("found") == "found" {
			return board.Words, nil
		}
		return board.Paths, s.RequireFormat("to a list of words", "found", "path", "json")
	case s.IsJSON():
		w.write = w.writeScoreJSON
	}
	return board.Totals, nil
}

func (w *boggleWriter) writeBatch(scores []wordsearch.Score) error {
	if w.write == nil {
		return w.writeScores(scores)
	}
	for _, score := range scores {
		if err := w.write(score); err != nil {
			return err
		}
	}
	return nil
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

func (w *boggleWriter) writeScoreJSON(score wordsearch.Score) error {
	return w.session.WriteJSON(struct {
		Status run.Status `json:"status"`
		Score  int        `json:"score,string"`
		Count  int        `json:"count,string"`
	}{run.Solved, score.Points, score.Words})
}

func (w *boggleWriter) writeCount(score wordsearch.Score) error {
	count := limited(score.Words, w.search)
	return w.session.WriteCount(big.NewInt(int64(count)))
}

// writeWords puts an empty line between boards, except in JSON, where each word names its board.
func (w *boggleWriter) writeWords(score wordsearch.Score) error {
	w.boards++
	if score.Words == 0 {
		w.session.MarkUnsolved()
	}
	matches := score.Matches[:limited(score.Words, w.search)]
	if w.session.IsJSON() {
		return w.writeWordsJSON(matches)
	}
	w.buffer = w.buffer[:0]
	if w.boards > 1 {
		w.buffer = append(w.buffer, '\n')
	}
	for _, m := range matches {
		w.buffer = wordsearch.AppendMatch(w.buffer, m)
	}
	return w.session.Out.Put(w.buffer)
}

func (w *boggleWriter) writeWordsJSON(matches []wordsearch.Match) error {
	for _, m := range matches {
		err := w.session.WriteJSON(struct {
			matchJSON
			Score int `json:"score,string"`
			Board int `json:"board"`
		}{newMatchJSON(m), wordsearch.Points(m.Word), w.boards})
		if err != nil {
			return err
		}
	}
	return nil
}

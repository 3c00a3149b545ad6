package wordsearch

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/read"
)

// ParseOptions states the dialect, or as much of it as the user knows.
type ParseOptions = read.Options

func grammar(o ParseOptions) dialect.Grammar[[]Puzzle] {
	isSame := isSamePuzzle
	if o.BoardOnly {
		isSame = func(a, b Puzzle) bool { return a.Board.Equal(b.Board) }
	}
	return dialect.Grammar[[]Puzzle]{
		Layouts: o.Layouts(), Expected: "a board of letters", IsTitle: read.IsTitle,
		Same:    func(a, b []Puzzle) bool { return slices.EqualFunc(a, b, isSame) },
		Glimpse: func(all []Puzzle) string { return glimpseBoard(all[0].Board) + "; " + glimpseWords(all[0].Labels) },
	}
}

func glimpseBoard(b Board) string { return fmt.Sprintf("%dx%d letters", b.Rows, b.Cols) }

func glimpseWords(words []string) string {
	const enough = 30
	count := text.Plural(len(words), "word")
	if len(words) == 0 {
		return count
	}
	return count + ": " + strings.Join(words[:min(len(words), enough)], ", ")
}

// InputFormats lists the layouts.
func InputFormats() []string { return grammar(ParseOptions{}).Names() }

// Parse reads boards, each with its words. They are all of src.
func Parse(src *text.Source, o ParseOptions) ([]Puzzle, error) {
	if _, err := src.PeekRest(); err != nil { // once, for all the dialects
		return nil, err
	}
	return grammar(o).Read(src, o.Options)
}

// ParseWords reads a printed list of words, or a literal one. They keep their spaces and punctuation.
func ParseWords(src *text.Source, o ParseOptions) ([]string, error) {
	return parseList(src, o, o.Words)
}

// ParseDictionary reads a list of words, usually one a line, and takes them as they are.
func ParseDictionary(src *text.Source, o ParseOptions) ([]string, error) {
	return parseList(src, o, o.Dictionary)
}

func parseList(src *text.Source, o ParseOptions, readList func(*dialect.Reader) ([]string, error)) ([]string, error) {
	if _, err := src.PeekRest(); err != nil {
		return nil, err
	}
	return dialect.Grammar[[]string]{
		Layouts:  []dialect.Layout[[]string]{{Name: "a list of words", Read: readList}},
		Expected: "words", IsTitle: read.IsTitle, Same: slices.Equal[[]string], Glimpse: glimpseWords,
	}.Read(src, dialect.Options{With: o.With, Without: o.Without})
}

func boggleGrammar(o ParseOptions) dialect.Grammar[[]Board] {
	return dialect.Grammar[[]Board]{
		Layouts: o.BoggleLayouts(), Expected: "a board of letters", IsTitle: read.IsBoggleTitle,
		Glimpse: func(boards []Board) string { return glimpseBoard(boards[0]) },
	}
}

// BoggleFormats lists the layouts of [ParseBoggle].
func BoggleFormats() []string { return boggleGrammar(ParseOptions{}).Names() }

// ParseBoggle streams Boggle boards in batches, whose tile Qu is the cell Q. The first board settles
// the layout. A batch ends early rather than wait for input, and an error comes after the boards before it.
func ParseBoggle(src *text.Source, o ParseOptions) iter.Seq2[[]Board, error] {
	return func(yield func([]Board, error) bool) {
		var batch []Board
		for boards, err := range boggleGrammar(o).Each(src, o.Options) {
			batch = append(batch, boards...)
			if err != nil {
				if batch == nil || yield(batch, nil) {
					yield(nil, err)
				}
				return
			}
			isFull := len(batch)*len(batch[0].Cells) >= read.BatchCells
			if isFull || src.Buffered().Text == "" {
				if !yield(batch, nil) {
					return
				}
				batch = nil
			}
		}
		if batch != nil {
			yield(batch, nil)
		}
	}
}

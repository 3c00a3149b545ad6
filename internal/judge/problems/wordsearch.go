package problems

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
)

const (
	smallLetters   = "abcdefghijklmnopqrstuvwxyz"
	capitalLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

	boggleSide     = 4
	maxBoggleWords = 299_999
	maxBoggles     = 29
)

var (
	anyLetter     = scan.Alphabet{Symbols: smallLetters + capitalLetters, Name: "a letter"}
	smallLetter   = scan.Alphabet{Symbols: smallLetters, Name: "a lower-case letter"}
	capitalLetter = scan.Alphabet{Symbols: capitalLetters, Name: "a capital letter"}
)

// hunt is a board and the words to look for on it.
type hunt struct{ board, words []string }

// boggleGame is a dictionary and the boards to score with it.
type boggleGame struct {
	words  []string
	boards [][]string
}

func leetcode79() Problem {
	return Problem{
		Name:    "leetcode-79",
		Title:   "Word Search",
		Input:   "board: a list of rows of one-letter strings. word: a string.",
		Output:  "true if the word can be traced through the 4 neighbours, using no cell twice; else false. Case matters.",
		Limits:  "Each side is 1 to 6. The word has 1 to 15 letters.",
		Example: `[["C","A","T"],["X","E","S"]]` + "\n" + `"CATSE"` + "\n",
		Method:  returning(Boolean, "exist", Parameter{"board", tableOf(Character)}, Parameter{"word", String}),
		Rules: rules[hunt, wordsearch.Path]{
			read: func(r *scan.Reader) hunt {
				arguments := r.Arguments("board", "word")
				board := arguments[0].Letters(scan.Size("board", 1, 6), anyLetter)
				return hunt{board, []string{arguments[1].Word(scan.Size("word", 1, 15), anyLetter)}}
			},
			write: func(in hunt) string { return letterTable(in.board) + line(quoted(in.words[0])) },
			solve: func(ctx context.Context, in hunt) (wordsearch.Path, error) {
				board, err := wordsearch.NewBoard(in.board)
				if err != nil {
					return nil, err
				}
				path, _, err := wordsearch.Any(ctx, board, in.words[0], wordsearch.Options{})
				return path, err
			},
			print: func(path wordsearch.Path) string { return line(path != nil) },
			check: func(_ hunt, path wordsearch.Path, output string) error {
				return checkChoice(output, "true", "false", describePath(path))
			},
			inputs:  oneWordInputs,
			simpler: func(in hunt) iter.Seq[hunt] { return simplerHunt(in, shorterWords(in.words)) },
		},
	}
}

func leetcode212() Problem {
	return Problem{
		Name:    "leetcode-212",
		Title:   "Word Search II",
		Input:   "board: a list of rows of one-letter strings. words: a list of different strings. All letters are lower case.",
		Output:  "A list of the words that can be traced through the 4 neighbours, using no cell twice; any order.",
		Limits:  "Each side is 1 to 12. There are 1 to 30,000 words, each of 1 to 10 letters.",
		Example: `[["c","a","t"],["x","e","s"]]` + "\n" + `["cats","sea","tax","ace"]` + "\n",
		Method:  returning(ListOf(String), "findWords", Parameter{"board", tableOf(Character)}, Parameter{"words", ArrayOf(String)}),
		Rules: rules[hunt, []string]{
			read:  readManyWords,
			write: func(in hunt) string { return letterTable(in.board) + line(stringList(in.words)) },
			solve: func(ctx context.Context, in hunt) ([]string, error) {
				return wordsPresent(ctx, in, wordsearch.Adjacent)
			},
			print:   func(found []string) string { return line(stringList(found)) },
			check:   checkWords,
			inputs:  manyWordsInputs,
			simpler: simplerWordList,
		},
	}
}

func uva10010() Problem {
	format := func(cases [][]grid.Cell) string {
		return strings.Join(each(cases, func(starts []grid.Cell) string {
			return lines(each(starts, func(c grid.Cell) string { return spaced([]int{c.Row + 1, c.Col + 1}) }))
		}), "\n")
	}
	return Problem{
		Name:  "uva-10010",
		Title: "Where's Waldorf?",
		Input: "The number of cases. Each follows an empty line: m and n, then m rows of n letters, then k, then k words, one a line.",
		Output: "For each word, the row and column, from 1, where it starts; of several, the uppermost and then the leftmost. " +
			"A word runs straight in one of 8 directions, and case is ignored. An empty line between cases, and none after the last.",
		Limits:  "m and n are 1 to 50, and k is 1 to 20. Every word is on its board.",
		Example: "1\n\n3 4\nCatS\nxOwu\ndoGn\n3\ncog\nSUN\ngod\n",
		Rules: rules[[]hunt, [][]grid.Cell]{
			read: readWaldorf,
			write: func(cases []hunt) string {
				return line(len(cases)) + strings.Join(each(cases, func(c hunt) string {
					return "\n" + sizedGrid(c.board) + line(len(c.words)) + lines(c.words)
				}), "")
			},
			promise: solvable(caseByCase(straightStarts)),
			solve:   caseByCase(straightStarts),
			print:   format,
			check:   byParagraphs[[]hunt](format),
			inputs:  waldorfInputs,
			simpler: func(cases []hunt) iter.Seq[[]hunt] { return shrink.List(cases, simplerWordList) },
		},
	}
}

func kattisBoggle() Problem {
	return Problem{
		Name:  "kattis-boggle",
		Title: "Boggle",
		Input: "w, then w words, one a line; an empty line; b, then b boards of 4 rows of 4 letters, with an empty line between them.",
		Output: "For each board: the score, the longest word (of several, the alphabetically first) and the number of words found. " +
			"A word bends through the 8 neighbours and uses no cell twice. 3 or 4 letters score 1, 5 score 2, 6 score 3, 7 score 5 and 8 score 11. " +
			"Q is an ordinary letter.",
		Limits:  "w is 2 to 299,999 and b is 2 to 29. A word has 1 to 8 capital letters. Every board holds a word.",
		Example: "4\nTO\nSTONE\nNOTES\nCAT\n\n2\nSTOX\nXENX\nXXXX\nXXXX\n\nCXXX\nXAXX\nXXTO\nXXXX\n",
		Rules: rules[boggleGame, []string]{
			read: readBoggle,
			write: func(g boggleGame) string {
				return line(len(g.words)) + lines(g.words) + "\n" + line(len(g.boards)) + strings.Join(each(g.boards, lines), "\n")
			},
			promise: solvable(scoreBoards),
			solve:   scoreBoards,
			print:   lines[string],
			check:   byValues[boggleGame](lines[string]),
			inputs:  boggleInputs,
			simpler: simplerBoggle,
		},
	}
}

func readManyWords(r *scan.Reader) hunt {
	arguments, seen := r.Arguments("board", "words"), map[string]bool{}
	board := arguments[0].Letters(scan.Size("board", 1, 12), smallLetter)
	return hunt{board, scan.List(arguments[1], scan.Size("words", 1, 30_000), func(item scan.Argument) string {
		word := item.Word(scan.Size("a word", 1, 10), smallLetter)
		r.Limit(!seen[word], "%q is there twice; expected different words", word)
		seen[word] = true
		return word
	})}
}

func readWords(r *scan.Reader, count, length scan.Range, alphabet scan.Alphabet) (words []string) {
	for range r.Times(r.IntLine(count)) {
		words = append(words, r.Word(length, alphabet))
	}
	return words
}

func readWaldorf(r *scan.Reader) (cases []hunt) {
	for range r.Times(r.IntLine(scan.Count("the number of cases"))) {
		r.EmptyLine()
		rows, cols := r.Int(scan.Size("m", 1, 50)), r.Int(scan.Size("n", 1, 50))
		r.EndLine()
		board := r.Rows(rows, cols, anyLetter)
		cases = append(cases, hunt{board, readWords(r, scan.Size("k", 1, 20), scan.Count("a word"), anyLetter)})
	}
	return cases
}

func readBoggle(r *scan.Reader) boggleGame {
	game := boggleGame{words: readWords(r, scan.Size("w", 1, maxBoggleWords).AtLeast(2), scan.Between("a word", 1, 8), capitalLetter)}
	r.EmptyLine()
	for i := range r.Times(r.IntLine(scan.Size("b", 1, maxBoggles).AtLeast(2))) {
		if i > 0 {
			r.EmptyLine()
		}
		game.boards = append(game.boards, r.Rows(boggleSide, boggleSide, capitalLetter))
	}
	return game
}

// wordsPresent lists the words that are on the board, each once and in alphabetical order.
func wordsPresent(ctx context.Context, in hunt, moves wordsearch.Moves) ([]string, error) {
	board, err := wordsearch.NewBoard(in.board)
	if err != nil {
		return nil, err
	}
	matches, err := wordsearch.Present(ctx, board, in.words, wordsearch.Options{Moves: moves})
	return each(matches, func(m wordsearch.Match) string { return m.Word }), err
}

func straightStarts(ctx context.Context, in hunt) ([]grid.Cell, error) {
	board, err := wordsearch.NewBoard(in.board)
	if err != nil {
		return nil, err
	}
	var starts []grid.Cell
	for match, err := range wordsearch.FindEach(ctx, board, in.words, wordsearch.Options{Moves: wordsearch.Line, IgnoreCase: true}) {
		if err != nil {
			return nil, err
		}
		if match.Path == nil {
			return nil, brokenf("the word %s is not on the board; expected every word to be", text.Quote(match.Word))
		}
		starts = append(starts, match.Path[0])
	}
	return starts, nil
}

func scoreBoards(ctx context.Context, game boggleGame) ([]string, error) {
	return caseByCase(func(ctx context.Context, board []string) (string, error) {
		found, err := wordsPresent(ctx, hunt{board, game.words}, wordsearch.King)
		if err == nil && len(found) == 0 {
			err = brokenf("the board holds no word; expected at least one")
		}
		score, longest := 0, ""
		for _, word := range found {
			score += wordsearch.Points(word)
			if len(word) > len(longest) {
				longest = word
			}
		}
		return fmt.Sprintf("%d %s %d", score, longest, len(found)), err
	})(ctx, game.boards)
}

func describePath(path wordsearch.Path) string {
	if path == nil {
		return ""
	}
	return "the word runs through " + spaced(each(path, func(c grid.Cell) string { return fmt.Sprintf("%d,%d", c.Row+1, c.Col+1) }))
}

func checkWords(in hunt, right []string, output string) error {
	got, err := compare.Literal(output, compare.ListOf(compare.String))
	if err != nil {
		return err
	}
	wanted := compare.NewSet("word", each(right, quoted))
	for _, word := range got {
		switch {
		case wanted.Has(quoted(word)):
			err = wanted.Tick(quoted(word))
		case slices.Contains(in.words, word):
			err = verdict.Wrongf("word %s is not on the board", text.Quote(word))
		default:
			err = verdict.Wrongf("word %s is not in the list", text.Quote(word))
		}
		if err != nil {
			return err
		}
	}
	return wanted.Complete()
}

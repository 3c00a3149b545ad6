// Package wordsearchproblems has the judge's problems on word search and Boggle.
package wordsearchproblems

import (
	"context"
	"fmt"
	"slices"

	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
)

// search is a board and the words to look for on it.
type search struct{ board, words []string }

// boggleGame is a dictionary and the boards to score with it.
type boggleGame struct {
	words  []string
	boards [][]string
}

// All is the problems, in the catalogue's order.
func All() []problem.Problem {
	oneWord := problem.Format[search]{Read: readOneWord, Write: writeOneWord, Shrink: shrinkOneWord}
	manyWords := problem.Format[search]{Read: readManyWords, Write: writeManyWords, Shrink: shrinkWordList}
	waldorf := problem.Format[search]{Read: readWaldorf, Write: writeWaldorf, Shrink: shrinkWordList}
	waldorfCases := problem.Counted(scan.Count("the number of cases"), waldorf)
	boggle := problem.Format[boggleGame]{Read: readBoggle, Write: writeBoggle, Shrink: shrinkBoggle}
	return []problem.Problem{{
		Name:    "leetcode-79",
		Title:   "Word Search",
		Input:   "board: a list of rows of one-letter strings. word: a string.",
		Output:  "true if the word can be traced through the 4 neighbours, using no cell twice; else false. Case matters.",
		Limits:  "Each side is 1 to 6. The word has 1 to 15 letters.",
		Example: `[["C","A","T"],["X","E","S"]]` + "\n" + `"CATSE"` + "\n",
		Method:  problem.Signature("boolean exist(character[][] board, string word)"),
		Rules:   problem.Define(oneWord, findWord, oneWordInputs),
	}, {
		Name:  "leetcode-212",
		Title: "Word Search II",
		Input: "board: a list of rows of one-letter strings. words: a list of different strings. " +
			"All letters are lower case.",
		Output:  "A list of the words that can be traced through the 4 neighbours, using no cell twice; any order.",
		Limits:  "Each side is 1 to 12. There are 1 to 30,000 words, each of 1 to 10 letters.",
		Example: `[["c","a","t"],["x","e","s"]]` + "\n" + `["cats","sea","tax","ace"]` + "\n",
		Method:  problem.Signature("list<string> findWords(character[][] board, string[] words)"),
		Rules:   problem.Define(manyWords, findWords, manyWordsInputs),
	}, {
		Name:  "uva-10010",
		Title: "Where's Waldorf?",
		Input: "The number of cases. Each follows an empty line: m and n, then m rows of n letters, then k, then k words, " +
			"one a line.",
		Output: "For each word, the row and column, from 1, where it starts; of several, the uppermost and then the " +
			"leftmost. A word runs straight in one of 8 directions, and case is ignored. " +
			"An empty line between cases, and none after the last.",
		Limits:  "m and n are 1 to 50, and k is 1 to 20. Every word is on its board.",
		Example: "1\n\n3 4\nCatS\nxOwu\ndoGn\n3\ncog\nSUN\ngod\n",
		Rules:   problem.Define(waldorfCases, findStarts, waldorfInputs).Solvable(),
	}, {
		Name:  "kattis-boggle",
		Title: "Boggle",
		Input: "w, then w words, one a line; an empty line; " +
			"b, then b boards of 4 rows of 4 letters, with an empty line between them.",
		Output: "For each board: the score, the longest word (of several, the alphabetically first) " +
			"and the number of words found. A word bends through the 8 neighbours and uses no cell twice. " +
			"3 or 4 letters score 1, 5 score 2, 6 score 3, 7 score 5 and 8 score 11. Q is an ordinary letter.",
		Limits:  "w is 2 to 299,999 and b is 2 to 29. A word has 1 to 8 capital letters. Every board holds a word.",
		Example: "4\nTO\nSTONE\nNOTES\nCAT\n\n2\nSTOX\nXENX\nXXXX\nXXXX\n\nCXXX\nXAXX\nXXTO\nXXXX\n",
		Rules:   problem.Define(boggle, scoreBoards, boggleInputs).Solvable(),
	}}
}

func findWord(ctx context.Context, in search) (problem.Key, error) {
	board, err := wordsearch.NewBoard(in.board)
	if err != nil {
		return problem.Key{}, err
	}
	path, found, err := wordsearch.Any(ctx, board, in.words[0], wordsearch.Options{})
	if !found {
		return problem.Choice("true", "false", ""), err
	}
	return problem.Choice("true", "false", "the word runs through "+spell.Spaced(path)), err
}

// wordsPresent lists the words that are on the board, each once and in alphabetical order.
func wordsPresent(ctx context.Context, in search, moves wordsearch.Moves) ([]string, error) {
	board, err := wordsearch.NewBoard(in.board)
	if err != nil {
		return nil, err
	}
	matches, err := wordsearch.Present(ctx, board, in.words, wordsearch.Options{Moves: moves})
	return list.Map(matches, func(m wordsearch.Match) string { return m.Word }), err
}

func findWords(ctx context.Context, in search) (problem.Key, error) {
	found, err := wordsPresent(ctx, in, wordsearch.Adjacent)
	check := compare.AnyOrder("word", found, compare.String, spell.Quoted, func(_ int, word string) error {
		if slices.Contains(in.words, word) {
			return verdict.Wrongf("word %s is not on the board", text.Quote(word))
		}
		return verdict.Wrongf("word %s is not in the list", text.Quote(word))
	})
	return problem.Key{Answer: spell.Line(spell.Strings(found)), Check: check}, err
}

func findStarts(ctx context.Context, cases []search) (problem.Key, error) {
	starts, err := problem.CaseByCase(ctx, cases, straightStarts)
	return problem.Paragraphs(list.Map(starts, spell.Lines)), err
}

func straightStarts(ctx context.Context, in search) ([]string, error) {
	board, err := wordsearch.NewBoard(in.board)
	if err != nil {
		return nil, err
	}
	var starts []string
	options := wordsearch.Options{Moves: wordsearch.Line, IgnoreCase: true}
	for match, err := range wordsearch.FindEach(ctx, board, in.words, options) {
		if err != nil {
			return nil, err
		}
		if match.Path == nil {
			return nil, problem.Brokenf("the word %s is not on the board; expected every word to be", text.Quote(match.Word))
		}
		starts = append(starts, fmt.Sprint(match.Path[0].Row+1, match.Path[0].Col+1))
	}
	return starts, nil
}

func scoreBoards(ctx context.Context, game boggleGame) (problem.Key, error) {
	scores, err := problem.CaseByCase(ctx, game.boards, game.score)
	return problem.Values(spell.Lines(scores)), err
}

func (game boggleGame) score(ctx context.Context, board []string) (string, error) {
	found, err := wordsPresent(ctx, search{board, game.words}, wordsearch.King)
	if err == nil && len(found) == 0 {
		err = problem.Brokenf("the board holds no word; expected at least one")
	}
	score, longest := 0, ""
	for _, word := range found {
		score += wordsearch.Points(word)
		if len(word) > len(longest) {
			longest = word
		}
	}
	return fmt.Sprintf("%d %s %d", score, longest, len(found)), err
}

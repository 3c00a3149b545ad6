package wordsearchproblems

import (
	"iter"
	"strings"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/judge/problems/spell"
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

func readOneWord(r *scan.Reader) hunt {
	arguments := r.Arguments("board", "word")
	board := arguments[0].Letters(scan.Size("board", 1, 6), anyLetter)
	return hunt{board, list.Of(arguments[1].Word(scan.Size("word", 1, 15), anyLetter))}
}

func writeOneWord(in hunt) string {
	return spell.LetterTable(in.board) + spell.Line(spell.Quoted(in.words[0]))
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

func writeManyWords(in hunt) string {
	return spell.LetterTable(in.board) + spell.Line(spell.Strings(in.words))
}

func readWords(r *scan.Reader, count, length scan.Range, alphabet scan.Alphabet) (words []string) {
	for range r.Times(r.IntLine(count)) {
		words = append(words, r.Word(length, alphabet))
	}
	return words
}

func readWaldorf(r *scan.Reader) hunt {
	r.EmptyLine()
	rows, cols := r.Int(scan.Size("m", 1, 50)), r.Int(scan.Size("n", 1, 50))
	r.EndLine()
	board := r.Rows(rows, cols, anyLetter)
	return hunt{board, readWords(r, scan.Size("k", 1, 20), scan.Count("a word"), anyLetter)}
}

func writeWaldorf(in hunt) string {
	return "\n" + spell.SizedGrid(in.board) + spell.Line(len(in.words)) + spell.Lines(in.words)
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

func writeBoggle(game boggleGame) string {
	boards := strings.Join(list.Map(game.boards, spell.Lines), "\n")
	return spell.Line(len(game.words)) + spell.Lines(game.words) + "\n" + spell.Line(len(game.boards)) + boards
}

func simplerOneWord(in hunt) iter.Seq[hunt] {
	return simplerHunt(in, shrink.Map(shrink.Word(in.words[0]), list.Of))
}

func simplerWordList(in hunt) iter.Seq[hunt] {
	return simplerHunt(in, shrink.List(in.words, shrink.Word))
}

// simplerHunt tries the lists of words, then smaller boards, and then both at once, since a word
// may need the very cells that could go.
func simplerHunt(in hunt, wordLists iter.Seq[[]string]) iter.Seq[hunt] {
	onBoard := func(board []string) iter.Seq[hunt] {
		return shrink.Map(wordLists, func(words []string) hunt { return hunt{board, words} })
	}
	proposals := []iter.Seq[hunt]{
		onBoard(in.board),
		shrink.Map(shrink.Rectangle(in.board), func(board []string) hunt { return hunt{board, in.words} }),
	}
	const fewCells = 6 // not worth the many runs
	if len(in.words) == 1 && len(in.board)*len(in.board[0]) > fewCells {
		for board := range shrink.Rectangle(in.board) {
			proposals = append(proposals, onBoard(board))
		}
	}
	return shrink.Chain(proposals...)
}

func simplerBoggle(game boggleGame) iter.Seq[boggleGame] {
	return shrink.Chain(
		shrink.Map(shrink.Fewer(game.boards), func(boards [][]string) boggleGame { return boggleGame{game.words, boards} }),
		shrink.Map(shrink.List(game.words, shrink.Word), func(words []string) boggleGame { return boggleGame{words, game.boards} }),
	)
}

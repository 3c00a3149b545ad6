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

func readOneWord(r *scan.Reader) search {
	arguments := r.Arguments("board", "word")
	board := arguments[0].Letters(scan.Size("board", 1, 6), anyLetter)
	return search{board, list.Of(arguments[1].Word(scan.Size("word", 1, 15), anyLetter))}
}

func writeOneWord(in search) string {
	return spell.LetterTable(in.board) + spell.Line(spell.Quoted(in.words[0]))
}

func readManyWords(r *scan.Reader) search {
	arguments := r.Arguments("board", "words")
	seen := map[string]bool{}
	board := arguments[0].Letters(scan.Size("board", 1, 12), smallLetter)
	return search{board, scan.List(arguments[1], scan.Size("words", 1, 30_000), func(item scan.Argument) string {
		word := item.Word(scan.Size("a word", 1, 10), smallLetter)
		r.Limit(!seen[word], "%q is there twice; expected different words", word)
		seen[word] = true
		return word
	})}
}

func writeManyWords(in search) string {
	return spell.LetterTable(in.board) + spell.Line(spell.Strings(in.words))
}

func readWords(r *scan.Reader, count, length scan.Range, alphabet scan.Alphabet) (words []string) {
	n := r.IntLine(count)
	for range r.Times(n) {
		words = append(words, r.Word(length, alphabet))
	}
	return words
}

func readWaldorf(r *scan.Reader) search {
	r.EmptyLine()
	rows, cols := r.Int(scan.Size("m", 1, 50)), r.Int(scan.Size("n", 1, 50))
	r.EndLine()
	board := r.Rows(rows, cols, anyLetter)
	return search{board, readWords(r, scan.Size("k", 1, 20), scan.Count("a word"), anyLetter)}
}

func writeWaldorf(in search) string {
	return "\n" + spell.SizedGrid(in.board) + spell.Line(len(in.words)) + spell.Lines(in.words)
}

func readBoggle(r *scan.Reader) boggleGame {
	wordCount := scan.Size("w", 1, maxBoggleWords).AtLeast(2)
	game := boggleGame{words: readWords(r, wordCount, scan.Between("a word", 1, 8), capitalLetter)}
	r.EmptyLine()
	boards := r.IntLine(scan.Size("b", 1, maxBoggles).AtLeast(2))
	for i := range r.Times(boards) {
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

func shrinkOneWord(in search) iter.Seq[search] {
	return shrinkSearch(in, shrink.Map(shrink.Word(in.words[0]), list.Of))
}

func shrinkWordList(in search) iter.Seq[search] {
	return shrinkSearch(in, shrink.List(in.words, shrink.Word))
}

// shrinkSearch tries the lists of words, then smaller boards, and then both at once, since a word
// may need the very cells that could go.
func shrinkSearch(in search, wordLists iter.Seq[[]string]) iter.Seq[search] {
	onBoard := func(board []string) iter.Seq[search] {
		return shrink.Map(wordLists, func(words []string) search { return search{board, words} })
	}
	proposals := []iter.Seq[search]{
		onBoard(in.board),
		shrink.Map(shrink.Rectangle(in.board), func(board []string) search { return search{board, in.words} }),
	}
	const fewCells = 6 // not worth the many runs
	if len(in.words) == 1 && len(in.board)*len(in.board[0]) > fewCells {
		for board := range shrink.Rectangle(in.board) {
			proposals = append(proposals, onBoard(board))
		}
	}
	return shrink.Chain(proposals...)
}

func shrinkBoggle(game boggleGame) iter.Seq[boggleGame] {
	withBoards := func(boards [][]string) boggleGame { return boggleGame{game.words, boards} }
	withWords := func(words []string) boggleGame { return boggleGame{words, game.boards} }
	fewerBoards := shrink.Map(shrink.Fewer(game.boards), withBoards)
	return shrink.Chain(fewerBoards, shrink.Map(shrink.List(game.words, shrink.Word), withWords))
}

package wordsearchproblems

import (
	"slices"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/sample"
)

// huntEveryWay is the words on each rotation and reflection of a board.
func huntEveryWay(sketch, words string) []hunt {
	return list.Map(sample.Symmetries(strings.Fields(sketch)), func(board []string) hunt { return hunt{board, strings.Fields(words)} })
}

func huntOn(sketch, words string) hunt { return hunt{strings.Fields(sketch), strings.Fields(words)} }

func oneWordInputs() problem.Generator[hunt] {
	const side, length = 6, 15
	var tiniest []hunt
	for _, board := range sample.TinyGrids(2, "aA") {
		for _, word := range []string{"a", "aa", "aA", "aAa"} {
			tiniest = append(tiniest, hunt{board, list.Of(word)})
		}
	}
	allAs := sample.Filled(side, side, 'A')
	return problem.Generator[hunt]{
		Edges: slices.Concat(
			huntEveryWay("abe bcd", "abcdeb"),                       // of two ways to c, only one leaves the last b free
			huntEveryWay("aab", "aab"), huntEveryWay("baaa", "aab"), // a failed start must leave no marks
			huntEveryWay("abc", "ca"), huntEveryWay("abc", "ac"), huntEveryWay("ab cd", "ad"),
			huntEveryWay("caa aaa bcd", "aab")[:4],
			[]hunt{
				huntOn("abcd lmne kpof jihg", "abcdefghijklmno"), huntOn("ab dc", "abcda"), huntOn("aa aa", "aaaaa"), huntOn("aba", "abab"),
				huntOn("zZ Aa", "zZaA"), huntOn("Ab", "ab"), huntOn("aBx xxA", "aBA"), huntOn("bdx xxc", "bdc"), // no other letter will do as a mark
				huntOn("xbx bac xxx", "bacb"), huntOn("ab cd", "bc"),
			},
		),
		Tiniest: tiniest,
		Draw:    drawOneWord,
		Large: func(s sample.Source) []hunt {
			hunts := list.Map([]string{"ab", "aAbB", "abc", anyLetter.Symbols}, func(letters string) hunt {
				board := s.Grid(side, side, letters)
				return hunt{board, list.Of(trace(s, board, length, directions[:4], false))}
			})
			return append(hunts, hunt{allAs, list.Of(strings.Repeat("A", length))}, hunt{allAs, list.Of("AAAAAAAAAa")})
		},
		Heavy: func(sample.Source) []hunt { return list.Of(hunt{allAs, list.Of(strings.Repeat("A", length-1) + "B")}) },
	}
}

func manyWordsInputs() problem.Generator[hunt] {
	const side, length, mostWords = 12, 10, 30_000
	allAs := sample.Filled(side, side, 'a')
	return problem.Generator[hunt]{
		Edges: slices.Concat(
			[]hunt{huntOn("aa", "a"), huntOn("a", "b"), huntOn("abc", "a ab abc"), huntOn("abc", "abc ab a abcd"), huntOn("zaz", "za az zaz aza")},
			huntEveryWay("abe bcd", "abcdeb abe ebc"),
			huntEveryWay("xbx cad xex", "ab ac ad ae ax bac cab bab aba"), // a pruned trie must keep its other words
			huntEveryWay("abcd lmne kpof jihg", "abcdefghij ghijklmnop da aj am ponmlkjihg")[:2],
		),
		Tiniest: list.Map(sample.TinyGrids(4, "ab"), func(board []string) hunt { return hunt{board, sample.AllWords(1, 5, "ab")} }),
		Draw:    drawManyWords,
		Large: func(s sample.Source) []hunt {
			board := s.Grid(side, side, smallLetters)
			traced := differentWords(s, 1000, length, smallLetters, func() string {
				return drawWord(s, board, sample.Between(s, 1, length), directions[:4], smallLetters)
			})
			// A trie walks their common start once, and a search for each word walks it every time.
			alike := list.Map(sample.AllWords(4, 4, smallLetters[1:15])[:mostWords], func(ending string) string { return "aaaaaa" + ending })
			return []hunt{{board, traced}, {sample.Marked(allAs, grid.Cell{}, 'b'), append(alike[1:], "aaaaab")}}
		},
		Heavy: func(sample.Source) []hunt { return list.Of(hunt{allAs, sample.AllWords(1, length, "a")}) },
		AtMax: 1,
	}
}

func waldorfInputs() problem.Generator[[]hunt] {
	const side, mostWords = 50, 20
	g := problem.InCases(problem.Generator[hunt]{
		Edges: slices.Concat(
			[]hunt{huntOn("a", "A"), huntOn("Zz", "zZ z"), huntOn("abc def ghi", "ea EB ec ed Ef eg eh eI e aei iea ceg gec cfi ihg")},
			huntEveryWay("xxab abxx xxxx", "ab ba"),      // the uppermost, and only then the leftmost
			huntEveryWay("axxb xxxx bxxx xxab", "ab ba"), // no word wraps around
			huntEveryWay("abx xxc abc", "abc"),           // nor bends
			huntEveryWay("xab xxx abc", "abc"),           // nor ends beyond the edge
		),
		Tiniest: list.Map(sample.TinyGrids(4, "aB"), func(board []string) hunt {
			return hunt{board, slices.Concat(board, sample.Transposed(board))}
		}),
		Draw: drawWaldorf,
		Large: func(s sample.Source) []hunt {
			board := s.Grid(side, side, anyLetter.Symbols)
			diagonal := sample.Paint(1, side, func(_, i int) byte { return board[side-1-i][i] })
			late := sample.Marked(sample.Filled(side, side, 'a'), grid.Cell{Row: side - 1, Col: side - 1}, 'B')
			return []hunt{
				{board, slices.Concat(diagonal, board[side-mostWords/2:], sample.Transposed(board)[side-mostWords/2+1:])},
				{late, []string{"b", strings.Repeat("A", side-1) + "b"}},
			}
		},
		AtMax: 1,
	}, 10)
	g.Edges = slices.Insert(g.Edges, 1, []hunt{huntOn("abc abc abc", "c"), huntOn("xa ab", "ba"), huntOn("b", "b")})
	return g
}

func boggleInputs() problem.Generator[boggleGame] {
	const letters, others = "ABCD EFGH IJKL MNOP", "QUAT XXXX XXXX ZYXA"
	game := func(words string, boards ...string) boggleGame {
		return boggleGame{strings.Fields(words), sample.Sketches(boards...)}
	}
	edges := []boggleGame{
		game("ABC QUA", letters, others), game("A Z", letters, others), game("AB ABCD", letters, letters),
		game("PON MNO ABC EFG", letters, letters), game("ABCD ABC PONM", letters, letters), game("A ABA ABFEA AD DE AM", letters, others),
		game("FA FB FC FE FG FI FJ FK A", letters, others), game("QUAT QAT QUUAT A", letters, others),
	}
	for length := 2; length <= 8; length++ {
		edges = append(edges, game("A "+"ABCDHGFE"[:length], letters, others))
	}
	return problem.Generator[boggleGame]{
		Edges: append(edges, boggleGame{[]string{"ABCDEB", "X"}, sample.Symmetries(strings.Fields("ABEX BCDX XXXX XXXX"))}),
		Draw: func(s sample.Source) boggleGame {
			alphabet := sample.Pick(s, "ABC", "QUAT", "ABCDEF", capitalLetters)
			return drawBoggle(s, alphabet, s.Size(1, 15, maxBoggleWords-len(alphabet)), s.Size(2, 3, maxBoggles))
		},
		Large: func(s sample.Source) []boggleGame {
			return []boggleGame{drawBoggle(s, capitalLetters, 200, maxBoggles), drawBoggle(s, capitalLetters, 20_000, 2)}
		},
		Heavy: func(sample.Source) []boggleGame {
			return list.Of(boggleGame{sample.AllWords(1, 8, "A"), slices.Repeat(list.Of(sample.Filled(boggleSide, boggleSide, 'A')), 2)})
		},
		AtMax: 1,
	}
}

package wordsearchproblems

import (
	"slices"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/sample"
)

// everySymmetry is the words on each rotation and reflection of a board.
func everySymmetry(sketch, words string) []search {
	boards := sample.Symmetries(strings.Fields(sketch))
	return list.Map(boards, func(board []string) search { return search{board, strings.Fields(words)} })
}

func searchOn(sketch, words string) search {
	return search{strings.Fields(sketch), strings.Fields(words)}
}

func oneWordInputs() problem.Generator[search] {
	const side, length = 6, 15
	var tiniest []search
	for _, board := range sample.TinyGrids(2, "aA") {
		for _, word := range []string{"a", "aa", "aA", "aAa"} {
			tiniest = append(tiniest, search{board, list.Of(word)})
		}
	}
	allAs := sample.Filled(side, side, 'A')
	return problem.Generator[search]{
		Edges: slices.Concat(
			everySymmetry("abe bcd", "abcdeb"),                        // of two ways to c, only one leaves the last b free
			everySymmetry("aab", "aab"), everySymmetry("baaa", "aab"), // a failed start must leave no marks
			everySymmetry("abc", "ca"), everySymmetry("abc", "ac"), everySymmetry("ab cd", "ad"),
			everySymmetry("caa aaa bcd", "aab")[:4],
			[]search{
				searchOn("abcd lmne kpof jihg", "abcdefghijklmno"),
				searchOn("ab dc", "abcda"), searchOn("aa aa", "aaaaa"), searchOn("aba", "abab"),
				searchOn("zZ Aa", "zZaA"), searchOn("Ab", "ab"),
				searchOn("aBx xxA", "aBA"), searchOn("bdx xxc", "bdc"), // no other letter will do as a mark
				searchOn("xbx bac xxx", "bacb"), searchOn("ab cd", "bc"),
			},
		),
		Tiniest: tiniest,
		Draw:    drawOneWord,
		Large: func(s sample.Source) []search {
			searches := list.Map([]string{"ab", "aAbB", "abc", anyLetter.Symbols}, func(letters string) search {
				board := s.Grid(side, side, letters)
				return search{board, list.Of(trace(s, board, length, directions[:4], false))}
			})
			return append(searches, search{allAs, list.Of(strings.Repeat("A", length))}, search{allAs, list.Of("AAAAAAAAAa")})
		},
		Heavy: func(sample.Source) []search {
			return list.Of(search{allAs, list.Of(strings.Repeat("A", length-1) + "B")})
		},
	}
}

func manyWordsInputs() problem.Generator[search] {
	const side, length, mostWords = 12, 10, 30_000
	allAs := sample.Filled(side, side, 'a')
	return problem.Generator[search]{
		Edges: slices.Concat(
			[]search{searchOn("aa", "a"), searchOn("a", "b"), searchOn("abc", "a ab abc")},
			[]search{searchOn("abc", "abc ab a abcd"), searchOn("zaz", "za az zaz aza")},
			everySymmetry("abe bcd", "abcdeb abe ebc"),
			everySymmetry("xbx cad xex", "ab ac ad ae ax bac cab bab aba"), // a pruned trie must keep its other words
			everySymmetry("abcd lmne kpof jihg", "abcdefghij ghijklmnop da aj am ponmlkjihg")[:2],
		),
		Tiniest: list.Map(sample.TinyGrids(4, "ab"), func(board []string) search {
			return search{board, sample.AllWords(1, 5, "ab")}
		}),
		Draw: drawManyWords,
		Large: func(s sample.Source) []search {
			board := s.Grid(side, side, smallLetters)
			traced := differentWords(s, 1000, length, smallLetters, func() string {
				return drawWord(s, board, sample.Between(s, 1, length), directions[:4], smallLetters)
			})
			// A trie walks their common start once, and a search for each word walks it every time.
			endings := sample.AllWords(4, 4, smallLetters[1:15])[:mostWords]
			alike := list.Map(endings, func(ending string) string { return "aaaaaa" + ending })
			return []search{{board, traced}, {sample.Marked(allAs, grid.Cell{}, 'b'), append(alike[1:], "aaaaab")}}
		},
		Heavy: func(sample.Source) []search { return list.Of(search{allAs, sample.AllWords(1, length, "a")}) },
		AtMax: 1,
	}
}

func waldorfInputs() problem.Generator[[]search] {
	const side, mostWords = 50, 20
	g := problem.InCases(problem.Generator[search]{
		Edges: slices.Concat(
			[]search{searchOn("a", "A"), searchOn("Zz", "zZ z")},
			[]search{searchOn("abc def ghi", "ea EB ec ed Ef eg eh eI e aei iea ceg gec cfi ihg")},
			everySymmetry("xxab abxx xxxx", "ab ba"),      // the uppermost, and only then the leftmost
			everySymmetry("axxb xxxx bxxx xxab", "ab ba"), // no word wraps around
			everySymmetry("abx xxc abc", "abc"),           // nor bends
			everySymmetry("xab xxx abc", "abc"),           // nor ends beyond the edge
		),
		Tiniest: list.Map(sample.TinyGrids(4, "aB"), func(board []string) search {
			return search{board, slices.Concat(board, sample.Transposed(board))}
		}),
		Draw: drawWaldorf,
		Large: func(s sample.Source) []search {
			board := s.Grid(side, side, anyLetter.Symbols)
			diagonal := sample.Paint(1, side, func(_, i int) byte { return board[side-1-i][i] })
			late := sample.Marked(sample.Filled(side, side, 'a'), grid.Cell{Row: side - 1, Col: side - 1}, 'B')
			return []search{
				{board, slices.Concat(diagonal, board[side-mostWords/2:], sample.Transposed(board)[side-mostWords/2+1:])},
				{late, []string{"b", strings.Repeat("A", side-1) + "b"}},
			}
		},
		AtMax: 1,
	}, 10)
	threeCases := []search{searchOn("abc abc abc", "c"), searchOn("xa ab", "ba"), searchOn("b", "b")}
	g.Edges = slices.Insert(g.Edges, 1, threeCases)
	return g
}

func boggleInputs() problem.Generator[boggleGame] {
	const letters, others = "ABCD EFGH IJKL MNOP", "QUAT XXXX XXXX ZYXA"
	game := func(words string, boards ...string) boggleGame {
		return boggleGame{strings.Fields(words), sample.Grids(boards...)}
	}
	edges := []boggleGame{
		game("ABC QUA", letters, others), game("A Z", letters, others), game("AB ABCD", letters, letters),
		game("PON MNO ABC EFG", letters, letters), game("ABCD ABC PONM", letters, letters),
		game("A ABA ABFEA AD DE AM", letters, others),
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
			allAs := sample.Filled(boggleSide, boggleSide, 'A')
			return list.Of(boggleGame{sample.AllWords(1, 8, "A"), [][]string{allAs, allAs}})
		},
		AtMax: 1,
	}
}

package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"strings"
)

func init() {
	workloads := []workload{
		{"boggle, 200,000 boards", 1.8, boggleBatch},
		{"boggle, one board", 3, boggleColdStart},
		{"boggle, 2,000,000 boards, two jobs", 0.85, boggleScaling},
		{"an easy word on 1000x1000", 1, wordsearchEasy},
		{"100,000 letters between fixed ends on 1000x1000", 0, wordsearchLong},
		{"10,000 straight words on 2000x2000", 0, wordsearchLines},
		{"100,000 straight words on 3000x3000", 0, wordsearchManyLines},
	}
	for _, h := range hardSearches {
		workloads = append(workloads, workload{"hard " + h.name, 0, h.race})
	}
	suites = append(suites, suite{"wordsearch", workloads})
}

// boggleDictionary is unpacked, because the peer reads no gzip.
func boggleDictionary(b *bench) string {
	packed := b.corpus("wordsearch/enable2k.txt.gz")
	return b.file("enable2k.txt", func(w *bytes.Buffer) {
		unpacked, err := gzip.NewReader(bytes.NewReader(b.read(packed)))
		if err == nil {
			_, err = w.ReadFrom(unpacked)
		}
		b.fail(err)
	})
}

func writeRandomLines(w *bytes.Buffer, seed uint64, lines, length int) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range lines {
		for range length {
			w.WriteByte('a' + byte(random.IntN(26)))
		}
		w.WriteByte('\n')
	}
}

// boggleBoards is random 4x4 boards, and last the best one, whose published score checks the run.
func boggleBoards(b *bench, name string, boards int) string {
	return b.file(name, func(w *bytes.Buffer) {
		writeRandomLines(w, 1, boards-1, 16)
		w.WriteString("perslatgsineters\n")
	})
}

// The peer is hybrid-boggle's scorer behind a driver that takes a dictionary and prints a score a line.
func boggleRace(b *bench, name string, boards int) race {
	dictionary, input := boggleDictionary(b), boggleBoards(b, name, boards)
	return race{
		ours:  command{args: []string{"wordsearch", "boggle", "--dictionary", dictionary, "-j1"}, stdin: input, check: mentions("3625 1045\n")},
		peers: []command{{program: "hybrid-boggle", args: []string{dictionary}, stdin: input, check: mentions("3625\n")}},
	}
}

func boggleBatch(b *bench) race { return boggleRace(b, "boggle-batch.txt", 200_000) }

func boggleColdStart(b *bench) race {
	r := boggleRace(b, "boggle-one.txt", 1)
	r.rounds = 30
	return r
}

func boggleScaling(b *bench) race {
	const boards = 2_000_000
	args := []string{"wordsearch", "boggle", "--dictionary", boggleDictionary(b), boggleBoards(b, "boggle-many.txt", boards)}
	return race{ours: command{args: args, check: printsLines(boards)}, scaling: true, skipPortable: true}
}

func wordsearchEasy(b *bench) race {
	input := b.file("wordsearch-easy.txt", func(w *bytes.Buffer) {
		writeRandomLines(w, 2, 1000, 1000)
		w.WriteString("\n" + w.String()[w.Len()-13:])
	})
	args := []string{"wordsearch", input, "-j1"}
	return race{
		ours:   command{args: args, check: prints("true")},
		peers:  []command{{name: "classic", args: append(args, "--engine", "classic"), check: prints("true")}},
		rounds: 30,
	}
}

func wordsearchLong(b *bench) race {
	input := b.file("wordsearch-long.txt", func(w *bytes.Buffer) {
		row := strings.Repeat("A", 999)
		w.WriteString("B" + row + "\n" + strings.Repeat(row+"A\n", 998) + row + "C\n\nB" + strings.Repeat("A", 99_999) + "C\n")
	})
	return race{ours: command{args: []string{"wordsearch", input}, check: prints("true")}}
}

func wordsearchLines(b *bench) race {
	words := b.file("wordsearch-words.txt", func(w *bytes.Buffer) { writeRandomLines(w, 3, 10_000, 8) })
	input := b.generated("wordsearch-lines.txt", "wordsearch", "generate", "--words", words, "--rows", "2000", "--cols", "2000", "--seed", "1")
	return race{ours: command{args: []string{"wordsearch", input, "--moves", "line"}, check: prints(strings.Repeat("true ", 10_000))}}
}

func wordsearchManyLines(b *bench) race {
	const words = 100_000
	input := b.file("wordsearch-many.txt", func(w *bytes.Buffer) {
		writeRandomLines(w, 4, 3000, 3000)
		w.WriteByte('\n')
		writeRandomLines(w, 5, words, 7)
	})
	return race{ours: command{args: []string{"wordsearch", input, "--moves", "line"}, exit: 1, check: printsLines(words)}}
}

// hardSearch is a square of A, but for some rows, on which plain backtracking takes very long.
type hardSearch struct {
	name    string
	side    int
	rows    map[int]string // how those begin
	word    string
	isFound bool
}

var hardSearches = []hardSearch{
	{"wrong-start", 8, map[int]string{0: "AAB"}, as(63) + "B", true},
	{"colour-count", 8, map[int]string{0: "X", 7: "AAAAAAAX"}, as(62), false},
	{"end-parity", 8, map[int]string{0: "B", 7: "AAAAAAAC"}, "B" + as(40) + "C", false},
	{"fails-middle", 8, map[int]string{3: "AAAB", 4: "AAAAC"}, as(25) + "BC" + as(25), false},
	{"three-dead-ends", 8, map[int]string{0: "AXAAAAX", 4: "AAAX", 7: "AX"}, as(60), false},
	{"two-hubs-four-rooms", 11, fourRooms(), as(76), false},
}

func as(count int) string { return strings.Repeat("A", count) }

func fourRooms() map[int]string {
	rows := map[int]string{}
	for row := range 11 {
		rows[row] = "AAXAAAAAX"
	}
	rows[5] = "AAAAXXX"
	return rows
}

func (h hardSearch) race(b *bench) race {
	input := b.file(h.name+".txt", func(w *bytes.Buffer) {
		for row := range h.side {
			fmt.Fprintln(w, h.rows[row]+as(h.side-len(h.rows[row])))
		}
		fmt.Fprintf(w, "\n%s\n", h.word)
	})
	ours := command{args: []string{"wordsearch", input, "--timeout", "2s"}, check: prints(fmt.Sprint(h.isFound))}
	if !h.isFound {
		ours.exit = 1
	}
	return race{ours: ours}
}

package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
)

func init() {
	suites = append(suites, suite{"wordsearch", []workload{
		{"boggle, 200,000 boards", 1.8, func(b *bench) race { return boggleRace(b, 200_000) }},
		{"boggle, one board", 3, func(b *bench) race { return boggleRace(b, 1) }},
		{"boggle, 2,000,000 boards, two jobs", 0.85, boggleScaling},
		{"an easy word on 1000x1000", 1, wordsearchEasy},
	}})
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
func boggleBoards(b *bench, boards int) string {
	return b.file(fmt.Sprintf("boggle%d.txt", boards), func(w *bytes.Buffer) {
		writeRandomLines(w, 1, boards-1, 16)
		w.WriteString("perslatgsineters\n")
	})
}

// The peer is hybrid-boggle's scorer behind a driver that takes a dictionary and prints a score a line.
func boggleRace(b *bench, boards int) race {
	dictionary, input := boggleDictionary(b), boggleBoards(b, boards)
	return race{
		ours:  command{args: []string{"wordsearch", "boggle", "--dictionary", dictionary, "-j1"}, stdin: input, check: mentions("3625 1045\n")},
		peers: []command{{program: "hybrid-boggle", args: []string{dictionary}, stdin: input, check: mentions("3625\n")}},
	}
}

func boggleScaling(b *bench) race {
	const boards = 2_000_000
	args := []string{"wordsearch", "boggle", "--dictionary", boggleDictionary(b), boggleBoards(b, boards)}
	return race{ours: command{args: args, check: printsLines(boards)}, scaling: true, skipPortable: true}
}

func wordsearchEasy(b *bench) race {
	input := b.file("wordsearch-easy.txt", func(w *bytes.Buffer) {
		writeRandomLines(w, 2, 1000, 1000)
		w.WriteString("\n" + w.String()[w.Len()-13:])
	})
	args := []string{"wordsearch", input, "-j1"}
	return race{
		ours:  command{args: args, check: prints("true")},
		peers: []command{{name: "classic", args: append(args, "--engine", "classic"), check: prints("true")}},
	}
}

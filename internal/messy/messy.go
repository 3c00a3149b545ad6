// Package messy writes puzzles as people do, for the generative tests of the readers.
package messy

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// Rand is a random stream for one trial of a property test.
func Rand(t *rapid.T) *rand.Rand { return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)) }

// Pick is one of the choices.
func Pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// Side is a number of rows or columns: mostly a few, and now and then enough for a grid that fills several buffers.
func Side(r *rand.Rand) int {
	if r.IntN(12) == 0 {
		return 200 + r.IntN(200)
	}
	return 1 + r.IntN(6)
}

// Stating adds one choice of a refusal to the options, if it is a flag that every reader has.
func Stating(o dialect.Options, flags string) dialect.Options {
	switch flag, value, _ := strings.Cut(flags, " "); flag {
	case "--input-format":
		o.Layout = value
	case "--with":
		o.With = append(slices.Clip(o.With), dialect.Part(value))
	case "--without":
		o.Without = append(slices.Clip(o.Without), dialect.Part(value))
	}
	return o
}

// Title is a line of words to stand above a puzzle, or often nothing.
func Title(r *rand.Rand) string {
	return Pick(r, "", "", "", "My puzzle\n", "Level 12\n\n", "Here is the board:\n", "Übung für Montag,,\n")
}

// Source delivers whole lines in a random wrapping, line ending and encoding, and in random pieces.
// None of that changes the puzzle.
func Source(r *rand.Rand, lines string) *text.Source {
	bare := strings.TrimSuffix(lines, "\n")
	lines = Pick(r, lines, lines, bare, "\n"+lines+"\n\n", "```\n"+lines+"```\n",
		"```text\n"+lines+"```", "[code]"+bare+"[/code]\n", "[CODE]\n"+lines+"[/CODE]")
	content := []byte(strings.ReplaceAll(lines, "\n", Pick(r, "\n", "\n", "\r\n", "\r")))
	switch r.IntN(8) {
	case 0:
		content = append([]byte("\ufeff"), content...)
	case 1:
		order := Pick(r, unicode.LittleEndian, unicode.BigEndian)
		content, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes(content)
	}
	if r.IntN(20) == 0 {
		var zipped bytes.Buffer
		zipper, _ := gzip.NewWriterLevel(&zipped, gzip.HuffmanOnly)
		_, _ = zipper.Write(content) // a buffer never fails
		_ = zipper.Close()
		content = zipped.Bytes()
	}
	return text.NewSource("input", pieces{bytes.NewReader(content), r, Pick(r, 1, 16, 1<<20)})
}

type pieces struct {
	reader  io.Reader
	random  *rand.Rand
	longest int
}

func (p pieces) Read(buffer []byte) (int, error) {
	return p.reader.Read(buffer[:min(len(buffer), 1+p.random.IntN(p.longest))])
}

// Grid writes cells in one of the ordinary forms: packed, spaced, as a spreadsheet saves them, in a frame,
// in brackets, or with coordinates.
// If a cell is empty or has several characters, it is a form that can show that.
func Grid(r *rand.Rand, cells [][]string) string {
	type form struct{ above, start, between, end, below string } // a # in start is the row's number
	rule := strings.Repeat("+---", len(cells[0])) + "+\n"
	forms := []form{
		{between: ","}, {between: ";"}, {between: "\t"}, {between: ", "}, {above: ",,\n", start: ",", between: ",", end: ","},
		{start: `"`, between: `","`, end: `"`}, {above: rule, start: "| ", between: " | ", end: " |", below: rule},
	}
	hasEmpty, hasLong := false, false
	for _, row := range cells {
		for _, cell := range row {
			hasEmpty, hasLong = hasEmpty || cell == "", hasLong || len([]rune(cell)) > 1
		}
	}
	if !hasEmpty {
		forms = append(forms, form{between: " "}, form{start: "    ", between: "  ", end: " "})
	}
	if !hasEmpty && len(cells) > 2 && len(cells[0]) > 2 {
		var names []string
		for col := range cells[0] {
			names = append(names, strconv.Itoa(col+1))
		}
		forms = append(forms, form{start: "[", between: ", ", end: "]"}, form{start: "[", between: "][", end: "]"},
			form{above: "," + strings.Join(names, ",") + "\n", start: "#,", between: ","},
			form{above: "  " + strings.Join(names, " ") + "\n", start: "# ", between: " "})
	}
	if !hasEmpty && !hasLong {
		forms = append(forms, form{}, form{}, form{start: "  ", end: " "})
	}
	f := Pick(r, forms...)
	var written strings.Builder
	written.WriteString(f.above)
	for i, row := range cells {
		start := strings.Replace(f.start, "#", strconv.Itoa(i+1), 1)
		written.WriteString(start + strings.Join(row, f.between) + f.end + "\n" + f.below)
	}
	return written.String()
}

// Cells splits packed rows into their characters.
func Cells(rows []string) [][]string {
	cells := make([][]string, len(rows))
	for i, row := range rows {
		cells[i] = strings.Split(row, "")
	}
	return cells
}

package grid_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/golden"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
)

var (
	bits    = grid.Alphabet{Symbols: "01#", Blank: "0", AllowsEmpty: true}
	digits  = grid.Alphabet{Symbols: ".-1234", Blank: ".-", AllowsEmpty: true, Dividers: "!", IsSquare: true}
	costs   = grid.Alphabet{Symbols: "0123456789", IsWord: text.IsDigits, Counting: "1"}
	letters = grid.Alphabet{Name: "a letter", AllowsEmpty: true, Counting: "A", Cut: func(s string) int {
		_, size := utf8.DecodeRuneInString(s)
		return size
	}}

	alphabets = map[string]grid.Alphabet{
		"bits":    bits,
		"digits":  digits,
		"costs":   costs,
		"letters": letters,
		"dashes":  {Symbols: "-*", Blank: "-"},
		"stars":   {Symbols: ".-*", Blank: ".-"},
		"marked":  {Symbols: "AB*", Cut: letters.Cut},
	}
)

// grammar reads a grid as its rows, with a slash between each two.
func grammar(a grid.Alphabet) dialect.Grammar[string] {
	rows := func(read func(*dialect.Reader, grid.Alphabet) (*grid.Grid, error)) func(*dialect.Reader) (string, error) {
		return func(r *dialect.Reader) (string, error) {
			g, err := read(r, a)
			if err != nil {
				return "", err
			}
			return strings.Join(g.PackedRows(), "/"), nil
		}
	}
	return dialect.Grammar[string]{
		Layouts:  []dialect.Layout[string]{{Name: "leetcode", Read: rows(grid.ReadLiteral)}, {Name: "grid", Read: rows(grid.Read)}},
		Expected: "a grid", IsTitle: a.IsTitle, Glimpse: func(rows string) string { return rows },
	}
}

func read(input string, a grid.Alphabet) (string, error) {
	return grammar(a).Read(text.FromString(input), dialect.Options{})
}

// TestTables reads each input with the alphabet that its run names, and with any flag after that.
func TestTables(t *testing.T) {
	golden.CheckTables(t, "grid", func(t *testing.T, args []string, input string) string {
		require.Contains(t, alphabets, args[0])
		var printed strings.Builder
		src := text.FromString(input)
		src.OnNote = func(message string) { fmt.Fprintln(&printed, message) }
		options := messy.Stating(dialect.Options{}, strings.Join(args[1:], " "))
		rows, err := grammar(alphabets[args[0]]).Read(src, options)
		if err == nil {
			return printed.String() + rows + "\n"
		}
		fmt.Fprintln(&printed, "error:", err)
		if refusal, ok := errors.AsType[*dialect.Refusal](err); ok {
			printed.WriteString(refusal.Listing())
		}
		return printed.String()
	})
}

func TestNestingHasALimit(t *testing.T) {
	_, err := read(strings.Repeat("[", 1_000_000), bits)
	assert.ErrorContains(t, err, "input:1:17: brackets are nested")
}

func TestAStreamOfGrids(t *testing.T) {
	const square = "1...\n..2.\n.3..\n...4\n"
	for input, want := range map[string]int{
		square + square: 2,
		"Grid 01\n" + square + "Grid 02\n" + square + "\nThe end\n": 2,
		"4\n" + square: 1,
	} {
		count := 0
		for rows, err := range grammar(digits).Each(text.FromString(input), dialect.Options{}) {
			require.NoError(t, err)
			assert.Equal(t, "1.../..2./.3../...4", rows)
			count++
		}
		assert.Equal(t, want, count)
	}
}

func TestEveryOrdinaryFormIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		rows, cols := make([]string, messy.Side(r)), messy.Side(r)
		for i := range rows {
			row := []byte{'0'}
			for len(row) < cols {
				row = append(row, "01"[r.IntN(2)])
			}
			rows[i] = string(row)
		}
		written := messy.Title(r) + messy.Pick(r, "", "", fmt.Sprintln(len(rows), cols)) + messy.Grid(r, messy.Cells(rows))
		got, err := grammar(bits).Read(messy.Source(r, written), dialect.Options{})
		require.NoError(t, err, written)
		assert.Equal(t, strings.Join(rows, "/"), got, written)
	})
}

func FuzzRead(f *testing.F) {
	for _, input := range golden.Inputs(f, "grid") {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, a := range []grid.Alphabet{letters, digits, costs} {
			_, _ = read(input, a) // it must only not panic
		}
		got, _ := read(input, bits)
		rows := strings.Split(got, "/")
		for _, row := range rows {
			require.Len(t, row, len(rows[0]))
			require.Empty(t, strings.Trim(row, "01#"))
		}
	})
}

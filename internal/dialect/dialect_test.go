package dialect_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

type readFunc = func(*dialect.Reader) (string, error)

// vote reads an input by layouts named a, b and so on. A title is a line that begins with a capital.
func vote(input string, reads ...readFunc) (puzzle, told string) {
	g := dialect.Grammar[string]{
		Expected: "a line",
		IsTitle:  func(line text.Line) bool { return line.Text != strings.ToLower(line.Text) },
		Glimpse:  func(s string) string { return s },
	}
	for i, read := range reads {
		g.Layouts = append(g.Layouts, dialect.Layout[string]{Name: string(rune('a' + i)), Read: read})
	}
	src := text.FromString(input)
	src.OnNote = func(message string) { told += message }
	puzzle, err := g.Read(src, dialect.Options{})
	if refusal, ok := errors.AsType[*dialect.Refusal](err); ok {
		return "", err.Error() + "\n" + refusal.Listing()
	}
	if err != nil {
		return "", err.Error()
	}
	return puzzle, told
}

// line reads one line under any titles, and changes it.
func line(change func(*dialect.Reader, text.Line) (string, error)) readFunc {
	return func(r *dialect.Reader) (string, error) {
		if _, ok := r.SkipTitles(); !ok {
			return "", dialect.ErrOtherLayout
		}
		next, _ := r.Next()
		return change(r, next)
	}
}

var (
	asIs    = line(func(_ *dialect.Reader, l text.Line) (string, error) { return l.Text, nil })
	trimmed = line(func(_ *dialect.Reader, l text.Line) (string, error) { return strings.Trim(l.Text, "0"), nil })
	either  = line(func(r *dialect.Reader, l text.Line) (string, error) {
		r.Choose("--idle", "--vain")
		return []string{l.Text, strings.Trim(l.Text, "0")}[r.Choose("--keep", "--trim")], nil
	})
	suspicious = line(func(r *dialect.Reader, l text.Line) (string, error) {
		r.Ask(l.Errorf("odd"), "--sure")
		return l.Text, nil
	})
	offering = line(func(r *dialect.Reader, l text.Line) (string, error) {
		if r.Offer("--anyway") {
			return "offered", nil
		}
		return "", l.ErrorfAt(1, "no")
	})
)

func TestVote(t *testing.T) {
	const several = "input: this can be read in more than one way; add one of:\n"
	for _, c := range []struct {
		name, input  string
		reads        []readFunc
		puzzle, told string
	}{
		{"all agree", "12\n", []readFunc{asIs, trimmed, either}, "12", ""},
		{"layouts differ", "120\n", []readFunc{asIs, trimmed}, "", several + "  --input-format a    120\n  --input-format b    12\n"},
		{"only the question that matters", "120\n", []readFunc{either}, "", several + "  --keep    120\n  --trim    12\n"},
		{"a suspicion refuses", "12\n", []readFunc{suspicious}, "", "input:1:1: odd; add:\n  --sure    12\n"},
		{"an offer has no vote", "12\n", []readFunc{offering, asIs}, "12", ""},
		{"an offer is listed", "12\n", []readFunc{offering}, "", "input:1:2: no; add:\n  --anyway    offered\n"},
		{"titles", "One\nTwo\n12\n\nEnd\n", []readFunc{asIs}, "12", `input: skipped lines 1-2 and 5 ("One", ...)`},
		{"a line left over", "12\n\n34\n", []readFunc{asIs}, "", `input:3:1: unexpected "34"; expected nothing more under the puzzle (--lines can leave lines out)`},
		{"the furthest fault", "12\nEnd\n", []readFunc{asIs}, "", `input:2:1: unexpected "End"; expected nothing more under the puzzle (--lines can leave lines out)`},
		{"nothing", "\n", []readFunc{asIs}, "", "input:1:1: the input is empty; expected a line"},
	} {
		puzzle, told := vote(c.input, c.reads...)
		assert.Equal(t, c.puzzle, puzzle, c.name)
		assert.Equal(t, c.told, told, c.name)
	}
}

func TestTheDialectsAreLimited(t *testing.T) {
	_, told := vote("12\n", line(func(r *dialect.Reader, l text.Line) (string, error) {
		for range 64 {
			r.Choose("--this", "--that")
		}
		return l.Text, nil
	}))
	require.Contains(t, told, "more than 200 ways")
}

package judge

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/verdict"
)

// Case is a test on disk.
type Case struct {
	Name   string // the path below the folder, without ".in"
	Input  string
	Answer string // empty if there is no answer file
}

// FindCases lists the tests in a folder and below it, in natural order. Hidden files are passed over.
func FindCases(folder string) ([]Case, error) {
	var cases []Case
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return named(filepath.Join(folder, path), err)
		}
		name, isInput := strings.CutSuffix(path, ".in")
		switch hidden := path != "." && strings.HasPrefix(entry.Name(), "."); {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case isInput && !hidden && !entry.IsDir():
			stem := filepath.Join(folder, name)
			cases = append(cases, Case{name, stem + ".in", firstPresent(stem+".ans", stem+".out")})
		}
		return nil
	})
	if err == nil && len(cases) == 0 {
		err = fmt.Errorf("%s: no test here; expected files named NAME.in", folder)
	}
	slices.SortFunc(cases, func(a, b Case) int {
		return cmp.Or(compareNaturally(a.Name, b.Name), strings.Compare(a.Name, b.Name))
	})
	return cases, err
}

func firstPresent(paths ...string) string {
	for _, path := range paths {
		if _, err := os.Lstat(path); err == nil {
			return path
		}
	}
	return ""
}

// compareNaturally orders runs of digits by their value, so that 2 comes before 10.
func compareNaturally(a, b string) int {
	for a != "" && b != "" {
		x, y := leadingDigits(a), leadingDigits(b)
		if x == "" || y == "" {
			x, y = a[:1], b[:1]
		}
		a, b = a[len(x):], b[len(y):]
		if leadingDigits(x) != "" && leadingDigits(y) != "" {
			x, y = strings.TrimLeft(x, "0"), strings.TrimLeft(y, "0")
		}
		if order := cmp.Or(cmp.Compare(len(x), len(y)), strings.Compare(x, y)); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(a), len(b))
}

func leadingDigits(s string) string { return s[:len(s)-len(strings.TrimLeft(s, "0123456789"))] }

// Outcome is a case and how the contestant did on it.
type Outcome struct {
	Case
	Trial
}

// Test runs the contestant on each case, jobs at a time, and yields the outcomes in order. A bad
// case is an outcome too; an error means that the contestant could not be run.
func Test(ctx context.Context, p problems.Problem, cases []Case, contestant Contestant, jobs int) iter.Seq2[Outcome, error] {
	type finished struct {
		trial Trial
		err   error
	}
	return func(yield func(Outcome, error) bool) {
		var running sync.WaitGroup
		defer running.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		var started []chan finished
		for i, c := range cases {
			for _, ahead := range cases[len(started):min(i+jobs, len(cases))] {
				done := make(chan finished, 1)
				started = append(started, done)
				running.Go(func() {
					trial, err := ahead.try(ctx, p, contestant)
					done <- finished{trial, err}
				})
			}
			if f := <-started[i]; !yield(Outcome{c, f.trial}, f.err) || f.err != nil {
				return
			}
		}
	}
}

func (c Case) try(ctx context.Context, p problems.Problem, contestant Contestant) (Trial, error) {
	var checker Checker
	input, err := ReadFile(c.Input)
	if err == nil {
		checker, err = NewChecker(ctx, p, input, c.Answer)
	}
	if err != nil {
		return Trial{Verdict: verdict.Of(err)}, context.Cause(ctx)
	}
	if p.Rules != nil {
		input.Content = input.Plain() // the program is not to blame for how a test was saved
	}
	return checker.try(ctx, contestant, input.Content)
}

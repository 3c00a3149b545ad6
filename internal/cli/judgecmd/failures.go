package judgecmd

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// describeFailure shows the input and, if the output was rejected, where it differs from the answer.
func (c *comparison) describeFailure(outcome judge.Outcome) string {
	code := outcome.Verdict.Code
	if code == verdict.Accepted || code == verdict.Failed {
		return ""
	}
	shown := shortWindow.show("input of "+text.Printable(outcome.Name), outcome.Input, 0)
	if code == verdict.WrongAnswer || code == verdict.PresentationError {
		shown += c.answers(outcome.Trial, shortWindow)
	}
	return shown
}

// failures is what test remembers of the cases that failed.
type failures struct {
	folder  string // where they are saved, if anywhere
	crashes []string
}

// recordCrash reports whether a crash is worth showing: one of the first few that differ in more
// than an index, an address or a process id.
func (f *failures) recordCrash(outcome judge.Outcome) bool {
	const mostShown = 3
	if outcome.Verdict.Code != verdict.RuntimeError || outcome.Stderr == "" || len(f.crashes) == mostShown {
		return false
	}
	// A line's number is kept, as in "line 3" and "mine.cpp:3".
	crash := regexp.MustCompile(`(line \d+|:\d+)|0x[[:xdigit:]]+|-?\d+`).ReplaceAllString(outcome.Stderr, "$1")
	if slices.Contains(f.crashes, crash) {
		return false
	}
	f.crashes = append(f.crashes, crash)
	return true
}

// checkFolder refuses a folder whose files would be lost, or be taken for this run's.
func (f *failures) checkFolder() error {
	entries, err := os.ReadDir(f.folder)
	switch {
	case len(entries) > 0:
		return fmt.Errorf("--save: %s is not empty; remove it, or name another folder", text.Quote(f.folder))
	case err != nil && !os.IsNotExist(err):
		return text.InFile(f.folder, err)
	}
	return nil
}

// save writes a failure as a test that can be run again, with what the program printed beside it.
func (f *failures) save(outcome judge.Outcome) error {
	if f.folder == "" || outcome.Verdict.Code == verdict.Failed {
		return nil
	}
	stem := filepath.Join(f.folder, outcome.Name)
	for {
		if _, err := os.Stat(stem + ".in"); err != nil {
			break
		}
		stem += "_" // two cases may have one name
	}
	if err := os.MkdirAll(filepath.Dir(stem), 0o777); err != nil {
		return text.InFile(f.folder, err)
	}
	files := map[string]string{".in": outcome.Input, ".ans": outcome.Expected, ".got": outcome.Output}
	if outcome.Stderr != "" {
		files[".err"] = outcome.Stderr
	}
	for extension, content := range files {
		if err := os.WriteFile(stem+extension, []byte(content), 0o666); err != nil {
			return text.InFile(stem+extension, err)
		}
	}
	return nil
}

package testset

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"puzzlekit/internal/text"
)

// MaxWritten is the most tests in a set that is written.
const MaxWritten = 100_000

// Writer writes tests named 01.in and 01.ans, with as many digits as keep them in order everywhere.
type Writer struct {
	OmitsAnswers bool // a checker or an interactor may need none

	folder          string
	digits, written int
}

// Create makes the folder, if need be. It refuses one that has tests, which would be lost or mixed in.
func Create(folder string, count int) (*Writer, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, text.InFile(folder, err)
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, text.InFile(folder, err)
	}
	for _, entry := range entries {
		if extension := filepath.Ext(entry.Name()); extension == ".in" || extension == ".ans" {
			return nil, fmt.Errorf("%s has tests already, such as %s; remove them, or name another folder", folder, entry.Name())
		}
	}
	return &Writer{folder: folder, digits: len(strconv.Itoa(count))}, nil
}

// Add writes the next test, whole or not at all. Its input gets its name last, so that even a run
// that is killed leaves no part of one to be taken for a test.
func (w *Writer) Add(input, answer string) error {
	w.written++
	stem := filepath.Join(w.folder, fmt.Sprintf("%0*d", w.digits, w.written))
	unfinished := filepath.Join(w.folder, ".puzzle.tmp")
	err := os.WriteFile(unfinished, []byte(input), 0o666)
	if err == nil && !w.OmitsAnswers {
		err = os.WriteFile(stem+".ans", []byte(answer), 0o666)
	}
	if err == nil {
		err = os.Rename(unfinished, stem+".in")
	}
	if err != nil {
		_ = os.Remove(stem + ".ans") // the first failure is the one to report
		_ = os.Remove(unfinished)
		return text.InFile(stem+".in", err)
	}
	return nil
}

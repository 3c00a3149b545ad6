package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// errMissing marks a workload that cannot run here, which is no failure.
var errMissing = errors.New("not found")

// bench makes a workload's inputs. The first failure sticks, so a workload is declared without checks.
type bench struct {
	puzzle, portable, earlier string
	corpusDir                 string
	rounds                    int

	dir          string
	err          error
	missingPeers []string
}

func (b *bench) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// existing returns the path, and skips the workload if nothing is there.
func (b *bench) existing(path string) string {
	if _, err := os.Stat(path); err != nil {
		b.fail(fmt.Errorf("%s %w", path, errMissing))
	}
	return path
}

// corpus is the path of a file in the public data.
func (b *bench) corpus(path string) string { return b.existing(filepath.Join(b.corpusDir, path)) }

// read returns a file's content.
func (b *bench) read(path string) []byte {
	content, err := os.ReadFile(path)
	b.fail(err)
	return content
}

// lines returns a file's lines.
func (b *bench) lines(path string) []string {
	return strings.Split(strings.TrimSpace(string(b.read(path))), "\n")
}

// file makes a scratch file, once for each name, and returns its path. write is not called after a failure.
func (b *bench) file(name string, write func(w *bytes.Buffer)) string {
	path := filepath.Join(b.dir, name)
	if _, err := os.Stat(path); err != nil && b.err == nil {
		var content bytes.Buffer
		write(&content)
		if b.err == nil {
			b.fail(os.WriteFile(path, content.Bytes(), 0o644))
		}
	}
	return path
}

// generated is a scratch file that holds the output of "puzzle args...".
func (b *bench) generated(name string, args ...string) string {
	return b.file(name, func(w *bytes.Buffer) {
		cmd := exec.Command(b.puzzle, args...)
		cmd.Stdout, cmd.Stderr = w, os.Stderr
		b.fail(cmd.Run())
	})
}

// check says what is wrong with a program's standard output and standard error, taken together.
type check func(output []byte) error

var note = regexp.MustCompile(`(?m)^puzzle: .*\n`)

// withoutNotes leaves out what puzzle says on standard error. No race with a long output has any.
func withoutNotes(output []byte) []byte {
	if len(output) > 1<<20 {
		return output
	}
	return note.ReplaceAll(output, nil)
}

// prints requires these exact words, whatever the white space.
func prints(want string) check {
	return func(output []byte) error {
		if got := strings.Join(strings.Fields(string(withoutNotes(output))), " "); got != strings.Join(strings.Fields(want), " ") {
			return fmt.Errorf("printed %.80q, not %.80q", got, want)
		}
		return nil
	}
}

// mentions requires this text somewhere.
func mentions(want string) check {
	return func(output []byte) error {
		if !bytes.Contains(output, []byte(want)) {
			return fmt.Errorf("printed %.80q, without %q", output, want)
		}
		return nil
	}
}

// printsLines requires this many lines.
func printsLines(want int) check {
	return func(output []byte) error {
		if got := bytes.Count(withoutNotes(output), []byte("\n")); got != want {
			return fmt.Errorf("printed %d lines, not %d", got, want)
		}
		return nil
	}
}

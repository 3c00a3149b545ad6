//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/judge/buildcache"
)

// TestMain puts this test binary on PATH under the program's name, where it is the program. Its
// builds are cached beside it, and not in the user's own cache.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	bin, err := os.MkdirTemp("", "puzzle-bin")
	check(err)
	self, err := os.Executable()
	check(err)
	check(os.Symlink(self, filepath.Join(bin, "puzzle")))
	check(os.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH")))
	check(os.Setenv(buildcache.FolderVariable, bin))
	check(os.Setenv(asProgram, "1"))
	m.Run()
	check(os.RemoveAll(bin))
}

const asProgram = "PUZZLE_TEST_AS_PROGRAM"

func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func TestEndlessListingIsStopped(t *testing.T) {
	for name, c := range map[string]struct {
		stop func(process *os.Process, pipe *os.File) error
		exit int
	}{
		"by Ctrl-C":        {func(p *os.Process, _ *os.File) error { return p.Signal(os.Interrupt) }, 130},
		"by a closed pipe": {func(_ *os.Process, pipe *os.File) error { return pipe.Close() }, 0},
	} {
		reader, writer, err := os.Pipe()
		require.NoError(t, err)
		var stderr strings.Builder
		cmd := exec.Command("puzzle", "queens", "18")
		cmd.Stdout, cmd.Stderr = writer, &stderr
		require.NoError(t, cmd.Start())
		require.NoError(t, writer.Close())
		// Signals are caught only after the first milliseconds, and the first line can come sooner.
		_, err = io.CopyN(io.Discard, reader, 4<<20)
		require.NoError(t, err)
		require.NoError(t, c.stop(cmd.Process, reader))
		_ = cmd.Wait() // the exit code is checked below
		assert.Equal(t, c.exit, cmd.ProcessState.ExitCode(), name)
		assert.Empty(t, stderr.String(), name)
		_ = reader.Close()
	}
}

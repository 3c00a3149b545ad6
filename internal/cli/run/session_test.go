package run

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/text"
)

// obey is a command whose input says, a line at a time, what should happen.
func obey(s *Session, names []string) error {
	return s.EachInput(names, func(src *text.Source) (err error) {
		for line, ok := src.Next(); ok && err == nil; line, ok = src.Next() {
			switch line.Text {
			case "none":
				err = s.WriteNoSolution()
			case "bad":
				err = line.ErrorfAt(1, "bad \x1b")
			case "greedy":
				err = s.Budget.Reserve(1<<40, "greed")
			case "slow":
				<-s.Context().Done()
				err = s.Context().Err()
			default:
				err = s.Out.WriteLine(s.Format("plain") + " " + line.Text)
			}
		}
		return errors.Join(err, src.Err())
	})
}

func execute(ctx context.Context, stdin io.Reader, stdout io.Writer, args ...string) (Exit, string) {
	cmd := &cobra.Command{SilenceErrors: true, SilenceUsage: true}
	Attach(cmd, Spec{Formats: []string{"plain", "json"}, Unit: "steps"}, obey)
	var stderr strings.Builder
	cmd.SetArgs(append([]string{}, args...))
	cmd.SetIn(stdin)
	cmd.SetOut(stdout)
	cmd.SetErr(&stderr)
	return Report(&stderr, cmd.ExecuteContext(ctx)), stderr.String()
}

// inFolder makes a file of each name, which holds that name.
func inFolder(t *testing.T, names ...string) {
	t.Chdir(t.TempDir())
	for _, name := range names {
		require.NoError(t, os.WriteFile(name, []byte(name), 0o600))
	}
}

func TestExitCodes(t *testing.T) {
	inFolder(t, "ok", "none", "bad", "greedy", "slow")
	for _, c := range []struct {
		args, stdout, stderr string
		exit                 Exit
	}{
		{"ok - ok", "plain ok\nplain piped\nplain ok\n", "", 0},
		{"none ok", "No solution.\nplain ok\n", "", 1},
		{"none -f json", `{"status":"none"}` + "\n", "", 1},
		{"bad ok", "plain ok\n", `puzzle: bad:1:2: bad \x1b` + "\n", 2},
		{"missing ok", "plain ok\n", "puzzle: missing: no such file", 2},
		{"none greedy", "No solution.\n", "greed would need 1 TiB", 3},
		{"greedy bad", "", "bad:1:2", 2},
		{"ok slow ok --timeout 300ms", "plain ok\n", "puzzle: gave up after 300ms (--timeout)\n", 3},
		{"ok --stats -j3", "plain ok\n", "jobs 3, work 0 steps\n", 0},
		{"ok -j0", "", "expected a whole number from 1 to 1024", 2},
		{"ok -f rle", "", "expected plain or json", 2},
		{"ok -o out.png", "", "cannot write png", 2},
	} {
		var stdout strings.Builder
		exit, stderr := execute(t.Context(), strings.NewReader("piped"), &stdout, strings.Fields(c.args)...)
		assert.Equal(t, c.exit, exit, c.args)
		assert.Equal(t, c.stdout, stdout.String(), c.args)
		assert.Contains(t, stderr, c.stderr, c.args)
	}
}

func TestOutputFileIsReplacedOnlyByAnAnswer(t *testing.T) {
	inFolder(t, "ok", "bad", "greedy", "out.json")
	for _, c := range []struct {
		args, want string
		exit       Exit
	}{
		{"ok bad", "out.json", 2},
		{"ok greedy", "out.json", 3},
		{"ok", "json ok\n", 0},
		{"out.json -f plain", "plain json ok\n", 0},
	} {
		exit, _ := execute(t.Context(), nil, io.Discard, strings.Fields(c.args+" -o out.json")...)
		assert.Equal(t, c.exit, exit, c.args)
		content, err := os.ReadFile("out.json")
		require.NoError(t, err)
		assert.Equal(t, c.want, string(content), c.args)
	}
	leftovers, err := filepath.Glob(".puzzle*")
	require.NoError(t, err)
	assert.Empty(t, leftovers)
}

func TestOutputFileIsCompressedIfItsNameSaysSo(t *testing.T) {
	inFolder(t, "ok")
	var stdout strings.Builder
	for _, args := range []string{"ok -o out.json.gz", "out.json.gz"} {
		exit, stderr := execute(t.Context(), nil, &stdout, strings.Fields(args)...)
		require.Equal(t, ExitAnswered, exit, stderr)
	}
	assert.Equal(t, "plain json ok\n", stdout.String())
}

func TestAWaitForInputIsCutShort(t *testing.T) {
	silent, writer := io.Pipe()
	defer func() { require.NoError(t, writer.Close()) }()
	var stdout strings.Builder
	exit, _ := execute(t.Context(), io.MultiReader(strings.NewReader("first\n"), silent), &stdout, "--timeout", "0.3")
	assert.Equal(t, ExitGaveUp, exit)
	assert.Equal(t, "plain first\n", stdout.String())

	ctx, cancel := context.WithTimeoutCause(t.Context(), 10*time.Millisecond, ExitInterrupted)
	defer cancel()
	exit, stderr := execute(ctx, silent, io.Discard)
	assert.Equal(t, ExitInterrupted, exit)
	assert.Empty(t, stderr)
}

func TestFailedWrites(t *testing.T) {
	failWith := func(err error) (Exit, string) {
		return execute(t.Context(), strings.NewReader("none\nslow\n"), writerFunc(func([]byte) (int, error) { return 0, err }))
	}
	exit, stderr := failWith(syscall.EPIPE)
	assert.Equal(t, ExitAnswered, exit)
	assert.Empty(t, stderr)
	exit, stderr = failWith(syscall.ENOSPC)
	assert.Equal(t, ExitFailed, exit)
	assert.Equal(t, "puzzle: cannot write the output: no space left on device\n", stderr)
}

func TestProgressLine(t *testing.T) {
	assert.Equal(t, "puzzle: 10s, 7 nodes, 25.0%, 31s left", progressLine(budget.Report{Work: 7, Fraction: 0.25}, "nodes", 10*time.Second))
}

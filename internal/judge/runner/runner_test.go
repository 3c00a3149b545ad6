//go:build unix

package runner_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/verdict"
)

// roomy is limits that only a program which never stops can reach.
var roomy = runner.Limits{Time: time.Minute, Memory: 128 << 20, Output: 1 << 20}

// TestMain lets the test binary play a program that eats memory and then waits.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "eat" {
		touch(192 << 20)
		time.Sleep(time.Hour)
	}
	m.Run()
}

func touch(bytes int) {
	memory := make([]byte, bytes)
	for i := 0; i < bytes; i += 4096 {
		memory[i] = 1
	}
}

func program(t *testing.T, limits runner.Limits, command ...string) runner.Program {
	t.Helper()
	if testing.Short() {
		t.Skip("the launcher is this binary, which cannot execute itself under an emulator")
	}
	pool := new(runner.Pool)
	t.Cleanup(pool.Close)
	return runner.Program{Pool: pool, Command: command, Limits: limits}
}

func shell(t *testing.T, script string, limits runner.Limits) runner.Program {
	t.Helper()
	return program(t, limits, "sh", "-c", script, os.Args[0])
}

func TestFaults(t *testing.T) {
	brief := roomy
	brief.Time = 50 * time.Millisecond
	for _, c := range []struct {
		name, script string
		limits       runner.Limits
		code         verdict.Code
		message      string
	}{
		{"fine", "true", roomy, verdict.Accepted, ""},
		{"exit code", "exit 7", roomy, verdict.RuntimeError, "exited with code 7"},
		{"caught", `printf 'Traceback (most recent call last):\nRecursionError: \n' >&2`, roomy, verdict.Accepted, ""},
		{"thread dies", `echo 1; echo 'Exception in thread "a" java.lang.StackOverflowError' >&2`, roomy, verdict.RuntimeError, "stack overflow"},
		{"signal", "kill -SEGV $$", roomy, verdict.RuntimeError, "SIGSEGV"},
		{"spins", "while :; do :; done", brief, verdict.TimeLimit, "more than 50ms of CPU"},
		{"child spins", "(while :; do :; done) & wait", brief, verdict.TimeLimit, "more than 50ms of CPU"},
		{"sleeps", "exec sleep 1000", brief, verdict.TimeLimit, "on the clock"},
		{"floods", "yes", roomy, verdict.OutputLimit, "more than 1 MiB"},
		{"eats", `exec "$0" eat`, roomy, verdict.MemoryLimit, "more than 128 MiB"},
		{"child eats", `"$0" eat; true`, roomy, verdict.MemoryLimit, "more than 128 MiB"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			result, err := shell(t, c.script, c.limits).Run(t.Context(), "")
			require.NoError(t, err)
			assert.Equal(t, c.code, verdict.Of(result.Fault).Code)
			assert.Contains(t, verdict.Of(result.Fault).Message, c.message)
		})
	}
}

func TestTimeOfAKilledChildCounts(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("elsewhere, the time of a child that is killed is known only roughly")
	}
	result, err := shell(t, `(i=0; while [ $i -lt 100000 ]; do i=$((i+1)); done; exec yes) & wait`, roomy).Run(t.Context(), "")
	require.NoError(t, err)
	assert.Greater(t, result.Time, 5*time.Millisecond)
}

func TestStreamsAndStack(t *testing.T) {
	result, err := shell(t, "cat; yes | head -c 2000000 >&2; ulimit -s >&2", roomy).Run(t.Context(), "input\n")
	require.NoError(t, err)
	require.NoError(t, result.Fault)
	assert.Equal(t, "input\n", result.Output)
	assert.Less(t, len(result.Stderr), 10_000)
	fields := strings.Fields(result.Stderr)
	assert.NotEqual(t, "8192", fields[len(fields)-1], "the usual stack limit")
}

func TestRunsOfOneLauncherAreApart(t *testing.T) {
	p := shell(t, `"$0" eat`, roomy)
	_, err := p.Run(t.Context(), "")
	require.NoError(t, err)
	p.Command = []string{"sh", "-c", `echo $PPID "$0" "$NAME"`, "\xff"}
	p.Env = []string{"NAME=value"}
	first, err := p.Run(t.Context(), "")
	require.NoError(t, err)
	require.NoError(t, first.Fault)
	launcher, rest, _ := strings.Cut(first.Output, " ")
	assert.Equal(t, "\xff value\n", rest)

	p.Env = nil
	second, err := p.Run(t.Context(), "")
	require.NoError(t, err)
	assert.Equal(t, launcher+" \xff \n", second.Output)
	p.Pool.Close()
	assertGone(t, launcher)
}

func TestPeakMemoryIsNotTheJudges(t *testing.T) {
	idle := shell(t, "true", roomy)
	touch(192 << 20)
	result, err := idle.Run(t.Context(), "")
	require.NoError(t, err)
	assert.Less(t, result.Memory, budget.Size(128<<20))

	idle.Limits.Memory = 5 << 20
	result, err = idle.Run(t.Context(), "")
	require.NoError(t, err)
	assert.NoError(t, result.Fault, "nor the launcher's")
}

func assertGone(t *testing.T, id string) {
	t.Helper()
	pid, err := strconv.Atoi(strings.TrimSpace(id))
	require.NoError(t, err)
	assert.Eventually(t, func() bool { return errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }, time.Minute, time.Millisecond)
}

func TestChildrenAreEnded(t *testing.T) {
	scripts := []string{"sleep 1000 & echo $!"}
	if _, err := exec.LookPath("setsid"); err == nil && runtime.GOOS == "linux" {
		scripts = append(scripts, `echo "$(setsid sh -c 'sleep 1000 >/dev/null & echo $!')"`)
	}
	for _, script := range scripts {
		result, err := shell(t, script, roomy).Run(t.Context(), "")
		require.NoError(t, err)
		require.NoError(t, result.Fault)
		assertGone(t, result.Output)
	}
}

func TestCancellingLeavesNothingRunning(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pid")
	ctx, cancel := context.WithCancel(t.Context())
	var id []byte
	go func() {
		defer cancel()
		for len(id) == 0 && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
			id, _ = os.ReadFile(path)
		}
	}()
	_, err := shell(t, "sleep 1000 & echo $! > '"+path+"'; wait", roomy).Run(ctx, "")
	require.ErrorIs(t, err, context.Canceled)
	assertGone(t, string(id))
}

func TestCommandThatCannotStart(t *testing.T) {
	script := filepath.Join(t.TempDir(), "plain")
	require.NoError(t, os.WriteFile(script, []byte("echo 1\n"), 0o644))
	for command, want := range map[string]string{"no-such-program": "not found", script: "permission denied"} {
		_, err := program(t, roomy, command).Run(t.Context(), "")
		assert.ErrorContains(t, err, want)
	}
}

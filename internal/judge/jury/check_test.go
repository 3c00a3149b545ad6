//go:build unix

package jury_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/judge/jury"
	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/verdict"
)

func shell(t *testing.T, script string, limit time.Duration) runner.Program {
	t.Helper()
	if testing.Short() {
		t.Skip("the launcher is this binary, which cannot execute itself under an emulator")
	}
	pool := new(runner.Pool)
	t.Cleanup(pool.Close)
	limits := runner.Limits{Time: limit, Memory: 1 << 30, Output: 1 << 20}
	return runner.Program{Pool: pool, Command: []string{"sh", "-c", script, "sh"}, Limits: limits}
}

func TestInteract(t *testing.T) {
	const echoes, spins = `cat $1; read line && [ $line = 7 ]`, `while :; do :; done`
	for name, c := range map[string]struct {
		interactor, contestant string
		code                   verdict.Code
		message                string
	}{
		"right":                   {echoes, `read n; echo $n`, verdict.Accepted, ""},
		"wrong":                   {echoes + ` || { echo not seven >&2; exit 1; }`, `echo 8`, verdict.WrongAnswer, "not seven"},
		"deadlock":                {echoes, `read n; read m`, verdict.TimeLimit, "is a flush missing"},
		"ends early":              {echoes, `true`, verdict.WrongAnswer, "the interactor exited with code 1"},
		"crashes early":           {echoes, `exit 5`, verdict.RuntimeError, "exited with code 5"},
		"crashes once accepted":   {echoes, `echo 7; cat; exit 5`, verdict.RuntimeError, "exited with code 5"},
		"crashes once rejected":   {`exit 1`, `read n || exit 5`, verdict.WrongAnswer, ""},
		"crashes, rejected later": {spins + ` & sleep 0.5; exit 1`, `exit 5`, verdict.WrongAnswer, ""},
		"spins once rejected":     {echoes, `echo 8; ` + spins, verdict.WrongAnswer, ""},
		"spins once accepted":     {echoes, `echo 7; ` + spins, verdict.TimeLimit, "CPU time"},
		"prints once accepted":    {`true`, `head -c 1000000 /dev/zero`, verdict.Accepted, ""},
		"is told more than reads": {`head -c 1000000 /dev/zero`, `true`, verdict.Accepted, ""},
		"reads to the end":        {`exec >&-; read line`, `cat; echo done`, verdict.Accepted, ""},
		"interactor fails":        {`exit 3`, `read n || exit 5`, verdict.Failed, "the interactor exited with code 3"},
		"interactor spins":        {spins, `read n`, verdict.Failed, "the interactor used more than 2s"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ids := filepath.Join(t.TempDir(), "ids")
			note := `echo $$ >> "` + ids + `"; `
			interactor := jury.Program{Role: "interactor", Program: shell(t, note+c.interactor, 2*time.Second)}
			result, err := interactor.Interact(t.Context(), shell(t, note+c.contestant, 300*time.Millisecond), "7\n", "")
			require.NoError(t, err)
			assert.Equal(t, c.code, verdict.Of(result.Fault).Code)
			assert.Contains(t, verdict.Of(result.Fault).Message, c.message)
			noted, err := os.ReadFile(ids)
			require.NoError(t, err)
			for word := range strings.FieldsSeq(string(noted)) {
				id, _ := strconv.Atoi(word)
				assert.ErrorIs(t, syscall.Kill(id, 0), syscall.ESRCH)
			}
		})
	}
}

func TestKattisChecker(t *testing.T) {
	const script = `read n; [ $n = 0 ] && exit 0; [ $n = $4 ] && exit 42; echo "not $4" > $3judgemessage.txt; exit 43`
	checker := jury.Program{Role: "checker", Program: shell(t, script, time.Minute), Protocol: protocol.Kattis}
	require.NoError(t, checker.Check(t.Context(), "", "a hint", "7\n", "7"))
	assert.Equal(t, verdict.New(verdict.WrongAnswer, "not 7"), checker.Check(t.Context(), "", "a hint", "8\n", "7"))
	assert.Equal(t, verdict.Failed, verdict.Of(checker.Check(t.Context(), "", "a hint", "0\n", "7")).Code)
}

//go:build unix

package runner

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"puzzlekit/internal/budget"
)

// launcherName is the name under which this binary is a launcher. Its standard input is then a
// socket, on which it answers each [request] with a [report].
const launcherName = "puzzle-judge-launcher"

// init, rather than main, turns the process into the launcher, so that any binary that can start
// one can also be one, a test binary too.
func init() {
	if len(os.Args) == 1 && os.Args[0] == launcherName {
		go func() { // the goroutine of init is tied to its thread, so each switch to it would be slow
			if socket, err := connect(os.Stdin); err == nil {
				serve(socket)
			}
			syscall.Exit(0) // os.Exit would wait a second under the race detector
		}()
		select {}
	}
}

func serve(socket *net.UnixConn) {
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(25) // no program's peak memory can read lower than the launcher's own
	childExits, stopSignals := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // the judge ignores it, which the program must not inherit
	signal.Notify(childExits, syscall.SIGCHLD)
	signal.Notify(stopSignals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}) // at worst, a crash leaves a core file
	adoptOrphans()

	requests := make(chan request)
	go func() {
		for {
			r, err := receive(socket)
			if err != nil {
				stopSignals <- syscall.SIGHUP
				return
			}
			requests <- r
		}
	}()
	w := watcher{childExits: childExits, stopSignals: stopSignals}
	reports := json.NewEncoder(socket)
	for !w.isStopped {
		select {
		case r := <-requests:
			_ = reports.Encode(r.run(&w)) // a judge that has gone also hangs up
		case <-stopSignals:
			return
		}
	}
}

func (r request) run(w *watcher) report {
	limitStack(r.Limits.Stack())
	env := strings.FieldsFunc(string(r.Env), func(c rune) bool { return c == 0 })
	leader, err := start(strings.Split(string(r.Command), "\x00"), env, r.streams)
	for _, stream := range r.streams {
		_ = syscall.Close(stream) // nothing was written
	}
	if err != nil {
		return report{StartError: err.Error()}
	}
	return w.watch(leader, r.Limits, r.Partner)
}

// Stack is the size of a program's stack: all of its memory, as judges have it, if the system allows.
func (l Limits) Stack() budget.Size {
	const most = 1 << 30 // every thread reserves as much address space
	var system syscall.Rlimit
	_ = syscall.Getrlimit(syscall.RLIMIT_STACK, &system) // it fails only for an unknown resource
	return min(l.Memory, budget.Size(min(system.Max, most)))
}

// limitStack sets the limit that the next program inherits. If the system refuses, that runs with what it has.
func limitStack(size budget.Size) {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_STACK, &limit); err != nil {
		return
	}
	assign(&limit.Cur, size)
	_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
}

// assign is generic because systems differ on the type of a limit.
func assign[T int64 | uint64](limit *T, size budget.Size) { *limit = T(size) }

// start starts the command as the leader of a new process group, and returns its id.
func start(command, env []string, streams []int) (int, error) {
	path, err := exec.LookPath(command[0])
	if err != nil && !errors.Is(err, exec.ErrDot) {
		for errors.Unwrap(err) != nil {
			err = errors.Unwrap(err) // the wrappers only repeat the name
		}
		info, statErr := os.Stat(command[0])
		isLocalFile := statErr == nil && !info.IsDir()
		if isLocalFile && errors.Is(err, exec.ErrNotFound) {
			err = fmt.Errorf("%w; for the file in this folder, write ./%s", err, command[0])
		}
		return 0, err
	}
	leader, err := syscall.ForkExec(path, command, &syscall.ProcAttr{
		Env:   (&exec.Cmd{Env: append(os.Environ(), env...)}).Environ(), // which drops what is overridden
		Files: []uintptr{uintptr(streams[0]), uintptr(streams[1]), uintptr(streams[2])},
		Sys:   &syscall.SysProcAttr{Setpgid: true},
	})
	if errors.Is(err, syscall.ENOEXEC) || errors.Is(err, syscall.ENOENT) {
		err = fmt.Errorf("%w; a script needs its interpreter, before its name or on a #! line", err)
	}
	return leader, err
}

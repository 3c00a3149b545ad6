//go:build unix

package runner

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

const (
	// searchedStderrBytes has room for a trace of a thousand frames, whose first line names the cause.
	searchedStderrBytes = 256 << 10
	// pipeTimeout bounds the wait for a process that the launcher could not find and that holds a pipe.
	pipeTimeout = 2 * time.Second
)

// Run runs the program once, and leaves nothing of it running. An error means that the program
// could not be started, or that the context ended; what the program did wrong is in the result.
func (p Program) Run(ctx context.Context, input string) (Result, error) {
	running, stop := context.WithCancel(ctx)
	defer stop()
	stdout := &head{room: int64(p.Limits.Output), onFull: stop}
	result, err := p.capture(running, input, stdout)
	if ctx.Err() != nil {
		return Result{}, context.Cause(ctx)
	}
	if err != nil {
		return Result{}, p.startError(err)
	}
	result.Output = stdout.kept.String()
	if stdout.room < 0 {
		result.Fault = verdict.New(verdict.OutputLimit, "printed more than %s", p.Limits.Output)
	}
	return result, nil
}

func (p Program) startError(err error) error {
	return fmt.Errorf("cannot run %s: %w", text.Quote(p.Command[0]), err)
}

// capture launches the program, and copies all that it prints.
func (p Program) capture(ctx context.Context, input string, stdout io.Writer) (Result, error) {
	inputFile, err := unnamedFile(input)
	if err != nil {
		return Result{}, fmt.Errorf("cannot store its input: %w", err)
	}
	defer inputFile.Close()
	outputPipe, finishOutput, err := pipeTo(stdout)
	if err != nil {
		return Result{}, err
	}
	defer finishOutput()
	l, err := p.Pool.take()
	if err != nil {
		return Result{}, err
	}
	return p.runAt(ctx, slot{launcher: l, stdin: inputFile, stdout: outputPipe})
}

// slot is the launcher and the streams of one run.
type slot struct {
	launcher      *launcher
	stdin, stdout *os.File
	partner       int // the process id of the launcher whose program this one talks to, or 0

	closesStdout bool // the judge closes its own copy once the launcher has one
}

// runAt returns a result without its output. If the context ends, the program is killed.
func (p Program) runAt(ctx context.Context, s slot) (Result, error) {
	var stderr tail
	errorPipe, finishErrors := s.stdout, func() {}
	if !p.MergesStderr {
		var err error
		errorPipe, finishErrors, err = pipeTo(&stderr)
		if err != nil {
			return Result{}, err
		}
	}
	r, err := p.Pool.launch(ctx, p, s, errorPipe)
	finishErrors()
	if err != nil {
		return Result{}, err
	}
	var crash trace
	errorText := string(stderr.kept)
	// Java and Python exit with 0 if the thread that died was not their first.
	if r.Status != 0 || strings.Contains(errorText, "Exception in thread ") {
		crash = findTrace(errorText)
	}
	result := Result{
		Usage: r.Usage, Fault: p.fault(r, crash), Exit: r.Status.ExitStatus(),
		Stderr: crash.excerpt(errorText), Crash: crash.cause(),
	}
	if r.WallTimeExceeded && s.partner != 0 && verdict.Of(result.Fault).Code == verdict.TimeLimit {
		result.Fault = fmt.Errorf("%w; is a flush missing, or does each side wait for the other?", result.Fault)
	}
	return result, nil
}

// pipeTo returns a pipe that is copied to w, and a function that waits for the last of it.
func pipeTo(w io.Writer) (pipe *os.File, finish func(), err error) {
	source, pipe, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	var copying sync.WaitGroup
	copying.Go(func() { _, _ = io.Copy(w, source) }) // the only error is the deadline
	return pipe, func() {
		pipe.Close()
		_ = source.SetReadDeadline(time.Now().Add(pipeTimeout)) // every pipe takes one
		copying.Wait()
		source.Close()
	}, nil
}

// unnamedFile holds the input in a file, as judges do: fast readers map it or ask for its size.
func unnamedFile(content string) (*os.File, error) {
	file, err := os.CreateTemp("", "puzzle-judge-")
	if err != nil {
		return nil, err
	}
	err = os.Remove(file.Name())
	if err == nil {
		_, err = file.WriteString(content)
	}
	if err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

// head keeps the start of a stream. Its room is negative once there was more.
type head struct {
	kept   strings.Builder
	room   int64
	onFull func()
}

func (h *head) Write(p []byte) (int, error) {
	h.kept.Write(p[:min(int64(len(p)), max(h.room, 0))])
	h.room -= int64(len(p))
	if h.room < 0 {
		h.onFull()
	}
	return len(p), nil
}

// tail keeps the end of a stream, where a trace is.
type tail struct{ kept []byte }

func (t *tail) Write(p []byte) (int, error) {
	t.kept = append(t.kept, p...)
	if len(t.kept) > 2*searchedStderrBytes {
		t.kept = append(t.kept[:0], t.kept[len(t.kept)-searchedStderrBytes:]...)
	}
	return len(p), nil
}

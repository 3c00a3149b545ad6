package run

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"puzzlekit/internal/text"
	"puzzlekit/internal/trace"
)

const (
	heartbeat = 100 * time.Millisecond // between flushes, and between progress lines
	patience  = 500 * time.Millisecond // for a command to notice that it should stop
)

// runSession runs work with its output and limits in place, and returns its [Exit].
func runSession(cmd *cobra.Command, spec Spec, flags *commonFlags, work func(*Session) error) error {
	started := time.Now()
	format, err := chooseFormat(flags, spec.Formats)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancelCause(cmd.Context())
	defer cancel(nil)
	if flags.timeout > 0 {
		timer := time.AfterFunc(flags.timeout, func() { cancel(timeoutError{flags.timeout}) })
		defer timer.Stop()
	}
	s := &Session{
		Out:     &Output{onFail: cancel},
		Budget:  flags.newBudget(),
		ctx:     ctx,
		cmd:     cmd,
		console: &console{stderr: cmd.ErrOrStderr()},
		format:  format,
		reading: flags.reading,
	}
	s.album = flags.sheet.newAlbum(format, s.Budget)
	if err := flags.sheet.check(cmd, format); err != nil {
		return err
	}
	if err := flags.trace.check(cmd, format); err != nil {
		return err
	}
	if s.ShowsInput() && format != "" && !slices.Contains(spec.Shows, format) {
		choices := append(slices.Clone(spec.Shows), "no format, for plain text")
		return fmt.Errorf("--show-input cannot write %s; expected %s", format, text.Or(choices))
	}
	if err := s.openOutput(flags); err != nil {
		return err
	}
	if flags.trace.isOn {
		s.Trace = trace.NewTracer(s.Out, format, flags.trace.steps, s.Pen(), s.Budget)
	}

	exit := s.conclude(s.supervise(work, spec.Unit, started))
	if err := s.closeOutput(exit); err != nil {
		return err
	}
	if flags.stats {
		Printf(s.console, "%s", statsLine(s.Budget.Report(), spec.Unit, flags.jobs, time.Since(started)))
	}
	return exit
}

// openOutput connects s.Out.
func (s *Session) openOutput(flags *commonFlags) error {
	stdout := s.cmd.OutOrStdout()
	switch flags.output {
	case "", "-", "/dev/stdout", "/dev/fd/1":
	case "/dev/stderr", "/dev/fd/2": // opened again, it would have a place of its own, and messages would overwrite answers
		stdout = s.cmd.ErrOrStderr()
	default:
		file, err := createOutputFile(s.ctx, flags.output)
		s.file, s.Out.sink, s.color = file, file, flags.color.isOn(false)
		return err
	}
	s.writesToTerminal = IsTerminal(stdout)
	s.Out.sink, s.color = stdout, flags.color.isOn(s.writesToTerminal)
	if s.writesToTerminal {
		s.Out.sink = s.console.above(stdout)
		if s.IsPicture() && s.format != "svg" {
			return fmt.Errorf("will not write %s data to a terminal; use --output FILE or a pipe", s.format)
		}
	}
	return nil
}

// supervise runs work on another goroutine, so that a read that never returns cannot outlast the
// time limit or Ctrl-C.
func (s *Session) supervise(work func(*Session) error, unit string, started time.Time) error {
	done := make(chan error, 1)
	go func() {
		err := s.endTrace(work(s))
		if err == nil {
			err = s.album.Write(s.ctx, s.Out)
		}
		done <- err
	}()
	stopBeating := s.beat(unit, started)
	defer stopBeating()
	select {
	case err := <-done:
		return err
	case <-s.ctx.Done():
	}
	// At the time limit an answer that is being written is finished, so that the output is whole.
	atTimeLimit := errors.As(context.Cause(s.ctx), new(timeoutError))
	for lastWrite, calls := time.Now(), s.Out.calls.Load(); time.Since(lastWrite) < patience; {
		select {
		case err := <-done:
			return err
		case <-time.After(heartbeat / 5):
		}
		if atTimeLimit {
			s.Out.sync()
		}
		if now := s.Out.calls.Load(); atTimeLimit && now != calls {
			lastWrite, calls = time.Now(), now
		} else if s.waiting.Load() > 0 {
			break
		}
	}
	return s.ctx.Err()
}

// beat flushes the output and draws the progress line until the returned function is called.
func (s *Session) beat(unit string, started time.Time) (stop func()) {
	stopped := make(chan struct{})
	first := time.AfterFunc(heartbeat, func() {
		ticker := time.NewTicker(heartbeat)
		defer ticker.Stop()
		for calls := int64(0); ; {
			s.Out.sync()
			now := s.Out.calls.Load()
			answersAreShowing := now != calls && s.writesToTerminal
			calls = now
			if s.readsTerminal.Load() && s.waiting.Load() > 0 {
				started = time.Now() // typing is not work
			}
			if elapsed := time.Since(started); elapsed > progressDelay && !answersAreShowing && !s.hidesProgress.Load() {
				s.console.show(progressLine(s.Budget.Report(), unit, elapsed))
			}
			select {
			case <-stopped:
				return
			case <-ticker.C:
			}
		}
	})
	return func() {
		first.Stop()
		close(stopped)
		s.console.close()
	}
}

// conclude flushes, cleans up, reports the command's error, and returns the exit code.
func (s *Session) conclude(err error) Exit {
	signalled, wasSignalled := errors.AsType[Exit](context.Cause(s.ctx))
	var writeErr error
	if !wasSignalled { // a full pipe must not hold up Ctrl-C
		writeErr = s.Out.Flush()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
	switch {
	case wasSignalled:
		return signalled
	case isClosedPipe(writeErr) && s.exit <= ExitUnsolved:
		return ExitAnswered
	case writeErr != nil:
		err = writeErr
	case errors.Is(err, context.Canceled):
		err = context.Cause(s.ctx)
	}
	return s.exit.worse(Report(s.console, err))
}

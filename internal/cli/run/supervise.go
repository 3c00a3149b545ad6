package run

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"puzzlekit/internal/trace"
)

const (
	heartbeat   = 100 * time.Millisecond // between flushes, and between progress lines
	gracePeriod = 500 * time.Millisecond // for a command to notice that it should stop
)

// runSession runs work with its output and limits in place, and returns its [Exit].
func runSession(cmd *cobra.Command, spec Spec, flags *commonFlags, work func(*Session) error) error {
	started := time.Now()
	format, err := chooseFormat(flags, spec.Formats)
	if err != nil {
		return err
	}
	if err := flags.check(cmd, spec, format); err != nil {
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
		album:   &flags.album,
		format:  format,
		reading: flags.reading,
	}
	s.album.Format, s.album.Budget = format, s.Budget
	if err := s.openOutput(flags); err != nil {
		return err
	}
	if flags.trace.isOn {
		s.Trace = trace.NewTracer(s.Out, format, flags.trace.steps, s.Pen(), s.Budget)
	}

	err = s.supervise(work, spec.Unit, started)
	exit := s.finish(err)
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
	case "", "-", "/dev/stdout", "/dev/fd/1": // standard output after all
	case "/dev/stderr", "/dev/fd/2":
		// Opened again, it would have an offset of its own, and messages would overwrite answers.
		stdout = s.cmd.ErrOrStderr()
	default:
		file, err := createOutputFile(s.ctx, flags.output)
		if err != nil {
			return err
		}
		s.file = file
		s.Out.sink = file
		s.color = flags.color.isOn(false)
		return nil
	}
	s.writesToTerminal = IsTerminal(stdout)
	s.Out.sink = stdout
	s.color = flags.color.isOn(s.writesToTerminal)
	if s.writesToTerminal {
		s.Out.sink = s.console.above(stdout)
		if s.IsPicture() && s.format != "svg" {
			return fmt.Errorf("will not write %s data to a terminal; use --output FILE or a pipe", s.format)
		}
	}
	return nil
}

// supervise runs work on another goroutine, so that a read that never returns cannot outlast the time limit or Ctrl-C.
func (s *Session) supervise(work func(*Session) error, unit string, started time.Time) error {
	done := make(chan error, 1)
	go func() {
		err := s.endTrace(work(s))
		if err == nil {
			err = s.album.Write(s.ctx, s.Out)
		}
		done <- err
	}()
	stopHeartbeat := s.startHeartbeat(unit, started)
	defer stopHeartbeat()
	select {
	case err := <-done:
		return err
	case <-s.ctx.Done():
		return s.awaitStop(done)
	}
}

// awaitStop gives a cancelled command the grace period to return, unless it is blocked on a read. At the time limit
// the period starts again with each write, so that an answer that is being written comes out whole.
func (s *Session) awaitStop(done <-chan error) error {
	atTimeLimit := errors.As(context.Cause(s.ctx), new(timeoutError))
	lastWrite := time.Now()
	writes := s.Out.writes.Load()
	for time.Since(lastWrite) < gracePeriod {
		select {
		case err := <-done:
			return err
		case <-time.After(heartbeat / 5):
		}
		if atTimeLimit {
			s.Out.sync()
		}
		now := s.Out.writes.Load()
		if atTimeLimit && now != writes {
			lastWrite = time.Now()
			writes = now
		} else if s.pendingReads.Load() > 0 {
			break
		}
	}
	return s.ctx.Err()
}

// startHeartbeat flushes the output and draws the progress line until the returned function is called.
func (s *Session) startHeartbeat(unit string, started time.Time) (stop func()) {
	stopped := make(chan struct{})
	timer := time.AfterFunc(heartbeat, func() { s.runHeartbeat(unit, started, stopped) })
	return func() {
		timer.Stop()
		close(stopped)
		s.console.close()
	}
}

func (s *Session) runHeartbeat(unit string, started time.Time, stopped <-chan struct{}) {
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	var writes int64
	for {
		s.Out.sync()
		now := s.Out.writes.Load()
		answersAreShowing := now != writes && s.writesToTerminal
		writes = now
		if s.readsTerminal.Load() && s.pendingReads.Load() > 0 {
			started = time.Now() // typing is not work
		}
		elapsed := time.Since(started)
		if elapsed > progressDelay && !answersAreShowing && !s.hidesProgress.Load() {
			s.console.show(progressLine(s.Budget.Report(), unit, elapsed))
		}
		select {
		case <-stopped:
			return
		case <-ticker.C:
		}
	}
}

// finish flushes, cleans up, reports the command's error, and returns the exit code.
func (s *Session) finish(err error) Exit {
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

package run

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// WithSignals returns a context that Ctrl-C or a request to terminate cancels, with the shell's
// exit code for that signal as its cause. It also makes a closed pipe an error from Write, where
// it would otherwise kill the program.
func WithSignals(parent context.Context) context.Context {
	ctx, cancel := context.WithCancelCause(parent)
	// SIGPIPE is caught, not ignored: a contestant's program would inherit the ignoring.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	stops := make(chan os.Signal, 1)
	signal.Notify(stops, os.Interrupt, syscall.SIGTERM)
	go func() {
		if <-stops == os.Interrupt {
			cancel(ExitInterrupted)
		} else {
			cancel(Exit(128 + syscall.SIGTERM))
		}
	}()
	return ctx
}

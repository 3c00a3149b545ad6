package run

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// WithSignals returns a context that Ctrl-C or a request to terminate cancels, with the shell's
// exit code for that signal as its cause. It also makes a closed pipe an error from Write, where
// it would otherwise kill the program.
func WithSignals(parent context.Context) context.Context {
	ctx, cancel := context.WithCancelCause(parent)
	signal.Ignore(syscall.SIGPIPE)
	// Listening starts two threads, which costs a short run a tenth of its time. Until then a signal
	// ends the program in the usual way, for which a shell reports the same code.
	const shortRun = 2 * time.Millisecond
	time.AfterFunc(shortRun, func() {
		stops := make(chan os.Signal, 1)
		signal.Notify(stops, os.Interrupt, syscall.SIGTERM)
		if <-stops == os.Interrupt {
			cancel(ExitInterrupted)
		} else {
			cancel(Exit(128 + syscall.SIGTERM))
		}
	})
	return ctx
}

package run

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// Process runs the program's main function, and exits with its code. Ctrl-C, a request to terminate
// and a hang-up cancel the context, with the shell's code for that signal as the cause. A closed
// pipe is an error from Write, where it would otherwise kill the program.
func Process(main func(context.Context) int) {
	ctx, cancel := context.WithCancelCause(context.Background())
	signal.Ignore(syscall.SIGPIPE)
	enableANSI()
	// Listening starts two threads, which costs a short run a tenth of its time. Until then a signal
	// ends the program in the usual way, for which a shell reports the same code.
	const shortRun = 2 * time.Millisecond
	time.AfterFunc(shortRun, func() {
		stops := make(chan os.Signal, 1)
		signal.Notify(stops, os.Interrupt, syscall.SIGTERM)
		if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
			signal.Notify(stops, syscall.SIGHUP)
		}
		number, _ := (<-stops).(syscall.Signal)
		cancel(Exit(128 + number))
	})
	code := main(ctx)
	if code == int(ExitInterrupted) {
		wasKey := ctx.Err() == nil // no signal came, so a command read Ctrl-C from a raw terminal
		raiseInterrupt(wasKey)
	}
	os.Exit(code)
}

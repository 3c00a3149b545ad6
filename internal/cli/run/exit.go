package run

import (
	"errors"
	"fmt"
	"io"
	"time"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// Exit is an exit code. As an error it ends the program with that code, and no message.
type Exit int

// The exit codes that all puzzles share.
const (
	ExitAnswered    Exit = 0
	ExitUnsolved    Exit = 1
	ExitFailed      Exit = 2
	ExitGaveUp      Exit = 3
	ExitInterrupted Exit = 130
)

func (e Exit) Error() string { return fmt.Sprintf("exit code %d", int(e)) }

// worse returns whichever code outranks the other.
func (e Exit) worse(other Exit) Exit {
	rank := map[Exit]int{ExitUnsolved: 1, ExitGaveUp: 2, ExitFailed: 3, ExitInterrupted: 4}
	if rank[other] > rank[e] {
		return other
	}
	return e
}

type timeoutError struct{ limit time.Duration }

func (e timeoutError) Error() string { return fmt.Sprintf("gave up after %s (--timeout)", e.limit) }

// Report is the one place where an error becomes a message and an exit code.
func Report(stderr io.Writer, err error) Exit {
	if code, ok := errors.AsType[Exit](err); ok {
		return code
	}
	if err == nil || isClosedPipe(err) {
		return ExitAnswered
	}
	Printf(stderr, "%s", err)
	if refusal, ok := errors.AsType[*dialect.Refusal](err); ok {
		_, _ = io.WriteString(stderr, refusal.Listing()) // as in Printf
	}
	isAtLimit := errors.As(err, new(timeoutError)) || errors.As(err, new(*budget.MemoryError))
	if isAtLimit || errors.Is(err, budget.ErrGaveUp) {
		return ExitGaveUp
	}
	return ExitFailed
}

// Printf writes one line of message, free of control characters.
func Printf(stderr io.Writer, format string, args ...any) {
	// If standard error fails there is nowhere left to say so.
	_, _ = io.WriteString(stderr, "puzzle: "+text.Printable(fmt.Sprintf(format, args...))+"\n")
}

package run

import (
	"errors"

	"golang.org/x/sys/windows"
)

func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}

// enableANSI makes the console obey escape codes, which it otherwise prints.
func enableANSI() {
	for _, console := range []windows.Handle{windows.Stdout, windows.Stderr} {
		var mode uint32
		if windows.GetConsoleMode(console, &mode) == nil {
			// An old console has no such mode.
			_ = windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
		}
	}
}

// raiseInterrupt has nothing to do, since a batch file gets Ctrl-C itself.
func raiseInterrupt(bool) {}

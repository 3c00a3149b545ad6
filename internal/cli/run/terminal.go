package run

import (
	"os"

	"golang.org/x/term"
)

// IsTerminal reports whether a stream, a reader or a writer, is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (m colorMode) isOn(toTerminal bool) bool {
	if m == colorAuto {
		return toTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	}
	return m == colorAlways
}

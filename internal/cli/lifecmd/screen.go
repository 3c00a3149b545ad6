package lifecmd

import (
	"context"
	"errors"
	"os"
	"runtime"
	"sync"

	"golang.org/x/term"

	"puzzlekit/internal/cli/run"
)

const (
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[2J" // the alternate screen, with no cursor
	leaveScreen = "\x1b[?25h\x1b[?1049l"
	cursorHome  = "\x1b[H"
	eraseRest   = "\x1b[J"
	controlC    = 3
)

var errQuit = errors.New("quit")

// screen is a terminal in full-screen, raw mode. Keys come from the terminal itself, because standard
// input may be the pattern; where it cannot be opened there are none, and Ctrl-C still works.
type screen struct {
	keys chan byte

	mu       sync.Mutex
	out      *os.File // nil once closed
	keyboard *os.File
	oldState *term.State
}

func openScreen(out *os.File) *screen {
	s := &screen{out: out, keys: make(chan byte, 16)}
	name := "/dev/tty"
	if runtime.GOOS == "windows" {
		name = "CONIN$"
	}
	if keyboard, err := os.OpenFile(name, os.O_RDWR, 0); err == nil {
		s.oldState, err = term.MakeRaw(int(keyboard.Fd()))
		if err == nil {
			s.keyboard = keyboard
		} else {
			keyboard.Close()
		}
	}
	_ = s.write(enterScreen) // the first frame would fail too
	return s
}

// readKeys passes keys on, and cancels at q or Ctrl-C, so that those end even a long step.
func (s *screen) readKeys(cancel context.CancelCauseFunc) {
	key := make([]byte, 1)
	for {
		if _, err := s.keyboard.Read(key); err != nil {
			return
		}
		switch key[0] {
		case 'q', 'Q':
			cancel(errQuit)
		case controlC:
			cancel(run.ExitInterrupted)
		}
		select {
		case s.keys <- key[0]:
		default: // the player is busy, so the key is dropped
		}
	}
}

func (s *screen) size() (cols, rows int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	cols, rows, err := term.GetSize(int(s.out.Fd()))
	if err != nil || cols == 0 || rows == 0 {
		return 80, 24
	}
	return max(cols, 2), max(rows, 2)
}

func (s *screen) write(frame string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, err := s.out.WriteString(frame)
	return err
}

// close gives the terminal back as it was. It may be called twice, and from any goroutine.
func (s *screen) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.out == nil {
		return
	}
	// A terminal that fails here has gone away.
	_, _ = s.out.WriteString(leaveScreen)
	s.out = nil
	if s.keyboard != nil {
		_ = term.Restore(int(s.keyboard.Fd()), s.oldState)
		s.keyboard.Close()
	}
}

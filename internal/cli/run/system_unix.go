//go:build !windows

package run

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

func enableANSI() {}

// raiseInterrupt ends the process by the signal itself, since only that stops a shell's loop. It returns
// if the process is not in a terminal's foreground, where the signal can only have come from a program.
// If Ctrl-C was read as a key, the shell has not had the signal either, so the whole group gets it.
func raiseInterrupt(wasKey bool) {
	terminal, err := os.Open("/dev/tty")
	if err != nil {
		return
	}
	defer terminal.Close()
	foreground, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0)
	if err != nil || foreground != own {
		return
	}
	signal.Reset(os.Interrupt)
	pid := os.Getpid()
	if wasKey {
		pid = -foreground
	}
	if unix.Kill(pid, unix.SIGINT) == nil {
		time.Sleep(gracePeriod) // another thread may be the one to get it
	}
}

//go:build unix

package runner

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"

	"puzzlekit/internal/budget"
)

// watcher enforces the limits on the launcher's programs.
type watcher struct {
	childExits, stopSignals <-chan os.Signal
	isStopped               bool
	processTable            processTable
}

// sample is the state of a program's living processes.
type sample struct {
	Usage
	stack      budget.Size // the largest of a main thread
	isRunnable bool        // some thread has a CPU, or waits for one
}

// processTree is the program and all that it starts.
type processTree struct {
	leader int
	ended  bool // the leader has, with this status
	status syscall.WaitStatus
	reaped Usage // by the processes that are gone
}

// watch waits until the leader ends, a limit is passed or the launcher is dismissed, and then ends the family.
// Time spent waiting for a busy partner, such as an interactor, does not count as sleep.
func (w *watcher) watch(leader int, limits Limits, partner int) report {
	var r report
	asleep := sleepMeter{hasPartner: partner != 0}
	var partners processTable
	f := processTree{leader: leader}
	period := pollPeriod(limits)
	polls := time.NewTicker(period)
	defer polls.Stop()
	for !f.ended && !w.isStopped && r.limitError(limits) == nil {
		select {
		case <-w.childExits:
			f.reap()
		case <-polls.C:
			living := w.processTable.sample(leader)
			isBusy := living.isRunnable || (partner != 0 && partners.isBusy(partner))
			asleep.add(period, isBusy)
			r.Time = f.reaped.Time + living.Time
			r.Memory = max(r.Memory, living.Memory)
			r.Stack = max(r.Stack, living.stack)
			r.WallTimeExceeded = r.Time+asleep.total > limits.wall()
		case <-w.stopSignals:
			w.isStopped = true
		}
	}
	f.end(&w.processTable)
	if f.reaped.Memory > limits.Memory && f.reaped.Memory <= inheritedMemory() {
		f.reaped.Memory = limits.Memory // the peak may be the launcher's own
	}
	r.Time = max(r.Time, f.reaped.Time)
	r.Memory = max(r.Memory, f.reaped.Memory)
	r.Status = f.status
	return r
}

// sleepMeter adds up the polls at which a program slept. Two that take turns are looked at one after the
// other, so on a busy machine each is often seen waiting; only a streak of such polls is sleep.
type sleepMeter struct {
	hasPartner bool
	streak     int
	total      time.Duration
}

func (m *sleepMeter) add(period time.Duration, isBusy bool) {
	const longestByChance = 5
	m.streak++
	if isBusy {
		m.streak = 0
	} else if !m.hasPartner || m.streak > longestByChance {
		m.total += period
	}
}

// pollPeriod grows with the memory limit, since a large process is slow to measure and takes long to grow.
func pollPeriod(limits Limits) time.Duration {
	return pollInterval * time.Duration(min(max(limits.Memory/(512<<20), 1), 10))
}

// reap collects the children that have ended, and reports whether any are left.
func (f *processTree) reap() bool {
	for {
		var status syscall.WaitStatus
		var usage syscall.Rusage
		pid, err := syscall.Wait4(-1, &status, syscall.WNOHANG, &usage)
		if pid <= 0 {
			return !errors.Is(err, syscall.ECHILD)
		}
		if pid == f.leader {
			f.ended, f.status = true, status
		}
		f.reaped.Time += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		f.reaped.Memory = max(f.reaped.Memory, peakMemory(&usage))
	}
}

// end kills the process group, and then whatever has left it. A kill fails only for a process that
// is gone already or has become another user's, so the wait for the last one is bounded.
func (f *processTree) end(c *processTable) {
	_ = syscall.Kill(-f.leader, syscall.SIGKILL)
	began := time.Now()
	for {
		anyLeft := f.reap()
		if !anyLeft || time.Since(began) >= pipeTimeout {
			return
		}
		c.kill(f.leader)
		time.Sleep(time.Millisecond)
	}
}

func peakMemory(usage *syscall.Rusage) budget.Size {
	if runtime.GOOS == "darwin" {
		return budget.Size(usage.Maxrss)
	}
	return budget.Size(usage.Maxrss) << 10
}

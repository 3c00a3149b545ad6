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
	ended  bool // the leader has exited, with this status
	status syscall.WaitStatus
	reaped Usage // by the processes that are gone
}

// watch waits until the leader ends, a limit is passed or the launcher is stopped, and then ends the tree.
// Time spent waiting for a busy partner, such as an interactor, does not count as sleep.
func (w *watcher) watch(leader int, limits Limits, partner int) report {
	var r report
	asleep := sleepMeter{hasPartner: partner != 0}
	var partners processTable
	tree := processTree{leader: leader}
	period := pollPeriod(limits)
	polls := time.NewTicker(period)
	defer polls.Stop()
	for !tree.ended && !w.isStopped && r.limitError(limits) == nil {
		select {
		case <-w.childExits:
			tree.reap()
		case <-polls.C:
			living := w.processTable.sample(leader)
			isBusy := living.isRunnable || (partner != 0 && partners.isBusy(partner))
			asleep.add(period, isBusy)
			r.Time = tree.reaped.Time + living.Time
			r.Memory = max(r.Memory, living.Memory)
			r.Stack = max(r.Stack, living.stack)
			r.WallTimeExceeded = r.Time+asleep.total > limits.wall()
		case <-w.stopSignals:
			w.isStopped = true
		}
	}
	tree.end(&w.processTable)
	if tree.reaped.Memory > limits.Memory && tree.reaped.Memory <= inheritedMemory() {
		tree.reaped.Memory = limits.Memory // the peak may be the launcher's own
	}
	r.Time = max(r.Time, tree.reaped.Time)
	r.Memory = max(r.Memory, tree.reaped.Memory)
	r.Status = tree.status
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
func (tree *processTree) reap() bool {
	for {
		var status syscall.WaitStatus
		var usage syscall.Rusage
		pid, err := syscall.Wait4(-1, &status, syscall.WNOHANG, &usage)
		if pid <= 0 {
			return !errors.Is(err, syscall.ECHILD)
		}
		if pid == tree.leader {
			tree.ended, tree.status = true, status
		}
		tree.reaped.Time += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		tree.reaped.Memory = max(tree.reaped.Memory, peakMemory(&usage))
	}
}

// end kills the process group, and then whatever has left it. A kill fails only for a process that
// is gone already or has become another user's, so the wait for the last one is bounded.
func (tree *processTree) end(c *processTable) {
	_ = syscall.Kill(-tree.leader, syscall.SIGKILL)
	began := time.Now()
	for tree.reap() && time.Since(began) < pipeTimeout {
		c.kill(tree.leader)
		time.Sleep(time.Millisecond)
	}
}

func peakMemory(usage *syscall.Rusage) budget.Size {
	if runtime.GOOS == "darwin" {
		return budget.Size(usage.Maxrss)
	}
	return budget.Size(usage.Maxrss) << 10
}

//go:build unix && !linux

package runner

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"puzzlekit/internal/budget"
)

const pollInterval = 100 * time.Millisecond // each poll starts a process

func executable() (string, error) { return os.Executable() }

// adoptOrphans does nothing: only Linux lets the launcher follow a process out of its group.
func adoptOrphans() {}

func inheritedMemory() budget.Size { return 0 }

// processTable asks ps about the process group, since there is no /proc.
type processTable struct{}

func (processTable) sample(group int) sample {
	var total sample
	// Without ps, the limits are still applied when the program ends.
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=", "-o", "state=").Output()
	for line := range strings.Lines(string(table)) {
		if fields := strings.Fields(line); len(fields) == 4 && fields[0] == strconv.Itoa(group) {
			kibibytes, _ := strconv.Atoi(fields[1])
			total.Memory += budget.Size(kibibytes) << 10
			total.Time += parseClock(fields[2])
			total.isRunnable = total.isRunnable || fields[3][0] == 'R'
		}
	}
	return total
}

// isBusy reports whether another launcher's child has a CPU, or waits for one.
func (processTable) isBusy(launcher int) bool {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "ppid=", "-o", "state=").Output()
	return strings.Contains(" "+strings.Join(strings.Fields(string(table)), " "), " "+strconv.Itoa(launcher)+" R")
}

func (processTable) kill(group int) { _ = syscall.Kill(-group, syscall.SIGKILL) }

// parseClock reads a time such as 1:02.50.
func parseClock(clock string) time.Duration {
	var total time.Duration
	for part := range strings.SplitSeq(clock, ":") {
		seconds, _ := time.ParseDuration(part + "s")
		total = 60*total + seconds
	}
	return total
}

package runner

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"puzzlekit/internal/budget"
)

const (
	pollInterval = 10 * time.Millisecond
	clockTick    = 10 * time.Millisecond // the unit of times in /proc
)

// executable names this binary even if its file has been replaced since it started.
func executable() (string, error) { return "/proc/self/exe", nil }

// adoptOrphans keeps a process that loses its parent among the launcher's descendants. If the
// kernel refuses, the process group still holds all but a daemon.
func adoptOrphans() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// inheritedMemory is the least peak that the system reports for a child: the launcher's own.
func inheritedMemory() budget.Size { return readSize(os.Getpid(), "status", "VmHWM") }

// processTable finds one launcher's descendants in /proc. It remembers the processes that are not among
// them, so that a poll reads few files even on a busy machine.
type processTable struct {
	unrelated map[int]bool
	taken     time.Time
}

type process struct {
	id, parent, threads int
	isRunnable          bool // its main thread is
	Usage
}

// sample includes the time of the children that the living processes have waited for.
func (c *processTable) sample(int) sample {
	var total sample
	living := c.descendants(os.Getpid())
	for _, p := range living {
		if len(living) > 1 {
			p.Memory = readSize(p.id, "smaps_rollup", "Pss") // a shared page is split, so a fork does not double the total
		}
		total.Time += p.Time
		total.Memory += p.Memory
		total.stack = max(total.stack, readSize(p.id, "status", "VmStk"))
		total.isRunnable = total.isRunnable || p.hasRunnableThread()
	}
	return total
}

// isBusy reports whether another launcher's program has a CPU, or waits for one.
func (c *processTable) isBusy(launcher int) bool {
	return slices.ContainsFunc(c.descendants(launcher), process.hasRunnableThread)
}

func (p process) hasRunnableThread() bool {
	if p.isRunnable || p.threads <= 1 {
		return p.isRunnable
	}
	folder := "/proc/" + strconv.Itoa(p.id) + "/task/"
	return slices.ContainsFunc(listIDs(folder), func(id int) bool {
		thread, _ := readProcess(folder, id)
		return thread.isRunnable
	})
}

func (c *processTable) kill(int) {
	for _, p := range c.descendants(os.Getpid()) {
		_ = syscall.Kill(p.id, syscall.SIGKILL)
	}
}

func (c *processTable) descendants(launcher int) []process {
	if time.Since(c.taken) > time.Second {
		c.unrelated = nil // their ids may have been given out again
	}
	unrelated := map[int]bool{0: true}
	children := map[int][]process{}
	for _, id := range listIDs("/proc/") {
		if c.unrelated[id] {
			unrelated[id] = true
			continue
		}
		p, ok := readProcess("/proc/", id)
		if !ok {
			continue
		}
		if unrelated[p.parent] && p.parent != launcher {
			unrelated[id] = true
		} else {
			children[p.parent] = append(children[p.parent], p)
		}
	}
	c.unrelated, c.taken = unrelated, time.Now()
	found := children[launcher]
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i].id]...)
	}
	return found
}

func listIDs(path string) []int {
	folder, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(0) // the names before an error are still good
	var ids []int
	for _, name := range names {
		if id, err := strconv.Atoi(name); err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// readProcess reads ID/stat in a folder of processes or threads. Its fields are numbered as in proc(5).
func readProcess(folder string, id int) (process, bool) {
	const state, parent, user, system, childUser, childSystem, threads, residentPages = 3, 4, 14, 15, 16, 17, 20, 24
	stat, err := os.ReadFile(folder + strconv.Itoa(id) + "/stat")
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:])) // the name may hold anything
	if err != nil || len(fields) <= residentPages-state {
		return process{}, false
	}
	field := func(number int) int64 { return leadingNumber(fields[number-state]) }
	return process{id, int(field(parent)), int(field(threads)), fields[0] == "R", Usage{
		Time:   time.Duration(field(user)+field(system)+field(childUser)+field(childSystem)) * clockTick,
		Memory: budget.Size(field(residentPages) * int64(os.Getpagesize())),
	}}, true
}

// readSize reads a line such as "Pss: 120 kB" from one of a process's files.
func readSize(id int, file, name string) budget.Size {
	content, _ := os.ReadFile("/proc/" + strconv.Itoa(id) + "/" + file) // one that has ended uses none
	_, kibibytes, _ := strings.Cut(string(content), "\n"+name+":")
	return budget.Size(leadingNumber(kibibytes)) << 10
}

func leadingNumber(s string) int64 {
	digits, _, _ := strings.Cut(strings.TrimSpace(s), " ")
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}

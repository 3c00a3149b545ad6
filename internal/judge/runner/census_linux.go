package runner

import (
	"bytes"
	"os"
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

// census finds the launcher's descendants in /proc. It remembers the processes that are not among
// them, so that a poll reads few files even on a busy machine.
type census struct{ strangers map[int]bool }

type process struct {
	id, parent int
	Usage
}

// usage is what the living processes, and the children that they waited for, use now.
func (c *census) usage(int) Usage {
	var total Usage
	living := c.descendants()
	for _, p := range living {
		if len(living) > 1 {
			p.Memory = proportionalMemory(p.id)
		}
		total.Time += p.Time
		total.Memory += p.Memory
	}
	return total
}

func (c *census) kill(int) {
	for _, p := range c.descendants() {
		_ = syscall.Kill(p.id, syscall.SIGKILL)
	}
}

func (c *census) descendants() []process {
	strangers, children := map[int]bool{0: true}, map[int][]process{}
	for _, id := range processIDs() {
		if c.strangers[id] {
			strangers[id] = true
		} else if p, ok := readProcess(id); ok && strangers[p.parent] && p.parent != os.Getpid() {
			strangers[id] = true
		} else if ok {
			children[p.parent] = append(children[p.parent], p)
		}
	}
	c.strangers = strangers
	found := children[os.Getpid()]
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i].id]...)
	}
	return found
}

func processIDs() []int {
	folder, err := os.Open("/proc")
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

// readProcess reads /proc/ID/stat. Its fields are numbered as in proc(5).
func readProcess(id int) (process, bool) {
	const state, parent, user, system, childUser, childSystem, residentPages = 3, 4, 14, 15, 16, 17, 24
	stat, err := os.ReadFile("/proc/" + strconv.Itoa(id) + "/stat")
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:])) // the name may hold anything
	if err != nil || len(fields) <= residentPages-state {
		return process{}, false
	}
	field := func(number int) int64 { return leadingNumber(fields[number-state]) }
	return process{id, int(field(parent)), Usage{
		Time:   time.Duration(field(user)+field(system)+field(childUser)+field(childSystem)) * clockTick,
		Memory: budget.Size(field(residentPages) * int64(os.Getpagesize())),
	}}, true
}

// proportionalMemory splits each shared page among its users, so that a fork does not double the total.
func proportionalMemory(id int) budget.Size {
	rollup, _ := os.ReadFile("/proc/" + strconv.Itoa(id) + "/smaps_rollup") // one that has ended uses none
	_, kibibytes, _ := strings.Cut(string(rollup), "\nPss:")
	return budget.Size(leadingNumber(kibibytes)) << 10
}

func leadingNumber(s string) int64 {
	digits, _, _ := strings.Cut(strings.TrimSpace(s), " ")
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}

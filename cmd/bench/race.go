package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// race is our command and its peers on one input.
type race struct {
	ours  command // with no program: it is puzzle
	peers []command
	// scaling replaces the peers: ours with -j2 races two of ours with -j1 that run together.
	// The ratio is of throughput, so 0.85 is "scales".
	scaling      bool
	fastEnough   time.Duration // a time that meets the target whatever the ratio
	skipPortable bool          // for a race that would take minutes without the kernels
}

// command is a process to time.
type command struct {
	name    string // in the table; the program, if empty
	program string // looked up on PATH; puzzle, if empty
	args    []string
	stdin   string // a path
	exit    int    // the code to expect; anyExit for a peer that has no useful one
	check   check
	copies  int // that run together, if more than 1
}

const anyExit = -1

// measurement is a command's median time and its largest peak of memory.
type measurement struct {
	name string
	time time.Duration
	peak int64
}

type result struct {
	ours         measurement
	portable     time.Duration // 0 if not measured
	baseline     time.Duration // likewise
	peers        []measurement // fastest first
	isFastEnough bool
}

// A race gets further rounds until it has lasted minRaceTime, and none after maxRaceTime.
const (
	minRaceTime = 2 * time.Second
	maxRaceTime = 15 * time.Second
)

func (b *bench) wantsAnotherRound(done int, elapsed time.Duration) bool {
	if done < b.rounds {
		return elapsed < maxRaceTime
	}
	return elapsed < minRaceTime
}

func (b *bench) measure(w workload) (result, error) {
	b.err = nil
	r := w.prepare(b)
	if b.err != nil {
		return result{}, b.err
	}
	commands := b.contenders(r)
	firstPeer := 1
	if baseline, ok := b.inEarlierBuild(commands[0]); ok {
		commands, firstPeer = slices.Insert(commands, 1, baseline), 2
	}
	times := make([][]time.Duration, len(commands))
	all := make([]measurement, len(commands))
	started := time.Now()
	for round := 0; b.wantsAnotherRound(round, time.Since(started)); round++ {
		for i, c := range commands {
			m, err := b.runCopies(c, round == 0)
			if err != nil {
				return result{}, err
			}
			times[i] = append(times[i], m.time)
			slices.Sort(times[i])
			all[i] = measurement{c.name, times[i][round/2], max(all[i].peak, m.peak)}
		}
	}
	out := result{ours: all[0], peers: all[firstPeer:], isFastEnough: all[0].time < r.fastEnough}
	if firstPeer > 1 {
		out.baseline = all[1].time
	}
	slices.SortFunc(out.peers, func(a, b measurement) int { return int(a.time - b.time) })
	if b.portable == "" || r.scaling || r.skipPortable {
		return out, nil
	}
	r.ours.name, r.ours.program = "portable", b.portable
	portable, err := b.runCopies(r.ours, true)
	out.portable = portable.time
	return out, err
}

// inEarlierBuild is our command in the earlier build, if that has its flags and answers it soon enough.
func (b *bench) inEarlierBuild(ours command) (command, bool) {
	if b.earlier == "" {
		return ours, false
	}
	ours.name, ours.program = "baseline", b.earlier
	trial := ours
	trial.args = append(slices.Clone(ours.args), "--timeout", maxRaceTime.String())
	_, err := b.runCopies(trial, true)
	return ours, err == nil
}

// contenders is ours, and then the peers that are installed.
func (b *bench) contenders(r race) []command {
	r.ours.name, r.ours.program = "puzzle", b.puzzle
	if r.scaling {
		two, pair := r.ours, r.ours
		two.args = append(slices.Clone(r.ours.args), "-j2")
		pair.args, pair.copies, pair.name = append(slices.Clone(r.ours.args), "-j1"), 2, "two with one job, halved"
		return []command{two, pair}
	}
	commands := []command{r.ours}
	for _, peer := range r.peers {
		if peer.name == "" {
			peer.name = peer.program
		}
		if peer.program == "" {
			peer.program = b.puzzle
		}
		if _, err := exec.LookPath(peer.program); err == nil {
			commands = append(commands, peer)
		} else if !slices.Contains(b.missingPeers, peer.program) {
			b.missingPeers = append(b.missingPeers, peer.program)
		}
	}
	return commands
}

// runCopies returns the time for each copy's worth of work.
func (b *bench) runCopies(c command, checked bool) (measurement, error) {
	runs := make([]measurement, max(1, c.copies))
	var group errgroup.Group
	for i := range runs {
		group.Go(func() (err error) {
			runs[i], err = runOnce(c, filepath.Join(b.dir, fmt.Sprint("output", i)), checked)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return measurement{}, fmt.Errorf("%s: %w", c.name, err)
	}
	slowest := slices.MaxFunc(runs, func(a, b measurement) int { return int(a.time - b.time) })
	slowest.time /= time.Duration(len(runs))
	return slowest, nil
}

func runOnce(c command, outputPath string, checked bool) (measurement, error) {
	self, err := os.Executable()
	if err != nil {
		return measurement{}, err
	}
	defer func() { _ = os.Remove(outputPath) }()
	launcher := exec.Command(self, append([]string{launchCommand, c.stdin, outputPath, c.program}, c.args...)...)
	launcher.Stderr = os.Stderr
	figures, err := launcher.Output()
	if err != nil {
		return measurement{}, err
	}
	var m measurement
	var exit int
	if _, err := fmt.Sscan(string(figures), &m.time, &m.peak, &exit); err != nil {
		return m, err
	}
	if !checked && (exit == c.exit || c.exit == anyExit) {
		return m, nil
	}
	output, err := os.ReadFile(outputPath)
	switch {
	case err != nil:
		return m, err
	case exit != c.exit && c.exit != anyExit:
		return m, fmt.Errorf("exit code %d: %.200q", exit, strings.TrimSpace(string(output)))
	case c.check == nil:
		return m, nil
	}
	return m, c.check(output)
}

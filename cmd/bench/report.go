package main

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// report prints each row as it is measured.
type report struct{ failures []error }

func (*report) heading(suite string) {
	fmt.Printf("\n### %s\n\n| workload | puzzle | portable | baseline | peers, fastest first | ratio | target |\n|---|---|---|---|---|---|---|\n", suite)
}

func (r *report) row(w workload, res result, err error) {
	if err != nil {
		fmt.Printf("| %s | not measured: %s | | | | | |\n", w.name, err)
		if !errors.Is(err, errMissing) {
			r.failures = append(r.failures, fmt.Errorf("%s: %w", w.name, err))
		}
		return
	}
	var portable, baseline, ratio, target string
	if res.portable > 0 {
		portable = seconds(res.portable)
	}
	if res.baseline > 0 {
		baseline = fmt.Sprintf("%s (%.2f)", seconds(res.baseline), float64(res.baseline)/float64(res.ours.time))
	}
	if w.target > 0 {
		target = fmt.Sprintf("%.3g", w.target)
	}
	peers := make([]string, len(res.peers))
	for i, peer := range res.peers {
		peers[i] = peer.name + " " + peer.String()
	}
	if len(res.peers) > 0 {
		speedup := float64(res.peers[0].time) / float64(res.ours.time)
		ratio = fmt.Sprintf("%.2f", speedup)
		if speedup < w.target && !res.isFastEnough {
			target += ", **missed**"
		}
	}
	fmt.Printf("| %s | %s | %s | %s | %s | %s | %s |\n", w.name, res.ours, portable, baseline, strings.Join(peers, "; "), ratio, target)
}

func (r *report) finish(missingPeers []string) error {
	if len(missingPeers) > 0 {
		fmt.Printf("\nNot found on PATH: %s.\n", strings.Join(missingPeers, ", "))
	}
	return errors.Join(r.failures...)
}

func (m measurement) String() string { return fmt.Sprintf("%s, %d MB", seconds(m.time), m.peak>>20) }

func seconds(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.3g s", d.Seconds())
}

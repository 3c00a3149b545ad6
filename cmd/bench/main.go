// Bench races puzzle against its peers, whole process against whole process, and prints the
// results as Markdown tables. It builds our own baselines, looks for other peers on PATH, and lists what it lacks.
package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
)

// suites is added to by each puzzle's file.
var suites []suite

// suite is one table of results.
type suite struct {
	name      string
	workloads []workload
}

// workload is a row of a table. Its inputs are made only if it is run.
type workload struct {
	name    string
	target  float64 // the least ratio of the best peer's time to ours that we aim for; 0 for none
	prepare func(b *bench) race
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == launchCommand {
		os.Exit(launch(os.Args[2:]))
	}
	var b bench
	flag.StringVar(&b.puzzle, "puzzle", "bin/puzzle", "the binary to measure")
	flag.StringVar(&b.portable, "portable", "", "a purego build, to measure once beside it")
	flag.StringVar(&b.earlier, "baseline", "", "an earlier build, to race beside it in every row that it can run")
	flag.StringVar(&b.corpusDir, "corpus", os.Getenv("CORPUS"), "the folder of public data")
	flag.IntVar(&b.rounds, "rounds", 3, "how many interleaved rounds; quick races get more, and slow ones fewer")
	only := flag.String("only", "", "run the workloads whose 'suite/name' matches this regular expression")
	flag.Parse()
	if err := b.run(*only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(only string) error {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	b.dir, err = os.MkdirTemp("", "puzzle-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.dir) }()
	if err := os.CopyFS(b.dir, baselines); err != nil {
		return err
	}

	var r report
	for _, s := range suites {
		chosen := slices.DeleteFunc(slices.Clone(s.workloads), func(w workload) bool { return !wanted.MatchString(s.name + "/" + w.name) })
		if len(chosen) > 0 {
			r.heading(s.name)
		}
		for _, w := range chosen {
			result, err := b.measure(w)
			r.row(w, result, err)
		}
	}
	return r.finish(b.missingPeers)
}

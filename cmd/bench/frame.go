package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
)

func init() {
	suites = append(suites, suite{"frame", []workload{{"start-up: queens 4", 0.5, startUp}}})
}

func startUp(b *bench) race {
	source := b.file("empty.go", func(w *bytes.Buffer) { w.WriteString("package main\n\nfunc main() {}\n") })
	empty := filepath.Join(b.dir, "empty")
	build := exec.Command("go", "build", "-o", empty, source)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	b.fail(build.Run())
	return race{
		ours:   command{args: []string{"queens", "4"}, check: prints("2 4 1 3 3 1 4 2")},
		peers:  []command{{name: "an empty Go program", program: empty}},
		rounds: 300,
	}
}

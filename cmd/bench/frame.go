package main

func init() {
	suites = append(suites, suite{"frame", []workload{{"start-up: queens 4", 0.5, startUp}}})
}

func startUp(b *bench) race {
	return race{
		ours:  command{args: []string{"queens", "4"}, check: prints("2 4 1 3 3 1 4 2")},
		peers: []command{b.baseline("empty.go", command{name: "an empty Go program"})},
	}
}

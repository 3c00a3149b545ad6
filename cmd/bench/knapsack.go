package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
)

// knapsack is a problem that is drawn from a fixed seed. Its capacity is half of its weight.
type knapsack struct {
	name    string
	count   int
	item    itemMaker
	optimum string
}

type itemMaker func(random *rand.Rand) (weight, profit int64)

func knapsackWorkloads() (workloads []workload) {
	for _, k := range []knapsack{
		{"100 items under 100,000", 100, uncorrelated(2000, 1e9), "40237736418"},
		{"100 heavy items of small profit", 100, uncorrelated(1e9, 1000), "40266"},
		{"40 items to 1e9, strongly correlated", 40, correlated(1e9, 1e8, 0), "13116108208"},
		{"10,000 items, uncorrelated", 10_000, uncorrelated(1000, 1000), "4068454"},
		{"10,000 items, strongly correlated", 10_000, correlated(1000, 100, 0), "3192665"},
		{"10,000 items to 1e7, almost strongly correlated", 10_000, correlated(1e7, 1e6, 40_000), "32046508814"},
		{"10,000 multiples of two items", 10_000, spanner, "3561624"},
	} {
		workloads = append(workloads, workload{"knapsack of " + k.name, 1, k.race})
	}
	equal := knapsack{"40 items to 1e9, profit equal to weight", 40, correlated(1e9, 0, 0), "10416213661"}
	return append(workloads, workload{"knapsack of " + equal.name, 0, equal.alone})
}

func uncorrelated(weights, profits int64) itemMaker {
	return func(random *rand.Rand) (int64, int64) { return 1 + random.Int64N(weights), 1 + random.Int64N(profits) }
}

func correlated(weights, bonus, noise int64) itemMaker {
	return func(random *rand.Rand) (int64, int64) {
		weight := 1 + random.Int64N(weights)
		return weight, weight + bonus + random.Int64N(noise+1)
	}
}

// spanner is one of Pisinger's hard classes.
func spanner(random *rand.Rand) (weight, profit int64) {
	weight, times := []int64{61, 148}[random.IntN(2)], 1+random.Int64N(10)
	return times * weight, times * (weight + 20)
}

func (k knapsack) race(b *bench) race {
	input := b.file(k.name+".txt", func(w *bytes.Buffer) {
		random := rand.New(rand.NewPCG(uint64(k.count), 0))
		var rows bytes.Buffer
		var total int64
		for range k.count {
			weight, profit := k.item(random)
			fmt.Fprintln(&rows, weight, profit)
			total += weight
		}
		fmt.Fprintf(w, "%d %d\n%s", k.count, total/2, &rows)
	})
	args := []string{"subset", "-j1", "--column", "1", "--maximize", "2", "-f", "total"}
	return race{
		ours:  command{args: args, stdin: input, check: prints(k.optimum)},
		peers: []command{{program: "combo", stdin: input, check: prints(k.optimum)}},
	}
}

// alone is for a problem on which combo crashes.
func (k knapsack) alone(b *bench) race { return race{ours: k.race(b).ours} }

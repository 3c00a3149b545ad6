package main

import (
	"bytes"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
)

func init() {
	list25 := sums{"list25", 25, upTo(1000), half}
	rand48 := sums{"rand48", 48, upTo(1e15), planted(24)}
	rand56 := sums{"rand56", 56, upTo(1 << 57), planted(28)}
	large100 := sums{"large100", 100, upTo(1 << 40), planted(6)}
	dense := sums{"dense", 10_000, upTo(100_000), half}
	evenOdd := sums{"evenodd", 1000, even, func(values []int64) int64 { return half(values) | 1 }}
	avis := sums{"avis", 300, avisValue, avisTarget}
	one, none := printsLines(1), prints("No solution.")
	suites = append(suites, suite{"subset", append([]workload{
		{"25 values, listed", 1 / 1.5, list25.beside("subset_list.cpp", 0, printsLines(1<<24), printsLines(1<<24))},
		{"48 values, --count", 1, rand48.beside("subset_four_lists.cpp", 0, prints("1"), prints("1"), "--exact", "--count")},
		{"48 values, --any", 1, rand48.beside("subset_four_lists.cpp", 0, one, prints("1"), "--exact", "--any")},
		{"48 values, listed", 1, rand48.beside("subset_four_lists.cpp", 0, one, prints("1"), "--exact")},
		{"6 of 200 invoices, listed", 1, sums{"invoices200", 200, invoice, planted(6)}.few(6, 592)},
		{"5 of 200 signed invoices, listed", 1, sums{"signed200", 200, signedInvoice, planted(5)}.few(5, 2)},
		{"4 of 1,000 invoices, listed", 1, sums{"invoices1000", 1000, invoice, planted(4)}.few(4, 554)},
		{"6 of 100 large values, --any", 1, large100.few(6, 1)},
		{"56 values of 62 bits, --any", 0, lowDensitySum},
		{"56 values, two jobs", 0.85, rand56.scaling},
		{"10,000 small values, --any", 1.0 / 3, dense.besideStartUp(0, one)},
		{"even values and an odd sum, --any", 1.0 / 3, evenOdd.besideStartUp(1, none)},
		{"Avis's 300 values, --any", 1.5, avis.beside("subset_bitset.cpp", 1, none, prints("NO"), "--exact", "--any")},
	}, knapsackWorkloads()...)})
}

// sums is a problem that is drawn from a fixed seed.
type sums struct {
	name   string
	count  int
	value  func(random *rand.Rand, i, count int64) int64
	target func(values []int64) int64
}

func (s sums) input(b *bench) string {
	return b.file(s.name+".txt", func(w *bytes.Buffer) {
		random, values := rand.New(rand.NewPCG(uint64(s.count), 0)), make([]int64, s.count)
		for i := range values {
			values[i] = s.value(random, int64(i), int64(s.count))
		}
		fmt.Fprintln(w, s.count, s.target(values))
		for _, value := range values {
			fmt.Fprintln(w, value)
		}
	})
}

func upTo(most int64) func(*rand.Rand, int64, int64) int64 {
	return func(random *rand.Rand, _, _ int64) int64 { return 1 + random.Int64N(most) }
}

func even(random *rand.Rand, _, _ int64) int64 { return 2 + 2*random.Int64N(50_000) }

// invoice is in cents, and as likely to be in any one of three decades as in another.
func invoice(random *rand.Rand, _, _ int64) int64 { return int64(math.Pow(10, 5+3*random.Float64())) }

// signedInvoice is a credit one time in five.
func signedInvoice(random *rand.Rand, i, count int64) int64 {
	if random.IntN(5) == 0 {
		return -invoice(random, i, count)
	}
	return invoice(random, i, count)
}

// Avis's problem has no solution, and defeats branch and bound.
func avisValue(_ *rand.Rand, i, n int64) int64 { return n*(n+1) + i + 1 }

func avisTarget(values []int64) int64 {
	n := int64(len(values))
	return (n-1)/2*n*(n+1) + n*(n-1)/2
}

func half(values []int64) int64 { return planted(len(values))(values) / 2 }

// planted is the sum of so many values, evenly spaced.
func planted(items int) func([]int64) int64 {
	return func(values []int64) (sum int64) {
		for i := range items {
			sum += values[(2*i+1)*len(values)/(2*items)]
		}
		return sum
	}
}

func (s sums) beside(baseline string, exit int, ours, theirs check, flags ...string) func(*bench) race {
	return func(b *bench) race {
		return race{
			ours:  command{args: append([]string{"subset", "-j1"}, flags...), stdin: s.input(b), exit: exit, check: ours},
			peers: []command{b.baseline(baseline, command{stdin: s.input(b), check: theirs})},
		}
	}
}

// few lists the subsets of at most so many items, or finds any if one line is due.
func (s sums) few(items, lines int) func(*bench) race {
	return func(b *bench) race {
		most := strconv.Itoa(items)
		r := s.beside("subset_few.cpp", 0, printsLines(lines), printsLines(lines), "--exact", "--max-items", most)(b)
		r.peers[0].args = []string{most}
		if lines == 1 {
			r.ours.args, r.peers[0].args = append(r.ours.args, "--any"), []string{most, "any"}
		}
		return r
	}
}

// lowDensitySum is a problem that lattice reduction solves. Its sum needs more than 64 bits.
func lowDensitySum(b *bench) race {
	const count, bits = 56, 62
	random := rand.New(rand.NewPCG(count, 0))
	var values, items bytes.Buffer
	var sum big.Int
	for item := 1; item <= count; item++ {
		value := random.Int64N(1 << bits)
		fmt.Fprintln(&values, value)
		if item%2 == 0 {
			fmt.Fprintln(&items, item)
			sum.Add(&sum, big.NewInt(value))
		}
	}
	input := b.file("low-density.txt", func(w *bytes.Buffer) { fmt.Fprintf(w, "%d %d\n%s", count, &sum, &values) })
	found := prints(items.String())
	return race{
		ours:         command{args: []string{"subset", "-j1", "--exact", "--any"}, stdin: input, check: found},
		peers:        []command{{name: "fplll", program: "fplll-subset", stdin: input, check: found}},
		skipPortable: true,
	}
}

func (s sums) besideStartUp(exit int, ours check) func(*bench) race {
	return func(b *bench) race {
		return race{
			ours:  command{args: []string{"subset", "-j1", "--exact", "--any", s.input(b)}, exit: exit, check: ours},
			peers: []command{{name: "puzzle queens 4", args: []string{"queens", "4"}, check: printsLines(2)}},
		}
	}
}

func (s sums) scaling(b *bench) race {
	ours := command{args: []string{"subset", "--exact", "--count", s.input(b)}, check: printsLines(1)}
	return race{ours: ours, scaling: true, skipPortable: true}
}

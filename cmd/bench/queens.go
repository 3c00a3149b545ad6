package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"
)

func init() {
	workloads := []workload{
		{"count 16", 3, queensCount(16, "14772512")},
		{"count 17", 3, queensCount(17, "95815104")},
		{"count 18", 7, queensCount(18, "666090624")},
		{"count 19", 7, queensCount(19, "4968057848")},
		{"count 19, a quarter, two jobs", 0.85, queensScaling},
		{"unique count 17", 0.8, queensUnique},
		{"unique count 17, a queen in the centre", 0.5, queensUniqueWith("9,9")},
		{"unique count 17, a queen at 3,6", 0.5, queensUniqueWith("3,6")},
		{"a level of regions", 0.5, queensLevel},
		{"list 14", 5, queensListing},
		{"50x50, 6 free squares a row, no solution", 0, withoutPortable(queensSparse)},
	}
	for _, board := range []string{"7798.unsolvable", "7894.solvable", "7934.solvable", "7988.unsolvable", "8117.unsolvable"} {
		workloads = append(workloads, workload{"blocked " + board, 1, queensBlocked(board)})
	}
	suites = append(suites, suite{"queens", workloads})
}

func queensCommand(args string, c check) command {
	return command{args: strings.Fields("queens " + args), check: c}
}

// Kluev's counter has its size compiled in, so there is a program for each: kluev16 and so on.
func queensCount(side int, want string) func(*bench) race {
	return func(*bench) race {
		return race{
			ours:         queensCommand(fmt.Sprintf("%d --count -j1", side), prints(want)),
			peers:        []command{{name: "Kluev", program: "kluev" + strconv.Itoa(side), args: []string{"1"}, check: mentions(want)}},
			skipPortable: side > 18,
		}
	}
}

func queensScaling(*bench) race {
	return race{ours: queensCommand("19 --count --shard 1/4", printsLines(1)), scaling: true}
}

func queensUnique(*bench) race {
	all := queensCommand("17 --count -j1", prints("95815104"))
	all.name = "the full count"
	return race{ours: queensCommand("17 --count --unique -j1", prints("11977939")), peers: []command{all}}
}

func queensUniqueWith(queen string) func(*bench) race {
	return func(*bench) race {
		all := queensCommand("17 --count -j1 --place "+queen, printsLines(1))
		all.name = "the full count"
		return race{ours: queensCommand("17 --count --unique -j1 --place "+queen, all.check), peers: []command{all}}
	}
}

func queensLevel(b *bench) race {
	startUp := queensCommand("4", nil)
	startUp.name = "start-up"
	level := command{args: []string{"queens", "--regions", b.corpus("queens/regions/level141.txt")}, check: printsLines(1)}
	return race{ours: level, peers: []command{startUp}}
}

func queensListing(*bench) race {
	classic := queensCommand("14 -j1 --engine classic", printsLines(365596))
	classic.name = "classic"
	return race{ours: queensCommand("14 -j1", classic.check), peers: []command{classic}}
}

type queensLine struct{ direction, index int }

func queensLines(row, col int) []queensLine {
	return []queensLine{{0, row}, {1, col}, {2, row - col}, {3, row + col}}
}

func queensBlocked(name string) func(*bench) race {
	return func(b *bench) race {
		return queensAgainstSAT(b, b.corpus("queens/blocked28-"+name+".txt"), strings.HasSuffix(name, ".solvable"))
	}
}

// queensSparse is a board on which learning clauses pays.
func queensSparse(b *bench) race {
	const side, free = 50, 6
	path := b.file("sparse-queens.txt", func(w *bytes.Buffer) {
		random := rand.New(rand.NewPCG(1, 0))
		for range side {
			row := bytes.Repeat([]byte("#"), side)
			for _, col := range random.Perm(side)[:free] {
				row[col] = '.'
			}
			fmt.Fprintf(w, "%s\n", row)
		}
	})
	return queensAgainstSAT(b, path, false)
}

func queensAgainstSAT(b *bench, path string, isSolvable bool) race {
	cnf := b.file(filepath.Base(path)+".cnf", func(w *bytes.Buffer) { writeQueensCNF(w, b.lines(path)) })
	ours := command{args: []string{"queens", path, "--any", "-j1"}, check: printsLines(1)}
	peer := command{name: "CaDiCaL", program: "cadical", args: []string{"-q", cnf}, exit: 10}
	if !isSolvable {
		ours.exit, peer.exit = 1, 20
	}
	return race{ours: ours, peers: []command{peer}}
}

// writeQueensCNF has a variable for each free square. A row or column has at least one queen, and any line at most one.
func writeQueensCNF(w *bytes.Buffer, rows []string) {
	var clauses []string
	members, variables := make(map[queensLine][]string), 0
	for row, cells := range rows {
		for col, cell := range cells {
			if cell != '.' {
				continue
			}
			variables++
			for _, line := range queensLines(row, col) {
				for _, other := range members[line] {
					clauses = append(clauses, fmt.Sprintf("-%s -%d", other, variables))
				}
				members[line] = append(members[line], strconv.Itoa(variables))
			}
		}
	}
	for i := range rows {
		for _, line := range queensLines(i, i)[:2] {
			clauses = append(clauses, strings.Join(members[line], " "))
		}
	}
	fmt.Fprintf(w, "p cnf %d %d\n%s 0\n", variables, len(clauses), strings.Join(clauses, " 0\n"))
}

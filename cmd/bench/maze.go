package main

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"strconv"
	"strings"
)

const mazeSide = 8000

func init() {
	suites = append(suites, suite{"maze", []workload{
		{"8000x8000, open", 3, largeMaze("open", false)},
		{"8000x8000, 30% walls", 3, largeMaze("random", false)},
		{"8000x8000, perfect", 1, largeMaze("perfect", false)},
		{"8000x8000, open, no path", 1, largeMaze("open", true)},
		{"8000x8000, 30% walls, no path", 1, largeMaze("random", true)},
		{"8000x8000, open, farthest cell", 0.5, farthestCell("open")},
		{"8000x8000, 30% walls, farthest cell", 0.5, farthestCell("random")},
		{"8000x8000, perfect, farthest cell", 0.5, farthestCell("perfect")},
		{"1000x1000, 30% walls, break 10", 1, stateMaze("random", "--break 10", "break 10")},
		{"1000x1000, perfect, break 10", 1, stateMaze("perfect", "--break 10", "break 10")},
		{"1000x1000, braided, 6 keys", 1, stateMaze("braid", "--keys a-f --all-keys", "keys")},
		{"1000x1000, braided, turns cost 1000", 1, stateMaze("braid", "--turn-cost 1000 --facing R", "turns 1000")},
		{"1000x1000, 30% walls, knight", 1, stateMaze("random", "--moves knight", "knight")},
		{"1000x1000, open, 6 keys", 1, stateMaze("open", "--keys a-f --all-keys", "keys")},
		{"1000x1000, open, knight", 1, stateMaze("open", "--moves knight", "knight")},
		{"13x13, open, count the paths", 0, countPaths},
		{"scenario: AcrosstheCape", 1.2, mazeScenario("AcrosstheCape", 1)},
		{"scenario: 16room_000", 1.2, mazeScenario("16room_000", 1)},
		{"scenario: random512-10-0", 1.2, mazeScenario("random512-10-0", 1)},
		{"scenario: maze512-32-0", 1.2, mazeScenario("maze512-32-0", 1)},
		{"scenario: maze512-1-0", 20, mazeScenario("maze512-1-0", 1)},
		{"scenario: random512-10-0, 5 times, two jobs", 0.85, mazeScenario("random512-10-0", 5)},
		{"2500x2500, random digits", 3, weightedMaze},
		{"perfect2k.png", 1.0 / 3, mazePicture},
	}})
}

// markedMaze is a file with a square maze under its size, once mark has changed its rows.
func (b *bench) markedMaze(name, kind string, side int, mark func(rows [][]byte)) string {
	size := strconv.Itoa(side)
	plain := b.generated(kind+size+".maze", "maze", "generate", "--kind", kind, "--rows", size, "--cols", size, "--seed", "1")
	return b.file(kind+size+"-"+name+".maze", func(w *bytes.Buffer) {
		rows := bytes.Fields(b.read(plain))
		if b.err != nil {
			return
		}
		for i := 0; i < 8 && kind == "random"; i++ { // so that chance does not wall an end in
			copy(rows[i], "........")
			copy(rows[side-1-i][side-8:], "........")
		}
		mark(rows)
		fmt.Fprintf(w, "%d %[1]d\n%s\n", side, bytes.Join(rows, []byte("\n")))
	})
}

// largeMazeFile has its ends in the corners. A wall across the middle leaves no path.
func (b *bench) largeMazeFile(kind string, isDivided bool) string {
	return b.markedMaze(strconv.FormatBool(isDivided), kind, mazeSide, func(rows [][]byte) {
		if isDivided {
			rows[mazeSide/2] = bytes.Repeat([]byte("#"), mazeSide)
		}
		rows[0][0], rows[mazeSide-1][mazeSide-1] = 'A', 'B'
	})
}

// farthestCell races a search of the whole maze against the peer's, which stops at the far corner.
func farthestCell(kind string) func(*bench) race {
	return func(b *bench) race {
		input := b.largeMazeFile(kind, false)
		return race{
			ours:  command{args: []string{"maze", "distances", "--max", "-j1"}, stdin: input, check: printsLines(1)},
			peers: []command{b.baseline("maze_bfs.cpp", command{stdin: input, check: mentions("YES\n")})},
		}
	}
}

// stateMaze races a path with state, whose length both must agree on.
func stateMaze(kind, flags, peerArgs string) func(*bench) race {
	const side = 1000
	return func(b *bench) race {
		letters := ""
		if peerArgs == "keys" {
			letters = "abcdefABCDEF"
		}
		input := b.markedMaze(letters, kind, side, func(rows [][]byte) {
			random := rand.New(rand.NewPCG(1, 0))
			for _, letter := range []byte(letters) {
				rows[2*random.IntN(side/2)][2*random.IntN(side/2)] = letter // a room, and so open
			}
			rows[0][0], rows[side-1][side-1] = 'S', 'G'
		})
		args := strings.Fields("maze -j1 -f length " + flags)
		output, err := exec.Command(b.puzzle, append(args, input)...).Output()
		b.fail(err)
		agrees := prints(strings.TrimSpace(string(output)))
		return race{
			ours:  command{args: args, stdin: input, check: agrees},
			peers: []command{b.baseline("maze_states.cpp", command{args: strings.Fields(peerArgs), stdin: input, check: agrees})},
		}
	}
}

// largeMaze races from corner to corner.
func largeMaze(kind string, isDivided bool) func(*bench) race {
	return func(b *bench) race {
		input := b.largeMazeFile(kind, isDivided)
		ours, peer := command{args: []string{"maze", "-j1"}, stdin: input}, b.baseline("maze_bfs.cpp", command{stdin: input})
		if isDivided {
			ours.exit, ours.check, peer.check = 1, prints("No solution."), prints("NO")
			return race{ours: ours, peers: []command{peer}}
		}
		output, err := exec.Command(b.puzzle, "maze", input, "--engine", "classic", "-f", "length").Output()
		b.fail(err)
		length := strings.TrimSpace(string(output))
		peer.check = mentions("YES\n" + length + "\n")
		ours.check = func(moves []byte) error { return prints(length)(strconv.AppendInt(nil, int64(len(moves)-1), 10)) }
		return race{ours: ours, peers: []command{peer}}
	}
}

// countPaths races for a term of OEIS A007764. GGCount takes the number of edges on a side.
func countPaths(b *bench) race {
	input := b.generated("open13.maze", "maze", "generate", "--kind", "open", "--rows", "13", "--cols", "13")
	counted := prints("64528039343270018963357185158482118")
	return race{
		ours:         command{args: []string{"maze", "--count", "-j1", input}, check: counted},
		peers:        []command{{name: "GGCount", program: "ggcount", args: []string{"-q", "12"}, check: counted}},
		skipPortable: true,
	}
}

// mazeScenario races warthog on a map's queries. With several copies of them it measures scaling.
func mazeScenario(name string, copies int) func(*bench) race {
	return func(b *bench) race {
		grid := b.corpus("maze/movingai/" + name + ".map")
		queries := strings.Repeat(strings.Join(b.lines(grid + ".scen")[1:], "\n")+"\n", copies)
		scenario := b.file(fmt.Sprint(name, copies, ".scen"), func(w *bytes.Buffer) { w.WriteString("version 1\n" + queries) })
		r := race{ours: command{args: []string{"maze", grid, "--scenario", scenario}, check: hasLengthsOf(queries)}, scaling: copies > 1}
		if !r.scaling {
			r.ours.args = append(r.ours.args, "-j1")
		}
		for _, mode := range []string{"jps2", "jps2+"} {
			r.peers = append(r.peers, command{
				name: "warthog " + mode, program: "warthog-jps", check: mentions("done."),
				args: []string{"--alg", mode, "--map", grid, "--scen", scenario, "--checkopt"},
			})
		}
		return r
	}
}

func weightedMaze(b *bench) race {
	const side = 2500
	input := b.file("digits.maze", func(w *bytes.Buffer) {
		random := rand.New(rand.NewPCG(1, 0))
		for range side {
			for range side {
				w.WriteByte('1' + byte(random.IntN(9)))
			}
			w.WriteByte('\n')
		}
	})
	output, err := exec.Command(b.puzzle, "maze", input, "--weights", "--engine", "classic", "-f", "length").Output()
	b.fail(err)
	isCheapest := prints(strings.TrimSpace(string(output)))
	return race{
		ours:  command{args: []string{"maze", "--weights", "-j1", "-f", "length"}, stdin: input, check: isCheapest},
		peers: []command{b.baseline("maze_dijkstra.cpp", command{stdin: input, check: isCheapest})},
	}
}

// hasLengthsOf requires the length at the end of each query, to the six digits that it has.
func hasLengthsOf(queries string) check {
	return func(output []byte) error {
		lengths := strings.Fields(string(output))
		for i, query := range strings.Split(strings.TrimSpace(queries), "\n")[:min(len(lengths), strings.Count(queries, "\n"))] {
			var got, want float64
			_, err := fmt.Sscan(lengths[i]+query[strings.LastIndexAny(query, " \t"):], &got, &want)
			if err != nil || math.Abs(got-want) > 1e-5*want {
				return fmt.Errorf("printed %q for the query %q", lengths[i], query)
			}
		}
		return printsLines(strings.Count(queries, "\n"))(output)
	}
}

func mazePicture(b *bench) race {
	file := b.corpus("maze/png/perfect2k.png")
	return race{
		ours:  command{args: []string{"maze", "-j1", "-f", "length"}, stdin: file, check: prints("24668")},
		peers: []command{b.baseline("decode_png.go", command{name: "decoding it in Go", stdin: file})},
	}
}

package main

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const (
	gollyPatterns = "/usr/share/golly/Patterns"
	soupSide      = 4096
	gosperGun     = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!\n"
)

// lifeRun is a pattern, how far to run it, and the population that it must come to.
type lifeRun struct {
	name        string
	path        func(b *bench) string
	generations int64
	population  int64
}

func init() {
	bounded := lifeRun{"bounded soup", soup(":P4096,4096"), 1000, 718_631}
	open := lifeRun{"open soup", soup(""), 1000, 741_909}
	lidka := fromGolly("Life/Methuselahs/lidka-predecessor.rle", 30_000, 1623)
	breeder := fromGolly("Life/Breeders/breeder.lif", 10_000, 142_528)
	propagator := fromGolly("HashLife/linear-propagator-p237228340.mc.gz", 1<<25, 290_928)
	acorn := fromText("acorn", "x = 7, y = 3, rule = B3/S23:T16384,16384\nbo$3bo$2o2b3o!\n", 20_000, 633)
	gun := fromText("gun", "x = 36, y = 9, rule = B3/S23:P100000,100000\n"+gosperGun, 10_000, 1713)
	workloads := []workload{
		{"bounded soup, avx23", 3, bounded.against("auto", avx23)},
		{"bounded soup, two jobs", 0.85, func(b *bench) race {
			return race{ours: lifeRun{"", bounded.path, 16_000, 482_541}.ours(b, "auto"), scaling: true}
		}},
		{"open soup, QuickLife", 2.5, open.against("auto", bgolly("QuickLife"))},
		{"Lidka, QuickLife", 2.5, lidka.against("auto", bgolly("QuickLife"))},
		{"acorn on a large torus", 1.5, acorn.against("auto", bgolly("QuickLife"))},
		{"gun on a large plane", 1.5, gun.against("auto", bgolly("QuickLife"))},
		{"every population", 1, everyPopulation},
		{"census of soups", 2, soupCensus},
		{"linear-propagator, StreamLife", 0, withoutPortable(propagator.against("hashlife", lifelib("streamlife")))},
		bounded.autoAgainst("dense"),
		open.autoAgainst("dense", "tiles"),
		lidka.autoAgainst("tiles", "hashlife"),
		breeder.autoAgainst("tiles", "hashlife"),
	}
	for _, r := range []lifeRun{
		fromGolly("HashLife/metapixel-galaxy.mc.gz", 1<<24, 7_675_465),
		fromGolly("HashLife/linear-propagator-p237228340.mc.gz", 1<<23, 290_209),
		fromGolly("HashLife/metacatacryst.mc", 1<<32, 96_610_819_553),
		fromGolly("HashLife/unlimited-novelty.mc", 1<<16, 265_264),
		fromGolly("HashLife/demonoid-c512-hashlife-friendly.mc.gz", 1<<20, 106_639),
		fromGolly("HashLife/gotts-dots.mc", 1<<34, 26_980_694_758),
	} {
		workloads = append(workloads,
			workload{r.name, 1.5, r.against("hashlife", lifelib("lifelib"), bgolly("HashLife"))},
			r.autoAgainst("hashlife"))
	}
	for _, r := range []lifeRun{
		fromGolly("Non-Totalistic/Sierpinski-builder.rle", 10_000, 94_070),
		fromGolly("Non-Totalistic/pondpuffer-spaceship.rle", 10_000, 6712),
		fromGolly("Non-Totalistic/rr14gun.rle", 10_000, 3467),
		fromGolly("Non-Totalistic/JustFriends/oscillators.rle", 10_000, 6989),
	} {
		prepare := r.against("auto", bgolly("QuickLife"), bgolly("HashLife"))
		workloads = append(workloads, workload{"non-totalistic " + r.name, 1, withoutPortable(prepare)})
	}
	suites = append(suites, suite{"life", workloads})
}

func fromGolly(path string, generations, population int64) lifeRun {
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	return lifeRun{name, func(b *bench) string { return b.existing(filepath.Join(gollyPatterns, path)) }, generations, population}
}

func fromText(name, rle string, generations, population int64) lifeRun {
	path := func(b *bench) string { return b.file(name+".rle", func(w *bytes.Buffer) { w.WriteString(rle) }) }
	return lifeRun{name, path, generations, population}
}

func everyPopulation(b *bench) race {
	rabbits := b.file("rabbits.rle", func(w *bytes.Buffer) { w.WriteString("x = 7, y = 3, rule = B3/S23\no3b3o$3o2bo$bo!\n") })
	return race{
		ours:  command{args: []string{"life", rabbits, "-n", "20000", "--every", "1", "-f", "population", "-j1"}, check: printsLines(20_001)},
		peers: []command{{program: "bgolly", args: []string{"-m", "20000", "-i", "1", rabbits}, check: mentions("20,000: 1,744\n")}},
	}
}

// soupCensus races on different soups of one kind, since apgluxe makes its own. -t and -v keep it from asking Catagolue anything.
func soupCensus(*bench) race {
	const soups = "30000"
	return race{
		ours:  command{args: []string{"life", "census", "--soups", soups, "--seed", "1", "-j1"}, check: mentions(" xs4_33 block")},
		peers: []command{{program: "apgluxe", args: []string{"-t", "1", "-v", "0", "-n", soups, "-s", "1"}, check: mentions(soups + " soups completed")}},
	}
}

func (r lifeRun) count() string { return strconv.FormatInt(r.generations, 10) }

func (r lifeRun) ours(b *bench, engine string) command {
	return command{
		name:  engine,
		args:  []string{"life", r.path(b), "-n", r.count(), "-f", "population", "--engine", engine},
		check: prints(strconv.FormatInt(r.population, 10)),
	}
}

func (r lifeRun) oneJob(b *bench, engine string) command {
	c := r.ours(b, engine)
	c.args = append(c.args, "-j1")
	return c
}

func (r lifeRun) against(engine string, peers ...func(*bench, lifeRun) command) func(*bench) race {
	return func(b *bench) race {
		contest := race{ours: r.oneJob(b, engine)}
		for _, peer := range peers {
			contest.peers = append(contest.peers, peer(b, r))
		}
		return contest
	}
}

func withoutPortable(prepare func(*bench) race) func(*bench) race {
	return func(b *bench) race {
		r := prepare(b)
		r.skipPortable = true
		return r
	}
}

// autoAgainst races auto with our own engines.
func (r lifeRun) autoAgainst(engines ...string) workload {
	return workload{r.name + ", auto", 0.5, func(b *bench) race {
		contest := race{ours: r.oneJob(b, "auto"), skipPortable: true, fastEnough: time.Second / 10}
		for _, engine := range engines {
			peer := r.oneJob(b, engine)
			peer.program = b.puzzle
			contest.peers = append(contest.peers, peer)
		}
		return contest
	}}
}

func bgolly(algorithm string) func(*bench, lifeRun) command {
	return func(b *bench, r lifeRun) command {
		digits := strconv.FormatInt(r.population, 10)
		for i := len(digits) - 3; i > 0; i -= 3 {
			digits = digits[:i] + "," + digits[i:]
		}
		return command{
			name: "bgolly " + algorithm, program: "bgolly",
			args:  []string{"-a", algorithm, "-M", "4000", "-m", r.count(), r.path(b)},
			check: mentions(": " + digits + "\n"),
		}
	}
}

// avx23 is that algorithm of lifealg's program. Its edges are not ours, and with live cells on them its own check fails, so only its finishing is checked.
func avx23(b *bench, r lifeRun) command {
	side := strconv.Itoa(soupSide)
	return command{name: "avx23", program: "lifealgo", args: []string{"-w", side, "-h", side, "-m", r.count(), "-f", r.path(b), "avx23"}, exit: anyExit, check: mentions("Final pop is ")}
}

// lifelib is a driver for one of that library's engines. It takes a file and a generation,
// and prints the population modulo 1,000,000,009.
func lifelib(driver string) func(*bench, lifeRun) command {
	return func(b *bench, r lifeRun) command {
		plain := b.generated(r.name+".mc", "life", r.path(b), "-n", "0", "-f", "mc")
		population := fmt.Sprintln(r.population % 1_000_000_009)
		return command{program: driver, args: []string{plain, r.count()}, check: mentions(population)}
	}
}

// soup writes splitmix64's words from state 1 as RLE, with bit 0 leftmost.
func soup(board string) func(*bench) string {
	return func(b *bench) string {
		return b.file(fmt.Sprintf("soup%d.rle", len(board)), func(w *bytes.Buffer) {
			fmt.Fprintf(w, "x = %d, y = %d, rule = B3/S23%s\n", soupSide, soupSide, board)
			state, lineStart := uint64(1), w.Len()
			put := func(run string) {
				if w.Len()-lineStart+len(run) > 70 {
					w.WriteByte('\n')
					lineStart = w.Len()
				}
				w.WriteString(run)
			}
			for range soupSide {
				var row []byte
				for len(row) < soupSide {
					for word, i := splitmix64(&state), 0; i < 64; i++ {
						row = append(row, "bo"[word>>i&1])
					}
				}
				for len(row) > 0 {
					rest := bytes.TrimLeft(row, string(row[:1]))
					if length := len(row) - len(rest); length > 1 {
						put(strconv.Itoa(length) + string(row[:1]))
					} else {
						put(string(row[:1]))
					}
					row = rest
				}
				put("$")
			}
			w.WriteString("!\n")
		})
	}
}

func splitmix64(state *uint64) uint64 {
	*state += 0x9e3779b97f4a7c15
	z := (*state ^ *state>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

package lifecmd_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
)

const golly = "/usr/share/golly/Patterns"

// gollyTable maps a pattern's path to its rule and its populations after 0, 1, 100 and 1000 generations.
func gollyTable(t *testing.T) map[string][]string {
	t.Helper()
	table := clitest.ReadFile(t, clitest.Corpus(t, "life", "golly-populations.tsv"))
	if _, err := os.Stat(golly); err != nil {
		t.Skip("Golly's patterns are not installed")
	}
	rows := map[string][]string{}
	for _, line := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
		fields := strings.Split(line, "\t")
		rows[filepath.Join(golly, fields[0])] = fields[1:]
	}
	return rows
}

func TestCorpusPopulations(t *testing.T) {
	for path, row := range gollyTable(t) {
		if strings.HasPrefix(row[0], "B0") {
			got := clitest.Run(t, "", "life", path)
			assert.Equal(t, 2, got.Exit)
			assert.Contains(t, got.Stderr, "B0 rule")
			continue
		}
		// The engines that visit every cell are given only the patterns that fit a little memory.
		for _, engine := range []struct {
			name, memory string
			columns      int
		}{{"auto", "2G", 4}, {"hashlife", "2G", 4}, {"tiles", "4M", 4}, {"dense", "4M", 4}, {"classic", "512K", 2}} {
			for i, n := range []string{"0", "1", "100", "1000"}[:engine.columns] {
				got := clitest.Run(t, "", "life", path, "-j1", "-n", n, "-f", "population", "--engine", engine.name, "--max-memory", engine.memory,
					"--with", "caption") // one file has a second pattern in its closing remarks
				if got.Exit == 3 && engine.memory != "2G" || strings.Contains(got.Stderr, "does not apply to a bounded board") {
					break
				}
				assert.Zero(t, got.Exit, got.Stderr)
				assert.Equal(t, row[1+i]+"\n", got.Stdout, "%s -n %s --engine %s", path, n, engine.name)
			}
		}
	}
}

// beyondTheTable is bgolly's populations after 100 generations, on an endless torus and in non-totalistic rules.
var beyondTheTable = map[string]string{
	"pulsars-in-tube.rle": "664", "torus.rle": "5", "oscillators.rle": "6940", "p137loop.rle": "284", "p384drifter.rle": "1142",
	"p8256c4dirtyrake.rle": "572", "spaceships.rle": "1520", "Sierpinski-builder.rle": "142", "horiship-guns.rle": "15473",
	"infinite-binary-ruler-generator.rle": "1757", "intergalactic-cruise-ship-factory.rle": "216", "limited-spacefiller.rle": "115",
	"p42-knightship.rle": "125", "pondpuffer-spaceship.rle": "7000", "reflectorless-rotating-oscillator-puffer.rle": "70",
	"rr14gun.rle": "204", "b2ein-spaceships-and-rakes.rle": "912",
}

func TestCorpusRefusesTheRestByName(t *testing.T) {
	table := gollyTable(t)
	require.NoError(t, filepath.WalkDir(golly, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || table[path] != nil {
			return err
		}
		got := clitest.Run(t, "", "life", path, "-n", "100", "-f", "population")
		if want, isRun := beyondTheTable[filepath.Base(path)]; isRun {
			assert.Equal(t, want+"\n", got.Stdout, path)
			return nil
		}
		assert.Equal(t, 2, got.Exit, path)
		assert.Regexp(t, "is not supported|zip archive", got.Stderr)
		return nil
	}))
}

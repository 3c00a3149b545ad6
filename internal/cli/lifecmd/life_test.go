package lifecmd_test

import (
	"fmt"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
)

const (
	glider     = "bo$2bo$3o!"
	gliderRLE  = "x = 3, y = 3, rule = B3/S23\n" + glider + "\n"
	gliderGrid = ".#.\n..#\n###\n"
)

func TestAnswers(t *testing.T) {
	clitest.Table(t, "life", []clitest.Case{
		{Name: "LeetCode", Stdin: "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]", Want: "[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]\n"},
		{Name: "statement", Stdin: "Input: board = [[1,1],[1,0]]\nOutput: [[1,1],[1,1]]", Want: "[[1,1],[1,1]]\n"},
		{Name: "symbols are kept", Stdin: ". * .\n. * .\n. * .\n", Want: ". . .\n* * *\n. . .\n"},
		{Name: "header is kept", Stdin: "2 3\n111\n000\n", Want: "2 3\n010\n010\n"},
		{Name: "dot and O is a grid", Stdin: "OOO\n", Want: ".O.\n"},
		{Name: "until it has a comment", Stdin: "!\nOOO\n", Want: "!Rule: B3/S23\nO\nO\nO\n"},
		{Name: "a grid of only o", Stdin: "ooo\nooo\n", Want: "o.o\no.o\n"},
		{Name: "rule in a .cells comment", Args: "-n 0", Stdin: "! rule:B36/S23\n  O\n  .O\n", Want: "!Rule: B36/S23\nO.\n.O\n"},
		{Name: "tabs in Macrocell", Args: "-f rle", Stdin: "[M2]\n#R\tB/S0\n#G\t7\n*$\n", Want: "#CXRLE Pos=-4,-3 Gen=8\nx = 1, y = 1, rule = B/S0\no!\n"},
		{Name: "two patterns", Args: "-f population", Stdin: gliderRLE + "\nx = 1, y = 1\no!\n", Want: "5\n", Stderr: ":4: passed over a second pattern"},
		{Name: "endless both ways", Args: "--rule B3/S23:T0,0", Stdin: "111\n", Want: "1\n1\n1\n"},
		{Name: "wrap", Args: "--edge wrap", Stdin: "1110\n0000\n0000\n0000\n", Want: "0100\n0100\n0000\n0100\n"},
		{Name: "open", Args: "--edge open", Stdin: "111\n", Want: "1\n1\n1\n"},
		{Name: "enclosed by its header", Args: "--edge dead -f grid", Stdin: "x=4,y=2\n3o!", Want: ".#..\n.#..\n"},
		{Name: "centred by its header", Args: "-n 0 -f grid", Stdin: "x=3,y=1,rule=B3/S23:P4,3\n2o!", Want: "....\n.##.\n....\n"},
		{Name: "B0 is literal", Args: "--rule B0/S -n 2 --every 1", Stdin: "00\n", Want: "00\n\n11\n\n00\n"},
		{Name: "glider", Args: "glider.rle -n 4", Want: "#CXRLE Pos=1,1 Gen=4\n" + gliderRLE},
		{Name: "far glider", Args: "glider.rle -n 4e30", Want: strings.ReplaceAll("#CXRLE Pos=1Z,1Z Gen=4Z\n", "Z", strings.Repeat("0", 30)) + gliderRLE},
		{Name: "gun adds 5 cells in 30", Args: "gun.rle -n 3e31 -f population", Want: "5" + strings.Repeat("0", 28) + "36\n"},
		{Name: "every", Args: "gun.rle -n 70 --every 30 -f population", Want: "36\n41\n46\n"},
		{Name: "settled", Args: "blinker.txt -n 1000000000000000001", Want: ".....\n.....\n.###.\n.....\n.....\n"},
		{Name: "json", Args: "-f json", Stdin: "o!", Want: `{"status":"solved","generation":"1","population":"0","rule":"B3/S23","rle":"#CXRLE Pos=0,0 Gen=1\nx = 0, y = 0, rule = B3/S23\n!\n"}` + "\n"},
		{
			Name: "json of too much", Args: "gun.rle -n 3e10 -f json", Stderr: "which is null",
			Want: `{"status":"solved","generation":"30000000000","population":"5000000036","rule":"B3/S23","rle":null}` + "\n",
		},
		{Name: "Macrocell's centre", Args: "-n 0 -f life106", Stdin: "[M2]\n*$\n4 0 0 0 1\n", Want: "#Life 1.06\n0 1\n"},
		{Name: "Life 1.05", Args: "-n 0", Stdin: "#Life 1.05\n#R 23/36\n#P -1 -2\n**\n#P 2 -2\n*\n", Want: "#CXRLE Pos=-1,-2\nx = 4, y = 1, rule = B36/S23\n2obo!\n"},
		{Name: "Life 1.06", Args: "-n 0", Stdin: "#Life 1.06\n5 -1\n-3 -1\n5 -1\n", Want: "#Life 1.06\n-3 -1\n5 -1\n"},
		{Name: "generate", Args: "generate --rows 1 --cols 2 --density 1 --number 2", Want: "##\n\n##\n"},
	})
}

func TestSpellingsOfAGlider(t *testing.T) {
	for _, input := range []string{
		glider, "bo$2bo$3o", "x=3,y=3\n.A$2.A$3A!", "b p $ 2\nb x $ 3 y ! and text", "#P 1 1\nx = 3, y = 3\n" + glider, "A glider\n" + gliderRLE,
		"#C [[ ZOOM 2 ]]\r\n#r 23/3\r\nbo$\r\n#C note\r\n2bo$3o!", "!Name\n.O\n..*\nOOO\n\n", "#P\n.*\n..*\n***", "1 0\n2 1\n0 2\n1 2\n2 2",
		"[M2]\n.*$..*$***$", "Glider\n" + gliderGrid,
	} {
		assert.Equal(t, gliderGrid, clitest.Output(t, input, "life", "-n", "0", "-f", "grid"), input)
	}
}

func TestRefusals(t *testing.T) {
	cases := []clitest.Case{
		{Stderr: "the input is empty"},
		{Stdin: "010\n01\n", Stderr: "<stdin>:2:3: row 2 has 2 cells"},
		{Stdin: ".#\n.O\n", Stderr: "2:2: unexpected 'O'"},
		{Stdin: "!Glider\n O\n  O\nOOO\n", Stderr: "3:3: the row is not indented like the first"},
		{Stdin: "x = 1, y = 1\nbz!", Stderr: "2:2: unexpected 'z'"},
		{Stdin: "x = 1, y = 1\n2B!", Stderr: "multi-state"},
		{Stdin: "x = 1, y = 1\no3", Stderr: "ends after a count"},
		{Stdin: "x = 1000000000000000000, y = 1\no!", Stderr: "the limit"},
		{Stdin: "1000000000000000000o!", Stderr: "the limit"},
		{Stdin: "x = 1, y = 1, rule = 345/2/4\no!", Stderr: "1:22: the rule \"345/2/4\" is a Generations rule"},
		{Stdin: "x = 3, y = 1, rule = B3/S23:T2,2\n3o!", Stderr: "does not fit"},
		{Stdin: "[M2]\n*$\n4 2 0 0 0\n", Stderr: "3:3: node 2 names node 2"},
		{Stdin: "local g = golly()\nbo$o!", Stderr: "a Golly script"},
		{Stdin: "some text\nmore text\nbo$o!", Stderr: "3:1: runs after 2 lines of other text"},
		{Args: "glider.rle --rule B0/S", Stderr: "B0 rule"},
		{Args: "glider.rle --every 2", Stderr: "--every needs -n"},
		{Args: "glider.rle --edge open --rule B3/S23:T9", Stderr: "contradicts"},
		{Args: "blinker.txt --engine hashlife", Stderr: "does not apply to a bounded board"},
		{Args: "gun.rle -n 1e30", Stderr: "--format mc or --format population"},
		{Args: "gun.rle -n 1e6 -f grid", Stderr: "too large for a grid"},
		{Args: "gun.rle -n 1e6 -f png", Stderr: "too large for a picture"},
		{Args: "play glider.rle", Stderr: "needs a terminal"},
		{Args: "generate --rows 2", Stderr: "--cols"},
	}
	for i := range cases {
		cases[i].Name, cases[i].Exit = cases[i].Stderr, 2
	}
	clitest.Table(t, "life", append(cases, clitest.Case{Name: "memory", Stdin: "1000000000000o!", Stderr: "--max-memory", Exit: 3}))
}

func TestRefusalsOfAVastTreeAdviseWhatHelps(t *testing.T) {
	var blocks strings.Builder
	blocks.WriteString("[M2]\n**$**$\n")
	for node := 1; node < 20; node++ {
		fmt.Fprintln(&blocks, node+3, node, node, node, node)
	}
	for args, advice := range map[string]string{
		"-f rle": "use --format mc", "--engine tiles": "use --engine hashlife", "--edge wrap": "leave out --edge", "info -n 5": "leave out -n",
	} {
		clitest.Table(t, "life", []clitest.Case{{Name: args, Args: args, Stdin: blocks.String(), Stderr: advice, Exit: 2}})
	}
}

func TestThinGrids(t *testing.T) {
	clitest.Table(t, "life", []clitest.Case{
		{Name: "wide", Args: "-n 0 -f grid", Stdin: "o200000bo!", Want: "#" + strings.Repeat(".", 200000) + "#\n"},
		{Name: "tall", Args: "-n 0 -f grid --max-memory 64M", Stdin: "o200000000$o!", Stderr: "a grid would need", Exit: 3},
	})
}

func TestCallsChain(t *testing.T) {
	for _, format := range []string{"rle", "mc"} {
		for _, rule := range []string{"B36/S23", "B3/S23:T21,14", "B3/S23:P0,11"} {
			const acorn = "bo$3bo$2o2b3o!"
			half := clitest.Output(t, acorn, "life", "--rule", rule, "-n", "100", "-f", format)
			assert.Equal(t, clitest.Output(t, acorn, "life", "--rule", rule, "-n", "200", "-f", format), clitest.Output(t, half, "life", "-n", "100"))
		}
	}
}

func TestInfo(t *testing.T) {
	for input, want := range map[string]string{
		glider:                          "kind: spaceship\nperiod: 4\ndisplacement: 1 cell right, 1 cell down\nsettles: generation 0\n",
		"6bo$2o$bo3b3o!":                "kind: dies\nsettles: generation 130\n",
		"2o$o!":                         "kind: still life\nperiod: 1\nsettles: generation 1\n",
		"3o$bo!":                        "kind: oscillator\nperiod: 2\nsettles: generation 9\n",
		"#r B3/S23:T8\n" + glider:       "kind: oscillator\nperiod: 32\n",
		"#CXRLE Gen=1000\nb2o$2o$bo!\n": "kind: unknown\nsettles: not by generation 3000 (-n watches longer)\npopulation settles: generation 2103, with period 1\n",
	} {
		assert.Contains(t, clitest.Output(t, input, "life", "info", "-n", "2000"), want)
	}
	assert.Contains(t, clitest.Output(t, glider, "life", "info", "-f", "json"), `"kind":"spaceship","period":"4"`)
}

func TestGenerateFollowsItsSeedAndDensity(t *testing.T) {
	args := strings.Fields("life generate --rows 100 --cols 100 --density 0.3 --seed 5")
	soup := clitest.Output(t, "", args...)
	assert.Equal(t, soup, clitest.Output(t, "", args...))
	assert.InDelta(t, 3000, strings.Count(soup, "#"), 200)
}

func TestPictures(t *testing.T) {
	still, err := png.Decode(strings.NewReader(clitest.Output(t, "10\n", "life", "-n", "0", "-f", "png")))
	require.NoError(t, err)
	alive, _, _, _ := still.At(16, 16).RGBA()
	dead, _, _, _ := still.At(32, 16).RGBA()
	assert.Less(t, alive, dead/2)

	animation, err := gif.DecodeAll(strings.NewReader(clitest.Output(t, glider, "life", "-n", "4", "-f", "gif")))
	require.NoError(t, err)
	require.Len(t, animation.Image, 5)
	assert.NotEqual(t, animation.Image[0].Pix, animation.Image[4].Pix, "the glider moves through the frame")
}

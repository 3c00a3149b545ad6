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

const glider = "bo$2bo$3o!"

func TestGolden(t *testing.T) { clitest.Golden(t, "life") }

func TestFlags(t *testing.T) {
	clitest.FlagsArePinned(t, "life")
	clitest.FlagsAreCovered(t, "life")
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
		got := clitest.Run(t, blocks.String(), strings.Fields("life "+args)...)
		assert.Equal(t, 2, got.Exit, args)
		assert.Contains(t, got.Stderr, advice)
	}
}

func TestAWideGridIsWrittenWhole(t *testing.T) {
	assert.Equal(t, "#"+strings.Repeat(".", 200000)+"#\n", clitest.Output(t, "o200000bo!", "life", "-n", "0", "-f", "grid"))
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

func TestFilesKeepTheRuleAndBoard(t *testing.T) {
	const replicator = "2b3o$bo2bo$o3bo$o2bo$3o!"
	for _, format := range []string{"cells", "life106"} {
		for _, rule := range []string{"B36/S23", "B36/S23:T9,8", "B3/S23:P6,7", "B2o/S2m34H:T7,0"} {
			half := clitest.Output(t, replicator, "life", "--rule", rule, "-n", "6", "-f", format)
			want := clitest.Output(t, replicator, "life", "--rule", rule, "-n", "12", "-f", format)
			assert.Equal(t, want, clitest.Output(t, half, "life", "-n", "6"), rule)
		}
	}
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

package run

import (
	"math"
	"math/rand/v2"

	"github.com/spf13/cobra"
)

// Generation is the flags that every generate command has.
type Generation struct {
	Seed   uint64
	Number int
}

// AddFlags adds --seed and --number. The noun is what is made, in the plural: "mazes".
func (g *Generation) AddFlags(cmd *cobra.Command, noun string) {
	Seed(cmd, &g.Seed)
	g.Number = 1
	Int(cmd, &g.Number, "number", "how many "+noun+" to make", 1, math.MaxInt)
}

// Rand is the random stream for one of the things made. It depends on the seed and the index
// alone, so the output is the same for any number of threads.
func (g *Generation) Rand(index int) *rand.Rand {
	return rand.New(rand.NewPCG(g.Seed, uint64(index)))
}

// Seed adds --seed, whose default is different on every run.
func Seed(cmd *cobra.Command, target *uint64) {
	cmd.Flags().Uint64Var(target, "seed", 0, "the same seed `S` gives the same output (default random)")
	*target = uint64(rand.Uint32()) // short enough to type again
}

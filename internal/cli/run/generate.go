package run

import (
	"context"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"puzzlekit/internal/batch"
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

// Generate makes each puzzle and writes it, and then releases the memory that both reserved.
func Generate[P any](s *Session, g Generation, generate func(*rand.Rand) (P, error), write func(P) error) error {
	return writeGenerated(s, g, write, func(yield func(P, error) bool) {
		for i := range g.Number {
			release := s.Budget.Mark()
			puzzle, err := generate(g.Rand(i))
			if !yield(puzzle, err) {
				return
			}
			release()
		}
	})
}

// Generator makes a puzzle of each random stream. With an error, it returns those that are done.
type Generator[P any] func(context.Context, []*rand.Rand) ([]P, error)

// GenerateInBatches is [Generate] on all threads, each with a generator of its own, and size puzzles at a time.
func GenerateInBatches[P any](
	s *Session, g Generation, size int, newGenerator func() Generator[P], write func(P) error,
) error {
	newWorker := func() batch.Worker[int, []P] {
		generate := newGenerator()
		return func(ctx context.Context, task int, yield func([]P) bool) error {
			streams := make([]*rand.Rand, min(size, g.Number-task*size))
			for i := range streams {
				streams[i] = g.Rand(task*size + i)
			}
			puzzles, err := generate(ctx, streams)
			yield(puzzles)
			return err
		}
	}
	tasks := batch.Range((g.Number-1)/size + 1)
	return writeGenerated(s, g, write, func(yield func(P, error) bool) {
		for puzzles, err := range batch.Ordered(s.ctx, s.Budget.Jobs(), tasks, newWorker) {
			if err != nil {
				var none P
				yield(none, err)
				return
			}
			for _, p := range puzzles {
				if !yield(p, nil) {
					return
				}
			}
		}
	})
}

func writeGenerated[P any](s *Session, g Generation, write func(P) error, puzzles iter.Seq2[P, error]) error {
	if s.IsPicture() {
		if err := s.album.CheckLimits(g.Number); err != nil {
			return err
		}
	}
	s.Budget.Plan(int64(g.Number))
	return List(s, puzzles, 0, func(p P) error {
		defer s.Budget.Advance(1)
		return write(p)
	})
}

// Seed adds --seed, whose default is different on every run.
func Seed(cmd *cobra.Command, target *uint64) {
	cmd.Flags().Uint64Var(target, "seed", 0, "the same seed `S` gives the same output (default random)")
	*target = uint64(rand.Uint32()) // short enough to type again
}

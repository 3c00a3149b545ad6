package run

import (
	"cmp"
	"iter"
	"math"
	"math/big"

	"github.com/spf13/cobra"
)

// Search is the flags that all searches share.
type Search struct {
	All, Any, Count bool
	Limit           int64 // 0 is no limit

	ListsByDefault bool // with none of the four; otherwise one solution is given
}

// AddFlags adds --all, --any, --count and --limit. The noun is what is searched for: "solution".
func (s *Search) AddFlags(cmd *cobra.Command, noun string) {
	cmd.Flags().BoolVar(&s.All, "all", false, "list every "+noun)
	cmd.Flags().BoolVar(&s.Any, "any", false, "print whichever "+noun+" is found first")
	cmd.Flags().BoolVar(&s.Count, "count", false, "count what --all would list")
	Int(cmd, &s.Limit, "limit", "stop listing or counting after `N`", 1, math.MaxInt64)
}

// Check refuses --any beside the others. Under --trace it makes a count a listing, which is the same search.
func (s *Search) Check(cmd *cobra.Command) error {
	if cmd.Flags().Changed("any") {
		if err := RejectFlags(cmd, "with --any", "all", "count", "limit"); err != nil {
			return err
		}
	}
	traces, _ := cmd.Flags().GetBool("trace") // false for a command that has no such flag
	if traces && s.Count {
		s.Count = false
		s.All = true
	}
	return nil
}

// Lists reports whether a listing was asked for: by --all, by --limit without --count, or by default.
func (s *Search) Lists() bool {
	if s.Count || s.Any {
		return false
	}
	return s.All || s.Limit > 0 || s.ListsByDefault
}

// Questions is what can be asked of one puzzle, whose solutions are of type S.
type Questions[S any] struct {
	One   func() (solution S, found bool, err error)
	All   iter.Seq2[S, error]
	Count func(limit int64) (*big.Int, error) // if nil, All is counted
	Write func(S) error
	Close func(isWhole bool) error // ends a listing; may be nil
}

// Answer counts, lists or gives one solution, as the flags ask.
func Answer[S any](s *Session, search Search, q Questions[S]) error {
	switch {
	case search.Count:
		if q.Count == nil {
			q.Count = func(limit int64) (*big.Int, error) { return countUpTo(q.All, limit) }
		}
		count, err := q.Count(search.Limit)
		if err != nil {
			return err
		}
		return s.WriteCount(count)
	case search.Lists():
		err := List(s, q.All, search.Limit, q.Write)
		if q.Close == nil {
			return err
		}
		closeErr := q.Close(err == nil)
		return cmp.Or(err, closeErr)
	}
	solution, found, err := q.One()
	switch {
	case err != nil:
		return err
	case !found:
		return s.WriteNoSolution()
	}
	return q.Write(solution)
}

// List writes each item, up to limit if that is not 0. An empty listing makes the exit code 1.
func List[T any](s *Session, items iter.Seq2[T, error], limit int64, write func(T) error) error {
	var listed int64
	for item, err := range items {
		if err != nil {
			return err
		}
		if err := write(item); err != nil {
			return err
		}
		listed++
		if listed == limit {
			break
		}
	}
	if listed == 0 && s.IsPicture() {
		return s.WriteNoSolution()
	}
	if listed == 0 {
		s.MarkUnsolved()
	}
	return nil
}

// countUpTo counts the items, and stops at limit if that is not 0.
func countUpTo[T any](items iter.Seq2[T, error], limit int64) (*big.Int, error) {
	var count int64
	for _, err := range items {
		if err != nil {
			return nil, err
		}
		count++
		if count == limit {
			break
		}
	}
	return big.NewInt(count), nil
}

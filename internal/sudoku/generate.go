package sudoku

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/fast"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// Symmetry is a pattern that a puzzle's givens keep.
type Symmetry string

// The symmetries.
const (
	NoSymmetry Symmetry = "none"
	Rotate180  Symmetry = "rotate180"
	Rotate90   Symmetry = "rotate90"
	Mirror     Symmetry = "mirror"   // left to right
	Flip       Symmetry = "flip"     // top to bottom
	Diagonal   Symmetry = "diagonal" // rows to columns
)

// Symmetries lists them.
var Symmetries = []Symmetry{NoSymmetry, Rotate180, Rotate90, Mirror, Flip, Diagonal}

func (s Symmetry) image(cell, size int) int {
	row, col, last := cell/size, cell%size, size-1
	switch s {
	case Rotate180:
		row, col = last-row, last-col
	case Rotate90:
		row, col = col, last-row
	case Mirror:
		col = last - col
	case Flip:
		row = last - row
	case Diagonal:
		row, col = col, row
	}
	return row*size + col
}

// orbits groups the cells that are given or blank together.
func (s Symmetry) orbits(size int) (orbits [][]int) {
	for cell := range size * size {
		orbit := []int{cell}
		for next := s.image(cell, size); next != cell; next = s.image(next, size) {
			orbit = append(orbit, next)
		}
		if slices.Min(orbit) == cell {
			orbits = append(orbits, orbit)
		}
	}
	return orbits
}

// GenerateOptions says what puzzles to make.
type GenerateOptions struct {
	Size       int
	Difficulty Difficulty // "" is any
	Symmetry   Symmetry
	Givens     int             // 0 is as few as digging leaves
	Variants   []shape.Variant // diagonal or windoku
}

// Check refuses options that no puzzle fits.
func (g GenerateOptions) Check() error {
	cells := g.Size * g.Size
	isInRange := g.Givens >= g.minGivens() && g.Givens < cells
	switch {
	case !board.IsSize(g.Size):
		return fmt.Errorf("no Sudoku has the size %d; expected %s", g.Size, board.Sizes)
	case g.Size == 4 && g.Difficulty != "" && g.Difficulty != Easy:
		return fmt.Errorf("no 4x4 puzzle is %s, since singles solve them all; expected the difficulty easy", g.Difficulty)
	case g.Givens != 0 && !isInRange:
		return fmt.Errorf("no %dx%d puzzle with %s can be made; expected --givens from %d to %d",
			g.Size, g.Size, text.Plural(g.Givens, "given"), g.minGivens(), cells-1)
	case !canAddUpTo(g.Givens, g.Symmetry.orbits(g.Size)):
		return fmt.Errorf("%d givens cannot have the symmetry %s; expected another number for --givens", g.Givens, g.Symmetry)
	}
	_, err := g.blank()
	return err
}

// minGivens is the proven least at 4x4 and 6x6. At 9x9 that is 17, but digging a random grid does not
// get below 20. Any puzzle needs all its digits but one.
func (g GenerateOptions) minGivens() int {
	fewest, isKnown := map[int]int{4: 4, 6: 8, 9: 20}[g.Size]
	if isKnown && g.Variants == nil {
		return fewest
	}
	return g.Size - 1
}

// canAddUpTo reports whether some of the groups have so many cells between them.
func canAddUpTo(cells int, groups [][]int) bool {
	totals := big.NewInt(1) // bit n is set if some groups have n cells
	for _, group := range groups {
		totals.Or(totals, new(big.Int).Lsh(totals, uint(len(group))))
	}
	return totals.Bit(cells) == 1
}

func (g GenerateOptions) blank() (Grid, error) {
	return board.Blank(g.Size).WithRules(shape.Rules{}.With(g.Variants...))
}

// maxTries ends the search for a puzzle that is out of reach. A large grid takes far longer to dig.
func (g GenerateOptions) maxTries() int {
	switch {
	case g.Size <= board.UsualSize && g.Variants == nil:
		return 20_000
	case g.Size <= board.UsualSize && g.Givens == 0:
		return 10_000
	case g.Size <= board.UsualSize:
		return 2000
	case g.Givens == 0:
		return 100_000 / (g.Size * g.Size)
	}
	return 10_000 / (g.Size * g.Size)
}

func (g GenerateOptions) errNotFound() error {
	if g.Givens != 0 {
		return fmt.Errorf("no such puzzle with %d givens turned up in %d tries; expected another number for --givens",
			g.Givens, g.maxTries())
	}
	return fmt.Errorf("no such %s puzzle turned up in %d tries; expected another --difficulty, --symmetry or --size",
		g.Difficulty, g.maxTries())
}

// proofRounds bounds the search that a given must survive above 9x9. Proving the last few givens
// of a large grid needless would take far longer than all the rest.
const proofRounds = 1

// Generate makes a puzzle with one solution from each random stream, which alone decides it. It digs givens out
// of a random full grid, and starts again until the puzzle has the difficulty. Many at once fill the lanes.
func (s *Solver) Generate(ctx context.Context, g GenerateOptions, streams []*rand.Rand) ([]Puzzle, error) {
	if err := g.Check(); err != nil {
		return nil, err
	}
	blank, _ := g.blank()
	orbits := g.Symmetry.orbits(g.Size)
	accept := s.acceptance(blank, g.Difficulty)
	puzzles := make([]Puzzle, len(streams))
	wanted := make([]int, len(streams)) // the indexes of those that are yet to be made
	for i := range wanted {
		wanted[i] = i
	}
	for try := 0; len(wanted) > 0; try++ {
		if try == g.maxTries() {
			return nil, g.errNotFound()
		}
		drafts := make([]draft, len(wanted))
		for k, i := range wanted {
			full, err := fast.Random(ctx, blank, streams[i], s.options.Budget)
			if err != nil {
				return nil, err
			}
			puzzles[i] = Puzzle{full.Clone(), full}
			drafts[k] = draft{puzzles[i], shuffled(orbits, streams[i]), g.digTarget()}
		}
		if err := dig(ctx, drafts, accept); err != nil {
			return nil, err
		}
		wanted = slices.DeleteFunc(wanted, func(i int) bool { return g.finish(puzzles[i], orbits, streams[i]) })
	}
	return puzzles, nil
}

// digTarget is where digging stops. A puzzle that is dug only part of the way is nearly always easy,
// so a harder one is dug all the way, and then gets givens back.
func (g GenerateOptions) digTarget() int {
	if g.Difficulty == "" || g.Difficulty == Easy {
		return g.Givens
	}
	return 0
}

// finish puts givens back until there are enough, but none that changes the difficulty.
// It reports whether the puzzle now fits the options.
func (g GenerateOptions) finish(p Puzzle, orbits [][]int, random *rand.Rand) bool {
	if g.Givens == 0 {
		return g.Difficulty.fits(p.Givens)
	}
	if p.Givens.Givens() > g.Givens || !g.Difficulty.fits(p.Givens) {
		return false
	}
	for _, group := range shuffled(orbits, random) {
		if p.Givens.Cells[group[0]] == 0 && p.Givens.Givens()+len(group) <= g.Givens {
			p.restore(group)
			if !g.Difficulty.fits(p.Givens) {
				p.erase(group)
			}
		}
	}
	return p.Givens.Givens() == g.Givens
}

func (d Difficulty) fits(puzzle Grid) bool { return d == "" || rateUpTo(puzzle, d) == d }

// acceptance is the test that a draft must pass as it is dug. Above 9x9 or in a variant, digging as far as uniqueness
// allows nearly always ends at an expert puzzle, so easier ones are dug only as far as their techniques solve them.
func (s *Solver) acceptance(blank Grid, d Difficulty) filter {
	isAny := d == "" || d == Expert
	switch {
	case blank.Size <= board.UsualSize && (isAny || blank.IsOrdinary()):
		return s.uniqueness(blank)
	case isAny:
		return s.uniquenessWithin(proofRounds)
	}
	return oneByOne(func(_ context.Context, p Puzzle) (bool, error) { return rateUpTo(p.Givens, d) != Expert, nil })
}

func shuffled(groups [][]int, random *rand.Rand) [][]int {
	groups = slices.Clone(groups)
	random.Shuffle(len(groups), func(i, j int) { groups[i], groups[j] = groups[j], groups[i] })
	return groups
}

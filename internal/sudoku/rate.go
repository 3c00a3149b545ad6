package sudoku

import (
	"iter"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/logic"
)

// Difficulty is a band of techniques.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"   // singles
	Medium Difficulty = "medium" // locked candidates and pairs
	Hard   Difficulty = "hard"   // triples, quads, X-wing, swordfish and XY-wing
	Expert Difficulty = "expert" // any harder technique, or trial
)

// Difficulties lists them, easiest first.
var Difficulties = []Difficulty{Easy, Medium, Hard, Expert}

// hardest is the last technique of the band. With no difficulty given, any will do.
func (d Difficulty) hardest() logic.Technique {
	switch d {
	case Easy:
		return logic.HiddenSingle
	case Medium:
		return logic.HiddenPair
	case Hard:
		return logic.XYWing
	}
	return logic.Trial
}

// Techniques names those that [Rate] and [Explain] may use.
type Techniques string

// The choices.
const (
	BasicTechniques Techniques = "basic" // those of the difficulties up to [Hard]
	AllTechniques   Techniques = "all"
)

func (t Techniques) ladder(a Answer) logic.Ladder {
	if t == AllTechniques {
		return logic.Ladder{Hardest: logic.Trial, IsUnique: a.Found == 1}
	}
	return logic.Ladder{Hardest: Hard.hardest()}
}

// Rate gives the difficulty of a puzzle that has a solution and no constraints, and the hardest technique that
// it needs. The difficulty is the same for either set of techniques.
func Rate(puzzle Grid, a Answer, t Techniques) (Difficulty, logic.Technique) {
	needed := logic.Hardest(puzzle, t.ladder(a))
	return difficultyOf(needed), needed
}

// rateUpTo saves time by calling anything harder than limit [Expert].
func rateUpTo(puzzle Grid, limit Difficulty) Difficulty {
	ladder := logic.Ladder{Hardest: min(limit.hardest(), Hard.hardest())}
	return difficultyOf(logic.Hardest(puzzle, ladder))
}

func difficultyOf(t logic.Technique) Difficulty {
	for _, d := range Difficulties {
		if t <= d.hardest() {
			return d
		}
	}
	return Expert
}

// Step is a deduction with its wording.
type Step struct {
	*logic.Step
	OnTrial bool // it is a trial, or rests on one
	puzzle  Grid
}

func (s Step) String() string { return s.Describe(s.puzzle) }

// Apply takes the step on a clone of the puzzle.
func (s Step) Apply(position *Grid) {
	for _, c := range s.Removed {
		position.Restrict(c.Cell, ^board.Bit(c.Digit))
	}
	if s.Places() {
		position.Cells[s.Placed.Cell] = s.Placed.Digit
	}
}

// Explain yields the steps that a person would take from the puzzle to its solution, simplest
// first. Each is valid until the next.
func Explain(puzzle Grid, a Answer, t Techniques) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		onTrial := false
		for step := range logic.Steps(puzzle, a.Solution, t.ladder(a)) {
			onTrial = onTrial || step.Technique == logic.Trial
			if !yield(Step{step, onTrial, puzzle}) {
				return
			}
		}
	}
}

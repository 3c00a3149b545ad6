package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"puzzlekit/internal/asmgen/kernel"
	"puzzlekit/internal/asmgen/vec"
)

const digitsPerGroup = 3

// sweeper emits a group's digits a stage at a time, so that the CPU always has three independent
// chains in view. Between stages the candidates wait in memory: there are too few registers.
type sweeper struct {
	state
	taken   [bands]vec.Vector // the cells placed in this sweep
	faults  vec.Vector        // non-zero in a dead lane
	fewest  vec.Vector        // the least of all candidate words: 0 if a digit has no place in some band
	columns vec.Vector        // the columns in which every digit has a place
}

func sweep() {
	kernel.Declare("sweepAVX2", "func(state *uint32) uint32", "sweeps all lanes of the state that begins there, and returns their outcome.")
	s := sweeper{state: stateParam("state")}
	for first := 0; first < digits; first += digitsPerGroup {
		s.group(first)
	}
	s.fault(vec.Equal(s.fewest, vec.Words(0)))
	s.fault(vec.NotAnd(s.columns, vec.Words(firstRow)))
	open, progress := s.countCandidates()

	alive := isZero(s.faults)
	solved, idle, outcome := isZero(open), isZero(progress), build.GP32()
	build.ANDL(alive, solved)
	build.ANDL(alive, idle)
	build.ANDNL(idle, solved, outcome) // stalled
	build.XORL(operand.U32(0xff), alive)
	for _, lanes := range []reg.GPVirtual{solved, alive} {
		build.SHLL(operand.U8(8), outcome)
		build.ORL(lanes, outcome)
	}
	build.Store(outcome, build.ReturnIndex(0))
	kernel.Return()
}

func (s *sweeper) fault(v vec.Vector) { s.faults = vec.Merge(vec.Or, s.faults, v) }

func (s *sweeper) group(first int) {
	var matrices [digitsPerGroup]vec.Vector
	stage := func(name string, step func(digit int, m vec.Vector) vec.Vector) {
		build.Commentf("Digits %d to %d: %s", first+1, first+digitsPerGroup, name)
		for i := range matrices {
			matrices[i] = step(first+i, matrices[i])
		}
	}
	stage("prune, and gather the columns", s.prune)
	stage("the columns that a permutation supports", func(_ int, m vec.Vector) vec.Vector { return nextColumn(crossed(m, nextColumn(m))) })
	stage("keep those, and gather the triples", s.keepColumns)
	stage("the triples that a permutation supports", func(_ int, m vec.Vector) vec.Vector { return nextRow(nextBox(crossed(m, nextBox(m)))) })
	stage("keep those, and find the singles", func(digit int, m vec.Vector) vec.Vector {
		s.keepTriples(digit, m)
		return nil
	})
	for band, cells := range s.taken {
		build.VMOVDQU(vec.Or(cells, s.placed(band)), s.placed(band))
	}
}

func (s *sweeper) prune(digit int, _ vec.Vector) (columns vec.Vector) {
	for band := range bands {
		cells := vec.Load(s.candidates(digit, band))
		lone := vec.And(cells, s.lone(band))
		filled := vec.NotAnd(vec.Load(s.singles(digit, band)), s.placed(band))
		cells = vec.Or(vec.NotAnd(vec.Or(filled, rowsOf(lone)), cells), lone)
		build.VMOVDQU(cells, s.candidates(digit, band))
		columns = vec.Merge(vec.Or, columns, vec.And(foldRows(cells, band), vec.Words(firstRow<<(band*rowStride))))
	}
	return columns
}

func (s *sweeper) keepColumns(digit int, columns vec.Vector) (triples vec.Vector) {
	for band := range bands {
		row := vec.And(vec.Shift(columns, -(band+1)%bands*rowStride), vec.Words(firstRow))
		cells := vec.And(vec.Multiply(row, vec.Words(eachRow)), s.candidates(digit, band))
		build.VMOVDQU(cells, s.candidates(digit, band))
		lowTwo := vec.Words(0o333 * eachRow)
		occupied := vec.And(vec.Or(vec.Add(vec.And(cells, lowTwo), lowTwo), cells), vec.Words(0o444*eachRow))
		triples = vec.Merge(vec.Or, triples, vec.Shift(occupied, band-2))
	}
	return triples
}

func (s *sweeper) keepTriples(digit int, triples vec.Vector) {
	var anywhere vec.Vector
	for band := range bands {
		firsts := vec.And(vec.Shift(triples, -band), vec.Words(0o111*eachRow))
		cells := vec.And(vec.Sub(vec.Shift(firsts, 3), firsts), s.candidates(digit, band))
		build.VMOVDQU(cells, s.candidates(digit, band))
		s.fewest, anywhere = vec.Merge(vec.Least, s.fewest, cells), vec.Merge(vec.Or, anywhere, cells)
		singles := vec.NotAnd(rowsOf(vec.And(vec.Sub(cells, vec.Words(eachRow)), cells)), cells)
		build.VMOVDQU(singles, s.singles(digit, band))
		if s.taken[band] != nil {
			s.fault(vec.And(s.taken[band], singles))
		}
		s.taken[band] = vec.Merge(vec.Or, s.taken[band], singles)
	}
	s.columns = vec.Merge(vec.And, s.columns, foldRows(anywhere, 0))
}

func (s *sweeper) countCandidates() (open, progress vec.Vector) {
	for band := range bands {
		build.Commentf("Band %d: count each cell's candidates", band+1)
		var one, two, three vec.Vector
		for digit := range digits {
			cells := vec.Load(s.candidates(digit, band))
			if two != nil {
				three = vec.Merge(vec.Or, three, vec.And(two, cells))
			}
			if one != nil {
				two = vec.Merge(vec.Or, two, vec.And(one, cells))
			}
			one = vec.Merge(vec.Or, one, cells)
		}
		placed := vec.Load(s.placed(band))
		s.fault(vec.Or(vec.Xor(one, vec.Words(allCells)), vec.NotAnd(placed, s.lone(band))))
		lone := vec.NotAnd(vec.Or(two, placed), one)
		open = vec.Merge(vec.Or, open, two)
		progress = vec.Merge(vec.Or, progress, vec.Or(lone, vec.Xor(placed, s.known(band))))
		build.VMOVDQU(lone, s.lone(band))
		build.VMOVDQU(placed, s.known(band))
		build.VMOVDQU(vec.NotAnd(three, two), s.pairs(band))
	}
	return open, progress
}

// foldRows leaves the union of the three rows in the given one, and rubbish in the others.
func foldRows(cells vec.Vector, into int) (union vec.Vector) {
	for row := range bands {
		union = vec.Merge(vec.Or, union, vec.Shift(cells, (into-row)*rowStride))
	}
	return union
}

func rowsOf(cells vec.Vector) vec.Vector {
	carries := vec.And(vec.Add(cells, vec.Words(allCells)), vec.Words((firstRow+1)*eachRow))
	return vec.Sub(carries, vec.Shift(carries, -9))
}

func crossed(m, turned vec.Vector) vec.Vector {
	return vec.Or(vec.And(m, nextRow(turned)), vec.And(turned, nextRow(m)))
}
func nextRow(m vec.Vector) vec.Vector {
	return vec.Or(vec.Shift(m, -rowStride), vec.Shift(m, 2*rowStride))
}
func nextColumn(m vec.Vector) vec.Vector { return turn(m, 1, 0o333) }
func nextBox(m vec.Vector) vec.Vector    { return turn(m, 3, 0o077) }

// turn rotates groups of three fields of that width; low is the first two fields of each group in a row.
func turn(m vec.Vector, width int, low uint32) vec.Vector {
	return vec.Or(vec.And(vec.Shift(m, -width), vec.Words(low*eachRow)), vec.And(vec.Shift(m, 2*width), vec.Words((firstRow^low)*eachRow)))
}

// isZero has a bit for each lane.
func isZero(v vec.Vector) reg.GPVirtual {
	lanes := build.GP32()
	build.VMOVMSKPS(vec.Equal(v, vec.Words(0)), lanes)
	return lanes
}

package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const digitsPerGroup = 3

// sweeper emits a group's digits a stage at a time, so that the CPU always has three independent
// chains in view. Between stages the candidates wait in memory: there are too few registers.
type sweeper struct {
	state
	taken   [bands]vec // the cells placed in this sweep
	faults  vec        // non-zero in a dead lane
	fewest  vec        // the least of all candidate words: 0 if a digit has no place in some band
	columns vec        // the columns in which every digit has a place
}

func sweep() {
	declare("sweepAVX2", "func(state *uint32) uint32", "sweeps all lanes of the state that begins there, and returns their outcome.")
	s := sweeper{state: stateParam("state")}
	for first := 0; first < digits; first += digitsPerGroup {
		s.group(first)
	}
	s.fault(equal(s.fewest, splat(0)))
	s.fault(notAnd(s.columns, splat(firstRow)))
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
	build.VZEROUPPER()
	build.RET()
}

func (s *sweeper) fault(v vec) { s.faults = merge(or, s.faults, v) }

func (s *sweeper) group(first int) {
	var matrices [digitsPerGroup]vec
	stage := func(name string, step func(digit int, m vec) vec) {
		build.Commentf("Digits %d to %d: %s", first+1, first+digitsPerGroup, name)
		for i := range matrices {
			matrices[i] = step(first+i, matrices[i])
		}
	}
	stage("prune, and gather the columns", s.prune)
	stage("the columns that a permutation supports", func(_ int, m vec) vec { return nextColumn(crossed(m, nextColumn(m))) })
	stage("keep those, and gather the triples", s.keepColumns)
	stage("the triples that a permutation supports", func(_ int, m vec) vec { return nextRow(nextBox(crossed(m, nextBox(m)))) })
	stage("keep those, and find the singles", func(digit int, m vec) vec {
		s.keepTriples(digit, m)
		return nil
	})
	for band, cells := range s.taken {
		build.VMOVDQU(or(cells, s.placed(band)), s.placed(band))
	}
}

func (s *sweeper) prune(digit int, _ vec) (columns vec) {
	for band := range bands {
		cells := fetch(s.candidates(digit, band))
		lone := and(cells, s.lone(band))
		filled := notAnd(fetch(s.singles(digit, band)), s.placed(band))
		cells = or(notAnd(or(filled, rowsOf(lone)), cells), lone)
		build.VMOVDQU(cells, s.candidates(digit, band))
		columns = merge(or, columns, and(foldRows(cells, band), splat(firstRow<<(band*rowStride))))
	}
	return columns
}

func (s *sweeper) keepColumns(digit int, columns vec) (triples vec) {
	for band := range bands {
		row := and(shift(columns, -(band+1)%bands*rowStride), splat(firstRow))
		cells := and(multiply(row, splat(eachRow)), s.candidates(digit, band))
		build.VMOVDQU(cells, s.candidates(digit, band))
		lowTwo := splat(0o333 * eachRow)
		occupied := and(or(add(and(cells, lowTwo), lowTwo), cells), splat(0o444*eachRow))
		triples = merge(or, triples, shift(occupied, band-2))
	}
	return triples
}

func (s *sweeper) keepTriples(digit int, triples vec) {
	var anywhere vec
	for band := range bands {
		firsts := and(shift(triples, -band), splat(0o111*eachRow))
		cells := and(sub(shift(firsts, 3), firsts), s.candidates(digit, band))
		build.VMOVDQU(cells, s.candidates(digit, band))
		s.fewest, anywhere = merge(least, s.fewest, cells), merge(or, anywhere, cells)
		singles := notAnd(rowsOf(and(sub(cells, splat(eachRow)), cells)), cells)
		build.VMOVDQU(singles, s.singles(digit, band))
		if s.taken[band] != nil {
			s.fault(and(s.taken[band], singles))
		}
		s.taken[band] = merge(or, s.taken[band], singles)
	}
	s.columns = merge(and, s.columns, foldRows(anywhere, 0))
}

func (s *sweeper) countCandidates() (open, progress vec) {
	for band := range bands {
		build.Commentf("Band %d: count each cell's candidates", band+1)
		var one, two, three vec
		for digit := range digits {
			cells := fetch(s.candidates(digit, band))
			if two != nil {
				three = merge(or, three, and(two, cells))
			}
			if one != nil {
				two = merge(or, two, and(one, cells))
			}
			one = merge(or, one, cells)
		}
		placed := fetch(s.placed(band))
		s.fault(or(xor(one, splat(allCells)), notAnd(placed, s.lone(band))))
		lone := notAnd(or(two, placed), one)
		open = merge(or, open, two)
		progress = merge(or, progress, or(lone, xor(placed, s.known(band))))
		build.VMOVDQU(lone, s.lone(band))
		build.VMOVDQU(placed, s.known(band))
		build.VMOVDQU(notAnd(three, two), s.pairs(band))
	}
	return open, progress
}

// foldRows leaves the union of the three rows in the given one, and rubbish in the others.
func foldRows(cells vec, into int) (union vec) {
	for row := range bands {
		union = merge(or, union, shift(cells, (into-row)*rowStride))
	}
	return union
}

func rowsOf(cells vec) vec {
	carries := and(add(cells, splat(allCells)), splat((firstRow+1)*eachRow))
	return sub(carries, shift(carries, -9))
}

func crossed(m, turned vec) vec { return or(and(m, nextRow(turned)), and(turned, nextRow(m))) }
func nextRow(m vec) vec         { return or(shift(m, -rowStride), shift(m, 2*rowStride)) }
func nextColumn(m vec) vec      { return turn(m, 1, 0o333) }
func nextBox(m vec) vec         { return turn(m, 3, 0o077) }

// turn rotates groups of three fields of that width; low is the first two fields of each group in a row.
func turn(m vec, width int, low uint32) vec {
	return or(and(shift(m, -width), splat(low*eachRow)), and(shift(m, 2*width), splat((firstRow^low)*eachRow)))
}

// isZero has a bit for each lane.
func isZero(v vec) reg.GPVirtual {
	lanes := build.GP32()
	build.VMOVMSKPS(equal(v, splat(0)), lanes)
	return lanes
}

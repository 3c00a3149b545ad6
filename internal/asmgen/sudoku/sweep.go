package main

import "puzzlekit/internal/asmgen/vec"

const digitsPerGroup = 3

var sweep = vec.Kernel{
	Name: "sweepKernel", Parameters: "s *state", Result: "outcome", Doc: "is sweepPortable, for all lanes.",
	Body: func() { (&sweeper{state: state{vec.Address("s")}}).sweep() },
}

// sweeper records a group's digits a stage at a time, so that the CPU always has three independent
// chains in view. Between stages the candidates wait in memory: there are too few registers.
type sweeper struct {
	state
	taken   [bands]vec.Vector // the cells placed in this sweep
	faults  vec.Vector        // non-zero in a dead lane
	fewest  vec.Vector        // the least of all candidate words: 0 if a digit has no place in some band
	columns vec.Vector        // the columns in which every digit has a place
}

func (s *sweeper) sweep() {
	for first := 0; first < digits; first += digitsPerGroup {
		s.group(first)
	}
	s.fault(vec.U32.Equal(s.fewest, vec.Zero()))
	s.fault(vec.AndNot(each(firstRow), s.columns))
	open, progress := s.countCandidates()
	isZero := func(v vec.Vector) vec.Scalar { return vec.U32.EqualMask(v, vec.Zero()) }
	vec.Return(isZero(s.faults).Or(isZero(open).Shift(maxLanes)).Or(isZero(progress).Shift(2 * maxLanes)))
}

func (s *sweeper) fault(v vec.Vector) { s.faults = vec.Merge(vec.Or, s.faults, v) }

func (s *sweeper) group(first int) {
	var matrices [digitsPerGroup]vec.Vector
	for i := range matrices {
		matrices[i] = s.prune(first + i)
	}
	for i, columns := range matrices {
		matrices[i] = nextColumn(crossed(columns, nextColumn(columns)))
	}
	for i, columns := range matrices {
		matrices[i] = s.keepColumns(first+i, columns)
	}
	for i, triples := range matrices {
		matrices[i] = nextRow(nextBox(crossed(triples, nextBox(triples))))
	}
	for i, triples := range matrices {
		s.keepTriples(first+i, triples)
	}
	for band, cells := range s.taken {
		s.placed(band).Store(vec.Or(cells, s.placed(band).Load()))
	}
}

func (s *sweeper) prune(digit int) (columns vec.Vector) {
	for band := range bands {
		cells := s.candidates(digit, band).Load()
		lone := vec.And(cells, s.lone(band).Load())
		filled := vec.AndNot(s.placed(band).Load(), s.singles(digit, band).Load())
		cells = vec.Or(vec.AndNot(cells, vec.Or(filled, rowsOf(lone))), lone)
		s.candidates(digit, band).Store(cells)
		columns = vec.Merge(vec.Or, columns, vec.And(foldRows(cells, band), each(firstRow<<(band*rowStride))))
	}
	return columns
}

func (s *sweeper) keepColumns(digit int, columns vec.Vector) (triples vec.Vector) {
	for band := range bands {
		row := vec.And(shift(columns, -(band+1)%bands*rowStride), each(firstRow))
		cells := vec.And(vec.U32.Multiply(row, each(eachRow)), s.candidates(digit, band).Load())
		s.candidates(digit, band).Store(cells)
		lowTwo := each(0o333 * eachRow)
		occupied := vec.And(vec.Or(add(vec.And(cells, lowTwo), lowTwo), cells), each(0o444*eachRow))
		triples = vec.Merge(vec.Or, triples, shift(occupied, band-2))
	}
	return triples
}

func (s *sweeper) keepTriples(digit int, triples vec.Vector) {
	var anywhere vec.Vector
	for band := range bands {
		firsts := vec.And(shift(triples, -band), each(0o111*eachRow))
		cells := vec.And(sub(shift(firsts, 3), firsts), s.candidates(digit, band).Load())
		s.candidates(digit, band).Store(cells)
		s.fewest, anywhere = vec.Merge(vec.U32.Min, s.fewest, cells), vec.Merge(vec.Or, anywhere, cells)
		singles := vec.AndNot(cells, rowsOf(vec.And(sub(cells, each(eachRow)), cells)))
		s.singles(digit, band).Store(singles)
		if digit > 0 {
			s.fault(vec.And(s.taken[band], singles))
		}
		s.taken[band] = vec.Merge(vec.Or, s.taken[band], singles)
	}
	s.columns = vec.Merge(vec.And, s.columns, foldRows(anywhere, 0))
}

func (s *sweeper) countCandidates() (open, progress vec.Vector) {
	for band := range bands {
		var one, two, three vec.Vector
		for digit := range digits {
			cells := s.candidates(digit, band).Load()
			if digit >= 2 {
				three = vec.Merge(vec.Or, three, vec.And(two, cells))
			}
			if digit >= 1 {
				two = vec.Merge(vec.Or, two, vec.And(one, cells))
			}
			one = vec.Merge(vec.Or, one, cells)
		}
		placed := s.placed(band).Load()
		s.fault(vec.Or(vec.Xor(one, each(allCells)), vec.AndNot(s.lone(band).Load(), placed)))
		lone := vec.AndNot(one, vec.Or(two, placed))
		open = vec.Merge(vec.Or, open, two)
		progress = vec.Merge(vec.Or, progress, vec.Or(lone, vec.Xor(placed, s.known(band).Load())))
		s.lone(band).Store(lone)
		s.known(band).Store(placed)
		s.pairs(band).Store(vec.AndNot(two, three))
	}
	return open, progress
}

// foldRows leaves the union of the three rows in the given one, and rubbish in the others.
func foldRows(cells vec.Vector, into int) (union vec.Vector) {
	for row := range bands {
		union = vec.Merge(vec.Or, union, shift(cells, (into-row)*rowStride))
	}
	return union
}

func rowsOf(cells vec.Vector) vec.Vector {
	carries := vec.And(add(cells, each(allCells)), each((firstRow+1)*eachRow))
	return sub(carries, shift(carries, -9))
}

func crossed(m, turned vec.Vector) vec.Vector {
	return vec.Or(vec.And(m, nextRow(turned)), vec.And(turned, nextRow(m)))
}

func nextRow(m vec.Vector) vec.Vector    { return vec.Or(shift(m, -rowStride), shift(m, 2*rowStride)) }
func nextColumn(m vec.Vector) vec.Vector { return turn(m, 1, 0o333) }
func nextBox(m vec.Vector) vec.Vector    { return turn(m, 3, 0o077) }

// turn rotates groups of three fields of that width; low is the first two fields of each group in a row.
func turn(m vec.Vector, width int, low uint64) vec.Vector {
	return vec.Or(vec.And(shift(m, -width), each(low*eachRow)), vec.And(shift(m, 2*width), each((firstRow^low)*eachRow)))
}

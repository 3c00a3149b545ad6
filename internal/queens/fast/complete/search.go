package complete

import (
	"math"
	"slices"

	"puzzlekit/internal/budget"
)

// The four lines through a square. Every row and column needs a queen; a diagonal may go without.
const (
	rowLine = iota
	columnLine
	fallingLine
	risingLine
	directions
)

// square is the numbers of its lines. A row's is the row; a column's is the side plus the column.
type square [directions]int32

// search is exhaustive. It branches on the row or column that has the fewest free squares for the
// number of times that it has run out of them, so that it comes to the hard part of a board first.
type search struct {
	*position
	ticker *budget.Ticker
	dice   dice
	bytes  int64

	squares []square // those that were free at the start
	members []int32  // the squares of each line in turn
	start   []int32  // by line: where its members begin
	isFree  []uint8  // by square: 1 or 0
	trail   []int32  // the squares that are not free, oldest first
	chosen  []int32  // the squares with a queen

	needy []int32 // the vacant rows and columns
	needs []need  // by line

	isHopeless bool // a set of rows has too few lines to go round
	nodesLeft  int
	endgame    *endgame // if set, fills the last rows
}

type need struct {
	free   int32   // squares, or [filled]
	weight float32 // 1 over one more than the times that it has run out
}

// filled marks a line that has its queen. No line has that many squares.
const filled = 1 << 30

const (
	bytesPerSquare = 4*directions + 4*directions + 1 + 4
	bytesPerRow    = 128
)

func newSearch(p *position, spend *budget.Budget, ticker *budget.Ticker) (*search, error) {
	spend.UseEngine("fewest")
	side := int32(len(p.Columns))
	s := &search{position: p, ticker: ticker}
	count := 0
	s.eachFree(func(_, _ int32) bool { count++; return spend.Fits(int64(count) * bytesPerSquare) })
	s.bytes = int64(count)*bytesPerSquare + int64(side)*bytesPerRow
	if err := spend.Reserve(s.bytes, "the exhaustive search"); err != nil {
		return nil, err
	}
	s.squares, s.trail, s.isFree = make([]square, 0, count), make([]int32, 0, count+1), slices.Repeat([]uint8{1}, count)
	s.eachFree(func(row, col int32) bool {
		s.squares = append(s.squares, square{row, side + col, 2*side + p.fallingAt(row, col), 4*side + row + col})
		return true
	})
	s.index(6 * side)
	if err := ticker.Err(); err != nil {
		s.release(spend)
		return nil, err
	}
	s.needs = make([]need, 2*side)
	for i, row := range p.rows {
		s.needy = append(s.needy, row, side+p.cols[i])
	}
	for _, line := range s.needy {
		s.needs[line] = need{free: int32(len(s.line(line))), weight: 1}
	}
	s.isHopeless = !s.canMatch(columnLine) || !s.canMatch(fallingLine) || !s.canMatch(risingLine)
	return s, nil
}

func (s *search) release(spend *budget.Budget) { spend.Release(s.bytes) }

func (s *search) eachFree(visit func(row, col int32) bool) {
	for _, row := range s.rows {
		for _, col := range s.cols {
			if !s.ticker.Tick() || s.conflicts(row, col) == 0 && !visit(row, col) {
				return
			}
		}
	}
}

func (s *search) index(lines int32) {
	s.start, s.members = make([]int32, lines+2), make([]int32, directions*len(s.squares))
	for i := 0; i < len(s.squares) && s.ticker.Tick(); i++ {
		for _, line := range s.squares[i] {
			s.start[line+2]++
		}
	}
	for line := range lines {
		s.start[line+2] += s.start[line+1]
	}
	for i := 0; i < len(s.squares) && s.ticker.Tick(); i++ {
		for _, line := range s.squares[i] {
			s.members[s.start[line+1]] = int32(i)
			s.start[line+1]++
		}
	}
}

func (s *search) line(line int32) []int32 { return s.members[s.start[line]:s.start[line+1]] }

func (s *search) column(id int32) int32 { return s.squares[id][columnLine] - int32(len(s.Columns)) }

// place puts a queen on a free square, and returns the mark that [search.takeBack] needs.
func (s *search) place(id int32) (mark int) {
	mark, s.chosen = len(s.trail), append(s.chosen, id)
	trail, end, isFree := s.trail[:cap(s.trail)], mark, s.isFree
	for _, line := range s.squares[id] {
		for _, member := range s.line(line) { // whether it is free is too random for a jump
			trail[end] = member
			end += int(isFree[member])
			isFree[member] = 0
		}
	}
	s.trail = trail[:end]
	s.addFree(id, filled)
	for _, member := range trail[mark:end] {
		s.addFree(member, -1)
	}
	return mark
}

func (s *search) takeBack(mark int) {
	for _, member := range s.trail[mark:] {
		s.isFree[member] = 1
		s.addFree(member, +1)
	}
	last := len(s.chosen) - 1
	s.addFree(s.chosen[last], -filled)
	s.trail, s.chosen = s.trail[:mark], s.chosen[:last]
}

func (s *search) addFree(id, change int32) {
	lines, needs := &s.squares[id], s.needs
	needs[lines[rowLine]].free += change
	needs[lines[columnLine]].free += change
}

// branches is the squares of the line to fill next, of which only the free ones count.
func (s *search) branches() []int32 {
	// One word ranks a line without a jump: whether it is filled, its score (whose bits order as it does), its number.
	best, needs := uint64(math.MaxUint64), s.needs
	for _, line := range s.needy {
		n := needs[line]
		if n.free == 0 {
			needs[line].weight = 1 / (1/n.weight + 1)
			return nil
		}
		score := uint64(math.Float32bits(float32(n.free-1) * n.weight))
		best = min(best, uint64(n.free&filled)<<33|score<<32|uint64(line))
	}
	return s.line(int32(best))
}

type outcome int

const (
	exhausted outcome = iota
	solved
	gaveUp
)

// explore visits the completions of the chosen squares, and stops at the first for which visit
// returns false. It leaves the chosen squares as they were.
func (s *search) explore(visit func() bool) outcome {
	if s.isHopeless {
		return exhausted
	}
	vacant := len(s.rows) - len(s.chosen)
	if vacant == 0 {
		return s.report(visit)
	}
	s.nodesLeft--
	if s.nodesLeft < 0 || !s.ticker.Tick() {
		return gaveUp
	}
	ids := s.branches()
	if ids != nil && s.endgame != nil && vacant <= endgameRows {
		return s.finish(visit)
	}
	first := s.dice.below(len(ids))
	for _, part := range [...][]int32{ids[first:], ids[:first]} {
		for _, id := range part {
			if s.isFree[id] == 0 {
				continue
			}
			mark := s.place(id)
			result := s.explore(visit)
			s.takeBack(mark)
			if result != exhausted {
				return result
			}
		}
	}
	return exhausted
}

// report puts the chosen squares on the board, and visits that solution.
func (s *search) report(visit func() bool) outcome {
	for _, id := range s.chosen {
		s.Columns[s.squares[id][rowLine]] = s.column(id)
	}
	if visit() {
		return exhausted
	}
	return solved
}

// try looks for one completion within so many nodes.
func (s *search) try(nodes int) outcome {
	s.nodesLeft = nodes
	return s.explore(func() bool { return false })
}

func (s *search) each(visit func() bool) {
	s.nodesLeft = math.MaxInt
	s.explore(visit)
}

// canFinish looks for one completion, and starts again whenever it seems lost.
func (s *search) canFinish() bool {
	result := gaveUp
	for nodes := firstNodesPerRow * len(s.rows); result == gaveUp && s.ticker.Err() == nil; nodes *= 2 {
		result = s.try(nodes)
	}
	return result == solved
}

// list fills the rows in order, but enters a branch only when it is known to hold a solution.
// hasWitness says that s.Columns holds one for this branch, which saves finding it again.
func (s *search) list(depth int, hasWitness bool, visit func() bool) bool {
	if depth == len(s.rows) {
		return visit()
	}
	row := s.rows[depth]
	for _, id := range s.line(row) {
		if s.isFree[id] == 0 {
			continue
		}
		mark, goOn := s.place(id), s.ticker.Tick()
		if goOn && (hasWitness && s.Columns[row] == s.column(id) || s.canFinish()) {
			hasWitness, goOn = false, s.list(depth+1, true, visit)
		}
		s.takeBack(mark)
		if !goOn {
			return false
		}
	}
	return true
}

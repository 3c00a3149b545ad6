package fast

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// terrain is what a [stateSearch] finds at an index.
type terrain uint8

const (
	wall terrain = 1 << iota
	letter
	goal
	awayShift = iota // above these is the set of straight moves that lead away from the goal
)

// survey fills in the terrain, and the first layer of nodes. There a wall turns away a path that has one life,
// and a cell off the board any path.
func (s *stateSearch[L]) survey() (err error) {
	m, open := s.maze, s.open
	s.best, err = extendTable(s.budget, s.best, s.layerSize())
	if err != nil {
		return err
	}
	s.terrain, err = budget.Make[terrain](s.budget, open.Size(), "the search's map")
	if err != nil {
		return err
	}
	markWalls(open, s.terrain, wall)
	first, last := m.Bit(board.Cell{}), m.Bit(m.LastCell())
	done := 0
	for row := first.Row; row <= last.Row; row++ {
		from := open.Index(board.Cell{Row: row, Col: first.Col})
		cells := s.terrain[from:][:last.Col+1-first.Col]
		fill(s.best[done:from<<s.headingBits], ^L(0))
		done = (from + len(cells)) << s.headingBits
		nodes, shift := s.best[from<<s.headingBits:done], s.headingBits&3
		for i := range nodes {
			nodes[i] = L(cells[i>>shift])
		}
		if s.estimate != nil {
			markAway(cells, row, open.Cell(s.goals[0]))
		}
	}
	fill(s.best[done:], ^L(0))

	s.useful, s.layers, s.layerOf = m.Wanted, []board.Keys{0}, map[board.Keys]int{0: 0}
	for _, at := range s.goals {
		s.terrain[at] |= goal
	}
	for cell, l := range m.Letters {
		s.terrain[m.Index(cell)] |= letter
		s.useful |= l.Needs()
	}
	if s.useful != 0 {
		s.blank, err = budget.Make[L](s.budget, len(s.best), "the search's states")
		copy(s.blank, s.best)
	}
	return err
}

func fill[T any](table []T, value T) {
	for i := range table {
		table[i] = value
	}
}

func markAway(cells []terrain, row int, aim board.Cell) {
	vertical := bit(row <= aim.Row)<<board.Up | bit(row >= aim.Row)<<board.Down
	for col := range cells {
		cells[col] |= terrain(vertical|bit(col <= aim.Col)<<board.Left|bit(col >= aim.Col)<<board.Right) << awayShift
	}
}

func (s *stateSearch[L]) layerSize() int { return s.open.Size() << s.headingBits }

func (s *stateSearch[L]) keysOf(w walker) board.Keys { return s.layers[w.node/uint32(s.layerSize())] }

// layer is the first node of those for a set of keys.
func (s *stateSearch[L]) layer(keys board.Keys) (first int, err error) {
	first, exists := s.layerOf[keys]
	if exists {
		return first, nil
	}
	first = len(s.best)
	s.best, err = extendTable(s.budget, s.best, len(s.blank))
	if err != nil {
		return 0, err
	}
	copy(s.best[first:], s.blank)
	s.layers = append(s.layers, keys)
	s.layerOf[keys] = first
	return first, nil
}

package maze

import (
	"context"
	"math/rand/v2"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// Kind is a sort of maze to generate.
type Kind string

// The kinds.
const (
	Perfect Kind = "perfect" // one way between any two open cells
	Braid   Kind = "braid"   // a perfect maze whose dead ends are broken through
	Random  Kind = "random"  // each cell is a wall by chance, so there may be no way
	Open    Kind = "open"    // no walls
)

// Kinds lists the values of [GenerateOptions.Kind].
var Kinds = []Kind{Perfect, Braid, Random, Open}

// GenerateOptions is what to generate. Rows and Cols count walls too, and are at least 1.
type GenerateOptions struct {
	Kind       Kind
	Rows, Cols int
	Density    float64 // the share of walls in a random maze
}

// Generate makes a maze whose ends, at the top left and the bottom right, are open.
func Generate(ctx context.Context, g GenerateOptions, rng *rand.Rand, o Options) (*Maze, error) {
	b := o.Budget
	if !board.Fits(g.Rows, g.Cols) {
		return nil, board.ErrTooLarge
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	open, err := board.New(g.Rows, g.Cols, b)
	if err != nil {
		return nil, err
	}
	c := carver{Board: open, rng: rng, ticker: b.Ticker(ctx)}
	defer c.ticker.Flush()
	switch g.Kind {
	case Open:
		c.scatter(0)
	case Random:
		c.scatter(g.Density)
	default:
		if err := c.carve(b); err != nil {
			return nil, err
		}
		if g.Kind == Braid {
			c.braid()
		}
		c.finishEdge(g.Kind == Perfect)
	}
	goal := Cell{Row: g.Rows - 1, Col: g.Cols - 1}
	open.Set(open.Index(Cell{}))
	open.Set(open.Index(goal))
	return &Maze{Starts: []Cell{{}}, Goals: []Cell{goal}, Open: open, Style: board.PlainStyle()}, c.ticker.Err()
}

// carver opens cells. Its rooms are the cells of even row and column, with a wall or a door between each two.
type carver struct {
	*board.Board
	rng    *rand.Rand
	ticker budget.Ticker
}

func (c *carver) scatter(density float64) {
	for row := range c.Rows {
		if !c.ticker.Add(int64(c.Cols)) {
			return
		}
		first := c.Index(Cell{Row: row})
		for col := range c.Cols {
			if density == 0 || c.rng.Float64() >= density {
				c.Set(first + col)
			}
		}
	}
}

// carve is a randomised depth-first search: it walks into rooms that are still closed, and backs up when there is none.
func (c *carver) carve(b *budget.Budget) error {
	path, err := budget.Make[Move](b, (c.Rows+1)/2*((c.Cols+1)/2), "the maze's path")
	if err != nil {
		return err
	}
	defer budget.Free(b, path)
	at, depth := Cell{}, 0
	c.Set(c.Index(at))
	for c.ticker.Tick() {
		if move, ok := c.pickClosed(at, 2); ok {
			c.Set(c.Index(move.From(at)))
			at = move.From(move.From(at))
			c.Set(c.Index(at))
			path[depth] = move
			depth++
			continue
		}
		if depth == 0 {
			break
		}
		depth--
		back := path[depth].Opposite()
		at = back.From(back.From(at))
	}
	return nil
}

// pickClosed picks a move towards a neighbouring room whose door (1 step away) or itself (2 steps) is closed.
func (c *carver) pickClosed(room Cell, steps int) (Move, bool) {
	var choices [4]Move
	count, index := 0, c.Index(room)
	for move := range Move(4) {
		if c.Contains(move.From(move.From(room))) && !c.Has(index+steps*c.Offset(move)) {
			choices[count] = move
			count++
		}
	}
	if count < 2 {
		return choices[0], count == 1
	}
	return choices[c.rng.Uint32N(uint32(count))], true
}

// braid opens a second door in each dead end.
func (c *carver) braid() {
	for row := 0; row < c.Rows; row += 2 {
		if !c.ticker.Add(int64(c.Cols)) {
			return
		}
		for col := 0; col < c.Cols; col += 2 {
			room, doors := Cell{Row: row, Col: col}, 0
			for move := range Move(4) {
				if c.At(move.From(room)) {
					doors++
				}
			}
			if doors > 1 {
				continue
			}
			if move, ok := c.pickClosed(room, 1); ok {
				c.Set(c.Index(move.From(room)))
			}
		}
	}
}

// finishEdge deals with the last row or column of an even side, which has no rooms. It joins the last
// room to the corner, and may give the others a dead end there.
func (c *carver) finishEdge(withDeadEnds bool) {
	lastRow, lastCol := (c.Rows-1)&^1, (c.Cols-1)&^1
	c.Set(c.Index(Cell{Row: c.Rows - 1, Col: lastCol}))
	if !withDeadEnds {
		return
	}
	for col := 0; col < lastCol; col += 2 {
		if c.rng.Uint32N(2) == 0 {
			c.Set(c.Index(Cell{Row: c.Rows - 1, Col: col}))
		}
	}
	for row := 0; row < lastRow; row += 2 {
		if c.rng.Uint32N(2) == 0 {
			c.Set(c.Index(Cell{Row: row, Col: c.Cols - 1}))
		}
	}
}

// Walled puts a wall around a grid, with a gap above its top left cell and one below its bottom
// right, so that a picture of it shows its ends.
func Walled(m *Maze, b *budget.Budget) (*Maze, error) { return walled(m, m.Rows(), m.Cols(), b) }

// Lined is [Walled] with thin walls, for a perfect or braided maze that is to be printed. The last
// row or column of an even side has no rooms, and is left out.
func Lined(m *Maze, b *budget.Budget) (*Maze, error) {
	lined, err := walled(m, (m.Rows()-1)|1, (m.Cols()-1)|1, b)
	if err != nil {
		return nil, err
	}
	for _, gap := range []Cell{lined.Start, lined.Goals[0]} {
		lined.Open.Clear(lined.Index(gap))
		lined.Style.Gaps = append(lined.Style.Gaps, lined.Index(gap))
	}
	lined.ThinWalls = true
	lined.Start, lined.Starts[0] = Cell{}, Cell{}
	lined.Goals[0] = lined.LastCell()
	return lined, nil
}

func walled(m *Maze, rows, cols int, b *budget.Budget) (*Maze, error) {
	open, err := board.New(rows+2, cols+2, b)
	if err != nil {
		return nil, err
	}
	for index := range m.Open.Indices() {
		if c := m.Open.Cell(index); c.Row < rows && c.Col < cols {
			open.Set(open.Index(board.DownRight.From(c)))
		}
	}
	start, goal := Cell{Col: 1}, Cell{Row: open.Rows - 1, Col: open.Cols - 2}
	open.Set(open.Index(start))
	open.Set(open.Index(goal))
	return &Maze{Start: start, Starts: []Cell{start}, Goals: []Cell{goal}, Open: open, Style: m.Style}, nil
}

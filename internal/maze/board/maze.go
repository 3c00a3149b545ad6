package board

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"puzzlekit/internal/budget"
)

// Maze is a board, its ends and its rules. The ends must be on the board.
//
// Where walls are lines between the cells, as in a drawing, the bitmap has a bit for each line as
// well, so a move between two cells is two steps on the bitmap.
type Maze struct {
	Open      *Board
	ThinWalls bool // cell (r, c) is bit (2r+1, 2c+1), and the bits between are walls or doors

	Land, Water *Board   // nil unless a map has water. No move leads from one to the other, so Open is the start's.
	Weights     *Weights // nil unless cells have costs
	Symbols     *Symbols // nil unless a move must stay on one symbol

	Start        Cell
	Starts       []Cell   // all that are known; most engines see only Start, which is one of them
	Goals        []Cell   // a path ends at the first of them that it meets
	Diagonal     Diagonal // None with ThinWalls
	UnitDiagonal bool     // a diagonal move costs 1, not √2
	Banned       Moves    // the moves that may not be made
	CountStart   bool     // a path's length includes its first cell
	Knight       bool     // the moves are a knight's; not with ThinWalls or a Diagonal
	StateRules

	Style Style
}

// Symbols is what a grid shows in each cell.
type Symbols struct {
	At    []uint32 // by index; 0 is a wall
	Names []string // by the numbers in At
}

// Style is how a maze was written or drawn, so that an answer can look the same.
type Style struct {
	Wall, Open, Start, Goal rune

	Post  rune   // of a drawing; BoxPost for box-drawing characters
	Pitch int    // characters from one post to the next
	Gaps  []int  // the doors of the outer wall that were shut, as ascending indices
	IsMap bool   // of the Moving AI benchmarks
	Image Canvas // nil unless the maze is a picture
}

// BoxPost is the post of a drawing in box-drawing characters, which takes the shape of the walls that meet it.
const BoxPost = '┼'

// Canvas is the picture that a maze was read from.
type Canvas interface {
	// Paint returns the picture with a path on it, given in steps from a bit of the bitmap.
	Paint(start Cell, steps Path, b *budget.Budget) (image.Image, error)
}

// PlainStyle is the style of a maze that has none of its own.
func PlainStyle() Style {
	return Style{Wall: '#', Open: '.', Start: 'S', Goal: 'G', Post: '+', Pitch: 4}
}

// IsGap reports whether an index is among the gaps.
func (s *Style) IsGap(index int) bool {
	_, found := slices.BinarySearch(s.Gaps, index)
	return found
}

// StartAt sets the start. From water, the water is open and the land is not.
func (m *Maze) StartAt(c Cell) {
	m.Start = c
	if m.Water == nil {
		return
	}
	m.Open = m.Land
	if m.Water.At(c) {
		m.Open = m.Water
	}
}

// Origins is the starts that one search can take together. Land and water need a search each.
func (m *Maze) Origins() []Cell {
	if len(m.Starts) < 2 || m.Water != nil {
		return []Cell{m.Start}
	}
	return m.Starts
}

// Rows is the height in cells.
func (m *Maze) Rows() int { return m.Open.Rows / m.stepsPerMove() }

// Cols is the width in cells.
func (m *Maze) Cols() int { return m.Open.Cols / m.stepsPerMove() }

// LastCell is the bottom right corner.
func (m *Maze) LastCell() Cell { return Cell{Row: m.Rows() - 1, Col: m.Cols() - 1} }

func (m *Maze) stepsPerMove() int {
	if m.ThinWalls {
		return 2
	}
	return 1
}

// Bit is where a cell lies on the bitmap.
func (m *Maze) Bit(c Cell) Cell {
	if m.ThinWalls {
		return Cell{Row: 2*c.Row + 1, Col: 2*c.Col + 1}
	}
	return c
}

// Index is a cell's index on the bitmap.
func (m *Maze) Index(c Cell) int { return m.Open.Index(m.Bit(c)) }

// CellAt is the inverse of [Maze.Index].
func (m *Maze) CellAt(index int) Cell {
	bit := m.Open.Cell(index)
	return Cell{Row: bit.Row / m.stepsPerMove(), Col: bit.Col / m.stepsPerMove()}
}

// OpenCells is how many cells are not walls.
func (m *Maze) OpenCells() int { return m.CountCells(m.Open) }

// CountCells is how many of the maze's cells are set on a bitmap like its own.
func (m *Maze) CountCells(g *Board) int {
	if !m.ThinWalls {
		return g.Count()
	}
	count := 0
	for row := 1; row < g.Rows; row += 2 {
		for _, word := range g.Row(row) {
			count += bits.OnesCount64(word & OddColumns)
		}
	}
	return count
}

// Contains reports whether the cell is on the board.
func (m *Maze) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < m.Rows() && c.Col >= 0 && c.Col < m.Cols()
}

// IsOpen reports whether the cell is on the board and not a wall.
func (m *Maze) IsOpen(c Cell) bool { return m.Contains(c) && m.Open.Has(m.Index(c)) }

// Allows reports whether a move is among those of the rules.
func (m *Maze) Allows(move Move) bool {
	if m.Knight {
		return move >= firstKnightMove
	}
	return move < m.Diagonal.Moves() && !m.Banned.Has(move)
}

// AllowedMoves lists the moves of the rules, in order.
func (m *Maze) AllowedMoves() (moves []Move) {
	for move := range moveCount {
		if m.Allows(move) {
			moves = append(moves, move)
		}
	}
	return moves
}

// CanMove reports whether the rules allow a move from an open cell.
func (m *Maze) CanMove(from Cell, move Move) bool {
	at := m.Index(from)
	if m.Symbols != nil { // other symbols are as walls, so a strict diagonal joins nothing more
		isSame := m.Symbols.At[at] == m.Symbols.At[at+m.Open.Offset(move)]
		return m.Allows(move) && isSame && (move.IsStraight() || m.Diagonal == Cut)
	}
	return m.Allows(move) && m.Open.CanMove(at, move, m.Diagonal)
}

// HasLongDiagonals reports whether a diagonal move is allowed, and costs √2 times a straight one.
func (m *Maze) HasLongDiagonals() bool { return m.Diagonal.Moves() == 8 && !m.UnitDiagonal }

// DiagonalCost is the cost of getting to a diagonal neighbour, by two moves if need be.
func (m *Maze) DiagonalCost() Cost {
	switch {
	case m.Diagonal.Moves() == 4:
		return 2 * StraightCost
	case m.UnitDiagonal:
		return StraightCost
	}
	return DiagonalCost
}

// MoveCost is the cost of a move into a cell. Without weights it is a [Cost].
func (m *Maze) MoveCost(move Move, into Cell) float64 {
	isLong := move.IsDiagonal() && m.HasLongDiagonals()
	switch {
	case m.Weights != nil && isLong:
		return float64(m.Weights.At(m.Index(into)) * math.Sqrt2)
	case m.Weights != nil:
		return m.Weights.At(m.Index(into))
	case isLong:
		return float64(DiagonalCost)
	}
	return float64(StraightCost)
}

// MoveLength is what a move into a cell adds to [Maze.Length].
func (m *Maze) MoveLength(move Move, into Cell) float64 {
	if m.Weights != nil {
		return m.MoveCost(move, into)
	}
	return m.MoveCost(move, into) / float64(StraightCost)
}

// Length is what a path costs.
func (m *Maze) Length(p Path) float64 {
	if m.Weights != nil {
		total, at := m.StartCost(), m.Start
		for _, move := range p {
			at = move.From(at)
			total += m.MoveCost(move, at)
		}
		return total + m.turnsLength(p)
	}
	diagonals := 0
	if m.HasLongDiagonals() {
		for _, move := range p {
			if move.IsDiagonal() {
				diagonals++
			}
		}
	}
	return m.StartCost() + Length(len(p)-diagonals, diagonals) + m.turnsLength(p)
}

// StartCost is the length of a path with no moves.
func (m *Maze) StartCost() float64 { return m.CostToStartAt(m.Start) }

// CostToStartAt is [Maze.StartCost] for any start.
func (m *Maze) CostToStartAt(start Cell) float64 {
	switch {
	case !m.CountStart:
		return 0
	case m.Weights == nil:
		return 1
	}
	return m.Weights.At(m.Index(start))
}

// Length is straight + diagonal·√2.
func Length(straight, diagonal int) float64 {
	// The outer conversion forbids a fused multiply-add, which would round differently on some CPUs.
	return float64(straight) + float64(float64(diagonal)*math.Sqrt2)
}

// Steps turns moves between cells into steps on the bitmap.
func (m *Maze) Steps(p Path) Path {
	if !m.ThinWalls {
		return p
	}
	steps := make(Path, 0, 2*len(p))
	for _, move := range p {
		steps = append(steps, move, move)
	}
	return steps
}

// Moves is the inverse of [Maze.Steps]. It may use the buffer.
func (m *Maze) Moves(buffer, steps Path) Path {
	if !m.ThinWalls {
		return steps
	}
	buffer = buffer[:0]
	for i := 0; i < len(steps); i += 2 {
		buffer = append(buffer, steps[i])
	}
	return buffer
}

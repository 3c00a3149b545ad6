package maze

import (
	"context"
	"iter"
	"strconv"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/fast"
	"puzzlekit/internal/pages"
)

// Extent is how far the starts reach.
type Extent struct {
	Max                float64 // the greatest distance
	Reached, Unreached int     // open cells
}

// Distances is how far each cell is from the nearest start.
type Distances struct {
	Extent
	maze   *Maze
	ranks  []uint32  // by index: a place in values, or 0 for a cell that is not reached
	values []float64 // ascending
}

// Farthest is [Measure] without the table.
func Farthest(ctx context.Context, m *Maze, o Options) (Extent, error) {
	defer o.Budget.Mark()()
	return measure(ctx, m, o, func([]uint32, float64) error { return nil })
}

// Measure finds the length of a shortest path to each open cell, from any of the maze's origins.
// Call [Distances.Free] at the end, even after an error.
func Measure(ctx context.Context, m *Maze, o Options) (*Distances, error) {
	const what, bytesPerValue = "the distances", 24 // in a list that doubles as it grows
	d := &Distances{maze: m, values: []float64{-1}}
	err := o.Budget.Reserve(int64(m.Open.Size())*budget.SizeOf[uint32](), what)
	if err != nil {
		return d, err
	}
	d.ranks = pages.Make[uint32](m.Open.Size())
	d.Extent, err = measure(ctx, m, o, func(cells []uint32, distance float64) (err error) {
		if distance != d.values[len(d.values)-1] {
			d.values = append(d.values, distance)
			err = o.Budget.Reserve(bytesPerValue, what)
		}
		for _, at := range cells {
			d.ranks[at] = uint32(len(d.values) - 1)
		}
		return err
	})
	return d, err
}

// Free ends the table.
func (d *Distances) Free() { pages.Free(d.ranks) }

func measure(ctx context.Context, m *Maze, o Options, report func([]uint32, float64) error) (e Extent, err error) {
	search := fast.Distances
	if o.isClassic() {
		search = classicDistances
	}
	goalless := *m
	goalless.Goals = nil
	err = search(ctx, &goalless, o.Budget, func(cells []uint32, distance float64) error {
		e.Max, e.Reached = distance, e.Reached+len(cells)
		return report(cells, distance)
	})
	if err != nil {
		return e, err
	}
	e.Unreached = m.OpenCells() - e.Reached
	return e, m.CheckLength(e.Max)
}

// At is a cell's distance, if it is reached.
func (d *Distances) At(c Cell) (distance float64, isReached bool) {
	rank := d.ranks[d.maze.Index(c)]
	return d.values[rank], rank != 0
}

// Spelling is how the cells of a row of distances are written.
type Spelling struct{ Separator, Wall, Unreached string }

// Rows yields each row as text, which the next overwrites.
func (d *Distances) Rows(s Spelling) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		m := d.maze
		var line []byte
		for row := range m.Rows() {
			line = line[:0]
			for col := range m.Cols() {
				c := Cell{Row: row, Col: col}
				switch distance, isReached := d.At(c); {
				case isReached && distance == float64(int64(distance)):
					line = strconv.AppendInt(line, int64(distance), 10)
				case isReached:
					line = AppendLength(line, distance)
				case m.IsOpen(c):
					line = append(line, s.Unreached...)
				default:
					line = append(line, s.Wall...)
				}
				line = append(line, s.Separator...)
			}
			if !yield(line[:len(line)-len(s.Separator)]) {
				return
			}
		}
	}
}

package maze

import (
	"context"
	"iter"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/fast"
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
func Measure(ctx context.Context, m *Maze, o Options) (*Distances, error) {
	const what, bytesPerValue = "the distances", 64 // with its text, in lists that double as they grow
	ranks, err := budget.Make[uint32](o.Budget, m.Open.Size(), what)
	if err != nil {
		return nil, err
	}
	d := &Distances{maze: m, ranks: ranks, values: []float64{-1}}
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

func measure(ctx context.Context, m *Maze, o Options, report fast.LevelFunc) (e Extent, err error) {
	search := fast.Distances
	if o.isClassic() {
		search = classicDistances
	}
	goalless := *m
	goalless.Goals = nil
	err = search(ctx, &goalless, o.Budget, func(cells []uint32, distance float64) error {
		e.Max = distance
		e.Reached += len(cells)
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

// RowFormat is how the cells of a row of distances are written.
type RowFormat struct{ Separator, Wall, Unreached string }

// Rows yields each row as text, which the next overwrites.
func (d *Distances) Rows(s RowFormat) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		m := d.maze
		texts, ends := d.formatValues(s.Separator)
		wall, unreached := s.Wall+s.Separator, s.Unreached+s.Separator
		step := m.Index(Cell{Col: 1}) - m.Index(Cell{})
		var line []byte
		for row := range m.Rows() {
			line = line[:0]
			last := m.Index(Cell{Row: row, Col: m.Cols() - 1})
			for at := m.Index(Cell{Row: row}); at <= last; at += step {
				switch rank := d.ranks[at]; {
				case rank != 0:
					line = append(line, texts[ends[rank-1]:ends[rank]]...)
				case m.Open.Has(at):
					line = append(line, unreached...)
				default:
					line = append(line, wall...)
				}
			}
			if !yield(line[:len(line)-len(s.Separator)]) {
				return
			}
		}
	}
}

// formatValues formats each value once, since most stand in many cells. Rank r is texts[ends[r-1]:ends[r]].
func (d *Distances) formatValues(separator string) (texts []byte, ends []int) {
	ends = make([]int, len(d.values))
	for rank := 1; rank < len(ends); rank++ {
		texts = append(AppendLength(texts, d.values[rank]), separator...)
		ends[rank] = len(texts)
	}
	return texts, ends
}

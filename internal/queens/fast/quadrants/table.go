package quadrants

import (
	"math/bits"
	"sync/atomic"

	"puzzlekit/internal/budget"
)

// table is the keys of all the ways to put a queen in each of some columns of a quadrant, grouped
// by the rows that they take.
type table struct {
	keys  []uint64
	start []int32   // by pattern of rows
	rows  []pattern // those that have keys
}

func (t *table) group(rows pattern) []uint64 { return t.keys[t.start[rows]:t.start[rows+1]] }

func (t *table) bytes() int64 { return int64(8*cap(t.keys) + 4*cap(t.start) + 2*cap(t.rows)) }

// maxCachedBytes holds every table up to N = 21. Past that, a table costs little beside its task.
const maxCachedBytes = 512 << 20

// tables makes a layer's tables when they are first needed, and keeps as many as there is room for.
// It is safe for concurrent use.
type tables struct {
	quadrants [2][2]quadrant // by half and side
	room      int64
	used      atomic.Int64
}

type quadrant struct {
	rows   int
	open   []pattern               // by column
	keys   [][16]uint64            // by column and row
	cached []atomic.Pointer[table] // by pattern of columns
}

func newTables(l *layer, room int64) *tables {
	t := &tables{room: room}
	for half := range t.quadrants {
		for side := range t.quadrants[half] {
			q := &t.quadrants[half][side]
			q.rows, q.keys = l.half, make([][16]uint64, l.width(side))
			q.cached = make([]atomic.Pointer[table], 1<<l.width(side))
			for index := range q.keys {
				q.open = append(q.open, l.openRows(half, side, index))
				for depth := range l.half {
					row, col := l.line(half, depth), l.line(side, index)
					q.keys[index][depth] = l.key(row, col) | l.misfits(row, col)<<(l.firstBoardBit()+side*maxBoards)
				}
			}
		}
	}
	return t
}

func (t *tables) get(half, side int, columns pattern, maker *tableMaker) (*table, error) {
	q := &t.quadrants[half][side]
	if cached := q.cached[columns].Load(); cached != nil {
		return cached, nil
	}
	made, err := maker.make(q, columns)
	if err == nil && t.used.Add(made.bytes()) <= t.room {
		q.cached[columns].Store(made)
	}
	return made, err
}

// tableMaker is one thread's scratch space for making tables.
type tableMaker struct {
	budget *budget.Budget
	ticker *budget.Ticker
	found  []placement
	err    error
}

type placement struct {
	key  uint64
	rows pattern
}

func (m *tableMaker) make(q *quadrant, columns pattern) (*table, error) {
	m.found = m.found[:0]
	m.place(q, columns, 0, placement{}, 0, 0)
	if m.err != nil {
		return nil, m.err
	}
	t := &table{keys: make([]uint64, len(m.found), len(m.found)+slack), start: make([]int32, 1<<q.rows+2)}
	for _, p := range m.found {
		t.start[p.rows+2]++
	}
	for rows := range pattern(1) << q.rows {
		if t.start[rows+2] > 0 {
			t.rows = append(t.rows, rows)
		}
		t.start[rows+2] += t.start[rows+1]
	}
	for _, p := range m.found {
		t.keys[t.start[p.rows+1]] = p.key
		t.start[p.rows+1]++
	}
	return t, nil
}

// place fills the columns in every way. inward and outward are the rows that the diagonals of the
// queens so far attack in the column of the previous one.
func (m *tableMaker) place(q *quadrant, columns pattern, previous int, partial placement, inward, outward pattern) {
	if columns == 0 {
		m.found, m.err = budget.Grow(m.budget, m.found, 1, "the count")
		if m.err == nil {
			m.found = append(m.found, partial)
		}
		return
	}
	if !m.ticker.Tick() {
		m.err = m.ticker.Err()
	}
	col := bits.TrailingZeros16(uint16(columns))
	inward, outward = inward<<(col-previous), outward>>(col-previous)
	for free := q.open[col] &^ (partial.rows | inward | outward); free != 0 && m.err == nil; free &= free - 1 {
		row := free & -free
		next := placement{partial.key | q.keys[col][bits.TrailingZeros16(uint16(row))], partial.rows | row}
		m.place(q, columns&(columns-1), col, next, inward|row, outward|row)
	}
}

package complete

import (
	"math"
	"math/bits"

	"puzzlekit/internal/budget"
)

// Where an [endgame] takes over: the board's rows fit in a word, and so few are vacant that little is left to learn.
const (
	maxEndgameSide = 64
	endgameRows    = 24
)

// endgame fills the last rows on bit masks, several times as fast as the [search] would. It branches on the row
// with the fewest free squares, unless a column has only one.
type endgame struct {
	levels  [endgameRows + 1][endgameRows]vacancy // by the number of vacant rows
	columns [maxEndgameSide]int32                 // by row; the board keeps its last solution meanwhile
	ticker  *budget.Ticker
	visit   func() outcome
}

// vacancy is a row that has no queen.
type vacancy struct {
	free uint64 // columns
	row  int32
}

// finish is [search.explore] by the endgame.
func (s *search) finish(visit func() bool) outcome {
	e, side := s.endgame, int32(len(s.Columns))
	rows, columns := e.levels[len(s.rows)-len(s.chosen)][:0], uint64(0)
	for _, line := range s.needy {
		switch {
		case s.needs[line].free >= filled:
		case line >= side:
			columns |= 1 << (line - side)
		default:
			rows = append(rows, vacancy{s.freeColumns(line), line})
		}
	}
	e.visit = func() outcome {
		copy(s.Columns, e.columns[:])
		return s.report(visit)
	}
	copy(e.columns[:], s.Columns)
	return e.branch(rows, columns, 0, rows[0].free)
}

func (s *search) freeColumns(row int32) (free uint64) {
	for _, id := range s.line(row) {
		free |= uint64(s.isFree[id]) << s.column(id)
	}
	return free
}

// branch tries each of the choices for the queen of rows[at]. It takes that out of the rows.
func (e *endgame) branch(rows []vacancy, columns uint64, at int, choices uint64) outcome {
	last, row := len(rows)-1, rows[at].row
	copy(rows[at:], rows[at+1:]) // in order, so that ties go to the rows next to the filled ones
	for ; choices != 0; choices &= choices - 1 {
		if !e.ticker.Tick() {
			return gaveUp
		}
		if result := e.place(rows[:last], columns, row, choices&-choices); result != exhausted {
			return result
		}
	}
	return exhausted
}

// place puts a queen on a row, and goes on with the others.
func (e *endgame) place(others []vacancy, columns uint64, row int32, queen uint64) outcome {
	e.columns[row] = int32(bits.TrailingZeros64(queen))
	if len(others) == 0 {
		return e.visit()
	}
	rows := e.levels[len(others)][:len(others)]
	for i, v := range others {
		distance := max(v.row-row, row-v.row) & 63
		v.free &^= queen | queen<<distance | queen>>distance
		rows[i] = v
	}
	columns ^= queen
	if len(rows) >= minSpreadRows && !trim(rows, columns) {
		return exhausted
	}
	once, twice, fewest := survey(rows)
	if once != columns || fewest < 1<<indexBits {
		return exhausted
	}
	at := fewest & (1<<indexBits - 1)
	lone := once &^ twice
	if lone == 0 || fewest < 2<<indexBits {
		return e.branch(rows, columns, at, rows[at].free)
	}
	lone &= -lone
	at = 0
	for rows[at].free&lone == 0 {
		at++
	}
	return e.branch(rows, columns, at, lone)
}

const indexBits = 8

// survey returns the columns that are free at least once and twice, and the least count of a row's squares,
// with that row's index in the bits under it.
func survey(rows []vacancy) (once, twice uint64, fewest int) {
	fewest = math.MaxInt
	for i, v := range rows {
		twice |= once & v.free
		once |= v.free
		fewest = min(fewest, bits.OnesCount64(v.free)<<indexBits|i)
	}
	return once, twice, fewest
}

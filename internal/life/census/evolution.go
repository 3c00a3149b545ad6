package census

import (
	"image"
	"math"

	"puzzlekit/internal/life/rule"
)

// evolution runs a list of cells, a row at a time.
type evolution struct {
	taker      *taker
	now, spare cells
	islands    *islands // if not nil, hears where cells of different islands are near each other
}

func (t *taker) evolve(c cells) *evolution {
	room := len(c) + len(c)/4
	return &evolution{taker: t, now: append(make(cells, 0, room), c...), spare: make(cells, 0, room)}
}

func (e *evolution) run(generations int) error {
	for range generations {
		if err := e.taker.afford(int64(len(e.now))); err != nil {
			return err
		}
		rest := e.now
		e.now, e.spare = e.spare[:0], e.now
		var rows [3]cells // above, at and below y
		for y := 0; len(rest)+len(rows[1])+len(rows[2]) > 0; y++ {
			if len(rows[1])+len(rows[2]) == 0 {
				y = rest[0].Y - 1
			}
			length := 0
			for length < len(rest) && rest[length].Y == y+1 {
				length++
			}
			rows, rest = [3]cells{rows[1], rows[2], rest[:length]}, rest[length:]
			e.stepRow(&rows, y)
		}
	}
	return nil
}

// stepRow slides a neighbourhood along three rows, and jumps over the gaps.
func (e *evolution) stepRow(rows *[3]cells, y int) {
	const westAndMiddle = 0b110_110_110
	var (
		n          rule.Neighbourhood
		taken      [3]int // from each row
		island     int32  // of the last cell taken
		mixedUntil = math.MinInt
	)
	for x := 0; ; x++ {
		n = n << 1 & westAndMiddle
		if n == 0 {
			x = nextColumn(rows, &taken)
			if x == math.MaxInt {
				return
			}
			x--
		}
		for r, row := range rows {
			if at := taken[r]; at < len(row) && row[at].X == x+1 {
				if n != 0 && row[at].island != island {
					mixedUntil = x + 2
				}
				n, island, taken[r] = n|rule.At(1, r-1), row[at].island, at+1
			}
		}
		isAlive, from := e.taker.rule.Next(n), island
		if x <= mixedUntil && e.islands != nil {
			from = e.islands.meet(rows, &taken, x, isAlive || n&rule.Centre != 0)
		}
		if isAlive {
			e.now = append(e.now, cell{image.Pt(x, y), from})
		}
	}
}

func nextColumn(rows *[3]cells, taken *[3]int) int {
	x := math.MaxInt
	for r, row := range rows {
		if taken[r] < len(row) {
			x = min(x, row[taken[r]].X)
		}
	}
	return x
}

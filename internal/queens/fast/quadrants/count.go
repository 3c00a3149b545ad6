package quadrants

import (
	"context"
	"sync/atomic"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/budget"
)

const (
	layerProgress = 1 << 40 // what each layer is worth in the plan

	// Tasks get cheaper along a layer. Taking them in interleaved passes keeps the time left honest.
	passes = 16
)

// Count counts the solutions that the plan holds. It may stop early once it has enough.
func (p *Plan) Count(ctx context.Context, enough uint64, b *budget.Budget) (uint64, error) {
	var total atomic.Uint64
	b.Plan(int64(len(p.layers)) * layerProgress)
	for _, l := range p.layers {
		if len(l.tasks) == 0 {
			b.Advance(layerProgress)
			continue
		}
		release := b.Mark()
		room := min(maxCachedBytes, b.Available()/2)
		if err := b.Reserve(room, "the count"); err != nil {
			return 0, err
		}
		shared, perPass := newTables(l, room), (len(l.tasks)+passes-1)/passes
		err := batch.Each(ctx, b.Jobs(), perPass*passes, func() func(context.Context, int) error {
			w := &worker{layer: l, tables: shared, budget: b, sieve: newSieve(l)}
			return func(ctx context.Context, turn int) error {
				index := turn%perPass*passes + turn/perPass
				if index >= len(l.tasks) || total.Load() >= enough {
					return nil
				}
				count, err := w.run(ctx, l.tasks[index])
				total.Add(count)
				b.Advance(layerProgress / int64(len(l.tasks)))
				return err
			}
		})
		release()
		if err != nil {
			return 0, err
		}
	}
	return total.Load(), nil
}

// worker is one thread's state in a layer.
type worker struct {
	*layer
	tables *tables
	budget *budget.Budget
	ticker budget.Ticker
	maker  tableMaker
	sieve  *sieve
	halves [2]halfBoards
	spare  []uint64 // for sorting
}

// halfBoards is the keys of one half in a task.
type halfBoards struct {
	keys []uint64
	ties [2][]uint64 // in a folded task, copies of the keys that have its lesser and its greater feature
}

func (w *worker) run(ctx context.Context, t task) (uint64, error) {
	w.ticker = w.budget.Ticker(ctx)
	defer w.ticker.Flush()
	w.maker.budget, w.maker.ticker = w.budget, &w.ticker
	left, right := t.sides()
	if !w.isFolded {
		count, err := w.countSplit(t, right)
		return w.weight * count, err
	}
	reflections := uint64(4)
	if left == right {
		reflections = 2
	}
	var total uint64
	for _, columns := range [...]pattern{right, w.rest(rightSide, right)} {
		if left.size()+columns.size() == w.half {
			count, err := w.countSplit(t, columns)
			if err != nil {
				return 0, err
			}
			total += reflections * count
		}
	}
	return total, nil
}

// countSplit counts the solutions whose top half has the task's left columns and these right ones.
func (w *worker) countSplit(t task, right pattern) (uint64, error) {
	left, _ := t.sides()
	upper, lower := &w.halves[top], &w.halves[bottom]
	if err := w.makeHalf(t, top, left, right); err != nil || len(upper.keys) == 0 {
		return 0, err
	}
	if err := w.makeHalf(t, bottom, w.rest(leftSide, left), w.rest(rightSide, right)); err != nil {
		return 0, err
	}
	var err error
	w.spare, err = budget.Grow(w.budget, w.spare, max(len(upper.keys), len(lower.keys)), "the count")
	if err != nil {
		return 0, err
	}
	count := w.join(upper.keys, lower.keys)
	if w.isFolded {
		count = 2*count - w.join(upper.ties[0], lower.ties[1])
		if lesser, greater := t.sides(); lesser != greater {
			count -= w.join(upper.ties[1], lower.ties[0])
		}
	}
	return count, w.ticker.Err()
}

// makeHalf pairs each left quadrant with each right one that has the other rows and none of its diagonals.
func (w *worker) makeHalf(t task, half int, leftColumns, rightColumns pattern) error {
	lefts, err := w.tables.get(half, leftSide, leftColumns, &w.maker)
	if err != nil {
		return err
	}
	rights, err := w.tables.get(half, rightSide, rightColumns, &w.maker)
	if err != nil {
		return err
	}
	h := &w.halves[half]
	h.keys, h.ties[0], h.ties[1] = h.keys[:0], h.ties[0][:0], h.ties[1][:0]
	lesser, greater := t.sides()
	for _, rows := range lefts.rows {
		var tag uint64
		feature := w.feature(rows)
		if w.isFolded {
			if feature < lesser {
				continue
			}
			tag = w.tag(half, feature == lesser, feature < greater)
		}
		a, b := lefts.group(rows), rights.group(rows^w.all(rightSide))
		h.keys, err = budget.Grow(w.budget, h.keys, len(a)*len(b)+slack, "the count")
		if err != nil {
			return err
		}
		made := h.keys[len(h.keys):cap(h.keys)]
		made = made[:pair(made, a, b, tag)]
		if w.avoided != nil {
			w.markFits(made)
		}
		h.keys = h.keys[:len(h.keys)+len(made)]
		for i, tied := range [...]pattern{lesser, greater} {
			if w.isFolded && feature == tied {
				h.ties[i] = append(h.ties[i], made...)
			}
		}
		if !w.ticker.Add(int64(len(made))) {
			return w.ticker.Err()
		}
	}
	return nil
}

// tagBits are two imaginary diagonals above the real ones. Through them, a half that has the task's
// lesser feature attacks every other half below its greater one: that pair belongs to an earlier task.
const tagBits = 2

func (l *layer) tag(half int, isLesser, isBelowGreater bool) uint64 {
	var tag uint64
	if isLesser {
		tag |= 1 << half
	}
	if isBelowGreater {
		tag |= 2 >> half
	}
	return tag << l.sharedBits()
}

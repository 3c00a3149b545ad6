//go:build !purego

package fast

import "puzzlekit/internal/simd"

func (t *twoStacks) expand(limit int) (taken, levels int, inLine entry) {
	if !simd.Enabled() {
		return t.expandPortable(limit)
	}
	n, l, left, levels, last := expandBMI2(&t.free[0], &t.cameBy[0], (*uint64)(&t.now[:1][0]), (*uint64)(&t.later[:1][0]),
		(*uint64)(&t.quadrants[0][0]), len(t.now), len(t.later), limit, t.goalRow, t.goal.column(), t.stride)
	if levels%2 == 1 {
		t.now, t.later = t.later, t.now
	}
	t.now, t.later = t.now[:n], t.later[:l]
	return limit - left, levels, entry(last)
}

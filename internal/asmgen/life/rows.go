package main

import "puzzlekit/internal/asmgen/vec"

var rows = vec.Kernel{
	Name: "rowsKernel", Parameters: "c *Circuit, next, now *uint64, stride, width, height int",
	Doc: "is [Circuit.StepRows], and checks no bounds.", Body: byMethod(stepRows),
}

// stepRows walks down one column of vectors after another.
func stepRows(method int) {
	var stepColumn func(out, in, stride, height vec.Scalar)
	if method == byLookup {
		stepColumn = loadTable().stepColumn
	} else {
		stepColumn = circuitFor(method).stepColumn
	}
	stride := vec.Argument("stride").Shift(3)
	next, now := vec.Argument("next").Variable(), vec.Argument("now").Sub(stride).Variable()
	end := next.Add(vec.Argument("width").Shift(3))
	vec.Do(func(columns vec.Block) {
		stepColumn(next.Variable(), now.Variable(), stride, vec.Argument("height"))
		next.Set(next.Plus(vec.Width()))
		now.Set(now.Plus(vec.Width()))
		columns.RepeatIf(next.Compare("<", end))
	})
}

// stepColumn lets each row's sum serve three rows. It moves out and in, which starts a row higher.
func (next circuit) stepColumn(out, in, stride, height vec.Scalar) {
	readRow := func() line {
		at := in.Pointer()
		row := lineOf(at.Plus(-8).Load(), at.Load(), at.Plus(8).Load())
		in.Set(in.Add(stride))
		return row
	}
	first, second, left := readRow().whole.variable(), readRow(), height.Variable()
	second = line{second.cell.Variable(), second.outer.variable(), second.whole.variable()}
	vec.Do(func(down vec.Block) {
		before, level := first, second
		const unrolled = 8 // spreads the cost of the moves that close the loop
		for i := range unrolled {
			if i > 0 {
				down.ExitIf(left.Is("==", 0))
			}
			after := readRow()
			out.Pointer().Store(next(before, level, after.whole))
			out.Set(out.Add(stride))
			left.Set(left.Plus(-1))
			before, level = level.whole, after
		}
		first.set(before)
		second.outer.set(level.outer)
		second.whole.set(level.whole)
		second.cell.Set(level.cell)
		down.RepeatIf(left.Is("!=", 0))
	})
}

func (s sum) variable() sum { return sum{s.ones.Variable(), s.twos.Variable()} }

func (s sum) set(to sum) {
	s.ones.Set(to.ones)
	s.twos.Set(to.twos)
}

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

// stepColumn lets each row's sum serve three rows. It moves out; in is a row higher.
func (next circuit) stepColumn(out, in, stride, height vec.Scalar) {
	first, second := readRow(in.Pointer()).whole.variable(), readRow(in.Pointer().Indexed(stride, 1))
	second = line{second.cell.Variable(), second.outer.variable(), second.whole.variable()}
	toRowBelow, end := in.Add(stride.Shift(1)).Sub(out), out.Add(height.Multiply(stride))
	vec.Do(func(down vec.Block) {
		before, level := first, second
		const unrolled = 8 // spreads the cost of the moves that close the loop
		for i := range unrolled {
			if i > 0 {
				down.ExitIf(out.Compare("==", end))
			}
			after := readRow(out.Pointer().Indexed(toRowBelow, 1))
			out.Pointer().Store(next(before, level, after.whole))
			out.Set(out.Add(stride))
			before, level = level.whole, after
		}
		first.set(before)
		second.outer.set(level.outer)
		second.whole.set(level.whole)
		second.cell.Set(level.cell)
		down.RepeatIf(out.Compare("!=", end))
	})
}

func readRow(at vec.Pointer) line {
	const cacheLine = 64
	if vec.Width() < cacheLine {
		return lineOf(at.Plus(-8).Load(), at.Load(), at.Plus(8).Load())
	}
	// Every load beside a vector would straddle two cache lines, which costs more than shifting its neighbours in.
	three, lanes := at.Plus(-vec.Width()).LoadAll(3*vec.Width()), vec.Width()/4
	beside := func(by int) vec.Vector {
		return vec.Permute(three, lanes, func(i int) int { return lanes + i + by })[0]
	}
	return lineOf(beside(-2), three[1], beside(2))
}

func (s sum) variable() sum { return sum{s.ones.Variable(), s.twos.Variable()} }

func (s sum) set(to sum) {
	s.ones.Set(to.ones)
	s.twos.Set(to.twos)
}

// Read generates the kernel that takes a run of like lines, each with a packed puzzle.
package main

import "puzzlekit/internal/asmgen/vec"

//go:generate go run .

const cellCount, shapeBytes = 81, 192

func main() {
	vec.Generate("../../../sudoku/read", vec.Kernel{
		Name: "takeShaped", Parameters: "out *[81]byte, lines string, count, length int, shape *lineShape", Result: "int",
		Doc:  "copies the cells of up to count lines, at least 1, until one has another shape. It returns how many it left.",
		Body: takeShaped,
	})
}

func takeShaped() {
	shape := vec.Address("shape")
	lows, spans := shape.LoadAll(shapeBytes), shape.Plus(shapeBytes).LoadAll(shapeBytes)
	out, line := vec.Argument("out").Variable(), vec.Argument("lines_base").Variable()
	left := vec.Argument("count").Variable()
	length, allLanes := vec.Argument("length"), vec.Integer(1<<vec.Width()-1)
	vec.Do(func(lines vec.Block) {
		var faults vec.Vector
		for i, text := range line.Pointer().LoadAll(shapeBytes) {
			outside := vec.U8.SubSaturated(vec.U8.Sub(text, lows[i]), spans[i])
			faults = vec.Merge(vec.Or, faults, vec.Or(outside, vec.U8.Equal(text, vec.U8.Each('/'))))
		}
		lines.ExitIf(vec.U8.EqualMask(faults, vec.Zero()).Compare("!=", allLanes))
		for at := 0; at < cellCount; at += vec.Width() {
			from := min(at, cellCount-vec.Width())
			out.Pointer().Plus(from).Store(line.Pointer().Plus(from).Load())
		}
		out.Set(out.Plus(cellCount))
		line.Set(line.Add(length))
		left.Set(left.Plus(-1))
		lines.RepeatIf(left.Is(">", 0))
	})
	vec.Return(left)
}

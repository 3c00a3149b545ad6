// Subset generates the kernel that adds a value to a set of sums.
package main

import "puzzlekit/internal/asmgen/vec"

//go:generate go run .

func main() {
	vec.Generate("../../subset/fast/bitset", vec.Kernel{
		Name: "orShiftedKernel", Parameters: "dst, src *uint64, vectors, stride int, up uint64",
		Doc:  "is orShiftedPortable on one vector or more, moving both pointers by stride bytes after each.",
		Body: orShifted,
	})
}

func orShifted() {
	dst, src, stride := vec.Argument("dst").Variable(), vec.Argument("src").Variable(), vec.Argument("stride")
	by := vec.Argument("up").Splat()
	up, down := vec.U64.Shifters(by, vec.U64.Sub(vec.U64.Each(64), by))
	vec.Times(vec.Argument("vectors"), func(vec.Scalar) {
		low, high := down(src.Pointer().Load()), up(src.Pointer().Plus(8).Load())
		dst.Pointer().Store(vec.Or(vec.Or(low, dst.Pointer().Load()), high))
		src.Set(src.Add(stride))
		dst.Set(dst.Add(stride))
	})
}

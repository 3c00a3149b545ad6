// Hashlife generates the kernel of package hashlife.
package main

import "puzzlekit/internal/asmgen/vec"

//go:generate go run .

func main() { vec.Generate("../../life/fast/hashlife", prefetch) }

var prefetch = vec.Kernel{
	Name:       "prefetchKernel",
	Parameters: "table uintptr, size int, places []ref",
	Doc:        "is [prefetch] for entries of that size. There must be a place.",
	Body: func() {
		table, size := vec.Address("table"), vec.Argument("size")
		place := vec.Argument("places_base").Variable()
		vec.Times(vec.Argument("places_len"), func(vec.Scalar) {
			entry := table.Indexed(vec.U32.LoadScalar(place.Pointer()).Multiply(size), 1)
			entry.Prefetch()
			entry.Plus(16).Prefetch() // a node's results, or the next slots of a probe, may be in the next cache line
			place.Set(place.Plus(4))
		})
	},
}

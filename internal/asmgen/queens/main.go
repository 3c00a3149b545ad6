// Queens generates the kernels of the quadrant counter, whose portable twins say what each computes.
package main

import (
	"math"

	"puzzlekit/internal/asmgen/vec"
)

//go:generate go run .

// The shape of a sieve, as in package quadrants.
const (
	setShift             = 6
	setBytes             = 1 << setShift // a bit for each key of a block
	digitBits            = 6
	minDigits, maxDigits = 5, 9
	digitBytes           = setBytes << digitBits
	padding              = 63
)

func main() {
	vec.Generate("../../queens/fast/quadrants", vec.Kernel{
		Name: "pairKernel", Parameters: "out, as, bs []uint64, tag uint64", Result: "int",
		Doc: "is pairPortable, for lists that are not empty. It reads up to [slack] keys past bs.", Body: pair,
	}, vec.Kernel{
		Name: "tabulateKernel", Parameters: "clearOf *lookUps, block *[blockKeys]uint64, digits int",
		Doc: "is tabulatePortable.", Body: tabulate,
	}, vec.Kernel{
		Name: "intersectKernel", Parameters: "clearOf *lookUps, queries []uint64, digits int", Result: "uint64",
		Doc:  "is intersectPortable, for at least one query.",
		Body: func() { vec.Cases(vec.Argument("digits"), minDigits, maxDigits, intersect) },
	})
}

func pair() {
	out, as, tag := vec.Address("out_base"), vec.Address("as_base"), vec.Argument("tag").Splat()
	bs, bCount := vec.Argument("bs_base").Variable(), vec.Argument("bs_len").Variable()
	count, lanes := vec.Integer(0).Variable(), vec.Width()/8
	vec.Do(func(vectors vec.Block) {
		// No key has the sign bit, so lanes past the end, which must equal it, are never kept.
		lastLanes := vec.U64.Constant(func(lane int) uint64 { return uint64(lane + 1) })
		wanted := vec.And(vec.U64.Sub(bCount.Splat(), lastLanes), vec.U64.Each(1<<padding))
		b := bs.Pointer().Load()
		tagged := vec.Or(b, tag)
		vec.Times(vec.Argument("as_len"), func(left vec.Scalar) {
			a := vec.U64.Broadcast(as.Indexed(left, 8).Plus(-8))
			kept := vec.U64.StoreWhereEqual(out.Indexed(count, 8), vec.Or(a, tagged), vec.And(a, b), wanted)
			count.Set(count.Add(kept))
		})
		bs.Set(bs.Plus(vec.Width()))
		bCount.Set(bCount.Plus(-lanes))
		vectors.RepeatIf(bCount.Is(">", 0))
	})
	vec.Return(count)
}

// eachPart records a loop over the vectors of a set, with the offset of each.
func eachPart(body func(offset vec.Scalar)) {
	offset := vec.Integer(0).Variable()
	vec.Do(func(parts vec.Block) {
		body(offset)
		offset.Set(offset.Plus(vec.Width()))
		parts.RepeatIf(offset.Is("<", setBytes))
	})
}

func tabulate() {
	eachPart(func(offset vec.Scalar) {
		sets, block := vec.Argument("clearOf").Add(offset).Variable(), vec.Argument("block").Add(offset).Variable()
		transposeStages(block, 8)
		transposeStages(block, 1)
		loaded := vec.Xor(block.Pointer().Plus(padding*setBytes).Load(), vec.U8.Each(0xff))
		vec.Times(vec.Argument("digits"), func(vec.Scalar) {
			holders := make([]vec.Vector, digitBits)
			for bit := range holders {
				holders[bit] = block.Pointer().Plus(bit * setBytes).Load()
			}
			storeSets(sets.Pointer(), loaded, holders, 0)
			sets.Set(sets.Plus(digitBytes))
			block.Set(block.Plus(digitBits * setBytes))
		})
	})
}

// transposeStages does the three stages of the transposition that swap rows 4, 2 and 1 steps apart,
// on eight rows at a time in registers.
func transposeStages(block vec.Scalar, step int) {
	const rows = 8
	at := block.Variable()
	vec.Times(vec.Integer(rows), func(vec.Scalar) {
		var row [rows]vec.Vector
		for i := range row {
			row[i] = at.Pointer().Plus(i * step * setBytes).Load()
		}
		for apart := rows / 2; apart > 0; apart /= 2 {
			for i := range row {
				if i&apart == 0 {
					row[i], row[i+apart] = swapBits(row[i], row[i+apart], apart*step)
				}
			}
		}
		for i := range row {
			at.Pointer().Plus(i * step * setBytes).Store(row[i])
		}
		at.Set(at.Plus(rows / step * setBytes))
	})
}

// swapBits exchanges the upper of each two fields of span bits in a with the lower in b.
func swapBits(a, b vec.Vector, span int) (vec.Vector, vec.Vector) {
	lowerFields := vec.U64.Each(math.MaxUint64 / (1<<span + 1))
	swap := vec.And(vec.Xor(vec.U64.Shift(a, -span), b), lowerFields)
	return vec.Xor(a, vec.U64.Shift(swap, span)), vec.Xor(b, swap)
}

// storeSets stores keys as the entry for value, and the entries that add lower bits to that value.
func storeSets(sets vec.Pointer, keys vec.Vector, holders []vec.Vector, value int) {
	sets.Plus(value * setBytes).Store(keys)
	for bit, held := range holders {
		storeSets(sets, vec.AndNot(keys, held), holders[:bit], value|1<<bit)
	}
}

func intersect(digits int) {
	sets, queries, total := vec.Address("clearOf"), vec.Address("queries_base"), vec.Zero().Variable()
	vec.Times(vec.Argument("queries_len"), func(left vec.Scalar) {
		query := vec.U64.LoadScalar(queries.Indexed(left, 8).Plus(-8))
		keys := make([]vec.Vector, setBytes/vec.Width())
		for digit := range digits {
			offset := query.Rotate(setShift - digit*digitBits).Masked(digitBytes - setBytes)
			for i, part := range sets.Indexed(offset, 1).Plus(digit * digitBytes).LoadAll(setBytes) {
				keys[i] = vec.Merge(vec.And, keys[i], part)
			}
		}
		total.Set(vec.U64.Add(total, vec.PopCount(keys...)))
	})
	vec.Return(vec.U64.Sum(total))
}

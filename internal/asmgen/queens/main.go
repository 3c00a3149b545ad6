// Command queens generates the kernels of the quadrant counter. Their portable twins, in sieve.go
// there, say what each computes.
package main

//go:generate go run . -out ../../queens/quadrants/kernel_amd64.s -stubs ../../queens/quadrants/kernel_amd64.go -pkg quadrants

import (
	"fmt"
	"math"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"puzzlekit/internal/asmgen/kernel"
)

// The shape of a sieve. The stubs spell it out, so a mismatch does not compile.
const (
	vectorBytes          = 32
	lanes                = vectorBytes / 8
	setShift             = 6
	setBytes             = 1 << setShift // a bit for each key of a block
	digitBits            = 6
	minDigits, maxDigits = 5, 9
	digitBytes           = setBytes << digitBits
	padding              = 63
)

var tablesType = fmt.Sprintf("*[%d][%d][%d]uint64", maxDigits, 1<<digitBits, setBytes/8)

func main() { kernel.Generate(pair, tabulate, intersect) }

func pair() {
	packings, laneNumbers := packingTable(), constants("laneNumbers", 0, 1, 2, 3)
	TEXT("pairAVX2", NOSPLIT, "func(out, as, bs []uint64, tag uint64) int")
	Doc("pairAVX2 is pairPortable. out must have room for all pairs and four more.")
	Pragma("noescape")
	out, count := Load(Param("out").Base(), GP64()), GP64()
	as, aCount := Load(Param("as").Base(), GP64()), Load(Param("as").Len(), GP64())
	bs, bCount := Load(Param("bs").Base(), GP64()), Load(Param("bs").Len(), GP64())
	tag, table := broadcast(Load(Param("tag"), GP64())), GP64()
	LEAQ(packings, table)
	XORQ(count, count)
	TESTQ(aCount, aCount)
	JZ(LabelRef("done"))

	Label("nextVector")
	TESTQ(bCount, bCount)
	JLE(LabelRef("done"))
	Comment("Lanes past the end load zero, and must equal all ones to be kept.")
	present, b, tagged, wanted := broadcast(bCount), YMM(), YMM(), YMM()
	VPCMPGTQ(laneNumbers, present, present)
	VPMASKMOVQ(Mem{Base: bs}, present, b)
	VPOR(tag, b, tagged)
	VPCMPEQQ(zero(), present, wanted)
	left := GP64()
	MOVQ(aCount, left)

	Label("nextKey")
	a, kept, order, keptBits := YMM(), YMM(), YMM(), GP64()
	VPBROADCASTQ(Mem{Base: as, Index: left, Scale: 8, Disp: -8}, a)
	VPAND(a, b, kept)
	VPCMPEQQ(wanted, kept, kept)
	VMOVMSKPD(kept, keptBits.As32())
	VPOR(tagged, a, a)
	SHLL(U8(5), keptBits.As32())
	VMOVDQU(Mem{Base: table, Index: keptBits, Scale: 1}, order)
	VPERMD(a, order, a)
	VMOVDQU(a, Mem{Base: out, Index: count, Scale: 8})
	POPCNTL(keptBits.As32(), keptBits.As32())
	ADDQ(keptBits, count)
	DECQ(left)
	JNZ(LabelRef("nextKey"))
	ADDQ(U8(vectorBytes), bs)
	SUBQ(U8(lanes), bCount)
	JMP(LabelRef("nextVector"))

	Label("done")
	Store(count, ReturnIndex(0))
	VZEROUPPER()
	RET()
}

// packingTable has, for each set of lanes, the VPERMD order that moves them to the front.
func packingTable() Mem {
	var orders []uint64
	for set := range 1 << lanes {
		var order []uint64
		for lane := range uint64(lanes) {
			if set>>lane&1 != 0 {
				order = append(order, (2*lane+1)<<32|2*lane)
			}
		}
		orders = append(append(orders, order...), make([]uint64, lanes-len(order))...)
	}
	return constants("packings", orders...)
}

func tabulate() {
	TEXT("tabulateAVX2", NOSPLIT, fmt.Sprintf("func(clearOf %s, block *[%d]uint64, digits int)", tablesType, 8*setBytes))
	Doc("tabulateAVX2 is tabulatePortable.")
	Pragma("noescape")
	sets, block, digits := Load(Param("clearOf"), GP64()), Load(Param("block"), GP64()), Load(Param("digits"), GP64())
	transposeStages(block, 8)
	transposeStages(block, 1)

	loaded := [2]reg.VecVirtual{YMM(), YMM()}
	for half, keys := range loaded {
		VPCMPEQQ(keys, keys, keys)
		VPXOR(Mem{Base: block, Disp: padding*setBytes + half*vectorBytes}, keys, keys)
	}
	Label("nextDigit")
	holders := make([][2]reg.VecVirtual, digitBits/2)
	for bit := range holders {
		holders[bit] = loadSet(Mem{Base: block, Disp: bit * setBytes})
	}
	storeSets(sets, loaded, holders, 0)
	Comment("The upper bits of the digit double the table, a set at a time.")
	for bit := len(holders); bit < digitBits; bit++ {
		doubleTable(sets, loadSet(Mem{Base: block, Disp: bit * setBytes}), bit)
	}
	ADDQ(U32(digitBytes), sets)
	ADDQ(U32(digitBits*setBytes), block)
	DECQ(digits)
	JNZ(LabelRef("nextDigit"))
	VZEROUPPER()
	RET()
}

// transposeStages does the three stages of the transposition that swap rows 4, 2 and 1 steps apart,
// on eight rows at a time in registers.
func transposeStages(block reg.Register, step int) {
	const rows = 8
	masks := make(map[int]reg.VecVirtual)
	for apart := rows / 2; apart > 0; apart /= 2 {
		mask := GP64()
		MOVQ(U64(math.MaxUint64/uint64(1<<(apart*step)+1)), mask)
		masks[apart] = broadcast(mask)
	}
	at, groups, label := GP64(), GP64(), fmt.Sprintf("transpose%d", step)
	MOVQ(block, at)
	MOVQ(U32(rows), groups)
	Label(label)
	for half := range setBytes / vectorBytes {
		place := func(row int) Mem { return Mem{Base: at, Disp: row*step*setBytes + half*vectorBytes} }
		var row [rows]reg.VecVirtual
		for i := range row {
			row[i] = YMM()
			VMOVDQU(place(i), row[i])
		}
		for apart := rows / 2; apart > 0; apart /= 2 {
			for i := range row {
				if i&apart == 0 {
					swapBits(row[i], row[i+apart], masks[apart], apart*step)
				}
			}
		}
		for i := range row {
			VMOVDQU(row[i], place(i))
		}
	}
	ADDQ(U32(rows/step*setBytes), at)
	DECQ(groups)
	JNZ(LabelRef(label))
}

// swapBits exchanges the masked bits of low with those span places higher in high.
func swapBits(high, low, mask reg.VecVirtual, span int) {
	swap := YMM()
	VPSRLQ(U8(span), high, swap)
	VPXOR(low, swap, swap)
	VPAND(mask, swap, swap)
	VPXOR(swap, low, low)
	VPSLLQ(U8(span), swap, swap)
	VPXOR(swap, high, high)
}

// storeSets stores keys as the entry for value, and the entries that add lower bits to that value.
func storeSets(sets reg.Register, keys [2]reg.VecVirtual, holders [][2]reg.VecVirtual, value int) {
	for half := range keys {
		VMOVDQU(keys[half], Mem{Base: sets, Disp: value*setBytes + half*vectorBytes})
	}
	for bit, held := range holders {
		fewer := [2]reg.VecVirtual{YMM(), YMM()}
		for half := range keys {
			VPANDN(keys[half], held[half], fewer[half])
		}
		storeSets(sets, fewer, holders[:bit], value|1<<bit)
	}
}

func doubleTable(sets reg.Register, holders [2]reg.VecVirtual, bit int) {
	const unrolled = 4 * setBytes
	at, end, label := GP64(), GP64(), fmt.Sprintf("double%d", bit)
	MOVQ(sets, at)
	LEAQ(Mem{Base: sets, Disp: setBytes << bit}, end)
	Label(label)
	for offset := 0; offset < unrolled; offset += vectorBytes {
		fewer := YMM()
		VPANDN(Mem{Base: at, Disp: offset}, holders[offset/vectorBytes%2], fewer)
		VMOVDQU(fewer, Mem{Base: at, Disp: setBytes<<bit + offset})
	}
	ADDQ(U32(unrolled), at)
	CMPQ(at, end)
	JB(LabelRef(label))
}

func intersect() {
	// Summing absolute differences adds the two nibbles' counts for free: (4 + low) - (4 - high).
	const counts0to7, counts8to15, fours = 0x0302020102010100, 0x0403030203020201, 0x0404040404040404
	lowCounts := constants("lowCounts", fours+counts0to7, fours+counts8to15)
	highCounts := constants("highCounts", fours-counts0to7, fours-counts8to15)
	nibbles := constants("nibbles", 0x0f0f0f0f0f0f0f0f)
	TEXT("intersectAVX2", NOSPLIT, fmt.Sprintf("func(clearOf %s, queries []uint64, digits int) uint64", tablesType))
	Doc(fmt.Sprintf("intersectAVX2 is intersectPortable, for at least one query and %d to %d digits.", minDigits, maxDigits))
	Pragma("noescape")
	sets, digits := Load(Param("clearOf"), GP64()), Load(Param("digits"), GP64())
	queries, left := Load(Param("queries").Base(), GP64()), Load(Param("queries").Len(), GP64())
	counter := bitCounter{YMM(), YMM(), YMM(), zero()}
	VBROADCASTI128(lowCounts, counter.low)
	VBROADCASTI128(highCounts, counter.high)
	VPBROADCASTQ(nibbles, counter.nibbles)

	for unrolled := minDigits; unrolled <= maxDigits; unrolled++ {
		loop, skip := fmt.Sprintf("query%d", unrolled), fmt.Sprintf("over%d", unrolled)
		CMPQ(digits, U8(unrolled))
		JNE(LabelRef(skip))
		Label(loop)
		query := GP64()
		MOVQ(Mem{Base: queries, Index: left, Scale: 8, Disp: -8}, query)
		for _, keys := range lookUp(sets, query, unrolled) {
			counter.add(keys)
		}
		DECQ(left)
		JNZ(LabelRef(loop))
		Label(skip)
	}
	Store(counter.sum(), ReturnIndex(0))
	VZEROUPPER()
	RET()
}

// lookUp intersects the sets of a query's digits.
func lookUp(sets, query reg.Register, digits int) (keys [2]reg.VecVirtual) {
	for digit := range digits {
		offset := GP64()
		RORXQ(U8((digit*digitBits-setShift)&63), query, offset)
		ANDL(U32(digitBytes-setBytes), offset.As32())
		set := Mem{Base: sets, Index: offset, Scale: 1, Disp: digit * digitBytes}
		if digit == 0 {
			keys = loadSet(set)
			continue
		}
		for half := range keys {
			VPAND(set.Offset(half*vectorBytes), keys[half], keys[half])
		}
	}
	return keys
}

// bitCounter counts bits by looking up nibbles.
type bitCounter struct{ low, high, nibbles, total reg.VecVirtual }

func (c bitCounter) add(bits reg.VecVirtual) {
	upper := YMM()
	VPSRLW(U8(4), bits, upper)
	VPAND(c.nibbles, bits, bits)
	VPAND(c.nibbles, upper, upper)
	VPSHUFB(bits, c.low, bits)
	VPSHUFB(upper, c.high, upper)
	VPSADBW(upper, bits, bits)
	VPADDQ(bits, c.total, c.total)
}

func (c bitCounter) sum() reg.Register {
	folded, sum, other := XMM(), GP64(), GP64()
	VEXTRACTI128(U8(1), c.total, folded)
	VPADDQ(c.total.AsX(), folded, folded)
	VMOVQ(folded, sum)
	VPEXTRQ(U8(1), folded, other)
	ADDQ(other, sum)
	return sum
}

func loadSet(at Mem) [2]reg.VecVirtual {
	set := [2]reg.VecVirtual{YMM(), YMM()}
	for half := range set {
		VMOVDQU(at.Offset(half*vectorBytes), set[half])
	}
	return set
}

func broadcast(value reg.Register) reg.VecVirtual {
	vector := YMM()
	VMOVQ(value, vector.AsX())
	VPBROADCASTQ(vector.AsX(), vector)
	return vector
}

func zero() reg.VecVirtual {
	vector := YMM()
	VPXOR(vector, vector, vector)
	return vector
}

func constants(name string, words ...uint64) Mem {
	at := GLOBL(name, RODATA|NOPTR)
	for i, word := range words {
		DATA(8*i, U64(word))
	}
	return at
}

package vec

import "fmt"

// Lanes is a way to divide a vector into unsigned integers.
type Lanes int

// The sizes of lane.
const (
	U8 Lanes = iota
	U16
	U32
	U64
)

func (l Lanes) bytes() int          { return 1 << l }
func (l Lanes) suffix() string      { return [...]string{"B", "W", "D", "Q"}[l] }
func (l Lanes) arrangement() string { return [...]string{"B16", "H8", "S4", "D2"}[l] }

// binary is an instruction of two vectors. The opcode is for a NEON one that Go's assembler lacks.
type binary struct {
	x86, neon string
	opcode    uint32
	commutes  bool
}

func (l Lanes) apply(op binary, a, b Vector) Vector {
	n := node{text: op.x86 + l.suffix() + " {2}, {1}, {0}", in: registers(a, b), foldable: []int{1}}
	if op.commutes {
		n.foldable = []int{0, 1}
	}
	if fn.target == neon {
		n.text = fmt.Sprintf("%s {2}.%[2]s, {1}.%[2]s, {0}.%[2]s", op.neon, l.arrangement())
		if op.opcode != 0 {
			n.opcode = op.opcode | uint32(l)<<22
		}
	}
	return vectorOf(n)
}

// Add is a + b.
func (l Lanes) Add(a, b Vector) Vector { return l.apply(binary{"VPADD", "VADD", 0, true}, a, b) }

// Sub is a - b.
func (l Lanes) Sub(a, b Vector) Vector { return l.apply(binary{"VPSUB", "VSUB", 0, false}, a, b) }

// SubSaturated is a - b, or 0 if b is the greater. It is for lanes of up to 16 bits.
func (l Lanes) SubSaturated(a, b Vector) Vector {
	return l.apply(binary{"VPSUBUS", "UQSUB", 0x6e202c00, false}, a, b)
}

// Multiply is the low half of a * b, for lanes of 16 or 32 bits.
func (l Lanes) Multiply(a, b Vector) Vector {
	return l.apply(binary{"VPMULL", "MUL", 0x4e209c00, true}, a, b)
}

// Min is the lesser, for lanes of up to 32 bits.
func (l Lanes) Min(a, b Vector) Vector { return l.apply(binary{"VPMINU", "VUMIN", 0, true}, a, b) }

// Max is the greater, for lanes of up to 32 bits.
func (l Lanes) Max(a, b Vector) Vector { return l.apply(binary{"VPMAXU", "VUMAX", 0, true}, a, b) }

// Average is (a + b + 1) / 2, for lanes of up to 16 bits.
func (l Lanes) Average(a, b Vector) Vector {
	return l.apply(binary{"VPAVG", "URHADD", 0x6e201400, true}, a, b)
}

// Shift moves each lane of 16 bits or more left, or right if by is negative.
func (l Lanes) Shift(a Vector, by int) Vector {
	x86, onNEON := "VPSLL", "VSHL"
	switch {
	case by == 0:
		return a
	case by == 1:
		return l.Add(a, a) // more ports can do this
	case by < 0:
		x86, onNEON, by = "VPSRL", "VUSHR", -by
	}
	if fn.target == neon {
		return instruction(fmt.Sprintf("%s $%d, {1}.%[3]s, {0}.%[3]s", onNEON, by, l.arrangement()), a)
	}
	return instruction(fmt.Sprintf("%s%s $%d, {1}, {0}", x86, l.suffix(), by), a)
}

// Shifters returns two functions, which shift lanes of 32 bits or more left and right by the given counts.
// A count of the lane's size gives 0.
func (l Lanes) Shifters(leftBy, rightBy Vector) (left, right func(Vector) Vector) {
	if fn.target == neon {
		rightBy = l.Sub(Zero(), rightBy)
	}
	shifter := func(x86 string, by Vector) func(Vector) Vector {
		return func(a Vector) Vector { return l.apply(binary{x86, "USHL", 0x6e204400, false}, a, by) }
	}
	return shifter("VPSLLV", leftBy), shifter("VPSRLV", rightBy)
}

// Equal is all ones in the lanes where a == b, and 0 in the others.
func (l Lanes) Equal(a, b Vector) Vector {
	if fn.target != avx512 {
		return l.apply(binary{"VPCMPEQ", "VCMEQ", 0, true}, a, b)
	}
	l.compareToMask(a, b)
	return vectorOf(node{text: "VPMOVM2" + l.suffix() + " K1, {0}", kind: stores})
}

// compareToMask leaves its result in K1, for the next node.
func (l Lanes) compareToMask(a, b Vector) {
	record(&node{text: "VPCMPEQ" + l.suffix() + " {2}, {1}, K1", kind: stores, in: registers(a, b), foldable: []int{0, 1}})
}

// EqualMask has bit i set if a == b in lane i.
func (l Lanes) EqualMask(a, b Vector) Scalar {
	if fn.target == avx512 {
		l.compareToMask(a, b)
		return scalarOf(node{text: "KMOVQ K1, {0}", kind: stores})
	}
	equal := l.Equal(a, b)
	if fn.target == neon {
		return l.gatherMask(equal)
	}
	if l == U16 {
		// Packing works within each block, so the halves of the mask must be brought together.
		equal = instruction("VPERMQ $0x08, {1}, {0}", instruction("VPACKSSWB {1}, {1}, {0}", equal))
	}
	text := [...]string{"VPMOVMSKB {1}", "VPMOVMSKB X{#1}", "VMOVMSKPS {1}", "VMOVMSKPD {1}"}[l]
	return scalarOf(node{text: text + ", {0}", in: registers(equal)})
}

// gatherMask gives each lane its own bit and adds the lanes up, as NEON has no instruction for a mask.
func (l Lanes) gatherMask(equal Vector) Scalar {
	if l == U8 {
		// Sixteen bits need wider lanes: each byte of the low half is paired with one of the high.
		bits := And(equal, Bytes(func(i int) byte { return 1 << (i % 8) }))
		return U16.Sum(Shuffle(bits, Bytes(func(i int) byte { return byte(i/2 + i%2*8) })))
	}
	return l.Sum(And(equal, l.Constant(func(lane int) uint64 { return 1 << lane })))
}

// Sum adds up all the lanes of a vector. On x86 they must be 64 bits.
func (l Lanes) Sum(v Vector) Scalar {
	if fn.target == neon {
		text := fmt.Sprintf("VADDV {1}.%s, {0}", l.arrangement())
		if l == U64 {
			text = "VADDP {1}.D2, {1}.D2, {0}.D2"
		}
		return scalarOf(node{text: "VMOV {1}.D[0], {0}", in: registers(instruction(text, v))})
	}
	if fn.target == avx512 {
		v = l.Add(v, instruction("VEXTRACTI64X4 $1, {1}, Y{#0}", v))
	}
	v = l.Add(v, instruction(byTarget("VEXTRACTI128", "VEXTRACTI32X4", "")+" $1, {1}, X{#0}", v))
	v = l.Add(v, instruction("VPSRLDQ $8, {1}, {0}", v))
	return scalarOf(node{text: "VMOVQ X{#1}, {0}", in: registers(v)})
}

// PopCount returns 64-bit lanes that add up to the number of set bits in at most 31 vectors.
func PopCount(all ...Vector) Vector {
	counts := make([]Vector, len(all))
	for i, v := range all {
		switch fn.target {
		case avx512:
			counts[i] = instruction("VPOPCNTQ {1}, {0}", v)
		case neon:
			counts[i] = instruction("VCNT {1}.B16, {0}.B16", v)
		default:
			counts[i] = countByNibbles(v)
		}
	}
	if fn.target == neon {
		return instruction("VUADDLV {1}.B16, {0}", Reduce(U8.Add, counts...))
	}
	return Reduce(U64.Add, counts...)
}

// countByNibbles sums absolute differences, which adds a byte's two counts for free: (4 + low) - (4 - high).
func countByNibbles(v Vector) Vector {
	ones := func(i int) byte { return byte(i&1 + i>>1&1 + i>>2&1 + i>>3&1) }
	nibble := U8.Each(0xf)
	low := Shuffle(Bytes(func(i int) byte { return 4 + ones(i) }), And(v, nibble))
	high := Shuffle(Bytes(func(i int) byte { return 4 - ones(i) }), And(U16.Shift(v, -4), nibble))
	return instruction("VPSADBW {2}, {1}, {0}", low, high)
}

// Package vec compiles kernels that are written once, as Go functions, for AVX2, AVX-512 and NEON.
//
// A kernel's function runs once for each target. Each operation that it calls records a node of a
// graph, in that target's instructions, and returns the node's value in a new virtual register. Then
// logic is fused, loads are folded into their users, and registers are allocated.
//
// A [Vector] is [Width] bytes, in blocks of 16. Operations stay within a block unless they say otherwise.
package vec

import (
	"fmt"
	"slices"
)

// target is an instruction set.
type target struct {
	name    string
	width   int
	vectors []string // the registers
	scalars []string
}

var (
	// R14 points to the spill area, and R15 belongs to the dynamic linker. On Arm, R16 points to the spill
	// area, and R17 to the constants.
	x86Scalars = append([]string{"AX", "BX", "CX", "DX", "SI", "DI"}, numbered("R", 14)[8:]...)

	avx2   = &target{"avx2", 32, numbered("Y", 16), x86Scalars}
	avx512 = &target{"avx512", 64, numbered("Z", 32), x86Scalars}
	neon   = &target{"neon", 16, numbered("V", 32), numbered("R", 16)}
)

func numbered(prefix string, count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprint(prefix, i))
	}
	return names
}

// Width is the bytes in a vector of the target that is being compiled.
func Width() int { return fn.target.width }

// HasTernaryLogic reports whether any function of three vectors' bits is one instruction.
func HasTernaryLogic() bool { return fn.target == avx512 }

// byTarget picks the value for the target that is being compiled.
func byTarget[T any](onAVX2, onAVX512, onNEON T) T {
	return map[*target]T{avx2: onAVX2, avx512: onAVX512, neon: onNEON}[fn.target]
}

// byArchitecture is [byTarget] for what x86's two targets share.
func byArchitecture[T any](onX86, onArm T) T { return byTarget(onX86, onX86, onArm) }

// register is a virtual register.
type register struct {
	isVector bool
	constant *Pointer // where its value can be loaded from at any time, if anywhere
	isReload bool     // it carries a spilled value for one instruction, so spilling it again gains nothing
	physical string
}

// Vector is a value in a vector register. The zero Vector is no value.
type Vector struct{ *register }

// Scalar is a 64-bit value in a general register.
type Scalar struct{ *register }

// node is an instruction. In its text {0} is the result and {1} on are the inputs; {#1} is a register's
// number alone, and {m} is the memory operand.
type node struct {
	text   string
	opcode uint32 // of a NEON instruction that Go's assembler lacks, without its registers
	out    *register
	in     []*register // nil for an input that is read from memory
	memory *Pointer
	kind   kind
	table  uint8 // the truth table of a logic node

	isTied   bool  // the result overwrites a copy of the first input
	foldable []int // the inputs that x86 can read from memory, once they are swapped into the place of the last
}

// kind is in order of what a node disturbs. From stores on, a load cannot move past it; from assigns on, nothing can.
type kind uint8

const (
	computes kind = iota // a pure function of its inputs
	logic
	loads
	stores  // to memory or the flags, or it writes or reads the mask K1
	assigns // a copy to a register that may have had another value
	branches
)

// function is the kernel that is being recorded.
type function struct {
	target    *target
	pool      *pool
	offsets   map[string]int // of the parameters
	nodes     []*node
	loops     [][2]*node // the label and the last jump back to it
	outermost *node      // the label of the outermost open block
	labels    int
	constants map[string]Vector
	spilled   int // bytes
}

var fn *function

// record adds a node, unless the same value has been computed since the last assignment or branch.
func record(n *node) *register {
	if n.kind == computes || n.kind == logic {
		for _, earlier := range slices.Backward(fn.nodes) {
			if earlier.kind >= assigns {
				break
			}
			if earlier.text == n.text && earlier.table == n.table && slices.Equal(earlier.in, n.in) {
				return earlier.out
			}
		}
	}
	fn.nodes = append(fn.nodes, n)
	return n.out
}

func vectorOf(n node) Vector {
	n.out = &register{isVector: true}
	return Vector{record(&n)}
}

func scalarOf(n node) Scalar {
	n.out = &register{}
	return Scalar{record(&n)}
}

// instruction records a plain one that makes a vector of vectors.
func instruction(text string, in ...Vector) Vector {
	return vectorOf(node{text: text, in: registers(in...)})
}

// twoInputs records an x86 instruction whose second input may be in memory.
func twoInputs(mnemonic string, a, b Vector) Vector {
	return vectorOf(node{text: mnemonic + " {2}, {1}, {0}", in: registers(a, b), foldable: []int{1}})
}

func registers(vectors ...Vector) (all []*register) {
	for _, v := range vectors {
		all = append(all, v.register)
	}
	return all
}

// reads lists the registers that the node reads, those of its address included.
func (n *node) reads() []*register {
	all := slices.Clone(n.in)
	if n.memory != nil {
		all = append(all, n.memory.base, n.memory.index)
	}
	return slices.DeleteFunc(all, func(r *register) bool { return r == nil })
}

// Merge folds b into a running value that may not exist yet.
func Merge[T Vector | Scalar](op func(a, b T) T, running, b T) T {
	var none T
	if running == none {
		return b
	}
	return op(running, b)
}

// Reduce folds all the vectors into one, as a balanced tree.
func Reduce(op func(a, b Vector) Vector, all ...Vector) Vector {
	if len(all) == 1 {
		return all[0]
	}
	half := (len(all) + 1) / 2
	return op(Reduce(op, all[:half]...), Reduce(op, all[half:]...))
}

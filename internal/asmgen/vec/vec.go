// Package vec lets a kernel read as expressions: each operation emits one AVX2 instruction into a
// fresh virtual register. Only the second operand may be in memory.
package vec

import (
	"encoding/binary"
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Vector is a 256-bit register.
type Vector = reg.VecVirtual

// Operation is an instruction with two sources.
type Operation func(a Vector, b operand.Op) Vector

func plain(instruction func(b, a, result operand.Op)) Operation {
	return func(a Vector, b operand.Op) Vector {
		result := build.YMM()
		instruction(b, a, result)
		return result
	}
}

// Of adapts one of avo's instructions.
func Of(instruction func(...operand.Op)) Operation {
	return plain(func(b, a, result operand.Op) { instruction(b, a, result) })
}

// Operations on bits, on 32-bit words, and on bytes.
var (
	And    = plain(build.VPAND)
	Or     = plain(build.VPOR)
	Xor    = plain(build.VPXOR)
	NotAnd = plain(build.VPANDN) // ^a & b

	Add      = Of(build.VPADDD)
	Sub      = Of(build.VPSUBD)
	Multiply = Of(build.VPMULLD)
	Least    = Of(build.VPMINUD)
	Equal    = Of(build.VPCMPEQD)

	EqualBytes = Of(build.VPCMPEQB)
	Shuffle    = Of(build.VPSHUFB)
)

// Shift moves each word left, or right if by is negative.
func Shift(a Vector, by int) Vector {
	switch {
	case by > 0:
		return Of(build.VPSLLD)(a, operand.U8(by))
	case by < 0:
		return Of(build.VPSRLD)(a, operand.U8(-by))
	}
	return a
}

// Merge folds b into a running value that may not exist yet.
func Merge(op Operation, running, b Vector) Vector {
	if running == nil {
		return b
	}
	return op(running, b)
}

// Load copies a vector into a fresh register.
func Load(from operand.Op) Vector {
	v := build.YMM()
	build.VMOVDQU(from, v)
	return v
}

var constants = map[[32]byte]operand.Mem{}

// Bytes is a constant in memory. Equal constants are declared once.
func Bytes(byteAt func(i int) byte) operand.Mem {
	var content [32]byte
	for i := range content {
		content[i] = byteAt(i)
	}
	if _, ok := constants[content]; !ok {
		constants[content] = build.GLOBL(fmt.Sprint("constant", len(constants)), build.RODATA|build.NOPTR)
		for i := 0; i < len(content); i += 8 {
			build.DATA(i, operand.U64(binary.LittleEndian.Uint64(content[i:])))
		}
	}
	return constants[content]
}

// Words is a constant that repeats the words until it is full.
func Words(words ...uint32) operand.Mem {
	return Bytes(func(i int) byte { return byte(words[i/4%len(words)] >> (8 * (i % 4))) })
}

// EachByte is a constant with b in every byte.
func EachByte(b int) operand.Mem { return Bytes(func(int) byte { return byte(b) }) }

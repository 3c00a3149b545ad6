package main

import (
	"encoding/binary"
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Each operation emits one instruction into a fresh virtual register, so that a kernel reads as expressions.

type vec = reg.VecVirtual

func binaryOp(instruction func(source2, source1, destination operand.Op)) func(a vec, b operand.Op) vec {
	return func(a vec, b operand.Op) vec {
		result := build.YMM()
		instruction(b, a, result)
		return result
	}
}

// variadic adapts an instruction that also has masked forms.
func variadic(instruction func(...operand.Op)) func(a vec, b operand.Op) vec {
	return binaryOp(func(b, a, result operand.Op) { instruction(b, a, result) })
}

var (
	and        = binaryOp(build.VPAND)
	or         = binaryOp(build.VPOR)
	xor        = binaryOp(build.VPXOR)
	notAnd     = binaryOp(build.VPANDN) // ^a & b
	add        = variadic(build.VPADDD)
	sub        = variadic(build.VPSUBD)
	multiply   = variadic(build.VPMULLD)
	least      = variadic(build.VPMINUD)
	equal      = variadic(build.VPCMPEQD)
	equalBytes = variadic(build.VPCMPEQB)
	shuffle    = variadic(build.VPSHUFB)
)

// shift moves each word left, or right if by is negative.
func shift(a vec, by int) vec {
	switch {
	case by > 0:
		return variadic(build.VPSLLD)(a, operand.U8(by))
	case by < 0:
		return variadic(build.VPSRLD)(a, operand.U8(-by))
	}
	return a
}

// merge folds b into a running value that may not exist yet.
func merge(op func(vec, operand.Op) vec, running, b vec) vec {
	if running == nil {
		return b
	}
	return op(running, b)
}

func fetch(from operand.Mem) vec {
	v := build.YMM()
	build.VMOVDQU(from, v)
	return v
}

var constants = map[[32]byte]operand.Mem{}

// bytesOf is a constant vector in memory.
func bytesOf(byteAt func(i int) byte) operand.Mem {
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

// splat is a constant with the word in every lane.
func splat(word uint32) operand.Mem {
	return bytesOf(func(i int) byte { return byte(word >> (8 * (i % 4))) })
}

func splatByte(b int) operand.Mem { return bytesOf(func(int) byte { return byte(b) }) }

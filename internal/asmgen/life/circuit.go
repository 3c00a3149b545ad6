package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const vectorBytes = 32

type vector = reg.VecVirtual

// gate emits an instruction into a fresh register. Only b may be in memory.
func gate(instruction func(b, a, out operand.Op), a vector, b operand.Op) vector {
	out := asm.YMM()
	instruction(b, a, out)
	return out
}

func and(a vector, b operand.Op) vector { return gate(asm.VPAND, a, b) }
func or(a vector, b operand.Op) vector  { return gate(asm.VPOR, a, b) }
func xor(a vector, b operand.Op) vector { return gate(asm.VPXOR, a, b) }

func load(from operand.Op) vector {
	out := asm.YMM()
	asm.VMOVDQU(from, out)
	return out
}

func pointer(name string) operand.Mem {
	return operand.Mem{Base: asm.Load(asm.Param(name), asm.GP64())}
}

// sum is a count from 0 to 3.
type sum struct{ ones, twos vector }

func add(a vector, b operand.Op) sum { return sum{xor(a, b), and(a, b)} }

func (s sum) plus(c operand.Op) sum {
	return sum{twos: or(s.twos, and(s.ones, c)), ones: xor(s.ones, c)}
}

// circuit gives the next state of cells, from the lines before and after them and the two cells beside.
type circuit func(cell operand.Op, before, beside, after sum) vector

type variant string

const (
	conway  variant = "conway"
	general variant = "general"
)

// begin starts a kernel, and returns its circuit.
func (v variant) begin(name, parameters, result, doc string) circuit {
	if v == general {
		parameters += ", terms *uint64"
	}
	asm.TEXT(string(v)+name, asm.NOSPLIT, "func("+parameters+") "+result)
	asm.Doc(string(v) + name + " " + doc)
	asm.Pragma("noescape")
	if v == general {
		return polynomial(pointer("terms"))
	}
	return rokicki
}

func end() {
	asm.VZEROUPPER()
	asm.RET()
}

func rokicki(cell operand.Op, before, beside, after sum) vector {
	low := add(before.ones, beside.ones).plus(after.ones)
	oddTwos := xor(xor(before.twos, beside.twos), xor(after.twos, low.twos))
	oneSided := xor(or(before.twos, beside.twos), or(after.twos, low.twos))
	return and(and(or(low.ones, cell), oddTwos), oneSided)
}

func polynomial(terms operand.Mem) circuit {
	return func(cell operand.Op, before, beside, after sum) vector {
		low := add(before.ones, beside.ones).plus(after.ones)
		high := add(before.twos, beside.twos).plus(after.twos)
		middle := add(low.twos, high.ones)
		top := add(middle.twos, high.twos)
		isAlive := load(cell)
		term := func(n int) vector {
			return xor(and(isAlive, terms.Offset((2*n+1)*vectorBytes)), terms.Offset(2*n*vectorBytes))
		}
		pair := func(n int) vector { return xor(and(low.ones, term(n+1)), term(n)) }
		four := func(n int) vector { return xor(and(middle.ones, pair(n+2)), pair(n)) }
		eight := and(top.twos, term(8))
		return xor(xor(eight, and(top.ones, four(4))), four(0))
	}
}

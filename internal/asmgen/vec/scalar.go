package vec

import "fmt"

// Integer is a constant scalar.
func Integer(value int) Scalar {
	return scalarOf(node{text: fmt.Sprintf("%s $%d, {0}", byArchitecture("MOVQ", "MOVD"), value)})
}

// apply records an instruction whose second operand is the given text. On x86 it overwrites the first.
func (s Scalar) apply(x86, arm, operand string, more ...*register) Scalar {
	in := append([]*register{s.register}, more...)
	if fn.target == neon {
		return scalarOf(node{text: arm + " " + operand + ", {1}, {0}", in: in})
	}
	return scalarOf(node{text: x86 + " " + operand + ", {0}", in: in, isTied: true})
}

// Add is s + t.
func (s Scalar) Add(t Scalar) Scalar { return s.apply("ADDQ", "ADD", "{2}", t.register) }

// Sub is s - t.
func (s Scalar) Sub(t Scalar) Scalar { return s.apply("SUBQ", "SUB", "{2}", t.register) }

// Multiply is s * t.
func (s Scalar) Multiply(t Scalar) Scalar { return s.apply("IMULQ", "MUL", "{2}", t.register) }

// And is s & t.
func (s Scalar) And(t Scalar) Scalar { return s.apply("ANDQ", "AND", "{2}", t.register) }

// Or is s | t.
func (s Scalar) Or(t Scalar) Scalar { return s.apply("ORQ", "ORR", "{2}", t.register) }

// Plus is s + n.
func (s Scalar) Plus(n int) Scalar { return s.apply("ADDQ", "ADD", fmt.Sprint("$", n)) }

// Masked is s & mask, for a mask below 1<<31.
func (s Scalar) Masked(mask int) Scalar { return s.apply("ANDL", "AND", fmt.Sprint("$", mask)) }

// Shift moves s left, or right if by is negative.
func (s Scalar) Shift(by int) Scalar {
	switch {
	case by > 0:
		return s.apply("SHLQ", "LSL", fmt.Sprint("$", by))
	case by < 0:
		return s.apply("SHRQ", "LSR", fmt.Sprint("$", -by))
	}
	return s
}

// Rotate moves s left, or right if by is negative, and round. Unlike a shift, it needs no copy on x86.
func (s Scalar) Rotate(by int) Scalar {
	if by == 0 {
		return s
	}
	text := fmt.Sprintf("%s $%d, {1}, {0}", byArchitecture("RORXQ", "ROR"), -by&63)
	return scalarOf(node{text: text, in: []*register{s.register}})
}

// popCount is for x86 only.
func (s Scalar) popCount() Scalar {
	return scalarOf(node{text: "POPCNTQ {1}, {0}", in: []*register{s.register}})
}

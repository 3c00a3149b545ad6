package vec

import "fmt"

// Variable copies v to a register that can be set, as a value that a loop carries must be.
func (v Vector) Variable() Vector {
	variable := Vector{&register{isVector: true}}
	variable.Set(v)
	return variable
}

// Variable copies s to a register that can be set.
func (s Scalar) Variable() Scalar {
	variable := Scalar{&register{}}
	variable.Set(s)
	return variable
}

// Set gives a variable a new value.
func (v Vector) Set(to Vector) { record(move(v.register, to.register)) }

// Set gives a variable a new value.
func (s Scalar) Set(to Scalar) { record(move(s.register, to.register)) }

func move(to, from *register) *node {
	text := byArchitecture("MOVQ {1}, {0}", "MOVD {1}, {0}")
	if to.isVector {
		text = byTarget("VMOVDQA {1}, {0}", "VMOVDQA64 {1}, {0}", "VMOV {1}.B16, {0}.B16")
	}
	return &node{text: text, kind: assigns, out: to, in: []*register{from}}
}

// Condition is a signed comparison.
type Condition struct {
	compare node
	suffix  string
}

// Is compares s with a constant, by one of Go's operators.
func (s Scalar) Is(operator string, n int) Condition {
	return compare(operator, fmt.Sprint("$", n), s.register)
}

// Compare compares s with t, by one of Go's operators.
func (s Scalar) Compare(operator string, t Scalar) Condition {
	return compare(operator, "{2}", s.register, t.register)
}

func compare(operator, operand string, in ...*register) Condition {
	text := byArchitecture("CMPQ {1}, "+operand, "CMP "+operand+", {1}")
	suffixes := map[string]string{"==": "EQ", "!=": "NE", "<": "LT", "<=": "LE", ">": "GT", ">=": "GE"}
	return Condition{node{text: text, kind: stores, in: in}, suffixes[operator]}
}

// Block is a stretch of code that can be left early, or run again. Only variables carry values out of it.
type Block struct {
	name  string
	start *node
}

func newLabel() string {
	fn.labels++
	return fmt.Sprint(fn.target.name, "_", fn.labels)
}

// Do records a block.
func Do(body func(b Block)) {
	name := newLabel()
	b := Block{name, &node{text: name + ":", kind: branches}}
	record(b.start)
	if fn.outermost == nil {
		fn.outermost = b.start
		defer func() { fn.outermost = nil }()
	}
	body(b)
	record(&node{text: name + "_end:", kind: branches})
}

// ExitIf goes to the end of the block.
func (b Block) ExitIf(c Condition) { c.jump(b.name + "_end") }

// RepeatIf goes back to the start of the block.
func (b Block) RepeatIf(c Condition) { fn.loops = append(fn.loops, [2]*node{b.start, c.jump(b.name)}) }

func (c Condition) jump(label string) *node {
	jump := &node{text: byArchitecture("J", "B") + c.suffix + " " + label, kind: branches}
	record(&c.compare)
	record(jump)
	return jump
}

// Times records a loop that runs count times, which must be at least once. left counts down to 1.
func Times(count Scalar, body func(left Scalar)) {
	left := count.Variable()
	Do(func(loop Block) {
		body(left)
		left.Set(left.Plus(-1))
		loop.RepeatIf(left.Is(">", 0))
	})
}

// Unless records a block that is skipped if the condition holds.
func Unless(c Condition, body func()) {
	Do(func(b Block) {
		b.ExitIf(c)
		body()
	})
}

// Cases records the whole of a kernel once for each value that the selector may have, from least to most.
func Cases(selector Scalar, least, most int, body func(value int)) {
	for value := least; value < most; value++ {
		next := newLabel()
		selector.Is("!=", value).jump(next)
		body(value)
		leave()
		record(&node{text: next + ":", kind: branches})
		clear(fn.constants)
	}
	body(most)
}

// leave returns from the kernel.
func leave() {
	if fn.target != neon {
		record(&node{text: "VZEROUPPER", kind: branches})
	}
	record(&node{text: "RET", kind: branches})
}

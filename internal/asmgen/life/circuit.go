package main

import "puzzlekit/internal/asmgen/vec"

// The methods of a bitslice.Circuit, and where its fields begin.
const (
	byConway = iota
	byPolynomial
	byLookup

	tableAt, termsAt, methodAt = 0, 64, 64 + 9*2*termBytes
	termBytes                  = 64
)

// byMethod compiles a kernel once for each method of its parameter c.
func byMethod(body func(method int)) func() {
	return func() { vec.Cases(vec.U32.LoadScalar(vec.Address("c").Plus(methodAt)), byConway, byLookup, body) }
}

// sum is a count from 0 to 3.
type sum struct{ ones, twos vec.Vector }

func add(a, b vec.Vector) sum { return sum{vec.Xor(a, b), vec.And(a, b)} }

func (s sum) plus(c vec.Vector) sum {
	return sum{twos: vec.Or(s.twos, vec.And(s.ones, c)), ones: vec.Xor(s.ones, c)}
}

// line is cells, the sum of the two beside each, and the sum of all three.
type line struct {
	cell         vec.Vector
	outer, whole sum
}

func lineOf(left, cell, right vec.Vector) line {
	outer := add(left, right)
	return line{cell, outer, outer.plus(cell)}
}

// circuit gives the next state of a line's cells, from the sums of the lines before and after it.
type circuit func(before sum, level line, after sum) vec.Vector

// circuitFor is for the methods that go by sums.
func circuitFor(method int) circuit {
	switch {
	case method == byPolynomial:
		return polynomial(vec.Address("c").Plus(termsAt))
	case vec.HasTernaryLogic():
		return ternary
	}
	return rokicki
}

// rokicki is Conway's rule in 14 gates of two inputs.
func rokicki(before sum, level line, after sum) vec.Vector {
	beside := level.outer
	low := add(before.ones, beside.ones).plus(after.ones)
	oddTwos := vec.Xor(vec.Xor(before.twos, beside.twos), vec.Xor(after.twos, low.twos))
	oneSided := vec.Xor(vec.Or(before.twos, beside.twos), vec.Or(after.twos, low.twos))
	return vec.And(vec.And(vec.Or(low.ones, level.cell), oddTwos), oneSided)
}

// ternary is Conway's rule in 7 gates of three inputs: all nine cells add up to 3, or to 4 with a live middle.
func ternary(before sum, level line, after sum) vec.Vector {
	low := add(before.ones, level.whole.ones).plus(after.ones)
	high := add(before.twos, level.whole.twos).plus(after.twos)
	isOdd := low.ones
	notTwoPairs := vec.Or(vec.Xor(low.twos, high.ones), vec.And(low.twos, high.twos)) // and not none
	fourOrAlive := vec.Select(isOdd, high.twos, level.cell)
	return vec.And(vec.Xor(isOdd, fourOrAlive), vec.Xor(fourOrAlive, notTwoPairs))
}

func polynomial(at vec.Pointer) circuit {
	var terms [9][2]vec.Vector
	for n := range terms {
		for i := range terms[n] {
			terms[n][i] = at.Plus((2*n + i) * termBytes).LoadConstant()
		}
	}
	return func(before sum, level line, after sum) vec.Vector {
		low := add(before.ones, level.outer.ones).plus(after.ones)
		high := add(before.twos, level.outer.twos).plus(after.twos)
		middle := add(low.twos, high.ones)
		top := add(middle.twos, high.twos)
		term := func(n int) vec.Vector { return vec.Xor(vec.And(level.cell, terms[n][1]), terms[n][0]) }
		pair := func(n int) vec.Vector { return vec.Xor(vec.And(low.ones, term(n+1)), term(n)) }
		four := func(n int) vec.Vector { return vec.Xor(vec.And(middle.ones, pair(n+2)), pair(n)) }
		eight := vec.And(top.twos, term(8))
		return vec.Xor(vec.Xor(eight, vec.And(top.ones, four(4))), four(0))
	}
}

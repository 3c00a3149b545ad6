package knapsack

import (
	"errors"
	"math"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
)

// piece is a decision of the plain problem: to take so many copies of an item, or with -1 to put it back.
type piece struct {
	weight, profit int64
	item           int
	copies         int64
}

// plain is the 0-1 problem. Weights and profits are positive, each piece fits, and their totals are small.
type plain struct {
	pieces   []piece
	capacity int64
	copies   []int64 // of each item, before any piece is taken

	isSurrogate bool // and so has none of its own
}

// reduce makes the plain problem, if the instance is one and some subset fits.
func (in *instance) reduce() (p plain, ok bool) {
	room := in.most.weight.Sub(in.least.weight) // once each item of negative weight is taken
	if in.isSized || !in.isOneSided || room.IsNegative() {
		return p, false
	}
	p.pieces, p.copies = make([]piece, 0, len(in.items)), make([]int64, len(in.items))
	var total load
	for i, item := range in.items {
		sign := int64(1)
		if item.weight.IsNegative() || item.weight.Sign() == 0 && item.profit.Sign() > 0 {
			p.copies[i], sign, item = 1, -1, load{}.minus(item)
		}
		if item.profit.Sign() <= 0 || room.Less(item.weight) {
			continue
		}
		for b := range in.bundles(i) {
			copies := b.copies.Small()
			p.pieces = append(p.pieces, piece{copies * item.weight.Small(), copies * item.profit.Small(), i, sign * copies})
			total = total.plus(item.times(b.copies))
		}
	}
	if !total.weight.IsSmall() || !total.profit.IsSmall() {
		return p, false
	}
	p.capacity = exact.Min(room, total.weight).Small()
	p.divide()
	return p, true
}

// divide takes out the common divisors, which tightens every bound.
func (p *plain) divide() {
	var weights, profits exact.Int
	for _, piece := range p.pieces {
		weights, profits = exact.GCD(exact.NewInt(piece.weight), weights), exact.GCD(exact.NewInt(piece.profit), profits)
	}
	for i := range p.pieces {
		p.pieces[i].weight /= weights.Small()
		p.pieces[i].profit /= profits.Small()
	}
	p.capacity /= max(1, weights.Small())
}

// errTooCostly ends the core's search, so that a table may take over.
var errTooCostly = errors.New("the method is too costly for this input")

// solvePlain lets the core go first, for about as long as a table would take.
func (s *solver) solvePlain(p plain) ([]int64, error) {
	const cellsPerState = 8
	t, allowance := p.smallerTable(), math.Inf(1)
	if t.bytes() < math.MaxInt && s.budget.Fits(int64(t.bytes())) {
		allowance = t.cells() / cellsPerState
	}
	method := byCore
	taken, err := s.searchCore(p, allowance)
	_, isOutOfMemory := errors.AsType[*budget.MemoryError](err)
	if errors.Is(err, errTooCostly) || isOutOfMemory && !math.IsInf(allowance, 1) {
		method = t.method
		taken, err = s.fill(t)
	}
	s.budget.UseEngine(method)
	return p.copiesWith(taken), err
}

func (p plain) copiesWith(taken []piece) []int64 {
	for _, piece := range taken {
		p.copies[piece.item] += piece.copies
	}
	return p.copies
}

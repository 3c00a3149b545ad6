// Package lanes solves 9x9 puzzles up to sixteen at a time, one in each 32-bit lane of a vector.
//
// A word holds one digit's candidates in one band of three rows. The rows are 10 bits apart, and
// the spare bit above each catches a carry, so one addition tests three rows. A sweep applies
// singles and locked candidates to all the puzzles without a branch. Solvers that vectorise
// within one puzzle lose most of their time to mispredicted branches and to shuffles; here only a
// lane that is dead, solved or stalled costs a branch, and it is refilled at once.
package lanes

import (
	"iter"
	"math/bits"
	"unsafe"

	"puzzlekit/internal/simd"
)

const (
	maxLanes  = simd.MaxWidth / 4
	bandCount = 3
	digits    = 9

	rowStride = 10
	eachRow   = 1 | 1<<rowStride | 1<<(2*rowStride) // times a row pattern: that pattern in all three rows
	firstRow  = 0o777
	allCells  = firstRow * eachRow
)

// Grid is a puzzle in reading order. ASCII '1' to '9' are givens, and any other byte is a blank.
type Grid = [81]byte

// words is what a search must keep of a position, with W for each word.
type words[W uint32 | vector] struct {
	candidates [digits][bandCount]W
	known      [bandCount]W // the cells that were placed when the last sweep ended
	lone       [bandCount]W // the cells that have one candidate and are not yet placed
}

// position is one lane's words, as a stack holds them.
type position words[uint32]

// vector is a word for each lane.
type vector [maxLanes]uint32

// state is the lanes' positions, and what a sweep works out about them. The kernels know its layout.
type state struct {
	words[vector]
	placed  [bandCount]vector         // cells where some digit is alone in its row; may be cleared at any time
	singles [digits][bandCount]vector // those cells by digit; if stale, they delay an elimination by a sweep
	pairs   [bandCount]vector         // cells with two candidates
	chosen  [maxLanes]cell            // see [state.choose]
}

func newState() *state {
	// A vector that straddles two cache lines costs two loads, and Go aligns nothing to so many bytes.
	memory := make([]byte, unsafe.Sizeof(state{})+simd.MaxWidth)
	skip := -uintptr(unsafe.Pointer(&memory[0])) % simd.MaxWidth
	return (*state)(unsafe.Pointer(&memory[skip]))
}

// laneSet has a bit for each lane.
type laneSet uint16

// allLanes is as many as a vector holds here.
func allLanes() laneSet { return 1<<(simd.Width()/4) - 1 }

func (s laneSet) first() int { return bits.TrailingZeros32(uint32(s)) % maxLanes }

func (s laneSet) each() iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(s.first()) {
			s &= s - 1
		}
	}
}

// outcome is three sets of lanes: those with no fault, with no open cell, and with no progress.
type outcome uint64

const (
	faultless outcome = 1 << (maxLanes * iota)
	filled
	idle
)

func (o outcome) dead() laneSet    { return ^laneSet(o) }
func (o outcome) solved() laneSet  { return laneSet(o & (o / filled)) }
func (o outcome) stalled() laneSet { return laneSet(o & (o / idle) &^ (o / filled)) }

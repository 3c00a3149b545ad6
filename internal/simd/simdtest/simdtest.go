// Package simdtest runs a test on each instruction set. Such a test must not be parallel.
package simdtest

import (
	"testing"

	"puzzlekit/internal/simd"
)

// Each runs the test on each set that the CPU has, the portable code included.
func Each(t *testing.T, test func(t *testing.T)) {
	for _, set := range simd.Supported() {
		With(set, func() { t.Run(set.String(), test) })
	}
}

// With runs f on the given set.
func With(set simd.Set, f func()) {
	before := simd.Current
	defer func() { simd.Current = before }()
	simd.Current = set
	f()
}

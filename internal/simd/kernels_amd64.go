//go:build !purego

package simd

const hasKernels = true

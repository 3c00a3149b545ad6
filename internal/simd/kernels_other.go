//go:build !amd64 || purego

package simd

const hasKernels = false

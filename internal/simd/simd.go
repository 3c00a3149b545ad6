// Package simd chooses the instruction set that the vector kernels run on.
//
// A kernel is generated for every set from one source in internal/asmgen, under one name. Its caller asks
// [Enabled], and otherwise calls a portable twin that gives the same result.
package simd

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// Set is an instruction set.
type Set uint8

// The sets. The generated assembly knows the number of AVX512.
const (
	Portable Set = iota
	NEON
	AVX2
	AVX512
)

// MaxWidth is the bytes in the widest vector of any set.
const MaxWidth = 64

// Current is the set in use, the best that the CPU has. Only tests change it.
var Current = Supported()[0]

// Supported lists the sets that can run here, the best first. GODEBUG=cpu.avx512f=off hides AVX-512, and
// cpu.avx2=off hides both of x86's.
func Supported() []Set {
	x86 := &cpu.X86
	hasAVX2 := x86.HasAVX2 && x86.HasBMI1 && x86.HasBMI2 && x86.HasPOPCNT
	// VBMI and VPOPCNTDQ also rule out the early CPUs that lower their clock for 512-bit work.
	hasAVX512 := x86.HasAVX512F && x86.HasAVX512BW && x86.HasAVX512DQ && x86.HasAVX512VL &&
		x86.HasAVX512VBMI && x86.HasAVX512VPOPCNTDQ
	switch {
	case !hasKernels:
		return []Set{Portable}
	case runtime.GOARCH == "arm64":
		return []Set{NEON, Portable}
	case hasAVX2 && hasAVX512:
		return []Set{AVX512, AVX2, Portable}
	case hasAVX2:
		return []Set{AVX2, Portable}
	}
	return []Set{Portable}
}

// Enabled reports whether the kernels may be called.
func Enabled() bool { return hasKernels && Current != Portable }

// Width is the bytes in a vector of the current set. Portable code works on as many as AVX2.
func Width() int { return [...]int{Portable: 32, NEON: 16, AVX2: 32, AVX512: MaxWidth}[Current] }

func (s Set) String() string {
	return [...]string{Portable: "portable", NEON: "neon", AVX2: "avx2", AVX512: "avx512"}[s]
}

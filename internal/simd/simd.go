// Package simd says whether the vector kernels can run here.
//
// A package with a kernel has three files for it: the generated assembly and its stubs, both built
// under "amd64 && !purego"; a portable twin that is always compiled; and a few lines that choose.
package simd

import "golang.org/x/sys/cpu"

// HasAVX2 reports whether the kernels are built in and the CPU has all that they use:
// AVX2, BMI1, BMI2 and POPCNT. GODEBUG=cpu.avx2=off turns it off.
func HasAVX2() bool {
	return hasKernels && cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
}

package hashlife

import (
	"syscall"
	"unsafe"
)

// A large table is mapped outside Go's heap. That gets it huge pages, which spare it most page
// faults and TLB misses, and it takes memory only as it fills: Go would clear a reused range at once.
// The calls that fail here are advice, or are refused because the table was not mapped.

const largeTable = 1 << 20

func allocate[T record](n int) []T {
	if size := n * sizeOf[T](); size >= largeTable {
		if mapped, err := syscall.Mmap(-1, 0, size, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON); err == nil {
			_ = syscall.Madvise(mapped, syscall.MADV_HUGEPAGE)
			return unsafe.Slice((*T)(unsafe.Pointer(&mapped[0])), n)
		}
	}
	return make([]T, n)
}

// discard gives back the memory of a part of a table, which must fill whole pages. What it held is lost.
func discard[T record](part []T) { _ = syscall.Madvise(bytesOf(part), syscall.MADV_DONTNEED) }

// free ends a table. It must not be used again.
func free[T record](table []T) { _ = syscall.Munmap(bytesOf(table[:cap(table)])) }

func bytesOf[T record](table []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(table))), len(table)*sizeOf[T]())
}

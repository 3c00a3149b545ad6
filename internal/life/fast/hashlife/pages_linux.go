package hashlife

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// A large table is mapped outside Go's heap. That gets it huge pages, which spare it most page
// faults and TLB misses, and it takes memory only as it fills: Go would clear a reused range at once.
// The calls that fail here are advice, or are refused because the table was not mapped.

const largeTable = 1 << 20

func allocate[T record](n int) []T {
	if n*sizeOf[T]() >= largeTable {
		if mapped, err := unix.Mmap(-1, 0, mappedBytes[T](n), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON); err == nil {
			_ = unix.Madvise(mapped, unix.MADV_HUGEPAGE)
			return unsafe.Slice((*T)(unsafe.Pointer(&mapped[0])), n)
		}
	}
	return make([]T, n)
}

// extend gives a table a larger capacity. A mapped one moves without being copied.
func extend[T record](table []T, capacity int) []T {
	moved, err := unix.Mremap(mappingOf(table), mappedBytes[T](capacity), unix.MREMAP_MAYMOVE)
	if err != nil {
		return copied(table, capacity)
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&moved[0])), capacity)[:len(table)]
}

// free ends a table. It must not be used again.
func free[T record](table []T) { _ = unix.Munmap(mappingOf(table)) }

// mappedBytes is whole huge pages, so that the system aligns a mapping and keeps them whole when it moves one.
func mappedBytes[T record](n int) int {
	const hugePage = 2 << 20
	return (n*sizeOf[T]() + hugePage - 1) / hugePage * hugePage
}

// mappingOf is empty for a table that is too small to have been mapped.
func mappingOf[T record](table []T) []byte {
	if cap(table)*sizeOf[T]() < largeTable {
		return nil
	}
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(table))), mappedBytes[T](cap(table)))
}

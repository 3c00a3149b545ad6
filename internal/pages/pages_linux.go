package pages

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// The calls that fail here are advice, or are refused because the table was not mapped.

const largeTable = 1 << 20

// Make is a table of n zeros.
func Make[T any](n int) []T {
	if bytes[T](n) < largeTable {
		return make([]T, n)
	}
	mapped, err := unix.Mmap(-1, 0, mappedBytes[T](n), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return make([]T, n)
	}
	_ = unix.Madvise(mapped, unix.MADV_HUGEPAGE)
	return unsafe.Slice((*T)(unsafe.Pointer(&mapped[0])), n)
}

// Extend gives a table a larger capacity. The old one must not be used again. A mapped one moves without being copied.
func Extend[T any](table []T, capacity int) []T {
	moved, err := unix.Mremap(mappingOf(table), mappedBytes[T](capacity), unix.MREMAP_MAYMOVE)
	if err != nil {
		return copied(table, capacity)
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&moved[0])), capacity)[:len(table)]
}

// Free ends a table. It must not be used again.
func Free[T any](table []T) { _ = unix.Munmap(mappingOf(table)) }

func bytes[T any](n int) int {
	var entry T
	return n * int(unsafe.Sizeof(entry))
}

// mappedBytes is whole huge pages, so that the system aligns a mapping and keeps them whole when it moves one.
func mappedBytes[T any](n int) int {
	const hugePage = 2 << 20
	return (bytes[T](n) + hugePage - 1) / hugePage * hugePage
}

// mappingOf is empty for a table that is too small to have been mapped.
func mappingOf[T any](table []T) []byte {
	if bytes[T](cap(table)) < largeTable {
		return nil
	}
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(table))), mappedBytes[T](cap(table)))
}

package hashlife

import (
	"syscall"
	"unsafe"
)

// preferHugePages spares a large table most of its page faults and TLB misses.
func preferHugePages[T any](table []T) { advise(table, syscall.MADV_HUGEPAGE) }

// discardPages frees a large table's memory now, and not when Go's collector gets to it.
// What it held is lost.
func discardPages[T any](table []T) { advise(table, syscall.MADV_DONTNEED) }

func advise[T any](table []T, advice int) {
	const large = 1 << 20
	start := unsafe.Pointer(unsafe.SliceData(table))
	size := len(table) * int(unsafe.Sizeof(table[0]))
	if size < large {
		return
	}
	page := syscall.Getpagesize()
	skip := int(-uintptr(start) % uintptr(page))
	_ = syscall.Madvise(unsafe.Slice((*byte)(start), size)[skip:][:(size-skip)/page*page], advice) // only advice
}

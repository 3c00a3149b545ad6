package budget

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unsafe"
)

// DefaultMemory is the limit without --max-memory.
const DefaultMemory = 2 << 30

// ErrGaveUp is behind an error at a limit other than that on memory or time.
var ErrGaveUp = errors.New("gave up")

// MemoryError says that going on would pass the memory limit.
type MemoryError struct {
	What          string
	Needed, Limit int64
}

func (e *MemoryError) Error() string {
	return fmt.Sprintf("gave up: %s would need %s of memory, and the limit is %s (--max-memory)",
		e.What, Size(e.Needed), Size(e.Limit))
}

// Available is how many more bytes can be reserved.
func (b *Budget) Available() int64 {
	if b == nil {
		return DefaultMemory
	}
	return b.memoryLimit() - b.Reserved()
}

// Fits reports whether so many more bytes can be reserved.
// Unlike [Budget.Available], it does not ask for the limit if they are few.
func (b *Budget) Fits(bytes int64) bool {
	if b != nil && bytes <= b.leastLimit-b.Reserved() {
		return true
	}
	return bytes <= b.Available()
}

// Check returns the error that [Budget.Reserve] would, and reserves nothing. It is for memory that is soon let go.
func (b *Budget) Check(bytes int64, what string) error {
	if b.Fits(bytes) {
		return nil
	}
	if err := b.Reserve(bytes, what); err != nil {
		return err
	}
	b.Release(bytes) // another thread has made room meanwhile
	return nil
}

// Reserved is how many bytes are held.
func (b *Budget) Reserved() int64 { return b.reserved.Load() }

// Reserve claims memory before it is taken, or returns a [MemoryError] that names what wanted it.
func (b *Budget) Reserve(bytes int64, what string) error {
	if b == nil {
		b = New(1, DefaultMemory)
	}
	for {
		held := b.reserved.Load()
		if bytes > b.leastLimit-held && bytes > b.memoryLimit()-held {
			return &MemoryError{what, min(bytes, math.MaxInt64-held) + held, b.memoryLimit()}
		}
		if b.reserved.CompareAndSwap(held, held+bytes) {
			return nil
		}
	}
}

// Keep is [Budget.Reserve] for what is held to the end of the run.
func (b *Budget) Keep(bytes int64, what string) error {
	if err := b.Reserve(bytes, what); err != nil {
		return err
	}
	b.kept.Add(bytes)
	return nil
}

// Release gives back reserved memory.
func (b *Budget) Release(bytes int64) {
	if b != nil {
		b.reserved.Add(-bytes)
	}
}

// Mark returns a function that gives back whatever was reserved since, and not kept.
// No other thread may reserve meanwhile.
func (b *Budget) Mark() (release func()) {
	if b == nil {
		return func() {}
	}
	held := b.reserved.Load() - b.kept.Load()
	return func() { b.reserved.Store(held + b.kept.Load()) }
}

// Make reserves and allocates a slice of n elements.
func Make[T any](b *Budget, n int, what string) ([]T, error) {
	size := max(1, SizeOf[T]())
	if err := b.Reserve(min(int64(n), math.MaxInt64/size)*size, what); err != nil {
		return nil, err
	}
	return make([]T, n), nil
}

// Grow makes room for so many more elements in a slice that [Make] or Grow has reserved.
func Grow[T any](b *Budget, slice []T, more int, what string) ([]T, error) {
	if cap(slice)-len(slice) >= more {
		return slice, nil
	}
	larger, err := Make[T](b, (len(slice)+more)*3/2, what)
	if err != nil {
		return nil, err
	}
	Free(b, slice)
	return larger[:copy(larger, slice)], nil
}

// Free releases what [Make] reserved for the slice.
func Free[T any](b *Budget, slice []T) { b.Release(int64(cap(slice)) * SizeOf[T]()) }

// SizeOf is the bytes in one element of a slice.
func SizeOf[T any]() int64 {
	var element T
	return int64(unsafe.Sizeof(element))
}

// Size is a number of bytes. It is a flag value, written like 512M, 1.5GB or 2GiB; all units are powers of 1024.
type Size int64

const sizeUnits = "KMGTPE"

func (s Size) String() string {
	value, unit := float64(s), "B"
	for i := 0; value >= 1024; i++ {
		value, unit = value/1024, sizeUnits[i:i+1]+"iB"
	}
	return strings.TrimSuffix(strconv.FormatFloat(value, 'f', 1, 64), ".0") + " " + unit
}

// Set parses a size.
func (s *Size) Set(text string) error {
	number := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(text), "B"), "I")
	scale := 1.0
	if last := len(number) - 1; last > 0 {
		if power := strings.IndexByte(sizeUnits, number[last]); power >= 0 {
			number, scale = number[:last], math.Ldexp(1, 10*(power+1))
		}
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if bytes := value * scale; err == nil && bytes >= 1 && bytes <= 1<<62 {
		*s = Size(bytes)
		return nil
	}
	return errors.New("expected a size such as 512M or 4G")
}

// Type names the value in help.
func (*Size) Type() string { return "SIZE" }

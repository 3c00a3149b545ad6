//go:build !linux

package pages

// Make is a table of n zeros.
func Make[T any](n int) []T { return make([]T, n) }

// Extend gives a table a larger capacity. The old one must not be used again.
func Extend[T any](table []T, capacity int) []T { return copied(table, capacity) }

// Free ends a table. It must not be used again.
func Free[T any]([]T) {}

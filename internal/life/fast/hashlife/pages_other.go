//go:build !linux

package hashlife

func allocate[T record](n int) []T { return make([]T, n) }

func free[T record]([]T) {}

func extend[T record](table []T, capacity int) []T { return copied(table, capacity) }

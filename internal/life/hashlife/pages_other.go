//go:build !linux

package hashlife

func preferHugePages[T any]([]T) {}

func discardPages[T any]([]T) {}

//go:build !linux

package run

import "math"

func systemMemoryCap() int64 { return math.MaxInt64 }

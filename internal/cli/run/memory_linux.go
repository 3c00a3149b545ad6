package run

import (
	"bytes"
	"math"
	"os"
	"strconv"
	"syscall"
)

// systemMemoryCap is the least of the process's resource limits and its container's limit.
func systemMemoryCap() int64 {
	least := uint64(math.MaxInt64)
	for _, resource := range []int{syscall.RLIMIT_AS, syscall.RLIMIT_DATA} {
		var limit syscall.Rlimit
		if syscall.Getrlimit(resource, &limit) == nil {
			least = min(least, limit.Cur)
		}
	}
	if content, err := os.ReadFile("/sys/fs/cgroup/memory.max"); err == nil {
		if limit, err := strconv.ParseUint(string(bytes.TrimSpace(content)), 10, 64); err == nil {
			least = min(least, limit)
		}
	}
	return int64(least)
}

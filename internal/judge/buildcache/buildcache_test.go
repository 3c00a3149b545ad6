package buildcache_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/judge/buildcache"
)

// built is a folder with one file.
func built(t *testing.T, content string) string {
	t.Helper()
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "program"), []byte(content), 0o644))
	return folder
}

// restored is that file's content, or "" after a miss.
func restored(t *testing.T, cache buildcache.Cache, key string) string {
	t.Helper()
	folder := t.TempDir()
	if !cache.Restore([]string{key}, folder) {
		return ""
	}
	content, err := os.ReadFile(filepath.Join(folder, "program"))
	require.NoError(t, err)
	return string(content)
}

func TestAnInputSavedDuringTheBuildIsNotTrusted(t *testing.T) {
	cache := buildcache.Cache{Folder: t.TempDir(), MaxBytes: 1 << 20}
	header := filepath.Join(built(t, "header"), "program")
	require.Error(t, cache.Store([]string{"a"}, built(t, "A"), []string{header}, time.Now().Add(-time.Minute)))
	assert.Empty(t, restored(t, cache, "a"))
}

func TestTheLeastRecentlyUsedIsEvicted(t *testing.T) {
	content := strings.Repeat("x", 10_000)
	cache := buildcache.Cache{Folder: t.TempDir(), MaxBytes: 25_000}
	store := func(key string) { require.NoError(t, cache.Store([]string{key}, built(t, content), nil, time.Now())) }
	store("a")
	store("b")
	entries, err := filepath.Glob(filepath.Join(cache.Folder, "*"))
	require.NoError(t, err)
	for _, entry := range entries {
		require.NoError(t, os.Chtimes(entry, time.Time{}, time.Now().Add(-time.Hour)))
	}
	assert.Equal(t, content, restored(t, cache, "a"))
	store("c")
	for key, want := range map[string]string{"a": content, "b": "", "c": content} {
		assert.Equal(t, want, restored(t, cache, key), key)
	}
}

func TestRunsAtOnceSeeWholeEntries(t *testing.T) {
	content := strings.Repeat("x", 1<<20)
	cache, folder := buildcache.Cache{Folder: t.TempDir(), MaxBytes: 1 << 30}, built(t, content)
	for i := range 8 {
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			t.Parallel()
			require.NoError(t, cache.Store([]string{"a"}, folder, nil, time.Now()))
			assert.Len(t, restored(t, cache, "a"), len(content))
		})
	}
}

func TestDamageToAnyByteIsHarmless(t *testing.T) {
	cache := buildcache.Cache{Folder: t.TempDir(), MaxBytes: 1 << 20}
	require.NoError(t, cache.Store([]string{"a"}, built(t, "whole"), nil, time.Now()))
	entries, err := filepath.Glob(filepath.Join(cache.Folder, "*"))
	require.NoError(t, err)
	entry, err := os.ReadFile(entries[0])
	require.NoError(t, err)
	for i := range entry {
		entry[i] ^= 0x11
		require.NoError(t, os.WriteFile(entries[0], entry, 0o644))
		assert.Contains(t, []string{"whole", ""}, restored(t, cache, "a"), "byte %d", i)
		entry[i] ^= 0x11
	}
}

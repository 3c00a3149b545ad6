package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNoticesCoverGoModulesFontsAndData(t *testing.T) {
	t.Chdir("../..")
	folder := t.TempDir()
	require.NoError(t, writeNotices(folder, os.Environ()))
	notices, err := os.ReadFile(filepath.Join(folder, "THIRD_PARTY_NOTICES.txt"))
	require.NoError(t, err)
	for _, part := range []string{
		"==== Go: LICENSE",
		"==== github.com/TwiN/go-away",
		"gofont/ttfs/README",
		"List of Dirty, Naughty, Obscene, and Otherwise Bad Words",
		"https://creativecommons.org/licenses/by/4.0/",
	} {
		assert.Contains(t, string(notices), part)
	}
}

package testset_test

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/judge/testset"
)

// store saves files, each of which holds its own name, in a folder.
func store(t *testing.T, names string) string {
	t.Helper()
	files := fstest.MapFS{}
	for name := range strings.FieldsSeq(names) {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, files))
	return folder
}

// pack is [store] for a zip.
func pack(t *testing.T, names string) string {
	t.Helper()
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for name := range strings.FieldsSeq(names) {
		entry, err := w.Create(name)
		require.NoError(t, err)
		_, err = io.WriteString(entry, name)
		require.NoError(t, err)
	}
	require.NoError(t, w.Close())
	archive := filepath.Join(t.TempDir(), "tests.zip")
	require.NoError(t, os.WriteFile(archive, packed.Bytes(), 0o644))
	return archive
}

// pairs lists the contents of each test as "input>answer".
func pairs(t *testing.T, path string) string {
	t.Helper()
	set, err := testset.Find(path)
	require.NoError(t, err)
	defer set.Close()
	read := func(name string) string {
		if name == "" {
			return ""
		}
		file, err := set.Open(name)
		require.NoError(t, err)
		defer func() { assert.NoError(t, file.Close()) }()
		content, err := io.ReadAll(file)
		require.NoError(t, err)
		return string(content)
	}
	var found []string
	for _, c := range set.Cases {
		found = append(found, read(c.Input)+">"+read(c.Answer))
	}
	return strings.Join(found, " ")
}

func TestLayouts(t *testing.T) {
	for files, want := range map[string]string{
		"10.in 2.in 2.ans 2.out 10.out a/1.in":        "2.in>2.ans 10.in>10.out a/1.in>",
		"in.in in.ans out.in out.ans":                 "in.in>in.ans out.in>out.ans",
		"tests/01 tests/01.a tests/02 check.cpp":      "tests/01>tests/01.a tests/02>",
		"example.01 example.01.a":                     "example.01>example.01.a",
		"in/a.txt out/a.txt in/b out/b":               "in/a.txt>out/a.txt in/b>out/b",
		"in/1.in out/1.out in/2.in out/2.ans":         "in/1.in>out/1.out in/2.in>out/2.ans",
		"in/max_output.txt out/max_output.txt":        "in/max_output.txt>out/max_output.txt",
		"in/big_input.txt out/big_input.txt":          "in/big_input.txt>out/big_input.txt",
		"input/input00.txt output/output00.txt":       "input/input00.txt>output/output00.txt",
		"in1.txt out1.txt in10.txt in2.txt ans2.txt":  "in1.txt>out1.txt in2.txt>ans2.txt in10.txt>",
		"fill-in/in1.txt fill-in/out1.txt":            "fill-in/in1.txt>fill-in/out1.txt",
		"sum.in.1 sum.out.1 1.in.txt 1.out.txt":       "1.in.txt>1.out.txt sum.in.1>sum.out.1",
		"a.dummy.in.1 a.dummy.out.1 a.in.1a a.out.1a": "a.dummy.in.1>a.dummy.out.1 a.in.1a>a.out.1a",
		"I.1 O.1 I.2": "I.1>O.1 I.2>",
		"TestInput1.txt TestOutput1.txt A.IN A.OUT":         "A.IN>A.OUT TestInput1.txt>TestOutput1.txt",
		"input.txt expected_output.txt read_input.py a.txt": "input.txt>expected_output.txt",
		"1.in input.txt output.txt __MACOSX/._1.in .a/1.in": "1.in>",
	} {
		assert.Equal(t, want, pairs(t, store(t, files)))
		assert.Equal(t, want, pairs(t, pack(t, files)))
	}
}

func TestWhatLooksLikeATestIsNamed(t *testing.T) {
	const named = "2.ans 3.in.gz 4.txt I.5 O.5 in/six test7"
	folder := store(t, "1.in 1.ans 1.out README.md a.out read_input.py sol2 "+named)
	require.NoError(t, os.Symlink(t.TempDir(), filepath.Join(folder, "linked")))
	set, err := testset.Find(folder)
	require.NoError(t, err)
	assert.ElementsMatch(t, strings.Fields("linked "+named), set.Skipped)
}

func TestZipFromWindows(t *testing.T) {
	const input, answer = "\xb2\xe2\\in\\1.txt", "\xb2\xe2\\out\\1.txt" // in GBK
	assert.Equal(t, input+">"+answer, pairs(t, pack(t, input+" "+answer)))
}

func TestOneFile(t *testing.T) {
	folder := store(t, "1.in 1.out 2.in in/a.txt out/a.txt sample.txt")
	for file, want := range map[string]string{"1.in": "1.in>1.out", "in/a.txt": "in/a.txt>out/a.txt", "sample.txt": "sample.txt>"} {
		assert.Equal(t, want, pairs(t, filepath.Join(folder, file)))
	}
}

func TestRefusals(t *testing.T) {
	folder := store(t, "main.cpp README.txt broken.zip")
	_, err := testset.Find(folder)
	require.ErrorContains(t, err, "no test here")
	_, err = testset.Find(filepath.Join(folder, "broken.zip"))
	require.ErrorContains(t, err, "not a valid zip")
}

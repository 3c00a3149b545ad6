package pack_test

import (
	"archive/zip"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/judge/pack"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/judge/verdict"
)

type files map[string]string

func kattis(more files) files {
	all := files{"problem.yaml": "", "data/secret/1.in": "", "data/secret/1.ans": ""}
	maps.Copy(all, more)
	return all
}

func polygon(xml string) files {
	return files{"problem.xml": "<problem>" + xml + "</problem>", "tests/01": "", "tests/01.a": "", "files/check.cpp": ""}
}

// open reads the files as a zip, in a folder of their own. The headers are added as they are.
func open(t *testing.T, content files, headers ...*zip.FileHeader) (*pack.Package, error) {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "p.zip"))
	require.NoError(t, err)
	archive := zip.NewWriter(file)
	for name, text := range content {
		w, err := archive.Create("top/" + name)
		require.NoError(t, err)
		_, err = w.Write([]byte(text))
		require.NoError(t, err)
	}
	for _, header := range headers {
		_, err := archive.CreateRaw(header)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	require.NoError(t, file.Close())
	p, err := pack.Open(t.Context(), file.Name())
	if p != nil {
		t.Cleanup(p.Close)
	}
	return p, err
}

func TestKattis(t *testing.T) {
	p, err := open(t, kattis(files{
		"problem.yaml":                "validation: custom interactive\nvalidator_flags: a\nlimits: {memory: 64, output: 2}",
		"domjudge-problem.ini":        "name='x'\r\ntimelimit='1.5'\r\n",
		"data/testdata.yaml":          "output_validator_flags: b c",
		"data/sample/1.in":            "",
		"data/invalid_input/1.in":     "",
		"data/secret/g/1.in":          "",
		"data/secret/g/2.in":          "",
		"data/secret/g/2.yaml":        "output_validator_args: []",
		"data/secret/g/testdata.yaml": "output_validator_args: [d, 1e-6]",
		"output_validators/v/v.cc":    "",
		"output_validators/v/v.h":     "",
		"submissions/accepted/a.py":   "",
		"submissions/accepted/b.py":   "#!/usr/bin/env python2",
		"submissions/accepted/c.hs":   "",
		"submissions/other/d.py":      "",
	}))
	require.NoError(t, err)
	assert.Equal(t, runner.Limits{Time: 1500 * time.Millisecond, Memory: 64 << 20, Output: 2 << 20}, p.Limits)
	assert.Equal(t, filepath.Join(p.Root, "output_validators/v/v.cc"), p.Interactor)
	assert.Equal(t, []testset.Case{
		{Name: "sample/1", Input: "data/sample/1.in", Flags: []string{"a", "b", "c"}},
		{Name: "secret/1", Input: "data/secret/1.in", Answer: "data/secret/1.ans", Flags: []string{"a", "b", "c"}},
		{Name: "secret/g/1", Input: "data/secret/g/1.in", Flags: []string{"a", "d", "1e-6"}},
		{Name: "secret/g/2", Input: "data/secret/g/2.in", Flags: []string{"a"}},
	}, p.Tests.Cases)
	found, skipped, err := p.Submissions()
	require.NoError(t, err)
	const name = "submissions/accepted/a.py"
	assert.Equal(t, []pack.Submission{{name, filepath.Join(p.Root, name), []verdict.Code{verdict.Accepted}}}, found)
	assert.Len(t, skipped, 3)
	p.Close()
	assert.NoDirExists(t, p.Root)
}

func TestPolygon(t *testing.T) {
	p, err := open(t, polygon(`<judging><testset name="tests"><time-limit>250</time-limit><memory-limit>4194304</memory-limit>
		</testset></judging><assets><checker><source path="files/check.cpp"/></checker></assets>`))
	require.NoError(t, err)
	assert.Equal(t, runner.Limits{Time: 250 * time.Millisecond, Memory: 4 << 20}, p.Limits)
	assert.Equal(t, filepath.Join(p.Root, "files/check.cpp"), p.Checker)
	assert.Equal(t, []testset.Case{{Name: "01", Input: "tests/01", Answer: "tests/01.a"}}, p.Tests.Cases)
}

func TestRefusals(t *testing.T) {
	inTestset := func(xml string) files {
		return polygon(`<judging><testset name="tests">` + xml + `</testset></judging>`)
	}
	for want, content := range map[string]files{
		`subtasks or points is not supported ("scoring"`: kattis(files{"problem.yaml": "type: scoring"}),
		`subtasks or points is not supported (points`:    inTestset(`<tests><test points="5.0"/></tests>`),

		`"multi-pass"`:              kattis(files{"problem.yaml": "type: [interactive, multi-pass]"}),
		`version "2099-01"`:         kattis(files{"problem.yaml": "problem_format_version: 2099-01"}),
		"line 1: unexpected str":    kattis(files{"problem.yaml": "limits: {memory: 1G}"}),
		"there is none":             kattis(files{"problem.yaml": "validation: custom"}),
		`lacks "validation: custom`: kattis(files{"output_validators/v.py": ""}),
		"unknown validator flag":    kattis(files{"problem.yaml": "validator_flags: loose"}),
		"include/":                  kattis(files{"include/cpp/main.cpp": ""}),
		"constants":                 kattis(files{"problem.yaml": "constants: {n: 1}", "submissions/accepted/a.py": "{{n}}"}),
		"grader_flags":              kattis(files{"data/testdata.yaml": "grader_flags: ignore_sample"}),
		"args in":                   kattis(files{"data/secret/1.yaml": "args: [a]"}),
		"1.files":                   kattis(files{"data/secret/1.files/a": ""}),
		"no test in data/secret":    {"problem.yaml": "", "data/sample/1.in": ""},
		"leads out":                 kattis(files{"../../escaped": ""}),
		"lacks tests/02":            inTestset(`<test-count>2</test-count>`),
		"named file":                polygon(`<judging input-file="input.txt"/>`),
		"twice":                     polygon(`<judging run-count="2"/>`),
		"check.pas: its language":   polygon(`<assets><checker><source path="check.pas"/></checker></assets>`),
	} {
		_, err := open(t, content)
		assert.ErrorContains(t, err, want)
	}
}

func TestZipsThatAreNotUnpacked(t *testing.T) {
	_, err := open(t, kattis(nil), &zip.FileHeader{Name: "huge", UncompressedSize64: 1 << 40})
	require.ErrorContains(t, err, "the limit")
	link := &zip.FileHeader{Name: "link"}
	link.SetMode(fs.ModeSymlink)
	_, err = open(t, kattis(nil), link)
	require.ErrorContains(t, err, "a link")
	p, err := open(t, files{"1.in": ""})
	require.NoError(t, err)
	assert.Nil(t, p)
}

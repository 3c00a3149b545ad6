package source

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func (b *builder) executable() string { return filepath.Join(b.output, "solution") }

// goLimits is built with a Go program. Left alone, an endless recursion would pass the memory limit
// before Go called it a stack overflow; the second call frees the stacks that were outgrown.
const goLimits = `package main

import judgeDebug "runtime/debug"

func init() {
	judgeDebug.SetMaxStack(%d)
	judgeDebug.SetMemoryLimit(%d)
}
`

func (b *builder) golang(ctx context.Context) error {
	limits := fmt.Sprintf(goLimits, b.stack(), b.program.Limits.Memory/8*7)
	toolchain, err := b.compile(ctx, b.Path,
		"go", "env", "GOMOD", "GOVERSION", "GOFLAGS", "GOARCH", "GOAMD64", "GOEXPERIMENT")
	if err != nil {
		return err
	}
	var settings []string // a program that may need other files is left to Go's own cache
	isInModule := !strings.HasPrefix(toolchain, os.DevNull)
	readsFiles := regexp.MustCompile(`go:embed|"C"`).MatchString(b.Program)
	if !isInModule && !readsFiles {
		settings = []string{toolchain, limits}
	}
	b.program.Command = []string{b.executable()}
	return b.cached(settings, func() ([]string, error) {
		path, err := b.sourcePath()
		if err != nil {
			return nil, err
		}
		limitsPath, err := b.write("limits.go", limits)
		if err != nil {
			return nil, err
		}
		// The files of a package must seem to be in one folder.
		beside := filepath.Join(filepath.Dir(path), "puzzle-judge-limits.go")
		replacements, _ := json.Marshal(map[string]map[string]string{"Replace": {beside: limitsPath}}) // strings never fail
		overlay, err := b.write("overlay.json", string(replacements))
		if err != nil {
			return nil, err
		}
		_, err = b.compile(ctx, path, "go", "build", "-overlay", overlay, "-o", b.executable(), path, beside)
		return []string{b.Path}, err
	})
}

func (b *builder) rust(ctx context.Context) error {
	flags, err := environment("RUSTFLAGS")
	if err != nil {
		return err
	}
	version, err := b.compile(ctx, b.Path, "rustc", "-vV") // the file on the PATH is often only rustup
	if err != nil {
		return err
	}
	compiler := slices.Concat([]string{"rustc", "-Copt-level=2", "--edition=2021", "--crate-name=solution"}, flags)
	var settings []string
	if !slices.ContainsFunc(flags, namesFile) {
		settings = append([]string{version}, compiler...)
	}
	b.program.Command = []string{b.executable()}
	return b.cached(settings, func() ([]string, error) {
		path, err := b.sourcePath()
		if err != nil {
			return nil, err
		}
		makefile := filepath.Join(b.folder, "inputs.d")
		_, err = b.compile(ctx, path, append(compiler,
			"--remap-path-prefix", path+"="+b.Path, "--emit", "link,dep-info="+makefile, "-o", b.executable(), path)...)
		return prerequisites(makefile), err
	})
}

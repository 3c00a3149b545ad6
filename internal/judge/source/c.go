package source

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// cCommand is how C or C++ is compiled. The user's flags come after ours, and so override them.
type cCommand struct{ compiler, ours, flags, linking []string }

// cCommand reads the same variables as make, such as CC and CFLAGS.
func (b *builder) cCommand() (c cCommand, err error) {
	compilerVariable, flagsVariable := "CC", "CFLAGS"
	usual, standard := "cc", "-std=gnu17"
	if b.Language == CPP {
		compilerVariable, flagsVariable = "CXX", "CXXFLAGS"
		usual, standard = "c++", "-std=gnu++2b" // C++23's older name
	}
	c.compiler, err = environment(compilerVariable)
	if err != nil {
		return c, err
	}
	c.flags, err = environment("CPPFLAGS", flagsVariable)
	if err != nil {
		return c, err
	}
	c.linking, err = environment("LDFLAGS", "LDLIBS")
	if err != nil {
		return c, err
	}
	if len(c.compiler) == 0 {
		c.compiler = []string{usual}
	}
	c.ours = []string{"-O2", "-DONLINE_JUDGE"}
	if runtime.GOOS == "linux" {
		// As on Ubuntu and macOS. A large frame then touches its pages, so that an overflow is seen to be one.
		c.ours = append(c.ours, "-fstack-clash-protection")
	}
	namesStandard := func(word string) bool { return strings.HasPrefix(word, "-std=") }
	if !slices.ContainsFunc(slices.Concat(c.compiler, c.flags), namesStandard) {
		c.ours = append(c.ours, standard) // which an old compiler would refuse, even if it were overridden
	}
	return c, nil
}

func (c cCommand) sanitized() cCommand {
	c.ours = slices.Concat(c.ours, []string{"-fsanitize=address", "-g1"})
	return c
}

func (c cCommand) with(args ...string) []string {
	return slices.Concat(c.compiler, c.ours, c.flags, args)
}

// settings is the command's part of the cache key, or nil if the build must not be cached.
func (c cCommand) settings() []string {
	if slices.ContainsFunc(slices.Concat(c.flags, c.linking), namesFile) {
		return nil
	}
	settings := slices.Concat(identify(c.compiler...), c.ours, c.flags, c.linking)
	for _, name := range []string{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "SDKROOT"} {
		settings = append(settings, os.Getenv(name))
	}
	return settings
}

func (b *builder) cFamily(ctx context.Context) error {
	plain, err := b.cCommand()
	if err != nil {
		return err
	}
	b.program.Command = []string{b.executable()}
	if !b.IsSanitized {
		return b.cached(plain.settings(), func() ([]string, error) { return b.compileC(ctx, plain) })
	}
	// A leak is not an error on a judge, and freed memory that is held back would count against the limit.
	b.program.Env = []string{"ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:" + os.Getenv("ASAN_OPTIONS")}
	return b.cached(plain.sanitized().settings(), func() ([]string, error) {
		inputs, err := b.compileC(ctx, plain.sanitized())
		failure, _ := errors.AsType[CompileError](err)
		if regexp.MustCompile(`(-l|lib|rt\.|__)asan|-fsanitize`).MatchString(failure.Log) {
			return b.compileC(ctx, plain)
		}
		return inputs, err
	})
}

func (b *builder) compileC(ctx context.Context, c cCommand) (inputs []string, err error) {
	path, err := b.sourcePath()
	if err != nil {
		return nil, err
	}
	makefile := filepath.Join(b.folder, "inputs.d")
	command := c.with("-iquote", filepath.Dir(b.Path), "-MD", "-MF", makefile, "-o", b.executable(), path)
	headers := filepath.Join(b.folder, "headers")
	defer func() { _ = os.RemoveAll(headers) }() // it is large; otherwise it goes with the folder
	precompiled := b.precompile(ctx, c, headers)
	if precompiled != nil {
		command = append(command, "-isystem", headers)
	}
	_, err = b.compile(ctx, path, slices.Concat(command, c.linking, []string{"-lm"})...)
	return append(prerequisites(makefile), precompiled...), err // GCC lists nothing that is precompiled
}

var errFirstUse = errors.New("these flags may never be used again")

// precompile puts a precompiled bits/stdc++.h in the folder, and returns the headers in it, or nil.
// GCC takes one that it finds on its search path, if the flags and macros suit; Clang does not look.
// Making it takes as long as several builds, so that waits for the second command that could use it.
func (b *builder) precompile(ctx context.Context, c cCommand, folder string) []string {
	const header = "bits/stdc++.h"
	isClang := strings.Contains(strings.Join(identify(c.compiler...), ""), "clang")
	key := c.settings()
	if b.Language != CPP || !strings.Contains(b.Program, header) || isClang || key == nil {
		return nil
	}
	key = append(key, header)
	makefile := filepath.Join(folder, "inputs.d")
	err := b.cachedIn(folder, key, func() ([]string, error) {
		isSecondUse := b.cache.WasRequested(key)
		if !isSecondUse {
			return nil, errFirstUse
		}
		stub := filepath.Join(folder, header) // it stands in where GCC cannot take the precompiled one
		if err := os.Mkdir(filepath.Dir(stub), 0o777); err != nil {
			return nil, err
		}
		if err := os.WriteFile(stub, []byte("#include_next <"+header+">\n"), 0o666); err != nil {
			return nil, err
		}
		_, err := b.compile(ctx, stub, c.with("-w", "-MD", "-MF", makefile, "-x", "c++-header", stub, "-o", stub+".gch")...)
		return prerequisites(makefile), err
	})
	inputs := prerequisites(makefile)
	if err != nil || inputs == nil {
		return nil
	}
	return inputs[1:] // the first is the stub, in the folder of the build that made it
}

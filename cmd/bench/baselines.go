package main

import (
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// baselines is small programs of our own, which stand in where there is no dedicated peer.
//
//go:embed baselines
var baselines embed.FS

// baseline builds one of them from its source, once. Without a compiler it is a peer that is not found.
func (b *bench) baseline(source string, c command) command {
	name := strings.TrimSuffix(source, filepath.Ext(source))
	folder := filepath.Join(b.dir, "baselines")
	if c.name == "" {
		c.name = name
	}
	c.program = filepath.Join(folder, name)
	if _, err := os.Stat(c.program); err == nil {
		return c
	}
	build := exec.Command("c++", "-std=c++17", "-O3", "-march=native", "-o", name, source)
	if filepath.Ext(source) == ".go" {
		build = exec.Command("go", "build", "-o", name, source)
	}
	if build.Err != nil {
		c.program = build.Args[0]
		return c
	}
	build.Dir, build.Env, build.Stderr = folder, append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	b.fail(build.Run())
	return c
}

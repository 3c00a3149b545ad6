package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

func (b *builder) java(ctx context.Context) error {
	if err := b.require("javac", "java"); err != nil {
		return err
	}
	code := Java.Code(b.Program)
	public, main := javaClasses(code)
	var pkg string // with a dot at its end
	if clause := regexp.MustCompile(packageClause).FindStringSubmatch(code); clause != nil {
		pkg = clause[1] + "."
	}
	settings := append(identify("javac", "java"), os.Getenv("JAVA_HOME")) // which macOS's javac goes by
	err := b.cached(settings, func() ([]string, error) {
		return b.compileJava(ctx, cmp.Or(public, main, "Main"), pkg)
	})
	if err != nil {
		return err
	}
	if main == "" {
		return CompileError{Summary: b.Path + " has no class with a main method"}
	}
	heapMiB := max(b.program.Limits.Memory>>20, 16)
	b.program.FullHeap = "java.lang.OutOfMemoryError"
	b.program.Command = []string{
		"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true",
		"-XX:StackReservedPages=0", // or an overflow is first examined frame by frame, in several times the stack's memory
		"-XX:NewRatio=7",           // or no array could take more than two thirds of the heap
		fmt.Sprintf("-Xss%dk", b.stack()>>10), fmt.Sprintf("-Xmx%dm", heapMiB),
		fmt.Sprintf("-Xms%dm", heapMiB/2), "-XX:MinHeapFreeRatio=20", // or garbage would pass the memory limit uncollected
		"-cp", b.output, pkg + main,
	}
	return nil
}

// compileJava compiles a copy, since a public class must be in a file of its own name. The files
// around it are used only if it needs some: another solution, such as Stack.java, would hide a library's class.
func (b *builder) compileJava(ctx context.Context, class, pkg string) (inputs []string, err error) {
	path, err := b.write(class+".java", b.Program)
	if err != nil {
		return nil, err
	}
	javac := []string{"javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-cp", b.output, "-d", b.output, path}
	_, err = b.compile(ctx, path, javac...)
	isWrapped := b.Program != b.Text
	if isWrapped || !errors.As(err, new(CompileError)) {
		return []string{b.Path}, err
	}
	folder := filepath.Dir(b.Path)
	roots := []string{filepath.Join(folder, strings.Repeat("../", strings.Count(pkg, "."))), folder, "."}
	if _, err := b.compile(ctx, path, append(javac, "-sourcepath", strings.Join(roots, ":"))...); err != nil {
		return nil, err
	}
	return b.javaSources(roots)
}

// javaSources finds the file that each compiled class came from.
func (b *builder) javaSources(roots []string) ([]string, error) {
	sources := []string{b.Path}
	err := fs.WalkDir(os.DirFS(b.output), ".", func(class string, _ fs.DirEntry, err error) error {
		for _, root := range roots {
			path := filepath.Join(root, strings.TrimSuffix(class, ".class")+".java")
			if _, err := os.Stat(path); err == nil {
				sources = append(sources, path)
			}
		}
		return err
	})
	return sources, err
}

// javaClasses finds, among the top-level classes, the public one and the last that has a main method.
func javaClasses(code string) (public, main string) {
	tokens := regexp.MustCompile(`[{}]|\bvoid\s+main\s*\(|` +
		`(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	depth, class := 0, ""
	for _, match := range tokens.FindAllStringSubmatch(code, -1) {
		isPublic := match[1] != ""
		name := match[2] // empty for a brace or a main method
		switch {
		case match[0] == "{":
			depth++
		case match[0] == "}":
			depth--
		case name == "" && depth == 1:
			main = class
		case name != "" && depth == 0:
			class = name
			if isPublic {
				public = name
			}
		}
	}
	return public, main
}

package source

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A recipe fills a folder, and returns the files that it read, or nil if they are not known.
type recipe func() (inputs []string, err error)

// cached fills the output folder from the cache, or else by the recipe. The settings are all else
// that the result depends on, such as the compiler and its flags; nil means that this is not known.
func (b *builder) cached(settings []string, build recipe) error {
	here, err := os.Getwd()
	if err != nil || settings == nil {
		return b.cachedIn(b.output, nil, build)
	}
	path := b.Path
	if b.Unpacked.holds(path) {
		path = b.Unpacked.Digest + strings.TrimPrefix(path, b.Unpacked.Folder)
	}
	return b.cachedIn(b.output, append([]string{here, path, b.Program}, settings...), build)
}

func (b *builder) cachedIn(folder string, key []string, build recipe) error {
	restored := key != nil && b.cache.Restore(key, folder)
	if restored {
		return nil
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	inputs, err := build()
	if err != nil || key == nil || inputs == nil {
		return err
	}
	inputs = slices.DeleteFunc(inputs, func(path string) bool {
		return strings.HasPrefix(path, b.folder) || b.Unpacked.holds(path)
	})
	_ = b.cache.Store(key, folder, inputs, b.readAt) // it is built again next time
	return nil
}

// identify tells one installed version of each program from another, without the cost of running it.
func identify(programs ...string) (identities []string) {
	for _, program := range programs {
		path, _ := exec.LookPath(program) // a word that is no program stands for itself
		if info, err := os.Stat(path); err == nil {
			path, _ = filepath.EvalSymlinks(path)
			program = fmt.Sprintln(program, path, info.Size(), info.ModTime().UnixNano())
		}
		identities = append(identities, program)
	}
	return identities
}

// namesFile reports whether a flag brings in a file that the compiler does not list, such as a library.
func namesFile(flag string) bool {
	info, err := os.Stat(flag)
	isFile := err == nil && !info.IsDir()
	return isFile || regexp.MustCompile(`(^|,)(@|-[Ll]|--extern)|\.(a|o)\b`).MatchString(flag)
}

// prerequisites reads the first rule of a makefile that a compiler wrote. It returns nil if there is none.
func prerequisites(makefile string) (paths []string) {
	content, _ := os.ReadFile(makefile)
	rule, _, _ := strings.Cut(strings.ReplaceAll(string(content), "\\\n", " "), "\n")
	_, list, _ := strings.Cut(rule, ": ")
	unescape := strings.NewReplacer(`\ `, " ", `\#`, "#", "$$", "$")
	for _, word := range regexp.MustCompile(`(?:\\ |\S)+`).FindAllString(list, -1) {
		paths = append(paths, unescape.Replace(word))
	}
	return paths
}

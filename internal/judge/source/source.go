// Package source turns one source file into a program that can be run.
package source

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/judge/buildcache"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/text"
)

// MaxBytes is the largest source file.
const MaxBytes = 16 << 20

// File is a source file.
type File struct {
	Path     string
	Language Language
	Text     string // in UTF-8
	Program  string // what is built: the text, perhaps with more around it

	IsSanitized  bool // C and C++ get AddressSanitizer, where it links
	Unpacked     Unpacked
	SharesFolder bool // the files beside it may be other people's

	saved        string // the bytes on disk
	readAt       time.Time
	isExecutable bool
}

// Unpacked is a zip's temporary folder. The cache key has the zip's digest in place of that folder.
type Unpacked struct{ Folder, Digest string }

func (u Unpacked) holds(path string) bool {
	return u.Digest != "" && strings.HasPrefix(path, u.Folder+"/")
}

// Read reads a file that has a [LanguageOf].
func Read(path string) (File, error) {
	if strings.HasPrefix(path, "-") {
		path = "./" + path // or a compiler would take it for a flag
	}
	info, err := os.Stat(path)
	if err != nil {
		return File{}, err
	}
	if info.Size() > MaxBytes {
		return File{}, fmt.Errorf("larger than %s, the limit", budget.Size(MaxBytes))
	}
	f := File{Path: path, Language: LanguageOf(path), readAt: time.Now(), isExecutable: info.Mode()&0o111 != 0}
	saved, err := os.ReadFile(path)
	f.saved = string(saved)
	f.Text = strings.ToValidUTF8(text.DecodeMarked(f.saved), "\ufffd")
	f.Program = f.Text
	return f, err
}

// isCommand reports whether a shell would run the file as it was named, such as ./mine.py with a #! line.
func (f File) isCommand() bool {
	firstLine, _, _ := strings.Cut(f.saved, "\n")
	namesInterpreter := strings.HasPrefix(firstLine, "#!") && !strings.HasSuffix(firstLine, "\r")
	return f.isExecutable && namesInterpreter && strings.Contains(f.Path, "/") && f.Program == f.Text
}

// Build compiles the file in an empty folder, or checks a script's syntax. It returns the program
// with the command that runs the file. A file that does not compile is a [CompileError].
func (f File) Build(ctx context.Context, folder string, p runner.Program) (runner.Program, error) {
	b := &builder{File: f, program: p, folder: folder, output: filepath.Join(folder, "output"), cache: buildcache.Open()}
	var err error
	switch {
	case f.isCommand():
		b.program.Command = []string{f.Path}
	case f.Language == Python:
		err = b.python(ctx)
	case f.Language == JavaScript:
		err = b.javaScript(ctx)
	case f.Language == Java:
		err = b.java(ctx)
	case f.Language == Go:
		err = b.golang(ctx)
	case f.Language == Rust:
		err = b.rust(ctx)
	default:
		err = b.cFamily(ctx)
	}
	return b.program, err
}

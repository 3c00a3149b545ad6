package run

import (
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// outputFile is the --output file. It is written beside its target and renamed over it at the end,
// so a failed run leaves the target as it was, and the target may be an input too.
type outputFile struct {
	io.Writer
	file   *os.File
	zipper *gzip.Writer // nil unless the name ends in .gz
	target string       // empty for a device or a pipe, which is written directly
}

func createOutputFile(name string) (*outputFile, error) {
	out, err := openBeside(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, withoutPath(err))
	}
	out.Writer = out.file
	if strings.HasSuffix(strings.ToLower(name), ".gz") {
		out.zipper = gzip.NewWriter(out.file)
		out.Writer = out.zipper
	}
	return out, nil
}

func openBeside(name string) (*outputFile, error) {
	existing, err := os.Stat(name)
	if err == nil {
		// Opening it also refuses a folder, and a file that the user may not write.
		file, err := os.OpenFile(name, os.O_WRONLY, 0)
		if err != nil || !existing.Mode().IsRegular() {
			return &outputFile{file: file}, err
		}
		if err = file.Close(); err != nil {
			return nil, err
		}
		if name, err = filepath.EvalSymlinks(name); err != nil {
			return nil, err
		}
	}
	// os.CreateTemp would ignore the umask.
	temporary := filepath.Join(filepath.Dir(name), fmt.Sprintf(".puzzle-%x.tmp", rand.Uint64()))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && existing != nil {
		_ = file.Chmod(existing.Mode().Perm()) // some file systems have no modes
	}
	return &outputFile{file: file, target: name}, err
}

// commit puts the file in place.
func (f *outputFile) commit() error {
	var err error
	if f.zipper != nil {
		err = f.zipper.Close()
	}
	if err = cmp.Or(err, f.file.Close()); err == nil && f.target != "" {
		err = os.Rename(f.file.Name(), f.target)
	}
	if err != nil {
		f.discard()
		return fmt.Errorf("cannot write the output: %w", withoutPath(err))
	}
	return nil
}

// discard leaves the target as it was. The run has failed already, so its own failures add nothing.
func (f *outputFile) discard() {
	_ = f.file.Close()
	if f.target != "" {
		_ = os.Remove(f.file.Name())
	}
}

// withoutPath drops the system call and path from an error, for a message that names the file itself.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

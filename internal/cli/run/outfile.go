package run

import (
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"puzzlekit/internal/text"
)

// outputFile is the --output file. A regular file is written beside its target and renamed over it at
// the end, so a failed run leaves the target as it was, and the target may be an input too.
type outputFile struct {
	io.Writer
	file   *os.File
	zipper *gzip.Writer // nil unless the name ends in .gz
	old    fs.FileInfo  // of the file that is to be replaced, if any
	target string       // empty for a device, a pipe or an open descriptor, which is written directly
}

// followLinks returns the file that a name leads to, which need not exist. It stops at a name such as
// /dev/fd/2, which stands for an open descriptor: the file behind that was never given by name.
func followLinks(name string) (target string, isDescriptor bool) {
	const maxLinks = 40 // opening it will report a longer chain
	for range maxLinks {
		folder, base := filepath.Split(name)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			break
		}
		name = filepath.Join(folder, base)
		inProc, _ := filepath.Match("/proc/*/fd", folder)
		if inProc || folder == "/dev/fd" {
			return name, true
		}
		link, err := os.Readlink(name)
		if err != nil {
			break
		}
		name = link
		if !filepath.IsAbs(link) {
			name = folder + string(filepath.Separator) + link
		}
	}
	return name, false
}

func createOutputFile(ctx context.Context, name string) (out *outputFile, err error) {
	target, isDescriptor := followLinks(name)
	existing, statErr := os.Stat(name)
	isNewFile := errors.Is(statErr, fs.ErrNotExist) && !os.IsPathSeparator(name[len(name)-1])
	switch {
	case statErr == nil && (isDescriptor || !existing.Mode().IsRegular()):
		out, err = openDirectly(ctx, name)
	case statErr == nil, isNewFile:
		out, err = openBeside(target, existing)
	default:
		err = statErr
	}
	if err != nil {
		return nil, text.InFile(name, err)
	}
	out.Writer = out.file
	if strings.HasSuffix(strings.ToLower(name), ".gz") {
		out.zipper = gzip.NewWriter(out.file)
		out.Writer = out.zipper
	}
	return out, nil
}

// openDirectly gives up when the session does, since a FIFO does not open until it has a reader.
func openDirectly(ctx context.Context, name string) (*outputFile, error) {
	var file *os.File
	opened := make(chan error, 1)
	go func() {
		var err error
		file, err = os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
		opened <- err
	}()
	select {
	case err := <-opened:
		return &outputFile{file: file}, err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

func openBeside(target string, existing fs.FileInfo) (*outputFile, error) {
	if existing != nil { // refuse a file that the user may not write
		file, err := os.OpenFile(target, os.O_WRONLY, 0)
		if err != nil {
			return nil, err
		}
		_ = file.Close()
	}
	// os.CreateTemp would ignore the umask.
	temporary := filepath.Join(filepath.Dir(target), fmt.Sprintf(".puzzle-%x.tmp", rand.Uint64()))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && existing != nil {
		_ = file.Chmod(existing.Mode().Perm()) // some file systems have no modes
	}
	return &outputFile{file: file, old: existing, target: target}, err
}

// noteInput is told of each stream that is read, which may be the file that the output is to replace.
func (s *Session) noteInput(reader io.Reader) {
	file, ok := reader.(*os.File)
	if !ok || s.file == nil {
		return
	}
	if info, err := file.Stat(); err == nil && os.SameFile(info, s.file.old) {
		s.replacesInput.Store(true)
	}
}

// closeOutput puts the --output file in place, unless the run failed, or has no answer to give for an input.
func (s *Session) closeOutput(exit Exit) error {
	if s.file == nil {
		return nil
	}
	isEmptyImage := s.IsPicture() && s.Out.writes.Load() == 0
	switch {
	case exit > ExitUnsolved || isEmptyImage:
		s.file.discard()
	case exit == ExitUnsolved && s.replacesInput.Load():
		s.file.discard()
		Printf(s.console, "%s: not everything was solved, so this input is left as it was", s.file.target)
	default:
		return s.file.commit()
	}
	return nil
}

// commit puts the file in place.
func (f *outputFile) commit() error {
	var err error
	if f.zipper != nil {
		err = f.zipper.Close()
	}
	closeErr := f.file.Close()
	err = cmp.Or(err, closeErr)
	if err == nil && f.target != "" {
		err = os.Rename(f.file.Name(), f.target)
	}
	if err != nil {
		f.discard()
		return fmt.Errorf("cannot write the output: %w", text.WithoutPath(err))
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

package pack

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/judge/buildcache"
	"puzzlekit/internal/text"
)

const (
	maxUnpackedBytes = 4 << 30
	maxUnpackedFiles = 100_000
)

// unpack copies the package in a zip, if there is one, to a temporary folder, which becomes the root.
func (p *Package) unpack(ctx context.Context, name string) error {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }() // it was only read
	tops := map[string]bool{}
	var total uint64
	for _, entry := range archive.File {
		entry.Name = strings.TrimPrefix(strings.ReplaceAll(entry.Name, `\`, "/"), "./")
		folder, file := path.Split(entry.Name)
		isManifest := file == kattisFile || file == polygonFile
		if isManifest && strings.Count(folder, "/") < 2 {
			tops[folder] = true
		}
		total += min(entry.UncompressedSize64, maxUnpackedBytes+1) // archive/zip reads no more than is declared
	}
	if len(tops) == 0 {
		return nil
	}
	top := slices.Min(slices.Collect(maps.Keys(tops))) // the zip's own root, if that is a package
	switch {
	case len(tops) > 1 && top != "":
		return fmt.Errorf("it holds %d packages; unpack it, and name one", len(tops))
	case total > maxUnpackedBytes || len(archive.File) > maxUnpackedFiles:
		return fmt.Errorf("it holds more than %s or %d files, the limit; unpack it, and name the folder",
			budget.Size(maxUnpackedBytes), maxUnpackedFiles)
	}
	p.temporary, err = os.MkdirTemp("", "puzzle-judge-")
	if err != nil {
		return err
	}
	for _, entry := range archive.File {
		err := extract(entry, p.temporary)
		if err == nil {
			err = context.Cause(ctx)
		}
		if err != nil {
			return text.InFile(text.Printable(entry.Name), err)
		}
	}
	p.Root = filepath.Join(p.temporary, top)
	p.Digest, err = buildcache.Digest(name)
	return err
}

// extract makes only folders and plain files, so a name that is local cannot lead out of the folder.
func extract(entry *zip.File, folder string) error {
	switch {
	case entry.Mode().IsDir() || entry.Name == "" || strings.HasSuffix(entry.Name, "/"):
		return nil
	case !filepath.IsLocal(entry.Name):
		return errors.New("this name leads out of the package")
	case !entry.Mode().IsRegular():
		return errors.New("a link in a zip is not supported; unpack the zip, and name the folder")
	}
	target := filepath.Join(folder, entry.Name)
	if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
		return err
	}
	content, err := entry.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }() // it was only read
	file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600|entry.Mode()&0o100)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// Package buildcache keeps the results of builds in the user's cache folder.
//
// An entry is one zip, named for the digest of its key. It holds the folder that was built, and the
// digests of the other files that the build read. It is put in place by a rename, and unpacked for
// each use, so runs at once never disturb each other. Damage fails the zip's checksums, and is a miss.
package buildcache

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// MaxBytes bounds the cache. It has room for a few precompiled headers, of over 100 MB each.
const MaxBytes = 512 << 20

// The parts of an entry.
const (
	manifestName = "manifest.json"
	outputPrefix = "output/"
)

// Cache is a folder of entries. With the zero value, nothing is kept.
type Cache struct {
	Folder   string
	MaxBytes int64
}

// FolderVariable names the environment variable that moves the cache.
const FolderVariable = "PUZZLE_CACHE"

// Open returns the user's cache, or the zero value if there can be none.
func Open() Cache {
	base := os.Getenv(FolderVariable)
	if base == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return Cache{}
		}
		base = filepath.Join(user, "puzzle")
	}
	folder := filepath.Join(base, "judge-builds") // all that is in it may be evicted
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return Cache{}
	}
	return Cache{folder, MaxBytes}
}

var processStart = time.Now()

// WasRequested reports whether an earlier process asked this too, in a cache that can be written. It
// is for an entry that costs more to make than one use saves. Of several that ask at once, one is told yes.
func (c Cache) WasRequested(key []string) bool {
	if c.Folder == "" {
		return false
	}
	mark := c.path(key) + ".wanted"
	if info, err := os.Stat(mark); err == nil && info.ModTime().Before(processStart) {
		err := os.Remove(mark)
		return err == nil
	}
	_ = os.WriteFile(mark, []byte("wanted\n"), 0o600) // or else it is never made
	return false
}

func (c Cache) path(key []string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", key))
	return filepath.Join(c.Folder, fmt.Sprintf("%x.zip", sum))
}

// manifest lists the outputs too, since a zip's checksums do not cover its names.
type manifest struct {
	Inputs  map[string]string // the digest of each file that the build read
	Outputs []string
}

// Digest is the SHA-256 of a file, in hexadecimal.
func Digest(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}

// Restore makes the folder as it was stored under the key, and reports whether it could.
func (c Cache) Restore(key []string, folder string) bool {
	if c.Folder == "" {
		return false
	}
	path := c.path(key)
	if err := unpack(path, folder); err != nil {
		_ = os.RemoveAll(folder) // what stays is overwritten by the build
		return false
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // at worst, it is evicted early
	return true
}

var errChanged = errors.New("an input has changed")

func unpack(path, folder string) error {
	entry, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer func() { _ = entry.Close() }() // it was only read
	encoded, err := fs.ReadFile(entry, manifestName)
	if err != nil {
		return err
	}
	var m manifest
	if err := json.Unmarshal(encoded, &m); err != nil {
		return err
	}
	for input, then := range m.Inputs {
		if now, err := Digest(input); err != nil || now != then {
			return errChanged
		}
	}
	for _, name := range m.Outputs {
		if err := extract(entry, outputPrefix+name, filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

func extract(entry fs.FS, name, path string) error {
	member, err := entry.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = member.Close() }() // it was only read
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o700)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, member)
	return errors.Join(err, file.Close())
}

// Store keeps the folder under the key. The build began at the given time, and read the inputs.
func (c Cache) Store(key []string, folder string, inputs []string, began time.Time) error {
	if c.Folder == "" {
		return nil
	}
	digests := map[string]string{}
	for _, input := range inputs {
		var err error
		digests[input], err = Digest(input)
		if err != nil {
			return err
		}
		if info, err := os.Stat(input); err != nil || info.ModTime().After(began) {
			return errChanged // the build may have read either version
		}
	}
	file, err := os.CreateTemp(c.Folder, "*.part")
	if err != nil {
		return err
	}
	defer c.trim()
	defer func() { _ = os.Remove(file.Name()) }() // unless it was renamed
	if err := errors.Join(pack(file, digests, os.DirFS(folder)), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), c.path(key))
}

// pack does not compress, which would cost more time than a small build takes.
func pack(w io.Writer, inputs map[string]string, output fs.FS) error {
	entry := zip.NewWriter(w)
	m := manifest{Inputs: inputs}
	add := func(name string, content []byte) error {
		member, err := entry.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return err
		}
		_, err = member.Write(content)
		return err
	}
	err := fs.WalkDir(output, ".", func(name string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() {
			return err
		}
		content, err := fs.ReadFile(output, name)
		if err != nil {
			return err
		}
		m.Outputs = append(m.Outputs, name)
		return add(outputPrefix+name, content)
	})
	if err != nil {
		return err
	}
	encoded, _ := json.Marshal(m) // it holds only strings
	return errors.Join(add(manifestName, encoded), entry.Close())
}

// trim evicts the files that were used least recently. Another run may be doing the same, so errors mean nothing.
func (c Cache) trim() {
	entries, _ := os.ReadDir(c.Folder)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, file := range files {
		total += file.Size()
		if total > c.MaxBytes {
			_ = os.Remove(filepath.Join(c.Folder, file.Name()))
		}
	}
}

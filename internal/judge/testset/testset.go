// Package testset finds tests in a folder, a zip or one file, and writes a set of them.
package testset

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

// Case is a test. Its files are paths within a [Set].
type Case struct {
	Name   string
	Input  string
	Answer string // empty if there is no answer file

	Flags []string // for the checker, from a Kattis package
}

// Set is tests, and the files that they are in.
type Set struct {
	Cases   []Case   // in natural order
	Skipped []string // files that look like part of a test and are not used, and links to folders

	root    string
	archive *zip.ReadCloser // nil for a folder
	entries map[string]*zip.File
}

// Find finds the tests in a folder and below it, or in a zip, which is read in place. Any other
// file is one test's input.
func Find(path string) (*Set, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, text.InFile(path, err)
	}
	set := &Set{root: path}
	var files []string
	switch {
	case info.IsDir():
		files, err = set.walkFolder()
	case strings.EqualFold(filepath.Ext(path), ".zip"):
		files, err = set.openArchive()
	default:
		return single(path), nil
	}
	if err != nil {
		return nil, err
	}
	set.Cases = choose(pair(files))
	if len(set.Cases) == 0 {
		set.Close()
		return nil, fmt.Errorf("%s: no test here; "+
			"expected inputs with names such as 1.in, in1.txt, input/1.txt, or 01 beside 01.a", path)
	}
	set.Skipped = append(set.Skipped, skippedFiles(files, set.Cases)...)
	slices.SortFunc(set.Cases, func(a, b Case) int {
		return cmp.Or(compareNaturally(a.Name, b.Name), strings.Compare(a.Name, b.Name), strings.Compare(a.Input, b.Input))
	})
	return set, nil
}

// InFolder is the set of the given cases, in their order.
func InFolder(root string, cases []Case) *Set { return &Set{Cases: cases, root: root} }

// Open opens a file of the set. A set is not an [fs.FS], since that refuses the names that are not in
// UTF-8, which zips from Windows often have.
func (s *Set) Open(file string) (io.ReadCloser, error) {
	if s.archive != nil {
		return s.entries[file].Open()
	}
	return os.Open(s.Describe(file))
}

// Close releases a zip.
func (s *Set) Close() {
	if s.archive != nil {
		_ = s.archive.Close() // it was only read
	}
}

// Describe names a file of the set, for a message.
func (s *Set) Describe(path string) string { return filepath.Join(s.root, path) }

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (s *Set) walkFolder() (files []string, err error) {
	err = fs.WalkDir(os.DirFS(s.root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return text.InFile(s.Describe(path), err)
		}
		hidden := path != "." && isHidden(entry.Name())
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		case entry.Type() == fs.ModeSymlink && isFolder(s.Describe(path)):
			s.Skipped = append(s.Skipped, path)
		default:
			files = append(files, path)
		}
		return nil
	})
	return files, err
}

func (s *Set) openArchive() (files []string, err error) {
	s.archive, err = zip.OpenReader(s.root)
	if err != nil {
		return nil, text.InFile(s.root, err)
	}
	s.entries = map[string]*zip.File{}
	for _, entry := range s.archive.File {
		path := strings.TrimPrefix(strings.ReplaceAll(entry.Name, `\`, "/"), "./")
		isFile := path != "" && !strings.HasSuffix(path, "/")
		if isFile && !slices.ContainsFunc(strings.Split(path, "/"), isHidden) {
			s.entries[path] = entry
		}
	}
	return slices.Sorted(maps.Keys(s.entries)), nil
}

// single is the set of one input. The answer to 1.in is sought beside it, and that to in/1.txt in out/ too.
func single(path string) *Set {
	folder, input := filepath.Split(path)
	pattern := "*"
	if absolute, err := filepath.Abs(folder); err == nil && roleOf(filepath.Base(absolute)) == inputRole {
		folder = filepath.Dir(absolute)
		input = filepath.Base(absolute) + "/" + input
		pattern = "*/*"
	}
	set := &Set{Cases: []Case{{Name: nameOf(input), Input: input}}, root: folder}
	neighbours, _ := fs.Glob(os.DirFS(cmp.Or(folder, ".")), pattern) // the pattern is well formed
	for _, c := range pair(neighbours) {
		if c.Input == input {
			set.Cases[0] = c
		}
	}
	return set
}

// Package pack reads a problem package: Kattis's or Polygon's, in a folder or a zip. What would
// change a verdict and is not supported is refused.
package pack

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/text"
)

const (
	kattisFile  = "problem.yaml"
	polygonFile = "problem.xml"

	maxSettingsBytes = 4 << 20
)

// Package is a problem's tests, and how they are judged.
type Package struct {
	Tests               *testset.Set
	Protocol            protocol.Protocol
	Checker, Interactor string // a source file or a folder with a run script, or empty

	Limits      runner.Limits // each is zero unless the package sets it
	JuryTime    time.Duration // likewise
	SourceLimit budget.Size   // likewise

	Root   string // the folder that it is in
	Digest string // of its zip, if Root is only a temporary copy

	temporary string
}

// Open returns nil for a path that is no package.
func Open(ctx context.Context, path string) (*Package, error) {
	p := &Package{Root: path}
	if err := p.load(ctx); err != nil {
		p.Close()
		return nil, text.InFile(path, err)
	}
	if p.Tests == nil {
		return nil, nil
	}
	return p, nil
}

func (p *Package) load(ctx context.Context) error {
	info, err := os.Stat(p.Root)
	isFile := err == nil && !info.IsDir()
	if isFile && strings.EqualFold(filepath.Ext(p.Root), ".zip") {
		if err := p.unpack(ctx, p.Root); err != nil {
			return err
		}
	}
	switch {
	case p.has(kattisFile):
		return p.readKattis()
	case p.has(polygonFile):
		return p.readPolygon()
	}
	return nil
}

// Close removes what was unpacked.
func (p *Package) Close() { _ = os.RemoveAll(p.temporary) } // a file left behind changes no verdict

func (p *Package) path(name string) string { return filepath.Join(p.Root, name) }

func (p *Package) has(name string) bool {
	_, err := os.Stat(p.path(name))
	return err == nil
}

// list is the names in a folder but for the hidden ones. There are none if it is not a folder.
func (p *Package) list(folder string) (names []string, err error) {
	if !p.hasFolder(folder) {
		return nil, nil
	}
	entries, err := os.ReadDir(p.path(folder))
	if err != nil {
		return nil, text.InFile(folder, err)
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, folder+"/"+entry.Name())
		}
	}
	return names, nil
}

func (p *Package) hasFolder(name string) bool {
	info, err := os.Stat(p.path(name))
	return err == nil && info.IsDir()
}

// read returns a small text file. One that does not exist is empty.
func (p *Package) read(name string) (string, error) {
	info, err := os.Stat(p.path(name))
	switch {
	case os.IsNotExist(err):
		return "", nil
	case err == nil && info.Size() > maxSettingsBytes:
		return "", fmt.Errorf("%s is larger than %s, the limit", name, budget.Size(maxSettingsBytes))
	}
	content, err := os.ReadFile(p.path(name))
	if err != nil {
		return "", text.InFile(name, err)
	}
	return text.DecodeMarked(string(content)), nil
}

const subtasks = "scoring by subtasks or points"

func unsupported(feature, place string) error {
	return fmt.Errorf("%s is not supported (%s)", feature, text.Printable(place))
}

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// noticeName matches the files in which a module states its terms. The Go fonts' are in ttfs/README.
var noticeName = regexp.MustCompile(`(?i)/(LICEN[CS]E|COPYING|NOTICE|PATENTS)(\.txt|\.md)?$|/gofont/ttfs/README$`)

// ownModule heads the notices in this repository. A package that embeds others' data has a NOTICE beside it.
const ownModule = "puzzle"

// perPackage makes go list print a package's module, the module's folder and its own folder, between tabs.
const perPackage = `{{if .Standard}}{{printf "Go\t%s\t%s" .Root .Root}}` +
	`{{else if .Module.Main}}` + ownModule + `{{printf "\t%s\t%s" .Module.Dir .Dir}}` +
	`{{else}}{{printf "%s %s\t%s\t%s" .Module.Path .Module.Version .Module.Dir .Dir}}{{end}}`

// writeNotices gathers the terms of all that is linked into the program, for the system that env names.
func writeNotices(folder string, env []string) error {
	list := exec.Command("go", "list", "-deps", "-f", perPackage, "./cmd/puzzle")
	list.Env, list.Stderr = env, os.Stderr
	packages, err := list.Output()
	if err != nil {
		return err
	}
	var notices bytes.Buffer
	var written []string
	for line := range strings.Lines(string(packages)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		module, root := fields[0], fields[1]
		paths := noticesAbove(fields[2], root)
		if len(paths) == 0 && module != ownModule {
			return fmt.Errorf("%s has no licence file", module)
		}
		for _, path := range paths {
			if slices.Contains(written, path) {
				continue
			}
			terms, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			name := filepath.ToSlash(path[len(root)+1:])
			fmt.Fprintf(&notices, "==== %s: %s\n\n%s\n\n", module, name, bytes.TrimSpace(terms))
			written = append(written, path)
		}
	}
	return os.WriteFile(filepath.Join(folder, "THIRD_PARTY_NOTICES.txt"), notices.Bytes(), 0o644)
}

// noticesAbove finds the terms in a package's folder, and in each folder up to its module's.
func noticesAbove(folder, root string) (paths []string) {
	for ; len(folder) >= len(root); folder = filepath.Dir(folder) {
		for _, pattern := range []string{"*", "ttfs/*"} {
			files, _ := filepath.Glob(filepath.Join(folder, pattern)) // the pattern is well formed
			for _, path := range files {
				if noticeName.MatchString(filepath.ToSlash(path)) {
					paths = append(paths, path)
				}
			}
		}
	}
	return paths
}

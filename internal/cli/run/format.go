package run

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

// Format is a row in a command's table of formats. W is that command's type of writer.
type Format[W any] struct {
	Name  string
	Write W
}

// Formats is a command's table of formats.
type Formats[W any] []Format[W]

// Names lists the formats, for a [Spec].
func (t Formats[W]) Names() []string {
	names := make([]string, len(t))
	for i, format := range t {
		names[i] = format.Name
	}
	return names
}

// Pick returns the writer that the user asked for, or else that of the fallback, which must be in the table.
func (t Formats[W]) Pick(s *Session, fallback string) W {
	name := s.Format(fallback)
	return t[slices.IndexFunc(t, func(f Format[W]) bool { return f.Name == name })].Write
}

// formatOfFile is the format that a file's name promises, or "" if it promises none, as .txt does.
func formatOfFile(name string) string {
	switch extension := strings.TrimPrefix(filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz")), "."); extension {
	case "json", "png", "svg", "gif", "rle", "cells", "mc", "jpg", "jpeg", "bmp", "webp", "pdf", "xlsx":
		return extension
	case "jsonl", "ndjson":
		return "json"
	case "lif", "life":
		return "life106"
	case "sdm":
		return "line"
	case "sdk":
		return "grid"
	}
	return ""
}

// chooseFormat settles --format against --output. It returns "" if neither names a format.
func chooseFormat(flags *commonFlags, known []string) (string, error) {
	if flags.format != "" {
		return flags.format, nil
	}
	format := formatOfFile(flags.output)
	if format != "" && !slices.Contains(known, format) {
		return "", fmt.Errorf("%s: this command cannot write %s; expected --format %s", flags.output, format, text.Or(known))
	}
	return format, nil
}

package run

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"puzzlekit/internal/text"
	"puzzlekit/internal/trace"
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
	i := slices.IndexFunc(t, func(f Format[W]) bool { return f.Name == name })
	return t[i].Write
}

// formatOfFile is the format that a file's name promises, or "" if it promises none, as .txt does.
func formatOfFile(name string) string {
	name = strings.TrimSuffix(strings.ToLower(name), ".gz")
	extension := strings.TrimPrefix(filepath.Ext(name), ".")
	switch extension {
	case "json", "png", "svg", "gif", "rle", "cells", "mc", "jpg", "jpeg", "bmp", "webp", "pdf", "xlsx":
		return extension
	case "jsonl", "ndjson":
		return "json"
	case "lif", "life":
		return "life106"
	case "dot", "gv":
		return "dot"
	case "sdm":
		return "line"
	case "sdk":
		return "grid"
	}
	return ""
}

// chooseFormat settles --format against --output. It returns "" if neither names a format.
func chooseFormat(flags *commonFlags, known []string) (string, error) {
	writer, condition := "this command", "without --trace"
	if flags.trace.isOn {
		known = trace.Formats
		writer, condition = "--trace", "with --trace"
	}
	format := cmp.Or(flags.format, formatOfFile(flags.output))
	switch {
	case format == "" || slices.Contains(known, format):
		return format, nil
	case flags.format != "":
		return "", fmt.Errorf("the format %s does not apply %s; expected %s", format, condition, text.Or(known))
	}
	return "", fmt.Errorf("%s: %s cannot write %s; expected --format %s", flags.output, writer, format, text.Or(known))
}

// Package read holds the layouts in which a pattern may be written, a file for each. They share these:
//
//	read.go      what stands above a pattern file, and the signatures by which one is known
//	draft.go     a pattern as it is read, and its rule
//	board.go     puts a draft on its board
//	rows.go      cells that are spelled out in rows
//	places.go    cells that are given by their coordinates
package read

import (
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

// Options is what the user says over the input. The layouts are its methods. Each reads the next patterns of a
// source: one, if it can tell where that ends, and otherwise all.
type Options struct {
	Format string
	Rule   *rule.Rule
	Board  *rule.Board // if the rule named one
	Edge   rule.Edge
}

// readFile reads a pattern file from its first line, which is the first below any titles and # comments.
// Without its signature a layout gives way to the grid, unless the user has named it. With it, its faults stand.
func (d *Draft) readFile(isSigned func(first text.Line) bool, read func(first text.Line) error) ([]*Draft, error) {
	first, err := d.preamble()
	if err != nil {
		return nil, err
	}
	if !isSigned(first) && d.options.Format != string(d.Layout.Format) {
		return nil, layout.Foreign(first.Errorf(0, "expected a pattern"))
	}
	return []*Draft{d}, layout.Certain(read(first))
}

// preamble takes the titles and # comments, and returns the next line that is not empty, if there is one.
func (d *Draft) preamble() (text.Line, error) {
	line, ok := d.src.Skip(text.Line.IsBlank)
	for ; ok; line, ok = d.src.Skip(text.Line.IsBlank) {
		switch content := line.Trimmed().Text; {
		case line.StartsWith("#MCell"):
			return line, unsupported(line, "an MCell file")
		case isScriptLine(content):
			return line, unsupported(line, "a Golly script")
		case content[0] == '#':
			d.comments = append(d.comments, line)
		case content[0] != '!' && headerAfterWords(line) > 0:
			line.Notef("skipped %s before the header", text.Quote(line.Text[:headerAfterWords(line)]))
			d.src.Discard(headerAfterWords(line))
			continue
		case !d.skipsTitle(line):
			return line, nil
		}
		d.top = line.Number + 1
		d.src.Next()
	}
	if d.titles != nil {
		return line, layout.Foreign(d.src.Errorf("expected a pattern under the title"))
	}
	return line, d.src.Err()
}

// skipsTitle names and keeps a title, and reports whether the line is one.
func (d *Draft) skipsTitle(line text.Line) bool {
	if !isTitle(line) {
		return false
	}
	line.NoteTitle()
	d.titles = append(d.titles, line)
	return true
}

func (d *Draft) hasComment(prefix string) bool {
	return slices.ContainsFunc(d.comments, startsWith(prefix))
}

// isTitle is for words above a pattern file. A line that could begin any layout is none.
func isTitle(line text.Line) bool {
	content := line.Trimmed().Text
	beginsLayout := line.StartsWith("!", macrocellSignature) || isRLEHeader(content) || isRuns(content)
	return !beginsLayout && oldgrid.Alphabet{Symbols: "$.O*"}.ReadsAsWords(line, text.Line{})
}

const macrocellSignature = "[M2]"

func isRLEHeader(content string) bool {
	return strings.IndexAny(content, "xX") == 0 && strings.HasPrefix(strings.TrimLeft(content[1:], " \t"), "=")
}

// headerAfterWords is where a whole header starts in a line such as "Code: x = 3, y = 3", or else 0.
func headerAfterWords(line text.Line) int {
	for f := range line.FieldsBetween(" \t\"'`:>") {
		var width, height int
		if f.Offset == line.Indent() || !isRLEHeader(line.Text[f.Offset:]) {
			continue
		}
		if n, _ := fmt.Sscanf(strings.ReplaceAll(line.Text[f.Offset:], " ", ""), "x=%d,y=%d", &width, &height); n == 2 {
			return f.Offset
		}
	}
	return 0
}

// isRuns knows runs by what no grid has: o alone is a grid's full row, and . with o is any row.
func isRuns(content string) bool {
	runs, _, isEnded := strings.Cut(content, "!")
	if rest := strings.Trim(runs, "0123456789bo.A$ \t"); rest != "" {
		hasOtherLetters := strings.Trim(rest, "0123456789bo.A$ \tpqrstuvwxy") == ""
		isWithSlip := !strings.Contains(runs, " ") && strings.Trim(runs, ".*$") != ""
		return strings.Contains(runs, "$") && (hasOtherLetters || isWithSlip)
	}
	hasCount := strings.Contains(runs, "o") && strings.ContainsAny(runs, "0123456789A") && !strings.Contains(runs, ".")
	return isEnded && runs != "" || strings.ContainsAny(runs, "b$") || hasCount
}

func unsupported(line text.Line, what string) error {
	return layout.Certain(line.Refusef("this is %s, which is not supported; expected RLE, Macrocell, .cells, Life 1.05 or 1.06, an apgcode or a grid", what))
}

// isScriptLine knows how Lua and Python scripts load Golly. They often quote runs, which must not pass for the pattern.
func isScriptLine(content string) bool {
	return strings.HasSuffix(content, "= golly()") || strings.HasPrefix(content, "import golly") || strings.HasPrefix(content, "from glife")
}

func startsWith(prefix string) func(text.Line) bool {
	return func(line text.Line) bool { return line.StartsWith(prefix) }
}

// eachLine hands on some comments that are already taken, and then takes lines until one begins another pattern.
func (d *Draft) eachLine(comments []text.Line, isNext func(text.Line) bool, use func(line text.Line, content text.Field) error) error {
	for _, line := range comments {
		if err := use(line, line.Trimmed()); err != nil {
			return err
		}
	}
	for line, ok := d.src.Peek(); ok && !isNext(line); line, ok = d.src.Peek() {
		if d.src.Next(); !line.IsBlank() {
			if err := use(line, line.Trimmed()); err != nil {
				return err
			}
		}
	}
	return d.src.Err()
}

// HasNext reports whether another pattern follows this one.
func (d *Draft) HasNext(src *text.Source) (bool, error) {
	if d.Layout.Format == pattern.RLE {
		return d.skipToNextRLE(src), nil
	}
	_, ok := src.Skip(text.Line.IsBlank)
	return ok, src.Err()
}

// Package read holds the layouts in which a pattern may be written, a file for each. They share these:
//
//	read.go      the list of layouts, and what stands above a pattern file
//	draft.go     a pattern as it is read, and its rule
//	board.go     puts a draft on its board
//	rows.go      cells that are spelled out in rows
//	places.go    cells that are given by their coordinates
package read

import (
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/text"
)

// Options holds the flags that bear on the input. A rule, board or edge that is set overrides the input's.
type Options struct {
	dialect.Options
	Rule  *rule.Rule
	Board *rule.Board // if the rule named one
	Edge  rule.Edge
}

// Layouts lists the layouts. Each reads the next pattern, or several if it must read on to tell where one ends.
func (o Options) Layouts() []dialect.Layout[[]*Draft] {
	return []dialect.Layout[[]*Draft]{
		o.layout(pattern.Macrocell, (*parser).macrocell),
		o.layout(pattern.Life106, (*parser).life106),
		o.layout(pattern.Life105, (*parser).life105),
		o.layout(pattern.Plaintext, (*parser).plaintext),
		o.layout(pattern.RLE, (*parser).rle),
		o.layout(pattern.Apgcode, (*parser).apgcode),
		o.layout(pattern.LeetCode, (*parser).literals),
		o.layout(pattern.GridFormat, (*parser).grids),
	}
}

// parser reads in one layout.
type parser struct {
	*dialect.Reader
	options Options
	format  pattern.Format
	draft   *Draft // that is being read
	drafts  []*Draft
}

func (o Options) layout(format pattern.Format, read func(*parser) error) dialect.Layout[[]*Draft] {
	return dialect.Layout[[]*Draft]{Name: string(format), Read: func(r *dialect.Reader) ([]*Draft, error) {
		p := &parser{Reader: r, options: o, format: format}
		p.begin()
		if err := read(p); err != nil {
			return nil, err
		}
		var err error
		if _, hasMore := p.peekData(); !hasMore && !slices.ContainsFunc(p.drafts, (*Draft).AwaitsRuns) {
			err = r.End() // so that a caption is among the remarks
		}
		if at := slices.IndexFunc(p.drafts, func(d *Draft) bool { return !d.hasRule }); at >= 0 {
			p.drafts[at].remarks = append(p.drafts[at].remarks, r.Skipped()...)
		}
		return p.drafts, err
	}}
}

// begin starts a pattern.
func (p *parser) begin() {
	p.draft = newDraft(p.format, p.options)
	p.draft.ruleLine = p.Buffered()
}

// peekData returns the next line that is neither empty nor a title, without consuming anything.
func (p *parser) peekData() (text.Line, bool) {
	return p.Fork().SkipWhile(func(line text.Line) bool { return line.IsEmptyRow() || IsTitle(line) })
}

// isRequested reports whether to read an input that lacks this layout's signature. That takes --input-format,
// which a refusal will offer if the input then fits.
func (p *parser) isRequested() bool {
	return p.IsLayoutNamed() || p.Offer("--input-format "+string(p.format))
}

// head takes the titles and # comments above a pattern file, and returns the comments and the line under them.
func (p *parser) head() (comments []text.Line, first text.Line) {
	for {
		line, _ := p.SkipWhile(text.Line.IsEmptyRow)
		switch {
		case isComment(line) && otherFormat(line) == "":
			comments = append(comments, line)
			p.Next()
		case IsTitle(line):
			p.SkipLine()
		default:
			return comments, line
		}
	}
}

// eachLine calls use for the comments, and then for each line that is not blank, until one for which isEnd is true.
func (p *parser) eachLine(comments []text.Line, isEnd func(text.Line) bool, use func(text.Line) error) error {
	for _, line := range comments {
		if err := use(line); err != nil {
			return err
		}
	}
	for {
		line, ok := p.Peek()
		if !ok || isEnd(line) {
			return p.Err()
		}
		p.Next()
		if line.IsBlank() {
			continue
		}
		if err := use(line); err != nil {
			return err
		}
	}
}

// Expected is what an input should be, for a message.
const Expected = "a grid, RLE, Macrocell, .cells, Life 1.05 or 1.06, or an apgcode"

// IsTitle reports whether a line is words that begin no layout.
func IsTitle(line text.Line) bool {
	if isSignature(line) {
		return false
	}
	return line.StartsWith("#C ", "#D ", "#N ") || alphabet.IsTitle(line) || isRuleAlone(line)
}

// isRuleAlone reports whether a line is just a rule, as in "B36/S23".
func isRuleAlone(line text.Line) bool {
	if !strings.Contains(startOf(line), "/") {
		return false
	}
	_, _, err := rule.Parse(line.Text)
	return err == nil
}

// isSignature reports whether a line marks a pattern file.
func isSignature(line text.Line) bool {
	if line.StartsWith("!", macrocellSignature, lifeSignature, extendedRLE) || isBlock(line) || isCode(line) {
		return true
	}
	return headerAt(line) >= 0 || isRuns(line) || otherFormat(line) != ""
}

// otherFormat names the unsupported file that a line belongs to, if any. Such files may quote runs.
func otherFormat(line text.Line) string {
	switch {
	case line.StartsWith("#MCell"):
		return "an MCell file"
	case line.StartsWith("import golly", "from glife"), strings.HasSuffix(line.Text, "= golly()"):
		return "a Golly script"
	}
	return ""
}

func isComment(line text.Line) bool { return strings.HasPrefix(line.Trimmed().Text, "#") }

// cutTag splits a comment such as "#R 23/3" into "#R" and "23/3".
func cutTag(comment text.Line) (tag string, value text.Field) {
	start := min(comment.Indent()+1, len(comment.Text))
	rest := strings.TrimLeftFunc(comment.Text[start:], unicode.IsLetter)
	end := len(comment.Text) - len(rest)
	return comment.Text[comment.Indent():end], text.Field{Text: rest, Offset: end}.Trimmed()
}

func startsWith(prefixes ...string) func(text.Line) bool {
	return func(line text.Line) bool { return line.StartsWith(prefixes...) }
}

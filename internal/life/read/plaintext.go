package read

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/text"
)

// Plaintext reads a .cells file: ragged rows of dots and marks, under comments that start with "!".
func (o Options) Plaintext(src *text.Source) ([]*Draft, error) {
	d := newDraft(src, pattern.Plaintext, o)
	return d.readFile(d.isPlaintext, d.readRows)
}

func (d *Draft) isPlaintext(first text.Line) bool {
	hasName := strings.HasSuffix(strings.TrimSuffix(strings.ToLower(d.src.Name()), ".gz"), ".cells")
	isTag := func(line text.Line) bool { return !isTitle(line) || line.StartsWith("#Life") }
	hasRowFirst := strings.Trim(first.Text, ".O* \t") == "" && !slices.ContainsFunc(d.comments, isTag)
	return isPlaintextComment(first) || hasRowFirst && (hasName || strings.Contains(d.src.Head().Text, "\n!"))
}

func isPlaintextComment(line text.Line) bool { return line.StartsWith("!") }

// readRows counts rows by their line numbers, since an empty line is a row of dead cells.
func (d *Draft) readRows(text.Line) error {
	d.titles = append(d.titles, d.comments...) // # begins no comment here
	builder := plane.NewBuilder(d.src.Budget)
	var rows raggedRows
	isNext := func(line text.Line) bool {
		return rows.hasBegun && isPlaintextComment(line) && headsPattern(d.src.Head())
	}
	err := d.eachLine(nil, isNext, func(line text.Line, content text.Field) error {
		switch {
		case isPlaintextComment(line):
			d.noticeRule(line, content)
		case rows.hasBegun || !d.skipsTitle(line):
			d.size = image.Pt(max(d.size.X, len(content.Text)), line.Number-d.top+1)
			return rows.put(builder, image.Pt(0, d.size.Y-1), line)
		}
		if d.top++; !rows.hasBegun {
			d.top = line.Number + 1
		}
		return nil
	})
	return cmp.Or(err, d.setCells(builder))
}

// headsPattern reports whether comments between rows begin another pattern: there are several, or they give a name or a rule.
func headsPattern(lines text.Line) bool {
	comments, isLabelled := 0, false
	for line := range lines.Split() {
		if isPlaintextComment(line) {
			comments++
			isLabelled = isLabelled || line.StartsWith("!Name", "!Rule")
		} else if !line.IsBlank() {
			return comments > 1 || isLabelled
		}
	}
	return false
}

// noticeRule takes the rule from a comment such as "!Rule: B36/S23".
func (d *Draft) noticeRule(line text.Line, comment text.Field) {
	d.comments = append(d.comments, line)
	name := strings.TrimSpace(comment.Text[len("!"):])
	if !(text.Line{Text: name}).StartsWith("rule") {
		return
	}
	name = strings.TrimLeft(name[len("rule"):], " \t:=")
	if r, board, err := rule.Parse(name); err == nil && board.IsOpen() {
		d.Rule, d.ruleLine, d.hasRule = r, line, true
	} else {
		line.Notef("passed over the rule %s in a comment", text.Quote(name))
	}
}

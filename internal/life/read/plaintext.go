package read

import (
	"image"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/text"
)

func (p *parser) hasPlaintextName() bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(p.Name()), ".gz"), ".cells")
}

func isPlaintextComment(line text.Line) bool { return line.StartsWith("!") }

// plaintext reads a .cells file: ragged rows of dots and marks, under comments that start with "!".
// An empty line is a row of dead cells.
func (p *parser) plaintext() error {
	first, ok := p.peekData()
	isSigned := isPlaintextComment(first) || p.hasPlaintextName()
	if !ok || !isSigned && !p.isRequested() {
		return dialect.ErrOtherLayout
	}
	d := p.draft
	builder := plane.NewBuilder(p.Budget)
	var rows raggedRows
	y := 0
	for {
		line, ok := p.Peek()
		var err error
		switch {
		case !ok, isPlaintextComment(line) && rows.hasBegun && p.startsPattern():
			return p.build(builder)
		case isPlaintextComment(line):
			err = p.eachLine(nil, func(line text.Line) bool { return !isPlaintextComment(line) }, d.readPlaintextComment)
		case !rows.hasBegun && IsTitle(line):
			p.SkipLine()
		default:
			p.Next()
			if !line.IsBlank() {
				d.size = image.Pt(max(d.size.X, len(line.Trimmed().Text)), y+1)
				err = rows.put(builder, image.Pt(0, y), line)
			}
			y++
		}
		if err != nil {
			return err
		}
		if !rows.hasBegun && !line.IsBlank() {
			y = 0 // empty lines above a comment or a title are not rows
		}
	}
}

// startsPattern reports whether the comments under a row begin another pattern. With a name or a rule, they do.
func (p *parser) startsPattern() bool {
	evidence := dialect.Maybe
	_, hasRow := p.Fork().SkipWhile(func(line text.Line) bool {
		if line.StartsWith("!Name", "!Rule") {
			evidence = dialect.Yes
		}
		return line.IsBlank() || isPlaintextComment(line)
	})
	return hasRow && p.Has(dialect.Title, evidence)
}

// readPlaintextComment keeps a comment, and takes the rule from "!Rule: B36/S23".
func (d *Draft) readPlaintextComment(line text.Line) error {
	words := line.BlankBefore(line.Indent() + len("!"))
	if words.StartsWith("rule") {
		at := words.Indent() + len("rule")
		name := afterColon(text.Field{Text: line.Text[at:], Offset: at}).Trimmed()
		if _, _, err := rule.Parse(name.Text); err == nil && name.Offset > at {
			return d.setRule(line, name)
		}
	}
	d.remarks = append(d.remarks, words)
	return nil
}

package read

import (
	"image"
	"strconv"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/life/apgcode"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/text"
)

// apgcode reads a code such as xq4_153, with a rule after it if that is not Conway's: xq4_153/b36s23.
func (p *parser) apgcode() error {
	line, _ := p.SkipTitles()
	if !isCode(line) {
		return dialect.ErrOtherLayout
	}
	p.Next()
	if next, ok := p.peekData(); ok && !isCode(next) {
		return next.Unexpected(next.Trimmed(), "an apgcode on each line")
	}
	f := line.Trimmed()
	code, name, hasRule := strings.Cut(f.Text, "/")
	prefix, body, _ := strings.Cut(code, "_")
	builder, population := plane.NewBuilder(p.Budget), 0
	valid := apgcode.Decode(body, func(cell image.Point) {
		builder.Put(cell.X, cell.Y, 1)
		population++
	})
	switch {
	case !text.IsDigits(prefix[2:]) || body == "":
		return line.Unexpected(f, "an apgcode, such as xq4_153")
	case valid < len(body):
		rest := text.Field{Text: body[valid:], Offset: f.Offset + len(prefix) + 1 + valid}
		return line.Unexpected(rest, "the digits and small letters of a two-state apgcode")
	case prefix[1] == 's' && prefix[2:] != strconv.Itoa(population):
		return line.Errorf("the code has %s; expected %s, as its prefix says", text.Plural(population, "cell"), prefix[2:])
	case hasRule:
		if err := p.draft.setRule(line, text.Field{Text: name, Offset: f.Offset + len(code) + 1}); err != nil {
			return err
		}
	}
	return p.build(builder)
}

// isCode checks only the start, such as "xs4", so that a mistyped code is an error and not a title.
func isCode(line text.Line) bool {
	s := line.Trimmed().Text
	return len(s) > 2 && s[0] == 'x' && strings.ContainsAny(s[1:2], "spq") && text.IsDigits(s[2:3])
}

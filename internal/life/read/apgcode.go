package read

import (
	"cmp"
	"image"
	"strconv"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/life/apgcode"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/text"
)

// Apgcode reads a code such as xq4_153, with a rule after it if that is not Conway's: xq4_153/b36s23.
func (o Options) Apgcode(src *text.Source) ([]*Draft, error) {
	d := newDraft(src, pattern.Apgcode, o)
	line, _ := src.Skip(func(line text.Line) bool { return line.IsBlank() || !isCode(line) && d.skipsTitle(line) })
	if !isCode(line) {
		return nil, layout.Foreign(line.Refusef("expected an apgcode, such as xq4_153"))
	}
	src.Next()
	// Above a pattern in another layout, a code is only its title.
	if next, ok := src.Skip(text.Line.IsBlank); ok && !isCode(next) {
		return nil, layout.Foreign(next.Refusef("expected an apgcode on each line"))
	}
	return []*Draft{d}, layout.Certain(d.readCode(line, line.Trimmed()))
}

// isCode goes by the start alone, so that a code with a slip in it is no title.
func isCode(line text.Line) bool {
	s := line.Trimmed().Text
	return len(s) > 2 && s[0] == 'x' && strings.ContainsAny(s[1:2], "spq") && text.IsDigits(s[2:3])
}

func (d *Draft) readCode(line text.Line, f text.Field) error {
	code, _, hasRule := strings.Cut(f.Text, "/")
	prefix, body, _ := strings.Cut(code, "_")
	builder, population := plane.NewBuilder(d.src.Budget), 0
	good := apgcode.Decode(body, func(cell image.Point) {
		builder.Put(cell.X, cell.Y, 1)
		population++
	})
	switch {
	case !text.IsDigits(prefix[2:]) || body == "":
		return line.Errorf(f.Offset, "unexpected %s; expected an apgcode, such as xq4_153", text.Quote(code))
	case good < len(body):
		return line.Errorf(f.Offset+len(prefix)+1+good, "unexpected %s; expected the digits and small letters of a two-state apgcode", text.Quote(body[good:]))
	case prefix[1] == 's' && prefix[2:] != strconv.Itoa(population):
		return line.Errorf(f.Offset, "the code has %s; expected %s, as its prefix says", text.Plural(population, "cell"), prefix[2:])
	case hasRule:
		return cmp.Or(d.setRule(line, f.Offset+len(code)+1, len(line.Text)), d.setCells(builder))
	}
	return d.setCells(builder)
}

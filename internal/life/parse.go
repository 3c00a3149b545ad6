package life

import (
	"fmt"
	"iter"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/read"
	"puzzlekit/internal/text"
)

// ParseOptions is what the user says over the input: its format, its rule and its edges.
type ParseOptions = read.Options

// layouts each have a signature, but for the grid, which comes last since it would skip that of any other as a title.
func layouts(o ParseOptions) layout.Chooser[[]*read.Draft] {
	return layout.Chooser[[]*read.Draft]{Settles: layout.First[[]*read.Draft], Layouts: []layout.Layout[[]*read.Draft]{
		{Name: string(pattern.Macrocell), Read: o.Macrocell},
		{Name: string(pattern.Life106), Read: o.Life106},
		{Name: string(pattern.Life105), Read: o.Life105},
		{Name: string(pattern.Plaintext), Read: o.Plaintext},
		{Name: string(pattern.RLE), Read: o.RLE},
		{Name: string(pattern.Apgcode), Read: o.Apgcode},
		{Name: string(pattern.LeetCode), Read: o.LeetCode},
		{Name: string(pattern.GridFormat), Read: o.Grid},
	}}
}

// InputFormats lists the values of [ParseOptions.Format].
func InputFormats() []string { return layouts(ParseOptions{}).Names() }

// Parse reads the first pattern of src.
func Parse(src *text.Source, o ParseOptions) (p *Pattern, err error) {
	for p, err = range Patterns(src, o) {
		break
	}
	return p, err
}

// Patterns reads the patterns of src in turn. All are in the layout of the first. The memory of each is reserved until the next.
func Patterns(src *text.Source, o ParseOptions) iter.Seq2[*Pattern, error] {
	return func(yield func(*Pattern, error) bool) {
		if err := eachPattern(src, o, func(p *Pattern) bool { return yield(p, nil) }); err != nil {
			yield(nil, err)
		}
	}
}

func eachPattern(src *text.Source, o ParseOptions, use func(*Pattern) bool) error {
	if strings.TrimSpace(src.Head().Text) == "" && len(src.Head().Text) < text.PrefixBytes {
		return src.Errorf("the input is empty; expected a grid or a pattern file")
	}
	if o.Format == string(pattern.GridFormat) && text.HasLiteral(src.Head()) {
		o.Format = string(pattern.LeetCode)
	}
	for hasNext := true; hasNext; {
		first, _ := src.Peek()
		drafts, err := layouts(o).Read(src, o.Format)
		if err != nil {
			return suggestFormat(src, first, o, err)
		}
		for _, d := range drafts {
			p, err := d.Finish(src.Budget)
			if err == nil {
				err = src.Budget.Reserve(p.Cells.Bytes(), "the pattern")
			}
			if err != nil || !use(p) {
				return err
			}
			src.Budget.Release(p.Cells.Bytes())
		}
		o.Format = string(drafts[0].Layout.Format)
		if hasNext, err = drafts[0].HasNext(src); err != nil {
			return err
		}
	}
	return nil
}

// suggestFormat names a layout that reads the input once it is asked for. Without a signature, ragged
// rows or pairs such as 1,2 may as well be a grid with a slip in it.
func suggestFormat(src *text.Source, first text.Line, o ParseOptions, err error) error {
	if next, _ := src.Peek(); next.Number != first.Number || !layout.IsAuto(o.Format) {
		return err
	}
	for _, hint := range [][2]string{{string(pattern.Plaintext), "ragged rows"}, {string(pattern.Life106), "coordinates"}} {
		o.Format = hint[0]
		if drafts, fault := layouts(o).Read(src.Trial(), o.Format); fault == nil && drafts[0].Population().Sign() > 0 {
			return fmt.Errorf("%w; --input-format %s reads %s", err, o.Format, hint[1])
		}
	}
	return err
}

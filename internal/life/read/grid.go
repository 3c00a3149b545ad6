package read

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

const deadSymbols, liveSymbols = "0.-_", "1#O*oXx@"

// A dash is also an underline or a minus, and x a letter of a title. So they are cells only in a
// drawing, which has no digits.
var (
	alphabet = oldgrid.Alphabet{Symbols: "0.1#O*oX", Blank: "0.", AllowsGroups: true}
	drawing  = oldgrid.Alphabet{Symbols: ".-_#O*oXx@", Blank: ".-_"}
)

// Grid reads a rectangle of cells, or several with empty lines between them.
func (o Options) Grid(src *text.Source) (drafts []*Draft, err error) {
	first := newDraft(src, pattern.GridFormat, o)
	lines, err := src.Lines()
	if err != nil {
		return nil, err
	}
	for lines = text.Trim(lines, text.Line.IsBlank); slices.ContainsFunc(lines, text.Line.IsFilled); {
		d := *first
		d.titles, lines = alphabet.CutTitles(lines)
		end := endOfGrid(lines)
		g, err := oldgrid.Parse(lines[:end], alphabet)
		if err != nil {
			if drawn, drawnErr := oldgrid.Parse(lines[:end], drawing); drawnErr == nil {
				g, err = drawn, nil
			}
		}
		if err == nil {
			err = d.setGrid(g)
		}
		if err != nil {
			return nil, err
		}
		isWhole := end < len(lines) || !src.IsCut()
		if last := len(drafts) - 1; last >= 0 && isWhole && mayBeOneGrid(drafts[last].size, d.size) {
			return nil, lines[0].Errorf(0, "an empty line stands above this row; expected one grid, or several of the same size or of different widths")
		} else if last == 0 {
			lines[0].Notef("took the rows after an empty line as another grid")
		}
		drafts, lines = append(drafts, &d), text.Trim(lines[end:], text.Line.IsBlank)
	}
	if drafts == nil {
		return nil, src.Errorf("expected a grid of %s", alphabet)
	}
	return drafts, nil
}

// endOfGrid is the first empty line under two that are not, unless only captions follow it.
func endOfGrid(lines []text.Line) int {
	isCaption := func(line text.Line) bool { return line.IsEmptyRow() || alphabet.ReadsAsWords(line, lines[0]) }
	for i := 2; i < len(lines); i++ {
		if lines[i].IsBlank() && !lines[i-1].IsBlank() && !lines[i-2].IsBlank() {
			if text.Every(lines[i:], isCaption) {
				break
			}
			return i
		}
	}
	return len(lines)
}

// mayBeOneGrid reports whether the empty line between two grids is more likely a slip.
func mayBeOneGrid(a, b image.Point) bool { return a.X == b.X && a.Y != b.Y }

func (d *Draft) setGrid(g *oldgrid.Grid) error {
	rows := g.PackedRows()
	dead, alive := firstSymbol(rows, deadSymbols), firstSymbol(rows, liveSymbols)
	if alive == 0 && dead == '0' || dead == 0 && alive == '1' {
		dead, alive = '0', '1'
	}
	dead, alive = cmp.Or(dead, '.'), cmp.Or(alive, '#')
	d.Layout = pattern.Layout{Format: d.Layout.Format, Dead: dead, Alive: alive, Separator: g.Separator, HasHeader: g.Header.Number > 0, IsQuoted: g.IsQuoted}
	d.titles = append(d.titles, g.Titles...)
	builder := plane.NewBuilder(d.src.Budget)
	for y, row := range rows {
		if x := putRow(builder, image.Pt(0, y), row, dead, alive, alive); x < len(row) {
			return g.Errorf(y, x, "unexpected %q; expected %q or %q, like the cells before it", row[x], dead, alive)
		}
	}
	d.size, d.Board = image.Pt(g.Cols, g.Rows), rule.Board{Width: g.Cols, Height: g.Rows}
	return d.setCells(builder)
}

// firstSymbol is the first of the symbols that the rows use, or 0.
func firstSymbol(rows []string, symbols string) byte {
	for _, row := range rows {
		if i := strings.IndexAny(row, symbols); i >= 0 {
			return row[i]
		}
	}
	return 0
}

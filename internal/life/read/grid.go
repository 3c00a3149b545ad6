package read

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/text"
)

const deadSymbols, liveSymbols = "0.-_", "1#O*oXx@"

var alphabet = grid.Alphabet{
	Symbols: "01.#O*oXx@-_", Name: "'0' or '1', or a symbol such as '.' or '#'", Blank: deadSymbols, AllowsEmpty: true,
}

// grids reads rectangles of cells, with empty lines between them.
func (p *parser) grids() error {
	first, _ := p.peekData()
	isOtherLayout := isSignature(first) || grid.HasBracketedRows(p.Reader, alphabet)
	if isOtherLayout && !p.IsLayoutNamed() {
		return dialect.ErrOtherLayout
	}
	if p.hasPlaintextName() && !p.isRequested() {
		return dialect.ErrOtherLayout
	}
	return p.readGrids()
}

func (p *parser) readGrids() error {
	var last grid.Grid
	for {
		if next, _ := p.Peek(); last.Rows > 0 && next.IsFilled() {
			return next.Unexpected(next.Trimmed(), "an empty line under the grid")
		}
		g, err := grid.Read(p.Reader, alphabet)
		if err != nil {
			return err
		}
		if g.Cols == last.Cols && g.Rows != last.Rows && !g.HasSize {
			return g.Line(0).Errorf("an empty line stands above this row; " +
				"expected one grid, or several of the same size or of different widths")
		}
		if err := p.addGrid(g); err != nil {
			return err
		}
		last = *g
		if _, hasMore := p.peekData(); !hasMore {
			break
		}
	}
	if len(p.drafts) > 1 {
		p.Assume("read as %d grids", len(p.drafts))
	}
	return nil
}

// literals reads arrays or a pasted statement. All its values must be boards, with the same name or none.
func (p *parser) literals() error {
	if grid.HasBracketedRows(p.Reader, alphabet) {
		return p.readGrids()
	}
	if first, _ := p.peekData(); isSignature(first) {
		return dialect.ErrOtherLayout
	}
	start := p.Fork()
	arguments, err := p.Statement()
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(arguments, func(a text.Argument) bool { return a.IsList }) {
		return dialect.ErrOtherLayout
	}
	for _, board := range arguments {
		if !board.IsList || board.Name != arguments[0].Name {
			return board.Doc.ErrorfAt(int(board.Offset), "another value; expected only boards")
		}
		g, err := grid.FromLiteral(board.Doc, board.Value, alphabet)
		if err != nil {
			return err
		}
		if err := p.addGrid(g); err != nil {
			return err
		}
	}
	p.keepRemarks(start)
	return p.End()
}

// keepRemarks keeps the words outside the brackets in the lines read since start, as in "[[1,1,1]] # HighLife".
func (p *parser) keepRemarks(start *text.Source) {
	for start.Buffered().Number < p.Buffered().Number {
		line, _ := start.Next()
		before := line.Text[:text.IndexAny(line.Text, "[{")]
		after := line.Text[max(len(before), strings.LastIndexAny(line.Text, "]}")):]
		if strings.ContainsFunc(before+after, unicode.IsLetter) {
			p.drafts[0].remarks = append(p.drafts[0].remarks, line.WithText(before+after))
		}
	}
}

// addGrid makes a draft of a grid, which must use one symbol for the dead cells and one for the live.
func (p *parser) addGrid(g *grid.Grid) error {
	rows := g.PackedRows()
	dead, alive := symbolsOf(rows)
	builder := plane.NewBuilder(p.Budget)
	for y, row := range rows {
		if x := putRow(builder, image.Pt(0, y), row, dead, alive, alive); x < len(row) {
			return g.Errorf(y, x, "unexpected %q; expected %q or %q, like the other cells", row[x], dead, alive)
		}
	}
	p.begin()
	d := p.draft
	d.Layout = pattern.Layout{
		Format: p.format, Dead: dead, Alive: alive, Separator: g.Separator, HasHeader: g.HasSize, IsQuoted: g.IsQuoted,
	}
	d.ruleLine = g.Line(0)
	d.size = image.Pt(g.Cols, g.Rows)
	d.Board = rule.Board{Width: g.Cols, Height: g.Rows}
	return p.build(builder)
}

// symbolsOf returns the first dead and the first live symbol. It returns 0 and 1 for rows such as
// "0x0" and "1-1", so that the x or the minus is an error.
func symbolsOf(rows []string) (dead, alive byte) {
	dead, alive = firstSymbol(rows, deadSymbols), firstSymbol(rows, liveSymbols)
	impliesOne := dead == '0' && (alive == 0 || alive == 'x' || alive == '@')
	impliesZero := alive == '1' && dead != '.'
	if impliesOne || impliesZero {
		return '0', '1'
	}
	return cmp.Or(dead, '.'), cmp.Or(alive, '#')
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

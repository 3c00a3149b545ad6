package picture

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"puzzlekit/internal/text"
)

// Limits on a booklet.
const (
	MaxBookletBoards = 20_000
	MaxBookletCells  = 8_000_000
	MaxPerPage       = 36
)

// PaperSize is the size of a booklet's pages.
type PaperSize string

// The paper sizes.
const (
	A4     PaperSize = "a4"
	Letter PaperSize = "letter"
)

// Booklet is pages to print: numbered boards, and then their answers under the same numbers.
type Booklet struct {
	Title   string
	Paper   PaperSize
	PerPage int
	Boards  []Picture
	Answers []Picture // none, or one for each board
}

// Lengths on a page, in points.
const (
	pageMargin  = 42.0 // wider than any printer's own
	gutter      = 24.0 // between boards
	titleSize   = 22.0
	captionSize = 11.0
	footerSize  = 9.0
	lineSpacing = 1.45 // in the size of the type
)

// box is a rectangle on a page, from its top left corner.
type box struct{ x, y, width, height float64 }

// cutTop splits off a band.
func (b box) cutTop(height float64) (top, rest box) {
	return box{b.x, b.y, b.width, height}, box{b.x, b.y + height, b.width, b.height - height}
}

// WritePDF writes the booklet. The same booklet always gives the same bytes.
func (b Booklet) WritePDF(ctx context.Context, w io.Writer) error {
	doc := document{Fpdf: fpdf.New("P", "pt", string(b.Paper), ""), covered: map[rune]bool{}}
	doc.SetCatalogSort(true)
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	doc.SetTitle(text.Printable(b.Title), true)
	doc.SetAutoPageBreak(false, 0)
	doc.SetLineCapStyle("round")
	doc.SetLineJoinStyle("round")
	doc.AddUTF8FontFromBytes(fontFamily, "", bytes.Clone(goregular.TTF)) // the library writes to what it is given
	doc.AddUTF8FontFromBytes(fontFamily, "B", bytes.Clone(gobold.TTF))

	answersTitle := "Answers"
	if b.Title != "" {
		answersTitle = b.Title + ": answers"
	}
	b.addPages(ctx, &doc, b.Boards, b.Title, "Puzzle")
	b.addPages(ctx, &doc, b.Answers, answersTitle, "Answer")
	return doc.Output(cancelable{ctx, w}) // the library keeps the first error
}

func (b Booklet) addPages(ctx context.Context, doc *document, boards []Picture, title, noun string) {
	perPage := min(b.PerPage, len(boards))
	for first := 0; first < len(boards) && doc.Ok(); first += perPage {
		doc.SetError(ctx.Err())
		body := doc.addPage(title, len(b.Boards)+len(b.Answers) > perPage)
		onPage := boards[first:min(first+perPage, len(boards))]
		for i, slot := range slots(body, perPage, &onPage[0])[:len(onPage)] {
			caption := ""
			if len(b.Boards) > 1 {
				caption = fmt.Sprint(noun, " ", first+i+1)
			}
			doc.place(&onPage[i], slot, caption)
		}
	}
}

// addPage returns the room that the title and the page's number leave.
func (doc *document) addPage(title string, isNumbered bool) (body box) {
	doc.AddPage()
	width, height := doc.GetPageSize()
	body = box{pageMargin, pageMargin, width - 2*pageMargin, height - 2*pageMargin}
	if isNumbered {
		footer := box{body.x, body.y + body.height, body.width, pageMargin / 2}
		doc.centre(strconv.Itoa(doc.PageNo()), footer, lettering{size: footerSize, color: Muted})
	}
	if title != "" {
		var band box
		band, body = body.cutTop(2 * titleSize)
		band.height = titleSize
		doc.centre(text.Printable(title), band, lettering{size: titleSize, bold: true, color: Ink})
	}
	return body
}

// slots divides a page into the rows and columns that make boards like this one largest.
func slots(body box, count int, like *Picture) []box {
	var best box
	across, bestCell := 1, 0.0
	likeCols, likeRows := like.extent()
	for columns := 1; columns <= count; columns++ {
		rows := float64((count + columns - 1) / columns)
		slot := box{width: (body.width+gutter)/float64(columns) - gutter, height: (body.height+gutter)/rows - gutter}
		room := slot.height - 2*captionSize
		if len(like.Words) > 0 {
			room *= 1 - wordsShare/2
		}
		if cell := min(slot.width/float64(likeCols), room/float64(likeRows)); cell > bestCell {
			best, across, bestCell = slot, columns, cell
		}
	}
	all := make([]box, count)
	for i := range all {
		all[i] = best
		all[i].x, all[i].y = body.x+float64(i%across)*(best.width+gutter), body.y+float64(i/across)*(best.height+gutter)
	}
	return all
}

// place draws a board as large as its slot allows, with its caption above and its words below.
func (doc *document) place(p *Picture, slot box, caption string) {
	const largestCell, smallestLabelled, smallestCell, smallestType = 56.0, 5.0, 0.25, 4.0
	var band box
	if caption != "" {
		band, slot = slot.cutTop(2 * captionSize)
	}
	list := doc.fitWords(p.Words, slot)
	cols, rows := p.extent()
	cell := min(largestCell, slot.width/float64(cols), (slot.height-list.height())/float64(rows))
	isTiny := func(l Label) bool { return cell < smallestLabelled || l.Size > 0 && l.Size*cell < smallestType }
	if cell < smallestCell || slices.ContainsFunc(p.Labels, isTiny) {
		doc.SetErrorf("a board of %d by %d would be too small to read; "+
			"expected a smaller one, a lower --per-page, or SVG", p.Rows, p.Cols)
		return
	}
	width, height := cell*float64(cols), cell*float64(rows)
	corner := Point{slot.x + (slot.width-width)/2, slot.y}
	if caption != "" {
		doc.write(caption, Point{corner.X, band.y + captionSize*1.2}, lettering{size: captionSize, bold: true, color: Ink})
	}
	border := cell * float64(p.Border)
	doc.board(p, Point{corner.X + border, corner.Y + border}, cell)
	_, below := slot.cutTop(height)
	doc.words(list, below)
}

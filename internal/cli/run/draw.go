package run

import (
	"bytes"
	"fmt"
	"io"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/picture"
)

// Draw adds a picture to the output, whose format is png, svg, gif or pdf. The pictures of a run are
// written together at its end: side by side, as the frames of a GIF, or on the pages of a PDF.
func (s *Session) Draw(p picture.Picture) error { return Fatal(s.keep(&s.sheet.booklet.Boards, p)) }

// DrawAnswer adds the answer to the last picture. The answers go after all the puzzles.
func (s *Session) DrawAnswer(p picture.Picture) error {
	return Fatal(s.keep(&s.sheet.booklet.Answers, p))
}

func (s *Session) keep(pictures *[]picture.Picture, p picture.Picture) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	area := int64(p.Rows) * int64(p.Cols)
	if !s.IsPDF() {
		if err := p.Check(); err != nil {
			return err
		}
		area = int64(p.Pixels())
	}
	s.area += area
	*pictures = append(*pictures, p)
	if err := s.checkRoom(len(s.sheet.booklet.Boards)); err != nil {
		return err
	}
	return s.Budget.Keep(p.Bytes(), "the pictures")
}

// checkRoom refuses more boards, with their answers, than the output holds, or too large an area so far.
func (s *Session) checkRoom(boards int) error {
	perBoard := 1
	if s.WantsAnswers() {
		perBoard = 2
	}
	switch {
	case !s.IsPicture():
	case s.IsPDF():
		if boards > picture.MaxBookletBoards/perBoard || s.area > picture.MaxBookletCells {
			return fmt.Errorf("one PDF holds at most %d boards and %d cells, answers included; ask for fewer",
				picture.MaxBookletBoards, picture.MaxBookletCells)
		}
	case boards > picture.MaxPictures/perBoard || s.area > picture.MaxPixels:
		return fmt.Errorf("one image holds at most %d boards and %d pixels; ask for fewer, or for another format",
			picture.MaxPictures, picture.MaxPixels)
	}
	return nil
}

// Pen colours text if the output should be in colour.
func (s *Session) Pen() picture.Pen { return picture.Pen(s.color) }

// writePictures writes the file whole or not at all.
func (s *Session) writePictures() error {
	if len(s.sheet.booklet.Boards) == 0 {
		return nil
	}
	file := spool{budget: s.Budget}
	if err := s.encodePictures(&file); err != nil {
		return err
	}
	for _, piece := range file.pieces {
		if err := s.Out.Put(piece); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) encodePictures(w io.Writer) error {
	booklet := s.sheet.booklet
	pictures := slices.Concat(booklet.Boards, booklet.Answers)
	pictures[0].Heading = booklet.Title
	switch s.format {
	case "svg":
		return picture.WriteSVG(s.ctx, w, pictures...)
	case "pdf":
		if err := s.Budget.Reserve(picture.PDFBytes(pictures), "the PDF"); err != nil {
			return err
		}
		return booklet.WritePDF(s.ctx, w)
	case "gif":
		if err := s.Budget.Reserve(picture.GIFBytes(pictures), "the GIF"); err != nil {
			return err
		}
		return picture.WriteGIF(s.ctx, w, pictures...)
	}
	if err := s.Budget.Reserve(picture.PNGBytes(pictures), "the PNG"); err != nil {
		return err
	}
	return picture.WritePNG(s.ctx, w, pictures...)
}

// spool holds what is written to it, within a budget. One growing buffer would take three times the memory.
type spool struct {
	budget *budget.Budget
	pieces [][]byte
}

func (s *spool) Write(p []byte) (int, error) {
	if err := s.budget.Reserve(int64(len(p)), "the picture's file"); err != nil {
		return 0, err
	}
	s.pieces = append(s.pieces, bytes.Clone(p))
	return len(p), nil
}

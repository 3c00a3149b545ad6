package picture

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"sync"

	"puzzlekit/internal/budget"
)

// IsFormat reports whether an output format is one that an [Album] writes.
func IsFormat(name string) bool {
	return name == "png" || name == "svg" || name == "gif" || name == "pdf"
}

// Album gathers the pictures of one output file, which are written together at the end: side by side in an image,
// as the frames of a GIF, or on the pages of a PDF. Pictures may be added from several goroutines.
type Album struct {
	Format     string // "png", "svg", "gif" or "pdf"
	HasAnswers bool   // each [Album.Add] is followed by an [Album.AddAnswer]
	Booklet    Booklet
	Budget     *budget.Budget

	mu   sync.Mutex
	area int64 // of the pictures so far: in pixels or, in a PDF, in cells
}

// Add adds a picture.
func (a *Album) Add(p Picture) error { return a.add(&a.Booklet.Boards, p) }

// AddAnswer adds the answer to the last picture. The answers go after all the puzzles.
func (a *Album) AddAnswer(p Picture) error { return a.add(&a.Booklet.Answers, p) }

func (a *Album) add(pictures *[]Picture, p Picture) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.Format == "pdf" {
		a.area += int64(p.Rows) * int64(p.Cols)
	} else {
		if err := p.Check(); err != nil {
			return err
		}
		a.area += int64(p.Pixels())
	}
	*pictures = append(*pictures, p)
	if err := a.CheckLimits(len(a.Booklet.Boards)); err != nil {
		return err
	}
	return a.Budget.Keep(p.Bytes(), "the pictures")
}

// CheckLimits refuses more boards, with their answers, than the file holds, or too large an area so far.
func (a *Album) CheckLimits(boards int) error {
	perBoard := 1
	if a.HasAnswers {
		perBoard = 2
	}
	if a.Format == "pdf" {
		if boards > MaxBookletBoards/perBoard || a.area > MaxBookletCells {
			return fmt.Errorf("one PDF holds at most %d boards and %d cells, answers included; ask for fewer",
				MaxBookletBoards, MaxBookletCells)
		}
		return nil
	}
	if boards > MaxPictures/perBoard || a.area > MaxPixels {
		return fmt.Errorf("one image holds at most %d boards and %d pixels; ask for fewer, or for another format",
			MaxPictures, MaxPixels)
	}
	return nil
}

// Write writes the file whole or not at all. An empty album writes nothing.
func (a *Album) Write(ctx context.Context, w io.Writer) error {
	if len(a.Booklet.Boards) == 0 {
		return nil
	}
	file := spool{budget: a.Budget}
	if err := a.encode(ctx, &file); err != nil {
		return err
	}
	for _, piece := range file.pieces {
		if _, err := w.Write(piece); err != nil {
			return err
		}
	}
	return nil
}

func (a *Album) encode(ctx context.Context, w io.Writer) error {
	pictures := slices.Concat(a.Booklet.Boards, a.Booklet.Answers)
	pictures[0].Heading = a.Booklet.Title
	switch a.Format {
	case "svg":
		return WriteSVG(ctx, w, pictures...)
	case "pdf":
		if err := a.Budget.Reserve(pdfBytes(pictures), "the PDF"); err != nil {
			return err
		}
		return a.Booklet.WritePDF(ctx, w)
	case "gif":
		if err := a.Budget.Reserve(gifBytes(pictures), "the GIF"); err != nil {
			return err
		}
		return WriteGIF(ctx, w, pictures...)
	}
	if err := a.Budget.Reserve(pngBytes(pictures), "the PNG"); err != nil {
		return err
	}
	return WritePNG(ctx, w, pictures...)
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

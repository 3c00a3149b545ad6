package life

import (
	"fmt"
	"image"
	"iter"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/picture"
)

// Pictures draws generations through one frame that holds them all, so that what moves is seen to move.
// If they do not fit one image and maySkip is set, it keeps only one in step, a power of 2.
func Pictures(
	generations iter.Seq2[*Pattern, error], maySkip bool, b *budget.Budget,
) (pictures []picture.Picture, step int, err error) {
	var patterns []*Pattern
	var size image.Point
	frame := plane.BoxOf(image.Rectangle{})
	seen, step := 0, 1
	for p, err := range generations {
		if err != nil {
			return nil, 0, err
		}
		seen++
		if (seen-1)%step != 0 {
			continue
		}
		patterns = append(patterns, p)
		if p.Board.IsFinite() || !p.Bounds().IsEmpty() {
			frame = frame.Union(p.Frame())
		}
		var fits bool
		size, fits = pattern.SizeWithin(frame, picture.MaxPixels)
		if !fits || max(size.X, size.Y) > picture.MaxSide {
			return nil, 0, pattern.TooLarge(frame, pattern.Writing("a picture"))
		}
		capacity := min(picture.MaxPictures, picture.MaxPixels/max(1, size.X*size.Y))
		for len(patterns) > capacity {
			if !maySkip || len(patterns) == 2 {
				return nil, 0, fmt.Errorf("one image holds at most %d boards and %d cells in all; use a larger --every",
					picture.MaxPictures, picture.MaxPixels)
			}
			patterns = everyOther(patterns)
			step *= 2
		}
	}
	pictures, err = drawIn(frame, size, patterns, b)
	return pictures, step, err
}

func everyOther(patterns []*Pattern) (kept []*Pattern) {
	for i := 0; i < len(patterns); i += 2 {
		kept = append(kept, patterns[i])
	}
	return kept
}

func drawIn(frame plane.Box, size image.Point, patterns []*Pattern, b *budget.Budget) ([]picture.Picture, error) {
	if frame.IsEmpty() {
		frame = patterns[0].Frame()
		size = image.Pt(max(1, patterns[0].Board.Width), max(1, patterns[0].Board.Height))
	}
	const largestCell, smallestRuled = 16, 6
	cell := picture.FitCell(size.Y, size.X, largestCell)
	totalCells := 2 * len(patterns) * (size.X + 2) * (size.Y + 2) // with margins, and room for gaps in the image
	for cell > 1 && totalCells*cell*cell > picture.MaxPixels {
		cell--
	}
	pictures := make([]picture.Picture, len(patterns))
	for i, p := range patterns {
		m, err := p.Bitmap(frame, pattern.Writing("a picture"), b)
		if err != nil {
			return nil, err
		}
		pictures[i] = pictureOf(m)
		pictures[i].Title = fmt.Sprintf("Generation %s of %s", p.Generation, p.RuleName())
		pictures[i].CellPixels, pictures[i].Margin = cell, cell/2
		if cell >= smallestRuled {
			pictures[i].Rule(1, 1, 1/float64(cell), picture.Faint)
		}
	}
	return pictures, nil
}

func pictureOf(m *plane.Bitmap) picture.Picture {
	return picture.Picture{Rows: m.Height, Cols: m.Width, Fill: func(row, col int) picture.Color {
		if m.IsAlive(col, row) {
			return picture.Ink
		}
		return picture.Paper
	}}
}

package raster

import (
	"image"
	"slices"

	"puzzlekit/internal/maze/board"
)

// maxPieces bounds the search for ornaments. A picture with more is noise, or a maze of islands.
const maxPieces = 1 << 16

// piece is dark pixels that hang together.
type piece struct {
	first int // the index of one of them
	box   image.Rectangle
	runs  int // along the rows: many in a maze, few in a bar or a frame of the same size
}

// withoutOrnaments returns the picture less what lies around the maze or sticks out of it, such as
// a frame, a ruled line or an arrow through a gap. It returns nil if it finds nothing of the kind.
func withoutOrnaments(light *board.Board) *board.Board {
	whole := fill(light, bounds(light))
	dark := andNot(whole, light)
	var pieces []piece
	for index := range dark.Indices() {
		if len(pieces) == maxPieces {
			return nil
		}
		if dark.Has(index) {
			pieces = append(pieces, takePiece(dark, index))
		}
	}
	box := mazeBox(pieces)
	ornaments := slices.DeleteFunc(pieces, func(p piece) bool { return p.box.In(box) })
	if len(ornaments) == 0 {
		return nil
	}
	dark = andNot(whole, light)
	for _, p := range ornaments {
		takePiece(dark, p.first)
	}
	return andNot(whole, dark)
}

// mazeBox is the box around the most intricate piece and the large ones that interlock with it.
// They are several because the way through a maze cuts its walls in two.
func mazeBox(pieces []piece) image.Rectangle {
	slices.SortStableFunc(pieces, func(a, b piece) int { return b.runs - a.runs })
	var box image.Rectangle
	for _, p := range pieces {
		isLarge := 3*max(p.box.Dx(), p.box.Dy()) >= max(box.Dx(), box.Dy())
		isFrame := box.In(p.box.Inset(1)) && p.runs <= 2*p.box.Dy()
		if box.Empty() || isLarge && !isFrame && p.box.Overlaps(box) {
			box = box.Union(p.box)
		}
	}
	return box
}

// takePiece removes the piece that has a pixel, a run at a time.
func takePiece(dark *board.Board, first int) piece {
	p := piece{first: first}
	var pending []band // of indices
	takeRun := func(index int) {
		run := band{index, index}
		for ; dark.Has(run.to); run.to++ {
			dark.Clear(run.to)
		}
		for ; dark.Has(run.from - 1); run.from-- {
			dark.Clear(run.from - 1)
		}
		pending = append(pending, run)
	}
	for takeRun(first); len(pending) > 0; p.runs++ {
		run := pending[0]
		pending = pending[1:]
		left := dark.Cell(run.from)
		p.box = p.box.Union(image.Rect(left.Col, left.Row, left.Col+run.size(), left.Row+1))
		for index := run.from - 1; index <= run.to; index++ {
			for _, next := range [2]int{index - dark.Stride, index + dark.Stride} {
				if dark.Has(next) {
					takeRun(next)
				}
			}
		}
	}
	return p
}

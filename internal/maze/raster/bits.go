package raster

import (
	"image"

	"puzzlekit/internal/maze/board"
)

// blank is an empty board of the same size. [Read] has reserved the memory.
func blank(like *board.Board) *board.Board {
	g := *like
	g.Words = make([]uint64, len(like.Words))
	return &g
}

func bounds(g *board.Board) image.Rectangle { return image.Rect(0, 0, g.Cols, g.Rows) }

func clone(g *board.Board) *board.Board { return and(g, g) }

func and(a, b *board.Board) *board.Board {
	out := blank(a)
	for w := range out.Words {
		out.Words[w] = a.Words[w] & b.Words[w]
	}
	return out
}

func andNot(a, b *board.Board) *board.Board {
	out := blank(a)
	for w := range out.Words {
		out.Words[w] = a.Words[w] &^ b.Words[w]
	}
	return out
}

func fill(like *board.Board, box image.Rectangle) *board.Board {
	g := blank(like)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		board.SetRange(g.Row(y), box.Min.X, box.Max.X)
	}
	return g
}

func darken(light *board.Board, rows, cols band) {
	for y := rows.from; y < rows.to; y++ {
		for x := cols.from; x < cols.to; x++ {
			light.Clear(light.Index(board.Cell{Row: y, Col: x}))
		}
	}
}

func largestRegion(open *board.Board) *board.Board {
	rest := clone(open)
	flood := board.Flood{Rest: rest}
	best, most := 0, 0
	for index := range rest.Indices() {
		if !rest.Has(index) {
			continue
		}
		size := flood.Fill(index)
		if size > most {
			best, most = index, size
		}
	}
	return regionAround(open, max(best, open.Index(board.Cell{})))
}

func regionAround(open *board.Board, index int) *board.Board {
	flood := board.Flood{Rest: clone(open)}
	flood.Fill(index)
	return andNot(open, flood.Rest)
}

func boxAround(g *board.Board) (box image.Rectangle) {
	for index := range g.Indices() {
		c := g.Cell(index)
		box = box.Union(image.Rect(c.Col, c.Row, c.Col+1, c.Row+1))
	}
	return box
}

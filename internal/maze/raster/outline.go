package raster

import (
	"image"
	"math"
	"slices"

	"puzzlekit/internal/maze/board"
)

// outline is a guess at where the outer wall runs: along the rim of a shape.
type outline struct {
	inside   *board.Board
	core     *board.Board // inside, less its rim
	holes    *board.Board // the light pixels of the rim
	isHull   bool
	darkness float64 // the share of the rim that is wall
}

func newOutline(light, inside *board.Board) outline {
	o := outline{inside: inside, core: blank(inside), holes: blank(inside)}
	rowWords := inside.Stride / 64
	for w, word := range inside.Words {
		if word != 0 {
			left, right := inside.Beside(w)
			o.core.Words[w] = word & left & right & inside.Words[w-rowWords] & inside.Words[w+rowWords]
			o.holes.Words[w] = word &^ o.core.Words[w] & light.Words[w]
		}
	}
	if rim := inside.Count() - o.core.Count(); rim > 0 {
		o.darkness = 1 - float64(o.holes.Count())/float64(rim)
	}
	return o
}

// How much of a rim must be dark for it to be the outer wall.
const (
	mostlyWall = 0.6 // of the box around the ink
	nearlyWall = 0.85
	solidWall  = 0.98
)

// findOuterWall tries the box around the ink, and then, for round or tilted mazes, its convex hull.
func findOuterWall(light *board.Board, box image.Rectangle) (outline, bool) {
	if box.Empty() {
		return outline{}, false
	}
	deepest := min(8, min(box.Dx(), box.Dy())/16)
	tight := newOutline(light, fill(light, box))
	best := tight.sunkIn(light, deepest)
	if best.darkness < solidWall {
		hull := newOutline(light, convexHull(light, box)).sunkIn(light, deepest)
		if hull.darkness >= nearlyWall && hull.darkness > best.darkness+1-solidWall {
			hull.isHull = true
			return hull, true
		}
	}
	if best.darkness >= nearlyWall {
		return best, true
	}
	return tight, tight.darkness >= mostlyWall
}

// sunkIn moves the rim inwards while that makes it darker, past the ragged edge of a wall.
func (o outline) sunkIn(light *board.Board, deepest int) outline {
	for range deepest {
		if o.holes.Count() <= 2 { // the gaps of a maze with a pixel for each cell
			break
		}
		inner := newOutline(light, o.core)
		if o.darkness >= mostlyWall && inner.darkness <= o.darkness {
			break
		}
		o = inner
	}
	return o
}

func convexHull(light *board.Board, box image.Rectangle) *board.Board {
	var lefts, rights []image.Point // the right side is mirrored, so that one function does both
	for y := box.Min.Y; y < box.Max.Y; y++ {
		if ink := inkIn(light, y); ink.size() > 0 {
			lefts = append(lefts, image.Pt(max(ink.from, box.Min.X), y))
			rights = append(rights, image.Pt(-min(ink.to, box.Max.X), y))
		}
	}
	hull := blank(light)
	from, to := leftSide(lefts), leftSide(rights)
	for i := range from {
		board.SetRange(hull.Row(lefts[0].Y+i), from[i], -to[i])
	}
	return hull
}

// leftSide is, for each row from the first point's to the last's, where a thread lies that is
// pulled tight around the points from the left.
func leftSide(points []image.Point) []int {
	var chain []image.Point
	for _, p := range points {
		for n := len(chain); n >= 2; n-- {
			a, b := chain[n-1].Sub(chain[n-2]), p.Sub(chain[n-2])
			if a.X*b.Y < b.X*a.Y {
				break
			}
			chain = chain[:n-1]
		}
		chain = append(chain, p)
	}
	xs := []int{chain[0].X}
	for i, p := range chain[1:] {
		from := chain[i]
		for y := 1; y <= p.Y-from.Y; y++ {
			xs = append(xs, from.X+int(math.Round(float64((p.X-from.X)*y)/float64(p.Y-from.Y))))
		}
	}
	return xs
}

type gap struct {
	middle board.Cell
	width  int
}

func (g gap) isLike(other gap) bool {
	return 5*min(g.width, other.width) >= 4*max(g.width, other.width)
}

// takeGaps empties the holes, and returns the openings that they made up.
func (o outline) takeGaps() []gap {
	var gaps []gap
	for index := range o.holes.Indices() {
		if o.holes.Has(index) {
			gaps = append(gaps, takeGap(o.holes, index))
		}
	}
	return gaps
}

// ends returns the middles of the gaps, and the width of the narrowest. Of more than two, the
// only ones at the top and the bottom win; failing that, pinholes in a ragged wall do not count.
func (o outline) ends(gaps []gap) (middles []board.Cell, narrowest int) {
	if len(gaps) > 2 {
		first, last := gaps[0], gaps[len(gaps)-1]
		isAlone := func(g, neighbour gap, outwards board.Move) bool {
			return neighbour.middle.Row != g.middle.Row && !slices.ContainsFunc(o.inside.Row(outwards.From(g.middle).Row),
				func(word uint64) bool { return word != 0 })
		}
		widest := slices.MaxFunc(gaps, func(a, b gap) int { return a.width - b.width }).width
		if isAlone(first, gaps[1], board.Up) && isAlone(last, gaps[len(gaps)-2], board.Down) {
			gaps = []gap{first, last}
		} else {
			gaps = slices.DeleteFunc(slices.Clone(gaps), func(g gap) bool { return g.width <= min(maxFringe, widest/3) })
		}
	}
	for i, g := range gaps {
		middles = append(middles, g.middle)
		if i == 0 || g.width < narrowest {
			narrowest = g.width
		}
	}
	return middles, narrowest
}

// takeGap removes the holes that touch one, and those that touch them.
func takeGap(holes *board.Board, first int) gap {
	holes.Clear(first)
	cells := []board.Cell{holes.Cell(first)}
	for i := 0; i < len(cells); i++ {
		for move := range board.Move(8) {
			if next := move.From(cells[i]); holes.At(next) {
				holes.Clear(holes.Index(next))
				cells = append(cells, next)
			}
		}
	}
	slices.SortFunc(cells, board.Cell.Compare)
	return gap{cells[len(cells)/2], len(cells)}
}

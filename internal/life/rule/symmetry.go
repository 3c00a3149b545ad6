package rule

import "image"

// Orientation is a turn or a reflection of the plane, as the places to which it takes (1, 0) and (0, 1).
type Orientation struct{ right, down image.Point }

// Apply moves a place.
func (o Orientation) Apply(p image.Point) image.Point { return o.right.Mul(p.X).Add(o.down.Mul(p.Y)) }

// The smallest turns of the two grids.
var (
	quarterTurn = Orientation{image.Pt(0, 1), image.Pt(-1, 0)}
	sixthTurn   = Orientation{image.Pt(1, 1), image.Pt(-1, 0)}
)

// Symmetries lists the orientations in which every pattern behaves the same: up to 8, or on a hexagonal grid 12.
func (r Rule) Symmetries() (symmetries []Orientation, isHexagonal bool) {
	const allSquare = 8
	square := r.symmetries(quarterTurn)
	if len(square) == allSquare {
		return square, false
	}
	if hexagonal := r.symmetries(sixthTurn); len(hexagonal) > len(square) {
		return hexagonal, true
	}
	return square, false
}

// symmetries tries each multiple of a turn, and its reflection in the diagonal.
func (r Rule) symmetries(turn Orientation) (symmetries []Orientation) {
	identity := Orientation{image.Pt(1, 0), image.Pt(0, 1)}
	for o := identity; ; {
		for _, candidate := range []Orientation{o, {o.down, o.right}} {
			if r.turned(candidate) == r {
				symmetries = append(symmetries, candidate)
			}
		}
		o = Orientation{turn.Apply(o.right), turn.Apply(o.down)}
		if o == identity {
			return symmetries
		}
	}
}

// turned ignores the cells that the orientation takes out of the neighbourhood.
func (r Rule) turned(o Orientation) Rule {
	return tabulate(func(n Neighbourhood) bool {
		var moved Neighbourhood
		for i := range 9 {
			from := image.Pt(i%3-1, i/3-1)
			if to := o.Apply(from); n&At(from.X, from.Y) != 0 && to.In(image.Rect(-1, -1, 2, 2)) {
				moved |= At(to.X, to.Y)
			}
		}
		return r.Next(moved)
	})
}

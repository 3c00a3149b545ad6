package plane

import (
	"image"
	"math/big"
)

// Point is a place of any size. X grows to the right and Y downwards. Its numbers are never changed.
type Point struct{ X, Y *big.Int }

// Pt converts a small place.
func Pt(x, y int) Point { return Point{big.NewInt(int64(x)), big.NewInt(int64(y))} }

// Plus moves the point.
func (p Point) Plus(offset image.Point) Point {
	q := Pt(offset.X, offset.Y)
	return Point{q.X.Add(q.X, p.X), q.Y.Add(q.Y, p.Y)}
}

// Minus is the way from q to p.
func (p Point) Minus(q Point) Point {
	return Point{new(big.Int).Sub(p.X, q.X), new(big.Int).Sub(p.Y, q.Y)}
}

// Within returns the point as ints, if neither number is further than limit from 0.
func (p Point) Within(limit int) (image.Point, bool) {
	bound := big.NewInt(int64(limit))
	return p.ints(), p.X.CmpAbs(bound) <= 0 && p.Y.CmpAbs(bound) <= 0
}

func (p Point) ints() image.Point { return image.Pt(int(p.X.Int64()), int(p.Y.Int64())) }

// Box is an [image.Rectangle] of any size: Min is inside it, and Max is just outside.
type Box struct{ Min, Max Point }

// BoxOf converts a small rectangle.
func BoxOf(r image.Rectangle) Box { return Box{Pt(r.Min.X, r.Min.Y), Pt(r.Max.X, r.Max.Y)} }

// Size is the width and the height.
func (b Box) Size() Point { return b.Max.Minus(b.Min) }

// IsEmpty reports whether the box holds no cell.
func (b Box) IsEmpty() bool { return b.Min.X.Cmp(b.Max.X) >= 0 || b.Min.Y.Cmp(b.Max.Y) >= 0 }

// Contains reports whether every cell of other is in the box.
func (b Box) Contains(other Box) bool {
	containsX := b.Min.X.Cmp(other.Min.X) <= 0 && b.Max.X.Cmp(other.Max.X) >= 0
	containsY := b.Min.Y.Cmp(other.Min.Y) <= 0 && b.Max.Y.Cmp(other.Max.Y) >= 0
	return other.IsEmpty() || containsX && containsY
}

// Union is the smallest box around both.
func (b Box) Union(other Box) Box {
	switch {
	case b.IsEmpty():
		return other
	case other.IsEmpty():
		return b
	}
	const least, most = -1, 1
	pick := func(sign int, m, n *big.Int) *big.Int {
		if m.Cmp(n) == sign {
			return m
		}
		return n
	}
	return Box{
		Point{pick(least, b.Min.X, other.Min.X), pick(least, b.Min.Y, other.Min.Y)},
		Point{pick(most, b.Max.X, other.Max.X), pick(most, b.Max.Y, other.Max.Y)},
	}
}

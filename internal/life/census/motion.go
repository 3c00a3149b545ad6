package census

import (
	"fmt"
	"image"
)

// motion is how something comes back.
type motion struct {
	period       int
	displacement image.Point
}

func (m motion) isStationary() bool { return m.displacement == image.Point{} }

// speed is the same in every orientation. On a hexagonal grid those differ in length, and the shortest counts.
func (t *taker) speed(m motion) string {
	squared := func(p image.Point) int { return p.X*p.X + p.Y*p.Y }
	shortest := m
	for _, o := range t.symmetries {
		if turned := o.Apply(m.displacement); squared(turned) < squared(shortest.displacement) {
			shortest.displacement = turned
		}
	}
	return shortest.speed()
}

// speed is in lowest terms, such as c/4 diagonal, 2c/5 orthogonal or (2,1)c/6.
func (m motion) speed() string {
	if m.isStationary() {
		return ""
	}
	dx, dy := max(m.displacement.X, -m.displacement.X), max(m.displacement.Y, -m.displacement.Y)
	common := gcd(gcd(dx, dy), m.period)
	far, near, speed := max(dx, dy)/common, min(dx, dy)/common, "c"
	if m.period > common {
		speed = fmt.Sprint("c/", m.period/common)
	}
	if near != 0 && near != far {
		return fmt.Sprintf("(%d,%d)%s", far, near, speed)
	}
	if far > 1 {
		speed = fmt.Sprint(far, speed)
	}
	if near == 0 {
		return speed + " orthogonal"
	}
	return speed + " diagonal"
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// velocity is in cells a generation, along x and y. Equal fractions round alike, so it can be compared.
type velocity [2]float64

func (m motion) velocity() velocity {
	return velocity{float64(m.displacement.X) / float64(m.period), float64(m.displacement.Y) / float64(m.period)}
}

func (v velocity) minus(w velocity) velocity { return velocity{v[0] - w[0], v[1] - w[1]} }

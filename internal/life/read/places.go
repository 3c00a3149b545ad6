package read

import (
	"image"
	"math/big"
	"strconv"
	"strings"

	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/text"
)

// readPlaced calls use for each line of a Life 1.05 or 1.06 file, and keeps the cells that it puts.
func (p *parser) readPlaced(comments []text.Line, use func(*placedCells, text.Line) error) error {
	cells := &placedCells{Builder: plane.NewBuilder(p.Budget), origin: plane.Pt(0, 0)}
	err := p.eachLine(comments, startsWith(lifeSignature), func(line text.Line) error { return use(cells, line) })
	if err != nil {
		return err
	}
	flat, err := cells.Plane(cells.origin)
	if err != nil {
		return err
	}
	p.draft.isPlaced = true
	return p.keep(flat)
}

// placedCells gathers cells whose coordinates may be of any size, if they are near each other.
type placedCells struct {
	*plane.Builder
	origin   plane.Point // 0, 0 unless the first place is far from there
	hasPlace bool
	isFar    bool
}

// parsePlace reads "x y" and measures it from the origin.
func (c *placedCells) parsePlace(line text.Line, f text.Field) (image.Point, error) {
	isFirst := !c.hasPlace
	c.hasPlace = true
	first, second, _ := strings.Cut(f.Text, " ")
	x, xErr := strconv.Atoi(first)
	y, yErr := strconv.Atoi(second)
	isSmall := max(x, y) <= pattern.MaxSpan && min(x, y) >= -pattern.MaxSpan
	if xErr == nil && yErr == nil && isSmall && !c.isFar {
		return image.Pt(x, y), nil // nearly every line, and far quicker than by big numbers
	}
	place, err := parsePoint(line, f)
	if err != nil {
		return image.Point{}, err
	}
	if _, isNear := place.Within(pattern.MaxSpan); isFirst && !isNear {
		c.origin, c.isFar = place, true
	}
	at, isNear := place.Minus(c.origin).Within(pattern.MaxSpan)
	if !isNear {
		return at, line.ErrorfAt(f.Offset, "the pattern spans more than %d cells, the limit", pattern.MaxSpan)
	}
	return at, nil
}

// parsePoint reads the two numbers of a field.
func parsePoint(line text.Line, f text.Field) (plane.Point, error) {
	var numbers []*big.Int
	for field := range line.WithText(f.Text).FieldsBetween(text.Separators) {
		field.Offset += f.Offset
		if len(numbers) == 2 {
			return plane.Point{}, line.Unexpected(field, "only x and y")
		}
		n, err := parseBig(line, field, "a coordinate")
		if err != nil {
			return plane.Point{}, err
		}
		numbers = append(numbers, n)
	}
	if len(numbers) < 2 {
		return plane.Point{}, line.ErrorfAt(f.Offset+len(f.Text), "a coordinate is missing; expected x and y")
	}
	return plane.Point{X: numbers[0], Y: numbers[1]}, nil
}

// parseBig reads a whole number of up to [pattern.MaxBits].
func parseBig(line text.Line, f text.Field, what string) (*big.Int, error) {
	if len(f.Text) <= pattern.MaxBits {
		if n, ok := new(big.Int).SetString(f.Text, 10); ok && n.BitLen() <= pattern.MaxBits {
			return n, nil
		}
	}
	return nil, line.Unexpected(f, "%s, a whole number below 2^%d", what, pattern.MaxBits)
}

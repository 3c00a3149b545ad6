// Package apgcode reads and writes the names that Catagolue gives to periodic objects.
//
// A code is a prefix, "_" and a body. The body is strips five rows high, separated by z. A column
// of a strip is a digit in base 32, with the top row as bit 0, and w, x and y shorten runs of empty columns.
package apgcode

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"puzzlekit/internal/life/rule"
)

const (
	digits      = "0123456789abcdefghijklmnopqrstuvwxyz"
	stripRows   = 5
	shortestGap = 4 // that is written as y and a digit
	longestGap  = shortestGap + len(digits) - 1
)

// Decode visits the live cells of a body. It returns how many bytes are well formed.
func Decode(body string, visit func(image.Point)) int {
	var at image.Point
	for i := 0; i < len(body); i++ {
		switch column := strings.IndexByte(digits, body[i]); {
		case column < 0:
			return i
		case column < 1<<stripRows:
			for row := range stripRows {
				if column>>row&1 != 0 {
					visit(at.Add(image.Pt(0, row)))
				}
			}
			at.X++
		case body[i] == 'w':
			at.X += 2
		case body[i] == 'x':
			at.X += 3
		case body[i] == 'z':
			at = image.Pt(0, at.Y+stripRows)
		case i+1 == len(body) || strings.IndexByte(digits, body[i+1]) < 0:
			return i
		default:
			i++
			at.X += shortestGap + strings.IndexByte(digits, body[i])
		}
	}
	return len(body)
}

// Better picks the shorter body, and then the first in ASCII order. "" stands for none yet.
func Better(a, b string) string {
	if a == "" || cmp.Or(len(b)-len(a), strings.Compare(b, a)) < 0 {
		return b
	}
	return a
}

// MostBytes bounds the body of the cells in any orientation. A gap takes bytes too, however few the cells.
func MostBytes(cells []image.Point) int64 {
	var box image.Rectangle
	for _, cell := range cells {
		box = box.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
	}
	side := float64(box.Dx() + box.Dy()) // a hexagonal turn shears the box
	strips := side/stripRows + 1
	gaps := min(strips, float64(len(cells))) * 2 * side / float64(longestGap)
	return int64(min(strips+gaps+3*float64(len(cells)), 1<<60))
}

// Encode is the body of the cells, of which there is at least one, in an orientation.
func Encode(cells []image.Point, o rule.Orientation) string {
	corner := o.Apply(cells[0])
	for _, cell := range cells {
		cell = o.Apply(cell)
		corner = image.Pt(min(corner.X, cell.X), min(corner.Y, cell.Y))
	}
	type mark struct{ strip, x, bit int }
	marks := make([]mark, len(cells))
	for i, cell := range cells {
		cell = o.Apply(cell).Sub(corner)
		marks[i] = mark{cell.Y / stripRows, cell.X, 1 << (cell.Y % stripRows)}
	}
	slices.SortFunc(marks, func(a, b mark) int { return cmp.Or(a.strip-b.strip, a.x-b.x) })

	var body []byte
	for strip, x := 0, 0; len(marks) > 0; {
		first, column := marks[0], 0
		for ; len(marks) > 0 && marks[0].strip == first.strip && marks[0].x == first.x; marks = marks[1:] {
			column |= marks[0].bit
		}
		for ; strip < first.strip; strip, x = strip+1, 0 {
			body = append(body, 'z')
		}
		body, x = append(appendGap(body, first.x-x), digits[column]), first.x+1
	}
	return string(body)
}

func appendGap(body []byte, columns int) []byte {
	for ; columns >= shortestGap; columns -= min(columns, longestGap) {
		body = append(body, 'y', digits[min(columns, longestGap)-shortestGap])
	}
	return append(body, [shortestGap]string{"", "0", "w", "x"}[columns]...)
}

// Package rule is the two-state B/S rules, the boards that they run on, and their notation.
package rule

import (
	"fmt"
	"image"
)

// Rule says which cells are alive next. Bit n of each set stands for n live neighbours.
type Rule struct {
	Birth, Survival uint16
}

// Conway is B3/S23, the Game of Life itself.
var Conway = Rule{Birth: 1 << 3, Survival: 1<<2 | 1<<3}

// Next reports whether a cell is alive in the next generation.
func (r Rule) Next(isAlive bool, neighbours int) bool {
	if isAlive {
		return r.Survival>>neighbours&1 != 0
	}
	return r.Birth>>neighbours&1 != 0
}

// FillsVoid reports whether this is a B0 rule, under which empty space comes alive.
func (r Rule) FillsVoid() bool { return r.Next(false, 0) }

func (r Rule) String() string { return "B" + digits(r.Birth) + "/S" + digits(r.Survival) }

func digits(set uint16) string {
	var out []byte
	for n := range byte(9) {
		if set>>n&1 != 0 {
			out = append(out, '0'+n)
		}
	}
	return string(out)
}

// Edge is what lies beyond a board's last cell.
type Edge string

// The edges.
const (
	Dead Edge = "dead" // cells that never come alive
	Wrap Edge = "wrap" // the opposite side
	Open Edge = "open" // there is no last cell
)

// MaxSide is the longest side of a bounded board.
const MaxSide = 2_000_000_000

// Board is where cells can live. A side of 0 is endless, so the zero value is the open plane.
type Board struct {
	Width, Height int
	Wraps         bool
}

// IsOpen reports whether both sides are endless.
func (b Board) IsOpen() bool { return b.Width == 0 && b.Height == 0 }

// IsFinite reports whether neither side is endless.
func (b Board) IsFinite() bool { return b.Width > 0 && b.Height > 0 }

// Rect is the board's cells, which are centred on the origin. It is empty along an endless side.
func (b Board) Rect() image.Rectangle {
	return image.Rect(0, 0, b.Width, b.Height).Sub(image.Pt(b.Width/2, b.Height/2))
}

// String is the suffix that a rule takes to name the board.
func (b Board) String() string {
	switch {
	case b.IsOpen():
		return ""
	case b.Wraps:
		return fmt.Sprintf(":T%d,%d", b.Width, b.Height)
	}
	return fmt.Sprintf(":P%d,%d", b.Width, b.Height)
}

package rule

import (
	"fmt"
	"image"
	"strconv"
	"strings"
)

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

// Rect is the board's cells, whose top left is at -Width/2, -Height/2. It is empty along an endless side.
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

// parseBoard reads a suffix such as T40,30. "T40" and "T40," are square, and "T,30" has an endless width.
func parseBoard(suffix string) (Board, bool) {
	if !strings.HasPrefix(suffix, "P") && !strings.HasPrefix(suffix, "T") {
		return Board{}, false
	}
	first, second, _ := strings.Cut(suffix[1:], ",")
	if second == "" {
		second = first
	}
	width, widthErr := strconv.ParseUint("0"+first, 10, 32)
	height, heightErr := strconv.ParseUint("0"+second, 10, 32)
	b := Board{int(width), int(height), suffix[0] == 'T' && width+height > 0}
	return b, widthErr == nil && heightErr == nil && max(width, height) <= MaxSide
}

func topology(suffix string) string {
	switch {
	case strings.HasPrefix(suffix, "K"):
		return "a Klein bottle, which is not supported"
	case strings.HasPrefix(suffix, "C"):
		return "a cross-surface, which is not supported"
	case strings.HasPrefix(suffix, "S"):
		return "a sphere, which is not supported"
	case strings.HasPrefix(suffix, "T") && strings.ContainsAny(suffix, "+-"):
		return "a shifted torus, which is not supported"
	}
	return "no valid board"
}

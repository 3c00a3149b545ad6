// Package pattern is one generation: its rule, its board and its live cells.
//
// The cells are a [plane.Plane] or a [quadtree.Tree], whichever the last reader or engine had, and
// are converted only when the next one needs the other.
package pattern

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/quadtree"
	"puzzlekit/internal/life/rule"
)

// Limits. Only Macrocell, the population and HashLife go beyond the last three.
const (
	MaxBits      = 1 << 15                                     // in a generation or a position
	MaxSpan      = min(999_999_999_999_999_999, math.MaxInt/8) // the width or height of a pattern
	maxBlocks    = 1 << 22                                     // 64x64 squares with a live cell, in an expanded tree
	MaxGridCells = 1 << 28                                     // in a format that spells out dead cells
)

// Pattern is one generation. It is immutable.
type Pattern struct {
	Rule       rule.Rule
	Board      rule.Board
	Generation *big.Int
	Layout     Layout
	Cells      Cells
}

// Cells is a *plane.Plane or a *quadtree.Tree.
type Cells interface {
	Population() *big.Int
	Bounds() plane.Box
	Bytes() int64
}

// Format is a way to write a pattern down.
type Format string

// The formats that can be read.
const (
	GridFormat Format = "grid"
	LeetCode   Format = "leetcode"
	RLE        Format = "rle"
	Plaintext  Format = "cells"
	Life105    Format = "life105"
	Life106    Format = "life106"
	Macrocell  Format = "mc"
	Apgcode    Format = "apgcode"
)

// Layout is how the input looked, so that the output can look the same.
type Layout struct {
	Format      Format
	Dead, Alive byte   // in a grid
	Separator   string // between a grid's cells
	HasHeader   bool   // a first line gave the grid's size
	IsQuoted    bool   // a literal's cells were strings
}

// IsGrid reports whether the input spelled out a whole board.
func (l Layout) IsGrid() bool { return l.Format == GridFormat || l.Format == LeetCode }

// PlainLayout is that of an input that was not a grid.
func PlainLayout(f Format) Layout { return Layout{Format: f, Dead: '.', Alive: '#'} }

// Population counts the live cells.
func (p *Pattern) Population() *big.Int { return p.Cells.Population() }

// Bounds is the smallest box around the live cells.
func (p *Pattern) Bounds() plane.Box { return p.Cells.Bounds() }

// Frame is what a grid or a picture shows: the whole board, and along an endless side the live
// cells. It is never empty.
func (p *Pattern) Frame() plane.Box {
	board := plane.BoxOf(p.Board.Rect())
	if p.Board.IsFinite() {
		return board
	}
	frame := p.Bounds()
	if frame.IsEmpty() {
		frame = plane.BoxOf(image.Rect(0, 0, 1, 1))
	}
	if p.Board.Width > 0 {
		frame.Min.X, frame.Max.X = board.Min.X, board.Max.X
	}
	if p.Board.Height > 0 {
		frame.Min.Y, frame.Max.Y = board.Min.Y, board.Max.Y
	}
	return frame
}

// RuleName is the rule with its board, such as B3/S23:T40,30.
func (p *Pattern) RuleName() string { return p.Rule.String() + p.Board.String() }

// With is the same rule and board, at another generation.
func (p *Pattern) With(c Cells, generation *big.Int) *Pattern {
	next := *p
	next.Cells, next.Generation = c, generation
	return &next
}

// ErrTooLarge is in every refusal to spell a pattern out.
var ErrTooLarge = errors.New("too large")

// Purpose is what a pattern is spelled out for, and what to do instead if it is too large.
type Purpose struct{ Name, Advice string }

// Writing is the purpose of an output format.
func Writing(what string) Purpose { return Purpose{what, "use --format mc or --format population"} }

// Running is the purpose of an engine that visits every live cell.
func Running(e engine.Name) Purpose {
	return Purpose{"the engine " + string(e), "use --engine hashlife, on the open plane"}
}

// TooLarge refuses to spell out a box.
func TooLarge(box plane.Box, why Purpose) error {
	size := box.Size()
	return fmt.Errorf("the pattern is %s by %s cells, %w for %s; %s",
		Approximate(size.X), Approximate(size.Y), ErrTooLarge, why.Name, why.Advice)
}

// Approximate writes a number that may have thousands of digits.
func Approximate(n *big.Int) string {
	if n.IsInt64() {
		return n.String()
	}
	return new(big.Float).SetInt(n).Text('e', 1)
}

// AsPlane writes a tree out.
func AsPlane(c Cells, why Purpose, b *budget.Budget) (*plane.Plane, error) {
	tree, isTree := c.(*quadtree.Tree)
	if !isTree {
		return c.(*plane.Plane), nil
	}
	bounds := tree.Bounds()
	if _, ok := bounds.Size().Within(MaxSpan); !ok || tree.CountBlocks() > maxBlocks {
		return nil, TooLarge(bounds, why)
	}
	return tree.Plane(0, b)
}

// AsTree builds a tree of a plane.
func AsTree(c Cells, b *budget.Budget) (*quadtree.Tree, error) {
	if tree, isTree := c.(*quadtree.Tree); isTree {
		return tree, nil
	}
	return quadtree.FromPlane(c.(*plane.Plane), b)
}

// SizeWithin is the size of a box, if it has at most so many cells.
func SizeWithin(box plane.Box, most int) (image.Point, bool) {
	size, ok := box.Size().Within(most)
	return size, ok && int64(size.X)*int64(size.Y) <= int64(most)
}

// Bitmap is every cell of a box that holds all the live ones.
func (p *Pattern) Bitmap(box plane.Box, why Purpose, b *budget.Budget) (*plane.Bitmap, error) {
	size, ok := SizeWithin(box, MaxGridCells)
	if !ok {
		return nil, TooLarge(box, why)
	}
	flat, err := AsPlane(p.Cells, why, b)
	if err != nil {
		return nil, err
	}
	if err := b.Check(plane.BitmapBytes(size), why.Name); err != nil {
		return nil, err
	}
	return flat.Crop(flat.Relative(box)), nil
}

package rule

import (
	"math"
	"slices"
)

// The kinds that are given cells.
const (
	Cage         Kind = "cage"         // the digits differ, and add up to the value unless that is 0
	Distinct     Kind = "distinct"     // the digits differ
	Sum          Kind = "sum"          // the digits add up to the value, and may repeat
	LittleKiller Kind = "littlekiller" // a sum along a diagonal, from the edge
	Arrow        Kind = "arrow"        // the first digit is the sum of the others
	Pill         Kind = "pill"         // an arrow from a number that has as many digits as the value says
	RegionSum    Kind = "regionsum"    // the line has the same sum in each region that it passes through
	Sandwich     Kind = "sandwich"     // the digits between the least and the greatest add up to the value
	Thermo       Kind = "thermo"       // the digits rise
	Whispers     Kind = "whispers"     // neighbours on the line differ by at least the value
	Renban       Kind = "renban"       // the digits are consecutive, in any order
	Palindrome   Kind = "palindrome"   // the line reads the same from both ends
	Between      Kind = "between"      // the inner digits lie strictly between those at the ends
	Clone        Kind = "clone"        // the second half of the cells repeats the first
	Difference   Kind = "difference"   // two digits differ by the value
	Ratio        Kind = "ratio"        // one digit is the value times the other
	XV           Kind = "xv"           // two digits add up to the value, 5 or 10
	Quadruple    Kind = "quadruple"    // the cells hold each value, as often as it is listed
	Odd          Kind = "odd"
	Even         Kind = "even"
	Minimum      Kind = "minimum" // a digit is less than each beside it that is no minimum itself
	Maximum      Kind = "maximum" // likewise, greater
)

// The kinds that hold for the whole grid.
const (
	AntiKnight     Kind = "antiknight"     // cells a knight's move apart differ
	AntiKing       Kind = "antiking"       // cells that touch at a corner differ
	Disjoint       Kind = "disjoint"       // cells at the same place in their boxes differ
	NonConsecutive Kind = "nonconsecutive" // neighbours with no dot between them do not differ by 1
	AntiRatio      Kind = "antiratio"      // of neighbours with no dot between them, neither is twice the other
	AntiXV         Kind = "antixv"         // neighbours with no X or V between them add up to neither 5 nor 10
)

// definition is all that is known of a kind.
type definition struct {
	kind Kind
	syntax
	example string
	usual   func(size int) int                       // the value, if it may be left out
	groups  func(l Layout, all []Constraint) [][]int // see [Expand]
	breaks  func(filled) bool
	lower   func(*Model, Constraint)
}

// syntax is the values and the cells that a kind takes.
type syntax struct {
	expected      string
	values, cells span
	accepts       func(value, size int) bool
	fits          func(c Constraint, size int) bool // any further condition
}

type span struct{ least, most int }

func (s span) has(n int) bool { return s.least <= n && n <= s.most }

const many = math.MaxInt

var (
	someCells = syntax{expected: "cells", cells: span{1, many}}
	line      = syntax{expected: "two or more cells", cells: span{2, many}}
	halves    = syntax{"some cells and as many copies", span{}, span{2, many}, nil, hasHalves}
	cage      = syntax{"a sum of different digits and their cells", span{1, 1}, span{1, many}, isCageSum, nil}
	total     = syntax{"a sum and its cells", span{1, 1}, span{1, many}, isSum, nil}
	diagonal  = syntax{"a sum and a diagonal from edge to edge", span{1, 1}, span{1, many}, isSum, isDiagonal}
	sandwich  = syntax{"a sum and a whole row or column", span{1, 1}, span{2, many}, isCageSum, isRowOrColumn}
	pill      = syntax{"the length of a number in digits up to 9, its cells and the arrow's",
		span{1, 1}, span{2, many}, isDigit, isPill}
	whispers  = syntax{"the least difference and two or more cells", span{1, 1}, span{2, many}, isDigit, nil}
	dot       = syntax{"a digit and two cells", span{1, 1}, span{2, 2}, isDigit, nil}
	xv        = syntax{"5 or 10, and two cells", span{1, 1}, span{2, 2}, isXV, nil}
	quadruple = syntax{"up to four digits and their cells", span{1, 4}, span{1, 4}, isDigit, nil}
)

var definitions = []definition{
	{Cage, cage, "15 r1c1 r1c2", nil, nil, breaksCage, (*Model).addCage},
	{Distinct, line, "r1c1 r2c4 r3c7", nil, nil, hasRepeat, (*Model).addDistinct},
	{Sum, total, "15 r1c1 r2c4", nil, nil, breaksSum, (*Model).addSum},
	{LittleKiller, diagonal, "15 r1c3 r2c2 r3c1", nil, nil, breaksSum, (*Model).addSum},
	{Arrow, line, "r1c1 r1c2 r1c3", nil, nil, breaksArrow, (*Model).addArrow},
	{Pill, pill, "2 r1c1 r1c2 r2c2 r3c2", nil, nil, breaksArrow, (*Model).addArrow},
	{RegionSum, line, "r1c2 r1c3 r1c4", nil, nil, breaksRegionSum, (*Model).addRegionSum},
	{Sandwich, sandwich, "15 r1c1-r1c9", nil, nil, breaksSandwich, (*Model).addOther},
	{Thermo, line, "r1c1 r1c2 r1c3", nil, nil, breaksLine, (*Model).addThermo},
	{Whispers, whispers, "5 r1c1 r1c2 r1c3", half, nil, breaksLine, (*Model).addLine},
	{Renban, line, "r1c1 r1c2 r1c3", nil, nil, breaksRenban, (*Model).addRenban},
	{Palindrome, line, "r1c3 r2c3 r3c4", nil, nil, breaksPalindrome, (*Model).addPalindrome},
	{Between, line, "r1c1 r1c2 r1c3", nil, nil, breaksBetween, (*Model).addOther},
	{Clone, halves, "r1c1 r1c2 r4c5 r4c6", nil, nil, breaksClone, (*Model).addClone},
	{Difference, dot, "1 r1c1 r1c2", one, nil, breaksLine, (*Model).addLine},
	{Ratio, dot, "2 r1c1 r1c2", two, nil, breaksLine, (*Model).addLine},
	{XV, xv, "10 r1c1 r1c2", nil, nil, breaksSum, (*Model).addSum},
	{Quadruple, quadruple, "1 5 r1c1 r1c2 r2c1 r2c2", nil, nil, breaksQuadruple, (*Model).addOther},
	{Odd, someCells, "r1c1", nil, nil, breaksParity, (*Model).addParity},
	{Even, someCells, "r1c1", nil, nil, breaksParity, (*Model).addParity},
	{Minimum, someCells, "r2c2", nil, minimumPairs, breaksLine, (*Model).addLine},
	{Maximum, someCells, "r2c2", nil, maximumPairs, breaksLine, (*Model).addLine},

	{kind: AntiKnight, groups: knightPairs, breaks: hasRepeat, lower: (*Model).addDistinct},
	{kind: AntiKing, groups: kingPairs, breaks: hasRepeat, lower: (*Model).addDistinct},
	{kind: Disjoint, groups: disjointGroups, breaks: hasRepeat, lower: (*Model).addDistinct},
	{kind: NonConsecutive, groups: pairsWithoutDot, breaks: breaksLine, lower: (*Model).addLine},
	{kind: AntiRatio, groups: pairsWithoutDot, breaks: breaksLine, lower: (*Model).addLine},
	{kind: AntiXV, groups: pairsWithoutXV, breaks: breaksLine, lower: (*Model).addLine},
}

func one(int) int       { return 1 }
func two(int) int       { return 2 }
func half(size int) int { return (size + 1) / 2 }

func isDigit(value, size int) bool   { return 1 <= value && value <= size }
func isSum(value, size int) bool     { return 1 <= value && value <= size*size*size }
func isCageSum(value, size int) bool { return 0 <= value && value <= size*(size+1)/2 }
func isXV(value, _ int) bool         { return value == 5 || value == 10 }

func hasHalves(c Constraint, _ int) bool { return len(c.Cells)%2 == 0 }
func isPill(c Constraint, size int) bool { return size <= 9 && c.Values[0] < len(c.Cells) }

func isRowOrColumn(c Constraint, size int) bool {
	return crosses(c.Cells, size, step{0, 1}, step{1, 0}, step{0, -1}, step{-1, 0})
}

func isDiagonal(c Constraint, size int) bool {
	return crosses(c.Cells, size, step{1, 1}, step{1, -1}, step{-1, 1}, step{-1, -1})
}

// crosses reports whether the cells go from edge to edge by one of the steps.
func crosses(cells []int, size int, steps ...step) bool {
	return slices.ContainsFunc(steps, func(s step) bool {
		var ray []int
		for cell, ok := cells[0], true; ok; cell, ok = s.from(cell, size) {
			ray = append(ray, cell)
		}
		_, hasCellBefore := step{-s.rows, -s.cols}.from(cells[0], size)
		return !hasCellBefore && slices.Equal(ray, cells)
	})
}

package sheet

import (
	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/rule"
)

// style is how a kind of rule is shown. Its texts are templates for [sheet.spell].
type style struct {
	kind   rule.Kind
	draw   drawer
	legend string // what its marks mean, which also tells them apart without their colours
	words  string // one rule that its marks do not show
}

// drawer adds a rule's marks, and reports whether they say all of it.
type drawer func(*sheet, rule.Constraint) bool

// styles is in the order of drawing. Lines grow narrower, so that each shows where it runs along another.
func styles() []style {
	purple, blue, green := picture.Region(0), picture.Region(2), picture.Region(9)
	return []style{
		{rule.Distinct, (*sheet).addDistinct, "", "The digits in {cells} differ."},
		{rule.Clone, (*sheet).addClone, "", "{tail} repeat {head}, in that order."},
		{rule.Renban, line{width: 0.4, color: purple}.add,
			"Wide purple line (renban): consecutive digits, in any order.",
			"{cells} hold consecutive digits, in any order."},
		{rule.Thermo, line{width: 0.3, color: picture.Faint, hasBulb: true}.add,
			"Thermometer: the digits rise from the bulb.",
			"The digits rise along {cells}."},
		{rule.RegionSum, line{width: 0.24, color: blue, dashes: solid}.add,
			"Double blue line: the bold borders cut it into equal sums.",
			"The bold borders cut the line {cells} into equal sums."},
		{rule.Palindrome, line{width: 0.18, color: picture.Faint, dashes: 4}.add,
			"Dotted grey line (palindrome): the same from both ends.",
			"{cells} read the same from both ends."},
		{rule.Whispers, line{width: 0.12, color: green}.addWhispers,
			"Thin green line (whispers): neighbours differ by {value} or more.",
			"Along {cells}, neighbours differ by {value} or more."},
		{rule.Odd, (*sheet).addParity, "Grey disc: an odd digit.", "Odd: {cells}."},
		{rule.Even, (*sheet).addParity, "Grey square: an even digit.", "Even: {cells}."},
		{rule.Between, (*sheet).addBetween,
			"Line with two circles: its digits lie between theirs.",
			"Along {cells}, the inner digits lie between those at the ends."},
		{rule.Arrow, (*sheet).addArrow, "Arrow: its digits add up to the one in its circle.", "{head} is the sum of {tail}."},
		{rule.Pill, (*sheet).addArrow,
			"Arrow from a pill: its digits add up to that number.", "{head} spell the sum of {tail}."},
		{rule.Cage, (*sheet).addCage, "", "Cage {cells}: the digits differ{sum}."},
		{rule.Minimum, (*sheet).addChevrons, chevronLegend, ""},
		{rule.Maximum, (*sheet).addChevrons, chevronLegend, ""},
		{rule.Difference, dot{picture.Paper, picture.Ink, 1}.add,
			"White dot: the digits differ by 1, or by its number.", "Dot: {head} and {tail} differ by {value}."},
		{rule.Ratio, dot{picture.Ink, picture.Paper, 2}.add,
			"Black dot: one digit is the other times 2, or times its number.",
			"Dot: of {head} and {tail}, one is {value} times the other."},
		{rule.XV, (*sheet).addXV,
			"X or V: the two digits add up to 10 or 5.", "X or V: {head} and {tail} add up to {value}."},
		{rule.Quadruple, (*sheet).addQuadruple,
			"Circle on a corner: its digits stand in the four cells there.", "The digits in {cells} include {value}."},
		{rule.Sandwich, (*sheet).addOutside,
			"Number outside (sandwich): the sum between the {ends}.",
			"In {cells}, the digits between the {ends} add up to {value}."},
		{rule.LittleKiller, (*sheet).addOutside, "Number with an arrow: the sum of that diagonal.", sumWords},
		{kind: rule.Sum, words: sumWords},

		{kind: rule.AntiKnight, words: "Anti-knight: cells a knight's move apart differ."},
		{kind: rule.AntiKing, words: "Anti-king: cells that touch at a corner differ."},
		{kind: rule.Disjoint, words: "Disjoint: cells at the same place in their boxes differ."},
		{kind: rule.NonConsecutive,
			words: "Non-consecutive: cells that share a side do not differ by 1, unless a dot joins them."},
		{kind: rule.AntiRatio, words: "Of cells that share a side, neither is twice the other, unless a dot joins them."},
		{kind: rule.AntiXV, words: "Cells that share a side add up to neither 5 nor 10, unless an X or V joins them."},
	}
}

const (
	chevronLegend = "Chevron: it points at the smaller of two digits."
	sumWords      = "The sum of {cells} is {value}."
)

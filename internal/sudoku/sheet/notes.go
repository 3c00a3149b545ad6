package sheet

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/rule"
)

// note adds a sentence to those under the grid, once.
func (s *sheet) note(sentence string) {
	if !slices.Contains(s.notes, sentence) {
		s.notes = append(s.notes, sentence)
	}
}

// spell fills in a style's text. The head of a rule is its first cell, a pill, or what a clone repeats.
func (s *sheet) spell(template string, c rule.Constraint) string {
	head, value, sum := min(c.CircleLength(), len(c.Cells)), join(c.Values, strconv.Itoa), ""
	switch {
	case c.Kind == rule.Clone:
		head = len(c.Cells) / 2
	case c.Kind == rule.Quadruple:
		value = s.digitNames(c.Values)
	case c.Kind == rule.Cage && c.Values[0] > 0:
		sum = " and add up to " + value
	}
	return strings.NewReplacer(
		"{cells}", s.cellNames(c.Cells), "{head}", s.cellNames(c.Cells[:head]), "{tail}", s.cellNames(c.Cells[head:]),
		"{value}", value, "{sum}", sum, "{ends}", s.symbols.Name(1)+" and the "+s.symbols.Name(uint8(s.shape.Size)),
	).Replace(template)
}

func (s *sheet) cellNames(cells []int) string { return join(cells, s.shape.CellName) }

func (s *sheet) digitNames(digits []int) string {
	return join(digits, func(digit int) string { return s.symbols.Name(uint8(digit)) })
}

func join(numbers []int, name func(int) string) string {
	names := make([]string, len(numbers))
	for i, number := range numbers {
		names[i] = name(number)
	}
	return strings.Join(names, " ")
}

// addNotes writes them under the grid, in at most twice its height.
func (s *sheet) addNotes() error {
	if s.shape.Diagonals || s.shape.Windows { // which faint lines and a tint do not explain
		caption := "Variant: " + strings.ReplaceAll(s.shape.VariantName(), " ", ", ")
		s.Labels = append(s.Labels, picture.Label{Row: s.Rows, Span: s.Cols, Text: caption, Color: picture.Ink})
		s.Rows++
	}
	side := float64(s.shape.Size)
	size := max(0.2, side/32)
	spacing := 1.4 * size
	var lines []string
	for _, sentence := range s.notes {
		lines = append(lines, wrap(sentence, side/size-1)...)
	}
	if most := int(2 * side / spacing); len(lines) > most {
		return fmt.Errorf("the rules that are not drawn would take %d lines under the grid; "+
			"the limit is %d, so use a text format", len(lines), most)
	}
	for i, line := range lines {
		text, isIndented := strings.CutPrefix(line, " ")
		at := point{X: size / 2, Y: float64(s.Rows) + spacing*float64(i+1)}
		if isIndented {
			at.X += size
		}
		s.Labels = append(s.Labels, picture.Label{Text: text, At: at, Size: size, IsFromLeft: true, Color: picture.Ink})
	}
	if lines != nil {
		s.Rows += int(math.Ceil(spacing*float64(len(lines)) + size/2))
	}
	return nil
}

// wrap breaks a sentence into lines of a width, which is in the size of the type. All but the first begin with a space.
func wrap(sentence string, width float64) []string {
	words := strings.Fields(sentence)
	lines := []string{words[0]}
	for _, word := range words[1:] {
		if picture.TextWidth(lines[len(lines)-1]+" "+word, 1) > width {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += " " + word
	}
	return lines
}

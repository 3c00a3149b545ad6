package read

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/text"
)

// clue is one entry of f-puzzles' list for a kind of rule.
type clue struct {
	Cell              string // which may lie outside the grid, as "R0C4" does
	Cells, CloneCells []string
	Lines             [][]string
	Direction         string // such as "DL", for down and left
	Value             any    // a string or a number
	Values            []int

	OutlineC, FontC any // colours
}

// kindOfKey is "" for a key that is no rule on cells.
func kindOfKey(key string) rule.Kind {
	switch key {
	case "killercage":
		return rule.Cage
	case "extraregion":
		return rule.Distinct
	case "thermometer":
		return rule.Thermo
	case "littlekillersum":
		return rule.LittleKiller
	case "sandwichsum":
		return rule.Sandwich
	case "betweenline":
		return rule.Between
	case "regionsumline":
		return rule.RegionSum
	case "arrow", "whispers", "renban", "palindrome", "clone", "difference", "ratio", "xv", "quadruple",
		"odd", "even", "minimum", "maximum":
		return rule.Kind(key)
	}
	return ""
}

func (f *fpuzzle) readClues(key string, raw json.RawMessage) error {
	var clues []clue
	if err := decodeStrictly(key, raw, &clues); err != nil {
		return err
	}
	for i, c := range clues {
		if err := f.readClue(kindOfKey(key), c); err != nil {
			return fmt.Errorf("%s %d: %w", key, i+1, err)
		}
	}
	return nil
}

func (f *fpuzzle) readClue(kind rule.Kind, c clue) error {
	values, err := c.values(kind)
	if err != nil {
		return err
	}
	isOutside := kind == rule.Sandwich || kind == rule.LittleKiller
	if c.Cell != "" && !isOutside {
		c.Cells = append(c.Cells, c.Cell)
	}
	cells, err := f.cellsNamed(slices.Concat(c.Cells, c.CloneCells))
	switch {
	case err != nil:
		return err
	case len(values) == 0 && (isOutside || kind == rule.XV || kind == rule.Quadruple):
		return nil // it says nothing yet
	case kind == rule.Clone && len(c.Cells) != len(c.CloneCells):
		return errors.New("expected some cells and as many copies")
	case kind == rule.Arrow, c.Lines != nil && cells == nil:
		return f.addLines(kind, values, cells, c.Lines)
	case len(c.Lines) > 0:
		return errors.New("expected cells or lines, and not both")
	case isOutside && cells == nil:
		return f.add(kind, values, f.cellsSeenFrom(c.Cell, c.Direction))
	case kind == rule.Cage:
		return f.addCage(values, cells)
	}
	return f.add(kind, values, cells)
}

func (c clue) values(kind rule.Kind) ([]int, error) {
	value := strings.TrimSpace(fmt.Sprint(c.Value))
	switch {
	case c.Value == nil || value == "":
		return c.Values, nil
	case kind == rule.XV && strings.EqualFold(value, "X"):
		return []int{10}, nil
	case kind == rule.XV && strings.EqualFold(value, "V"):
		return []int{5}, nil
	}
	number, err := strconv.Atoi(value)
	if err != nil {
		return nil, fmt.Errorf("unexpected value %s; expected a number", text.Quote(value))
	}
	return []int{number}, nil
}

func (f *fpuzzle) cellsNamed(names []string) (cells []int, err error) {
	for _, name := range names {
		named, err := cellsNamed(name, f.Size)
		if err != nil {
			return nil, fmt.Errorf("unexpected %s; expected %w", text.Quote(name), err)
		}
		cells = append(cells, named...)
	}
	return cells, nil
}

// cellsSeenFrom is those in a direction from a place outside the grid, or without one, straight across it.
func (f *fpuzzle) cellsSeenFrom(place, direction string) []int {
	var row, col int
	if _, err := fmt.Sscanf(place, "R%dC%d", &row, &col); err != nil {
		return nil
	}
	step := func(at int, forward, back string) int {
		switch {
		case strings.Contains(direction, forward), at == 0:
			return 1
		case strings.Contains(direction, back), at > f.Size:
			return -1
		}
		return 0
	}
	return f.ray(row, col, step(row, "D", "U"), step(col, "R", "L"))
}

// ray is the cells that some steps reach from a place, whose row and column count from 1.
func (f *fpuzzle) ray(row, col, down, across int) (cells []int) {
	for range f.Size {
		row, col = row+down, col+across
		if min(row, col) >= 1 && max(row, col) <= f.Size {
			cells = append(cells, (row-1)*f.Size+col-1)
		}
	}
	return cells
}

func (f *fpuzzle) add(kind rule.Kind, values, cells []int) error {
	if len(f.rules.Constraints) > rule.MaxConstraints {
		return nil // the shape will refuse them
	}
	c, err := rule.New(kind, values, cells, f.Size)
	f.rules.Constraints = append(f.rules.Constraints, c)
	return err
}

// addLines makes a rule of each line. An arrow's begin in its circle, whose digits are read in reading order.
func (f *fpuzzle) addLines(kind rule.Kind, values, circle []int, lines [][]string) error {
	slices.Sort(circle)
	if kind == rule.Arrow && len(circle) > 1 {
		kind, values = rule.Pill, []int{len(circle)}
	}
	for _, names := range lines {
		f.lines[fmt.Sprint(names)] = true
		cells, err := f.cellsNamed(names)
		switch {
		case err != nil:
			return err
		case len(cells) < 2:
			continue // a click that drew no line
		case circle != nil && !slices.Contains(circle, cells[0]):
			return errors.New("expected its lines to start in its circle")
		case circle != nil:
			cells = slices.Concat(circle, cells[1:])
		case kind == rule.Renban:
			cells = withoutRepeats(cells) // a line may loop or cross itself
		}
		if err := f.add(kind, values, cells); err != nil {
			return err
		}
	}
	return nil
}

func withoutRepeats(cells []int) (once []int) {
	for _, cell := range cells {
		if !slices.Contains(once, cell) {
			once = append(once, cell)
		}
	}
	return once
}

// addCage states a cage that overlaps another as its two rules, since such cages cannot be drawn.
func (f *fpuzzle) addCage(values, cells []int) error {
	if len(values) == 0 {
		values = []int{0}
	}
	if !slices.ContainsFunc(cells, func(cell int) bool { return f.isCaged[cell] }) {
		for _, cell := range cells {
			f.isCaged[cell] = true
		}
		return f.add(rule.Cage, values, cells)
	}
	if len(cells) > 1 {
		if err := f.add(rule.Distinct, nil, cells); err != nil {
			return err
		}
	}
	if values[0] == 0 {
		return nil
	}
	return f.add(rule.Sum, values, cells)
}

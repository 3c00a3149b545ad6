package read

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// fpuzzle gathers a puzzle from f-puzzles' JSON. This file has its grid and its keys, and clues.go the rules on cells.
type fpuzzle struct {
	board.Grid
	rules    shape.Rules
	progress []uint8         // the givens, and a player's digits
	lines    map[string]bool // of the rules, each as its cells' names
	isCaged  [board.MaxSize * board.MaxSize]bool
}

// fcell is a cell of the grid.
type fcell struct {
	Value            uint8
	Given            bool
	GivenPencilMarks []uint8
	Region           json.RawMessage // null is none, where its absence is the usual box
	Parity           string

	C, Highlight                         string // colours
	CArray, HighlightArray               []string
	CenterPencilMarks, CornerPencilMarks any // a player's
	Candidates                           any // f-puzzles' own working
}

// decodeStrictly refuses a field that v lacks, since that may be a rule.
func decodeStrictly(key string, raw []byte, v any) error {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(v)
	if err == nil {
		return nil
	}
	if field, isUnknown := strings.CutPrefix(err.Error(), "json: unknown field "); isUnknown {
		return fmt.Errorf("%q has the unknown key %s, which may be a rule", key, text.Quote(strings.Trim(field, `"`)))
	}
	return fmt.Errorf("%q is not as f-puzzles writes it", key)
}

// readFPuzzle returns the puzzle, and if that is wanted, a player's progress after it.
func (p *Parser) readFPuzzle(doc string) ([]Puzzle, error) {
	var keys map[string]json.RawMessage
	if err := json.Unmarshal([]byte(doc), &keys); err != nil {
		return nil, fmt.Errorf("the JSON is damaged: %s", text.Printable(strings.TrimPrefix(err.Error(), "json: ")))
	}
	maps.DeleteFunc(keys, func(_ string, raw json.RawMessage) bool {
		return slices.Contains([]string{"null", "false", `""`, "[]", "{}"}, text.RemoveAny(string(raw), " \t\n"))
	})
	f := fpuzzle{lines: make(map[string]bool)}
	if err := f.readGrid(keys["size"], keys["grid"]); err != nil {
		return nil, err
	}
	if err := f.readKeys(keys); err != nil {
		return nil, err
	}
	g, err := f.WithRules(f.rules)
	if err != nil {
		return nil, err
	}
	if err := checkMeaning(g.Shape()); err != nil {
		return nil, err
	}
	if namesOtherRule(keys["title"], g.Shape()) {
		f.omit("title")
	}
	if solution := digitsOf(keys["solution"], g); solution != nil && !p.names(shape.Classic) {
		if !g.With(solution).Solves(g) {
			return nil, errors.New("the link's solution breaks its rules as they were read (--variant classic ignores it)")
		}
		f.omit("solution")
	}
	if len(p.Symbols) == f.Size {
		f.Symbols = p.Symbols
	}
	puzzles := []Puzzle{{Grid: f.Grid, Form: LineForm, rules: f.rules}}
	if slices.Equal(f.progress, f.Cells) {
		return puzzles, nil
	}
	if p.WantsProgress {
		return append(puzzles, Puzzle{Grid: f.With(f.progress), Form: LineForm, rules: f.rules}), nil
	}
	p.Assume("the digits that a link does not mark as given are a player's, and were left out")
	return puzzles, nil
}

func (f *fpuzzle) omit(name string) {
	if !slices.Contains(f.rules.Omitted, name) {
		f.rules.Omitted = append(f.rules.Omitted, name)
	}
}

func (f *fpuzzle) readGrid(rawSize, rawGrid json.RawMessage) error {
	if rawGrid == nil {
		return errors.New(`the link has no "grid"; expected a puzzle of f-puzzles`)
	}
	var rows [][]fcell
	if err := decodeStrictly("grid", rawGrid, &rows); err != nil {
		return err
	}
	size := len(rows)
	isRagged := slices.ContainsFunc(rows, func(row []fcell) bool { return len(row) != size })
	if isRagged || !isJigsawSize(size) || string(rawSize) != strconv.Itoa(size) {
		return fmt.Errorf(`expected a "size" from %d to %d, and a square "grid" with that side`, minSize, board.MaxSize)
	}
	f.Grid, f.progress = board.Blank(size), make([]uint8, size*size)
	if size > board.UsualSize {
		f.Symbols = board.Numbers
	}
	boxRows := 1 // the boxes are as near to squares as may be, and in a grid of a prime size, are its rows
	for rows := 2; rows*rows <= size; rows++ {
		if size%rows == 0 {
			boxRows = rows
		}
	}
	f.rules.Regions = shape.Boxes(size, boxRows)
	for cell, c := range slices.Concat(rows...) {
		if err := f.readCell(cell, c); err != nil {
			return fmt.Errorf("r%dc%d %w", cell/size+1, cell%size+1, err)
		}
	}
	return nil
}

func (f *fpuzzle) readCell(cell int, c fcell) (err error) {
	var marks uint32
	for _, digit := range c.GivenPencilMarks {
		marks |= board.Bit(digit)
	}
	f.progress[cell] = c.Value
	isTooLarge := func(digit uint8) bool { return int(digit) > f.Size }
	switch {
	case isTooLarge(c.Value), slices.ContainsFunc(c.GivenPencilMarks, isTooLarge), c.Given && c.Value == 0:
		return fmt.Errorf("has a digit that is not from 1 to %d", f.Size)
	case c.Given:
		f.Cells[cell] = c.Value
	case marks != 0:
		f.Mark(cell, marks)
		f.progress[cell] = cmp.Or(c.Value, f.Cells[cell])
	}
	if c.Region != nil {
		f.rules.Regions[cell], err = strconv.Atoi(string(c.Region))
		if err != nil {
			return errors.New("is in no region; expected every cell in one")
		}
	}
	isColour := func(colour string) bool { return colour != "" && !strings.EqualFold(colour, "#FFFFFF") }
	if slices.ContainsFunc(slices.Concat(c.CArray, c.HighlightArray, []string{c.C, c.Highlight}), isColour) {
		f.omit("colours")
	}
	switch parity := rule.Kind(strings.ToLower(c.Parity)); parity {
	case "":
		return nil
	case rule.Odd, rule.Even:
		return f.add(parity, nil, []int{cell})
	}
	return errors.New("has an unknown parity")
}

func (f *fpuzzle) readKeys(keys map[string]json.RawMessage) error {
	var unknown []string
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		var err error
		switch key {
		case "size", "grid", "title", "solution", "line": // which have their own readers
		case "author", "highlightConflicts", "disabledlogic", "truecandidatesoptions", "successMessage":
		case "cage", "circle", "rectangle", "text", "ruleset":
			f.omit(key)
		case "antiknight", "antiking", "nonconsecutive", "disjointgroups":
			err = decodeStrictly(key, keys[key], new(bool))
			f.rules = f.rules.With(shape.Variant(strings.TrimSuffix(key, "groups")))
		case "diagonal+", "diagonal-":
			err = decodeStrictly(key, keys[key], new(bool))
		case "negative":
			err = f.readNegative(keys[key])
		default:
			if kindOfKey(key) == "" {
				unknown = append(unknown, text.Quote(key))
			} else {
				err = f.readClues(key, keys[key])
			}
		}
		if err != nil {
			return err
		}
	}
	if unknown != nil {
		return fmt.Errorf("the puzzle has a rule that is not supported: %s", text.And(unknown[:min(len(unknown), 10)]))
	}
	f.addDiagonals(keys["diagonal-"] != nil, keys["diagonal+"] != nil)
	if keys["line"] != nil && !f.onlyDrawsRules(keys["line"]) {
		f.omit("line")
	}
	return nil
}

func (f *fpuzzle) readNegative(raw json.RawMessage) error {
	var names []string
	if err := decodeStrictly("negative", raw, &names); err != nil {
		return err
	}
	for _, name := range names {
		if name != "ratio" && name != "xv" {
			return fmt.Errorf("the puzzle has a rule that is not supported: negative %s", text.Quote(name))
		}
		f.rules = f.rules.With(shape.Variant("anti" + name))
	}
	return nil
}

// checkMeaning refuses the rules that programs take differently when they stand together.
func checkMeaning(s *shape.Shape) error {
	isUnusualDot := func(c rule.Constraint) bool {
		return c.Kind == rule.Difference && c.Values[0] != 1 || c.Kind == rule.Ratio && c.Values[0] != 2
	}
	isNegative := s.OfKind(rule.NonConsecutive) != nil || s.OfKind(rule.AntiRatio) != nil
	switch {
	case isNegative && slices.ContainsFunc(s.Constraints, isUnusualDot):
		return errors.New(`"nonconsecutive" and a negative "ratio" are supported only with differences of 1 and ratios of 2`)
	case s.IsJigsaw() && s.OfKind(rule.Disjoint) != nil:
		return errors.New(`"disjointgroups" is supported only with boxes, and not with other regions`)
	}
	return nil
}

// addDiagonals states one alone as its cells.
func (f *fpuzzle) addDiagonals(falling, rising bool) {
	var cells []int
	switch {
	case falling && rising:
		f.rules.Diagonals = true
	case falling:
		cells = f.ray(0, 0, 1, 1)
	case rising:
		cells = f.ray(f.Size+1, 0, -1, 1)
	}
	if cells != nil {
		f.rules.Constraints = append(f.rules.Constraints, rule.Constraint{Kind: rule.Distinct, Cells: cells})
	}
}

// onlyDrawsRules reports whether each line is one that an add-on of f-puzzles drew for a rule that was read.
func (f *fpuzzle) onlyDrawsRules(raw json.RawMessage) bool {
	type drawing struct {
		Lines           [][]string
		IsNewConstraint bool
		FromConstraint  string
	}
	isRule := func(line []string) bool { return f.lines[fmt.Sprint(line)] }
	var drawings []drawing
	err := json.Unmarshal(raw, &drawings)
	return err == nil && text.Every(drawings, func(d drawing) bool {
		return (d.IsNewConstraint || d.FromConstraint != "") && text.Every(d.Lines, isRule)
	})
}

// namesOtherRule reports whether a title names a rule that the puzzle lacks.
func namesOtherRule(title json.RawMessage, s *shape.Shape) bool {
	for _, variants := range mentionsIn(string(title)) {
		if !slices.ContainsFunc(variants, s.Has) {
			return true
		}
	}
	return false
}

// digitsOf is nil unless the list has a digit for each cell. Links without a solution have zeros or dots.
func digitsOf(raw json.RawMessage, g board.Grid) (digits []uint8) {
	for _, number := range text.Numbers(string(raw)) {
		if digit, _ := strconv.Atoi(number); digit >= 1 && digit <= g.Size {
			digits = append(digits, uint8(digit))
		}
	}
	if len(digits) != len(g.Cells) {
		return nil
	}
	return digits
}

package read

import (
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// The words that open a line which gives the next puzzle a rule.
const (
	VariantKey = "variant:"
	RegionsKey = "regions:"
	CageKey    = "cage:"
)

// ruleLines is those that stand above the next puzzle. They are read once its size is known.
type ruleLines []text.Line

// splitRule gives the key its colon, if that was left out.
func splitRule(line text.Line) (key string, values []text.Field) {
	fields := slices.Collect(line.FieldsBetween(" \t,"))
	if len(fields) < 2 {
		return "", nil
	}
	return strings.TrimSuffix(strings.ToLower(fields[0].Text), ":") + ":", fields[1:]
}

// takeRule reports whether the line is a rule, and not a title that begins like one.
func (s *stream) takeRule(line text.Line) bool {
	const mostRules = board.MaxSize * board.MaxSize
	if mayBeRule := strings.ContainsAny(line.Text, ":cC"); !mayBeRule || len(line.Text) > MaxLineBytes || len(s.ruleLines) > mostRules {
		return false
	}
	first, _, _ := strings.Cut(line.Trimmed().Text, " ")
	hasColon := strings.Contains(first, ":")
	switch key, values := splitRule(line); {
	case key == CageKey && (hasColon || countCellNames(line) > 0):
	case key == RegionsKey && hasColon && len(line.Text) > len(RegionsKey)+16:
		s.allowsAnySize = true
	case key == VariantKey && hasColon && isVariantName(values[0].Text):
		s.allowsAnySize = s.allowsAnySize || variantIn(values) == shape.Jigsaw
	default:
		return false
	}
	s.ruleLines = append(s.ruleLines, line)
	return true
}

// isVariantName rules out a worksheet's "Variant: B", and words for an ordinary puzzle.
func isVariantName(word string) bool {
	ordinary := []string{"classic", "standard", "normal", "regular", "ordinary", "none", "easy", "medium", "hard", "expert"}
	return countKinds(word).longestWord >= 3 && !slices.Contains(ordinary, strings.ToLower(word))
}

func variantIn(values []text.Field) shape.Variant {
	return shape.Variant(strings.ToLower(values[0].Text))
}

// name reports whether one of the lines names the variant.
func (lines ruleLines) name(v shape.Variant) bool {
	return slices.ContainsFunc(lines, func(line text.Line) bool {
		key, values := splitRule(line)
		return key == VariantKey && variantIn(values) == v
	})
}

func (lines ruleLines) addTo(rules shape.Rules, size int) (shape.Rules, error) {
	for _, line := range lines {
		switch key, values := splitRule(line); key {
		case VariantKey:
			if len(values) > 1 || !slices.Contains(shape.Variants, variantIn(values)) {
				name := strings.TrimSpace(line.Text[values[0].Offset:])
				return rules, line.Errorf(values[0].Offset, "unknown variant %s; expected diagonal, windoku, jigsaw or killer", text.Quote(name))
			}
			rules = rules.With(variantIn(values))
		case RegionsKey:
			var labels []text.Field
			for _, value := range values {
				labels = append(labels, text.Characters(value)...)
			}
			rules.Regions = labelsOf(labels[:min(len(labels), 2*size*size)])
		default:
			cage, err := readCage(line, values, size)
			if err != nil {
				return rules, err
			}
			rules.Cages = append(slices.Clip(rules.Cages), cage)
		}
	}
	return rules, nil
}

// cellNamed reads such as "r1c3".
func cellNamed(name string) (cell grid.Cell, ok bool) {
	place, hasRow := strings.CutPrefix(strings.ToLower(name), "r")
	cell, err := grid.ParseCell(strings.Replace(place, "c", ",", 1))
	return cell, hasRow && err == nil
}

func countCellNames(line text.Line) (count int) {
	for field := range line.FieldsBetween(fieldEnds + brackets + "+-") {
		if _, ok := cellNamed(field.Text); ok {
			count++
		}
	}
	return count
}

// readCage reads such as "15 r1c1 r1c2".
func readCage(line text.Line, values []text.Field, size int) (cage shape.Cage, err error) {
	if cage.Sum, err = strconv.Atoi(values[0].Text); err != nil || cage.Sum < 0 || cage.Sum > size*(size+1)/2 || len(values) == 1 {
		return cage, line.Errorf(values[0].Offset, "expected a sum up to %d and its cells, such as \"cage: 15 r1c1 r1c2\"", size*(size+1)/2)
	}
	for _, value := range values[1:] {
		cell, ok := cellNamed(value.Text)
		if !ok || max(cell.Row, cell.Col) >= size {
			return cage, line.Unexpected(value, "a cell from r1c1 to r%dc%d", size, size)
		}
		cage.Cells = append(cage.Cells, cell.Row*size+cell.Col)
	}
	slices.Sort(cage.Cells)
	return cage, nil
}

// takeLastRules deals with rules that no puzzle follows. Cages alone are a killer, which needs no givens.
func (s *stream) takeLastRules() {
	first := s.ruleLines[0]
	p := Puzzle{Grid: board.Blank(board.UsualSize), Form: GridForm, Line: first.Number}
	if rules, err := s.ruleLines.addTo(shape.Rules{}, p.Size); s.puzzles > 0 || err == nil && rules.Cages == nil {
		p.err = first.Refusef("no puzzle follows this rule; expected it above its puzzle")
	}
	s.add(p, first)
}

// withRules gives a puzzle that starts on the line the rules above it, and those of the variant that was named.
func (s *stream) withRules(p Puzzle, line text.Line) (board.Grid, error) {
	lines := s.ruleLines
	s.ruleLines, s.allowsAnySize = nil, s.Variant == shape.Jigsaw
	if p.err != nil || s.Variant == "" && lines == nil {
		return p.Grid, p.err
	}
	var rules shape.Rules
	if p.Variant != nil {
		rules = p.Variant.Rules
	}
	rules, err := lines.addTo(rules.With(s.Variant), p.Size)
	lacksRegions := (s.Variant == shape.Jigsaw || lines.name(shape.Jigsaw)) && rules.Regions == nil && !p.hasRules
	lacksCages := (s.Variant == shape.Killer || lines.name(shape.Killer)) && rules.Cages == nil
	switch {
	case err != nil:
	case s.IsAttempt && (lacksCages || lacksRegions && strings.TrimSpace(s.src.Head().Text) == ""):
		return p.Grid, nil
	case lacksCages:
		err = line.Refusef("the puzzle has no cages; expected a Solo ID, a short killer, or lines such as \"cage: 15 r1c1 r1c2\"")
	case lacksRegions:
		s.flush()
		rules.Regions, err = s.takeRegions(p.Size)
	}
	if err != nil {
		return p.Grid, err
	}
	if lines != nil {
		line = lines[0]
	}
	return applyRules(p.Grid, rules, line)
}

// takeRegions reads the labels that stand below a jigsaw's givens, on one line or as a grid.
func (s *stream) takeRegions(size int) (labels []int, err error) {
	var cells []text.Field
	for len(cells) < size*size {
		line, ok := s.src.Next()
		if !ok {
			return nil, s.src.Errorf("the regions have %s; expected a label for each of the %d cells, after the givens", text.Plural(len(cells), "label"), size*size)
		}
		switch r := s.splitRow(line); {
		case isComment(line.Text) || s.isFrame(r):
		case len(r.cells) == size, len(r.cells) == size*size && len(cells) == 0:
			cells = append(cells, r.cells...)
		case len(cells) == 0 && s.isTitle(r):
			line.NoteTitle()
		default:
			return nil, r.errorf(min(len(r.cells), size), "the line has %s; expected %d for a row of the regions, or all %d", text.Plural(len(r.cells), "label"), size, size*size)
		}
	}
	return labelsOf(cells), nil
}

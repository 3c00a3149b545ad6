package read

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// The words that open a line which gives the next puzzle a rule.
const (
	VariantKey = "variant:"
	RegionsKey = "regions:"
	OmittedKey = "omitted:"
)

// ruleLines is those that stand above the next puzzle.
type ruleLines struct {
	first    text.Line
	variants []shape.Variant
	regions  []text.Field
	onCells  []text.Line // which are read once the size is known
	hasCage  bool
	omitted  []string
	err      error
}

func (l *ruleLines) exist() bool { return l.first.Number > 0 }

func valuesOf(line text.Line) []text.Field {
	_, values, _ := strings.Cut(strings.Replace(line.Trimmed().Text, ":", " ", 1), " ")
	return slices.Collect(line.BlankBefore(line.End() - len(values)).FieldsBetween(" \t,"))
}

// keyOf is the letters that open a line, in lower case, and whether a colon follows them.
func keyOf(line text.Line) (key rule.Kind, hasColon bool) {
	word, _, hasColon := strings.Cut(firstWord(line).Text, ":")
	if strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return "", false
	}
	return rule.Kind(strings.ToLower(word)), hasColon
}

// take reports whether the line is a rule, and not a title that begins like one.
func (l *ruleLines) take(line text.Line) bool {
	key, hasColon := keyOf(line)
	if key == "" || !hasColon && !key.TakesCells() {
		return false
	}
	line = withoutComment(line)
	values := valuesOf(line)
	switch {
	case len(values) == 0:
		return false
	case line.StartsWith(VariantKey):
		if !l.takeVariants(line, values) {
			return false
		}
	case line.StartsWith(RegionsKey) && len(line.Text) > len(RegionsKey)+minSize*minSize:
		if l.regions != nil {
			l.err = line.Errorf("the puzzle has regions already; expected one such line")
		}
		l.regions = text.Characters(text.Field{Text: strings.Join(text.Texts(values), "")})
	case strings.HasPrefix(line.Trimmed().Text, OmittedKey):
		l.omitted = text.Words(line.BlankBefore(values[0].Offset).Text)
	case key.TakesCells() && (namesCell(line) || hasColon && !isHeading(line)):
		l.hasCage = l.hasCage || key == rule.Cage
		l.onCells = append(l.onCells[:min(len(l.onCells), rule.MaxConstraints)], line) // one too many is enough to refuse
	case hasColon && namesCell(line) && !hasLongRun(line):
		kinds, _ := rule.Kinds()
		l.err = line.Errorf("unknown rule %s; expected %s", text.Quote(string(key)), text.Or(kinds))
	default:
		return false
	}
	if !l.exist() {
		l.first = line
	}
	return true
}

// isHeading reports whether a line has a capital and no number that could name a cell, as in "Odd: one out".
func isHeading(line text.Line) bool {
	return unicode.IsUpper(text.FirstRune(line.Trimmed().Text)) && len(text.Numbers(line.Text)) == 0
}

// isRuleLine reports whether the line opens with the name of a known rule, and gives it.
func isRuleLine(line text.Line) bool {
	var l ruleLines
	return l.take(line) && l.err == nil
}

// takeVariants leaves a worksheet's "Variant: B", and words for an ordinary puzzle, to be a title.
func (l *ruleLines) takeVariants(line text.Line, names []text.Field) bool {
	ordinary := []string{"standard", "normal", "regular", "ordinary", "none", "easy", "medium", "hard", "expert"}
	first := strings.ToLower(names[0].Text)
	isName := first == "x" || words.IsTitle(line.WithText(first))
	isOrdinary := slices.Contains(ordinary, first) || first == "classic" && len(names) > 1
	if !isName || isOrdinary {
		return false
	}
	for _, name := range names {
		v := shape.Variant(strings.ToLower(name.Text))
		switch {
		case v != shape.Classic && !slices.Contains(shape.Variants(), v):
			l.err = line.ErrorfAt(name.Offset, "unknown variant %s; expected %s",
				text.Quote(name.Text), text.Or(shape.Variants()))
		case !slices.Contains(l.variants, v):
			l.variants = append(l.variants, v)
		}
	}
	return true
}

func (l *ruleLines) addTo(rules shape.Rules, size int) (shape.Rules, error) {
	if l.regions != nil {
		own, err := shape.New(size, shape.Rules{Regions: rules.Regions})
		if err == nil && own.IsJigsaw() {
			return rules, l.first.Errorf("the puzzle has regions of its own; expected no %q line above it", RegionsKey)
		}
		rules.Regions = labelsOf(l.regions[:min(len(l.regions), 2*size*size)])
	}
	rules.Omitted = append(slices.Clip(rules.Omitted), l.omitted...)
	rules.Constraints = slices.Clip(rules.Constraints)
	for _, line := range l.onCells {
		c, err := readRule(line, size)
		if err != nil {
			return rules, err
		}
		rules.Constraints = append(rules.Constraints, c)
	}
	return rules, l.err
}

// cellNamed reads such as "r1c3".
func cellNamed(name string) (cell grid.Cell, ok bool) {
	if len(name) < len("r1c1") || name[0]|caseBit != 'r' {
		return cell, false
	}
	cell, err := grid.ParseCell(strings.Replace(strings.ToLower(name[1:]), "c", ",", 1))
	return cell, err == nil
}

// cellsNamed reads a cell, or a range such as "r1c1-r3c3" along a row, a column or a diagonal.
func cellsNamed(name string, size int) (cells []int, err error) {
	from, to, isRange := strings.Cut(name, "-")
	if !isRange {
		to = from
	}
	first, hasFirst := cellNamed(from)
	last, hasLast := cellNamed(to)
	if !hasFirst || !hasLast || max(first.Row, first.Col, last.Row, last.Col) >= size {
		return nil, fmt.Errorf("a cell from r1c1 to r%dc%d", size, size)
	}
	down, across := cmp.Compare(last.Row, first.Row), cmp.Compare(last.Col, first.Col)
	rows, cols := (last.Row-first.Row)*down, (last.Col-first.Col)*across
	if rows != cols && rows != 0 && cols != 0 {
		return nil, errors.New("a range along a row, a column or a diagonal")
	}
	for step := range max(rows, cols) + 1 {
		cells = append(cells, (first.Row+step*down)*size+first.Col+step*across)
	}
	return cells, nil
}

// readRule reads such as "cage: 15 r1c1 r1c2": the kind, any values, and the cells.
func readRule(line text.Line, size int) (rule.Constraint, error) {
	kind, _ := keyOf(line)
	fields := valuesOf(line)
	var values, cells []int
	for _, field := range fields {
		if value, err := strconv.Atoi(field.Text); err == nil && cells == nil {
			values = append(values, value)
			continue
		}
		more, err := cellsNamed(field.Text, size)
		if err != nil {
			return rule.Constraint{}, line.Unexpected(field, "%v, as in %q", err, kind.Example())
		}
		cells = append(cells, more...)
	}
	c, err := rule.New(kind, values, cells, size)
	if err != nil {
		return c, line.ErrorfAt(fields[0].Offset, "%v", err)
	}
	return c, nil
}

// takeLastRules deals with rules that no puzzle follows. Rules on cells need no givens, so alone they are a 9x9 puzzle.
func (s *stream) takeLastRules() error {
	first := s.ruleLines.first
	switch {
	case !s.ruleLines.exist():
		return nil
	case s.ruleLines.err != nil:
		return s.ruleLines.err
	case s.puzzles > 0 || s.ruleLines.onCells == nil:
		return first.Errorf("no puzzle follows this rule; expected it above its puzzle")
	}
	return s.add(Puzzle{Grid: board.Blank(board.UsualSize), Form: GridForm, Line: first.FileNumber()}, first)
}

// withRules gives a puzzle that starts on the line its own rules, those above it, and those of the flags.
func (s *stream) withRules(p Puzzle, line text.Line) (board.Grid, error) {
	variants := slices.Concat(s.Variants, s.ruleLines.variants, p.variants)
	rules, err := s.ruleLines.addTo(p.rules.With(variants...), p.Size)
	if err != nil {
		return p.Grid, err
	}
	if s.names(shape.Classic) {
		rules.Omitted = nil
	}
	lacksRegions := slices.Contains(variants, shape.Jigsaw) && rules.Regions == nil
	lacksCages := slices.Contains(variants, shape.Killer) && rules.OfKind(rule.Cage) == nil
	switch {
	case s.IsAttempt && (lacksCages || lacksRegions && !s.hasMore()):
		return p.Grid, nil
	case lacksCages:
		err = line.Errorf(`the puzzle has no cages; ` +
			`expected a Solo ID, a short killer, or lines such as "cage: 15 r1c1 r1c2"`)
	case lacksRegions:
		rules.Regions, err = s.takeRegions(p.Size)
	}
	if err != nil || rules.IsOrdinary() {
		return p.Grid, err
	}
	if s.ruleLines.exist() {
		line = s.ruleLines.first
	}
	g, err := p.WithRules(rules)
	if err != nil {
		return g, line.Errorf("%v", err)
	}
	return g, nil
}

func (s *stream) hasMore() bool {
	_, ok := skipDividers(s.src.Fork())
	return ok
}

// takeRegions reads the labels that stand below a jigsaw's givens, on one line or as a grid.
func (s *stream) takeRegions(size int) ([]int, error) {
	isTitle := func(line text.Line) bool { return width(line) != size && width(line) != size*size && s.isTitle(line) }
	read := func(r *dialect.Reader) ([]int, error) {
		skipDividers(r.Source)
		line, ok := r.SkipTitles()
		if !ok {
			return nil, r.Errorf("the input ends here; expected a label for the region of each of the %d cells", size*size)
		}
		a := s.alphabetOf(line)
		if cells, _ := a.Split(nil, withoutComment(line)); len(cells) == size*size {
			r.Next()
			return labelsOf(cells), nil
		}
		g, err := grid.Read(r, a)
		if err != nil {
			return nil, err
		}
		var cells []text.Field
		for i := range min(g.Rows, board.MaxSize) {
			cells = append(cells, g.Row(i)...)
		}
		return labelsOf(cells), nil
	}
	regions := dialect.Grammar[[]int]{
		Layouts: []dialect.Layout[[]int]{{Name: "regions", Read: read}}, Expected: "the regions", IsTitle: isTitle,
		Glimpse: func(labels []int) string { return text.Plural(len(labels), "label") },
	}
	labels, _, err := regions.Next(s.src, dialect.Options{With: s.With, Without: s.Without})
	return labels, err
}

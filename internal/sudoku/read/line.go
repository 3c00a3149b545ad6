package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// fieldEnds separate a one-line puzzle from its label, and from whatever follows it.
const fieldEnds = " \t,;:|=#\"'[]"

// Line reads a puzzle with all its cells on one line: separated, or packed into a field among others.
func (p *Parser) Line() ([]Puzzle, error) { return p.readLine(false) }

// Jigsaw reads a line that has the givens, and then a label for each cell's region.
func (p *Parser) Jigsaw() ([]Puzzle, error) { return p.readLine(true) }

func (p *Parser) readLine(isJigsaw bool) ([]Puzzle, error) {
	line, _ := p.Next()
	if hasSignature(line) || hasList(line) || p.IsAuto() && isRowOfMarks(line) {
		return nil, dialect.ErrOtherLayout
	}
	if len(line.Text) > maxLineBytes {
		return nil, line.ErrorfAt(0, "the line is longer than %d KiB, the limit", maxLineBytes>>10)
	}
	fields := slices.Collect(line.FieldsBetween(fieldEnds))
	givens, regions, others := p.sortFields(fields)
	if isJigsaw != (regions != nil) {
		return nil, dialect.ErrOtherLayout
	}
	puzzle := Puzzle{Form: LineForm}
	var err error
	switch {
	case isJigsaw:
		puzzle.rules.Regions = labelsOf(regions)
		puzzle.Grid, err = p.decode([]row{{line, text.Characters(givens)}}, sideOf(len(regions)), false)
	case givens.Text != "":
		puzzle.Grid, err = p.decodePacked(line, givens)
	default:
		puzzle.Grid, err = p.decodeSeparated(line)
		givens, others = withoutComment(line).AsField(), nil
	}
	if err != nil {
		return nil, err
	}
	if !isJigsaw && p.IsAuto() && p.opensLargerPuzzle(line, puzzle.Size) {
		return nil, dialect.ErrOtherLayout
	}
	puzzle.variants, others = cutVariants(others)
	puzzle.remarks = []text.Line{line.WithText(line.Text[:givens.Offset]), after(line, givens)}
	return []Puzzle{puzzle}, p.checkOthers(line, givens, others)
}

// opensLargerPuzzle reports whether a line that reads as a whole puzzle is the first row of a 16x16 grid or a sukaku.
func (p *Parser) opensLargerPuzzle(line text.Line, size int) bool {
	return size == minSize && p.opensSixteenRows() || size == board.UsualSize && p.opensSukaku(line)
}

// isRun reports whether a field is long, and is neither a word nor a path.
func isRun(field string) bool {
	isLower := func(r rune) bool { return r >= 'a' && r <= 'z' && r != 'x' }
	isPath := strings.Count(field, "/") > 1 && strings.ContainsFunc(field, isLower)
	return len(field) >= minRunLength && !isPath
}

// hasLongRun reports whether a line has a field that is meant as a whole puzzle, and is no hash or name.
func hasLongRun(line text.Line) bool {
	const maxHash = 64
	for field := range line.FieldsBetween(fieldEnds) {
		isPuzzle := isRun(field.Text) && (len(field.Text) > maxHash || looksLikeCells(field.Text))
		if isPuzzle && !isDivider(line.WithText(field.Text)) {
			return true
		}
	}
	return false
}

func looksLikeCells(s string) bool {
	return hasManyBlanks(s) || text.IsMadeOf(s, string(board.Digits)+blankMarks) || text.IsMadeOf(s, "ABCDEFabcdef")
}

func hasManyBlanks(s string) bool {
	const dashesOfUUID = 4
	blanks := len(s) - len(text.RemoveAny(s, "._*-x?"))
	return blanks+strings.Count(s, "00") > dashesOfUUID
}

func length(f text.Field) int { return utf8.RuneCountInString(f.Text) }

// isPuzzleField reports whether a field is a whole puzzle, or is long enough to be one with a slip in it.
func (s *setting) isPuzzleField(f text.Field) bool {
	if length(f) < minRunLength {
		return s.isSize(sideOf(length(f))) && text.IsMadeOf(f.Text, smallCells+"5Ee"+string(s.Symbols))
	}
	return isRun(f.Text) && strings.Count(f.Text, "/") < 3
}

// sortFields finds the givens, which are the first of the longest fields, unless that is their solution.
// A jigsaw's regions follow them at once, in one field or a field a row, or stand in any later field.
func (p *Parser) sortFields(fields []text.Field) (givens text.Field, regions, others []text.Field) {
	longest := 0
	for _, f := range fields {
		if p.isPuzzleField(f) {
			longest = max(longest, length(f))
		}
	}
	isLong := func(f text.Field) bool { return p.isPuzzleField(f) && isNearlyAsLong(length(f), longest) }
	at := slices.IndexFunc(fields, isLong)
	if at < 0 {
		return givens, nil, fields
	}
	givens = fields[at]
	others = slices.Delete(slices.Clone(fields), at, at+1)
	half := len(givens.Text) / 2
	regions = p.asRegions([]text.Field{{Text: givens.Text[half:]}}, half)
	if regions != nil {
		return text.Field{Text: givens.Text[:half], Offset: givens.Offset}, regions, others
	}
	for i := at; i < min(len(others), at+board.MaxSize); i++ {
		for _, count := range []int{1, sideOf(longest), longest} {
			end := min(i+count, len(others))
			regions = p.asRegions(others[i:end], length(givens))
			if regions != nil {
				return givens, regions, slices.Delete(others, i, end)
			}
		}
	}
	next := slices.IndexFunc(others, isLong)
	if next >= 0 && isSolution(givens.Text) && !isSolution(others[next].Text) {
		givens, others[next] = others[next], givens
	}
	return givens, nil, others
}

// isNearlyAsLong reports whether a length is more than four fifths of the longest.
func isNearlyAsLong(length, longest int) bool { return 5*length > 4*longest }

// asRegions is the fields' characters, if they are a label for each cell. Unless the variant is named, each
// region must be in one piece: a solution too has each of its digits nine times.
func (p *Parser) asRegions(fields []text.Field, cells int) []text.Field {
	all := text.Field{Text: text.RemoveAny(strings.Join(text.Texts(fields), ""), "/")}
	if length(all) != cells || !isJigsawSize(sideOf(cells)) || isSolution(all.Text) {
		return nil
	}
	labels := text.Characters(all)
	if p.names(shape.Jigsaw) {
		return labels
	}
	if !formRegions(text.Texts(labels)) || strings.Count(all.Text, labels[0].Text) != sideOf(cells) {
		return nil
	}
	return labels
}

// isSolution reports whether a field has no blank, and no cell of its first row equals the next or the one below.
// A map of regions, such as "112223333111...", has such cells.
func isSolution(field string) bool {
	size := sideOf(len(field))
	if size < minSize {
		return false
	}
	for i, c := range []byte(field) {
		if !isAlphanumeric(c) || i < size-1 && (c == field[i+1] || c == field[i+size]) {
			return false
		}
	}
	return size > board.UsualSize || !strings.ContainsAny(field, "0xX")
}

// checkOthers accounts for the rest of the line. Another grid may be a solution, or the same puzzle with more digits.
func (p *Parser) checkOthers(line text.Line, givens text.Field, others []text.Field) error {
	if before := line.Text[:givens.Offset]; isSolution(givens.Text) && endsInEmptyField(before) {
		return line.ErrorfAt(givens.Offset-1, "the field before this solution is empty; expected a puzzle")
	}
	digits := 0
	for _, f := range others {
		isMostOfGrid := 2*length(f) > length(givens) && looksLikeCells(f.Text)
		isGrid := p.isPuzzleField(f) && (isNearlyAsLong(length(f), length(givens)) || isMostOfGrid)
		if isGrid && !isSolution(f.Text) && !keepsGivens(f.Text, givens.Text) {
			return line.ErrorfAt(f.Offset,
				"this is a second grid; expected one puzzle a line, or --variant jigsaw if these are its regions")
		}
		if !isGrid && looksLikeCells(f.Text) && length(f) == sideOf(length(givens)) {
			digits += length(f)
		}
		if digits >= length(givens) {
			return line.ErrorfAt(f.Offset, "these are the rows of a second grid; expected one puzzle a line")
		}
		p.Detailf("skipped the field %s", text.Quote(f.Text))
	}
	return nil
}

// endsInEmptyField reports whether a CSV has nothing where a puzzle would stand, as in "Total,," before a solution.
func endsInEmptyField(s string) bool { return strings.HasSuffix(s, ",,") || strings.HasSuffix(s, ";;") }

func keepsGivens(later, puzzle string) bool {
	isKept := func(given, r rune) bool { return given == r || isBlank(string(given)) }
	return slices.EqualFunc([]rune(puzzle), []rune(later), isKept)
}

// cutVariants takes out the word "variant" and those that follow it, as in JSON and on a line that generate wrote.
func cutVariants(fields []text.Field) (variants []shape.Variant, rest []text.Field) {
	at := slices.IndexFunc(fields, func(f text.Field) bool { return f.Text+":" == VariantKey })
	if at < 0 {
		return nil, fields
	}
	for _, field := range fields[at+1:] {
		v := shape.Variant(field.Text)
		if !slices.Contains(shape.Variants(), v) {
			break
		}
		variants = append(variants, v)
	}
	return variants, slices.Delete(fields, at, at+1+len(variants))
}

// decodeSeparated reads cells that stand apart, or in groups.
func (p *Parser) decodeSeparated(line text.Line) (board.Grid, error) {
	line = trimRow(line)
	if rows := grid.Fields(line.Text); p.isSize(len(rows)) && len(rows[0]) == len(rows) {
		line.Text = strings.NewReplacer(",", " ", ";", " ").Replace(line.Text) // which stand between rows, not cells
	}
	cells, err := numbers.Split(nil, line)
	if len(cells) <= board.UsualCells+1 {
		cells, err = characters.Split(nil, line)
	}
	if last := len(cells) - 1; last > 0 && p.isSize(sideOf(last)) && grid.IsEmpty(cells[last]) {
		cells = cells[:last]
	}
	isLong := len(cells) >= minRunLength || len(grid.Fields(line.Text)) >= minRunLength
	isWhole := isLong || p.isSize(sideOf(len(cells)))
	isAboveGrid := p.IsAuto() && (isColumnNames(line) || isDivider(line) && len(cells) < board.UsualCells)
	switch {
	case !isWhole && !p.IsLayoutNamed(), isAboveGrid:
		return board.Grid{}, dialect.ErrOtherLayout
	case err != nil:
		return board.Grid{}, err
	case len(cells) == 0:
		return board.Grid{}, dialect.ErrOtherLayout
	}
	isSpaced := len(cells) > 1 && cells[1].Offset > cells[0].Offset+len(cells[0].Text)
	return p.decodeLine(row{line, cells}, isSpaced)
}

// opensSixteenRows reports whether sixteen cells are the first row of a grid, and no 4x4 puzzle.
// They are if most of the lines below that have sixteen cells have a digit above 4.
func (p *Parser) opensSixteenRows() bool {
	const size = minSize * minSize
	if p.lastSize == minSize || p.Symbols != "" {
		return false
	}
	ahead := p.Fork()
	var rows, large int
	for range 2 * size {
		line, _ := ahead.Next()
		if rows == size-1 || width(line) != size || isDivider(line) {
			continue
		}
		rows++
		if !text.IsMadeOf(trimRow(line).Text, smallCells+grid.Padding+text.Bars+characters.Dividers) {
			large++
		}
	}
	return large > 1 && 2*large > rows
}

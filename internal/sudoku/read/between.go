package read

import (
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// takeBetween takes the line if it belongs to no puzzle, and reports whether it did.
func (s *stream) takeBetween(line text.Line) (bool, error) {
	var err error
	switch {
	case text.IsMadeOf(line.Text, " ") && s.touchesLast && s.ruleLines.exist():
		s.withdraw()
		return true, s.ruleLines.first.Errorf(
			"this rule stands under one puzzle and apart from the next; expected it above its own")
	case text.IsMadeOf(line.Text, " "):
		s.afterGap, s.touchesLast = true, false
	case isComment(line):
		s.src.Detailf("skipped a comment")
		s.noteMentions(line)
		if len(line.Text) > 2 && unicode.IsUpper(rune(line.Text[1])) { // SudoCue's "#Dkiller" is a description
			s.noteMentions(line.BlankBefore(2))
		}
	case s.ended && line.IsFilled():
		return true, line.Unexpected(line.Trimmed(), `nothing after "end" (--lines can leave lines out)`)
	case strings.EqualFold(line.Trimmed().Text, "end"):
		s.ended = true
	case s.takeSection(line), s.inOtherSection && !isRuleLine(line):
	case len(line.Text) > maxLineBytes, s.opensLink(line):
		return false, nil
	case s.last.Form == LiteralForm && line.StartsWith("output", "expected", "explanation", "constraints"):
		s.src.NoteSkipped(line)
		s.flush() // since remarks run on until the next literal
		s.skipRemarks()
	case isDivider(line) && s.mayBeBlankCells(line):
		return false, nil
	case isDivider(line), s.allowsWalls() && isCageWall(line):
		s.afterGap = true
	case isCageWall(line):
		return true, refuseWalls(line)
	case s.ruleLines.take(line), s.takeHeader(line):
	case s.isTitle(line), s.awaitsTitle():
		err = s.takeTitle(line)
	default:
		return false, nil
	}
	s.src.SkipTo(line.Number + 1)
	return true, err
}

// skipRemarks takes those of a pasted statement, as far as any rule among them.
func (s *stream) skipRemarks() {
	ahead := s.src.Fork()
	ahead.SkipRemarks()
	end := ahead.Buffered().Number
	s.src.SkipWhile(func(line text.Line) bool { return line.Number < end && !isRuleLine(line) })
}

func isComment(line text.Line) bool { return line.StartsWith("#", "//") }

// isDivider reports whether a line only draws, or is a spreadsheet's empty row. It may be a row of blanks too.
func isDivider(line text.Line) bool {
	const corners = ".:'!" // as in ".------.------."
	isDrawn := func(r rune) bool {
		return r >= '─' && r <= '╿' || strings.ContainsRune("-+=_*~—–|{}"+corners+grid.Padding, r)
	}
	if strings.TrimLeftFunc(line.Text, isDrawn) != "" {
		return false
	}
	return !strings.Contains(line.Text, ".") || strings.Contains(line.Text, "---") || strings.Contains(line.Text, "===")
}

// mayBeBlankCells reports whether a divider is as wide as the row below it, or is all that the input has.
func (s *stream) mayBeBlankCells(divider text.Line) bool {
	cells := width(divider)
	if cells < minSize {
		return false
	}
	next, hasNext := skipDividers(s.src.Fork())
	if !hasNext {
		return s.puzzles == 0
	}
	isUnused := divider.IsEmptyRow() && next.Number-divider.Number >= cells
	if isUnused || isDivider(next) {
		return false
	}
	return width(next) == cells && isRow(next) && !s.isTitle(next)
}

// skipDividers takes empty lines and comments too, as many as may stand above a grid's first filled row.
func skipDividers(src *text.Source) (next text.Line, ok bool) {
	last := src.Buffered().Number + 2*board.MaxSize
	return src.SkipWhile(func(line text.Line) bool {
		return line.Number < last && (line.IsEmptyRow() || isDivider(line) || isComment(line))
	})
}

// words is the alphabet by which any letters may be a word.
var words = grid.Alphabet{Symbols: string(board.Digits) + blankMarks}

// isTitle reports whether the line is a date, or words that are neither a puzzle nor a row in letters.
func (s *stream) isTitle(line text.Line) bool {
	line = withoutComment(line)
	if slices.Contains(s.Without, dialect.Title) || hasLongRun(line) {
		return false
	}
	if !words.IsTitle(line) && !isNumericTitle(line) {
		return false
	}
	fields := slices.Collect(line.FieldsBetween(fieldEnds))
	isSmallPuzzle := func(f text.Field) bool {
		return len(f.Text) < minRunLength && s.isPuzzleField(f) && !isDivider(line.WithText(f.Text))
	}
	isPuzzle := slices.ContainsFunc(fields, isSmallPuzzle) || hasSignature(line)
	return !isPuzzle && !s.isInLetters(line) && !isTableRow(line)
}

// isTableRow reports whether a line has nine fields and a digit among them, as in "5,3,N/A,,7,,,,".
func isTableRow(line text.Line) bool {
	delimiters := len(line.Text) - len(text.RemoveAny(line.Text, ",;\t"))
	isDigit := func(field string) bool { return len(field) == 1 && text.IsDigits(field) }
	return delimiters >= board.UsualSize-1 && slices.ContainsFunc(grid.Fields(line.Text), isDigit)
}

// isNumericTitle reports whether a line is a title that is mostly figures, such as "p1" or "12 May 2026, 08:00".
func isNumericTitle(line text.Line) bool {
	title := text.RemoveAny(line.Text, " =x")
	isCapitalised := func(word string) bool {
		return unicode.IsUpper(text.FirstRune(word)) && strings.ContainsFunc(word, unicode.IsLower)
	}
	if len(line.Trimmed().Text) <= len("n = 9") && len(title) < minSize {
		return unicode.IsLetter(text.FirstRune(title)) && width(line) < minSize
	}
	hasName := slices.ContainsFunc(text.Words(title), isCapitalised)
	return hasName && !line.HasLiteral() && len(text.Numbers(line.Text)) < board.UsualSize
}

// isInLetters reports whether the line may be a row with letters in it, such as "AB.D" or "Row 1: 530070000".
// A row of more than ten cells may have one letter that is no symbol.
func (s *stream) isInLetters(line text.Line) bool {
	if line.StartsWith("row") && width(line) > board.UsualSize {
		return true
	}
	letters := text.RemoveAny(strings.Join(text.Words(line.Text), ""), "xX")
	hasOneCase := letters == strings.ToUpper(letters) || letters == strings.ToLower(letters)
	if letters == "" || !hasOneCase && s.Symbols == "" {
		return false
	}
	size := width(line)
	groups := len(groupsOf(line))
	hasGroupPerCell := groups > minSize && s.isSize(groups)
	if !s.isSize(size) && (hasGroupPerCell || isRowOfMarks(line)) {
		size = groups
	}
	known := string(s.Symbols + board.Letters[:min(size, board.MaxSize)])
	strays := len(text.RemoveAny(strings.ToUpper(letters), strings.ToUpper(known)))
	isAsWideAsRow := s.isSize(size) || s.isSize(size-1)
	return isAsWideAsRow && (strays == 0 || strays == 1 && size > board.UsualSize+1)
}

// awaitsTitle reports whether --with title is yet to be obeyed.
func (s *stream) awaitsTitle() bool {
	return s.puzzles == 0 && s.title == "" && slices.Contains(s.With, dialect.Title)
}

// takeTitle skips a title. Among one-line puzzles, words are a malformed puzzle, unless the first had a title too.
func (s *stream) takeTitle(line text.Line) error {
	s.noteMentions(line)
	title := text.RemoveAny(line.Text, "0123456789") + " "
	isExpected := s.last.Form != LineForm || title == s.title || s.afterGap && s.title != ""
	switch {
	case namesCell(line):
		s.withdraw()
		return line.Errorf(`this line names a cell, as a rule does; ` +
			`expected such as "cage: 15 r1c1 r1c2", or a comment after '#'`)
	case s.completesSquare(line):
		s.withdraw()
		return line.Errorf("this line ends a grid of letters; " +
			"expected --symbols for a puzzle, or --variant jigsaw for regions")
	case !isExpected && !s.isLastParagraph():
		if s.mentions != nil && !s.KeepGoing {
			s.withdraw()
		}
		return s.addFault(LineForm, line.Unexpected(line.Trimmed(), "a puzzle, or a comment after '#'"))
	}
	s.title = title
	s.src.NoteSkipped(line)
	return nil
}

// completesSquare counts the titles in a row that have one width, and reports whether they now make a grid.
func (s *stream) completesSquare(title text.Line) bool {
	if cells := width(title); cells != s.titleWidth {
		s.titleWidth, s.equalTitles = cells, 0
	}
	s.equalTitles++
	return s.equalTitles == s.titleWidth && s.isSize(s.titleWidth)
}

// isLastParagraph reports whether only a few lines of words are left, under an empty line.
func (s *stream) isLastParagraph() bool {
	if !s.afterGap {
		return false
	}
	if s.mentions == nil {
		s.flush() // since this waits for the end of the input
	}
	last := s.src.Buffered().Number + board.MaxSize
	isWords := func(line text.Line) bool { return line.Number < last && (line.IsEmptyRow() || s.isTitle(line)) }
	_, hasMore := s.src.Fork().SkipWhile(isWords)
	return !hasMore
}

// takeSection follows a SadMan file, where the sections after [Puzzle] hold a player's progress.
func (s *stream) takeSection(line text.Line) bool {
	name := line.Trimmed().Text
	switch {
	case !strings.HasPrefix(name, "[") || !strings.HasSuffix(name, "]"):
		return false
	case strings.EqualFold(name, "[Puzzle]"):
		s.hasSections, s.inOtherSection = true, false
	case strings.EqualFold(name, "[State]") && s.WantsProgress:
		s.inOtherSection = false
	case s.hasSections && words.IsTitle(line) && !line.StartsWith("[region"):
		s.inOtherSection = true
		s.noteMentions(line)
		s.src.NoteAssumption("the section " + text.Quote(name) + " is no puzzle")
	default:
		return false
	}
	return true
}

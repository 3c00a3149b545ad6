package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

// passOver takes note of a line that belongs to no puzzle, and reports whether it was one.
func (s *stream) passOver(line text.Line) bool {
	trimmed := line.Trimmed().Text
	s.inOutput = line.IsOutput(s.inOutput)
	switch {
	case isComment(trimmed):
		s.src.Detailf("skipped a comment")
		s.warnOfVariant(line, "comment")
	case s.takeSection(line), s.inOtherSection, s.takeRule(line):
	case strings.Trim(line.Text, " ") == "":
		s.afterGap = true
	case s.repeatsTitle(trimmed): // which saves trying every layout on it
	case strings.EqualFold(trimmed, "end"):
		if s.ended = true; strings.TrimSpace(s.src.Buffered().Text) != trimmed {
			line.Notef("ignored what follows %s", text.Quote(trimmed))
		}
	default:
		s.afterGap = s.afterGap || line.IsEmptyRow()
		return s.takeHeader(line)
	}
	return true
}

var variantWords = []string{"diagonal", "sudoku x", "sudoku-x", "x-sudoku", "windoku", "hyper", "jigsaw", "killer", "cage:"}

// warnOfVariant says, once, that words which name a variant do not make the puzzle one.
func (s *stream) warnOfVariant(line text.Line, kind string) {
	words := strings.ToLower(line.Text)
	if s.Variant == "" && !s.hasWarned && slices.ContainsFunc(variantWords, func(word string) bool { return strings.Contains(words, word) }) {
		s.hasWarned = true
		line.Notef("a %s sets no rule; --variant does", kind)
	}
}

func withoutNumber(title string) string { return strings.Trim(title, " \t0123456789") }

// repeatsTitle reports whether the line is the last title again, with a number too short to be cells.
func (s *stream) repeatsTitle(line string) bool {
	const longestNumber = 7
	return len(line) <= len(s.title)+longestNumber && withoutNumber(line) == s.title && countKinds(line).longestWord >= 3
}

// takeTitle names a title, unless it differs from the last one only in its number. Among one-line
// puzzles, words are more likely a puzzle gone wrong, unless the first had a title too.
func (s *stream) takeTitle(line text.Line) error {
	switch pattern := withoutNumber(line.Text); {
	case countCellNames(line) > 1:
		return line.Refusef("this line names cells, as a rule does; expected such as \"cage: 15 r1c1 r1c2\", or a comment after '#'")
	case pattern == s.title || s.inStatement:
	case s.lastForm == LineForm && (s.title == "" || !s.afterGap):
		return line.Unexpected(line.Trimmed(), "a puzzle, or a comment after '#'")
	default:
		s.title = pattern
		line.NoteTitle()
		s.warnOfVariant(line, "title")
	}
	return nil
}

// takeSection follows a SadMan file, where the sections after [Puzzle] hold a player's progress.
func (s *stream) takeSection(line text.Line) bool {
	name := line.Trimmed().Text
	isHeading := strings.HasPrefix(name, "[") && strings.HasSuffix(name, "]") && countKinds(name).lower+4 >= len(name)
	switch {
	case strings.EqualFold(name, "[Puzzle]"):
		s.hasSections, s.inOtherSection = true, false
	case strings.EqualFold(name, "[State]") && s.WantsProgress:
		s.inOtherSection = false
	case isHeading && s.hasSections:
		s.inOtherSection = true
		line.Notef("skipped the section %s", text.Quote(name))
	default:
		return false
	}
	return true
}

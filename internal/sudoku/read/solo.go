package read

import (
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

func isSolo(line text.Line) bool {
	id := firstWord(line).Text
	end := strings.IndexAny(id, ":#")
	size, _, _, _ := soloParameters(id[:max(end, 0)])
	return size > 0 && (id[end] == '#' || strings.ContainsAny(id[end:], "_abcdefghijklmnopqrstuvwyz"))
}

// Solo reads a game ID of Simon Tatham's Solo, such as "3x3x:5_4l4b9...". After the colon come the
// givens; then a jigsaw's walls; then a killer's walls and its sums; with commas between them.
func (p *Parser) Solo() ([]Puzzle, error) {
	if !isSolo(p.first) || isJSudoku(p.first) {
		return nil, dialect.ErrOtherLayout
	}
	line, _ := p.Next()
	id := firstWord(line)
	end := strings.IndexAny(id.Text, ":#")
	size, rules, isJigsaw, isKiller := soloParameters(id.Text[:end])
	s := soloScanner{line: line, size: size, at: id.Offset + end, end: id.Offset + len(id.Text)}
	if id.Text[end] == '#' {
		s.fail("this is a random seed; expected the game ID, which has a colon")
	}
	g := board.Blank(size)
	for cell, digit := range s.numbers(size) {
		g.Cells[cell] = uint8(digit)
	}
	if size > board.UsualSize {
		g.Symbols = board.Numbers
	}
	if isJigsaw {
		rules.Regions = s.areas()
	}
	if isKiller {
		cages := s.areas()
		sums := s.numbers(size * size * size)
		rules.Constraints = cagesOf(cages, sums)
	}
	if s.at < s.end {
		s.fail("expected the end of the game ID")
	}
	return []Puzzle{{Grid: g, Form: LineForm, rules: rules, remarks: []text.Line{after(line, id)}}}, s.err
}

// soloParameters reads such as "3x3", "2x3xk" or "9jdu". The size is 0 if they are none.
func soloParameters(s string) (size int, rules shape.Rules, isJigsaw, isKiller bool) {
	boxRows, s := cutNumber(s)
	boxCols, hasBoth := boxRows, false
	if n, rest := cutNumber(strings.TrimPrefix(s, "x")); n > 0 {
		boxCols, s, hasBoth = n, rest, true
	}
	isJigsaw = strings.Contains(s, "j")
	size = boxRows * boxCols
	if isJigsaw && !hasBoth {
		size = boxRows
	}
	// The other letters are for the generator: a symmetry, and a difficulty.
	hasKnownLetters := strings.Trim(s, "xjkrmad248tbieu") == ""
	hasSize := hasBoth || isJigsaw
	if !hasSize || !hasKnownLetters || !isJigsawSize(size) {
		return 0, rules, false, false
	}
	if !isJigsaw {
		rules.Regions = shape.Boxes(size, boxRows)
	}
	rules.Diagonals = strings.Contains(s, "x")
	return size, rules, isJigsaw, strings.Contains(s, "k")
}

// cutNumber takes up to three figures off the start of s.
func cutNumber(s string) (n int, rest string) {
	for i := 0; i < 3 && s != "" && text.IsDigit(rune(s[0])); i++ {
		n, s = 10*n+int(s[0]-'0'), s[1:]
	}
	return n, s
}

// soloScanner reads the parts of an ID, and keeps its first fault.
type soloScanner struct {
	line          text.Line
	size, at, end int
	err           error
}

func (s *soloScanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = s.line.ErrorfAt(s.at, format, args...)
	}
}

// part passes the colon or comma before the next part, and returns where that part ends.
func (s *soloScanner) part() (end int) {
	s.at = min(s.at+1, s.end)
	return s.at + strings.IndexByte(s.line.Text[s.at:s.end]+",", ',')
}

// numbers reads one for each cell. A letter is a run of zeros, from 'a' for one, and '_' separates numbers.
func (s *soloScanner) numbers(most int) []int {
	var numbers []int
	end := s.part()
	for s.at < end && s.err == nil && len(numbers) <= s.size*s.size {
		n, rest := cutNumber(s.line.Text[s.at:end])
		c := s.line.Text[s.at]
		switch {
		case n > 0 && n <= most:
			numbers = append(numbers, n)
			s.at = end - len(rest)
		case c >= 'a' && c <= 'z':
			numbers = append(numbers, make([]int, c-'a'+1)...)
			s.at++
		case c == '_':
			s.at++
		default:
			s.fail("expected a number from 1 to %d, or a letter for a run of blanks", most)
		}
	}
	if len(numbers) != s.size*s.size {
		s.fail("this part has %s; expected %d", text.Plural(len(numbers), "cell"), s.size*s.size)
		return make([]int, s.size*s.size)
	}
	return numbers
}

// areas reads the borders between cells, along each row and then down each column, and labels the areas
// that the walls enclose. '_' is a wall; a letter is so many open borders and a wall; 'z' is 25 and no wall.
func (s *soloScanner) areas() []int {
	perLine := s.size - 1
	border, borders := 0, 2*s.size*perLine
	areas := newAreas(s.size * s.size)
	end := s.part()
	for ; s.at < end && s.err == nil; s.at++ {
		open := strings.IndexByte("_abcdefghijklmnopqrstuvwxyz", s.line.Text[s.at])
		if open < 0 {
			s.fail("expected a letter or '_'")
		}
		for range min(open, 25, borders-border) {
			along, step := border/perLine, border%perLine
			border++
			if along < s.size {
				areas.join(along*s.size+step, along*s.size+step+1)
			} else {
				areas.join(step*s.size+along-s.size, (step+1)*s.size+along-s.size)
			}
		}
		if open <= 25 {
			border++
		}
	}
	if border != borders+1 {
		s.fail("these walls do not fit a %dx%d grid", s.size, s.size)
	}
	return areas
}

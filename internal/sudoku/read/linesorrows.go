package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// unwantedLayout keeps lines and grids apart where one could be taken for a damaged piece of the other.
func (s *stream) unwantedLayout(line text.Line) (unwanted Form, err error) {
	if s.Format != layout.Auto || len(line.Text) > MaxLineBytes {
		return "", nil
	}
	r, isField := s.splitLine(line)
	switch {
	case s.isFrame(r), len(r.filled()) == 16 && isCounting(r.filled()), r.isDoubtful() && s.mayBeUnderline(r):
		return LineForm, nil
	case len(r.cells) == 16 && (isField || !s.isTitle(r)):
		if s.notFor16 == "" {
			s.notFor16, err = s.judgeSixteen(r)
		}
		return s.notFor16, err
	case isField, s.lastForm == LineForm && s.sizeOfRow(r) == 0:
		return GridForm, nil
	}
	return "", nil
}

// mayBeUnderline is for sixteen dashes, which are an empty 4x4 puzzle only alone or after a one-line puzzle.
func (s *stream) mayBeUnderline(r row) bool {
	if len(r.cells) != 16 || s.lastForm == LineForm {
		return false
	}
	return s.puzzles > 0 || strings.TrimSpace(s.src.Head().Text) != r.line.Trimmed().Text
}

// judgeSixteen tells 4x4 puzzles from the rows of a 16x16 grid, by the first sixteen such lines:
// the first repeat their digits, and the second have larger ones.
func (s *stream) judgeSixteen(first row) (unwanted Form, err error) {
	lines, large, repeats := 0, 0, false
	for line := range s.src.Head().Split() {
		r, isField := s.splitLine(line)
		if len(r.cells) != 16 || !isField && s.isTitle(r) || isComment(line.Text) {
			continue
		}
		g, err := s.decodeLine(r)
		if err != nil {
			large++
		}
		givens := slices.DeleteFunc(slices.Sorted(slices.Values(g.Cells)), func(digit uint8) bool { return digit == 0 })
		repeats = repeats || len(slices.Compact(givens)) < len(givens)
		if lines++; lines == 16 {
			break
		}
	}
	areRegions, mostAreSmall := s.Variant == shape.Jigsaw && lines < 16, repeats && 2*large < lines
	switch {
	case large == 0 && !repeats && lines == 16:
		return "", first.errorf(0, "these may be sixteen 4x4 puzzles or one 16x16; expected --input-format line or --input-format grid")
	case large == 0, lines == 1, areRegions, mostAreSmall:
		return GridForm, nil
	}
	return LineForm, nil
}

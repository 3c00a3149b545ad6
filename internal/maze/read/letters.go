package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// letters is the keys and doors, but for any that a flag makes a mark.
func (o Options) letters() string {
	return text.RemoveAny(o.Keys+strings.ToUpper(o.Keys), o.StartMark+o.GoalMark)
}

func (o Options) isLetter(cell string) bool {
	return o.Keys != "" && len(cell) == 1 && strings.Contains(o.letters(), cell)
}

// mayBeLetterRow reports whether a line that looks like words may be a row, as "abBA" may under --keys a-z.
func (o Options) mayBeLetterRow(line text.Line) bool {
	return o.Same || o.Keys != "" && text.IsMadeOf(line.Text, o.named()+usualWalls+usualFloors+usualMarks)
}

// takeLetters opens the keys and doors, before any can be taken for a mark.
func (d *draft) takeLetters() error {
	m := d.maze
	found := slices.DeleteFunc(slices.Clone(d.others), func(s *symbol) bool { return !d.options.isLetter(s.text) })
	m.Letters = map[board.Cell]board.Letter{}
	for _, s := range found {
		if len(m.Letters)+s.count > maxMarks {
			return d.errorAt(s.cells[0], "more than %d keys and doors, the limit", maxMarks)
		}
		for _, c := range s.cells {
			m.Letters[c] = board.Letter(s.text[0])
		}
		d.open(s)
	}
	d.letterMark = first(found, func(s *symbol) bool {
		isPartner := func(other *symbol) bool { return other != s && strings.EqualFold(other.text, s.text) }
		return s.isUsualMark() && s.count == 1 && !slices.ContainsFunc(found, isPartner)
	})
	return nil
}

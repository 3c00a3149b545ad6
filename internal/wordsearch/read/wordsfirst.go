package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// WordsFirst reads a list of words, and then a board as the last block of lines. It also reports
// whether the board's cells are separated, without which it could be the list for a board above.
func WordsFirst(src *text.Source) (p board.Puzzle, isSeparated bool, err error) {
	lines, err := src.Lines()
	if err != nil {
		return p, false, err
	}
	var blocks [][]text.Line
	for block, rest := firstBlock(lines); len(block) > 0; block, rest = firstBlock(rest) {
		blocks = append(blocks, block)
	}
	// With no empty line, the words can only be a first line that is no row.
	if len(blocks) == 1 && isSeparatedGrid(blocks[0][1:]) && !formOf(blocks[0][0]).isSeparated {
		blocks = [][]text.Line{blocks[0][:1], blocks[0][1:]}
	}
	last := len(blocks) - 1
	if last < 1 || src.IsCut() || slices.ContainsFunc(blocks[:last], isSeparatedGrid) {
		return p, false, layout.Foreign(src.Errorf("expected a list of words, an empty line, and one board"))
	}
	list := blocks[:last]
	if title := list[0][0]; last > 1 && len(list[0]) == 1 && !strings.ContainsAny(strings.Trim(title.Text, text.Separators), ",;\t") {
		title.NoteTitle()
		list = list[1:]
	}
	p, err = parsePuzzle(src, blocks[last], slices.Concat(list...))
	return p, isSeparatedGrid(blocks[last]), err
}

package read

import (
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// Literals takes one value that is a board, or a list of boards, as LeetCode prints them.
func Literals(src *text.Source) (placements []board.Placement, err error) {
	first, _ := src.Peek()
	if value := afterLabel(first); !value.StartsWith("[") || strings.ContainsAny(value.Text, "23456789") {
		return nil, layout.Foreign(first.Errorf(0, `expected a board such as [".Q..","...Q","Q...","..Q."]`))
	}
	doc, err := src.Bracketed(text.MaxWholeBytes)
	if err != nil {
		return nil, err
	}
	doc = doc.From(strings.IndexByte(doc.Text, '['))
	arguments, err := text.LooseArguments(doc)
	marks := marksOf(strings.ContainsAny(doc.Text, queenMarks))
	for _, argument := range arguments {
		for _, v := range boardsIn(argument.Value) {
			for i, row := range v.Items {
				v.Items[i].IsQuoted = !row.IsList // Java and C++ print strings bare
			}
			g, err := oldgrid.FromLiteral(doc, v, marks)
			if err != nil {
				return nil, err
			}
			more, err := placementsIn(src, g)
			if err != nil {
				return nil, err
			}
			placements = append(placements, more...)
		}
	}
	return placements, err
}

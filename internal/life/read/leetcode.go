package read

import (
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

// LeetCode reads a literal or a pasted statement. Values of one name, or of none, are boards in turn.
func (o Options) LeetCode(src *text.Source) (drafts []*Draft, err error) {
	first := newDraft(src, pattern.LeetCode, o)
	doc, arguments, err := oldgrid.ReadArguments(src)
	for i := 0; i < len(arguments) && err == nil; i++ {
		if arguments[i].Name != arguments[0].Name {
			return nil, doc.Errorf(int(arguments[i].Offset), "a second value; expected only boards")
		}
		g, err := oldgrid.FromLiteral(doc, arguments[i].Value, alphabet)
		if drafts = append(drafts, new(*first)); err == nil {
			err = drafts[i].setGrid(g)
		}
		if err != nil {
			return nil, err
		}
	}
	return drafts, err
}

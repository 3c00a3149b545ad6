package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// Dictionary reads a list that has nothing but words, and takes them as they are, except that a lone line is split
// at its spaces. An empty line may come through as the empty word, which is never found.
func (o Options) Dictionary(r *dialect.Reader) ([]string, error) {
	first, ok := r.SkipWhile(text.Line.IsEmptyRow)
	if !ok {
		return nil, r.Errorf("the dictionary is empty; expected words")
	}
	if opensLiteralWords(first) {
		var p board.Puzzle
		err := addLiteralList(r, &p)
		return p.Labels, err
	}
	doc, err := r.ReadRest()
	if err != nil {
		return nil, err
	}
	doc.Text = strings.TrimRight(doc.Text, text.Blanks+"\n")
	count := strings.Count(doc.Text, "\n") + 1
	hasByte := func(c byte) bool { return strings.IndexByte(doc.Text, c) >= 0 } // many times faster than ContainsAny
	isWordPerLine := !slices.ContainsFunc([]byte(grid.Padding+text.Undecoded[:1]), hasByte)
	if isWordPerLine && count <= board.MaxWords {
		if err := r.CheckBudget(count * bytesPerWord); err != nil {
			return nil, err
		}
		return strings.Split(doc.Text, "\n"), nil
	}
	if count == 1 && !hasSeveralEntries(first) && o.Spaces == "" {
		o.Spaces = Split
	}
	l := list{Options: o, r: r}
	for line := range doc.Lines() {
		if err := l.add(line); err != nil {
			return nil, err
		}
	}
	return l.applySpaces(l.words)
}

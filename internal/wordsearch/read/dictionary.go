package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// Dictionary reads a list of words, usually one a line. The words are taken as they are, with
// any hyphens and spaces, except that a dictionary of one line is split at its spaces. An empty line
// may come through as the empty word, which is never found.
func Dictionary(src *text.Source) ([]string, error) {
	doc, err := src.Rest()
	if err != nil {
		return nil, err
	}
	doc.Text = strings.TrimSpace(doc.Text)
	first, _, hasLines := strings.Cut(doc.Text, "\n")
	count := strings.Count(doc.Text, "\n") + 1
	switch {
	case doc.Text == "":
		return nil, doc.Errorf(0, "the dictionary is empty; expected words")
	case isLiteralWords(text.Line{Text: first}):
		return literalWords(doc)
	case !hasLines && !strings.ContainsAny(first, ",;\t"):
		doc.Text = strings.ReplaceAll(first, " ", "\t")
	}
	hasByte := func(c byte) bool { return strings.IndexByte(doc.Text, c) >= 0 } // many times faster than ContainsAny
	if count <= board.MaxWords && !slices.ContainsFunc([]byte(oldgrid.Padding), hasByte) && src.Afford(count*bytesPerWord) == nil {
		return strings.Split(doc.Text, "\n"), nil
	}
	var words []string
	for line := range doc.Split() {
		if words, err = appendEntries(src, words, line); err != nil {
			return nil, err
		}
	}
	if at := slices.IndexFunc(words, func(word string) bool { return strings.Contains(word, " ") }); at >= 0 {
		src.Notef("an entry with a space, such as %s, is read as one word", text.Quote(words[at]))
	}
	return words, nil
}

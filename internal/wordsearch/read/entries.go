package read

import (
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

const bytesPerWord = 16 // a string's header

// appendEntries adds the pieces of a line between commas, semicolons, tabs and runs of spaces.
// A piece in a spreadsheet's quotes may hold any of those.
func appendEntries(src *text.Source, words []string, line text.Line) ([]string, error) {
	count := func(separator string) int { return strings.Count(line.Text, separator) }
	most := len(words) + 1 + count(",") + count(";") + count("\t") + count("  ")
	if err := checkWordCount(src, line, most); err != nil {
		return nil, err
	}
	entry, rest := cutEntry(line.Text)
	for entry != "" || rest != "" {
		words = append(words, entry)
		entry, rest = cutEntry(rest)
	}
	return words, nil
}

func checkWordCount(src *text.Source, at text.Line, count int) error {
	if count > board.MaxWords {
		return at.Errorf("more than %d words, the limit", board.MaxWords)
	}
	return src.CheckBudget(3 * count * bytesPerWord) // the slice, and those that it has outgrown
}

func cutEntry(s string) (entry, rest string) {
	s = strings.TrimLeft(s, text.Separators)
	if quoted, isQuoted := strings.CutPrefix(s, `"`); isQuoted {
		inner, after, isClosed := strings.Cut(quoted, `"`)
		if isClosed && (after == "" || text.IsMadeOf(after[:1], text.Separators)) {
			return inner, after
		}
	}
	isDelimiter := func(c byte) bool { return c == ',' || c == ';' || c == '\t' }
	end := 0
	for end < len(s) && !isDelimiter(s[end]) && !strings.HasPrefix(s[end:], "  ") {
		end++
	}
	return strings.TrimRight(s[:end], " "), s[end:]
}

func hasSeveralEntries(line text.Line) bool {
	_, rest := cutEntry(line.Text)
	return !text.IsMadeOf(rest, text.Separators)
}

// applySpaces splits the entries at single spaces, or leaves them whole. If all lines but one have some,
// they may be lines of several words, and --spaces must say.
func (l *list) applySpaces(entries []string) ([]string, error) {
	splits := l.Spaces == Split
	mayBeSeveral := l.spacedLines > 0 && l.spacedLines >= max(len(entries)-1, min(len(entries), 2))
	if l.Spaces == "" && mayBeSeveral {
		splits = l.r.Choose("--spaces split", "--spaces join") == 0
	}
	if !splits {
		return entries, nil
	}
	most := len(entries) + strings.Count(strings.Join(entries, ""), " ")
	if err := checkWordCount(l.r.Source, l.r.Buffered(), most); err != nil {
		return nil, err
	}
	return SplitAtSpaces(entries...), nil
}

// SplitAtSpaces ends a word at every space, and drops the numbers, bullets and dashes between them.
func SplitAtSpaces(entries ...string) []string {
	var words []string
	for _, entry := range entries {
		for word := range strings.FieldsSeq(entry) {
			isFiller := withoutMarker(word, false) == "" || strings.TrimFunc(word, unicode.IsPunct) == ""
			if word == entry || !isFiller {
				words = append(words, word)
			}
		}
	}
	return words
}

// isMarked reports whether a line begins with a bullet or the number of an item.
func isMarked(line text.Line) bool {
	first, _ := cutEntry(line.Text)
	return withoutMarker(first, true) != first && !line.IsSize()
}

// withoutMarkers drops what marks the items of a list. A bare number does only if they count 1, 2 and so on.
func withoutMarkers(entries []string) []string {
	isItem := func(at int, number string) bool {
		return at < len(entries) && strings.HasPrefix(strings.Replace(entries[at], ":", " ", 1)+" ", number+" ")
	}
	hasPrefixes := isItem(1, "2") && entries[0] != "1"        // "1 cat", "2 dog"
	hasColumn := isItem(2, "2") && !text.IsDigits(entries[1]) // "1", "cat", "2", "dog"
	isCounted := isItem(0, "1") && (hasPrefixes || hasColumn)
	for i, entry := range entries {
		entries[i] = withoutMarker(entry, isCounted)
	}
	return slices.DeleteFunc(entries, func(entry string) bool { return entry == "" })
}

// withoutMarker drops "1. ", "(2)", a bullet, or a box or a blank to tick.
func withoutMarker(entry string, isCounted bool) string {
	const bullets = "•◦▪●○✓✔➢☐□\uf0b7\uf0a7" // the last two are Word's, in a private font
	if unicode.IsLetter(text.FirstRune(entry)) {
		return entry
	}
	number := strings.TrimPrefix(entry, "(")
	after := strings.TrimLeftFunc(number, text.IsDigit)
	next := text.FirstRune(after[min(1, len(after)):])
	hasStop := strings.IndexAny(after, ".)") == 0 && (len(after) == 1 || next == ' ' || unicode.IsLetter(next)) // not 1.5
	isBare := strings.IndexAny(after+" ", ": ") == 0
	if after != number && (hasStop || isCounted && isBare) {
		return strings.TrimLeft(after, ".):- ")
	}
	mark, rest, _ := strings.Cut(entry, " ")
	if strings.Contains(bullets, mark) || rest != "" && text.IsMadeOf(mark, "*-_") {
		entry = rest
	}
	return strings.TrimPrefix(strings.TrimPrefix(entry, "[ ] "), "[x] ")
}

package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// bullets has those that Word puts in a private font.
const bullets = "•◦▪●○✓✔➢☐□\uf0b7\uf0a7"

// Words reads a printed list of words, or a literal one. They keep their spaces and punctuation.
func Words(src *text.Source) ([]string, error) {
	lines, err := src.Lines()
	if err != nil {
		return nil, err
	}
	words, err := parseWords(src, lines, board.Board{})
	if err == nil && len(words) == 0 {
		return nil, src.Errorf("the list is empty; expected words")
	}
	return words, err
}

// parseWords reads the list that goes with a board. A character of the board is no label's colon, and no rule.
func parseWords(src *text.Source, lines []text.Line, b board.Board) (words []string, err error) {
	if slices.ContainsFunc(lines, isLiteralWords) {
		var all strings.Builder
		for _, line := range lines {
			all.WriteString(line.Text + "\n")
		}
		doc := lines[0]
		doc.Text = all.String()
		return literalWords(doc)
	}
	hasLabels, hasTables := !b.Has(':'), !b.Has('|') && !b.Has('-') && !b.Has('=')
	commas := strings.NewReplacer(" | ", ",", " • ", ",", " / ", ",", "、", ",", ", and ", ",")
	for _, line := range lines {
		label, rest, hasColon := strings.Cut(line.Text, ":")
		switch label = strings.TrimSpace(label); {
		case isHeading(line):
			line.NoteTitle()
			continue
		case hasTables && len(line.Text) > 2 && letters.IsRule(line), hasLabels && hasColon && strings.EqualFold(label, "output"):
			continue
		case hasTables && strings.HasPrefix(line.Text, "|"):
			line.Text = strings.ReplaceAll(line.Text, "|", "\t")
		case hasLabels && hasColon && len(label) > 2:
			line.Notef("skipped the label %s", text.Quote(label))
			line.Text = strings.TrimPrefix(rest, "**")
		}
		if strings.Contains(line.Text, " ") || strings.Contains(line.Text, "、") {
			line.Text = commas.Replace(line.Text)
		}
		if words, err = appendEntries(src, words, line); err != nil {
			return nil, err
		}
	}
	words = withoutMarkers(words)
	if doubtful := mayBeSeveral(words, lines); doubtful != "" {
		src.Notef("%s is read as one word; commas would separate it, and a title needs a colon", text.Quote(doubtful))
	}
	return words, nil
}

// mayBeSeveral finds an entry whose spaces are unlike those of SEA LION: it has many, or every entry
// has some, or it stands apart at the top.
func mayBeSeveral(words []string, lines []text.Line) string {
	top, _ := firstBlock(lines)
	allHaveSpaces := !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(word, " ") })
	for _, word := range words {
		isApart := len(top) == 1 && top[0].Text == word
		if spaces := strings.Count(word, " "); spaces > 1 || spaces == 1 && (allHaveSpaces || isApart) {
			return word
		}
	}
	return ""
}

// isHeading knows the usual lines over a printed list, and Markdown's.
// A bare "Words" is not one, as it may be hidden.
func isHeading(row text.Line) bool {
	const longestHeading = 80
	line := strings.Trim(row.Text, oldgrid.Padding)
	if len(line) > longestHeading || !strings.Contains(line, " ") || strings.Contains(line, ":") {
		return strings.Contains(line, ": ___") // for a pupil's name
	}
	line = strings.ToLower(line)
	isInstruction := strings.HasPrefix(line, "find ") && strings.Contains(line, " words") && !strings.ContainsAny(line, ",;\t")
	isMarkdown := strings.HasPrefix(strings.TrimLeft(line, "#"), " ") && !formOf(row).isSeparated
	return isInstruction || isMarkdown || slices.Contains([]string{"word list", "word bank", "words to find", "hidden words"}, line)
}

// appendEntries adds the pieces of a line between commas, semicolons, tabs and runs of spaces.
// A piece in a spreadsheet's quotes may hold any of those.
func appendEntries(src *text.Source, words []string, line text.Line) ([]string, error) {
	count := func(separator string) int { return strings.Count(line.Text, separator) }
	most := len(words) + 1 + count(",") + count(";") + count("\t") + count("  ")
	if most > board.MaxWords {
		return nil, line.Errorf(0, "more than %d words, the limit", board.MaxWords)
	}
	if err := src.Afford(3 * most * bytesPerWord); err != nil { // the slice, and those that it has outgrown
		return nil, err
	}
	for rest := strings.TrimLeft(line.Text, text.Separators); rest != ""; rest = strings.TrimLeft(rest, text.Separators) {
		end := 1
		for end < len(rest) && rest[end] != ',' && rest[end] != ';' && rest[end] != '\t' && !strings.HasPrefix(rest[end:], "  ") {
			end++
		}
		entry := strings.TrimRight(rest[:end], " ")
		if rest[0] == '"' {
			if inner, after, isClosed := strings.Cut(rest[1:], `"`); isClosed && text.IndexAny(after, text.Separators) == 0 {
				entry, end = inner, len(inner)+2
			}
		}
		words, rest = append(words, entry), rest[end:]
	}
	return words, nil
}

// withoutMarkers drops what marks the items of a list: "1. ", "(2)", a bullet or a box to tick.
// A bare number is a marker only in a list that counts 1, 2 and so on between its words.
func withoutMarkers(entries []string) []string {
	isItem := func(at int, number string) bool {
		return at < len(entries) && strings.HasPrefix(strings.Replace(entries[at], ":", " ", 1)+" ", number+" ")
	}
	isCounted := isItem(0, "1") && (isItem(1, "2") && entries[0] != "1" || isItem(2, "2") && !text.IsDigits(entries[1]))
	for i, entry := range entries {
		number := strings.TrimPrefix(entry, "(")
		after := strings.TrimLeft(number, "0123456789")
		next, _ := utf8.DecodeRuneInString(after[min(1, len(after)):])
		hasStop := strings.IndexAny(after, ".)") == 0 && (len(after) == 1 || next == ' ' || unicode.IsLetter(next)) // but not 1.5
		isBare := strings.IndexAny(after+" ", ": ") == 0
		switch mark, rest, _ := strings.Cut(entry, " "); {
		case after != number && (hasStop || isCounted && isBare):
			entry = strings.TrimLeft(after, ".):- ")
		case strings.Contains(bullets, mark), rest != "" && (mark == "*" || mark == "-"):
			entry = strings.TrimPrefix(strings.TrimPrefix(rest, "[ ] "), "[x] ")
		}
		entries[i] = entry
	}
	return slices.DeleteFunc(entries, func(entry string) bool { return entry == "" })
}

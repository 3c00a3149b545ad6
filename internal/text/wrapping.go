package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const endOfDOS = "\x1a"

// unwrap takes off what a chat, a mail, a forum or a spreadsheet puts around a puzzle. A line that was only
// wrapping is left empty, so that the rest keep their numbers.
func (s *Source) unwrap(block string, isFirst bool) string {
	if first, rest, _ := strings.Cut(block, "\n"); isFirst {
		s.isQuotedMail = strings.HasPrefix(first, "> ")
		if named, ok := strings.CutPrefix(strings.TrimPrefix(first, `"`), "sep="); ok && isDelimiterName(named) {
			s.delimiter, _ = utf8.DecodeRuneInString(named)
			s.Detailf("skipped the line %s", Quote(first))
			block = "\n" + rest
		}
	}
	if !s.isQuotedMail && !slices.ContainsFunc([]byte("`[<"+endOfDOS), func(c byte) bool { return strings.IndexByte(block, c) >= 0 }) {
		return block
	}
	var bare strings.Builder
	done, at := 0, 0
	for line := range strings.Lines(block) {
		line = strings.TrimSuffix(line, "\n")
		inner := line
		if quoted, ok := strings.CutPrefix(line, ">"); ok && s.isQuotedMail {
			inner = strings.TrimPrefix(quoted, " ")
		}
		inner = withoutWrapping(inner)
		if len(inner) < len(line) {
			s.Detailf("skipped the wrapping in %s", Quote(line))
			bare.WriteString(block[done:at])
			bare.WriteString(inner)
			done = at + len(line)
		}
		at += len(line) + 1
	}
	if done == 0 {
		return block
	}
	return bare.String() + block[done:]
}

// isDelimiterName allows for the empty cells that a spreadsheet adds when it saves the line again.
func isDelimiterName(s string) bool {
	first, size := utf8.DecodeRuneInString(s)
	return size > 0 && !isNameRune(first) && IsMadeOf(s[size:], Separators+`"`)
}

// withoutWrapping takes a Markdown fence, tags such as [code] and </pre>, or the end mark of DOS off the ends of a line.
func withoutWrapping(line string) string {
	const fence = "```"
	if rest, isFenced := strings.CutPrefix(strings.Trim(line, Blanks), fence); isFenced {
		if inner, isClosed := strings.CutSuffix(rest, fence); isClosed {
			return strings.Trim(inner, "`")
		}
		isOfLanguage := func(r rune) bool { return unicode.IsLetter(r) || r == '+' || r == '-' }
		if strings.TrimLeftFunc(strings.TrimLeft(rest, "` "), isOfLanguage) == "" {
			return ""
		}
	}
	const longestTag, mostTags = 80, 16
	line = strings.TrimSuffix(line, endOfDOS)
	for range mostTags {
		trimmed := strings.Trim(line, Blanks)
		head, tail := trimmed[:min(len(trimmed), longestTag)], trimmed[max(0, len(trimmed)-longestTag):]
		switch opening, closing := head[:strings.IndexAny(head, "]>")+1], tail[max(0, strings.LastIndexAny(tail, "[<")):]; {
		case isTag(opening, ""):
			line = strings.TrimLeft(line, Blanks)[len(opening):]
		case isTag(closing, "/"):
			line = line[:strings.LastIndex(line, closing)]
		default:
			return line
		}
	}
	return line
}

// isTag refuses "[Code]", since a table's heading may be written so.
func isTag(s, slash string) bool {
	if len(s) < 2 || !slices.Contains([]string{"[]", "<>"}, s[:1]+s[len(s)-1:]) {
		return false
	}
	name, _, _ := strings.Cut(s[1:len(s)-1], "=")
	name, hasSlash := strings.CutPrefix(name, slash)
	return hasSlash && slices.Contains([]string{"code", "pre", "tt", "quote", "spoiler", "CODE", "PRE", "TT", "QUOTE", "SPOILER"}, name)
}

// Delimiter is the one that a spreadsheet's "sep=" line names, or 0.
func (s *Source) Delimiter() rune {
	s.Peek()
	return s.delimiter
}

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
	if isFirst {
		first, rest, _ := strings.Cut(block, "\n")
		s.isQuotedMail = strings.HasPrefix(first, "> ")
		named, ok := strings.CutPrefix(strings.TrimPrefix(first, `"`), "sep=")
		if ok && isDelimiterName(named) {
			s.delimiter, _ = utf8.DecodeRuneInString(named)
			s.Detailf("skipped the line %s", Quote(first))
			block = "\n" + rest
		}
	}
	// A search of the block for each character is vectorised, unlike strings.ContainsAny.
	hasOpening := strings.ContainsFunc("`[<"+endOfDOS, InSet(block))
	if !s.isQuotedMail && !hasOpening {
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

// isDelimiterName reports whether what follows "sep=" is one delimiter. A spreadsheet may have added empty cells.
func isDelimiterName(s string) bool {
	first, size := utf8.DecodeRuneInString(s)
	return size > 0 && !isNameRune(first) && IsMadeOf(s[size:], Separators+`"`)
}

// withoutWrapping takes a Markdown fence, tags such as [code] and </pre>, or DOS's end mark off the ends of a line.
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
	const maxTagBytes, maxTags = 80, 16
	line = strings.TrimSuffix(line, endOfDOS)
	for range maxTags {
		trimmed := strings.Trim(line, Blanks)
		head := trimmed[:min(len(trimmed), maxTagBytes)]
		tail := trimmed[max(0, len(trimmed)-maxTagBytes):]
		opening := head[:strings.IndexAny(head, "]>")+1]
		closing := tail[max(0, strings.LastIndexAny(tail, "[<")):]
		switch {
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

// tagNames leaves out mixed case, since a table's heading may be written as "[Code]".
var tagNames = []string{"code", "pre", "tt", "quote", "spoiler", "CODE", "PRE", "TT", "QUOTE", "SPOILER"}

// isTag reports whether s is an opening tag such as [code=c] or, if slash is "/", a closing one such as </pre>.
func isTag(s, slash string) bool {
	if len(s) < 2 || !slices.Contains([]string{"[]", "<>"}, s[:1]+s[len(s)-1:]) {
		return false
	}
	name, _, _ := strings.Cut(s[1:len(s)-1], "=")
	name, hasSlash := strings.CutPrefix(name, slash)
	return hasSlash && slices.Contains(tagNames, name)
}

// Delimiter is the one that a spreadsheet's "sep=" line names, or 0.
func (s *Source) Delimiter() rune {
	s.Peek()
	return s.delimiter
}

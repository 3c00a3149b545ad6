package read

import (
	"iter"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// mention is a word in a title or a comment that names a rule. It never sets that rule, but the puzzle must have it.
type mention struct {
	line     text.Line
	word     text.Field
	variants []shape.Variant // of which any one will do
}

// strayRule stands for a rule that is given with its cells where no rule is read. No puzzle has it.
const strayRule shape.Variant = "stray"

// variantsCalled is nil for a word that names no rule. It may be joined to "sudoku". Some rules cannot be given at all.
func variantsCalled(word string) []shape.Variant {
	word = strings.TrimSuffix(strings.TrimRight(strings.ToLower(word), "0123456789"), "s")
	if word != "sudokux" && word != "xsudoku" && word != "offsetsudoku" {
		word = strings.Replace(word, "sudoku", "", 1)
	}
	switch word {
	case "diagonal", "diagonale":
		return []shape.Variant{shape.Diagonal, "distinct"} // one diagonal alone is a distinct rule
	case "sudokux", "xsudoku", "typex":
		return []shape.Variant{shape.Diagonal}
	case "windoku", "hyper", "nrc":
		return []shape.Variant{shape.Windoku}
	case "jigsaw", "irregular", "squiggly", "nonomino":
		return []shape.Variant{shape.Jigsaw}
	case "killer", "cage", "sumdoku":
		return []shape.Variant{shape.Killer}
	case "knight":
		return []shape.Variant{"antiknight"}
	case "offsetsudoku":
		return []shape.Variant{"disjoint"}
	case "thermometer", "futoshiki":
		return []shape.Variant{"thermo"}
	case "arrow":
		return []shape.Variant{"arrow", "pill"}
	case "whisper":
		return []shape.Variant{"whispers"}
	case "kropki", "consecutive":
		return []shape.Variant{"difference", "ratio", "renban", "nonconsecutive"}
	case "evenodd", "oddeven":
		return []shape.Variant{"even", "odd"}
	case "asterisk", "girandola", "argyle", "centerdot", "centredot", "extraregion":
		return []shape.Variant{"distinct"}
	case "miracle":
		return []shape.Variant{"antiking"}
	case "antiknight", "antiking", "antiratio", "antixv", "nonconsecutive", "disjoint", "thermo", "sandwich", "renban",
		"palindrome", "xv", "littlekiller", "regionsum", "toroidal":
		return []shape.Variant{shape.Variant(word)}
	}
	return nil
}

// wordsOf yields the runs of letters and digits.
func wordsOf(s string) iter.Seq[text.Field] {
	return func(yield func(text.Field) bool) {
		start := 0
		for end := 0; end <= len(s); end++ {
			if end < len(s) && isAlphanumeric(s[end]) {
				continue
			}
			if end > start && !yield(text.Field{Text: s[start:end], Offset: start}) {
				return
			}
			start = end + 1
		}
	}
}

// opensWithCell reports whether a word is such as "r1c1", or "r1c1r1c2" as other programs write a line.
func opensWithCell(word string) bool {
	_, ok := cellNamed(word[:1+text.IndexAny(word[1:], "rR")])
	return ok
}

func namesCell(line text.Line) bool {
	for word := range wordsOf(line.Text) {
		if opensWithCell(word.Text) {
			return true
		}
	}
	return false
}

// mentionsIn yields each word, or pair of words, that names a rule. So does a kind before a cell, as in "even: r1c1".
func mentionsIn(s string) iter.Seq2[text.Field, []shape.Variant] {
	return func(yield func(text.Field, []shape.Variant) bool) {
		var before, key text.Field // the last word, and the last that is no number
		for word := range wordsOf(s) {
			if text.IsDigits(word.Text) {
				before = word
				continue
			}
			since := func(first text.Field) text.Field {
				return text.Field{Text: s[first.Offset : word.Offset+len(word.Text)], Offset: first.Offset}
			}
			variants, found := variantsCalled(before.Text+word.Text), since(before)
			switch {
			case opensWithCell(word.Text) && rule.Kind(strings.ToLower(key.Text)).TakesCells():
				variants, found = []shape.Variant{strayRule}, since(key)
			case strings.HasPrefix(s[word.Offset:], RegionsKey):
				variants, found = []shape.Variant{shape.Jigsaw}, word
			case variants == nil || before.Text == "" || len(before.Text+word.Text) <= len("xvs"): // X and V may be cells
				variants, found = variantsCalled(word.Text), word
			}
			if variants != nil && !yield(found, variants) {
				return
			}
			before, key = word, word
		}
	}
}

func namesRule(s string) bool {
	for range mentionsIn(s) {
		return true
	}
	return false
}

func (s *stream) noteMentions(line text.Line) {
	for word, variants := range mentionsIn(line.Text) {
		if variants[0] == strayRule && word.Offset >= len(withoutComment(line).Text) {
			continue // it is commented out
		}
		if !slices.ContainsFunc(s.mentions, func(m mention) bool { return slices.Equal(m.variants, variants) }) {
			s.mentions = append(s.mentions, mention{line, word, variants})
		}
	}
}

// checkMentions refuses the input if the puzzle lacks a rule that was named, unless it is said to be classic.
func (s *stream) checkMentions(p Puzzle) error {
	mentions := s.mentions
	s.mentions = nil
	if s.names(shape.Classic) || s.IsAttempt || p.Size == 0 {
		return nil
	}
	for _, m := range mentions {
		if p.Variant != nil && slices.ContainsFunc(m.variants, p.Variant.Has) {
			continue
		}
		s.withdraw() // the words may be its caption
		var choices []dialect.Choice
		if s.mayAdd(m.variants[0], p.Size) {
			name := string(m.variants[0])
			glimpse := `for every puzzle; for one, put "` + VariantKey + " " + name + `" above it`
			choices = append(choices, dialect.Choice{Flags: "--variant " + name, Glimpse: glimpse})
		}
		return &dialect.Refusal{
			Reason:  m.line.ErrorfAt(m.word.Offset, "%s names a rule that the puzzle does not have", text.Quote(m.word.Text)),
			Choices: append(choices, dialect.Choice{Flags: "--variant " + string(shape.Classic), Glimpse: "without that rule"}),
		}
	}
	return nil
}

// mayAdd reports whether the name of a variant is all that the puzzle lacks.
func (s *stream) mayAdd(v shape.Variant, size int) bool {
	if v == shape.Jigsaw {
		return s.hasMore()
	}
	rules := shape.Rules{}.With(v)
	_, err := shape.New(size, rules)
	return err == nil && !rules.IsOrdinary()
}

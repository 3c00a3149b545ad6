package read

import (
	"iter"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// mention is a word in a title or a comment that names a rule. It never sets that rule, but the puzzle must have it.
type mention struct {
	line    text.Line
	word    text.Field
	variant shape.Variant
}

// unknownVariant is any rule that cannot be given.
const unknownVariant shape.Variant = "unknown"

// variantCalled is "" for a word that names no rule. It may be joined to "sudoku".
func variantCalled(word string) shape.Variant {
	word = strings.TrimSuffix(strings.TrimRight(strings.ToLower(word), "0123456789"), "s")
	if word == "sudokux" || word == "xsudoku" {
		return shape.Diagonal
	}
	switch strings.Replace(word, "sudoku", "", 1) {
	case "diagonal", "diagonale":
		return shape.Diagonal
	case "windoku", "hyper", "nrc":
		return shape.Windoku
	case "jigsaw", "irregular", "squiggly", "nonomino":
		return shape.Jigsaw
	case "killer", "cage", "sumdoku":
		return shape.Killer
	case "antiknight", "knight", "antiking", "consecutive", "nonconsecutive", "disjoint", "thermo", "thermometer",
		"arrow", "sandwich", "kropki", "renban", "whisper", "palindrome", "asterisk", "girandola", "argyle",
		"xv", "miracle", "toroidal", "futoshiki", "centerdot", "centredot":
		return unknownVariant
	}
	return ""
}

// variantCalledBoth is [variantCalled] for two words that mean nothing apart.
func variantCalledBoth(first, second string) shape.Variant {
	switch strings.ToLower(first + " " + second) {
	case "sudoku x", "x sudoku", "type x":
		return shape.Diagonal
	case "anti king", "even odd", "odd even", "center dot", "centre dot", "extra regions", "offset sudoku":
		return unknownVariant
	}
	return ""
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

func namesCell(line text.Line) bool {
	for word := range wordsOf(line.Text) {
		if _, ok := cellNamed(word.Text); ok {
			return true
		}
	}
	return false
}

// mentionsIn yields each word that names a rule, with the variant. So does a cell after a colon, as in "even: r1c1".
func mentionsIn(s string) iter.Seq2[text.Field, shape.Variant] {
	return func(yield func(text.Field, shape.Variant) bool) {
		var before text.Field
		for word := range wordsOf(s) {
			found := text.Field{Text: s[before.Offset : word.Offset+len(word.Text)], Offset: before.Offset}
			_, isCell := cellNamed(word.Text)
			variant := variantCalledBoth(before.Text, word.Text)
			switch {
			case isCell && strings.Contains(found.Text, ":"):
				variant = unknownVariant
			case strings.HasPrefix(s[word.Offset:], RegionsKey):
				variant, found = shape.Jigsaw, word
			case variant == "":
				variant, found = variantCalled(word.Text), word
			}
			if variant != "" && !yield(found, variant) {
				return
			}
			before = word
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
	for word, variant := range mentionsIn(line.Text) {
		if !slices.ContainsFunc(s.mentions, func(m mention) bool { return m.variant == variant }) {
			s.mentions = append(s.mentions, mention{line, word, variant})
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
		if p.Variant != nil && slices.Contains(p.Variant.Variants(), m.variant) {
			continue
		}
		s.withdraw() // the words may be its caption
		var choices []dialect.Choice
		if s.mayAdd(m.variant, p.Size) {
			name := string(m.variant)
			glimpse := `every puzzle has that rule; for one, put "` + VariantKey + " " + name + `" above it`
			choices = append(choices, dialect.Choice{Flags: "--variant " + name, Glimpse: glimpse})
		}
		return &dialect.Refusal{
			Reason:  m.line.Errorf(m.word.Offset, "%s names a rule that the puzzle does not have", text.Quote(m.word.Text)),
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

package read

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unsafe"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// block is lines that have no empty one between them.
type block = []text.Line

// blocksBefore takes the lines up to a place that passes a test, or to the end.
func blocksBefore(src *text.Source, isEnd func(*text.Source) bool) ([]block, error) {
	var blocks []block
	startsBlock := true
	for count := 1; ; count++ {
		line, ok := src.Peek()
		if !ok || !line.IsEmptyRow() && isEnd(src) {
			return blocks, src.Err()
		}
		src.Next()
		switch {
		case line.IsEmptyRow():
			startsBlock = true
		case startsBlock:
			blocks = append(blocks, block{line})
			startsBlock = false
		default:
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], line)
		}
		if err := src.CheckBudget(2 * count * int(unsafe.Sizeof(line))); err != nil {
			return nil, err
		}
	}
}

// Words reads a list that is a whole input. The words keep their spaces and punctuation.
func (o Options) Words(r *dialect.Reader) ([]string, error) {
	blocks, err := blocksBefore(r.Fork(), func(*text.Source) bool { return false })
	if err != nil {
		return nil, err
	}
	var p board.Puzzle
	if err := o.addList(r, blocks, &p); err != nil {
		return nil, err
	}
	if len(p.Labels) == 0 {
		return nil, r.Errorf("the list is empty; expected words")
	}
	return p.Labels, nil
}

// addList takes the lines of a list, and gives the puzzle its words.
func (o Options) addList(r *dialect.Reader, blocks []block, p *board.Puzzle) error {
	if len(blocks) == 0 {
		return nil
	}
	l := list{Options: o, r: r, hasMarks: slices.ContainsFunc([]rune(":-=|"), p.Board.Has)}
	isLone := func(b block) bool { return len(b) == 1 && !hasSeveralEntries(b[0]) }
	isDoubleSpaced := text.Every(blocks[1:], isLone) && (isLone(blocks[0]) || len(blocks) > 2)
	for _, lines := range blocks {
		for i, line := range lines {
			if l.words == nil && opensLiteralWords(line) {
				return addLiteralList(r, p)
			}
			r.SkipTo(line.Number)
			isApart := len(lines) == 1 && !isDoubleSpaced
			mayBeCaption := isApart || l.words == nil && looksLikeTitle(line, lines[i+1:])
			if err := l.take(line, mayBeCaption); err != nil {
				return err
			}
		}
	}
	labels, err := l.applySpaces(withoutMarkers(l.words))
	p.Labels = labels
	p.Words = board.Joined(labels, p.Board)
	return err
}

// list is the entries of the lines so far.
type list struct {
	Options
	r           *dialect.Reader
	hasMarks    bool // the board has one of : - = |, so those may be letters of words
	words       []string
	spacedLines int // that are one entry with spaces in it
}

// take skips a line that is a rule, a heading or a caption, and adds the entries of any other.
func (l *list) take(line text.Line, mayBeCaption bool) error {
	mayBeCaption = mayBeCaption && !introducesWords(line) && !hasSeveralEntries(l.withCommas(line)) && !isMarked(line)
	if !l.hasMarks && grid.IsDrawing(line) {
		l.r.Next()
		return nil
	}
	isColonALetter := l.hasMarks && strings.Contains(line.Text, ":") && !introducesWords(line)
	if isHeading(line) && !isColonALetter || mayBeCaption && l.r.Has(dialect.Caption, dialect.Maybe) {
		l.r.SkipLine()
		return nil
	}
	l.r.Next()
	return l.add(l.withCommas(l.wordsOf(line)))
}

// add takes a line that has nothing but entries.
func (l *list) add(line text.Line) error {
	if err := line.RequireDecoded(line.Trimmed()); err != nil {
		return err
	}
	before := len(l.words)
	var err error
	l.words, err = appendEntries(l.r.Source, l.words, line)
	if len(l.words) == before+1 && strings.Contains(l.words[before], " ") && !isMarked(line) {
		l.spacedLines++
	}
	return err
}

// wordsOf is a line without its label or its clue.
func (l *list) wordsOf(line text.Line) text.Line {
	before, after, isPair := strings.Cut(line.Text, ":")
	for _, dash := range []string{" - ", " – ", " — ", " = "} {
		if !isPair && strings.Count(line.Text, dash) == 1 {
			before, after, isPair = strings.Cut(line.Text, dash)
		}
	}
	switch {
	case !isPair:
		return line
	case introducesWords(line) && l.Colon != Clue:
		return line.WithText(after)
	case l.hasMarks || !strings.ContainsFunc(before, unicode.IsLetter):
		return line
	case l.Colon == "":
		l.Colon = []Colon{Clue, Label}[l.r.Choose("--colon clue", "--colon label")]
	}
	if l.Colon == Clue {
		return line.WithText(before)
	}
	return line.WithText(after)
}

var listSeparators = strings.NewReplacer(" | ", ",", " • ", ",", " / ", ",", "、", ",", ", and ", ",")

// withCommas writes one for each separator that only a printed list has.
func (l *list) withCommas(line text.Line) text.Line {
	if !l.hasMarks {
		line.Text = strings.ReplaceAll(line.Text, "|", ",")
		line.Text = strings.ReplaceAll(line.Text, "**", "") // Markdown's bold
	}
	if strings.Contains(line.Text, " ") || strings.Contains(line.Text, "、") { // the replacer copies every line
		line.Text = listSeparators.Replace(line.Text)
	}
	return line
}

// introducesWords reports whether a line begins with a label such as "Words:" or "Hidden words:", or with `word =`.
func introducesWords(line text.Line) bool {
	const longestLabel = 40
	start := line.Text[:min(len(line.Text), longestLabel)]
	end := strings.IndexAny(start, ":=")
	if end < 0 {
		return false
	}
	label := text.Words(strings.ToLower(start[:end]))
	startsLikeLabel := len(label) > 0 && slices.Contains([]string{"word", "wordlist", "find"}, label[0])
	return startsLikeLabel || slices.Contains(label, "words")
}

// isHeading reports whether a line is a title that is never a word, such as "## Pets", "Birds:" or "Name: ____".
func isHeading(line text.Line) bool {
	title := strings.Trim(line.Text, grid.Padding+"*")
	if strings.IndexByte(title, ' ') < 0 && !strings.HasSuffix(title, ":") || !IsTitle(line) {
		return false
	}
	title = strings.ToLower(title)
	isSentence := strings.HasPrefix(title, "find ") || strings.HasSuffix(title, ".")
	isInstruction := isSentence && strings.Contains(title, " words") && !strings.ContainsAny(title, ":,;\t")
	isLabel := strings.HasSuffix(title, ":") || strings.HasPrefix(title, "output: ")
	isMarkdown := strings.HasPrefix(strings.TrimLeft(title, "#"), " ")
	isKnown := slices.Contains([]string{"word list", "word bank", "words to find", "hidden words"}, title)
	isForPupil := isInstruction || strings.Contains(title, "___")
	return isLabel || isMarkdown || isKnown || isForPupil
}

// looksLikeTitle reports whether the first line of a list is unlike those below it, as "Pets" is above "1. cat".
func looksLikeTitle(first text.Line, below []text.Line) bool {
	if len(below) == 0 {
		return false
	}
	next, title := below[0], strings.Trim(first.Text, grid.Padding)
	if grid.IsDrawing(next) || isMarked(next) || strings.EqualFold(title, "words") || title == strconv.Itoa(len(below)) {
		return true
	}
	isLikeNext := func(line text.Line) bool { return caseOf(line) == caseOf(next) }
	hasCase := strings.ToLower(title) != strings.ToUpper(title)
	hasSeveralWords := len(below) > 1 || hasSeveralEntries(next)
	return hasCase && hasSeveralWords && !isLikeNext(first) && text.Every(below, isLikeNext)
}

// letterCase tells COW, Cow and cow apart.
type letterCase struct{ startsLower, hasLower bool }

func caseOf(line text.Line) letterCase {
	entry, _ := cutEntry(line.Text)
	return letterCase{unicode.IsLower(text.FirstRune(entry)), strings.ContainsFunc(entry, unicode.IsLower)}
}

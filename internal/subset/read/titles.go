package read

import (
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// maxTitleBytes bounds a title. A longer line is data.
const maxTitleBytes = 1000

// IsTitle reports whether a line is a date, a rule, or words with no amount among them. Words that are
// separated as a table's headings are, or that stand for a missing amount, are no title.
func IsTitle(line text.Line) bool {
	if len(line.Text) > maxTitleBytes {
		return false
	}
	title := strings.Trim(text.Fold(line.Text), text.Separators+`"`)
	if text.IsDate(title) || isRule(title) {
		return true
	}
	return hasProse(title) && !hasDelimiter(title) && gaps(title) <= 1 && !containsAmount(title)
}

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }
func hasDigit(s string) bool  { return strings.ContainsFunc(s, text.IsDigit) }

// hasProse reports whether a line has a word that is no part of an amount, a mistyped one or a literal.
func hasProse(line string) bool {
	if len(line) > maxTitleBytes || !hasLetter(line) || isAmount(line) || (text.Line{Text: line}).HasLiteral() {
		return false
	}
	return slices.ContainsFunc(strings.Fields(line), func(word string) bool {
		return hasLetter(word) && !resemblesAmount(word) && !isCurrency(word)
	})
}

func isRow(line string) bool { return hasDelimiter(line) || gaps(line) > 0 }

func hasDelimiter(line string) bool {
	isOuterComma := func(word string) bool {
		return strings.Contains(strings.TrimSuffix(word, ","), ",") && !isAmount(strings.Trim(word, "(),"))
	}
	return strings.ContainsAny(line, ";|│") || slices.ContainsFunc(strings.Fields(line), isOuterComma)
}

// gaps counts the tabs and the runs of spaces between words.
func gaps(line string) int { return max(0, len(spacedCells(text.Field{Text: line}))-1) }

// containsAmount reports whether a line has an amount, or ends as an item does, as "Rent 5k" and "Rent ~500" do.
func containsAmount(line string) bool {
	last := line[strings.LastIndexAny(line, text.Blanks)+1:]
	numbers := text.Numbers(last)
	hasYearOrColon := slices.ContainsFunc(numbers, isYear) || strings.Contains(last, ":")
	isDateOrTime := len(numbers) > 2 || len(numbers) == 2 && hasYearOrColon
	if len(numbers) > 0 && !isDateOrTime && !unicode.IsLetter(text.FirstRune(last)) && last[0] != '#' {
		return true
	}
	return slices.ContainsFunc(strings.FieldsFunc(line, text.InSet(" \t:=()[]")), func(word string) bool {
		return mayBeMoney(strings.TrimRight(word, ",."))
	})
}

// isRule reports whether a line or a cell is decoration, such as "|---|---|" or psql's "(2 rows)".
func isRule(s string) bool {
	if count, ok := strings.CutPrefix(s, "("); ok {
		return text.IsDigits(strings.TrimSuffix(strings.TrimSuffix(count, " rows)"), " row)"))
	}
	const strokes, joints = "-=─━═", "+:| ┌┬┐├┼┤└┴┘"
	return len(s) > 1 && s != "+-" && text.IsMadeOf(s, strokes+joints) && strings.ContainsAny(s, strokes)
}

// skipTitles skips the titles, and one such as "Expenses 2024" if this reading takes it for a title.
func (in *input) skipTitles() {
	first, _ := in.r.SkipTitles()
	in.hasNumberedTitle = in.isNumberedTitle(first)
	if in.hasNumberedTitle {
		in.r.SkipLine()
		in.r.SkipTitles()
	}
}

// isNumberedTitle judges a first line that has a number. Words that stand apart, or that do not end in their
// number as the items do, may be a title. Any others are none without the flag, since they may be a mistyped item.
func (in *input) isNumberedTitle(first text.Line) bool {
	ahead := in.r.Fork()
	ahead.Next()
	second, hasSecond := ahead.SkipWhile(text.Line.IsEmptyRow)
	ahead.Next()
	third, hasThird := ahead.Peek()
	title := strings.Trim(text.Fold(first.Text), text.Separators)
	isWords := hasProse(title) && !hasDelimiter(title)
	isAboveWords := hasProse(second.Text)
	isDoubleSpaced := hasThird && third.IsEmptyRow() && isAboveWords
	isApart := second.Number > first.Number+1 && !isDoubleSpaced
	switch {
	case !hasSecond || in.r.IsWithout(dialect.Title):
		return false
	case in.r.IsWith(dialect.Title):
		return isWords || in.r.Skipped() == nil
	case !isWords:
		return false
	case isApart && !isAboveWords:
		return in.r.Has(dialect.Title, dialect.Maybe)
	case isApart, in.Position == "" && hasInnerNumber(title) && !hasInnerNumber(second.Text):
		return in.r.AskHas(dialect.Title, first.Errorf("this line may be a title or an item"))
	}
	return !isAboveWords && in.r.Offer("--with title")
}

// hasInnerNumber reports whether a line has a number, but none at either end.
func hasInnerNumber(line string) bool {
	all := row(slices.Collect(terms(text.Field{Text: line[:min(len(line), maxTitleBytes)]}, false, true)))
	return all.has(isAmount) && !isAmount(all[0].Text) && !isAmount(all[len(all)-1].Text)
}

// findBody sets doc to the lines ahead, less the titles that stand under an empty line at their end. It takes none.
func (in *input) findBody() error {
	doc, err := in.r.PeekRest()
	if err != nil {
		return err
	}
	end := len(doc.Text)
	for rest := doc.Text; rest != ""; {
		start := strings.LastIndexByte(rest[:len(rest)-1], '\n') + 1
		line := doc.WithText(rest[start : len(rest)-1])
		if line.IsEmptyRow() {
			end = start
		} else if !IsTitle(line) {
			break
		}
		rest = rest[:start]
	}
	if end == 0 {
		return dialect.ErrOtherLayout
	}
	in.doc = doc.WithText(doc.Text[:end])
	return nil
}

// firstLine finds the lines between the titles, and returns the first, so that a layout can give up at once.
func (in *input) firstLine() (text.Field, error) {
	in.skipTitles()
	if err := in.findBody(); err != nil {
		return text.Field{}, err
	}
	in.doc.Text = text.Fold(in.doc.Text)
	for line := range in.lines {
		return line, nil
	}
	return text.Field{}, dialect.ErrOtherLayout
}

func (in *input) allLines() ([]text.Field, error) {
	lines, err := budget.Make[text.Field](in.r.Budget, strings.Count(in.doc.Text, "\n"), "reading "+in.r.Name())
	if err != nil {
		return nil, err
	}
	return slices.AppendSeq(lines[:0], in.lines), nil
}

// lines yields the lines of doc that are neither empty nor rules, without the separators at their ends.
func (in *input) lines(yield func(text.Field) bool) {
	offset := 0
	for line := range strings.Lines(in.doc.Text) {
		end := len(line)
		for end > 0 && (isSeparator(line[end-1]) || line[end-1] == '\n') {
			end--
		}
		trimmed := text.Field{Text: line[:end], Offset: offset}.Trimmed()
		offset += len(line)
		isData := trimmed.Text != "" && (text.IsDigit(rune(line[end-1])) || !isRule(trimmed.Text))
		if isData && !yield(trimmed) {
			return
		}
	}
}

// takeBody takes the lines of doc, once a layout has found all its cells in them.
func (in *input) takeBody() { in.r.SkipTo(in.doc.Number + strings.Count(in.doc.Text, "\n")) }

// titleAbove is the title that stands straight above the body, which may be its heading.
func (in *input) titleAbove() (title string, ok bool) {
	for _, line := range slices.Backward(in.r.Skipped()) {
		title = strings.Trim(text.Fold(line.Text), text.Separators+`"`)
		if !isRule(title) {
			return title, in.doc.Number-line.Number == 1 || line != in.r.Skipped()[len(in.r.Skipped())-1]
		}
	}
	return "", false
}

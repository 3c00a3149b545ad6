package dialect

import (
	"errors"
	"strings"

	"puzzlekit/internal/text"
)

// Statement takes a literal, a console's input or a pasted statement: all the values that follow, and their remarks.
// Titles or a description may stand above. The first value is a list, or has a name.
func (r *Reader) Statement() ([]text.Argument, error) {
	r.skipDescription()
	all, err := r.arguments(false)
	if err != nil {
		return nil, err
	}
	for {
		more, err := r.arguments(true)
		if errors.Is(err, ErrOtherLayout) {
			break
		}
		if err != nil {
			return nil, err
		}
		all = append(all, more...)
	}
	r.SkipWhile(func(line text.Line) bool { return line.IsFilled() && line.IsPunctuation() })
	r.SkipRemarks()
	return all, nil
}

// arguments takes the next line of literals, with the lines that its values run on to.
// It takes nothing if no value comes before the next line of other data.
func (r *Reader) arguments(mayBeBare bool) ([]text.Argument, error) {
	ahead := r.Fork()
	var titles []text.Line
	for {
		ahead.SkipRemarks()
		line, ok := ahead.SkipWhile(func(line text.Line) bool { return line.IsEmptyRow() || isBrace(line) })
		if !ok {
			return nil, ErrOtherLayout
		}
		if mayBeBare || strings.ContainsAny(line.Text, "[{(=") {
			scanned := ahead.Fork()
			found, err := scanned.NextArguments()
			isOurs := found != nil && (mayBeBare || found[0].IsList || found[0].Name != "")
			isDamaged := err != nil && !r.isTitle(line)
			if isOurs || isDamaged {
				r.MoveTo(scanned)
				r.skipped = append(r.skipped, titles...)
				return found, err
			}
		}
		if !r.isTitle(line) {
			return nil, ErrOtherLayout
		}
		titles = append(titles, line)
		ahead.Next()
	}
}

// isBrace reports whether a line is only the "{" that opens a JSON object.
func isBrace(line text.Line) bool { return line.Trimmed().Text == "{" }

// skipDescription takes the prose above a statement's "Input:", if it has one.
func (r *Reader) skipDescription() {
	const maxDescriptionLines = 200
	ahead := r.Fork()
	for range maxDescriptionLines {
		line, ok := ahead.SkipWhile(text.Line.IsEmptyRow)
		switch {
		case !ok:
			return
		case line.StartsWith("input:", "**input:") || line.IsLabel():
			r.MoveTo(ahead)
			return
		case !r.isTitle(line) && !isSentence(line), opensWithLiteral(line):
			return
		}
		ahead.Next()
	}
}

// opensWithLiteral tells an input, such as "Example 1: nums = [2,1]", from "For example, if nums = [2,1]".
func opensWithLiteral(line text.Line) bool {
	const maxWords = 2 // a label or a type, and a name
	before := line.Text[:text.IndexAny(line.Text, "[{=")]
	return line.HasLiteral() && len(text.Words(before)) <= maxWords
}

func isSentence(line text.Line) bool {
	const maxBytes, minWords = 2000, 2
	if len(line.Text) > maxBytes {
		return false
	}
	words := 0
	for _, word := range text.Words(line.Text) {
		if len(word) > 2 {
			words++
		}
	}
	return words >= minWords
}

package read

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

const (
	digits        = "0123456789"
	aroundNumbers = grid.Padding + "[](){}"
	minSolvable   = 4 // but for a board of one square
)

// isProse reports whether a line is like "Solution 12:" or "Found 2 in 0.01 s", and cannot hold a placement.
func isProse(line text.Line) bool {
	const maxProse = 1000
	if len(line.Text) > maxProse {
		return false
	}
	label, value := cutLabel(line)
	rest := value.Trimmed().Text
	switch {
	case label != "" && rest == "":
		return !hasList(label)
	case !strings.ContainsFunc(line.Text, unicode.IsLetter) || hasList(rest) || hasColumns(rest) || !hasWord(line):
		return false
	case hasWord(value):
		return true
	case len(rest) >= minSolvable && text.IsDigits(rest) && (isPacked(rest) || isNumbered(label)):
		return namesTotal(label)
	}
	return !strings.ContainsAny(rest, "[Qq♛♕👑")
}

// hasWord reports whether a line is a title once its numbers and decoration are gone, as "== Board 1 ==" is.
func hasWord(line text.Line) bool {
	bare := line.WithText(text.RemoveAny(line.Text, digits+"-=*#~"))
	return grid.Alphabet{Symbols: board.Symbols}.IsTitle(bare)
}

// hasList reports whether three numbers stand side by side, and are not the thousands of one.
func hasList(s string) bool {
	isOutside := func(r rune) bool { return !strings.ContainsRune(digits+aroundNumbers+"-|", r) }
	return slices.ContainsFunc(strings.FieldsFunc(s, isOutside), func(run string) bool {
		numbers := text.Numbers(run)
		return len(numbers) > 3 || len(numbers) == 3 && len(numbers[0]+numbers[1]+numbers[2]) == 3
	})
}

// hasColumns reports whether numbers could be the columns of a placement, whatever stands between them: a1 b2 c3 d4.
func hasColumns(s string) bool {
	numbers := strings.FieldsFunc(s, func(r rune) bool { return !text.IsDigit(r) && r != '.' })
	columns := 0
	for _, number := range numbers {
		n, _ := strconv.Atoi(number)
		if n <= len(numbers) && strconv.Itoa(n) == number {
			columns++
		}
	}
	return columns >= minSolvable
}

// isNumbered reports whether a label ends in a number, as "Solution 2:" does.
func isNumbered(label string) bool {
	name := strings.TrimRight(label, ":=>.) ")
	return strings.TrimRight(name, digits) != name
}

func namesTotal(label string) bool {
	return slices.ContainsFunc(text.Words(strings.ToLower(label)), func(word string) bool {
		return word == "total" || word == "count" || word == "solutions"
	})
}

// isPacked reports whether each digit can be a column of a board with as many rows as there are digits.
func isPacked(number string) bool {
	return text.IsDigits(number) && int(slices.Max([]byte(number))-'0') <= len(number)
}

// cutLabel blanks what names a placement: "Solution 3:", "queens =", "3." or "3)", words before a bracket,
// or a number that a tab or three spaces set off from columns that are single-spaced.
func cutLabel(line text.Line) (label string, value text.Line) {
	const maxLabel, maxNumbers = 80, 2
	head := line.Text[:min(len(line.Text), maxLabel)]
	end := strings.LastIndexAny(head, ":=>") + 1
	bracket := strings.IndexAny(head, "[({")
	rest := strings.TrimLeft(line.Text[line.Indent():], digits)
	hasNumber := len(rest) < len(line.Text)-line.Indent()
	after := rest[:min(len(rest), 2)]
	switch {
	case end > 0 && len(text.Numbers(head[:end])) <= maxNumbers: // the label ends at its colon
	case bracket > 0 && hasWord(line.WithText(head[:bracket])) && !hasList(head[:bracket]):
		end = bracket
	case hasNumber && (slices.Contains([]string{".", ". ", ")", ") "}, after) || isSetOff(rest)):
		end = len(line.Text) - len(rest) + 1
	default:
		return "", line
	}
	return strings.TrimSpace(line.Text[:end]), line.BlankBefore(end)
}

func isSetOff(rest string) bool {
	if !strings.HasPrefix(rest, "   ") && !strings.HasPrefix(rest, "\t") {
		return false
	}
	columns := strings.TrimSpace(rest)
	return strings.Count(columns, " ") > 1 && !strings.Contains(columns, "  ") && !strings.Contains(columns, "\t")
}

package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

const openers, closers = "[({", "])}"

// SkipProse passes over what a program prints around its placements, and reports whether anything
// follows. The side is the one that a line such as "8" or "N = 8" gave, or 0.
func SkipProse(src *text.Source) (side int, hasMore bool) {
	for line, ok := src.Peek(); ok; line, ok = src.Peek() {
		stated := statedSide(src, line)
		switch value := afterLabel(line).Trimmed().Text; {
		case stated > 0 && side == 0:
			side = stated
		case strings.Trim(line.Text, oldgrid.Padding+openers+closers) == "":
		case !isProse(line):
			return side, true
		case len(value) > 3 && isPacked(value): // a total, or a wrong placement
			line.NoteTitle()
		default:
			src.Detailf("skipped the title %s", text.Quote(line.Text))
		}
		src.Next()
	}
	return side, src.Err() != nil
}

// statedSide reads the next line as N. A number such as 100 may also be columns or a row, so the line
// below must then be long enough to go with it.
func statedSide(src *text.Source, line text.Line) int {
	number := strings.Trim(withoutLabel(line).Text, oldgrid.Padding)
	if !text.IsDigits(number) {
		return 0
	}
	side, _, _ := withoutLabel(line).Size()
	if !isPacked(strings.Trim(line.Text, oldgrid.Padding)) {
		return side
	}
	ahead := src.Trial()
	ahead.Next()
	if below, _ := ahead.Next(); len(below.Text) >= side || below.GoesOn() {
		return side
	}
	return 0
}

// isProse knows "Solution 12:" and "Found 2 in 0.01 s". A line that may hold a placement is never prose.
func isProse(line text.Line) bool {
	const longestLine, mostNumbers = 1000, 3
	if len(line.Text) > longestLine || !hasWord(line.Text) && !strings.HasSuffix(line.Trimmed().Text, ":") {
		return false
	}
	numbers, value := len(text.Numbers(line.Text)), afterLabel(line).Trimmed().Text
	switch {
	case numbers > mostNumbers || strings.Contains(line.Text, "["):
		return false
	case hasWord(value):
		return true
	case len(value) > 3 && isPacked(value): // "Solution 2: 2412" and "Found: 2413", but not "Total: 14200"
		return numbers == 1 && !areDistinct(value)
	}
	return len(text.Numbers(value)) <= 2 && !strings.ContainsAny(value, "Qq♛♕")
}

// hasWord looks for letters that are neither a board's marks nor the names of its columns.
func hasWord(s string) bool {
	return slices.ContainsFunc(text.Words(s), func(word string) bool { return len(word) > 1 && !text.IsMadeOf(word, placementMarks) })
}

// isPacked reports whether each digit can be a column of a board with as many rows as there are digits.
func isPacked(digits string) bool {
	return text.IsDigits(digits) && int(slices.Max([]byte(digits))-'0') <= len(digits)
}

func areDistinct(digits string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values([]byte(digits))))) == len(digits)
}

// afterLabel blanks what names a placement: "Solution 3:", "queens =", "3." or "3)", or words before a bracket.
func afterLabel(line text.Line) text.Line {
	const longestLabel, mostNumbers = 80, 2
	head := line.Text[:min(len(line.Text), longestLabel)]
	end := strings.LastIndexAny(head, ":=>") + 1
	first, _, _ := strings.Cut(strings.TrimLeft(head, " \t"), " ")
	switch bracket := strings.IndexAny(head, openers); {
	case end > 0 && len(text.Numbers(head[:end])) <= mostNumbers:
	case bracket > 0 && hasWord(head[:bracket]):
		end = bracket
	case len(first) > 1 && text.IsDigits(first[:len(first)-1]) && strings.ContainsAny(first[len(first)-1:], ".)"):
		end = strings.Index(head, first) + len(first)
	default:
		return line
	}
	return line.From(end)
}

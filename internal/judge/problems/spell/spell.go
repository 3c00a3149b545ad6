// Package spell writes the parts of an input or an answer as text.
package spell

import (
	"fmt"
	"strings"

	"puzzlekit/internal/judge/problems/list"
)

// Value writes a value as [fmt.Sprint] does.
func Value[T any](value T) string { return fmt.Sprint(value) }

// Line writes a value on a line of its own.
func Line[T any](value T) string { return Value(value) + "\n" }

// Lines writes a value a line.
func Lines[T any](values []T) string { return strings.Join(list.Map(values, Line), "") }

// Spaced writes values with a space between them.
func Spaced[T any](values []T) string { return strings.Join(list.Map(values, Value), " ") }

// FromOne turns indices from 0 into numbers from 1.
func FromOne[T int | int32](indices []T) []T { return list.Map(indices, func(i T) T { return i + 1 }) }

// Cell names a cell in a message.
func Cell(row, col int) string { return fmt.Sprintf("row %d, column %d", row+1, col+1) }

// List writes a LeetCode list.
func List[T any](items []T, format func(T) string) string {
	return "[" + strings.Join(list.Map(items, format), ",") + "]"
}

// Quoted writes a LeetCode string. No problem has one that needs an escape.
func Quoted(word string) string { return `"` + word + `"` }

// Numbers writes a LeetCode list of numbers.
func Numbers(numbers []int64) string { return List(numbers, Value) }

// Strings writes a LeetCode list of strings.
func Strings(words []string) string { return List(words, Quoted) }

// BitTable writes rows of digits as a line that holds a list of lists of numbers.
func BitTable(rows []string) string {
	return Line(List(rows, func(row string) string { return List(strings.Split(row, ""), Value) }))
}

// LetterTable writes rows as a line that holds a list of lists of strings.
func LetterTable(rows []string) string {
	return Line(List(rows, func(row string) string { return Strings(strings.Split(row, "")) }))
}

// SizedGrid writes "rows cols" and the rows.
func SizedGrid(rows []string) string {
	return Line(Spaced([]int{len(rows), len(rows[0])})) + Lines(rows)
}

// Redrawn replaces the symbols of a grid. With ".#" and "01", the row "..#" becomes "001".
func Redrawn(rows []string, old, replacements string) []string {
	var pairs []string
	for i := range len(old) {
		pairs = append(pairs, old[i:i+1], replacements[i:i+1])
	}
	return list.Map(rows, strings.NewReplacer(pairs...).Replace)
}

// SpacedDigits writes packed rows with a space between their cells.
func SpacedDigits(rows []string) string {
	return Lines(list.Map(rows, func(row string) string { return strings.Join(strings.Split(row, ""), " ") }))
}

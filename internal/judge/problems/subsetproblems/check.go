package subsetproblems

import (
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

func checkSubsets(in instance, right []string, output string) error {
	wanted := compare.NewSet("subset", right)
	number := 0
	for row := range strings.Lines(output) {
		number++
		items, err := readItems(row, len(in.values))
		if total := sum(chosen(in.values, items)); total > in.target {
			err = verdict.Wrongf("subset %s sums to %d, more than %d", itemNumbers(items), total, in.target)
		}
		if err == nil {
			err = wanted.Mark(itemNumbers(items))
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return wanted.Complete()
}

// readItems turns a line of item numbers into ascending indices.
func readItems(row string, n int) (items []int, err error) {
	tokens := compare.NewOutput(row)
	for err == nil && !tokens.AtEnd() {
		items, err = appendItem(items, tokens, n)
	}
	slices.Sort(items)
	return items, err
}

// appendItem takes the number of one of n items, which must be new, and appends its index.
func appendItem(items []int, tokens *compare.Output, n int) ([]int, error) {
	item, err := tokens.Int("an item number")
	switch {
	case err != nil:
		return nil, err
	case item < 1 || item > int64(n):
		return nil, verdict.Wrongf("there is no item %d; they are numbered 1 to %d", item, n)
	case slices.Contains(items, int(item-1)):
		return nil, verdict.Wrongf("item %d is there twice", item)
	}
	return append(items, int(item-1)), nil
}

// listsKey takes ascending lists of numbers, and accepts them and their numbers in any order. Of a
// list that does not belong, explain gets the place, from 1, and the sorted numbers.
func listsKey(noun string, right [][]int64, explain func(place int, values []int64) error) problem.Key {
	readSorted := func(value text.Value) ([]int64, error) {
		values, err := compare.ListOf(compare.Number)(value)
		return sorted(values), err
	}
	check := compare.AnyOrder(noun, right, readSorted, spell.Numbers, explain)
	return problem.Key{Answer: spell.Line(spell.List(right, spell.Numbers)), Check: check}
}

func (in instance) explainCombination(place int, values []int64) error {
	foreign := slices.IndexFunc(values, func(value int64) bool { return !slices.Contains(in.values, value) })
	switch {
	case len(values) > int(in.target):
		return verdict.Wrongf("combination %d has %d values, too many to sum to %d", place, len(values), in.target)
	case foreign >= 0:
		return verdict.Wrongf("combination %d holds %d, which is not a candidate", place, values[foreign])
	case sum(values) != in.target:
		return verdict.Wrongf("combination %s sums to %d, not %d", spell.Numbers(values), sum(values), in.target)
	}
	return verdict.Wrongf("combination %s cannot be made of the candidates, each used once", spell.Numbers(values))
}

// Package sample draws the parts of a random input. It uses no floating point, so a seed gives the
// same input on every machine.
package sample

import (
	"math/rand/v2"
	"slices"
)

// Growth is how large an input is drawn: from 0, the least that a problem allows, up to [Grown].
type Growth int

// The sizes that have names.
const (
	Grown    Growth = 40 // a plain solution in a slow language still answers at once
	AtLimits Growth = -1
)

// Source is a random stream and a size.
type Source struct {
	*rand.Rand
	growth Growth
}

// New returns one of a seed's streams.
func New(seed uint64, stream int, growth Growth) Source {
	return Source{rand.New(rand.NewPCG(seed, uint64(stream))), growth}
}

// IsMax reports whether the input should be at the problem's limits.
func (s Source) IsMax() bool { return s.growth == AtLimits }

// Size draws a size that grows from least to small, and is most at the limits.
func (s Source) Size(least, small, most int) int {
	if s.IsMax() {
		return most
	}
	reach := least + ((small-least)*int(s.growth)+int(Grown)-1)/int(Grown)
	return max(Between(s, least, reach), Between(s, least, reach))
}

// Shape draws the sides of a grid. Below the limits, one row and one column are frequent.
func (s Source) Shape(small, most int) (rows, cols int) {
	rows, cols = s.Size(1, small, most), s.Size(1, small, most)
	switch {
	case s.IsMax() || !s.OneIn(5):
		return rows, cols
	case s.OneIn(2):
		return 1, cols
	}
	return rows, 1
}

// OneIn is true once in n times.
func (s Source) OneIn(n int) bool { return s.IntN(n) == 0 }

// Between draws from least to most, both included.
func Between[T int | int64](s Source, least, most T) T {
	return least + T(s.Int64N(int64(most-least)+1))
}

// Pick draws one of the choices.
func Pick[T any](s Source, choices ...T) T { return choices[s.IntN(len(choices))] }

// Repeat makes a list of n draws.
func Repeat[T any](n int, draw func() T) []T {
	items := make([]T, n)
	for i := range items {
		items[i] = draw()
	}
	return items
}

// Shuffled puts the items in a random order, and returns them.
func Shuffled[T any](s Source, items []T) []T {
	s.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// Word draws each character from the symbols. A symbol that is repeated there is that much likelier.
func (s Source) Word(length int, symbols string) string {
	return string(Repeat(length, func() byte { return symbols[s.IntN(len(symbols))] }))
}

// Grid draws rows as [Source.Word] does.
func (s Source) Grid(rows, cols int, symbols string) []string {
	return Repeat(rows, func() string { return s.Word(cols, symbols) })
}

// Values draws n numbers from 1 to most, all of one kind: clustered, tiny, near the limit, equal, or any.
func (s Source) Values(n int, most int64) []int64 {
	if s.wantsClusters() {
		return s.Clustered(n, 1, most)
	}
	least := int64(1)
	switch s.IntN(6) {
	case 0:
		most = min(most, 3)
	case 1:
		most = min(most, 12)
	case 2, 3:
		least = most - most/4
	case 4:
		least = Pick(s, 1, most, Between(s, 1, most))
		most = least
	}
	return s.Numbers(n, least, most)
}

// wantsClusters is true of a third of the lists below the limits.
func (s Source) wantsClusters() bool { return !s.IsMax() && s.OneIn(3) }

// Clustered draws a list in which many subsets have the same sum. That shows up a memo that
// confuses positions, a wrong skipping of duplicates, and a greedy choice.
func (s Source) Clustered(n int, least, most int64) []int64 {
	return Pick(s, s.Repeated, s.Close)(n, least, min(most, least+Pick(s, 30, most-least)))
}

// Repeated draws n numbers from a handful, which are from least to most.
func (s Source) Repeated(n int, least, most int64) []int64 {
	handful := s.Numbers(Between(s, 1, 3)+n/4, least, most)
	return Repeat(n, func() int64 { return Pick(s, handful...) })
}

// Close draws n numbers from least to most that are close to each other, but for a few tiny ones.
func (s Source) Close(n int, least, most int64) []int64 {
	top := Between(s, least, most)
	tiny := Between(s, 0, n/3)
	near := s.Numbers(n-tiny, max(least, top-Between[int64](s, 3, 5)), top)
	return Shuffled(s, append(near, s.Numbers(tiny, least, min(least+2, most))...))
}

// List is [Source.Numbers], or at times [Source.Clustered].
func (s Source) List(n int, least, most int64) []int64 {
	if s.wantsClusters() {
		return s.Clustered(n, least, most)
	}
	return s.Numbers(n, least, most)
}

// Set is [Source.Distinct], at times from a range that has little room to spare.
func (s Source) Set(n int, least, most int64) []int64 {
	if s.wantsClusters() {
		most = Between(s, least+int64(n)-1, most)
		least = max(least, most-int64(n)-2)
	}
	return s.Distinct(n, least, most)
}

// Numbers draws n numbers from least to most.
func (s Source) Numbers(n int, least, most int64) []int64 {
	return Repeat(n, func() int64 { return Between(s, least, most) })
}

// Evens draws n even numbers from 2 to most. They make no odd sum, which a search learns only at its end.
func (s Source) Evens(n int, most int64) []int64 {
	return Repeat(n, func() int64 { return 2 * Between(s, 1, most/2) })
}

// Distinct draws n different numbers from least to most.
func (s Source) Distinct(n int, least, most int64) (values []int64) {
	for len(values) < n {
		if value := Between(s, least, most); !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

// Must takes the result of a puzzle's package on a valid input of our own, where only a bug can fail.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

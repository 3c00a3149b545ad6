// Package list has the few operations on slices that package slices lacks.
package list

import "iter"

// Map applies a function to every item.
func Map[T, U any](items []T, convert func(T) U) []U {
	mapped := make([]U, len(items))
	for i, item := range items {
		mapped[i] = convert(item)
	}
	return mapped
}

// Of makes a list of one item.
func Of[T any](item T) []T { return []T{item} }

// Take keeps something of each item of a listing, up to a limit.
func Take[T, U any](items iter.Seq2[T, error], limit int, keep func(T) U) ([]U, error) {
	var kept []U
	for item, err := range items {
		if err != nil {
			return nil, err
		}
		kept = append(kept, keep(item))
		if len(kept) == limit {
			break
		}
	}
	return kept, nil
}

// Package pages holds large tables outside Go's heap, where the system allows. That gets them huge pages, which
// spare them most page faults and TLB misses, and they take memory only as they fill:
// Go would clear a reused range at once.
//
// An entry must hold no pointer, since the collector does not see it, and every table must be freed.
package pages

// copied moves a table to one of a larger capacity.
func copied[T any](table []T, capacity int) []T {
	defer Free(table)
	return append(Make[T](capacity)[:0], table...)
}

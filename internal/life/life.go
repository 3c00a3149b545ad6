// Package life runs Conway's Game of Life and the other two-state B/S rules.
package life

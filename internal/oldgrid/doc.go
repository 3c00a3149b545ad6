// Package oldgrid is the grid reader that [grid.Read] replaces.
package oldgrid

import "puzzlekit/internal/grid"

// Cell is a place.
type Cell = grid.Cell

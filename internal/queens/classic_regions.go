package queens

// colors is the constraints of a board of regions: one queen in each column and colour, and none
// diagonally next to another.
type colors struct {
	Board
	inColumn, inRegion []bool
	hasQueen           map[[2]int]bool
}

func newColors(b Board) *colors {
	return &colors{b, make([]bool, b.Side()), make([]bool, b.Side()), map[[2]int]bool{}}
}

func (c *colors) forbid(row, col int) bool {
	touches := func(row int) bool { return c.hasQueen[[2]int{row, col - 1}] || c.hasQueen[[2]int{row, col + 1}] }
	return c.inColumn[col] || c.inRegion[c.Region(row, col)] || touches(row-1) || touches(row+1)
}

func (c *colors) set(row, col int, hasQueen bool) {
	c.inColumn[col] = hasQueen
	c.inRegion[c.Region(row, col)] = hasQueen
	c.hasQueen[[2]int{row, col}] = hasQueen
}

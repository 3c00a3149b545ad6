package picture

// Pen appends text for a terminal, in colour if it is true.
type Pen bool

// Append appends s in the colour that a terminal has for the role.
func (pen Pen) Append(dst []byte, s string, c Color) []byte {
	if !pen || c == Paper {
		return append(dst, s...)
	}
	dst = append(append(append(dst, "\x1b["...), palette[c].ansi...), 'm')
	return append(append(dst, s...), "\x1b[0m"...)
}

// AppendBlocks appends a line of half blocks that shows two rows of cells, from the given one down.
// Terminal characters are twice as tall as wide, so the cells come out square. Any fill but Paper is solid.
func (p *Picture) AppendBlocks(dst []byte, row int) []byte {
	for col := range p.Cols {
		block := 0
		for half := range min(2, p.Rows-row) {
			if p.Fill(row+half, col) != Paper {
				block |= 1 << half
			}
		}
		dst = append(dst, [...]string{" ", "▀", "▄", "█"}[block]...)
	}
	return dst
}

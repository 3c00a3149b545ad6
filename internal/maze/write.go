package maze

import "slices"

// look is the symbols that a maze was written in, so that it can be written in them again.
type look struct {
	wall, open, start, goal byte
	post                    byte // of a drawing
	pitch                   int  // characters from one post to the next
}

var plainLook = look{wall: '#', open: '.', start: 'S', goal: 'G', post: '+', pitch: 4}

// Append writes the moves as letters. There are spaces between them if spaced is set, or if any is diagonal.
func (p Path) Append(out []byte, spaced bool) []byte {
	if !spaced && !slices.ContainsFunc(p, Move.IsDiagonal) {
		from := len(out)
		out = slices.Grow(out, len(p)+1)[:from+len(p)]
		letters := out[from:][:len(p)]
		for i, move := range p {
			letters[i] = "UDLR"[move&3]
		}
		return out
	}
	for i, move := range p {
		if i > 0 {
			out = append(out, ' ')
		}
		out = append(out, move.String()...)
	}
	return out
}

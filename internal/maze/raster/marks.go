package raster

import (
	"image"
	"slices"

	"puzzlekit/internal/maze/board"
)

// hue is a place on the colour wheel, from 1 for red round to 255. Grey is 0.
type hue uint8

const (
	red   hue = 1
	green hue = 90

	// The least chroma, of 255, of some pixel of a mark, and of its blurred edge.
	vividChroma = 70
	faintChroma = 35
)

func hueOf(r, g, b int) (h hue, isVivid bool) {
	high := max(r, g, b)
	chroma := high - min(r, g, b)
	if chroma < faintChroma {
		return 0, false
	}
	sixths := 4*chroma + r - g
	switch high {
	case r:
		sixths = 6*chroma + g - b
	case g:
		sixths = 2*chroma + b - r
	}
	return max(1, hue(sixths*256/(6*chroma))), chroma >= vividChroma
}

// isNear allows 45 degrees either way.
func (h hue) isNear(other hue) bool { return h-other+32 <= 64 }

// mark is a patch of one colour.
type mark struct {
	hue    hue
	pixels []board.Cell
	box    image.Rectangle
}

func (m mark) size() int { return max(m.box.Dx(), m.box.Dy()) }

// middle is the mark's own pixel that is nearest to its centre.
func (m mark) middle() board.Cell {
	centre := board.Cell{Row: (m.box.Min.Y + m.box.Max.Y - 1) / 2, Col: (m.box.Min.X + m.box.Max.X - 1) / 2}
	return slices.MinFunc(m.pixels, func(a, b board.Cell) int { return distance(a, centre) - distance(b, centre) })
}

func (m mark) holds(pixel board.Cell) bool { return slices.Contains(m.pixels, pixel) }

// distanceTo is from the nearest pixel of the box around the mark.
func (m mark) distanceTo(c board.Cell) int {
	return max(0, m.box.Min.Y-c.Row, c.Row+1-m.box.Max.Y) + max(0, m.box.Min.X-c.Col, c.Col+1-m.box.Max.X)
}

func distance(a, b board.Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}

// maxMarks bounds the search. A picture with more is a photograph.
const maxMarks = 1 << 12

// findMarks returns the patches of colour in reading order, but not specks, and not those in the
// colour of anything long, such as the walls, the floor or a path.
func (p *plane) findMarks() []mark {
	if p.vivid == nil {
		return nil
	}
	longest := max(p.vivid.Rows, p.vivid.Cols, 4) / 2
	p.eraseTint()
	var marks []mark
	var scenery []hue
	for index := range p.vivid.Indices() {
		c := p.vivid.Cell(index)
		h := *p.hueAt(c)
		if h == 0 || slices.ContainsFunc(scenery, h.isNear) {
			continue
		}
		if m := p.takeMark(c, longest); m.size() >= longest {
			scenery = append(scenery, m.hue)
		} else {
			marks = append(marks, m)
		}
		if len(marks) > maxMarks {
			return nil
		}
	}
	marks = slices.DeleteFunc(marks, func(m mark) bool { return slices.ContainsFunc(scenery, m.hue.isNear) })
	all := slices.Clone(marks)
	marks = slices.DeleteFunc(marks, func(m mark) bool {
		return slices.ContainsFunc(all, func(other mark) bool {
			return len(other.pixels) > 50*len(m.pixels) || other.hue.isNear(m.hue) && len(other.pixels) > 4*len(m.pixels)
		})
	})
	slices.SortFunc(marks, func(a, b mark) int {
		if a.box.Min.Y < b.box.Max.Y && b.box.Min.Y < a.box.Max.Y { // side by side
			return a.box.Min.X - b.box.Min.X
		}
		return a.box.Min.Y - b.box.Min.Y
	})
	return marks
}

// eraseTint takes a faint hue of the paper or the walls for grey.
// Compression makes specks of it vivid, and they would pass for marks.
func (p *plane) eraseTint() {
	const spread = 16 // half of what [hue.isNear] allows, so that red shows on cream
	var counts [256]int
	for _, h := range p.hues {
		counts[h]++
	}
	tint := hue(1 + slices.Index(counts[1:], slices.Max(counts[1:])))
	isTint := func(h hue) bool { return h != 0 && h-tint+spread <= 2*spread }
	tinted := 0
	for h, count := range counts {
		if isTint(hue(h)) {
			tinted += count
		}
	}
	if isFaintAndWide := 16*tinted > len(p.hues) && tinted > 2*p.vivid.Count(); isFaintAndWide {
		for i, h := range p.hues {
			if isTint(h) {
				p.hues[i] = 0
			}
		}
	}
}

// takeMark erases the pixels that hang together with one, each near in hue to the last, or enough of
// them to show that they reach too far. The mark's hue is their commonest, since its edge is a blend.
func (p *plane) takeMark(first board.Cell, longest int) mark {
	var m mark
	var hues []hue
	var counts [256]int
	take := func(c board.Cell) {
		h := p.hueAt(c)
		m.pixels = append(m.pixels, c)
		hues = append(hues, *h)
		counts[*h]++
		if counts[*h] > counts[m.hue] {
			m.hue = *h
		}
		*h = 0
	}
	take(first)
	for i := 0; i < len(m.pixels) && m.size() < longest; i++ {
		c := m.pixels[i]
		m.box = m.box.Union(image.Rect(c.Col, c.Row, c.Col+1, c.Row+1))
		if !p.vivid.At(c) {
			continue // the mark's edge, which may blend into tinted paper
		}
		for move := range board.Move(8) {
			if next := move.From(c); p.vivid.Contains(next) && *p.hueAt(next) != 0 && p.hueAt(next).isNear(hues[i]) {
				take(next)
			}
		}
	}
	return m
}

func (p *plane) hueAt(c board.Cell) *hue { return &p.hues[c.Row*p.size.X+c.Col] }

// chooseEnds returns the only green and the only red mark, or else the only two, or a lone one. Either may be nil.
func chooseEnds(marks []mark) (ends [2]*mark) {
	only := func(h hue) *mark {
		isNear := func(m mark) bool { return m.hue.isNear(h) }
		if i := slices.IndexFunc(marks, isNear); i >= 0 && !slices.ContainsFunc(marks[i+1:], isNear) {
			return &marks[i]
		}
		return nil
	}
	switch start, goal := only(green), only(red); {
	case start != nil && goal != nil:
		return [2]*mark{start, goal}
	case len(marks) == 2:
		return [2]*mark{&marks[0], &marks[1]}
	case len(marks) == 1 && start != nil:
		return [2]*mark{start, nil}
	case len(marks) == 1:
		return [2]*mark{nil, &marks[0]}
	}
	return ends
}

// open makes a mark light, however dark its colour. It leaves the wall beside it,
// into which compression bleeds the colour.
func (p *plane) open(light *board.Board, m *mark) {
	own := p.brightnessAt(m.middle())
	for _, c := range m.pixels {
		if 2*p.brightnessAt(c) >= own {
			light.Set(light.Index(c))
		}
	}
}

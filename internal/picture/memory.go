package picture

import "unsafe"

// Bytes is about what the picture holds. What is behind Fill counts as a byte a cell.
func (p *Picture) Bytes() int64 {
	const point, word = int(unsafe.Sizeof(Point{})), int(unsafe.Sizeof(""))
	const copies = 3 // of the picture itself, in a list that grows
	bytes := copies*int(unsafe.Sizeof(*p)) + p.points()*point + len(p.Words)*word
	bytes += cap(p.Strokes) * int(unsafe.Sizeof(Stroke{}))
	bytes += cap(p.Shapes) * int(unsafe.Sizeof(Shape{}))
	bytes += cap(p.Labels) * int(unsafe.Sizeof(Label{}))
	if p.Fill == nil {
		return int64(bytes)
	}
	return int64(bytes) + int64(p.Rows)*int64(p.Cols)
}

func (p *Picture) points() (count int) {
	for _, s := range p.Strokes {
		count += len(s.Points)
	}
	for _, s := range p.Shapes {
		count += len(s.Points)
	}
	return count
}

// pngBytes is what [WritePNG] holds.
func pngBytes(pictures []Picture) int64 {
	s, _ := newSheet(pictures) // one that is refused takes nothing
	return int64(s.width) * int64(s.height)
}

// gifBytes is the most that [WriteGIF] holds: the frames, and the two that it compares.
func gifBytes(frames []Picture) int64 {
	width, height := frameSize(frames)
	return int64(len(frames)+2) * int64(width) * int64(height)
}

// pdfBytes is about what [Booklet.WritePDF] holds. The library keeps each page as text, in a buffer that doubles.
func pdfBytes(boards []Picture) int64 {
	const perBoard, perMark, perPoint, perRun, slack = 2000, 64, 20, 80, 2
	var bytes int64
	for _, p := range boards {
		marks := len(p.Strokes) + len(p.Shapes) + len(p.Labels) + len(p.Words)
		bytes += int64(perBoard + perMark*marks + perPoint*p.points())
		for range p.runs {
			bytes += perRun
		}
	}
	return slack * bytes
}

package read

import (
	"fmt"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/maze/raster"
	"puzzlekit/internal/text"
)

// Picture reads an image.
func (o Options) Picture(src *text.Source) (*Draft, error) {
	d := o.newDraft(src)
	switch kind := src.Kind(); {
	case src.Err() != nil:
		return nil, src.Err()
	case !raster.CanDecode(kind):
		return nil, d.errorf("this is %s; expected a maze as %s", kind, o.expectedKind())
	case !layout.IsAuto(o.Format) && o.Format != ImageFormat && o.Format != PixelsFormat:
		return nil, d.errorf("this is %s; expected text, for --input-format %s", kind, o.Format)
	case o.StartMark != 0 || o.GoalMark != 0:
		return nil, d.errorf("this is %s, which has no characters; expected --start or --goal, in pixels", kind)
	}
	scan, err := o.scan(src)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", src.Name(), err)
	}
	m := d.maze
	m.Open, m.ThinWalls, m.Style.Image, d.gaps, d.pixelOf = scan.Open, scan.ThinWalls, scan, scan.Gaps, scan.Pixel
	if m.ThinWalls {
		d.gaps = closeGaps(m)
		d.pixelOf = func(c board.Cell) board.Cell { return scan.Pixel(m.Bit(c)) }
	}
	for _, end := range []*board.Cell{o.Start, o.Goal} {
		if end != nil && m.Contains(*end) && scan.IsMargin(*end) {
			return nil, d.errorf("the pixel %s is in the margin; expected one within the outer wall, or in a gap of it", *end)
		}
	}
	if isTold := o.Invert || o.Start != nil || o.Goal != nil; !isTold && scan.HasMarksOnDark() {
		return nil, d.errorf("what is marked seems to lie on a dark floor; expected --invert if the walls are light, or else --start and --goal, in pixels")
	}
	d.placeEnds(scan)
	if !scan.IsPixels() && (o.Needs == NoEnds || scan.HasEdge || len(d.gaps) > 0 || d.starts != nil) {
		src.Notef("read the picture as %d by %d cells (--input-format pixels takes each pixel as one)", m.Rows(), m.Cols())
	}
	return d, nil
}

func (o Options) expectedKind() string {
	const images = "a PNG, GIF, JPEG, BMP or WebP image"
	if o.Format == ImageFormat || o.Format == PixelsFormat {
		return images
	}
	return "text, or " + images
}

func (o Options) scan(src *text.Source) (*raster.Scan, error) {
	source, err := raster.Decode(src.Binary(), src.Kind(), src.Budget)
	if err != nil {
		return nil, err
	}
	how := raster.Options{Invert: o.Invert, NoThinWalls: o.Diagonal.Moves() == 8, Budget: src.Budget}
	for _, end := range []*board.Cell{o.Start, o.Goal} {
		if end != nil {
			how.Places = append(how.Places, *end)
		}
	}
	how.AsPixels = o.Format == PixelsFormat || how.Places != nil // a place that someone reads off a picture is in pixels
	return raster.Read(source, how)
}

// placeEnds takes the coloured marks or a room in the centre for ends, and says what is left to guesswork.
func (d *Draft) placeEnds(scan *raster.Scan) {
	o := d.options
	start, goal := scan.Marks(d.gaps, d.pixelOf)
	if isLone := start == nil || goal == nil; isLone && len(d.gaps) > 1 && o.Start == nil && o.Goal == nil {
		if start != goal && o.Needs != NoEnds {
			d.src.Notef("took the gaps as the ends, and not the one coloured mark; --start and --goal name pixels")
		}
		start, goal = nil, nil
	}
	if start != nil {
		d.starts = []board.Cell{*start}
	}
	if goal != nil {
		d.goals = []board.Cell{*goal}
	}
	hasStart, hasGoal := start != nil || o.Start != nil, goal != nil || o.Goal != nil
	if centre, ok := scan.CentreRoom(); ok && len(d.gaps) == 1 && !hasStart && !hasGoal && o.Needs == BothEnds {
		d.src.Notef("the outer wall has one gap; took the room in the centre as the goal (--goal ROW,COLUMN names a pixel)")
		d.goals = []board.Cell{centre}
	}
	polarity := ", or --invert if the walls are light"
	if o.Invert {
		polarity = ", or no --invert if the walls are dark"
	}
	if !scan.HasEdge {
		d.noCorners = "the picture shows no outer wall with gaps in it, and no two coloured marks"
	}
	isTrusted := o.Start != nil && hasGoal || o.Goal != nil && hasStart || start != nil && goal != nil && scan.CanTrustMarks()
	if d.otherAdvice = polarity; !isTrusted {
		d.maze.Doubt = d.errorf("no path joins what seem to be the ends; expected --start ROW,COLUMN and --goal ROW,COLUMN, in pixels%s", polarity)
	}
}

package read

import (
	"fmt"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/maze/raster"
	"puzzlekit/internal/text"
)

// Picture reads an image, and settles the ends that are needed.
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
	m.Open, m.ThinWalls, m.Style.Image = scan.Open, scan.ThinWalls, scan
	d.starts, d.goals = scan.StartCells, scan.GoalCells
	if m.ThinWalls {
		closeGaps(m)
	}
	for _, note := range scan.Notes {
		src.Notef("%s", note)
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
	how := raster.Options{
		Invert: o.Invert, AsPixels: o.Format == PixelsFormat, ClosesSeams: o.Format == ImageFormat,
		NeedsStart: o.Needs != NoEnds, NeedsGoal: o.Needs == BothEnds,
		Diagonal: o.Diagonal, Budget: src.Budget,
	}
	if o.Start != nil {
		how.Starts = []board.Cell{*o.Start}
	}
	if o.Goal != nil {
		how.Goals = []board.Cell{*o.Goal}
	}
	return raster.Read(source, how)
}

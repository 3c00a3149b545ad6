package read

import (
	"fmt"

	"puzzlekit/internal/maze/raster"
	"puzzlekit/internal/text"
)

const (
	imageLayout  = "image"
	pixelsLayout = "pixels" // an image in which a cell is a pixel, however thick its walls
)

func (o Options) namesPicture() bool { return o.Layout == imageLayout || o.Layout == pixelsLayout }

// readPicture also finds the ends that are needed.
func (o Options) readPicture(src *text.Source) (*draft, error) {
	const images = "a PNG, GIF, JPEG, BMP or WebP image"
	d := o.newDraft(src)
	switch kind := src.Kind(); {
	case src.Err() != nil:
		return nil, src.Err()
	case !raster.CanDecode(kind) && o.namesPicture():
		return nil, d.errorf("this is %s; expected a maze as %s", kind, images)
	case !raster.CanDecode(kind):
		return nil, d.errorf("this is %s; expected a maze as text, or %s", kind, images)
	case !o.IsAuto() && !o.namesPicture():
		return nil, d.errorf("this is %s; expected text, for --input-format %s", kind, o.Layout)
	case o.StartMark != "" || o.GoalMark != "":
		return nil, d.errorf("this is %s, which has no characters; expected --start or --goal, in pixels", kind)
	}
	scan, err := o.scan(src)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", src.Name(), err)
	}
	m := d.maze
	m.Open, m.ThinWalls = scan.Open, scan.ThinWalls
	m.Style.Image = scan
	d.starts, d.goals = scan.StartCells, scan.GoalCells
	if m.ThinWalls {
		closeGaps(m)
	}
	for _, note := range scan.Notes {
		src.NoteAssumption(note)
	}
	return d, nil
}

func (o Options) scan(src *text.Source) (*raster.Scan, error) {
	source, err := raster.Decode(src.Binary(), src.Kind(), src.Budget)
	if err != nil {
		return nil, err
	}
	return raster.Read(source, raster.Options{
		Invert: o.Invert, AsPixels: o.Layout == pixelsLayout, ClosesSeams: o.Layout == imageLayout,
		Starts: o.Starts, Goals: o.Goals, NeedsStart: o.Needs != NoEnds, NeedsGoal: o.Needs == BothEnds,
		Diagonal: o.Diagonal, Budget: src.Budget,
	})
}

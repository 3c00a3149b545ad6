package run

import (
	"bytes"
	"fmt"
	"time"

	"puzzlekit/internal/picture"
)

const frameDelay = 100 * time.Millisecond

// Draw adds a picture to the output, whose format is png, svg or gif. A file holds one image, so
// the pictures of a run are written together at its end: side by side, or as the frames of a GIF.
func (s *Session) Draw(p picture.Picture) error {
	if err := p.Check(); err != nil {
		return Fatal(err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pictures = append(s.pictures, p)
	if s.pixels += p.Pixels(); s.pixels > picture.MaxPixels || len(s.pictures) > picture.MaxPictures {
		return Fatal(fmt.Errorf("one image holds at most %d boards and %d pixels; ask for fewer, or for another format",
			picture.MaxPictures, picture.MaxPixels))
	}
	return nil
}

// Pen colours text if the output should be in colour.
func (s *Session) Pen() picture.Pen { return picture.Pen(s.color) }

// writePictures writes the image whole or not at all.
func (s *Session) writePictures() error {
	if len(s.pictures) == 0 {
		return nil
	}
	var image bytes.Buffer
	var err error
	switch s.format {
	case "svg":
		err = picture.WriteSVG(s.ctx, &image, s.pictures...)
	case "gif":
		err = picture.WriteGIF(s.ctx, &image, frameDelay, s.pictures...)
	default:
		err = picture.WritePNG(s.ctx, &image, s.pictures...)
	}
	if err != nil {
		return err
	}
	return s.Out.Put(image.Bytes())
}

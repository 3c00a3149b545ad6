package trace

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/picture"
)

// Limits on a film: its frames, and the side of its board in cells.
const (
	MaxFilmSteps = picture.MaxPictures
	MaxFilmSide  = 64
)

// Proportions of a frame, in pixels.
const (
	boardPixels   = 520
	smallestCell  = 12
	largestCell   = 130
	captionPixels = 24 // the size of the type
	framePixels   = 16 // the margin
)

const longestLine = 40 // characters of a caption

// How long a frame is shown.
const (
	stepDelay  = 500 * time.Millisecond
	pruneDelay = 300 * time.Millisecond
	pauseDelay = 2 * time.Second // at a solution, and at the end
)

// film is a frame for each event: the board, a mark on the cell in question, and a caption.
type film struct {
	budget *budget.Budget
	search search
	frames []picture.Picture
}

// CheckBoard refuses a board whose cells could not be made out. A [Story] calls it before it draws.
func CheckBoard(rows, cols int) error {
	if max(rows, cols) > MaxFilmSide {
		return fmt.Errorf("a trace draws a board of at most %d cells a side; expected another format", MaxFilmSide)
	}
	return nil
}

func (f *film) begin(s search) error {
	f.search = s
	return nil
}

func (f *film) add(step int, e *Event) error {
	if step > MaxFilmSteps {
		return tooManySteps("film", MaxFilmSteps)
	}
	frame, err := f.search.draw()
	if err != nil {
		return err
	}
	fitBoard(&frame)
	markEvent(&frame, e)
	name, remark := e.words()
	if e.Kind == Found {
		name, remark = "", cmp.Or(name, emptySolution)
	}
	first, second := wrap(remark)
	heading := fmt.Sprintf("%s, step %d", shorten(f.search.title, longestLine-12), step)
	addCaption(&frame, heading, string(e.Kind)+" "+name, first, second)
	switch e.Kind {
	case Found:
		frame.Delay = pauseDelay
	case Prune:
		frame.Delay = pruneDelay
	default:
		frame.Delay = stepDelay
	}
	f.frames = append(f.frames, frame)
	return f.budget.Keep(frame.Bytes(), "the film")
}

func (f *film) end() ([]picture.Picture, error) {
	if f.frames != nil {
		f.frames[len(f.frames)-1].Delay = pauseDelay
	}
	return f.frames, nil
}

func fitBoard(p *picture.Picture) {
	p.CellPixels = min(largestCell, max(smallestCell, boardPixels/max(1, p.Rows, p.Cols)))
	p.Margin = framePixels
}

// markEvent frames the board at a solution, and a cell that is tried.
// One that is pruned is crossed, and one that is undone dashed.
func markEvent(p *picture.Picture, e *Event) {
	const width = 0.07
	spot := cmp.Or(e.Cell, e.Spot)
	if spot == nil {
		p.Rule(p.Rows, p.Cols, 10/float64(p.CellPixels), picture.Start)
		return
	}
	at := picture.Center(spot.Row, spot.Col)
	if e.Kind == Prune {
		onBoard := picture.Point{X: min(max(0, at.X), float64(p.Cols)), Y: min(max(0, at.Y), float64(p.Rows))}
		size := 0.32
		if onBoard != at { // the cross stands on the edge, and must fit the margin
			size = min(size, 0.6*framePixels/float64(p.CellPixels))
		}
		drawCross(p, onBoard, size, 2*width, picture.Paper) // so that it shows on a path too
		drawCross(p, onBoard, size, width, picture.Trail)
		return
	}
	corners := []picture.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}}
	for i, corner := range corners {
		corners[i] = picture.Point{X: at.X + 0.45*corner.X, Y: at.Y + 0.45*corner.Y}
	}
	if e.Kind != Undo {
		p.Line(width, picture.Accent, corners...)
		return
	}
	for i := range 4 {
		p.Dashes(corners[i], corners[i+1], 3, width, picture.Ink)
	}
}

// wrap breaks a long line after a comma, or else at a space.
func wrap(line string) (first, second string) {
	line = strings.Join(strings.Fields(line), " ")
	fitting := shorten(line, longestLine)
	for _, gap := range []string{", ", " "} {
		if at := strings.LastIndex(fitting, gap); at >= 0 && fitting != line {
			return line[:at+len(gap)], line[at+len(gap):]
		}
	}
	return line, ""
}

// addCaption writes lines under the board, and widens a narrow board to hold them.
func addCaption(p *picture.Picture, lines ...string) {
	cell, rows, cols := float64(p.CellPixels), p.Rows, p.Cols
	size, room := captionPixels/cell, (boardPixels-framePixels)/cell
	for i, line := range lines {
		label := picture.Label{Text: shorten(line, longestLine), IsFromLeft: true, Color: picture.Ink, Bold: i == 1}
		label.Size = min(size, room/picture.TextWidth(label.Text, 1)) // capitals, as in a maze's moves, are wide
		label.At.Y = float64(rows) + 1.3*size*float64(i+1)
		if i == 0 {
			label.Color = picture.Muted
		}
		p.Labels = append(p.Labels, label)
	}
	p.Rows += (4*captionPixels*len(lines)/3 + p.CellPixels - 1) / p.CellPixels
	p.Cols = max(cols, int(math.Ceil(room)))
	if fill := p.Fill; fill != nil {
		p.Fill = func(row, col int) picture.Color {
			if row >= rows || col >= cols {
				return picture.Paper
			}
			return fill(row, col)
		}
	}
}

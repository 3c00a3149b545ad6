package mazecmd

import (
	"bytes"
	"encoding/json"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/maze"
	"puzzlekit/internal/picture"
)

// printer writes the answers of one run.
type printer struct {
	*run.Session
	paintsInput bool // a PNG may be the input picture with the path on it
	hasGrid     bool // a grid has been written, so the next needs an empty line before it
	line        []byte
}

var pathFormats = run.Formats[func(*printer, *maze.Maze, maze.Path) error]{
	{Name: "moves", Write: (*printer).moves},
	{Name: "length", Write: (*printer).length},
	{Name: "path", Write: (*printer).cells},
	{Name: "grid", Write: (*printer).drawPath},
	{Name: "json", Write: (*printer).pathJSON},
	{Name: "png", Write: (*printer).png},
	{Name: "svg", Write: (*printer).drawPath},
	{Name: "pdf", Write: (*printer).drawPath},
}

// put writes a line, and keeps its memory for the next.
func (p *printer) put(line []byte) error {
	line = append(line, '\n')
	p.line = line[:0]
	return p.Out.Put(line)
}

func (p *printer) moves(m *maze.Maze, path maze.Path) error {
	return p.put(maze.AppendMoves(p.line, m, path))
}

func (p *printer) traced(m *maze.Maze, path maze.Path) error {
	return p.Trace.Found(string(maze.AppendMoves(nil, m, path)))
}

func (p *printer) length(m *maze.Maze, path maze.Path) error {
	return p.put(maze.AppendLength(p.line, m.Length(path)))
}

func (p *printer) cells(m *maze.Maze, path maze.Path) error {
	line := p.line
	for c := range path.Cells(m.Start) {
		line = append(c.Append(line), ' ')
	}
	return p.put(line[:len(line)-1])
}

type pathObject struct {
	Status run.Status  `json:"status"`
	Moves  *string     `json:"moves,omitempty"`
	Length json.Number `json:"length,omitempty"`
	Start  grid.Cell   `json:"start"`
	Goal   grid.Cell   `json:"goal"`
}

func newPathObject(a maze.Answer) pathObject {
	object := pathObject{Status: run.None, Start: a.Start, Goal: a.Goal}
	if a.Found {
		object.Status = run.Solved
		object.Length = json.Number(maze.AppendLength(nil, a.Length))
	}
	return object
}

func (p *printer) pathJSON(m *maze.Maze, path maze.Path) error {
	ends := maze.Query{Start: m.Start, Goal: path.End(m.Start)}
	object := newPathObject(maze.Answer{Query: ends, Length: m.Length(path), Found: true})
	object.Moves = new(string(maze.AppendMoves(nil, m, path)))
	return p.WriteJSON(object)
}

func (p *printer) scenarioAnswer(a maze.Answer) error {
	if !a.Found {
		p.MarkUnsolved()
	}
	switch {
	case p.IsJSON():
		return p.WriteJSON(newPathObject(a))
	case !a.Found:
		return p.WriteNoSolution()
	}
	return p.put(maze.AppendLength(p.line, a.Length))
}

func (p *printer) drawPath(m *maze.Maze, path maze.Path) error {
	if !p.IsPicture() {
		defer p.Budget.Mark()() // a picture keeps its view until the run ends
	}
	view, err := maze.ViewPath(m, path, p.Budget)
	if err != nil {
		return err
	}
	return p.show(view)
}

// png draws on the user's own picture, if there is one.
func (p *printer) png(m *maze.Maze, path maze.Path) error {
	if m.Style.Image == nil || !p.paintsInput {
		return p.drawPath(m, path)
	}
	painted, err := maze.Paint(m, path, p.Budget)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := picture.EncodePNG(p.Context(), &file, painted); err != nil {
		return err
	}
	return p.Out.Put(file.Bytes())
}

func (p *printer) picture(view maze.View) picture.Picture {
	if p.IsPDF() {
		return view.Sheet()
	}
	return view.Picture()
}

// separate puts an empty line before each grid but the first.
func (p *printer) separate() error {
	if p.hasGrid {
		return p.put(p.line)
	}
	p.hasGrid = true
	return nil
}

// show writes a view as a picture or as a grid.
func (p *printer) show(view maze.View) error {
	if p.IsPicture() {
		return p.Draw(p.picture(view))
	}
	if err := p.separate(); err != nil {
		return err
	}
	for line := range view.Lines(p.Pen()) {
		if err := p.put(append(p.line, line...)); err != nil {
			return err
		}
	}
	return nil
}

package maze

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/picture"
)

// Proportions of a picture. Widths are in cells.
const (
	maxCell      = 24 // pixels
	minLinedCell = 8  // pixels; below this a path or a thin wall is cells, not a line
	wallWidth    = 0.14
	pathWidth    = 0.34
	landingWidth = 0.55
	endWidth     = 0.7
)

// Picture draws the view afresh, whatever the maze came from.
func (v View) Picture() picture.Picture {
	m := v.maze
	p := picture.Picture{Title: "A maze", Rows: m.Rows(), Cols: m.Cols()}
	p.CellPixels = picture.FitCell(p.Rows, p.Cols, maxCell)
	if p.CellPixels < minLinedCell {
		p.Rows, p.Cols = m.Open.Rows, m.Open.Cols
		p.CellPixels = picture.FitCell(p.Rows, p.Cols, maxCell)
		p.Fill = shadeCosts(m, func(row, col int) picture.Color { return v.role(Cell{Row: row, Col: col}) })
		return p
	}
	if v.hasCostLabels() {
		return v.labelCosts(p)
	}
	p.Margin = p.CellPixels / 2
	ground := View{maze: m}
	if v.color == picture.Tint {
		ground.marked, ground.color = v.marked, v.color
	}
	p.Fill = shadeCosts(m, func(row, col int) picture.Color {
		bit := m.Bit(Cell{Row: row, Col: col})
		if v.role(bit) == brokenColor() {
			return brokenColor()
		}
		return ground.role(bit)
	})
	if m.ThinWalls {
		ground.drawWalls(&p, board.Right)
		ground.drawWalls(&p, board.Down)
		v.drawBrokenWalls(&p)
	} else if len(v.starts) > 0 { // without it, a path along the edge would seem to leave the maze
		p.Rule(p.Rows, p.Cols, wallWidth, picture.Ink)
	}
	v.drawPathAndMarks(&p)
	return p
}

// drawPathAndMarks draws the path, and over it the ends, keys and doors.
func (v View) drawPathAndMarks(p *picture.Picture) {
	m := v.maze
	if len(v.path) > 0 {
		p.Line(pathWidth, picture.Trail, bends(m.Start, v.path)...)
	}
	if m.Knight { // two leaps in line would look like one
		for c := range v.path.Cells(m.Start) {
			p.Line(landingWidth, picture.Trail, center(c))
		}
	}
	for _, end := range slices.Concat(v.starts, v.goals) {
		p.Line(endWidth, v.role(m.Bit(end)), center(end))
	}
	for _, c := range slices.SortedFunc(maps.Keys(m.Letters), Cell.Compare) {
		letter := m.Letters[c]
		if v.role(m.Bit(c)) == letterColor(letter) { // the letter would be lost on the path's line
			p.Line(endWidth, letterColor(letter), center(c))
		}
		p.Labels = append(p.Labels, boldLabel(c, string(letter), picture.Ink))
	}
}

func center(c Cell) picture.Point { return picture.Center(c.Row, c.Col) }

// postPoint is where a post of a maze with thin walls is drawn.
func postPoint(bit Cell) picture.Point {
	return picture.Point{X: float64(bit.Col / 2), Y: float64(bit.Row / 2)}
}

func boldLabel(c Cell, text string, color picture.Color) picture.Label {
	return picture.Label{Row: c.Row, Col: c.Col, Text: text, Color: color, Bold: true}
}

// drawBrokenWalls draws over each thin wall that the path crosses.
func (v View) drawBrokenWalls(p *picture.Picture) {
	m := v.maze
	for bit := range m.Steps(v.path).Cells(m.Bit(m.Start)) {
		if v.role(bit) == brokenColor() {
			p.Line(pathWidth, brokenColor(), postPoint(bit), postPoint(board.DownRight.From(bit)))
		}
	}
}

// HeatMap colours each cell by its distance, and writes that in it if there is room: up to 83 cells a side.
func (d *Distances) HeatMap() picture.Picture {
	bare := *d.maze
	bare.Weights, bare.Letters = nil, nil
	p := ViewMaze(&bare).Picture()
	ground := p.Fill
	wallsAreCells := p.Rows != bare.Rows() // thin walls, in a picture too large for lines
	p.Fill = func(row, col int) picture.Color {
		c := Cell{Row: row, Col: col}
		if wallsAreCells { // the way between two cells takes the colour of one
			c = Cell{Row: min(row/2, bare.Rows()-1), Col: min(col/2, bare.Cols()-1)}
		}
		color := ground(row, col)
		if distance, isReached := d.At(c); isReached && color != picture.Ink {
			return picture.Heat(distance / cmp.Or(d.Max, 1))
		}
		return color
	}
	if p.CellPixels == maxCell && p.Margin > 0 {
		p.CellPixels = picture.FitCell(p.Rows, p.Cols, 2*maxCell)
		p.Labels = d.labels()
	}
	if p.Margin > 0 && !bare.ThinWalls {
		p.Rule(p.Rows, p.Cols, wallWidth/2, picture.Ink)
	}
	return p
}

func (d *Distances) labels() (labels []picture.Label) {
	for c := range openRegion(d.maze).Cells() {
		if distance, isReached := d.At(c); isReached {
			number := string(AppendLength(nil, math.Round(100*distance)/100))
			labels = append(labels, picture.Label{Row: c.Row, Col: c.Col, Text: number, Color: picture.Ink})
		}
	}
	return labels
}

// Sheet is [View.Picture] for printing in black and white: the ends have letters, and solid walls are pale.
func (v View) Sheet() picture.Picture {
	p := v.Picture()
	if hasDots := p.Margin > 0 && !v.hasCostLabels(); hasDots {
		for _, start := range v.starts {
			p.Labels = append(p.Labels, boldLabel(start, "S", picture.Paper))
		}
		for _, goal := range v.goals {
			if v.role(v.maze.Bit(goal)) == picture.Goal && v.maze.Letters[goal] == 0 {
				p.Labels = append(p.Labels, boldLabel(goal, "G", picture.Paper))
			}
		}
	}
	if fill := p.Fill; v.maze.Weights == nil && v.color != picture.Tint {
		p.Fill = func(row, col int) picture.Color {
			if color := fill(row, col); color != picture.Ink {
				return color
			}
			return picture.Faint
		}
	}
	return p
}

func (v View) hasCostLabels() bool {
	return v.maze.Weights != nil && picture.FitCell(v.maze.Rows(), v.maze.Cols(), maxCell) == maxCell
}

// labelCosts writes each cell's cost in it. A line would hide those, so the path is filled cells.
func (v View) labelCosts(p picture.Picture) picture.Picture {
	m := v.maze
	p.CellPixels = picture.FitCell(p.Rows, p.Cols, 2*maxCell)
	p.Margin = maxCell / 2
	isOnPath := map[Cell]bool{}
	for c := range m.Steps(v.path).Cells(m.Start) {
		isOnPath[c] = true
	}
	p.Fill = func(row, col int) picture.Color {
		c := Cell{Row: row, Col: col}
		if isOnPath[c] && v.role(c) == picture.Tint { // a film shows the path among the visited cells
			return picture.Trail
		}
		return v.role(c)
	}
	for index := range m.Open.Indices() {
		c := m.Open.Cell(index)
		cost := string(appendCost(nil, m.Weights.At(index)))
		label := picture.Label{Row: c.Row, Col: c.Col, Text: cost, Color: picture.Ink}
		if letter := m.Letters[c]; letter != 0 {
			label = boldLabel(c, string(letter), picture.Ink)
			if isOnPath[c] { // the cell has the colour of its letter
				label.Color = picture.Trail
			}
		} else if role := p.Fill(c.Row, c.Col); role != picture.Paper && role != picture.Tint {
			label = boldLabel(c, cost, picture.Paper)
		}
		p.Labels = append(p.Labels, label)
	}
	p.Rule(1, 1, wallWidth/4, picture.Faint)
	p.Rule(p.Rows, p.Cols, wallWidth/2, picture.Ink)
	return p
}

// shadeCosts makes the costlier open cells darker, where there is no room for numbers.
func shadeCosts(m *Maze, fill func(row, col int) picture.Color) func(row, col int) picture.Color {
	if m.Weights == nil {
		return fill
	}
	most := 0.0
	for index := range m.Open.Indices() {
		most = max(most, m.Weights.At(index))
	}
	shades := [...]picture.Color{picture.Paper, picture.Faint, picture.Muted}
	return func(row, col int) picture.Color {
		if color := fill(row, col); color != picture.Paper || most == 0 {
			return color
		}
		cost := m.Weights.At(m.Index(Cell{Row: row, Col: col}))
		shade := int(float64(len(shades)) * cost / most)
		return shades[min(shade, len(shades)-1)]
	}
}

// bends is the points at which a path starts, turns and ends.
func bends(at Cell, path Path) []picture.Point {
	points := []picture.Point{center(at)}
	for i, move := range path {
		at = move.From(at)
		if i == len(path)-1 || path[i+1] != move {
			points = append(points, center(at))
		}
	}
	return points
}

// drawWalls draws a line for each straight run of thin walls in one direction.
func (v View) drawWalls(p *picture.Picture, along Move) {
	open := v.maze.Open
	for row := 0; row < open.Rows; row += 2 {
		for col := 0; col < open.Cols; col += 2 {
			from := Cell{Row: row, Col: col}
			if v.isWall(along.Opposite().From(from)) {
				continue // the run began earlier
			}
			to := from
			for v.isWall(along.From(to)) {
				to = along.From(along.From(to))
			}
			if to != from {
				p.Line(wallWidth, picture.Ink, postPoint(from), postPoint(to))
			}
		}
	}
}

// Paint draws a path on the image that the maze was read from.
func Paint(m *Maze, p Path, b *budget.Budget) (image.Image, error) {
	return m.Style.Image.Paint(m.Bit(m.Start), m.Steps(p), b)
}

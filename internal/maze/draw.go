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
	largestCell    = 24 // pixels
	leastLinedCell = 8  // pixels; below this a path or a thin wall is cells, not a line
	wallWidth      = 0.14
	pathWidth      = 0.34
	landingWidth   = 0.55
	endWidth       = 0.7
)

// Picture draws the view afresh, whatever the maze came from.
func (v View) Picture() picture.Picture {
	m := v.maze
	p := picture.Picture{Title: "A maze", Rows: m.Rows(), Cols: m.Cols()}
	p.CellPixels = picture.FitCell(p.Rows, p.Cols, largestCell)
	if p.CellPixels < leastLinedCell {
		p.Rows, p.Cols = m.Open.Rows, m.Open.Cols
		p.CellPixels = picture.FitCell(p.Rows, p.Cols, largestCell)
		p.Fill = func(row, col int) picture.Color { return v.role(Cell{Row: row, Col: col}) }
		p.Fill = shadeCosts(m, p.Fill)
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
	p.Fill = func(row, col int) picture.Color {
		bit := m.Bit(Cell{Row: row, Col: col})
		if v.role(bit) == brokenColor() {
			return brokenColor()
		}
		return ground.role(bit)
	}
	p.Fill = shadeCosts(m, p.Fill)
	if m.ThinWalls {
		p.Strokes = slices.Concat(ground.walls(board.Right), ground.walls(board.Down), v.brokenWalls())
	} else if len(v.starts) > 0 { // without it, a path along the edge would seem to leave the maze
		p.Rule(p.Rows, p.Cols, wallWidth, picture.Ink)
	}
	if len(v.path) > 0 {
		p.Strokes = append(p.Strokes, picture.Stroke{Points: bends(m.Start, v.path), Width: pathWidth, Color: picture.Trail})
	}
	if m.Knight { // two leaps in line would look like one
		for c := range v.path.Cells(m.Start) {
			p.Line(landingWidth, picture.Trail, picture.Center(c.Row, c.Col))
		}
	}
	for _, end := range slices.Concat(v.starts, v.goals) {
		dot := []picture.Point{picture.Center(end.Row, end.Col)}
		p.Strokes = append(p.Strokes, picture.Stroke{Points: dot, Width: endWidth, Color: v.role(m.Bit(end))})
	}
	for _, c := range slices.SortedFunc(maps.Keys(m.Letters), Cell.Compare) {
		letter := m.Letters[c]
		if v.role(m.Bit(c)) == letterColor(letter) { // the letter would be lost on the path's line
			p.Line(endWidth, letterColor(letter), picture.Center(c.Row, c.Col))
		}
		p.Labels = append(p.Labels, picture.Label{Row: c.Row, Col: c.Col, Text: string(letter), Color: picture.Ink, Bold: true})
	}
	return p
}

// brokenWalls is a stroke over each thin wall that the path crosses.
func (v View) brokenWalls() (strokes []picture.Stroke) {
	m := v.maze
	for bit := range m.Steps(v.path).Cells(m.Bit(m.Start)) {
		if v.role(bit) == brokenColor() {
			from := picture.Point{X: float64(bit.Col / 2), Y: float64(bit.Row / 2)}
			to := picture.Point{X: float64((bit.Col + 1) / 2), Y: float64((bit.Row + 1) / 2)}
			strokes = append(strokes, picture.Stroke{Points: []picture.Point{from, to}, Width: pathWidth, Color: brokenColor()})
		}
	}
	return strokes
}

// HeatMap colours each cell by its distance, and writes that in it where there is room.
func (d *Distances) HeatMap() picture.Picture {
	bare := *d.maze
	bare.Weights, bare.Letters = nil, nil
	p := ViewMaze(&bare).Picture()
	ground, isOfBits := p.Fill, p.Rows != bare.Rows()
	p.Fill = func(row, col int) picture.Color {
		c := Cell{Row: row, Col: col}
		if isOfBits { // the way between two cells takes the colour of one
			c = Cell{Row: min(row/2, bare.Rows()-1), Col: min(col/2, bare.Cols()-1)}
		}
		color := ground(row, col)
		if distance, isReached := d.At(c); isReached && color != picture.Ink {
			return picture.Heat(distance / cmp.Or(d.Max, 1))
		}
		return color
	}
	if p.CellPixels == largestCell && p.Margin > 0 {
		p.CellPixels, p.Labels = picture.FitCell(p.Rows, p.Cols, 2*largestCell), d.labels()
	}
	if p.Margin > 0 && !bare.ThinWalls {
		p.Rule(p.Rows, p.Cols, wallWidth/2, picture.Ink)
	}
	return p
}

func (d *Distances) labels() (labels []picture.Label) {
	for c := range (Region{d.maze, d.maze.Open}).Cells() {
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
		label := func(end Cell, letter string) {
			p.Labels = append(p.Labels, picture.Label{Row: end.Row, Col: end.Col, Text: letter, Color: picture.Paper, Bold: true})
		}
		for _, start := range v.starts {
			label(start, "S")
		}
		for _, goal := range v.goals {
			if v.role(v.maze.Bit(goal)) == picture.Goal && v.maze.Letters[goal] == 0 {
				label(goal, "G")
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
	return v.maze.Weights != nil && picture.FitCell(v.maze.Rows(), v.maze.Cols(), largestCell) == largestCell
}

// labelCosts writes each cell's cost in it. A line would hide those, so the path is filled cells.
func (v View) labelCosts(p picture.Picture) picture.Picture {
	m := v.maze
	p.CellPixels, p.Margin = picture.FitCell(p.Rows, p.Cols, 2*largestCell), largestCell/2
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
		label := picture.Label{Row: c.Row, Col: c.Col, Text: string(appendCost(nil, m.Weights.At(index))), Color: picture.Ink}
		if letter := m.Letters[c]; letter != 0 {
			label.Text, label.Bold = string(letter), true
			if isOnPath[c] { // the cell has the colour of its letter
				label.Color = picture.Trail
			}
		} else if role := p.Fill(c.Row, c.Col); role != picture.Paper && role != picture.Tint {
			label.Color, label.Bold = picture.Paper, true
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
		return shades[min(len(shades)-1, int(float64(len(shades))*m.Weights.At(m.Index(Cell{Row: row, Col: col}))/most))]
	}
}

// bends is the points at which a path starts, turns and ends.
func bends(at Cell, path Path) []picture.Point {
	points := []picture.Point{picture.Center(at.Row, at.Col)}
	for i, move := range path {
		at = move.From(at)
		if i == len(path)-1 || path[i+1] != move {
			points = append(points, picture.Center(at.Row, at.Col))
		}
	}
	return points
}

// walls is a stroke for each straight run of thin walls in one direction.
func (v View) walls(along Move) []picture.Stroke {
	open := v.maze.Open
	point := func(post Cell) picture.Point {
		return picture.Point{X: float64(post.Col / 2), Y: float64(post.Row / 2)}
	}
	var strokes []picture.Stroke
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
				strokes = append(strokes, picture.Stroke{Points: []picture.Point{point(from), point(to)}, Width: wallWidth, Color: picture.Ink})
			}
		}
	}
	return strokes
}

// Paint draws a path on the image that the maze was read from.
func Paint(m *Maze, p Path, b *budget.Budget) (image.Image, error) {
	return m.Style.Image.Paint(m.Bit(m.Start), m.Steps(p), b)
}

// Walled puts a wall around a grid, with a gap above its top left cell and one below its bottom
// right, so that a picture of it shows its ends.
func Walled(m *Maze, b *budget.Budget) (*Maze, error) { return walled(m, m.Rows(), m.Cols(), b) }

// Lined is [Walled] with thin walls, for a perfect or braided maze that is to be printed. The last
// row or column of an even side has no rooms, and is left out.
func Lined(m *Maze, b *budget.Budget) (*Maze, error) {
	lined, err := walled(m, (m.Rows()-1)|1, (m.Cols()-1)|1, b)
	if err != nil {
		return nil, err
	}
	for _, gap := range []Cell{lined.Start, lined.Goals[0]} {
		lined.Open.Clear(lined.Index(gap))
		lined.Style.Gaps = append(lined.Style.Gaps, lined.Index(gap))
	}
	lined.ThinWalls = true
	lined.Start, lined.Starts[0], lined.Goals[0] = Cell{}, Cell{}, Cell{Row: lined.Rows() - 1, Col: lined.Cols() - 1}
	return lined, nil
}

func walled(m *Maze, rows, cols int, b *budget.Budget) (*Maze, error) {
	open, err := board.New(rows+2, cols+2, b)
	if err != nil {
		return nil, err
	}
	for index := range m.Open.Indices() {
		if c := m.Open.Cell(index); c.Row < rows && c.Col < cols {
			open.Set(open.Index(board.DownRight.From(c)))
		}
	}
	start, goal := Cell{Col: 1}, Cell{Row: open.Rows - 1, Col: open.Cols - 2}
	open.Set(open.Index(start))
	open.Set(open.Index(goal))
	return &Maze{Start: start, Starts: []Cell{start}, Goals: []Cell{goal}, Open: open, Style: m.Style}, nil
}

package mazecmd

import (
	"errors"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/maze"
	"puzzlekit/internal/maze/board"
)

var mazeFormats = run.Formats[func(*printer, *maze.Maze) error]{
	{Name: "grid", Write: func(p *printer, m *maze.Maze) error { return p.show(maze.ViewMaze(m)) }},
	{Name: "json", Write: (*printer).mazeJSON},
	{Name: "png", Write: (*printer).drawWalled},
	{Name: "svg", Write: (*printer).drawWalled},
	{Name: "pdf", Write: (*printer).drawWalled},
}

type generateOptions struct {
	run.Generation
	design maze.GenerateOptions
}

func newGenerate() *cobra.Command {
	o := &generateOptions{design: maze.GenerateOptions{Kind: maze.Perfect}}
	cmd := &cobra.Command{
		Use:   "generate --rows R --cols C",
		Short: "Make a maze",
		Long: `Prints a grid of R rows and C columns whose ends are the top left and the bottom right.

A perfect maze has one way between any two cells, and a braid has loops in place of dead ends.
In a random maze each cell is a wall by chance, so there may be no way. A picture adds an
outer wall, with a gap at each end.`,
		Example: `  puzzle maze generate --rows 21 --cols 61 | puzzle maze -f grid
  puzzle maze generate --rows 41 --cols 41 --kind braid --seed 7 -o maze.png
  puzzle maze generate --rows 500 --cols 500 --kind random --density 0.25
  puzzle maze generate --rows 39 --cols 29 --number 4 --answers --title Mazes -o mazes.pdf`,
		Args: cobra.NoArgs,
	}
	run.Int(cmd, &o.design.Rows, "rows", "height, walls included", 1, board.MaxSide)
	run.Int(cmd, &o.design.Cols, "cols", "width, walls included", 1, board.MaxSide)
	run.Enum(cmd, &o.design.Kind, "kind", "what to make", maze.Kinds...)
	cmd.Flags().Float64Var(&o.design.Density, "density", 0.3, "the chance `P` of a wall, for --kind random")
	o.AddFlags(cmd, "mazes")
	spec := run.Spec{Formats: mazeFormats.Names(), Default: "grid", Sheet: run.SheetWithAnswers, Unit: unit}
	run.Attach(cmd, spec, func(s *run.Session, _ []string) error { return o.run(cmd, s) })
	return cmd
}

func (o *generateOptions) check(cmd *cobra.Command) error {
	switch d := o.design; {
	case d.Rows == 0 || d.Cols == 0:
		return errors.New("the maze needs a size; expected --rows R and --cols C")
	case d.Kind != maze.Random:
		return run.RejectFlags(cmd, "without --kind random", "density")
	case d.Density >= 0 && d.Density <= 1:
		return nil
	}
	return errors.New("--density is out of range; expected a number from 0 to 1")
}

func (o *generateOptions) run(cmd *cobra.Command, s *run.Session) error {
	if err := o.check(cmd); err != nil {
		return err
	}
	out := &printer{Session: s}
	write := mazeFormats.Pick(s, "grid")
	if s.IsPDF() && (o.design.Kind == maze.Perfect || o.design.Kind == maze.Braid) {
		write = (*printer).drawLined
	}
	s.Budget.UseEngine(string(o.design.Kind))
	generate := func(r *rand.Rand) (*maze.Maze, error) {
		return maze.Generate(s.Context(), o.design, r, maze.Options{Budget: s.Budget})
	}
	return run.Generate(s, o.Generation, generate, func(m *maze.Maze) error { return write(out, m) })
}

func (p *printer) drawWalled(m *maze.Maze) error { return p.drawPuzzle(m, maze.Walled) }
func (p *printer) drawLined(m *maze.Maze) error  { return p.drawPuzzle(m, maze.Lined) }

// drawPuzzle encloses a maze in an outer wall and draws it, and then its answer if that is wanted.
func (p *printer) drawPuzzle(bare *maze.Maze, enclose func(*maze.Maze, *budget.Budget) (*maze.Maze, error)) error {
	m, err := enclose(bare, p.Budget)
	if err != nil {
		return err
	}
	view := maze.ViewMaze(m)
	if p.IsPDF() {
		view, err = maze.ViewEnds(m, p.Budget)
		if err != nil {
			return err
		}
	}
	if err := p.show(view); err != nil || !p.WantsAnswers() {
		return err
	}
	path, found, err := maze.Shortest(p.Context(), m, maze.Options{Budget: p.Budget})
	if err != nil {
		return err
	}
	if !found {
		p.Notef("a maze has no way through, so its answer shows no path")
		return p.DrawAnswer(p.picture(view))
	}
	solved, err := maze.ViewPath(m, path, p.Budget)
	if err != nil {
		return err
	}
	return p.DrawAnswer(p.picture(solved))
}

func (p *printer) mazeJSON(m *maze.Maze) error {
	const copies = 3 // the rows, and the encoder's growing buffer
	if err := p.Budget.Reserve(copies*int64(m.Rows())*int64(m.Cols()), "the JSON text"); err != nil {
		return err
	}
	var rows []string
	for line := range maze.ViewMaze(m).Lines(false) {
		rows = append(rows, string(line))
	}
	object := struct {
		Status run.Status  `json:"status"`
		Grid   []string    `json:"grid"`
		Start  *grid.Cell  `json:"start,omitempty"`
		Goal   *grid.Cell  `json:"goal,omitempty"`
		Starts []grid.Cell `json:"starts,omitempty"`
		Goals  []grid.Cell `json:"goals,omitempty"`
	}{Status: run.Solved, Grid: rows}
	object.Start, object.Starts = oneOrSeveral(m.Starts)
	object.Goal, object.Goals = oneOrSeveral(m.Goals)
	return p.WriteJSON(object)
}

func oneOrSeveral(cells []grid.Cell) (*grid.Cell, []grid.Cell) {
	if len(cells) == 1 {
		return &cells[0], nil
	}
	return nil, cells
}

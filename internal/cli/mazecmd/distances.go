package mazecmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/maze"
	"puzzlekit/internal/text"
)

func newDistances() *cobra.Command {
	var r rules
	var wantsMax bool
	cmd := &cobra.Command{
		Use:   "distances [FILE...]",
		Short: "Show how far each cell is from the start",
		Long: `Prints each cell's distance from the nearest start, with '#' for a wall and '-' for a cell that is
out of reach. A picture is a heat map. Every cell with the --start-mark is a start.`,
		Example: `  puzzle maze distances maze.txt
  puzzle maze distances forest.txt --start-mark F --max
  puzzle maze distances board.txt --start 1,1 --moves knight
  puzzle maze distances maze.png -o heat.png`,
	}
	r.addFlags(cmd, maze.StartOnly)
	cmd.Flags().BoolVar(&wantsMax, "max", false, "print only the greatest distance")
	spec := drawingSpec([]string{"grid", "json", "png", "svg", "pdf"})
	run.Attach(cmd, spec, func(s *run.Session, files []string) error {
		if err := r.check(cmd); err != nil {
			return err
		}
		if wantsMax {
			if err := s.RequireFormat("to --max", "json"); err != nil {
				return err
			}
		}
		out := &printer{Session: s}
		return r.each(s, files, func(src *text.Source, m *maze.Maze) error {
			if err := r.apply(cmd, src, m); err != nil {
				return err
			}
			if len(m.Origins()) < len(m.Starts) {
				return fmt.Errorf("%s: on a map with water, distances are from one start; expected one --start", src.Name())
			}
			noteWalledEnds(src, m, "start", m.Starts)
			if wantsMax {
				return out.farthest(src, m, r.solving(s))
			}
			return out.distances(m, r.solving(s))
		})
	})
	return cmd
}

func (p *printer) farthest(src *text.Source, m *maze.Maze, o maze.Options) error {
	extent, err := maze.Farthest(p.Context(), m, o)
	switch {
	case err != nil:
		return err
	case extent.Reached == 0:
		return p.WriteNoSolution()
	case p.IsJSON():
		return p.Out.WriteLine(extentJSON(extent) + "}")
	case extent.Unreached > 0:
		src.Notef("%s out of reach", text.Plural(extent.Unreached, "open cell"))
	}
	return p.put(maze.AppendLength(p.line, extent.Max))
}

// extentJSON is an object that is not yet closed.
func extentJSON(e maze.Extent) string {
	return fmt.Sprintf(`{"status":%q,"max":%s,"unreached":%d`, run.Solved, maze.AppendLength(nil, e.Max), e.Unreached)
}

func (p *printer) distances(m *maze.Maze, o maze.Options) error {
	d, err := maze.Measure(p.Context(), m, o)
	switch {
	case err != nil:
		return err
	case d.Reached == 0:
		return p.WriteNoSolution()
	case p.IsPicture():
		return p.Draw(d.HeatMap())
	case p.IsJSON():
		return p.distancesJSON(d)
	}
	if err := p.separate(); err != nil {
		return err
	}
	for row := range d.Rows(maze.RowFormat{Separator: " ", Wall: "#", Unreached: "-"}) {
		if err := p.Out.Put(append(row, '\n')); err != nil {
			return err
		}
	}
	return nil
}

// distancesJSON writes its object a row at a time, since the cells may be many millions.
func (p *printer) distancesJSON(d *maze.Distances) error {
	before := extentJSON(d.Extent) + `,"distances":[`
	for row := range d.Rows(maze.RowFormat{Separator: ",", Wall: "null", Unreached: "-1"}) {
		if err := p.Out.Printf("%s[%s]", before, row); err != nil {
			return err
		}
		before = ","
	}
	return p.Out.WriteLine("]}")
}

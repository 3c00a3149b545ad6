package mazecmd

import (
	"math/big"
	"strconv"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/maze"
	"puzzlekit/internal/text"
)

var regionFormats = run.Formats[func(*printer, *maze.Maze, maze.Region) error]{
	{Name: "grid", Write: (*printer).drawRegion},
	{Name: "path", Write: (*printer).regionCells},
	{Name: "json", Write: (*printer).regionJSON},
	{Name: "png", Write: (*printer).drawRegion},
	{Name: "svg", Write: (*printer).drawRegion},
	{Name: "pdf", Write: (*printer).drawRegion},
}

func newReach() *cobra.Command {
	var in input
	var counts bool
	cmd := &cobra.Command{
		Use:   "reach [FILE...]",
		Short: "Show the cells that the start can reach",
		Long:  "Prints the maze with a '*' on the cells that any start can reach. The count includes the starts.",
		Example: `  puzzle maze reach maze.txt
  puzzle maze reach maze.txt --start 3,4 --count
  puzzle maze reach maze.png -o reach.png`,
	}
	in.addFlags(cmd, maze.StartOnly)
	cmd.Flags().BoolVar(&counts, "count", false, "print how many cells there are")
	spec := drawingSpec(regionFormats.Names())
	run.Attach(cmd, spec, func(s *run.Session, files []string) error {
		if counts {
			if err := s.RequireCountFormat(); err != nil {
				return err
			}
		}
		out := &printer{Session: s}
		return in.each(s, files, func(src *text.Source, m *maze.Maze) error {
			noteWalledEnds(src, m, "start", m.Starts)
			region, err := maze.Reach(s.Context(), m, in.solving(s))
			switch {
			case err != nil:
				return err
			case counts:
				return s.WriteCount(big.NewInt(int64(region.Count())))
			case region.Count() == 0:
				return s.WriteNoSolution()
			}
			return regionFormats.Pick(s, "grid")(out, m, region)
		})
	})
	return cmd
}

func (p *printer) drawRegion(_ *maze.Maze, r maze.Region) error {
	view, err := r.View(p.Budget)
	if err != nil {
		return err
	}
	return p.show(view)
}

func (p *printer) regionCells(_ *maze.Maze, r maze.Region) error {
	if err := p.streamCells(r, " ", maze.Cell.Append); err != nil {
		return err
	}
	return p.put(p.line)
}

// regionJSON writes its object in pieces, since the cells may be many millions.
func (p *printer) regionJSON(m *maze.Maze, r maze.Region) error {
	const head = `{"status":%q,"start":[%s],"count":"%d","cells":[`
	if err := p.Out.Printf(head, run.Solved, m.Start, r.Count()); err != nil {
		return err
	}
	inBrackets := func(c maze.Cell, out []byte) []byte {
		out = c.Append(append(out, '['))
		return append(out, ']')
	}
	if err := p.streamCells(r, ",", inBrackets); err != nil {
		return err
	}
	return p.Out.WriteLine("]}")
}

func (p *printer) streamCells(r maze.Region, separator string, appendCell func(maze.Cell, []byte) []byte) error {
	const pieceBytes = 32 << 10
	var piece []byte
	before := ""
	for c := range r.Cells() {
		piece = appendCell(c, append(piece, before...))
		before = separator
		if len(piece) >= pieceBytes {
			if err := p.Out.Put(piece); err != nil {
				return err
			}
			piece = piece[:0]
		}
	}
	return p.Out.Put(piece)
}

func newRooms() *cobra.Command {
	var in input
	var listsSizes bool
	cmd := &cobra.Command{
		Use:   "rooms [FILE...]",
		Short: "Count the open regions",
		Long:  "Prints how many separate regions of open cells the maze has, or with --same, of cells with one symbol.",
		Example: `  puzzle maze rooms floor.txt
  puzzle maze rooms islands.csv --wall 0 --diagonal cut
  puzzle maze rooms floor.txt --sizes
  puzzle maze rooms garden.txt --same`,
	}
	in.addFlags(cmd, maze.NoEnds)
	cmd.Flags().BoolVar(&listsSizes, "sizes", false, "print the size of each region, largest first")
	cmd.Flags().BoolVar(&in.reading.Same, "same", false, "a region is cells of one symbol; only named symbols are walls")
	spec := run.Spec{
		Formats: []string{"count", "json"}, Default: "count", Shows: []string{"json"},
		Inputs: maze.InputFormats(), Unit: unit,
	}
	run.Attach(cmd, spec, func(s *run.Session, files []string) error {
		if err := run.Exclusive(cmd, "same", "weights"); err != nil {
			return err
		}
		return in.each(s, files, func(_ *text.Source, m *maze.Maze) error {
			if listsSizes {
				return writeRoomSizes(s, m, in.solving(s))
			}
			rooms, err := maze.Rooms(s.Context(), m, in.solving(s))
			if err != nil {
				return err
			}
			return s.WriteCount(big.NewInt(int64(rooms)))
		})
	})
	return cmd
}

func writeRoomSizes(s *run.Session, m *maze.Maze, o maze.Options) error {
	sizes, err := maze.RoomSizes(s.Context(), m, o)
	if err != nil {
		return err
	}
	if s.IsJSON() {
		return s.WriteJSON(struct {
			Status run.Status `json:"status"`
			Count  string     `json:"count"`
			Sizes  []int      `json:"sizes"`
		}{run.Solved, strconv.Itoa(len(sizes)), sizes})
	}
	for _, size := range sizes {
		if err := s.Out.WriteLine(strconv.Itoa(size)); err != nil {
			return err
		}
	}
	return nil
}

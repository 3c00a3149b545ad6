package lifecmd

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/life"
	"puzzlekit/internal/text"
)

func newInfo() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "info [FILE...]",
		Short: "Say what a pattern is, and what becomes of it",
		Long: `Report a pattern's population and bounding box, and run it until it repeats to find its kind:
dies, still life, oscillator or spaceship. A pattern that does not repeat in time is unknown.`,
		Example: `  puzzle life info glider.rle
  puzzle life info diehard.cells -f json
  puzzle life info board.txt --edge wrap -n 1e6`,
	}
	o.addCount(cmd, "watch for at most `N` generations (default: more for a small pattern, fewer for a large one)")
	o.addInputFlags(cmd)
	run.Attach(cmd, reportSpec(), func(s *run.Session, files []string) error { return o.eachPattern(s, files, o.info) })
	return cmd
}

func (o *options) info(out *printer, p *life.Pattern) error {
	fate, err := life.Classify(out.Context(), p, o.count.Int, o.solveOptions(out.Session))
	if err != nil {
		return err
	}
	r := newInfoReport(p, fate)
	if fate.NeverRepeats && o.count.Int != nil {
		r.Watched = new(big.Int).Add(p.Generation, o.count.Int).String()
	}
	if fate.Kind == life.Unknown && p.Board.IsOpen() {
		defer out.Notef("puzzle life census names the objects that a pattern leaves, and any gun, puffer or rake")
	}
	if out.IsJSON() {
		return out.WriteJSON(r)
	}
	return out.writeReport(r.text())
}

// infoReport is what info prints. Generations are counted as the input counts them.
type infoReport struct {
	Status            run.Status `json:"status"`
	Rule              string     `json:"rule"`
	Generation        string     `json:"generation"`
	Population        string     `json:"population"`
	Bounds            *bounds    `json:"bounds"`
	Kind              life.Kind  `json:"kind"`
	Period            *string    `json:"period"`
	Displacement      *[2]int    `json:"displacement,omitempty"` // rows down, columns right
	Settles           string     `json:"settles,omitempty"`
	Watched           string     `json:"watched,omitempty"`
	PopulationSettles string     `json:"population_settles,omitempty"`
	PopulationPeriod  string     `json:"population_period,omitempty"`
}

type bounds struct {
	X      string `json:"x"`
	Y      string `json:"y"`
	Width  string `json:"width"`
	Height string `json:"height"`
}

func newInfoReport(p *life.Pattern, fate life.Fate) infoReport {
	after := func(n int) string { return new(big.Int).Add(p.Generation, big.NewInt(int64(n))).String() }
	r := infoReport{
		Status: run.Solved, Rule: p.RuleName(), Generation: after(0), Population: p.Population().String(), Kind: fate.Kind,
	}
	if box := p.Bounds(); !box.IsEmpty() {
		r.Bounds = &bounds{box.Min.X.String(), box.Min.Y.String(), box.Size().X.String(), box.Size().Y.String()}
	}
	if fate.Kind == life.Unknown {
		r.Watched = after(fate.Watched)
	} else {
		r.Settles = after(fate.Settles)
	}
	if fate.Period > 0 {
		r.Period = new(strconv.Itoa(fate.Period))
		r.Displacement = &[2]int{fate.Displacement.Y, fate.Displacement.X}
	}
	if fate.PopulationPeriod > 0 {
		r.PopulationSettles = after(fate.PopulationSettles)
		r.PopulationPeriod = strconv.Itoa(fate.PopulationPeriod)
	}
	return r
}

func (r infoReport) text() string {
	lines := []string{"rule: " + r.Rule, "generation: " + r.Generation, "population: " + r.Population}
	add := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	if b := r.Bounds; b != nil {
		add("bounding box: %s x %s, from x = %s, y = %s", b.Width, b.Height, b.X, b.Y)
	} else {
		add("bounding box: none")
	}
	add("kind: %s", r.Kind)
	if r.Period != nil {
		add("period: %s", *r.Period)
	}
	if r.Kind == life.Spaceship {
		down, right := r.Displacement[0], r.Displacement[1]
		add("displacement: %s", joinParts(movement(right, "left", "right"), movement(down, "up", "down")))
	}
	if r.Kind == life.Unknown {
		add("settles: not by generation %s (-n watches longer)", r.Watched)
	} else {
		add("settles: generation %s", r.Settles)
	}
	if r.PopulationPeriod != "" {
		add("population settles: generation %s, with period %s", r.PopulationSettles, r.PopulationPeriod)
	}
	return strings.Join(lines, "\n") + "\n"
}

// movement returns words such as "2 cells left", or none for 0.
func movement(cells int, backwards, forwards string) string {
	switch {
	case cells < 0:
		return text.Plural(-cells, "cell") + " " + backwards
	case cells > 0:
		return text.Plural(cells, "cell") + " " + forwards
	}
	return ""
}

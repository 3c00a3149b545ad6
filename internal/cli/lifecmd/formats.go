package lifecmd

import (
	"errors"
	"io"
	"iter"
	"math/big"
	"strings"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/life"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/rule"
)

// writer writes one generation.
type writer func(out *printer, p *life.Pattern) error

// The pictures have no writer: they are drawn together, through one frame.
var formats = run.Formats[writer]{
	{Name: "grid", Write: board(life.WriteGrid)},
	{Name: "leetcode", Write: board(life.WriteLeetCode)},
	{Name: "rle", Write: board(life.WriteRLE)},
	{Name: "cells", Write: board(life.WritePlaintext)},
	{Name: "life106", Write: board(life.WriteLife106)},
	{Name: "mc", Write: board(life.WriteMacrocell)},
	{Name: "apgcode", Write: writeApgcode},
	{Name: "population", Write: writePopulation},
	{Name: "json", Write: writeJSON},
	{Name: "png"},
	{Name: "svg"},
	{Name: "gif"},
}

// inputFormats are those that --show-input writes.
var inputFormats = []string{"grid", "leetcode", "rle", "cells", "life106", "mc", "json", "png", "svg"}

// printer puts an empty line between boards.
type printer struct {
	*run.Session
	owesGap bool
}

// Write pays the gap with a board's first bytes, so that a board that is refused leaves none.
func (out *printer) Write(p []byte) (int, error) {
	if out.owesGap {
		out.owesGap = false
		if err := out.Out.WriteLine(""); err != nil {
			return 0, err
		}
	}
	return out.Out.Write(p)
}

func (out *printer) print(input life.Format, generations iter.Seq2[*life.Pattern, error]) error {
	if out.IsPicture() {
		_, err := out.draw(generations, false)
		return err
	}
	if input == pattern.Life105 || input == pattern.Apgcode {
		input = pattern.RLE // which keeps the position, the phase and the rule
	}
	write := formats.Pick(out.Session, string(input))
	return run.List(out.Session, generations, 0, func(p *life.Pattern) error { return write(out, p) })
}

// show prints a pattern as it was read.
func (out *printer) show(p *life.Pattern) error {
	if out.Format("") == "" {
		return board(life.WriteInput)(out, p)
	}
	return out.print(p.Layout.Format, only(p, nil))
}

func only(p *life.Pattern, err error) iter.Seq2[*life.Pattern, error] {
	return func(yield func(*life.Pattern, error) bool) { yield(p, err) }
}

// draw returns the step by which it thinned the generations, if it may.
func (out *printer) draw(generations iter.Seq2[*life.Pattern, error], mayThin bool) (int, error) {
	pictures, step, err := life.Pictures(generations, mayThin, out.Budget)
	for i := 0; i < len(pictures) && err == nil; i++ {
		if out.Format("") == "gif" {
			pictures[i].Strokes = nil // lines between the cells would make it far larger, and slower to write
		}
		err = out.Draw(pictures[i])
	}
	return step, err
}

func board(write func(io.Writer, *life.Pattern, *budget.Budget) error) writer {
	return func(out *printer, p *life.Pattern) error {
		err := write(out, p, out.Budget)
		out.owesGap = out.owesGap || err == nil
		return err
	}
}

func writeApgcode(out *printer, p *life.Pattern) error {
	code, err := life.Apgcode(out.Context(), p, life.Options{Budget: out.Budget})
	if err != nil {
		return err
	}
	if p.Rule != rule.Conway {
		code += "/" + p.Rule.CatagolueName()
	}
	return out.Out.WriteLine(code)
}

func writePopulation(out *printer, p *life.Pattern) error {
	return out.Out.WriteLine(p.Population().String())
}

// MaxJSONPopulation is the most live cells whose RLE is put in a JSON object, which is built in memory.
const MaxJSONPopulation = 1 << 25

// writeJSON still gives the population of a pattern that is too large to spell out.
func writeJSON(out *printer, p *life.Pattern) error {
	var rle *string
	var spelled strings.Builder
	population, err := p.Population(), pattern.ErrTooLarge
	if population.Cmp(big.NewInt(MaxJSONPopulation)) <= 0 {
		err = life.WriteRLE(&spelled, p, out.Budget)
	}
	switch {
	case err == nil:
		rle = new(spelled.String())
	case errors.Is(err, pattern.ErrTooLarge):
		out.Notef("the pattern is too large for the field rle, which is null; --format mc writes it")
	default:
		return err
	}
	return out.WriteJSON(struct {
		Status     run.Status `json:"status"`
		Generation string     `json:"generation"`
		Population string     `json:"population"`
		Rule       string     `json:"rule"`
		RLE        *string    `json:"rle"`
	}{run.Solved, p.Generation.String(), population.String(), p.RuleName(), rle})
}

package lifecmd

import (
	"errors"
	"io"
	"iter"
	"math/big"
	"slices"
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
	{Name: "grid", Write: asBoard(life.WriteGrid)},
	{Name: "leetcode", Write: asBoard(life.WriteLeetCode)},
	{Name: "rle", Write: asBoard(life.WriteRLE)},
	{Name: "cells", Write: asBoard(life.WritePlaintext)},
	{Name: "life106", Write: asBoard(life.WriteLife106)},
	{Name: "mc", Write: asBoard(life.WriteMacrocell)},
	{Name: "apgcode", Write: writeApgcode},
	{Name: "population", Write: writePopulation},
	{Name: "json", Write: writeJSON},
	{Name: "png"},
	{Name: "svg"},
	{Name: "gif"},
}

var showInputFormats = []string{"grid", "leetcode", "rle", "cells", "life106", "mc", "json", "png", "svg"}

// printer puts an empty line between boards, or between reports.
type printer struct {
	*run.Session
	needsEmptyLine bool
}

// Write delays the empty line until the next board's first bytes, so that a board that is refused leaves none.
func (out *printer) Write(p []byte) (int, error) {
	if out.needsEmptyLine {
		out.needsEmptyLine = false
		if err := out.Out.WriteLine(""); err != nil {
			return 0, err
		}
	}
	return out.Out.Write(p)
}

// writeReport writes some whole lines, and sets them apart from the next report.
func (out *printer) writeReport(lines string) error {
	_, err := io.WriteString(out, lines)
	out.needsEmptyLine = true
	return err
}

// print writes generations in the format that the flags ask for, or else in that of the input.
func (out *printer) print(input pattern.Format, generations iter.Seq2[*life.Pattern, error]) error {
	if out.IsPicture() {
		_, err := out.draw(generations, false)
		return err
	}
	if !slices.Contains(showInputFormats, string(input)) { // such as Life 1.05, or an apgcode
		input = pattern.RLE // which keeps the position, the phase and the rule
	}
	write := formats.Pick(out.Session, string(input))
	return run.List(out.Session, generations, 0, func(p *life.Pattern) error { return write(out, p) })
}

func (out *printer) printOne(p *life.Pattern) error {
	return out.print(p.Layout.Format, func(yield func(*life.Pattern, error) bool) { yield(p, nil) })
}

// showInput prints a pattern as it was read.
func (out *printer) showInput(p *life.Pattern) error {
	if out.Format("") == "" {
		return asBoard(life.WriteInput)(out, p)
	}
	return out.printOne(p)
}

// draw adds the generations to the image. The step and maySkip are those of [life.Pictures].
func (out *printer) draw(generations iter.Seq2[*life.Pattern, error], maySkip bool) (step int, err error) {
	pictures, step, err := life.Pictures(generations, maySkip, out.Budget)
	if err != nil {
		return 0, err
	}
	for _, p := range pictures {
		if out.Format("") == "gif" {
			p.Strokes = nil // lines between the cells would make it far larger, and slower to write
		}
		if err := out.Draw(p); err != nil {
			return 0, err
		}
	}
	return step, nil
}

// asBoard makes a writer whose output is set apart from the next by an empty line.
func asBoard(write func(io.Writer, *life.Pattern, *budget.Budget) error) writer {
	return func(out *printer, p *life.Pattern) error {
		if err := write(out, p, out.Budget); err != nil {
			return err
		}
		out.needsEmptyLine = true
		return nil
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

// maxJSONPopulation is the most live cells whose RLE is put in a JSON object, which is built in memory.
const maxJSONPopulation = 1 << 25

// writeJSON still gives the population of a pattern that is too large for RLE.
func writeJSON(out *printer, p *life.Pattern) error {
	var rle *string
	var runs strings.Builder
	population := p.Population()
	err := pattern.ErrTooLarge
	if population.Cmp(big.NewInt(maxJSONPopulation)) <= 0 {
		err = life.WriteRLE(&runs, p, out.Budget)
	}
	switch {
	case err == nil:
		rle = new(runs.String())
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

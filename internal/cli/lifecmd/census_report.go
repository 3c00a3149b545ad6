package lifecmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/life/census"
	"puzzlekit/internal/text"
)

// censusReport is what census prints. Lifespan and Population are null for soups, and for a pattern that grows.
type censusReport struct {
	Status     run.Status     `json:"status"`
	Rule       string         `json:"rule"`
	Soups      string         `json:"soups,omitempty"`
	Seed       string         `json:"seed,omitempty"`
	Lifespan   *string        `json:"lifespan"`
	Population *string        `json:"population"`
	IsProved   bool           `json:"proved"`
	Objects    []objectReport `json:"objects"`
}

type objectReport struct {
	Count  string      `json:"count"`
	Code   string      `json:"apgcode"`
	Name   *string     `json:"name"`
	Kind   census.Kind `json:"kind"`
	Period *string     `json:"period"`
	Speed  *string     `json:"speed"`
	Sample string      `json:"sample,omitempty"`
}

func (r censusReport) write(out *printer, counts census.Counts, samples map[census.Object]string) error {
	r.Status = run.Solved
	r.IsProved = true
	r.Objects = []objectReport{}
	var lines strings.Builder
	for _, o := range counts.Sorted() {
		row := objectReport{
			Count: strconv.FormatInt(counts[o], 10), Code: o.Code, Name: orNull(o.Name),
			Kind: o.Kind, Speed: orNull(o.Speed), Sample: samples[o],
		}
		if o.Period > 0 {
			row.Period = new(strconv.Itoa(o.Period))
		}
		if o.Code == census.NoCode {
			r.IsProved = false
		}
		r.Objects = append(r.Objects, row)
		words := describe(o)
		if row.Sample != "" {
			words += "\t" + row.Sample
		}
		fmt.Fprintln(&lines, row.Count, o.Code, words)
	}
	if out.IsJSON() {
		return out.WriteJSON(r)
	}
	return out.writeReport(lines.String())
}

func orNull(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}

// describe returns words such as "glider, spaceship, period 4, c/4 diagonal".
func describe(o census.Object) string {
	var kind, period string
	if !strings.HasSuffix(o.Name, " "+string(o.Kind)) { // "glider gun" needs no "gun"
		kind = string(o.Kind)
	}
	if o.Period > 0 && o.Kind != census.StillLife {
		period = "period " + strconv.Itoa(o.Period)
	}
	return joinParts(o.Name, kind, period, o.Speed)
}

// joinParts puts commas between the parts that are not empty.
func joinParts(parts ...string) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return strings.Join(parts, ", ")
}

func summary(r census.Result) string {
	if r.Grows {
		return fmt.Sprintf("it grows for ever, as observed up to generation %d but not proved; "+
			"what a gun, puffer or rake gives off is not counted", r.Watched)
	}
	cells := text.Plural(r.Population, "cell")
	return fmt.Sprintf("lifespan %d, and then %s: proved to be periodic for ever", r.Lifespan, cells)
}

package lifecmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/life/census"
)

// censusReport has null for what only a pattern that stops growing has.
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
	r.Status, r.IsProved, r.Objects = run.Solved, true, []objectReport{}
	var lines []byte
	for _, o := range counts.Sorted() {
		row := objectReport{Count: strconv.FormatInt(counts[o], 10), Code: o.Code, Name: orNull(o.Name), Kind: o.Kind, Speed: orNull(o.Speed)}
		row.Sample = samples[o]
		if o.Period > 0 {
			row.Period = new(strconv.Itoa(o.Period))
		}
		r.Objects, r.IsProved = append(r.Objects, row), r.IsProved && o.Code != census.NoCode
		words := inWords(o)
		if row.Sample != "" {
			words += "\t" + row.Sample
		}
		lines = fmt.Appendln(lines, row.Count, o.Code, words)
	}
	if out.IsJSON() {
		return out.WriteJSON(r)
	}
	_, err := out.Write(lines)
	out.owesGap = true
	return err
}

func orNull(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}

func inWords(o census.Object) string {
	words := []string{o.Name, string(o.Kind), "", o.Speed}
	if strings.HasSuffix(o.Name, " "+string(o.Kind)) {
		words[1] = ""
	}
	if o.Period > 0 && o.Kind != census.StillLife {
		words[2] = "period " + strconv.Itoa(o.Period)
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), ", ")
}

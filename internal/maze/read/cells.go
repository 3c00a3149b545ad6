package read

import (
	"strconv"
	"strings"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

// cells is the alphabet of a grid whose cells are set apart: any character, or a word that [symbolOf] knows.
func (o Options) cells() oldgrid.Alphabet {
	a := oldgrid.Alphabet{Name: "one character (or a number, with --weights)", AllowsCounting: o.Weights, PrefersHeader: true}
	if o.Weights {
		a.Name = "a cost or '#'"
	}
	a.Symbols = "#.01" + text.Without(o.named(), text.Blanks)
	a.IsTitle = func(lines []text.Line) bool {
		line, row := lines[0], lines[len(lines)-1]
		return !isMapHeader(line) && (readsAsWords(a, line, row) || placesAnEnd(line) || opensWithSize(line, row))
	}
	a.Cut = func(s string) int {
		if len(s) > 1 {
			if _, isNumber := parseNumber(s); isNumber && o.Weights || symbolOf(s) != s {
				return len(s)
			}
		}
		r := text.First(s)
		if strings.ContainsRune(oldgrid.Padding+text.Bars, r) && !strings.ContainsRune(a.Symbols, r) {
			return 0
		}
		return len(string(r))
	}
	return a
}

// readsAsWords counts a mark that stands alone as a cell, and any other as nothing, since it may as well be a letter.
func readsAsWords(cells oldgrid.Alphabet, line, row text.Line) bool {
	if len(line.Text) > oldgrid.LongestTitle {
		return false
	}
	fields := oldgrid.Fields(line.Text)
	for i, field := range fields {
		if fields[i] = text.Without(field, startMarks+goalMarks); fields[i] == "" {
			fields[i] = "."
		}
	}
	return cells.ReadsAsWords(text.Line{Text: strings.Join(fields, " ")}, row)
}

// symbolOf is the digit that a program means by True, False, 1. or 0.0. A negative number is a wall.
func symbolOf(cell string) string {
	switch cell {
	case "True", "true", "TRUE":
		return "1"
	case "False", "false", "FALSE":
		return "0"
	}
	switch x, isNumber := parseNumber(cell); {
	case isNumber && x < 0:
		return "#"
	case isNumber && strings.ContainsAny(cell, ".eE") && text.IsDigit(text.First(cell)) && x < 10 && x == float64(int(x)):
		return strconv.Itoa(int(x))
	}
	return cell
}

// addGrid takes all the cells from the shared reader.
func (d *Draft) addGrid(g *oldgrid.Grid) error {
	codes := func(row int) string {
		packed := g.Packed(row)
		if len(packed) != g.Cols {
			var symbols strings.Builder
			for _, cell := range g.Row(row) {
				symbols.WriteRune(text.First(symbolOf(cell.Text) + "."))
			}
			packed = symbols.String()
		}
		return d.legend.narrow(packed)
	}
	sample := make([]string, min(g.Rows, 1+text.PrefixBytes/g.Cols))
	for row := range sample {
		sample[row] = codes(row)
	}
	d.isWhole = len(sample) == g.Rows
	p, err := d.newPacker(sample, g.Cols)
	p.expectedRows = g.Rows
	for row := 0; row < g.Rows && err == nil; row++ {
		fault := func(col int, format string, args ...any) error { return g.Errorf(row, col, format, args...) }
		if d.options.Weights {
			err = p.addNumbers(g.Row(row), fault)
		} else {
			err = p.add(codes(row), fault)
		}
	}
	return err
}

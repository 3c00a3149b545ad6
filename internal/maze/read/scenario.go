package read

import (
	"iter"
	"slices"
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// Query is one line of a scenario.
type Query struct{ Start, Goal board.Cell }

const queryFields = "bucket map width height x1 y1 x2 y2 length"

// Scenario yields the queries of a Moving AI scenario for the maze, and stops after an error.
func Scenario(src *text.Source, m *board.Maze) iter.Seq2[Query, error] {
	return func(yield func(Query, error) bool) {
		hasBegun, hasVersion := false, false
		var fields []text.Field
		for line, ok := src.Next(); ok; line, ok = src.Next() {
			fields = appendFields(fields[:0], line, 64)
			switch {
			case len(fields) == 0:
				continue
			case len(fields) == 2 && strings.EqualFold(fields[0].Text, "version"):
				hasVersion = !text.IsMadeOf(fields[1].Text, "0.")
				continue
			case !hasBegun && isHeading(fields):
				src.NoteSkipped(line)
				continue
			}
			hasBegun = true
			query, err := parseQuery(line, fields, m, hasVersion || len(fields) != 7)
			if !yield(query, err) || err != nil {
				return
			}
		}
		if !hasBegun {
			yield(Query{}, src.Errorf("the scenario has no queries; expected lines of %s", queryFields))
		} else if err := src.Err(); err != nil {
			yield(Query{}, err)
		}
	}
}

// isHeading reports whether a line is a short title, such as "Level 2", or has no number at all.
func isHeading(fields []text.Field) bool {
	isNumeric := func(f text.Field) bool { return text.IsDigits(f.Text) }
	return len(fields) < 5 && !isNumeric(fields[0]) || !slices.ContainsFunc(fields, isNumeric)
}

// parseQuery counts fields from the end, because the name of the map may have spaces in it.
// In version 0, which has no heading, a query lacks the map's size.
func parseQuery(line text.Line, fields []text.Field, m *board.Maze, hasSize bool) (Query, error) {
	if hasSize && len(fields) < 9 {
		return Query{}, line.ErrorfAt(len(line.Text), "the line has %s; expected 9: %s",
			text.Plural(len(fields), "field"), queryFields)
	}
	fields = fields[len(fields)-7:]
	var values [6]int
	for i, name := range [6]string{"the map's width", "the map's height", "a column", "a row", "a column", "a row"} {
		side := [2]int{m.Cols(), m.Rows()}[i%2]
		var err error
		if i >= 2 {
			values[i], err = number(line, fields[i], name, 0, side-1)
		} else if hasSize {
			_, err = number(line, fields[i], name, side, side)
		}
		if err != nil {
			return Query{}, err
		}
	}
	return Query{board.Cell{Row: values[3], Col: values[2]}, board.Cell{Row: values[5], Col: values[4]}}, nil
}

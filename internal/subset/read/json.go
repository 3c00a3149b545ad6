package read

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

// maxKeys is the most different keys in the objects of a JSON input.
const maxKeys = 200

// isObjects tells JSON from a set or an initializer, such as {1, 2} or {"1", "2"}.
func isObjects(doc string) bool {
	inner, isBraced := strings.CutPrefix(strings.TrimLeft(doc, "[ \t\n"), "{")
	inner = strings.TrimLeft(inner, " \t\n")
	key, isQuoted := strings.CutPrefix(inner, `"`)
	_, afterKey, _ := strings.Cut(key, `"`)
	hasKey := isQuoted && strings.HasPrefix(strings.TrimLeft(afterKey, " "), ":")
	return isBraced && (hasKey || strings.HasPrefix(inner, "}"))
}

// objects is a table in JSON, whose keys are the headings: an array of objects, objects one after
// another, or an object around one array.
func (in *input) objects() (table, error) {
	in.r.SkipTitles()
	if err := in.findBody(); err != nil {
		return table{}, err
	}
	in.takeBody()
	values, err := in.sequence(in.doc.AsField())
	if err == nil && len(values) == 1 {
		values, err = in.unwrap(values[0])
	}
	if err != nil {
		return table{}, err
	}
	t, err := in.tableOfValues(values)
	t.isLiteral = true
	return t, err
}

func (in *input) tableOfValues(values []text.Field) (table, error) {
	if len(values) > 0 && values[0].Text[0] != '{' && !in.wantsTable() {
		for i := range values {
			values[i].Text = cellText(values[i].Text)
		}
		return columnOf(values), nil
	}
	var headings row
	body := make([]row, len(values))
	for i, object := range values {
		var err error
		body[i], err = in.rowOf(object, &headings)
		if err != nil {
			return table{}, err
		}
	}
	if headings == nil {
		return table{}, in.doc.ErrorfAt(0, "the JSON is empty; expected objects with amounts")
	}
	if err := in.reserve(int64(len(body)) * int64(len(headings)) * bytesPerCell); err != nil {
		return table{}, err
	}
	for i, w := range body {
		body[i] = padded(w, len(headings))
	}
	t := tableOf(body, len(headings))
	t.headings = headings
	return t, nil
}

// padded adds empty cells to a row, up to a width.
func padded(w row, width int) row {
	for len(w) < width {
		w = append(w, text.Field{Offset: w[0].Offset})
	}
	return w
}

// unwrap is the elements of an array, or of the only array in an object. Any other object is one row.
func (in *input) unwrap(value text.Field) ([]text.Field, error) {
	parts, err := in.parts(value)
	if err != nil || value.Text[0] == '[' {
		return parts, err
	}
	var arrays []text.Field
	for _, part := range parts {
		if part.Text[0] == '[' {
			arrays = append(arrays, part)
		}
	}
	switch len(arrays) {
	case 0:
		return []text.Field{value}, nil
	case 1:
		if len(parts) > 2 {
			in.r.Assume("the array in line %d, and not the rest of its object", in.doc.FieldLine(arrays[0]).FileNumber())
		}
		return in.parts(arrays[0])
	}
	return nil, in.doc.ErrorfAt(arrays[1].Offset, "a second array; expected one (jq can pick it out)")
}

// rowOf makes a row of an object, and headings of its new keys.
func (in *input) rowOf(object text.Field, headings *row) (row, error) {
	if object.Text[0] != '{' {
		return nil, in.doc.Unexpected(object, "an object")
	}
	parts, err := in.parts(object)
	if err != nil {
		return nil, err
	}
	w := append(make(row, 0, len(*headings)), text.Field{Offset: object.Offset})
	for pair := range slices.Chunk(parts, 2) {
		key, value := cellText(pair[0].Text), pair[1]
		column := slices.IndexFunc(*headings, func(heading text.Field) bool { return heading.Text == key })
		if column < 0 {
			column = len(*headings)
			*headings = append(*headings, text.Field{Text: key, Offset: pair[0].Offset})
		}
		w = padded(w, column+1)
		switch {
		case w[column].Text != "":
			return nil, in.doc.ErrorfAt(pair[0].Offset, "the key %s comes twice; expected it once in an object", text.Quote(key))
		case len(*headings) > maxKeys:
			return nil, in.doc.ErrorfAt(pair[0].Offset, "more than %d different keys, the limit", maxKeys)
		case value.Text != "null":
			w[column] = text.Field{Text: cellText(value.Text), Offset: value.Offset}
		}
	}
	return w, in.reserve(int64(len(w)) * bytesPerCell)
}

// cellText is a string without its quotes, or any other value as it was written.
func cellText(value string) string {
	if value[0] != '"' {
		return value
	}
	var s string
	if err := json.Unmarshal([]byte(value), &s); err != nil {
		return value
	}
	return strings.TrimSpace(text.Fold(s))
}

// sequence is the values that stand one after another in some text.
func (in *input) sequence(whole text.Field) ([]text.Field, error) {
	d := json.NewDecoder(strings.NewReader(whole.Text))
	values, err := in.decode(d, whole, false)
	if end := int(d.InputOffset()); err == nil && strings.TrimSpace(whole.Text[end:]) != "" {
		err = in.doc.ErrorfAt(end, "a bracket closes nothing; expected the end of the JSON")
	}
	return values, err
}

// parts is the elements of a valid array, or the keys and values of a valid object in turn.
func (in *input) parts(whole text.Field) ([]text.Field, error) {
	d := json.NewDecoder(strings.NewReader(whole.Text))
	if _, err := d.Token(); err != nil {
		return nil, err
	}
	return in.decode(d, whole, whole.Text[0] == '{')
}

func (in *input) decode(d *json.Decoder, whole text.Field, hasKeys bool) (values []text.Field, err error) {
	var raw json.RawMessage
	for d.More() {
		rest := strings.TrimLeft(whole.Text[d.InputOffset():], ",: \t\n")
		start := len(whole.Text) - len(rest)
		if hasKeys && len(values)%2 == 0 {
			_, err = d.Token()
		} else {
			err = d.Decode(&raw)
		}
		if err != nil {
			at := int(d.InputOffset())
			return nil, in.badJSON(text.Field{Text: whole.Text[at:], Offset: whole.Offset + at}, err)
		}
		value := text.Field{Text: whole.Text[start:d.InputOffset()], Offset: whole.Offset + start}
		if err := in.reserveValue(len(values), bytesPerCell, value); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// badJSON scans the faulty value afresh, since a decoder's own offsets leave out what it has skipped.
func (in *input) badJSON(value text.Field, err error) error {
	at := len(value.Text) - 1
	if fault, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(value.Text), new(struct{}))); ok {
		at, err = int(fault.Offset)-1, fault
	}
	return in.doc.ErrorfAt(value.Offset+max(at, 0), "%v; expected JSON", err)
}

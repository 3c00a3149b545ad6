package ledger

import (
	"encoding/json"
	"errors"
	"strings"

	"puzzlekit/internal/text"
)

// MaxKeys is the most different keys in the objects of a JSON input.
const MaxKeys = 200

// isObjects reports whether a document starts as a JSON object or an array of them.
func isObjects(doc string) bool {
	return strings.HasPrefix(strings.TrimLeft(doc, "[ \t\n"), "{")
}

// objects turns JSON objects into the rows of a table, with their keys as headings.
type objects struct {
	table
	columns map[string]int
}

// readObjects reads an array of objects, objects one after another, or an object around one array.
func (r reader) readObjects() (Ledger, error) {
	r.isLiteral = true
	whole := text.Field{Text: r.doc.Text}
	values, err := r.sequence(whole)
	if err == nil && len(values) == 1 {
		values, err = r.unwrap(values[0])
	}
	if err != nil {
		return Ledger{}, err
	}
	if len(values) > 0 && !isObjects(values[0].Text) && r.Column == "" && r.ID == "" {
		for i := range values {
			values[i].Text = cellText(values[i].Text)
		}
		amounts, err := r.amounts(values, false)
		return Ledger{Values: amounts}, err
	}
	o := objects{table: table{reader: r}, columns: map[string]int{}}
	for _, value := range values {
		if err := o.add(value); err != nil {
			return Ledger{}, err
		}
	}
	if o.width = len(o.headings); o.width == 0 {
		return Ledger{}, r.doc.Errorf(0, "the JSON is empty; expected objects with amounts")
	}
	for i, w := range o.body {
		o.body[i] = w.padded(o.width)
	}
	return o.ledger(false)
}

// unwrap is the elements of an array, or of the only array in an object. Any other object is one row.
func (r reader) unwrap(value text.Field) ([]text.Field, error) {
	parts, err := r.parts(value)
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
			r.notef(arrays[0].Offset, "read this array, and skipped the rest of the object")
		}
		return r.parts(arrays[0])
	}
	return nil, r.doc.Errorf(arrays[1].Offset, "a second array; expected one (jq can pick it out)")
}

func (o *objects) add(object text.Field) error {
	const mostCells = 8 * MaxValues
	if object.Text[0] != '{' {
		return o.doc.Errorf(object.Offset, "unexpected %s; expected an object", text.Quote(object.Text))
	}
	parts, err := o.parts(object)
	if err != nil {
		return err
	}
	w := row{{Offset: object.Offset}}
	for ; len(parts) > 0; parts = parts[2:] {
		key, value := text.Field{Text: cellText(parts[0].Text), Offset: parts[0].Offset}, parts[1]
		column, isKnown := o.columns[key.Text]
		if !isKnown {
			column, o.columns[key.Text], o.headings = len(o.headings), len(o.headings), append(o.headings, key)
		}
		if w = w.padded(column + 1); w[column].Text != "" {
			return o.doc.Errorf(key.Offset, "the key %s comes twice; expected it once in an object", text.Quote(key.Text))
		}
		if value.Text != "null" {
			w[column] = text.Field{Text: cellText(value.Text), Offset: value.Offset}
		}
		if len(o.headings) > MaxKeys {
			return o.doc.Errorf(key.Offset, "more than %d different keys, the limit", MaxKeys)
		}
	}
	if o.body = append(o.body, w); len(o.body)*len(o.headings) > mostCells {
		return o.doc.Errorf(object.Offset, "more than %d cells, the limit", mostCells)
	}
	return nil
}

// cellText is a string without its quotes, or any other value as it was written.
func cellText(value string) string {
	var s string
	if value[0] != '"' || json.Unmarshal([]byte(value), &s) != nil {
		return value
	}
	return strings.TrimSpace(text.Fold(s))
}

// sequence is the values that stand one after another in some text.
func (r reader) sequence(in text.Field) ([]text.Field, error) {
	d := json.NewDecoder(strings.NewReader(in.Text))
	values, err := r.decode(d, in, false)
	if end := int(d.InputOffset()); err == nil && strings.TrimSpace(in.Text[end:]) != "" {
		err = r.doc.Errorf(end, "a bracket closes nothing; expected the end of the JSON")
	}
	return values, err
}

// parts is the elements of a valid array, or the keys and values of a valid object in turn.
func (r reader) parts(in text.Field) ([]text.Field, error) {
	d := json.NewDecoder(strings.NewReader(in.Text))
	if _, err := d.Token(); err != nil {
		return nil, err
	}
	return r.decode(d, in, in.Text[0] == '{')
}

func (r reader) decode(d *json.Decoder, in text.Field, hasKeys bool) (values []text.Field, err error) {
	var raw json.RawMessage
	for d.More() {
		rest := strings.TrimLeft(in.Text[d.InputOffset():], ",: \t\n")
		start := len(in.Text) - len(rest)
		if hasKeys && len(values)%2 == 0 {
			_, err = d.Token()
		} else {
			err = d.Decode(&raw)
		}
		if err != nil {
			return nil, r.badJSON(text.Field{Text: in.Text[d.InputOffset():], Offset: in.Offset + int(d.InputOffset())}, err)
		}
		if len(values) == MaxValues {
			return nil, r.tooMany(in.Offset + start)
		}
		values = append(values, text.Field{Text: in.Text[start:d.InputOffset()], Offset: in.Offset + start})
	}
	return values, nil
}

// badJSON scans the faulty value afresh, since a decoder's own offsets leave out what it has skipped.
func (r reader) badJSON(value text.Field, err error) error {
	at := len(value.Text) - 1
	if fault, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(value.Text), new(struct{}))); ok {
		at, err = int(fault.Offset)-1, fault
	}
	return r.doc.Errorf(value.Offset+max(at, 0), "%v; expected JSON", err)
}

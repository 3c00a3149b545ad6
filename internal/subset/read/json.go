package read

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

// MaxKeys is the most different keys in the objects of a JSON input.
const MaxKeys = 200

// Objects is a table in JSON, whose keys are the headings: an array of objects, objects one after
// another, or an object around one array.
func Objects(t Text) (Claim, bool) {
	t.isLiteral = true
	return Claim{Read: t.readObjects}, isObjects(withSquareBrackets(t.doc.Text, t.src.IsCut()))
}

func isObjects(doc string) bool { return strings.HasPrefix(strings.TrimLeft(doc, "[ \t\n"), "{") }

func (t Text) readObjects() (Ledger, error) {
	values, err := t.sequence(text.Field{Text: t.doc.Text})
	if err == nil && len(values) == 1 {
		values, err = t.unwrap(values[0])
	}
	if err != nil {
		return Ledger{}, err
	}
	if len(values) > 0 && !isObjects(values[0].Text) && !t.WantsTable() {
		for i := range values {
			values[i].Text = cellText(values[i].Text)
		}
		amounts, err := t.amounts(values, false)
		return Ledger{Values: amounts}, err
	}
	tab := &table{Text: t}
	var body []row
	for _, object := range values {
		w, err := tab.rowOf(object)
		if err != nil {
			return Ledger{}, err
		}
		body = append(body, w)
	}
	if tab.width = len(tab.headings); tab.width == 0 {
		return Ledger{}, t.doc.Errorf(0, "the JSON is empty; expected objects with amounts")
	}
	tab.all = func(visit func(row) error) error {
		for _, w := range body {
			if err := visit(w.padded(tab.width)); err != nil {
				return err
			}
		}
		return nil
	}
	return tab.read()
}

// unwrap is the elements of an array, or of the only array in an object. Any other object is one row.
func (t Text) unwrap(value text.Field) ([]text.Field, error) {
	parts, err := t.parts(value)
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
			t.doc.At(arrays[0]).Notef("read this array, and skipped the rest of the object")
		}
		return t.parts(arrays[0])
	}
	return nil, t.doc.Errorf(arrays[1].Offset, "a second array; expected one (jq can pick it out)")
}

// rowOf makes a row of an object, and headings of its new keys.
func (t *table) rowOf(object text.Field) (row, error) {
	if object.Text[0] != '{' {
		return nil, t.doc.Unexpected(object, "an object")
	}
	parts, err := t.parts(object)
	w := append(make(row, 0, len(t.headings)), text.Field{Offset: object.Offset})
	for ; len(parts) > 0; parts = parts[2:] {
		key, value := cellText(parts[0].Text), parts[1]
		column := slices.IndexFunc(t.headings, func(heading text.Field) bool { return heading.Text == key })
		if column < 0 {
			column, t.headings = len(t.headings), append(t.headings, text.Field{Text: key}) // at 0, so above every row
		}
		if w = w.padded(column + 1); w[column].Text != "" {
			return nil, t.doc.Errorf(parts[0].Offset, "the key %s comes twice; expected it once in an object", text.Quote(key))
		}
		if value.Text != "null" {
			w[column] = text.Field{Text: cellText(value.Text), Offset: value.Offset}
		}
		if len(t.headings) > MaxKeys {
			return nil, t.doc.Errorf(parts[0].Offset, "more than %d different keys, the limit", MaxKeys)
		}
	}
	const bytesPerCell = 24
	return w, cmp.Or(err, t.budget.Reserve(int64(cap(w)+1)*bytesPerCell, "reading "+t.src.Name()))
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
func (t Text) sequence(in text.Field) ([]text.Field, error) {
	d := json.NewDecoder(strings.NewReader(in.Text))
	values, err := t.decode(d, in, false)
	if end := int(d.InputOffset()); err == nil && strings.TrimSpace(in.Text[end:]) != "" {
		err = t.doc.Errorf(end, "a bracket closes nothing; expected the end of the JSON")
	}
	return values, err
}

// parts is the elements of a valid array, or the keys and values of a valid object in turn.
func (t Text) parts(in text.Field) ([]text.Field, error) {
	d := json.NewDecoder(strings.NewReader(in.Text))
	if _, err := d.Token(); err != nil {
		return nil, err
	}
	return t.decode(d, in, in.Text[0] == '{')
}

func (t Text) decode(d *json.Decoder, in text.Field, hasKeys bool) (values []text.Field, err error) {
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
			return nil, t.badJSON(text.Field{Text: in.Text[d.InputOffset():], Offset: in.Offset + int(d.InputOffset())}, err)
		}
		value := text.Field{Text: in.Text[start:d.InputOffset()], Offset: in.Offset + start}
		if err := t.makeRoom(len(values), MaxValues, value); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// badJSON scans the faulty value afresh, since a decoder's own offsets leave out what it has skipped.
func (t Text) badJSON(value text.Field, err error) error {
	at := len(value.Text) - 1
	if fault, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(value.Text), new(struct{}))); ok {
		at, err = int(fault.Offset)-1, fault
	}
	return t.doc.Errorf(value.Offset+max(at, 0), "%v; expected JSON", err)
}

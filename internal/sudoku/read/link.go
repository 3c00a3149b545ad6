package read

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// LinkLayout is the name of the layout of f-puzzles' links and JSON.
const LinkLayout = "fpuzzles"

const (
	maxJSONBytes = 1 << 20
	payloadStart = "N4Ig" // which is `{"`, packed
)

// Link reads a puzzle of f-puzzles: a link, its payload alone, or the JSON in that.
func (p *Parser) Link() ([]Puzzle, error) {
	var doc string
	var remark text.Line
	var err error
	if p.first.StartsWith("{") {
		doc, _ = takeObject(p.Source)
	} else {
		p.Next()
		doc, remark, err = unpackLink(p.first)
	}
	switch {
	case err != nil:
		return nil, err
	case len(doc) > maxJSONBytes:
		return nil, p.first.Errorf("the JSON is larger than %d MiB, the limit", maxJSONBytes>>20)
	case p.first.StartsWith("{") && !hasCellObjects(doc):
		return nil, dialect.ErrOtherLayout
	}
	puzzles, err := p.readFPuzzle(doc)
	if err != nil {
		return nil, p.first.Errorf("%v", err)
	}
	puzzles[0].remarks = []text.Line{remark}
	return puzzles, nil
}

// findPayload is the offset of the packed puzzle in a line.
func findPayload(line text.Line) (int, error) {
	before, _, hasPayload := strings.Cut(line.Text, payloadStart)
	if !hasPayload && !strings.Contains(line.Text, "/") {
		return 0, dialect.ErrOtherLayout
	}
	follows := func(marks ...string) bool {
		return hasPayload && slices.ContainsFunc(marks, func(mark string) bool { return strings.HasSuffix(before, mark) })
	}
	isIn := func(part string) bool { return strings.Contains(firstWord(line).Text, part) }
	shortLinks := []string{"f-puzzles.com/?id=", "sudokupad.app/", "crackingthecryptic.com/", "tinyurl.com/"}
	switch {
	case hasPayload && len(before) == line.Indent(), follows("load=", "fpuzzles", "fpuzzles/", "fpuz"):
		return len(before), nil
	case follows("scl", "ctc"):
		form := len(before) - len("scl")
		return 0, line.ErrorfAt(form, "SudokuPad's %q form only draws its rules; expected an f-puzzles link", before[form:])
	case isIn("f-puzzles.com/?load="):
		return strings.Index(line.Text, "=") + 1, nil
	case slices.ContainsFunc(shortLinks, isIn):
		return 0, line.Errorf(`a short link holds no puzzle, and nothing is fetched; expected the long one, with "?load="`)
	}
	return 0, dialect.ErrOtherLayout
}

// unpackLink returns the JSON, and the words beside the link.
func unpackLink(line text.Line) (doc string, remark text.Line, err error) {
	start, err := findPayload(line)
	if err != nil {
		return "", remark, err
	}
	if len(line.Text) > maxLineBytes {
		return "", remark, line.Errorf("the link is longer than %d KiB, the limit", maxLineBytes>>10)
	}
	doc, end, err := decompress(line, start)
	if err != nil {
		return "", remark, err
	}
	remark = line.WithText(line.Text[:start] + line.BlankBefore(end).Text[start:])
	if strings.Contains(remark.Text, payloadStart) || slices.ContainsFunc(strings.Fields(remark.Text), isGridField) {
		err = line.Errorf("the line holds more than a link; expected one puzzle a line")
	}
	return doc, remark, err
}

func isGridField(s string) bool { return isRun(s) && looksLikeCells(s) && !strings.Contains(s, "/") }

// lineReader hands on lines as they are asked for, and keeps them.
type lineReader struct {
	src   *text.Source
	taken []byte
	read  int
}

func (r *lineReader) Read(p []byte) (int, error) {
	if r.read == len(r.taken) {
		line, ok := r.src.Next()
		if !ok || r.read > maxJSONBytes {
			return 0, io.EOF
		}
		r.taken = append(append(r.taken, line.Text[:min(len(line.Text), maxJSONBytes)]...), '\n')
	}
	n := copy(p, r.taken[r.read:])
	r.read += n
	return n, nil
}

// takeObject takes lines up to the end of a JSON value, its first fault, or the limit.
// It also returns the number of the line under them.
func takeObject(src *text.Source) (doc string, next int) {
	lines := lineReader{src: src}
	_ = json.NewDecoder(&lines).Decode(new(json.RawMessage)) // whoever reads doc finds the fault
	return string(lines.taken), src.Buffered().Number
}

// hasCellObjects tells f-puzzles' JSON from that of a board of numbers or strings.
func hasCellObjects(doc string) bool {
	return strings.Contains(text.RemoveAny(doc, " \t\n"), `"grid":[[{`)
}

// opensLink reports whether the next line begins what [Parser.Link] alone may read. Its first line may be a lone brace.
func (s *stream) opensLink(line text.Line) bool {
	if !line.StartsWith("{") {
		_, err := findPayload(line)
		return !errors.Is(err, dialect.ErrOtherLayout)
	}
	if line.Number < s.otherJSONEnd {
		return false
	}
	if strings.HasSuffix(line.Text, "}") && strings.Count(line.Text, "{") == 1 {
		return false // which spares a stream of flat objects the decoder
	}
	doc, next := takeObject(s.src.Fork())
	if hasCellObjects(doc) {
		return true
	}
	s.otherJSONEnd = next
	return false
}

// Package text reads the files that people bring.
//
// A [Source] turns bytes into UTF-8 lines that end in LF, whatever compression, encoding and line
// ends they came in, so no parser knows of those. It works a block of whole lines at a time, and
// each block is one immutable string: a line costs no allocation, stays valid for ever, and can be
// handed to another goroutine.
package text

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unsafe"

	"puzzlekit/internal/budget"
)

// Limits on input. A stream that is read line by line has only the first two.
const (
	MaxBlankBytes = 8 << 20 // of empty lines in a row
	MaxLineBytes  = 64 << 20
	MaxWholeBytes = 256 << 20
	MaxWholeLines = 4_000_000
)

const (
	firstBlockBytes = 4 << 10 // most inputs are tiny, and fresh memory costs start-up time
	blockBytes      = 128 << 10
	headBytes       = 64 << 10
)

// Source is one input. It reads nothing until it is asked for a line.
type Source struct {
	// OnNote, if set, hears of whatever a parser passed over or assumed.
	OnNote func(message string)
	// Budget limits how much of the input is held at once.
	Budget *budget.Budget

	name    string
	reader  io.Reader
	kind    Kind   // empty until the first bytes are seen
	raw     []byte // read, but not yet a whole line
	afterCR bool   // the last block ended in CR, so a leading LF belongs to it
	blank   int    // bytes of blank blocks just read
	pending string // whole lines, decoded and not yet taken
	number  int    // of the first line in pending
	err     error  // why reading stopped; io.EOF at a clean end
}

// NewSource reads r, and calls it name in messages.
func NewSource(name string, r io.Reader) *Source {
	return &Source{name: name, reader: r, number: 1}
}

// FromString reads s, and calls it "input" in messages.
func FromString(s string) *Source { return NewSource("input", strings.NewReader(s)) }

// Name is the input's name in messages.
func (s *Source) Name() string { return s.name }

// Kind tells text from images.
func (s *Source) Kind() Kind {
	if s.kind == "" {
		var err error
		if s.reader, s.kind, err = unwrap(s.reader); err != nil {
			s.fail(err)
		}
	}
	return s.kind
}

// Binary is the content of an input whose [Source.Kind] is not [Text].
func (s *Source) Binary() io.Reader {
	s.Kind()
	return s.reader
}

// Err is what ended the lines early, or nil. Check it once [Source.Next] reports no more.
func (s *Source) Err() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}

// Errorf reports a fault at the start of the next line, such as an input that ends too soon.
// If a failed read is why it ended, that is reported instead.
func (s *Source) Errorf(format string, args ...any) error {
	if err := s.Err(); err != nil {
		return err
	}
	return s.line("").Errorf(0, format, args...)
}

// Peek returns the next line without taking it.
func (s *Source) Peek() (Line, bool) {
	if s.pending == "" {
		s.pending = s.readBlock()
	}
	first, _, ok := strings.Cut(s.pending, "\n")
	return s.line(first), ok
}

// Next takes the next line.
func (s *Source) Next() (Line, bool) {
	line, ok := s.Peek()
	if ok {
		s.pending = s.pending[len(line.Text)+1:]
		s.number++
	}
	return line, ok
}

// Buffered is the whole lines that can be taken without waiting, each with its newline.
// After a successful [Source.Peek] there is at least one.
func (s *Source) Buffered() Line { return s.line(s.pending) }

// HasArrived reports whether some of the next line has come, so that [Source.Peek] will not wait
// for a writer that is itself waiting.
func (s *Source) HasArrived() bool { return s.pending != "" || len(s.raw) > 0 }

// Discard takes the first n bytes of [Source.Buffered], which must be whole lines.
func (s *Source) Discard(n int) {
	s.number += strings.Count(s.pending[:n], "\n")
	s.pending = s.pending[n:]
}

// Head waits for the next 64 KiB or so of whole lines, and returns them without taking them.
// Formats are detected from it.
func (s *Source) Head() Line {
	for len(s.pending) < headBytes && s.err == nil {
		s.pending += s.readBlock()
	}
	return s.Buffered()
}

// Rest takes all that is left as one run of lines, each with its newline.
func (s *Source) Rest() (Line, error) {
	number := s.number
	blocks, err := s.takeBlocks(2) // the blocks, and their join
	texts := make([]string, len(blocks))
	for i, block := range blocks {
		texts[i] = block.Text
	}
	return Line{strings.Join(texts, ""), number, s}, err
}

// Lines takes all the lines that are left.
func (s *Source) Lines() ([]Line, error) {
	first := s.number
	blocks, err := s.takeBlocks(1)
	if err != nil {
		return nil, err
	}
	if s.number-first > MaxWholeLines {
		return nil, Line{"", first + MaxWholeLines, s}.Errorf(0, "the input has more than %d lines, the limit", MaxWholeLines)
	}
	if err := s.afford((s.number - first) * int(unsafe.Sizeof(Line{}))); err != nil {
		return nil, err
	}
	lines := make([]Line, 0, s.number-first)
	for _, block := range blocks {
		lines = slices.AppendSeq(lines, block.Split())
	}
	return lines, nil
}

func (s *Source) takeBlocks(copies int) ([]Line, error) {
	var blocks []Line
	for size := 0; ; s.Discard(len(s.pending)) {
		if _, ok := s.Peek(); !ok {
			return blocks, s.Err()
		}
		if size += len(s.pending); size > MaxWholeBytes {
			return nil, s.Errorf("the input is larger than %d MiB, the limit", MaxWholeBytes>>20)
		}
		if err := s.afford(copies * size); err != nil {
			return nil, err
		}
		blocks = append(blocks, s.Buffered())
	}
}

// afford checks that so much fits in the budget. It reserves nothing, since text is let go once it is parsed.
func (s *Source) afford(bytes int) error {
	const trifle = 8 << 20
	if bytes < trifle {
		return nil
	}
	err := s.Budget.Reserve(int64(bytes), "reading "+s.name)
	if err == nil {
		s.Budget.Release(int64(bytes))
	}
	return err
}

func (s *Source) line(text string) Line { return Line{text, s.number, s} }

// readBlock waits for at least one more whole line. It returns "" when there are no more.
func (s *Source) readBlock() string {
	if kind := s.Kind(); kind != Text {
		s.refuse("this is %s; expected text", kind)
	}
	for s.err == nil {
		fresh := s.readRaw()
		switch end := lastLineEnd(fresh); {
		case bytes.IndexByte(fresh, 0) >= 0:
			s.refuse("this is binary data (it holds a zero byte); expected text")
		case errors.Is(s.err, io.EOF) && len(s.raw) > 0:
			if end != len(fresh)-1 || end < 0 {
				s.raw = append(s.raw, '\n')
			}
			return s.decode(len(s.raw))
		case end >= 0:
			if block := s.decode(len(s.raw) - len(fresh) + end + 1); block != "" {
				return block
			}
		case len(s.raw) > MaxLineBytes:
			s.refuse("the line is longer than %d MiB, the limit", MaxLineBytes>>20)
		}
	}
	return ""
}

// readRaw reads once, and returns the part of s.raw that is new.
func (s *Source) readRaw() []byte {
	kept := len(s.raw)
	if s.raw == nil {
		s.raw = make([]byte, 0, firstBlockBytes)
	}
	n, err := s.reader.Read(s.raw[kept:cap(s.raw)])
	s.raw = s.raw[:kept+n]
	if err != nil {
		s.fail(err)
	}
	if len(s.raw) == cap(s.raw) && (cap(s.raw) < blockBytes || lastLineEnd(s.raw[kept:]) < 0) && len(s.raw) <= MaxLineBytes {
		s.raw = append(make([]byte, 0, min(2*cap(s.raw), MaxLineBytes)+1), s.raw...)
	}
	return s.raw[kept:]
}

func lastLineEnd(b []byte) int {
	if bytes.IndexByte(b, '\n') < 0 && bytes.IndexByte(b, '\r') < 0 {
		return -1 // searching forwards is vectorised; backwards is not
	}
	return bytes.LastIndexAny(b, "\n\r")
}

// decode moves the first n raw bytes, which are whole lines, into a block.
func (s *Source) decode(n int) string {
	whole := s.raw[:n]
	if s.afterCR {
		whole = bytes.TrimPrefix(whole, []byte("\n"))
	}
	block := normalize(whole)
	s.afterCR = s.raw[n-1] == '\r'
	s.raw = s.raw[:copy(s.raw, s.raw[n:])]
	if strings.TrimLeft(block, blanks+"\n") != "" {
		s.blank = 0
	} else if s.blank += n; s.blank > MaxBlankBytes {
		s.refuse("more than %d MiB of empty lines in a row, the limit", MaxBlankBytes>>20)
	}
	return block
}

func (s *Source) fail(err error) {
	switch {
	case errors.Is(err, io.EOF):
		s.err = io.EOF
	case errors.Is(err, io.ErrUnexpectedEOF):
		s.err = fmt.Errorf("%s: the compressed data is cut short", s.name)
	default:
		s.err = fmt.Errorf("%s: %w", s.name, err)
	}
}

func (s *Source) refuse(format string, args ...any) {
	s.err = s.Buffered().Errorf(len(s.pending), format, args...)
}

// Package text reads the files that people bring.
//
// A [Source] turns bytes into UTF-8 lines that end in LF, whatever compression, encoding, line
// ends and wrapping they came in, so no parser knows of those. It works a block of whole lines at a
// time, and each block is one immutable string: a line costs no allocation, stays valid for ever, and can be
// handed to another goroutine.
package text

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/text/transform"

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
	pieceBytes      = 1 << 20
	blockBytes      = 128 << 10
)

// Source is one input. It reads nothing until it is asked for a line.
type Source struct {
	OnNote          func(message string) // if set, hears of whatever was passed over or assumed
	ShowsDetails    bool                 // OnNote also hears of the layout and the wrapping
	Budget          *budget.Budget       // limits what the input, and the puzzle made of it, may hold
	Encoding        Encoding
	BreaksLongLines bool // a line of numbers may have any length, and comes in pieces: see [Line.GoesOn]
	KeepsWrapping   bool // fences, forum tags and a "sep=" line are left in
	KeepsWideForms  bool // the reader calls [Fold] itself, once it knows which commas separate cells

	name    string
	pending string // whole lines, decoded and not yet taken
	number  int    // of the first line in pending
	err     error  // why reading stopped; io.EOF at a clean end

	reader       io.Reader
	kind         Kind   // empty until the first bytes are seen
	raw          []byte // read, but not yet a whole line
	spare        []byte // the memory of the last block, during a Skim
	blank        int    // bytes of blank blocks just read
	hasBegun     bool
	isQuotedMail bool // the first line began with "> "
	hasGuessed   bool // at the encoding, and said so
	delimiter    rune
	lastDetail   string

	parent      *Source // of a fork
	borrowed    int     // bytes of the parent's pending lines
	notes       []note
	isCommitted bool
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
	if s.kind != "" {
		return s.kind
	}
	content, kind, head, err := open(s.reader)
	s.reader, s.kind = content, kind
	if err != nil {
		s.fail(err)
	} else if toUTF8 := decoder(head, s.Encoding); kind == Text && toUTF8 != nil {
		s.reader = transform.NewReader(content, toUTF8)
		if s.Encoding.table == nil && !hasUTF16Mark(string(head)) {
			s.noteGuess("UTF-16")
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
	if errors.Is(s.err, io.EOF) || s.IsCut() {
		return nil
	}
	return s.err
}

// CutOrErr is [Source.Err], or [ErrCut] if a fork was asked for more than its prefix holds.
func (s *Source) CutOrErr() error {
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
	if s.IsCut() && s.pending == "" {
		return ErrCut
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
		if !line.GoesOn() {
			s.number++
		}
	}
	return line, ok
}

// All takes each line in turn.
func (s *Source) All(yield func(Line) bool) {
	for line, ok := s.Next(); ok && yield(line); {
		line, ok = s.Next()
	}
}

// Skip takes lines for as long as they pass a test, and returns the next without taking it.
func (s *Source) Skip(test func(Line) bool) (Line, bool) {
	line, ok := s.Peek()
	for ; ok && test(line); line, ok = s.Peek() {
		s.Next()
	}
	return line, ok
}

// SkipTo takes the lines before the one with that number. It waits for no more.
func (s *Source) SkipTo(number int) {
	for ok := true; ok && s.number < number; {
		_, ok = s.Next()
	}
}

// Buffered is the whole lines that can be taken without waiting, each with its newline.
// After a successful [Source.Peek] there is at least one.
func (s *Source) Buffered() Line { return s.line(s.pending) }

// Discard takes the first n bytes of [Source.Buffered]. If they end inside a line, its rest is the next line.
func (s *Source) Discard(n int) {
	s.number += strings.Count(s.pending[:n], "\n")
	s.pending = s.pending[n:]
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

// Whole is [Source.Rest] for a layout that can make nothing of a prefix.
func (s *Source) Whole() (Line, error) {
	doc, err := s.Rest()
	return doc, cmp.Or(err, s.CutOrErr())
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
	if err := s.Afford((s.number - first) * int(unsafe.Sizeof(Line{}))); err != nil {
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
		if err := s.Afford(copies * size); err != nil {
			return nil, err
		}
		blocks = append(blocks, s.Buffered())
	}
}

// Afford checks that so much fits in the budget. It reserves nothing, since text is let go once it is parsed.
func (s *Source) Afford(bytes int) error {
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

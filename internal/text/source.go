// Package text reads the files that people bring.
//
// A [Source] turns bytes into UTF-8 lines that end in LF, whatever compression, encoding, line
// ends and wrapping they came in, so no parser knows of those. It works a block of whole lines at a
// time, and each block is one immutable string: a line costs no allocation, stays valid for ever, and can be
// handed to another goroutine.
//
//	source.go     taking lines, and looking ahead on a fork
//	line.go       a line, its fields, and errors with their place; error.go and strings.go are small helpers
//	blocks.go     reading; kind.go, decode.go, selection.go and wrapping.go are its steps
//	notes.go      telling the user what was skipped or assumed
//	literal.go    LeetCode and JSON literals; table.go makes rows of them, and statement.go finds them in prose
//	list.go       writing a LeetCode list
package text

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"puzzlekit/internal/budget"
)

// Limits on input. A stream that is read line by line has only the first two.
const (
	MaxBlankBytes = 8 << 20 // of empty lines in a row
	MaxLineBytes  = 64 << 20
	MaxWholeBytes = 256 << 20
)

// Source is a place in one input. It reads nothing until it is asked for a line.
type Source struct {
	*input
	Budget *budget.Budget // limits what the input, and the puzzle made of it, may hold
	// KeepsRowsWhole spares a literal's plain rows, such as [0,1,0], a Value for each cell.
	// The reader then takes them by [Value.AppendCells].
	KeepsRowsWhole bool

	pending string // whole lines, decoded and not yet taken
	number  int    // of the first line in pending
	block   *block // in which pending ends
	isFork  bool
	held    int // bytes that a fork has read, which its origin keeps in memory
}

// input is what a source shares with its forks.
type input struct {
	OnNote          func(message string) // if set, hears of whatever was passed over or assumed
	ShowsDetails    bool                 // OnNote also hears of the layout and the wrapping
	Encoding        Encoding
	Selection       Selection
	IsAuxiliary     bool // it is not the puzzle but, say, a word list, so a message offers no Selection
	BreaksLongLines bool // a line of numbers may have any length, and comes in pieces: see [Line.IsContinued]
	KeepsWrapping   bool // fences, forum tags and a "sep=" line are left in
	KeepsWideForms  bool // the reader calls [Fold] itself, once it knows which commas separate cells

	name         string
	err          error // why reading stopped; io.EOF at a clean end
	reader       io.Reader
	content      *bufio.Reader // the bytes that reader decodes
	kind         Kind          // empty until the first bytes are seen
	raw          []byte        // read, but not yet a whole line
	spare        []byte        // the memory of the last block, during a Skim
	blank        int           // bytes of blank blocks just read
	linesRead    int           // of the file, if there is a Selection
	hasBegun     bool
	isQuotedMail bool // the first line began with "> "
	delimiter    rune
	report       report
}

// block is whole lines. It leads only forwards, so it is let go once every fork has passed it.
type block struct {
	text string
	next *block
}

// NewSource reads r, and calls it name in messages.
func NewSource(name string, r io.Reader) *Source {
	return &Source{input: &input{name: name, reader: r}, number: 1, block: &block{}}
}

// FromString reads s, and calls it "input" in messages.
func FromString(s string) *Source { return NewSource("input", strings.NewReader(s)) }

// Name is the input's name in messages.
func (s *Source) Name() string { return s.name }

// Fork returns a source that reads the lines ahead without taking them from s, however far it goes.
func (s *Source) Fork() *Source {
	fork := *s
	fork.isFork = true
	return &fork
}

// MoveTo takes the lines that a fork of s has taken.
func (s *Source) MoveTo(fork *Source) {
	s.pending, s.number, s.block = fork.pending, fork.number, fork.block
	if s.isFork {
		s.held = fork.held
	}
}

// Err is what ended the lines early, or nil. Check it once [Source.Next] reports no more.
func (s *Source) Err() error {
	if s.pending != "" || s.block.next != nil || errors.Is(s.err, io.EOF) {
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
	return s.line("").ErrorfAt(0, format, args...)
}

// Peek returns the next line without taking it.
func (s *Source) Peek() (Line, bool) {
	if s.pending == "" {
		s.pending = s.nextBlock()
	}
	first, _, ok := strings.Cut(s.pending, "\n")
	return s.line(first), ok
}

// Next takes the next line.
func (s *Source) Next() (Line, bool) {
	line, ok := s.Peek()
	if ok {
		s.pending = s.pending[len(line.Text)+1:]
		if !line.IsContinued() {
			s.number++
		}
	}
	return line, ok
}

// Lines takes each line in turn.
func (s *Source) Lines(yield func(Line) bool) {
	for {
		line, ok := s.Next()
		if !ok || !yield(line) {
			return
		}
	}
}

// SkipWhile takes lines for as long as they pass a test, and returns the next without taking it.
func (s *Source) SkipWhile(test func(Line) bool) (Line, bool) {
	line, ok := s.Peek()
	for ok && test(line) {
		s.Next()
		line, ok = s.Peek()
	}
	return line, ok
}

// SkipTo takes the lines before the one with that number. It waits for no more.
func (s *Source) SkipTo(number int) {
	for s.number < number {
		if _, ok := s.Next(); !ok {
			return
		}
	}
}

// Buffered is the whole lines that can be taken without waiting, each with its newline.
// After a successful [Source.Peek] there is at least one.
func (s *Source) Buffered() Line { return s.line(s.pending) }

// HasPartialLine reports whether a part of a line has arrived after those of [Source.Buffered], so more is to come.
func (s *Source) HasPartialLine() bool { return len(s.raw) > 0 }

// Discard takes the first n bytes of [Source.Buffered]. If they end inside a line, its rest is the next line.
func (s *Source) Discard(n int) {
	s.number += strings.Count(s.pending[:n], "\n")
	s.pending = s.pending[n:]
}

// PeekRest waits for all that is left, and returns it as one run of lines without taking it.
// Later forks share that text.
func (s *Source) PeekRest() (Line, error) {
	var blocks []string
	first, size := s.number, 0
	for {
		if _, ok := s.Peek(); !ok {
			break
		}
		size += len(s.pending)
		if size > MaxWholeBytes {
			return s.line(""), s.Errorf("the input is larger than %d MiB, the limit", MaxWholeBytes>>20)
		}
		if err := s.CheckBudget(2 * size); err != nil { // the blocks, and their join
			return s.line(""), err
		}
		blocks = append(blocks, s.pending)
		s.Discard(len(s.pending))
	}
	if err := s.Err(); err != nil {
		return s.line(""), err
	}
	s.pending, s.number = strings.Join(blocks, ""), first
	return s.Buffered(), nil
}

// ReadRest takes all that is left as one run of lines, each with its newline.
func (s *Source) ReadRest() (Line, error) {
	doc, err := s.PeekRest()
	s.Discard(len(doc.Text))
	return doc, err
}

// CheckBudget returns an error unless so many bytes fit in the budget. It reserves nothing, since text is let go
// once it is parsed.
func (s *Source) CheckBudget(bytes int) error {
	const negligible = 8 << 20
	if bytes < negligible {
		return nil
	}
	return s.Budget.Check(int64(bytes), "reading "+s.name)
}

func (s *Source) line(text string) Line { return Line{text, s.number, s} }

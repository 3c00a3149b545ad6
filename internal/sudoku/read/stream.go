package read

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"sync"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// Layout is a way to write one or more puzzles.
type Layout struct {
	Name string
	Read func(Options, *text.Source) ([]Puzzle, error)
}

// Stream is how to read all the puzzles of an input.
type Stream struct {
	Options
	Layouts   []Layout // of two that fit, the earlier wins
	Format    string   // the name of one of them, or [layout.Auto]
	BatchSize int
}

type stream struct {
	Stream
	batcher
	counts
	chooser layout.Chooser[[]Puzzle]

	ruleLines ruleLines
	lastForm  Form
	notFor16  Form   // the layout that does not take this input's lines of 16 cells
	title     string // the last one, without its number
	afterGap  bool   // there was an empty line since the last puzzle
	hasWarned bool   // that words set no rule
	ended     bool   // by a line "end"

	inStatement, inOutput       bool
	hasSections, inOtherSection bool
}

// Batches yields the puzzles of src in order. It never holds one back while it waits for more input.
// A malformed puzzle is a batch with Err set, and reading goes on after it; an error ends the input.
func (o Stream) Batches(src *text.Source) iter.Seq2[*Batch, error] {
	return func(yield func(*Batch, error) bool) {
		s := &stream{Stream: o, batcher: batcher{src: src, size: o.BatchSize, yield: yield, pool: new(sync.Pool)}}
		s.chooser, s.allowsAnySize = s.newChooser(), o.Variant == shape.Jigsaw
		err := s.run()
		if s.flush(); err != nil && !s.stopped {
			yield(nil, err)
		}
	}
}

func (s *stream) run() error {
	allowsLines := s.Format == layout.Auto || s.Format == string(LineForm)
	takesPacked := allowsLines && cmp.Or(s.Symbols, board.Digits) == board.Digits && s.Variant == "" && !s.src.ShowsDetails
	for !s.stopped && !s.ended {
		if s.src.Buffered().Text == "" {
			s.flush()
		}
		line, ok := s.src.Peek()
		if !ok {
			break
		}
		if takesPacked && !s.inOtherSection && s.ruleLines == nil && s.takePacked() {
			s.src.Skim(s.takeAllPacked)
			continue
		}
		if s.mayWait() {
			s.flush()
		}
		if s.passOver(line) {
			s.src.SkipTo(line.Number + 1)
		} else if err := s.takePuzzles(line); err != nil {
			return err
		}
	}
	if s.ruleLines != nil && s.src.Err() == nil {
		s.takeLastRules()
	}
	if s.puzzles == 0 && len(s.headers) == 0 && !s.ended {
		return s.src.Errorf("there is no puzzle; expected a line of 81 cells, a grid, or a LeetCode board")
	}
	return cmp.Or(s.src.Err(), s.checkHeaders())
}

// fault is a layout's error, and the last line that the layout took.
type fault struct {
	error
	layout   string
	lastLine int
}

func (f fault) Unwrap() error { return f.error }

func (s *stream) newChooser() (c layout.Chooser[[]Puzzle]) {
	for _, l := range s.Layouts {
		c.Layouts = append(c.Layouts, layout.Layout[[]Puzzle]{Name: l.Name, Read: func(src *text.Source) ([]Puzzle, error) {
			puzzles, err := l.Read(s.Options, src)
			if err != nil {
				return nil, fault{err, l.Name, src.Buffered().Number - 1}
			}
			return puzzles, nil
		}})
	}
	c.Settles = layout.First
	return c
}

// takePuzzles reads what starts on the line. If no layout can, the line may be a title or a frame.
func (s *stream) takePuzzles(line text.Line) error {
	c, format := s.chooser, s.Format
	if format == layout.Auto && len(line.Text) == board.UsualSize && isPlain(line.Text) {
		format = string(GridForm) // no other can fit, and trying them would take as long as reading it
	}
	switch unwanted, err := s.unwantedLayout(line); {
	case err != nil:
		return err
	case unwanted != "":
		c.Layouts = slices.DeleteFunc(slices.Clone(c.Layouts), func(l layout.Layout[[]Puzzle]) bool { return l.Name == string(unwanted) })
	}
	puzzles, err := c.Read(s.src, format)
	if f, isFault := errors.AsType[fault](err); isFault {
		return s.takeFault(line, f)
	}
	for _, p := range puzzles {
		switch {
		case s.inOutput && p.Form == LiteralForm:
		case s.puzzles > 0 && p.isSolution:
			line.Notef("skipped the solution")
		case s.puzzles > 0 && line.IsEmptyRow() && slices.Max(p.Cells) == 0: // a spreadsheet's unused rows
		default:
			s.add(p, line)
		}
	}
	return err
}

func (s *stream) takeFault(line text.Line, f fault) error {
	isForeign := errors.Is(f, errForeign)
	if _, hasPlace := errors.AsType[*text.Error](f); !hasPlace && !isForeign {
		return f
	}
	p := Puzzle{Form: LineForm, err: f.error}
	if f.layout == string(GridForm) || f.layout == string(LiteralForm) {
		p.Form = Form(f.layout)
	}
	if isForeign {
		p.err = line.Unexpected(line.Trimmed(), "a puzzle in the layout %s", f.layout)
	}
	if mayBeNoPuzzle := isForeign || f.layout == string(LineForm); mayBeNoPuzzle && len(line.Text) <= MaxLineBytes {
		switch r := s.splitRow(line); {
		case s.isFrame(r) || r.isDoubtful():
			p.err = nil
		case s.isTitle(r):
			p.err = s.takeTitle(line)
		}
	}
	s.src.SkipTo(max(line.Number, f.lastLine) + 1)
	isCutShort := s.src.Err() != nil && s.src.Buffered().Text == ""
	if p.err != nil && !isCutShort && (!s.inOutput || p.Form != LiteralForm) {
		s.add(p, line)
	}
	return nil
}

func (s *stream) add(p Puzzle, line text.Line) {
	p.Grid, p.err = s.withRules(p, line)
	if p.err == nil && s.puzzles > 0 && IsRegionMap(p.Grid) {
		p.err = line.Refusef("this grid draws regions, so the puzzle above is a jigsaw; expected --variant jigsaw")
	}
	s.counted(1, p.Size, p.Form)
	s.batcher.add(p)
}

// counted notes that puzzles of a size were read. A malformed one has the size 0.
func (s *stream) counted(puzzles, size int, form Form) {
	s.counts.add(puzzles, size, form)
	s.lastForm, s.afterGap, s.inStatement = form, false, s.inStatement || form == LiteralForm
}

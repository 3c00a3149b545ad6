package read

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sync"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// Layout is a way to write one or more puzzles.
type Layout struct {
	Name string
	Read func(*Parser) ([]Puzzle, error)
}

// defaultBatchSize is enough puzzles to keep the lanes full, and few enough to stay in the cache.
const defaultBatchSize = 1024

type stream struct {
	setting
	batcher
	counts
	grammar dialect.Grammar[[]Puzzle]

	layout    string // of the last puzzle
	last      Puzzle
	lineBelow int // the number of the line straight under it
	template  *template
	mentions  []mention // since the last puzzle

	otherJSONEnd int // the number of the line under the last object that was not of f-puzzles

	title                       string // the last one, without its number
	titleWidth, equalTitles     int    // its cells, and how many titles in a row had as many
	afterGap                    bool   // there was an empty line or a divider since the last puzzle
	touchesLast                 bool   // there is a puzzle above, and no empty line since
	ended                       bool   // by a line "end"
	hasSections, inOtherSection bool
}

// Batches yields the puzzles of src, each of which is in one of the layouts.
func Batches(src *text.Source, layouts []Layout, o Options) iter.Seq2[*Batch, error] {
	return func(yield func(*Batch, error) bool) {
		s := &stream{setting: setting{Options: o}}
		s.batcher = batcher{src: src, size: cmp.Or(o.BatchSize, defaultBatchSize), yield: yield, pool: new(sync.Pool)}
		s.grammar = s.newGrammar(layouts)
		err := s.run()
		s.flush()
		if err != nil && !s.stopped {
			yield(nil, err)
		}
	}
}

func (s *stream) newGrammar(layouts []Layout) dialect.Grammar[[]Puzzle] {
	g := dialect.Grammar[[]Puzzle]{Expected: expected, IsTitle: s.isTitle, Same: equalPuzzles, Glimpse: glimpse}
	for _, l := range layouts {
		read := func(r *dialect.Reader) ([]Puzzle, error) {
			first, _ := r.Peek()
			return l.Read(&Parser{Reader: r, setting: s.setting, first: first})
		}
		g.Layouts = append(g.Layouts, dialect.Layout[[]Puzzle]{Name: l.Name, Read: read})
	}
	return g
}

const expected = "a line of 81 cells, a grid, or a LeetCode board"

func glimpse(puzzles []Puzzle) string {
	p := puzzles[0]
	if p.err != nil {
		return "a malformed puzzle"
	}
	return fmt.Sprintf("%dx%d: %s", p.Size, p.Size, p.Grid)
}

func (s *stream) run() error {
	for !s.stopped {
		s.flushBeforeWait()
		line, ok := s.src.Peek()
		if !ok {
			return s.finish()
		}
		isTaken := s.allowsFastPath() && s.takeFast()
		if isTaken {
			s.src.Skim(s.takeFastBlock)
			continue
		}
		isBetween, err := s.takeBetween(line)
		if err == nil && !isBetween {
			err = s.takePuzzles(line)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// flushBeforeWait yields the puzzles before a wait for input.
// It keeps the last while the lines under it may still change it.
func (s *stream) flushBeforeWait() {
	if s.batch == nil || !s.mayWait() {
		return
	}
	if s.isCaughtUp() {
		s.flush()
		return
	}
	open := *s.batch
	last := len(open.Lines) - 1
	if last < 1 {
		return
	}
	line, cells := open.Lines[last], open.Packed[last]
	s.withdraw()
	s.flush()
	s.withRoom(open.Kind, open.Form, open.Unquoted).addPacked(line, &cells)
}

// isCaughtUp reports whether the writer may be waiting for answers: nothing has arrived that opens another puzzle,
// or that may prove to be a part of the last.
func (s *stream) isCaughtUp() bool {
	if s.src.HasPartialLine() || s.ruleLines.exist() || s.mentions != nil {
		return false
	}
	for line := range s.src.Buffered().Lines() {
		if !isDivider(line) && (!isComment(line) || namesRule(line.Text)) {
			return false
		}
	}
	return true
}

func (s *stream) finish() error {
	if err := s.src.Err(); err != nil {
		return err
	}
	if err := s.takeLastRules(); err != nil {
		s.withdraw()
		return err
	}
	if s.puzzles == 0 && len(s.headers) == 0 && !s.ended {
		return s.src.Errorf("there is no puzzle; expected %s", expected)
	}
	if err := s.checkMentions(s.last); err != nil {
		return err
	}
	return s.checkHeaders()
}

// allowsFastPath reports whether the fast paths apply: no flag, rule or section affects the next puzzle.
func (s *stream) allowsFastPath() bool {
	hasRules := s.names(shape.Jigsaw) || s.ruleLines.exist() || s.mentions != nil
	hasOwnSymbols := s.Symbols != "" && s.Symbols != board.Digits
	hasFlags := s.With != nil || s.src.ShowsDetails || s.WantsProgress || hasOwnSymbols
	return !hasRules && !hasFlags && !s.inOtherSection && !s.ended
}

// takeFast takes a run of puzzles without trying the layouts, and reports whether there was one.
func (s *stream) takeFast() bool {
	mayBeUsualLine := s.Variants == nil && (s.IsAuto() || s.Layout == string(LineForm))
	return s.takeByTemplate() || mayBeUsualLine && s.takePacked()
}

func (s *stream) takeFastBlock() (wantsMore bool) {
	for isTaken := true; isTaken && !s.stopped; {
		isTaken = s.takeFast()
	}
	s.flushBeforeWait()
	return !s.stopped
}

// takePuzzles reads what starts on the line.
func (s *stream) takePuzzles(line text.Line) error {
	start := s.src.Fork()
	puzzles, layout, err := s.readNext(line)
	isUnderGrid := s.last.Form == GridForm && line.Number == s.lineBelow
	if isMalformed(err) && isUnderGrid && !s.KeepGoing {
		if surplus := requireLastRow(start, s.lastSize, s.isTitle); surplus != nil {
			s.withdraw()
			err = surplus
		}
	}
	if err != nil {
		s.skipMalformed(start, layout)
		return s.addFault(formOf(layout), err)
	}
	s.layout = layout
	canBeTemplate := len(puzzles) == 1 && s.allowsFastPath() && puzzles[0].isPlain()
	for _, p := range puzzles {
		if p.isSolution && s.puzzles > 0 {
			s.src.NoteAssumption("a board named solution is no puzzle")
			continue
		}
		p.Line = cmp.Or(p.Line, line.FileNumber())
		if err := s.add(p, line); err != nil {
			return err
		}
	}
	if canBeTemplate && s.last.err == nil {
		learnt := newTemplate(s.last, layout, start.Buffered(), s.lineBelow-line.Number)
		s.template = cmp.Or(learnt, s.template)
	}
	return nil
}

// readNext keeps to the layout of the last puzzle for as long as that fits.
func (s *stream) readNext(line text.Line) (puzzles []Puzzle, layout string, err error) {
	open := s.Options.Options
	open.Without = append(slices.Clip(open.Without), dialect.Title, dialect.Size) // which the stream has taken
	if s.IsAuto() && s.opensLink(line) {
		open.Layout = LinkLayout
	}
	if s.layout == "" || !open.IsAuto() {
		return s.grammar.Next(s.src, open)
	}
	settled := open
	settled.Layout = s.layout
	start := s.src.Fork()
	puzzles, layout, err = s.grammar.Next(s.src, settled)
	if !isMalformed(err) {
		return puzzles, layout, err
	}
	others, otherLayout, otherErr := s.grammar.Next(start, open)
	if layout != "" && isMalformed(otherErr) {
		return nil, layout, err
	}
	s.src.MoveTo(start)
	return others, otherLayout, otherErr
}

// isMalformed tells the fault of one puzzle from a failed read, and from an ambiguity in the whole input.
func isMalformed(err error) bool {
	_, hasPlace := errors.AsType[*text.Error](err)
	_, isAmbiguous := errors.AsType[*dialect.Refusal](err)
	return hasPlace && !isAmbiguous
}

func formOf(layout string) Form {
	if form := Form(layout); form == GridForm || form == LiteralForm {
		return form
	}
	return LineForm
}

// skipMalformed takes what a layout has left of a malformed puzzle: its line, or the rest of its rows.
func (s *stream) skipMalformed(start *text.Source, layout string) {
	first, _ := start.Next()
	s.src.SkipTo(first.Number + 1)
	hasRows := formOf(layout) == GridForm || layout == MarksLayout
	if !s.KeepGoing || !hasRows {
		return
	}
	size := cmp.Or(s.lastSize, width(first), board.UsualSize)
	rows := min(1, width(first))
	for rows < size {
		line, ok := start.Next()
		if !ok {
			return
		}
		isTaken := line.Number < s.src.Buffered().Number
		if !isTaken && (line.IsBlank() || s.isTitle(line) || hasLongRun(line)) {
			return
		}
		s.src.SkipTo(line.Number + 1)
		if !isDivider(line) && !isComment(line) {
			rows++
		}
	}
}

func (s *stream) add(p Puzzle, line text.Line) error {
	for _, remark := range p.remarks {
		s.noteMentions(remark)
	}
	err := p.err
	if err == nil {
		p.Grid, err = s.withRules(p, line)
	}
	if err == nil {
		err = s.checkMentions(p)
	}
	if err != nil {
		return s.addFault(p.Form, err)
	}
	hasRegions := p.Variant != nil && p.Variant.Regions != nil // an attempt may have neither those nor boxes
	if !hasRegions && isRegionMap(p.Grid) {
		s.withdraw()
		return line.Errorf("this grid draws regions; expected it under its givens, with --variant jigsaw")
	}
	s.counted(1, p)
	s.batcher.add(p)
	return nil
}

// addFault hands on a malformed puzzle, and returns any other error.
func (s *stream) addFault(form Form, err error) error {
	if readErr := s.src.Err(); readErr != nil {
		return readErr
	}
	if !isMalformed(err) {
		return err
	}
	p := Puzzle{Form: form, err: err}
	s.counted(1, p)
	s.batcher.add(p)
	s.stopped = s.stopped || !s.KeepGoing
	return nil
}

// counted notes that some puzzles like p were read.
func (s *stream) counted(puzzles int, p Puzzle) {
	s.counts.add(puzzles, p.Size, p.Form)
	s.last = p
	s.lastSize = cmp.Or(p.Size, s.lastSize)
	s.lineBelow = s.src.Buffered().Number
	s.ruleLines = ruleLines{}
	s.equalTitles = 0
	s.afterGap, s.touchesLast = false, true
}

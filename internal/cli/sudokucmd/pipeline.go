package sudokucmd

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"sync"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/text"
)

// slowBatchSize keeps answers flowing, and all threads busy, where a puzzle takes far longer than in the lanes.
const slowBatchSize = 32

// page is a solved batch, and what a worker made of it.
type page struct {
	sudoku.Solved
	input     string // its name
	text      []byte
	refusals  []error // one for each of its puzzles, if they are not to be answered
	minimized []sudoku.Puzzle
}

func (p *page) errorAt(i int, message string) error {
	return &text.Error{File: p.input, Line: p.Lines[i], Column: 1, Message: message}
}

// pipeline reads batches on one thread, solves them on all, and writes them in order on one.
type pipeline struct {
	inputOptions
	session *run.Session
	solving sudoku.Options
	out     *printer

	// prepare, if set, runs on a worker, and may fill the page's text.
	prepare func(ctx context.Context, solver *sudoku.Solver, page *page) error
	// emitAll, if set, runs for each page in order.
	emitAll func(page *page) error
	// emit, if set, runs for each puzzle in order.
	emit func(page *page, i int) error

	noneIsAnAnswer bool // a puzzle without a solution does not make the exit code 1
	notesSeveral   bool

	pages   sync.Pool
	puzzles int // answered so far, in all inputs
	several severalNote
}

func (o *inputOptions) pipeline(s *run.Session, goal sudoku.Goal) *pipeline {
	p := &pipeline{inputOptions: *o, session: s, out: &printer{session: s}}
	p.solving = sudoku.Options{Engine: o.engine, Goal: goal, Budget: s.Budget}
	p.parsing.Options.Options = s.Dialect()
	if o.engine != engine.Auto {
		p.parsing.BatchSize = slowBatchSize
	}
	return p
}

func (p *pipeline) run(files []string) error {
	if p.session.ShowsInput() {
		return p.session.EachInput(files, p.show)
	}
	err := p.session.EachInput(files, p.answer)
	if p.several.count > 0 {
		p.session.Notef("%s", p.several.String())
	}
	return err
}

func (p *pipeline) answer(src *text.Source) error {
	s, newWorker := p.session, func() batch.Worker[*sudoku.Batch, *page] { return p.newWorker(src.Name()) }
	for page, err := range batch.Ordered(s.Context(), s.Budget.Jobs(), sudoku.Parse(src, p.parsing), newWorker) {
		if err == nil {
			err = p.write(page)
		}
		if err != nil {
			return p.cutShort(src, page, err)
		}
		page.Release()
		p.pages.Put(page)
	}
	return nil
}

// cutShort silences the reader, unless the fault is its own. It is some way ahead, so what it would say is chance.
func (p *pipeline) cutShort(src *text.Source, last *page, err error) error {
	_, isOfReader := errors.AsType[*text.Error](err)
	if last != nil {
		isOfReader = last.Err != nil && !p.parsing.KeepGoing
	}
	if !isOfReader {
		src.OnNote = nil
	}
	return err
}

// show prints the puzzles as they were read.
func (p *pipeline) show(src *text.Source) error {
	for b, err := range sudoku.Parse(src, p.parsing) {
		if err == nil && b.Err != nil {
			err = p.refuse(b.Form, b.Err)
		}
		for i := 0; err == nil && i < len(b.Lines); i++ {
			err = p.out.writeInput(b.Form, answer{puzzle: b.Puzzle(i), unquoted: b.Unquoted})
		}
		if err != nil {
			return err
		}
		p.noteOmissions(src.Name(), b)
		b.Release()
	}
	return nil
}

func (p *pipeline) newWorker(input string) batch.Worker[*sudoku.Batch, *page] {
	proving := p.solving
	proving.Goal, proving.Limit = sudoku.Unique, 0
	usual, prover := sudoku.NewSolver(p.solving), sudoku.NewSolver(proving)
	return func(ctx context.Context, b *sudoku.Batch, yield func(*page) bool) error {
		next, ok := p.pages.Get().(*page)
		if !ok {
			next = new(page)
		}
		next.input, next.text, next.minimized, next.refusals = input, next.text[:0], nil, nil
		solver := usual
		if hasOmissions(b) {
			solver = prover
		}
		solveErr := solver.SolveBatch(ctx, b, &next.Solved)
		if solveErr == nil && hasOmissions(b) && next.Found[0] != 1 {
			next.refusals = []error{refuseOmissions(input, b, int(next.Found[0]))}
		} else if p.prepare != nil {
			if err := p.prepare(ctx, solver, next); err != nil {
				return err
			}
		}
		yield(next)
		return solveErr
	}
}

func (p *pipeline) write(page *page) error {
	if page.Err != nil {
		page.refusals = []error{page.Err}
	}
	for _, fault := range page.refusals {
		p.puzzles++
		if err := p.refuse(page.Form, fault); err != nil {
			return err
		}
	}
	if page.refusals != nil {
		return nil
	}
	p.noteOmissions(page.input, page.Batch)
	if err := p.out.put(page.Form, page.text); err != nil {
		return err
	}
	if p.emitAll != nil {
		if err := p.emitAll(page); err != nil {
			return err
		}
	}
	allProper := bytes.Count(page.Found, []byte{1}) == len(page.Found)
	for i := 0; i < len(page.Found) && (p.emit != nil || !allProper); i++ {
		if p.emit != nil {
			if err := p.emit(page, i); err != nil {
				return err
			}
		}
		p.remark(page, i)
	}
	p.puzzles += len(page.Found)
	if page.Awaited {
		return p.session.Out.Flush()
	}
	return nil
}

// remark tells of a puzzle that does not have exactly one solution.
func (p *pipeline) remark(page *page, i int) {
	switch {
	case page.Found[i] == 0:
		if !p.noneIsAnAnswer {
			p.session.MarkUnsolved()
		}
		if clash, ok := page.Puzzle(i).Clash(); ok {
			p.session.Notef("%s:%d: %s", page.input, page.Lines[i], clash)
		}
		if _, isMarked := page.Givens(); isMarked {
			p.session.Notef(`%s:%d: "puzzle sudoku check" finds where the player went wrong`, page.input, page.Lines[i])
		}
	case page.Found[i] > 1 && p.notesSeveral:
		p.several.add(p.puzzles + i + 1)
	}
}

// refuse ends the run at a malformed puzzle, or with --keep-going, answers it and goes on.
func (p *pipeline) refuse(form sudoku.Form, fault error) error {
	if !p.parsing.KeepGoing {
		return run.Fatal(fault)
	}
	err := p.out.writeInvalid(form, fault)
	p.session.Fail(fault)
	return cmp.Or(err, p.session.Out.Flush())
}

package sudokucmd

import (
	"bytes"
	"context"
	"errors"
	"sync"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/text"
)

// slowBatchSize keeps answers flowing, and all threads busy, where a puzzle takes far longer than in the lanes.
const slowBatchSize = 32

// result is a solved batch, and what a worker made of it.
type result struct {
	sudoku.Solved
	input     string // its name
	text      []byte
	refusals  []error // one for each of its puzzles, if they are not to be answered
	minimized []sudoku.Puzzle
}

func errorAt(input string, line int, message string) error {
	return &text.Error{File: input, Line: line, Column: 1, Message: message}
}

// pipeline reads batches on one thread, solves them on all, and writes them in order on one.
type pipeline struct {
	inputOptions
	session *run.Session
	solving sudoku.Options
	out     *printer

	// prepare, if set, runs on a worker, and may fill the result's text.
	prepare func(ctx context.Context, solver *sudoku.Solver, r *result) error
	// emitAll, if set, runs for each result in order.
	emitAll func(r *result) error
	// emit, if set, runs for each puzzle in order.
	emit func(r *result, i int) error

	noneIsAnAnswer bool // a puzzle without a solution does not make the exit code 1
	notesSeveral   bool // standard error lists the puzzles that have several solutions

	results sync.Pool
	puzzles int // answered so far, in all inputs
	several severalNote
}

func (o *inputOptions) pipeline(s *run.Session, goal sudoku.Goal) *pipeline {
	p := &pipeline{inputOptions: *o, session: s, out: &printer{session: s}}
	p.solving = sudoku.Options{Engine: o.engine, Goal: goal, Budget: s.Budget}
	p.parsing.Options = s.Dialect()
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
	newWorker := func() batch.Worker[*sudoku.Batch, *result] { return p.newWorker(src.Name()) }
	batches := sudoku.Parse(src, p.parsing)
	for r, err := range batch.Ordered(p.session.Context(), p.session.Budget.Jobs(), batches, newWorker) {
		if err == nil {
			err = p.write(r)
		}
		if err != nil {
			// The reader is some way ahead, so its notes would vary from run to run, unless it stopped itself.
			if !p.isReaderError(r, err) {
				src.OnNote = nil
			}
			return err
		}
		r.Release()
		p.results.Put(r)
	}
	return nil
}

func (p *pipeline) isReaderError(last *result, err error) bool {
	if last != nil {
		return last.Err != nil && !p.parsing.KeepGoing
	}
	_, hasPlace := errors.AsType[*text.Error](err)
	return hasPlace
}

// show prints the puzzles as they were read.
func (p *pipeline) show(src *text.Source) error {
	for b, err := range sudoku.Parse(src, p.parsing) {
		if err == nil && b.Err != nil {
			err = p.refuse(b.Form, b.Err)
		}
		if err != nil {
			return err
		}
		for i := range b.Lines {
			if err := p.out.writeInput(b.Form, answer{puzzle: b.Puzzle(i), unquoted: b.Unquoted}); err != nil {
				return err
			}
		}
		p.noteOmissions(src.Name(), b)
		b.Release()
	}
	return nil
}

func (p *pipeline) newWorker(input string) batch.Worker[*sudoku.Batch, *result] {
	solver := sudoku.NewSolver(p.solving)
	return func(ctx context.Context, b *sudoku.Batch, yield func(*result) bool) error {
		r := p.newResult(input)
		isSolved, solveErr := checkOmissions(ctx, input, b, p.solving, &r.Solved)
		if _, isRefused := errors.AsType[*dialect.Refusal](solveErr); isRefused {
			r.refusals = []error{solveErr}
			yield(r)
			return nil
		}
		if !isSolved {
			solveErr = solver.SolveBatch(ctx, b, &r.Solved)
		}
		if p.prepare != nil {
			if err := p.prepare(ctx, solver, r); err != nil {
				return err
			}
		}
		yield(r) // even after an error, for the puzzles that were finished
		return solveErr
	}
}

// newResult reuses the memory of one that has been written.
func (p *pipeline) newResult(input string) *result {
	old, ok := p.results.Get().(*result)
	if !ok {
		return &result{input: input}
	}
	*old = result{Solved: old.Solved, input: input, text: old.text[:0]}
	return old
}

func (p *pipeline) write(r *result) error {
	if r.Err != nil {
		r.refusals = []error{r.Err}
	}
	for _, fault := range r.refusals {
		p.puzzles++
		if err := p.refuse(r.Form, fault); err != nil {
			return err
		}
	}
	if r.refusals != nil {
		return nil
	}
	p.noteOmissions(r.input, r.Batch)
	if err := p.out.put(r.Form, r.text); err != nil {
		return err
	}
	if p.emitAll != nil {
		if err := p.emitAll(r); err != nil {
			return err
		}
	}
	if err := p.emitEach(r); err != nil {
		return err
	}
	p.puzzles += len(r.Found)
	if r.Awaited {
		return p.session.Out.Flush()
	}
	return nil
}

func (p *pipeline) emitEach(r *result) error {
	allUnique := bytes.Count(r.Found, []byte{1}) == len(r.Found)
	if p.emit == nil && allUnique {
		return nil
	}
	for i := range r.Found {
		if p.emit != nil {
			if err := p.emit(r, i); err != nil {
				return err
			}
		}
		p.report(r, i)
	}
	return nil
}

// report tells of a puzzle that does not have exactly one solution.
func (p *pipeline) report(r *result, i int) {
	switch {
	case r.Found[i] == 0:
		if !p.noneIsAnAnswer {
			p.session.MarkUnsolved()
		}
		if clash, ok := r.Puzzle(i).Clash(); ok {
			p.session.Notef("%s:%d: %s", r.input, r.Lines[i], clash)
		}
		if _, isMarked := r.Givens(); isMarked {
			p.session.Notef(`%s:%d: "puzzle sudoku check" finds where the player went wrong`, r.input, r.Lines[i])
		}
	case r.Found[i] > 1 && p.notesSeveral:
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
	if err != nil {
		return err
	}
	return p.session.Out.Flush()
}

package sudokucmd

import (
	"bytes"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku"
)

// printer writes answers in the chosen format, or else in their own layout. Its append methods
// may be called from any thread, and the others from one.
type printer struct {
	session     *run.Session
	alwaysLine  bool // every answer is one line, such as a count, whatever the layout
	alwaysBlock bool // every answer is a block of lines, unless it is JSON

	started, afterBlock bool
	scratch             []byte
}

func (p *printer) writerFor(form sudoku.Form) writer {
	if (p.alwaysLine || p.alwaysBlock) && !p.session.ShowsInput() {
		return writer{isBlock: p.alwaysBlock && !p.session.IsJSON()}
	}
	return formats.Pick(p.session, string(form))
}

// appendBatch appends the solutions of a batch.
func (p *printer) appendBatch(out []byte, b *sudoku.Solved) []byte {
	if p.session.Format(string(b.Form)) == string(sudoku.LineForm) {
		return b.AppendLines(out, run.NoSolutionLine)
	}
	w := p.writerFor(b.Form)
	return p.appendEach(out, b, func(out []byte, a answer) []byte {
		return append(w.append(out, a, p.session.Pen()), '\n')
	})
}

// appendEach appends the lines for each puzzle of a batch that has a solution, and says so of the others.
func (p *printer) appendEach(out []byte, b *sudoku.Solved, appendLines func(out []byte, a answer) []byte) []byte {
	isBlock := p.writerFor(b.Form).isBlock
	for i, found := range b.Found {
		if i > 0 && isBlock {
			out = append(out, '\n')
		}
		a := answerOf(b, i)
		if found > 0 {
			out = appendLines(out, a)
		} else {
			out = p.appendNone(out, a)
		}
	}
	return out
}

func (p *printer) appendNone(out []byte, a answer) []byte {
	if p.session.IsJSON() {
		return append(appendJSON(out, a, false), '\n')
	}
	return append(out, run.NoSolutionLine+"\n"...)
}

// put writes the whole lines of one or more answers.
func (p *printer) put(form sudoku.Form, lines []byte) error {
	return p.putLines(lines, p.writerFor(form).isBlock)
}

// writeInput writes an unsolved puzzle: in the chosen format, or else in the plainest text that holds all of it.
func (p *printer) writeInput(form sudoku.Form, a answer) error {
	a.showsPuzzle = true
	if p.session.Format(textFormat) != textFormat {
		return p.write(form, a)
	}
	p.scratch = append(sudoku.AppendInput(p.scratch[:0], a.puzzle, form), '\n')
	return p.putLines(p.scratch, bytes.Count(p.scratch, []byte("\n")) > 1)
}

func (p *printer) putLines(lines []byte, isBlock bool) error {
	if len(lines) == 0 {
		return nil
	}
	if p.started && (isBlock || p.afterBlock) {
		if err := p.session.Out.WriteLine(""); err != nil {
			return err
		}
	}
	p.started = true
	p.afterBlock = isBlock
	return p.session.Out.Put(lines)
}

// write writes one answer, in any format.
func (p *printer) write(form sudoku.Form, a answer) error {
	if a.showsPuzzle && a.puzzle.Candidates != nil {
		err := p.session.RequireFormat("to a puzzle with pencil marks, which it would lose", candidatesFormat, "json")
		if err != nil {
			return run.Fatal(err)
		}
	}
	isNone := a.found == 0 && !a.showsPuzzle
	switch {
	case p.session.IsPicture() && isNone:
		return p.session.WriteNoSolution()
	case p.session.IsPicture():
		err := draw(a.puzzle, a.shown(), p.session.Draw)
		if err == nil && p.session.WantsAnswers() {
			err = draw(a.puzzle, a.solution, p.session.DrawAnswer)
		}
		return err
	case isNone:
		p.scratch = p.appendNone(p.scratch[:0], a)
	default:
		p.scratch = p.writerFor(form).append(p.scratch[:0], a, p.session.Pen())
		p.scratch = append(p.scratch, '\n')
	}
	return p.put(form, p.scratch)
}

func draw(puzzle, g sudoku.Grid, keep func(picture.Picture) error) error {
	drawn, err := sudoku.Draw(puzzle, g)
	if err != nil {
		return run.Fatal(err)
	}
	return keep(drawn)
}

func (p *printer) writeInvalid(form sudoku.Form, fault error) error {
	switch {
	case p.session.IsPicture():
		return nil
	case p.session.IsJSON():
		return p.session.WriteJSON(struct {
			Status run.Status `json:"status"`
			Error  string     `json:"error"`
		}{run.Invalid, fault.Error()})
	case p.session.ShowsInput():
		return p.putLines([]byte(invalidLine+"\n"), form == sudoku.GridForm)
	}
	return p.put(form, []byte(invalidLine+"\n"))
}

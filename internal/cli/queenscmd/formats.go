package queenscmd

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/queens"
	"puzzlekit/internal/text"
)

const defaultFormat = "columns"

type format struct {
	add          func(*writer, queens.Solution)
	drawsSquares bool
}

var formats = run.Formats[format]{
	{Name: defaultFormat, Write: format{add: (*writer).addColumns}},
	{Name: "numbered", Write: format{add: (*writer).addNumbered}},
	{Name: "board", Write: format{(*writer).addBoard, true}},
	{Name: "boxed", Write: format{(*writer).addBoxed, true}},
	{Name: "leetcode", Write: format{(*writer).addLiteral, true}},
	{Name: "json", Write: format{add: (*writer).addJSON}},
	{Name: "png", Write: format{(*writer).addPicture, true}},
	{Name: "svg", Write: format{(*writer).addPicture, true}},
	{Name: "pdf", Write: format{(*writer).addPicture, true}},
}

// unsolvedFormats is those that [writer.show] writes.
var unsolvedFormats = []string{"board", "boxed", "leetcode", "png", "svg", "pdf"}

// writer writes one board's solutions. A huge one goes out in pieces, and the first error sticks.
type writer struct {
	*options
	format
	session *run.Session
	board   queens.Board
	number  int64 // of the solution, from 1
	list    text.List
	batches bool // solutions come so fast that they go out many at a time
	pending []byte
	err     error
}

const maxBatchedSide, batchBytes = 16, 4 << 10

func (o *options) newWriter(s *run.Session, b queens.Board) (*writer, error) {
	w := &writer{options: o, format: formats.Pick(s, defaultFormat), session: s, board: b}
	if w.drawsSquares && !o.search.Count && b.Side() > queens.MaxDrawnSide {
		return nil, fmt.Errorf("the format %s takes N up to %d; expected columns, numbered or json",
			s.Format(""), queens.MaxDrawnSide)
	}
	w.batches = b.Side() <= maxBatchedSide && o.search.Lists() && !s.ShowsInput()
	return w, nil
}

func (w *writer) write(s queens.Solution) error {
	w.number++
	w.add(w, s)
	if !w.batches || len(w.pending) >= batchBytes {
		w.flush()
	}
	return w.err
}

// show writes the puzzle unsolved. In its plainest form, an empty board is N.
func (w *writer) show() error {
	b, out := w.board, w.session.Out
	name := w.session.Format("")
	switch {
	case name == "boxed" || w.session.IsPicture():
		return w.write(nil)
	case b.HasRegions() && len(b.Placed()) > 0:
		return errors.New("a text of colours cannot show --place; expected --format boxed, or a picture")
	case name == "leetcode":
		return queens.WriteLiteral(out, b)
	case name == "" && b.IsEmpty():
		return out.WriteLine(strconv.Itoa(b.Side()))
	case name == "board":
		w.separateBoards()
		w.flush()
	}
	return queens.WriteBoard(out, b)
}

// close ends a listing.
func (w *writer) close(isWhole bool) error {
	if w.session.Format(defaultFormat) == "leetcode" {
		w.pending = w.list.Close(w.pending, isWhole)
	}
	w.flush()
	return w.err
}

func (w *writer) put(s string) { w.pending = append(w.pending, s...) }

func (w *writer) flush() {
	if w.err == nil {
		w.err = w.session.Out.Put(w.pending)
	}
	w.pending = w.pending[:0]
}

// flushIfFull reports whether to go on. Ctrl-C cuts a solution short; the time limit does not.
func (w *writer) flushIfFull() bool {
	const pieceBytes = 64 << 10
	if len(w.pending) >= pieceBytes {
		if signal, ok := errors.AsType[run.Exit](context.Cause(w.session.Context())); ok {
			w.err = signal
		}
		w.flush()
	}
	return w.err == nil
}

func (w *writer) putColumns(s queens.Solution, separator byte, end string) {
	const pieceRows = 16 << 10
	for len(s) > pieceRows {
		if !w.flushIfFull() {
			return
		}
		w.pending = append(queens.AppendColumns(w.pending, s[:pieceRows], separator), separator)
		s = s[pieceRows:]
	}
	if w.err == nil {
		w.pending = append(queens.AppendColumns(w.pending, s, separator), end...)
	}
}

func (w *writer) addColumns(s queens.Solution) { w.putColumns(s, ' ', "\n") }

func (w *writer) addNumbered(s queens.Solution) {
	w.pending = append(strconv.AppendInt(w.pending, w.number, 10), ": "...)
	if len(s) < 10 {
		w.putColumns(s, 0, "\n")
	} else {
		w.addColumns(s)
	}
}

func (w *writer) addJSON(s queens.Solution) {
	w.put(`{"status":"` + string(run.Solved) + `","columns":[`)
	w.putColumns(s, ',', "]}\n")
}

func (w *writer) separateBoards() {
	if w.drewBoard {
		w.put("\n")
	}
	w.drewBoard = true
}

func (w *writer) addBoxed(s queens.Solution) {
	w.separateBoards()
	w.pending = queens.AppendRegions(w.pending, w.board, s, w.session.Pen())
}

func (w *writer) addBoard(s queens.Solution) {
	w.separateBoards()
	for row := range s {
		if !w.flushIfFull() {
			return
		}
		w.pending = append(queens.AppendBoardRow(w.pending, w.board, s, row, w.session.Pen()), '\n')
	}
}

// addLiteral writes a listing as one list of boards, and the answer to --any as a board alone.
func (w *writer) addLiteral(s queens.Solution) {
	if !w.search.Any {
		w.pending = w.list.Next(w.pending)
	}
	opening := `["`
	for row := range s {
		if !w.flushIfFull() {
			return
		}
		w.put(opening)
		w.pending = queens.AppendRow(w.pending, s, row)
		opening = `","`
	}
	w.put(`"]`)
	if w.search.Any {
		w.put("\n")
	}
}

func (w *writer) addPicture(s queens.Solution) {
	w.err = w.session.Draw(queens.Draw(w.board, s))
}

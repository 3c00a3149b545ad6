package read

import (
	"slices"
	"sync"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// Batch is puzzles that follow one another in an input and have one form: any number of packed
// puzzles of one kind, or one that cannot be packed, or one that is malformed.
type Batch struct {
	Form     Form
	Unquoted bool  // the literal held numbers, not strings
	Err      error // what is wrong with the one puzzle, which is then not among the Lines
	Awaited  bool  // no more input had arrived, so its writer may be waiting for the answers

	Lines  []int          // on which each puzzle starts
	Packed []board.Packed // the puzzles, if they can be packed
	Kind   board.Kind     // of those

	other Puzzle
	view  board.Grid
	pool  *sync.Pool
}

// Puzzle is the i-th puzzle. It is valid until the next call.
func (b *Batch) Puzzle(i int) board.Grid {
	if len(b.Packed) == 0 {
		return b.other.Grid
	}
	b.view = b.Kind.Unpack(&b.Packed[i], b.view.Cells)
	return b.view
}

// Givens is the batch's puzzle without what a player has done to it, if its layout tells the two apart.
func (b *Batch) Givens() (g board.Grid, isMarked bool) {
	g = b.other.Clone()
	for _, cell := range b.other.byPlayer {
		g.Cells[cell] = 0
	}
	g.Candidates = nil
	return g, b.other.byPlayer != nil
}

func (b *Batch) addPacked(line int, cells *board.Packed) {
	b.Lines = append(b.Lines, line)
	b.Packed = append(b.Packed, *cells)
}

// addLines notes that so many puzzles stand a line each, from the first of the block.
func (b *Batch) addLines(block text.Line, count int) {
	b.Lines = slices.Grow(b.Lines, count)[:len(b.Lines)+count]
	lines := b.Lines[len(b.Lines)-count:]
	first := block.FileNumber()
	for i := range lines {
		lines[i] = first + i
	}
	block.Number += count - 1
	for i := count - 1; block.FileNumber() != lines[i]; i-- { // --lines has left some out
		lines[i] = block.FileNumber()
		block.Number--
	}
}

// Release lets the stream use the batch's memory again.
func (b *Batch) Release() {
	*b = Batch{Lines: b.Lines[:0], Packed: b.Packed[:0], view: b.view, pool: b.pool}
	b.pool.Put(b)
}

// batcher hands puzzles on in batches.
type batcher struct {
	src     *text.Source
	size    int
	yield   func(*Batch, error) bool
	stopped bool // by the consumer
	pool    *sync.Pool
	batch   *Batch // that is being filled
}

func (b *batcher) add(p Puzzle) {
	isPacked := p.err == nil && p.CanBePacked() && p.byPlayer == nil
	if !isPacked {
		b.flush()
	}
	batch := b.withRoom(p.Kind(), p.Form, p.Unquoted)
	batch.Err = p.err
	if p.err == nil {
		batch.Lines = append(batch.Lines, p.Line)
	}
	if isPacked {
		batch.Packed = append(batch.Packed, board.Pack(p.Grid))
		return
	}
	batch.other = p
	if p.err != nil {
		b.flush()
	}
}

// withdraw takes back the last puzzle, on which the lines below it cast doubt, unless it has been handed on.
func (b *batcher) withdraw() {
	open := b.batch
	if open == nil || len(open.Lines) == 1 {
		b.batch = nil
		return
	}
	open.Lines = open.Lines[:len(open.Lines)-1]
	open.Packed = open.Packed[:len(open.Packed)-1]
}

// withRoom returns a batch to which one more such puzzle can be added.
func (b *batcher) withRoom(kind board.Kind, form Form, unquoted bool) *Batch {
	open := b.batch
	isAlike := open != nil && open.Kind == kind && open.Form == form && open.Unquoted == unquoted
	if isAlike && len(open.Packed) > 0 && len(open.Lines) < b.size {
		return open
	}
	b.flush()
	b.batch, _ = b.pool.Get().(*Batch)
	if b.batch == nil {
		b.batch = &Batch{pool: b.pool}
	}
	b.batch.Kind, b.batch.Form, b.batch.Unquoted = kind, form, unquoted
	return b.batch
}

func (b *batcher) flush() {
	if b.batch != nil && !b.stopped {
		b.batch.Awaited = b.mayWait()
		b.stopped = !b.yield(b.batch, nil)
	}
	b.batch = nil
}

// mayWait reports whether so little has arrived that reading the next puzzle may have to wait for more.
func (b *batcher) mayWait() bool { return len(b.src.Buffered().Text) < 1<<10 }

// Package trace shows a textbook search at work. The search calls an [Observer]; its puzzle's [Story]
// puts each call into words; and a [Tracer] writes those as text, JSON, a tree or a film.
//
//	observer.go  what a search calls
//	story.go     calls to events
//	tracer.go    the events, their limit, and the formats
//	lines.go     the formats that stream: text, JSON and Graphviz
//	tree.go      the search tree as a picture
//	film.go      the board at each step
package trace

import (
	"cmp"
	"context"

	"puzzlekit/internal/budget"
)

// Observer follows a search that makes choices of type C and finds solutions of type S.
// It also counts the steps, and says when to stop.
type Observer[C comparable, S any] struct {
	ticker   budget.Ticker
	report   func(S) bool
	narrator *narrator[C] // nil when nobody watches

	// When nobody watches, a step costs an increment until so many are due.
	steps, due int64
}

// New passes the solutions to report, until it says stop. Call [Observer.Close] at the end.
func New[C comparable, S any](ctx context.Context, b *budget.Budget, report func(S) bool) *Observer[C, S] {
	const stepsAtOnce = 1024
	return &Observer[C, S]{ticker: b.Ticker(ctx), report: report, due: stepsAtOnce}
}

// Watch sends every step from now on to the tracer.
func (o *Observer[C, S]) Watch(t *Tracer, story Story[C]) {
	o.narrator, o.due = newNarrator(t, story), 0
}

// Try says that a choice is made, and reports whether to go on.
func (o *Observer[C, S]) Try(choice C) bool {
	o.steps++
	return o.steps < o.due || o.step(Try, choice)
}

// Prune says that a choice is passed over. The [Story] may add details to the reason.
func (o *Observer[C, S]) Prune(choice C, reason string) {
	if o.narrator != nil {
		o.narrator.tell(Prune, choice, reason)
	}
}

// Found reports a solution, and whether to go on. It becomes an event if it is an answer: see [Tracer.Found].
func (o *Observer[C, S]) Found(solution S) bool { return o.traceErr() == nil && o.report(solution) }

// Undo says that the latest choice is taken back.
func (o *Observer[C, S]) Undo() {
	if o.narrator != nil {
		o.narrator.undo()
	}
}

// Reach is [Observer.Try] for a search that never goes back, but goes on from any earlier choice.
func (o *Observer[C, S]) Reach(choice, from C) bool {
	if o.narrator != nil {
		o.narrator.resume(from)
	}
	return o.Try(choice)
}

// Update is [Observer.Try] for a step that is no choice, as when Life works out a cell.
func (o *Observer[C, S]) Update(cell C) bool {
	o.steps++
	return o.steps < o.due || o.step(Update, cell)
}

func (o *Observer[C, S]) step(kind Kind, choice C) bool {
	goOn := o.ticker.Add(o.steps)
	o.steps = 0
	if o.narrator != nil {
		o.narrator.tell(kind, choice, "")
	}
	if !goOn {
		o.due = 0 // so that every later step says stop too
	}
	return goOn && o.traceErr() == nil
}

// Close counts the last steps, and returns what cut the search short, if anything did.
func (o *Observer[C, S]) Close() error {
	o.ticker.Add(o.steps)
	o.ticker.Flush()
	return cmp.Or(o.traceErr(), o.ticker.Err())
}

func (o *Observer[C, S]) traceErr() error {
	if o.narrator == nil {
		return nil
	}
	return o.narrator.tracer.err
}

package trace

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
)

// Kind is what happens at a step.
type Kind string

// The kinds of event.
const (
	Try    Kind = "try"
	Prune  Kind = "prune"
	Found  Kind = "found"
	Undo   Kind = "undo"
	Update Kind = "cell"
)

// Event is one step, and its JSON. A [Story] fills in the fields that its puzzle has.
type Event struct {
	Kind   Kind `json:"event"`
	Depth  int  `json:"depth"`  // how many choices are made, this one included
	Search int  `json:"search"` // from 1: there is one for each puzzle or word

	Cell     *grid.Cell  `json:"cell,omitempty"`
	Move     string      `json:"move,omitempty"`
	Cost     json.Number `json:"cost,omitempty"`
	Item     int         `json:"item,omitempty"`
	ID       string      `json:"id,omitempty"`
	Value    string      `json:"value,omitempty"`
	Sum      string      `json:"sum,omitempty"`
	Total    string      `json:"total,omitempty"`
	Digit    string      `json:"digit,omitempty"`
	Letter   string      `json:"letter,omitempty"`
	Word     string      `json:"word,omitempty"`
	Reason   string      `json:"reason,omitempty"`
	Visited  *bool       `json:"visited,omitempty"` // whether the cell stays so after an undo
	Solution *string     `json:"solution,omitempty"`
	*Transition

	Name string     `json:"-"` // of the choice: "2,3"
	Note string     `json:"-"` // what follows from it: "sum 5"
	Spot *grid.Cell `json:"-"` // where a film marks a choice that has no Cell

	parent int // the step of the choice before, or 0 at the root
}

// Transition is what becomes of a cell in Life.
type Transition struct {
	State      int    `json:"state"`
	Neighbours int    `json:"neighbours"`
	Rule       string `json:"rule"`
	Encoded    int    `json:"encoded"`
}

// words is the event but for its kind, in two parts: "2,1" and "attacked by 1,1".
func (e *Event) words() (name, remark string) {
	name = e.Name
	switch {
	case e.Solution != nil:
		name = *e.Solution
	case e.Kind == Prune:
		remark = e.Reason
	case e.Visited != nil && *e.Visited:
		remark = "stays visited"
	case e.Visited != nil:
		remark = "no longer visited"
	case e.Kind != Undo:
		remark = e.Note
	}
	return text.Printable(name), text.Printable(remark)
}

// label is the two parts of [Event.words] as one.
func (e *Event) label() string {
	name, remark := e.words()
	if remark == "" {
		return name
	}
	return name + ": " + remark
}

// emptySolution stands in a picture for the empty subset or path, which text writes as nothing.
const emptySolution = "(empty)"

// nodeLabel is what a tree writes in the event's node.
func (e *Event) nodeLabel() string {
	if e.Kind == Found {
		return "found " + cmp.Or(e.label(), emptySolution)
	}
	return e.label()
}

// ErrEnough ends a search once it has had as many steps as were asked for.
var ErrEnough = errors.New("the trace has all its steps")

// Formats lists the formats, the default first.
var Formats = []string{"text", "json", "dot", "svg", "png", "gif"}

// search is what a format knows of the search that is under way.
type search struct {
	number  int
	title   string
	isNamed bool
	place   func() (depth, step int)        // of the latest choice that stands
	draw    func() (picture.Picture, error) // the board as it is now
}

// format takes the events, numbered from 1. It writes them at once, or returns pictures at the end.
type format interface {
	begin(s search) error
	add(step int, e *Event) error
	end() ([]picture.Picture, error)
}

// Tracer writes the events of one search or of several. Its first error sticks, and stops the search.
type Tracer struct {
	format       format
	budget       *budget.Budget
	search       search
	steps, limit int
	err          error
}

// NewTracer writes one of [Formats]. It stops after limit events, unless that is 0.
func NewTracer(out io.Writer, name string, limit int, pen picture.Pen, b *budget.Budget) *Tracer {
	t := &Tracer{budget: b, limit: limit}
	switch name {
	case "json":
		t.format = newObjects(out)
	case "dot":
		t.format = &graphviz{out: out}
	case "svg", "png":
		t.format = &tree{}
	case "gif":
		t.format = &film{budget: b}
	default:
		t.format = &outline{out: out, pen: pen}
	}
	return t
}

func (t *Tracer) begin(s search) {
	s.number = t.search.number + 1
	t.search = s
	if t.err == nil {
		t.fail(t.format.begin(s))
	}
}

// Found adds a solution under the latest choice. The command calls it where it would print that
// solution, so these events are exactly its answers.
func (t *Tracer) Found(solution string) error {
	if t.err == nil {
		depth, step := t.search.place()
		t.emit(Event{Kind: Found, Depth: depth, Solution: &solution, parent: step})
	}
	return t.err
}

func (t *Tracer) emit(e Event) {
	t.steps++
	e.Search = t.search.number
	t.fail(t.format.add(t.steps, &e))
	if t.steps == t.limit {
		t.fail(ErrEnough)
	}
}

func (t *Tracer) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// Err is what stopped the tracer, if anything did. A nil tracer has no error.
func (t *Tracer) Err() error {
	if t == nil {
		return nil
	}
	return t.err
}

// Close ends the output. If that is an image, it returns the pictures to be written.
func (t *Tracer) Close() ([]picture.Picture, error) { return t.format.end() }

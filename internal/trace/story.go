package trace

import (
	"slices"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
)

// Story is what a puzzle supplies: its words and its board.
type Story[C comparable] struct {
	Title   string // of the search, and so the root of its tree: "4 queens"
	IsNamed bool   // the title heads the text too, to tell several searches apart

	// Describe fills in an event, which has its kind, its depth and any reason.
	Describe func(e *Event, at *Node[C])
	// Draw shows the board after some choices. The picture must not change when the search goes on.
	Draw func(choices []C) (picture.Picture, error)
}

// Node is a choice in the search tree. The root has no choice and no parent.
type Node[C comparable] struct {
	Choice    C
	Parent    *Node[C]
	IsReached bool // by [Observer.Reach], so its parent need not be the line above

	depth, step int
}

// IsRoot reports whether the node stands for the start of the search.
func (n *Node[C]) IsRoot() bool { return n.Parent == nil }

// Choices is those that lead from the root to the node.
func (n *Node[C]) Choices() []C {
	choices := make([]C, 0, n.depth)
	for ; !n.IsRoot(); n = n.Parent {
		choices = append(choices, n.Choice)
	}
	slices.Reverse(choices)
	return choices
}

// narrator turns the calls of one search into events.
type narrator[C comparable] struct {
	Story[C]
	tracer  *Tracer
	root    *Node[C]
	current *Node[C]
	reached map[C]*Node[C] // only in a search that never goes back
}

func newNarrator[C comparable](t *Tracer, story Story[C]) *narrator[C] {
	n := &narrator[C]{Story: story, tracer: t, root: &Node[C]{}}
	n.current = n.root
	t.begin(search{
		title:   text.Printable(story.Title),
		isNamed: story.IsNamed,
		place:   func() (depth, step int) { return n.current.depth, n.current.step },
		draw:    func() (picture.Picture, error) { return story.Draw(n.current.Choices()) },
	})
	return n
}

func (n *narrator[C]) tell(kind Kind, choice C, reason string) {
	node := &Node[C]{Choice: choice, Parent: n.current, depth: n.current.depth + 1, step: n.tracer.steps + 1}
	if kind == Try {
		n.current = node
		n.remember(node)
	}
	n.emit(kind, node, reason)
}

func (n *narrator[C]) undo() {
	node := n.current
	n.current = node.Parent
	n.emit(Undo, node, "")
}

// resume goes on from an earlier choice, or from the root if there is no such choice.
func (n *narrator[C]) resume(from C) {
	if n.reached == nil {
		n.reached = map[C]*Node[C]{}
	}
	n.current = n.root
	if node, ok := n.reached[from]; ok {
		n.current = node
	}
}

func (n *narrator[C]) remember(node *Node[C]) {
	const bytesPerNode = 256 // with the story's own notes
	if n.reached != nil {
		node.IsReached = true
		n.reached[node.Choice] = node
		n.tracer.fail(n.tracer.budget.Reserve(bytesPerNode, "the trace"))
	}
}

func (n *narrator[C]) emit(kind Kind, node *Node[C], reason string) {
	if n.tracer.err != nil {
		return
	}
	e := Event{Kind: kind, Depth: node.depth, Reason: reason, parent: node.Parent.step}
	n.Describe(&e, node)
	n.tracer.emit(e)
}

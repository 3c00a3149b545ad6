package trace

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"puzzlekit/internal/picture"
)

// maxIndent keeps a deep search on the screen, and its text linear. Past it, a line begins with its depth.
const maxIndent = 32

// outline is a line for each event, indented by depth.
type outline struct {
	out  io.Writer
	pen  picture.Pen
	line []byte
}

func (o *outline) begin(s search) error {
	var heading string
	if s.number > 1 {
		heading = "\n"
	}
	if s.isNamed {
		heading += s.title + "\n"
	}
	_, err := io.WriteString(o.out, heading)
	return err
}

func (o *outline) add(_ int, e *Event) error {
	indent, color := e.Depth-1, picture.Paper
	switch e.Kind {
	case Found:
		indent, color = e.Depth, picture.Start
	case Prune:
		color = picture.Muted
	}
	o.line = append(o.line[:0], strings.Repeat("  ", min(max(0, indent), maxIndent))...)
	if indent > maxIndent {
		o.line = fmt.Appendf(o.line, "[%d] ", e.Depth)
	}
	o.line = o.pen.Append(o.line, strings.TrimSuffix(string(e.Kind)+" "+e.label(), " "), color)
	o.line = append(o.line, '\n')
	_, err := o.out.Write(o.line)
	return err
}

func (*outline) end() ([]picture.Picture, error) { return nil, nil }

// objects is a line of JSON for each event.
type objects struct{ encoder *json.Encoder }

func newObjects(out io.Writer) objects {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return objects{encoder}
}

func (objects) begin(search) error              { return nil }
func (o objects) add(_ int, e *Event) error     { return o.encoder.Encode(e) }
func (objects) end() ([]picture.Picture, error) { return nil, nil }

// graphviz is the tree in the DOT language. Node s1 is the root of search 1, and n7 is step 7.
type graphviz struct {
	out    io.Writer
	isOpen bool
}

func (g *graphviz) begin(s search) error {
	if !g.isOpen {
		g.isOpen = true
		const opening = "digraph search {\n  rankdir=LR; ordering=out; nodesep=0.1\n" +
			"  node [shape=box, style=rounded, fontname=Helvetica, height=0.3]\n  edge [arrowhead=none]\n"
		if _, err := io.WriteString(g.out, opening); err != nil {
			return err
		}
	}
	_, err := fmt.Fprintf(g.out, "  s%d [label=%s]\n", s.number, quoteDOT(s.title))
	return err
}

func (g *graphviz) add(step int, e *Event) error {
	var nodeStyle, edgeStyle string
	switch e.Kind {
	case Undo:
		return nil
	case Prune:
		nodeStyle, edgeStyle = `, style="rounded,dashed", color=gray60, fontcolor=gray40`, " [style=dashed, color=gray60]"
	case Found:
		nodeStyle = `, style="rounded,filled", fillcolor="#1a5fb4", fontcolor=white`
	}
	parent := fmt.Sprint("n", e.parent)
	if e.parent == 0 {
		parent = fmt.Sprint("s", e.Search)
	}
	_, err := fmt.Fprintf(g.out, "  n%d [label=%s%s]\n  %s -> n%[1]d%[5]s\n",
		step, quoteDOT(e.nodeLabel()), nodeStyle, parent, edgeStyle)
	return err
}

func (g *graphviz) end() ([]picture.Picture, error) {
	if !g.isOpen {
		return nil, nil
	}
	_, err := io.WriteString(g.out, "}\n")
	return nil, err
}

// quoteDOT also escapes ampersands, since Graphviz reads entities in any label.
func quoteDOT(s string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;").Replace(s) + `"`
}

package life

import (
	"bufio"
	"fmt"
	"io"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/quadtree"
)

// squareSide is that of a Macrocell leaf.
const squareSide = 8

// WriteMacrocell writes each distinct square once, under the smallest root, so that the bytes
// depend on the cells alone.
func WriteMacrocell(w io.Writer, p *Pattern, b *budget.Budget) error {
	tree, err := pattern.AsTree(p.Cells, b)
	if err != nil {
		return err
	}
	m := macrocellWriter{out: bufio.NewWriter(w), tree: tree, byLine: map[string]int{}, byRef: map[quadtree.Ref]int{}}
	m.write("[M2] (puzzle)\n#R " + p.RuleName() + "\n")
	if p.Generation.Sign() != 0 {
		m.write("#G " + p.Generation.String() + "\n")
	}
	if tree.Root != 0 {
		m.node(tree.SmallestRoot())
	}
	return m.out.Flush()
}

type macrocellWriter struct {
	out    *bufio.Writer
	tree   *quadtree.Tree
	byLine map[string]int
	byRef  map[quadtree.Ref]int
}

func (m *macrocellWriter) write(s string) {
	_, _ = m.out.WriteString(s) // a failure sticks until Flush
}

// number writes a line, unless it has been written, and returns its number.
func (m *macrocellWriter) number(line string) int {
	if m.byLine[line] == 0 {
		m.write(line)
		m.byLine[line] = len(m.byLine) + 1
	}
	return m.byLine[line]
}

func (m *macrocellWriter) quarters(level int, quarter func(i int) int) int {
	return m.number(fmt.Sprintln(level, quarter(0), quarter(1), quarter(2), quarter(3)))
}

func (m *macrocellWriter) node(node quadtree.Node, level int) int {
	return m.quarters(level, func(i int) int {
		ref := node[i]
		n, isKnown := m.byRef[ref]
		switch {
		case isKnown || ref == 0:
			return n
		case level-1 == quadtree.LeafLevel:
			n = m.quarters(level-1, func(i int) int { return m.square(m.tree.Leaf(ref), i) })
		default:
			n = m.node(m.tree.Nodes[ref], level-1)
		}
		m.byRef[ref] = n
		return n
	})
}

func (m *macrocellWriter) square(leaf *quadtree.Leaf, quarter int) int {
	var line []byte
	length := 0 // up to the last row with a live cell
	for _, rows := range leaf[quarter/2*squareSide:][:squareSide] {
		row := byte(rows >> (quarter % 2 * squareSide))
		for rest := row; rest != 0; rest >>= 1 {
			line = append(line, ".*"[rest&1])
		}
		line = append(line, '$')
		if row != 0 {
			length = len(line)
		}
	}
	if length == 0 {
		return 0
	}
	return m.number(string(line[:length]) + "\n")
}

package life

import (
	"bufio"
	"fmt"
	"io"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/quadtree"
)

// squareSide is the side of a Macrocell leaf. Four of them make a leaf of the tree.
const squareSide = 8

// WriteMacrocell writes each distinct square once, under the smallest root, so that the bytes
// depend on the cells alone.
func WriteMacrocell(w io.Writer, p *Pattern, b *budget.Budget) error {
	tree, err := pattern.AsTree(p.Cells, b)
	if err != nil {
		return err
	}
	header := "[M2] (puzzle)\n#R " + p.RuleName() + "\n"
	if p.Generation.Sign() != 0 {
		header += "#G " + p.Generation.String() + "\n"
	}
	m := macrocellWriter{out: bufio.NewWriter(w), tree: tree, byLine: map[string]int{}, byRef: map[quadtree.Ref]int{}}
	_, _ = m.out.WriteString(header) // a failure sticks until Flush
	if tree.Root != 0 {
		m.node(tree.SmallestRoot())
	}
	return m.out.Flush()
}

// macrocellWriter numbers the lines that it writes from 1. Its methods return such a number, or 0 for an empty square.
type macrocellWriter struct {
	out    *bufio.Writer
	tree   *quadtree.Tree
	byLine map[string]int
	byRef  map[quadtree.Ref]int
}

// intern writes a line, unless it has been written before.
func (m *macrocellWriter) intern(line string) int {
	if m.byLine[line] == 0 {
		_, _ = m.out.WriteString(line) // a failure sticks until Flush
		m.byLine[line] = len(m.byLine) + 1
	}
	return m.byLine[line]
}

// quarters writes the four quarters of a square, and then the line that joins them, such as "4 1 0 0 2".
func (m *macrocellWriter) quarters(level int, quarter func(i int) int) int {
	return m.intern(fmt.Sprintln(level, quarter(0), quarter(1), quarter(2), quarter(3)))
}

func (m *macrocellWriter) node(node quadtree.Node, level int) int {
	return m.quarters(level, func(i int) int { return m.child(node[i], level-1) })
}

func (m *macrocellWriter) child(ref quadtree.Ref, level int) int {
	number, isWritten := m.byRef[ref]
	if isWritten || ref == 0 {
		return number
	}
	if level == quadtree.LeafLevel {
		number = m.quarters(level, func(i int) int { return m.square(m.tree.Leaf(ref), i) })
	} else {
		number = m.node(m.tree.Nodes[ref], level)
	}
	m.byRef[ref] = number
	return number
}

// square writes a quarter of a leaf, as in ".*$..*$***$".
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
	return m.intern(string(line[:length]) + "\n")
}

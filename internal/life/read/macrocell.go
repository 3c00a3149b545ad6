package read

import (
	"strconv"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/quadtree"
	"puzzlekit/internal/text"
)

const macrocellSignature = "[M2]"

// A Macrocell leaf is 8x8, so four of them make a leaf of the tree.
const (
	squareLevel = 3
	squareSide  = 1 << squareLevel
	maxLevel    = pattern.MaxBits + 8
)

// square is a byte for each row. Bit 0 is the leftmost cell.
type square [squareSide]byte

// macrocell is a numbered line of a file.
type macrocell struct {
	square square // up to the squareLevel, at its top left
	ref    quadtree.Ref
	level  int32
}

// macrocell reads a quadtree, a square on each line.
func (p *parser) macrocell() error {
	comments, first := p.head()
	switch {
	case first.StartsWith(macrocellSignature):
		p.Next()
	case first.IsBlank() || !p.IsLayoutNamed():
		return dialect.ErrOtherLayout
	}
	d := p.draft
	tree := quadtree.New()
	known := []macrocell{{}} // by number; 0 is an empty square
	err := p.eachLine(comments, startsWith(macrocellSignature), func(line text.Line) (err error) {
		var cell macrocell
		switch content := line.Trimmed(); content.Text[0] {
		case '#':
			return d.readMacrocellComment(line)
		case '.', '*', '$':
			cell, err = parseSquare(line, content)
		default:
			cell, err = d.parseNode(line, tree, known)
		}
		if err != nil {
			return err
		}
		known = append(known, cell)
		return p.Budget.Check(2*tree.Bytes()+32*int64(cap(known)), "the pattern")
	})
	if err != nil {
		return err
	}
	cells, err := rootOf(tree, known[len(known)-1], p.Budget)
	if err != nil {
		return err
	}
	d.isPlaced = true
	return p.keep(cells)
}

func (d *Draft) readMacrocellComment(line text.Line) error {
	if tag, value := cutTag(line); tag == "#G" {
		return d.setGeneration(line, value)
	}
	return d.readComment(line)
}

// parseSquare reads a leaf such as ".*$..*$***$".
func parseSquare(line text.Line, content text.Field) (macrocell, error) {
	cell := macrocell{level: squareLevel}
	x, y := 0, 0
	for i, c := range content.Text {
		switch {
		case c == '$':
			x, y = 0, y+1
		case c != '.' && c != '*':
			return cell, line.ErrorfAt(content.Offset+i, "unexpected %q; expected '.', '*' or '$'", c)
		case max(x, y) >= squareSide:
			return cell, line.ErrorfAt(content.Offset+i, "a cell outside its leaf; expected 8 rows of 8 at most")
		case c == '*':
			cell.square[y] |= 1 << x
			x++
		default:
			x++
		}
	}
	return cell, nil
}

// parseNode reads a line such as "4 1 0 0 2". At level 1, the four numbers are the states of cells.
func (d *Draft) parseNode(line text.Line, tree *quadtree.Tree, known []macrocell) (macrocell, error) {
	const expected = "expected a node: its level and four node numbers"
	var level, count int
	var quarters [4]macrocell
	for f := range line.Fields() {
		n, err := strconv.Atoi(f.Text)
		switch {
		case err != nil || n < 0 || count > len(quarters):
			return macrocell{}, line.ErrorfAt(f.Offset, "unexpected %s; %s", text.Quote(f.Text), expected)
		case count == 0 && (n == 0 || n > maxLevel):
			return macrocell{}, line.ErrorfAt(f.Offset, "a node of level %d; expected 1 to %d", n, maxLevel)
		case count == 0:
			level = n
		case level == 1:
			isAlive, isKnown := d.isAlive(n)
			if !isKnown {
				return macrocell{}, line.ErrorfAt(f.Offset,
					"state %d marks a multi-state rule, which is not supported; expected 0 or 1", n)
			}
			if isAlive {
				quarters[count-1].square[0] = 1
			}
		case n >= len(known):
			return macrocell{}, line.ErrorfAt(f.Offset,
				"node %d names node %d; expected one that comes before it", len(known), n)
		case n > 0 && int(known[n].level) != level-1:
			return macrocell{}, line.ErrorfAt(f.Offset, "node %d has level %d; expected %d", n, known[n].level, level-1)
		default:
			quarters[count-1] = known[n]
		}
		count++
	}
	if count <= len(quarters) {
		return macrocell{}, line.ErrorfAt(len(line.Text), "the line ends here; %s", expected)
	}
	return join(tree, level, quarters), nil
}

// join makes a square of four quarters.
func join(tree *quadtree.Tree, level int, quarters [4]macrocell) macrocell {
	joined := macrocell{level: int32(level)}
	if level > quadtree.LeafLevel {
		joined.ref = tree.AddNode(quadtree.Node{quarters[0].ref, quarters[1].ref, quarters[2].ref, quarters[3].ref})
		return joined
	}
	var leaf quadtree.Leaf
	half := 1 << (level - 1)
	for i, quarter := range quarters {
		for y, row := range quarter.square {
			leaf[i/2*half+y] |= uint16(row) << (i % 2 * half)
		}
	}
	if level == quadtree.LeafLevel {
		joined.ref = tree.AddLeaf(leaf)
		return joined
	}
	for y := range joined.square {
		joined.square[y] = byte(leaf[y])
	}
	return joined
}

// rootOf finishes the tree. A root that is too small for one is drawn on a plane.
func rootOf(tree *quadtree.Tree, root macrocell, b *budget.Budget) (pattern.Cells, error) {
	if root.level > quadtree.LeafLevel {
		tree.Root, tree.Level = root.ref, int(root.level)
		return tree, nil
	}
	builder, half := plane.NewBuilder(b), 1<<root.level/2
	for y, row := range root.square {
		builder.Put(-half, y-half, uint64(row))
	}
	for y, row := range tree.Leaf(root.ref) {
		builder.Put(-half, y-half, uint64(row))
	}
	return builder.Plane(plane.Pt(quadtree.Centre.X, quadtree.Centre.Y))
}

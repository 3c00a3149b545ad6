package rule

import "slices"

// Model is constraints taken apart into the few forms that the fast engine propagates.
type Model struct {
	Layout
	Masks    []Mask
	Distinct [][]int // cells whose digits differ
	Choices  []Choice
	Arcs     []Arc
	Sums     []Equation
	Others   []Constraint // between lines, quadruples and sandwiches, which have propagators of their own

	relations map[relationKey]*[2]Relation
}

// Mask is the digits that a cell may hold: bit 0 is the digit 1.
type Mask struct {
	Cell   int
	Digits uint32
}

// Choice says that some cells, which are also distinct, hold one of some sets of digits.
type Choice struct {
	Cells []int
	Sets  []uint32
}

// Relation is, for each digit of one cell, the digits that it allows in another.
type Relation [MaxSize]uint16

// Arc is one direction of a relation between two cells.
type Arc struct {
	From, To int
	Allows   *Relation
}

// relationKey is all that [Constraint.Allows] depends on.
type relationKey struct {
	kind  Kind
	value int
}

// Equation says that the digits of some cells, each times its coefficient, add up to the total.
type Equation struct {
	Cells, Coefficients []int
	Total               int
}

// Lower makes the model of expanded constraints.
func Lower(expanded []Constraint, l Layout) *Model {
	m := &Model{Layout: l, relations: map[relationKey]*[2]Relation{}}
	for _, c := range expanded {
		c.Kind.definition().lower(m, c)
	}
	return m
}

func (m *Model) addDistinct(c Constraint) { m.Distinct = append(m.Distinct, c.Cells) }

func (m *Model) addOther(c Constraint) { m.Others = append(m.Others, c) }

func (m *Model) addParity(c Constraint) {
	digits := uint32(0x55555555)
	if c.Kind == Even {
		digits <<= 1
	}
	for _, cell := range c.Cells {
		m.Masks = append(m.Masks, Mask{cell, digits})
	}
}

func (m *Model) addPair(c Constraint, i, j int) {
	both := m.relationsOf(c)
	m.Arcs = append(m.Arcs, Arc{c.Cells[i], c.Cells[j], &both[0]}, Arc{c.Cells[j], c.Cells[i], &both[1]})
}

// relationsOf tabulates [Constraint.Allows], forward and backward.
func (m *Model) relationsOf(c Constraint) *[2]Relation {
	key := relationKey{kind: c.Kind}
	if len(c.Values) > 0 {
		key.value = c.Values[0]
	}
	if m.relations[key] == nil {
		both := new([2]Relation)
		for a := range m.Size {
			for b := range m.Size {
				if c.Allows(a+1, b+1) {
					both[0][a] |= 1 << b
					both[1][b] |= 1 << a
				}
			}
		}
		m.relations[key] = both
	}
	return m.relations[key]
}

func (m *Model) addLine(c Constraint) {
	for i := range len(c.Cells) - 1 {
		m.addPair(c, i, i+1)
	}
}

func (m *Model) addThermo(c Constraint) {
	m.addDistinct(c)
	m.addLine(c)
}

func (m *Model) addRenban(c Constraint) {
	var runs []uint32
	for below := range m.Size - len(c.Cells) + 1 {
		runs = append(runs, (1<<len(c.Cells)-1)<<below)
	}
	m.addDistinct(c)
	m.Choices = append(m.Choices, Choice{c.Cells, runs})
}

func (m *Model) addPalindrome(c Constraint) {
	for i := range len(c.Cells) / 2 {
		m.addPair(c, i, len(c.Cells)-1-i)
	}
}

func (m *Model) addClone(c Constraint) {
	for i := range len(c.Cells) / 2 {
		m.addPair(c, i, len(c.Cells)/2+i)
	}
}

func times(coefficient int, cells []int) []int { return slices.Repeat([]int{coefficient}, len(cells)) }

func (m *Model) addSum(c Constraint) {
	m.Sums = append(m.Sums, Equation{c.Cells, times(1, c.Cells), c.Values[0]})
}

func (m *Model) addCage(c Constraint) {
	m.addDistinct(c)
	if c.Values[0] != 0 {
		m.addSum(c)
	}
}

func (m *Model) addArrow(c Constraint) {
	coefficients, place := times(1, c.Cells), 1
	for i := c.CircleLength() - 1; i >= 0; i-- {
		coefficients[i] = -place
		place *= 10
	}
	m.Sums = append(m.Sums, Equation{c.Cells, coefficients, 0})
}

// addRegionSum equates each segment with a few before it. One would do, but more rule out digits sooner.
func (m *Model) addRegionSum(c Constraint) {
	const reach = 4
	segments := m.segments(c.Cells, c.Cells)
	for i, second := range segments {
		for _, first := range segments[max(0, i-reach):i] {
			m.Sums = append(m.Sums, Equation{slices.Concat(first, second), slices.Concat(times(1, first), times(-1, second)), 0})
		}
	}
}

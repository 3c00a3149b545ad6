package vec

import "slices"

// The truth tables of a logic node's three inputs. Any expression in these is its own table.
const first, second, third = 0xf0, 0xcc, 0xaa

func gate(table uint8, x86, onNEON string, a, b Vector) Vector {
	n := node{kind: logic, table: table, in: registers(a, b), foldable: []int{0, 1}}
	n.text = byTarget(x86+" {2}, {1}, {0}", x86+"Q {2}, {1}, {0}", onNEON+" {2}.B16, {1}.B16, {0}.B16")
	return vectorOf(n)
}

// And is a & b.
func And(a, b Vector) Vector { return gate(first&second, "VPAND", "VAND", a, b) }

// Or is a | b.
func Or(a, b Vector) Vector { return gate(first|second, "VPOR", "VORR", a, b) }

// Xor is a ^ b.
func Xor(a, b Vector) Vector { return gate(first^second, "VPXOR", "VEOR", a, b) }

// AndNot is a &^ b.
func AndNot(a, b Vector) Vector {
	if fn.target == neon {
		return vectorOf(node{text: "BIC {2}, {1}, {0}", opcode: 0x4e601c00, in: registers(a, b)})
	}
	text := byTarget("VPANDN", "VPANDNQ", "") + " {2}, {1}, {0}"
	return vectorOf(node{text: text, kind: logic, table: second &^ first, in: registers(b, a), foldable: []int{1}})
}

// Select takes the bits of the mask from a, and the others from b.
func Select(mask, a, b Vector) Vector {
	if fn.target == neon {
		return vectorOf(node{text: "VBIT {3}.B16, {2}.B16, {0}.B16", in: registers(b, a, mask), isTied: true})
	}
	return Xor(And(Xor(a, b), mask), b)
}

// cut is a way to compute a logic node from at most three other values.
type cut struct {
	leaves []*register
	table  uint8
	cost   float64 // in instructions, with the cost of a shared leaf divided among its readers
}

const ternary = "VPTERNLOGQ"

// fuseLogic covers the logic nodes with ternary ones, by the area flow that maps circuits to look-up tables.
// The nodes that this leaves unread are removed afterwards.
func (f *function) fuseLogic() {
	readers := f.countReaders()
	cuts, flow := map[*register][]cut{}, map[*register]float64{}
	for _, n := range f.nodes {
		if n.kind >= assigns {
			clear(cuts)
		}
		if n.kind != logic {
			continue
		}
		for _, a := range append([]cut{leaf(n.in[0])}, cuts[n.in[0]]...) {
			for _, b := range append([]cut{leaf(n.in[1])}, cuts[n.in[1]]...) {
				if both, fits := join(n.table, a, b, flow); fits {
					cuts[n.out] = append(cuts[n.out], both)
				}
			}
		}
		best := cuts[n.out][0] // the node as it is
		for _, c := range cuts[n.out] {
			if c.cost < best.cost {
				best = c
				n.text, n.table, n.foldable = ternary, c.table, []int{0, 1, 2}
				n.in = slices.Repeat(c.leaves, 3)[:3]
			}
		}
		flow[n.out] = best.cost / float64(max(1, readers[n.out]))
	}
}

func leaf(r *register) cut { return cut{leaves: []*register{r}, table: first} }

// join applies a gate to two cuts.
func join(gate uint8, a, b cut, flow map[*register]float64) (both cut, fits bool) {
	both.cost = 1
	for _, r := range slices.Concat(a.leaves, b.leaves) {
		if !slices.Contains(both.leaves, r) {
			both.leaves = append(both.leaves, r)
			both.cost += flow[r]
		}
	}
	if len(both.leaves) > 3 {
		return both, false
	}
	both.table = evaluate(gate, [3]uint8{a.over(both.leaves), b.over(both.leaves)})
	return both, true
}

// over is the cut's table with its leaves where they stand in the given list.
func (c cut) over(leaves []*register) uint8 {
	var inputs [3]uint8
	for i, r := range c.leaves {
		inputs[i] = [3]uint8{first, second, third}[slices.Index(leaves, r)]
	}
	return evaluate(c.table, inputs)
}

// evaluate applies a truth table to each bit of its inputs.
func evaluate(table uint8, inputs [3]uint8) (result uint8) {
	for bit := range 8 {
		row := inputs[0]>>bit&1<<2 | inputs[1]>>bit&1<<1 | inputs[2]>>bit&1
		result |= table >> row & 1 << bit
	}
	return result
}

// swapInputs exchanges two inputs of a node that allows it.
func (n *node) swapInputs(i, j int) {
	n.in[i], n.in[j] = n.in[j], n.in[i]
	inputs := [3]uint8{first, second, third}
	inputs[i], inputs[j] = inputs[j], inputs[i]
	n.table = evaluate(n.table, inputs)
}

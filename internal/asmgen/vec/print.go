package vec

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// assembly is the allocated function's lines.
func (f *function) assembly() (lines []string) {
	if f.target == neon {
		lines = append(lines, "\tMOVD $constants<>(SB), R17")
	}
	if f.spilled > 0 {
		lines = append(lines, byArchitecture("\tLEAQ 63(SP), R14\n\tANDQ $-64, R14", "\tADD $16, RSP, R16"))
	}
	for _, n := range f.nodes {
		if n.text == ternary {
			n.finishTernary()
		}
		if n.isTied && n.in[0].physical != n.out.physical {
			lines = append(lines, move(n.out, n.in[0]).String())
		}
		isIdle := n.kind == assigns && n.in[0].physical == n.out.physical
		if !isIdle && !f.isUnusedLabel(n) {
			lines = append(lines, n.String())
		}
	}
	return lines
}

func (f *function) isUnusedLabel(n *node) bool {
	name, isLabel := strings.CutSuffix(n.text, ":")
	return isLabel && !slices.ContainsFunc(f.nodes, func(jump *node) bool { return strings.HasSuffix(jump.text, " "+name) })
}

// finishTernary puts first the input whose register the result has taken, if there is one.
func (n *node) finishTernary() {
	if i := slices.IndexFunc(n.in, func(r *register) bool { return r != nil && r.physical == n.out.physical }); i > 0 {
		n.swapInputs(0, i)
	}
	n.text, n.isTied = fmt.Sprintf("%s $%#02x, {3}, {2}, {0}", ternary, n.table), true
}

func (n *node) String() string {
	text, opcode := n.text, n.opcode
	for i, r := range append([]*register{n.out}, n.in...) {
		if r == nil {
			text = strings.ReplaceAll(text, fmt.Sprintf("{%d}", i), "{m}")
			continue
		}
		text = strings.ReplaceAll(text, fmt.Sprintf("{%d}", i), r.physical)
		text = strings.ReplaceAll(text, fmt.Sprintf("{#%d}", i), r.physical[1:])
		if n.opcode != 0 {
			number, _ := strconv.Atoi(r.physical[1:])
			opcode |= uint32(number) << [...]int{0, 5, 16}[i] // the fields Rd, Rn and Rm
		}
	}
	switch {
	case n.memory != nil:
		text = strings.ReplaceAll(text, "{m}", n.memory.String())
	case n.opcode != 0:
		text = fmt.Sprintf("WORD $%#08x // %s", opcode, text)
	case strings.HasSuffix(text, ":"):
		return text
	}
	return "\t" + text
}

package vec

import (
	"fmt"
	"math/bits"
	"slices"
)

const blockBytes = 16

// Pointer is an address. Make it anew after setting a variable that it is made of: only some targets would follow.
type Pointer struct {
	base, index *register
	scale       int
	offset      int
	fixed       string // in place of a base: the format of an address that has none, with %d for the offset
}

// Pointer takes a scalar for an address.
func (s Scalar) Pointer() Pointer { return Pointer{base: s.register} }

// Plus is so many bytes further on.
func (p Pointer) Plus(bytes int) Pointer {
	p.offset += bytes
	return p
}

// Indexed is index * scale bytes further on, for a scale of 1, 2, 4 or 8. A pointer takes one index.
func (p Pointer) Indexed(index Scalar, scale int) Pointer {
	if p.fixed != "" {
		p = scalarOf(node{text: byArchitecture("LEAQ ", "MOVD $") + p.String() + ", {0}"}).Pointer()
	}
	if fn.target == neon {
		text := fmt.Sprintf("ADD {2}<<%d, {1}, {0}", bits.TrailingZeros(uint(scale)))
		p.base = scalarOf(node{text: text, in: []*register{p.base, index.register}}).register
		return p
	}
	p.index, p.scale = index.register, scale
	return p
}

func (p Pointer) String() string {
	switch {
	case p.fixed != "":
		return fmt.Sprintf(p.fixed, p.offset)
	case p.index != nil:
		return fmt.Sprintf("%d(%s)(%s*%d)", p.offset, p.base.physical, p.index.physical, p.scale)
	}
	return fmt.Sprintf("%d(%s)", p.offset, p.base.physical)
}

func wholeLoad(out *register, from Pointer) *node {
	text := byTarget("VMOVDQU {m}, {0}", "VMOVDQU64 {m}, {0}", "FMOVQ {m}, F{#0}")
	return &node{text: text, kind: loads, out: out, memory: &from}
}

func (n *node) isWholeLoad() bool { return n.text == wholeLoad(nil, Pointer{}).text }

func wholeStore(v *register, to Pointer) *node {
	text := byTarget("VMOVDQU {1}, {m}", "VMOVDQU64 {1}, {m}", "FMOVQ F{#1}, {m}")
	return &node{text: text, kind: stores, in: []*register{v}, memory: &to}
}

// Load reads a vector.
func (p Pointer) Load() Vector { return vectorOf(*wholeLoad(nil, p)) }

// LoadConstant reads a vector that nothing writes to, so that it can be read again if registers run short.
func (p Pointer) LoadConstant() Vector {
	v := p.Load()
	v.constant = &p
	return v
}

// Store writes a vector.
func (p Pointer) Store(v Vector) { record(wholeStore(v.register, p)) }

// Prefetch starts to bring an address into the cache. It need not be valid, and its offset is a multiple of 8.
func (p Pointer) Prefetch() {
	record(&node{text: byArchitecture("PREFETCHT0 {m}", "PRFM {m}, PLDL1KEEP"), kind: loads, memory: &p})
}

// LoadAll reads so many bytes, a multiple of the width.
func (p Pointer) LoadAll(bytes int) (all []Vector) {
	for at := 0; at < bytes; at += Width() {
		all = append(all, p.Plus(at).Load())
	}
	return all
}

// StoreAll writes the vectors one after another.
func (p Pointer) StoreAll(all []Vector) {
	for i, v := range all {
		p.Plus(i * Width()).Store(v)
	}
}

// Broadcast reads one lane of 32 or 64 bits into all.
func (l Lanes) Broadcast(p Pointer) Vector {
	if fn.target != neon {
		return vectorOf(node{text: "VPBROADCAST" + l.suffix() + " {m}, {0}", kind: loads, memory: &p})
	}
	size := l.arrangement()[:1]
	lane := vectorOf(node{text: "FMOV" + size + " {m}, F{#0}", kind: loads, memory: &p})
	return instruction(fmt.Sprintf("VDUP {1}.%s[0], {0}.%s", size, l.arrangement()), lane)
}

// broadcastBlock reads one block into all.
func (p Pointer) broadcastBlock() Vector {
	text := byTarget("VBROADCASTI128 {m}, {0}", "VBROADCASTI32X4 {m}, {0}", "FMOVQ {m}, F{#0}")
	return vectorOf(node{text: text, kind: loads, memory: &p})
}

// LoadBlocks reads a block from each place. The last vector is filled up with copies of its first block.
func LoadBlocks(places ...Pointer) (all []Vector) {
	for blocks := range slices.Chunk(places, Width()/blockBytes) {
		if isWholeVector(blocks) {
			all = append(all, blocks[0].Load())
			continue
		}
		v := blocks[0].broadcastBlock()
		for i, at := range blocks[1:] {
			text := fmt.Sprintf("%s $%d, {m}, {1}, {0}", byTarget("VINSERTI128", "VINSERTI32X4", ""), i+1)
			v = vectorOf(node{text: text, kind: loads, in: registers(v), memory: &at})
		}
		all = append(all, v)
	}
	return all
}

// StoreBlocks writes the vectors' first blocks, one to each place.
func StoreBlocks(all []Vector, places ...Pointer) {
	for k, blocks := range slices.Collect(slices.Chunk(places, Width()/blockBytes)) {
		if isWholeVector(blocks) {
			blocks[0].Store(all[k])
			continue
		}
		for i, at := range blocks {
			text := fmt.Sprintf("%s $%d, {1}, {m}", byTarget("VEXTRACTI128", "VEXTRACTI32X4", ""), i)
			if i == 0 {
				text = byTarget("VMOVDQU", "VMOVDQU64", "") + " X{#1}, {m}"
			}
			record(&node{text: text, kind: stores, in: registers(all[k]), memory: &at})
		}
	}
}

func isWholeVector(blocks []Pointer) bool {
	for i, at := range blocks {
		if at != blocks[0].Plus(i*blockBytes) {
			return false
		}
	}
	return len(blocks)*blockBytes == Width()
}

// LoadScalar reads an integer of the lanes' size, 32 or 64 bits.
func (l Lanes) LoadScalar(p Pointer) Scalar {
	mnemonic := map[Lanes]string{U32: byArchitecture("MOVL", "MOVWU"), U64: byArchitecture("MOVQ", "MOVD")}[l]
	return scalarOf(node{text: mnemonic + " {m}, {0}", kind: loads, memory: &p})
}

// StoreScalar writes the low 32 or 64 bits of s.
func (l Lanes) StoreScalar(p Pointer, s Scalar) {
	mnemonic := map[Lanes]string{U32: byArchitecture("MOVL", "MOVW"), U64: byArchitecture("MOVQ", "MOVD")}[l]
	record(&node{text: mnemonic + " {1}, {m}", kind: stores, in: []*register{s.register}, memory: &p})
}

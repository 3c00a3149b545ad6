package vec

import "math/bits"

// Shuffle gives each byte the one of its block of table that its index names. An index is below 16, or else
// has its top bit set and gives 0.
func Shuffle(table, indices Vector) Vector {
	if fn.target == neon {
		return instruction("VTBL {2}.B16, [{1}.B16], {0}.B16", table, indices)
	}
	return twoInputs("VPSHUFB", table, indices)
}

// Table64 loads a table of 64 bytes, and returns a function that looks up each byte of a vector in it.
func Table64(at Pointer) func(indices Vector) Vector {
	if fn.target == avx512 {
		table := at.Load()
		return func(indices Vector) Vector { return instruction("VPERMB {1}, {2}, {0}", table, indices) }
	}
	// Quarter q is looked up at the index less 16q, which gives 0 if that is negative. Past 15, NEON gives 0
	// too, but x86 wraps round; so there each quarter also cancels the one before.
	var quarters [4]Vector
	for q := range quarters {
		quarters[q] = at.Plus(blockBytes * q).broadcastBlock()
		if fn.target == avx2 && q > 0 {
			quarters[q] = Xor(quarters[q], at.Plus(blockBytes*(q-1)).broadcastBlock())
		}
	}
	return func(indices Vector) Vector {
		entries := Shuffle(quarters[0], indices)
		for _, quarter := range quarters[1:] {
			indices = U8.Sub(indices, U8.Each(blockBytes))
			entries = Xor(entries, Shuffle(quarter, indices))
		}
		return entries
	}
}

// Interleave alternates the lanes of a and b: those of each block's low half, and those of its high half.
func (l Lanes) Interleave(a, b Vector) (low, high Vector) {
	from := [...]string{"BW", "WD", "DQ", "QDQ"}[l]
	if fn.target != neon {
		return instruction("VPUNPCKL"+from+" {2}, {1}, {0}", a, b), instruction("VPUNPCKH"+from+" {2}, {1}, {0}", a, b)
	}
	return l.apply(binary{neon: "VZIP1"}, a, b), l.apply(binary{neon: "VZIP2"}, a, b)
}

// Narrow fills each block with a's 16-bit lanes and then b's, as bytes. Lanes from 255 to 32767 become 255.
func Narrow(a, b Vector) Vector {
	if fn.target != neon {
		return instruction("VPACKUSWB {2}, {1}, {0}", a, b)
	}
	most := U16.Each(0xff)
	return U8.apply(binary{neon: "VUZP1"}, U16.Min(a, most), U16.Min(b, most))
}

// StoreWhereEqual stores, side by side, the lanes of v in which a == b, and returns how many there are. It is
// for lanes of 32 bits or more. What it leaves in the rest of a vector's width is not defined.
func (l Lanes) StoreWhereEqual(p Pointer, v, a, b Vector) (count Scalar) {
	kept, lanes := l.EqualMask(a, b), Width()/l.bytes()
	if fn.target == avx512 {
		text := "VPCOMPRESS" + l.suffix() + " {1}, K1, {0}" // the mask is still in K1
		p.Store(vectorOf(node{text: text, kind: stores, in: registers(v), isTied: true}))
		return kept.popCount()
	}
	unit := byTarget(U32, 0, U8) // of the target's permutation across a whole vector
	orders := fn.pool.address(packingOrders(lanes, l.bytes()/unit.bytes(), unit.bytes()))
	order := orders.Indexed(kept.Shift(bits.TrailingZeros(uint(Width()))), 1).Load()
	if fn.target == avx2 {
		p.Store(instruction("VPERMD {1}, {2}, {0}", v, order))
		return kept.popCount()
	}
	p.Store(Shuffle(v, order))
	count = kept
	for lane := 1; lane < lanes; lane++ {
		count = count.Sub(kept.Shift(-lane)) // a number less all its halvings is the count of its bits
	}
	return count
}

// packingOrders has, for each set of lanes, the indices that move their units to the front.
func packingOrders(lanes, unitsPerLane, indexBytes int) []byte {
	orders := make([]byte, Width()<<lanes)
	for set := range 1 << lanes {
		order := orders[set*Width():]
		for unit := range lanes * unitsPerLane {
			if set>>(unit/unitsPerLane)&1 != 0 {
				order[0] = byte(unit)
				order = order[indexBytes:]
			}
		}
	}
	return orders
}

// Splat fills each 64-bit lane with s.
func (s Scalar) Splat() Vector {
	in := []*register{s.register}
	if fn.target == avx2 {
		return instruction("VPBROADCASTQ X{#1}, {0}", vectorOf(node{text: "VMOVQ {1}, X{#0}", in: in}))
	}
	return vectorOf(node{text: byTarget("", "VPBROADCASTQ {1}, {0}", "VDUP {1}, {0}.D2"), in: in})
}

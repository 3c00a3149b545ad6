package vec

import (
	"fmt"
	"slices"
)

// pick is a 32-bit word of a vector.
type pick struct {
	source Vector
	lane   int
}

// Permute takes the sources as one list of 32-bit words, and returns a list of so many words, of which the
// i-th is the sources' word from(i). It crosses blocks, by the cheapest instructions that it knows.
func Permute(sources []Vector, words int, from func(i int) int) (results []Vector) {
	lanes := Width() / 4
	for start := 0; start < words; start += lanes {
		picks := make([]pick, lanes)
		for lane := range picks {
			word := from((start + lane) % words)
			picks[lane] = pick{sources[word/lanes], word % lanes}
		}
		results = append(results, byTarget(permuteAVX2, permuteAVX512, permuteNEON)(picks))
	}
	return results
}

// sourcesOf lists the vectors that are picked from, with those whose words need not move first.
func sourcesOf(picks []pick) (sources []Vector) {
	for _, p := range picks {
		switch {
		case slices.Contains(sources, p.source):
		case isInPlace(picks, p.source):
			sources = slices.Insert(sources, 0, p.source)
		default:
			sources = append(sources, p.source)
		}
	}
	return sources
}

// isInPlace reports whether every word that is picked from the source stays in its lane.
func isInPlace(picks []pick, source Vector) bool {
	for lane, p := range picks {
		if p.source == source && p.lane != lane {
			return false
		}
	}
	return true
}

// isRun reports whether the picks are consecutive words, which may run off the end of one vector into another.
func isRun(picks []pick) bool {
	lanes := Width() / 4
	for i, p := range picks {
		source, lane := picks[0].source, picks[0].lane+i
		if lane >= lanes {
			source, lane = picks[len(picks)-1].source, lane-lanes
		}
		if p != (pick{source, lane}) {
			return false
		}
	}
	return true
}

func permuteNEON(picks []pick) Vector {
	if isRun(picks) && picks[0].lane > 0 {
		text := fmt.Sprintf("VEXT $%d, {2}.B16, {1}.B16, {0}.B16", 4*picks[0].lane)
		return instruction(text, picks[0].source, picks[3].source)
	}
	base := sourcesOf(picks)[0]
	result := base
	for lane, p := range picks {
		if p != (pick{base, lane}) {
			text := fmt.Sprintf("VMOV {2}.S[%d], {0}.S[%d]", p.lane, lane)
			result = vectorOf(node{text: text, in: registers(result, p.source), isTied: true})
		}
	}
	return result
}

func permuteAVX512(picks []pick) Vector {
	if isRun(picks) && picks[0].lane > 0 {
		return immediate("VALIGND", picks[0].lane, picks[len(picks)-1].source, picks[0].source)
	}
	picks = slices.Clone(picks)
	sources := sourcesOf(picks)
	result := sources[0]
	if len(sources) == 1 && !isInPlace(picks, result) {
		return permuteOne(picks, result)
	}
	for _, source := range sources[1:] {
		indices := make([]uint64, len(picks))
		for lane, p := range picks {
			indices[lane] = uint64(p.lane)
			if p.source == source {
				indices[lane] += uint64(len(picks))
			}
			if p.source == source || p.source == sources[0] {
				picks[lane] = pick{sources[0], lane} // from now on, that stands for the result
			}
		}
		in := registers(result, U32.Each(indices...), source)
		result = vectorOf(node{text: "VPERMT2D {3}, {2}, {0}", in: in, isTied: true, foldable: []int{2}})
	}
	return result
}

func permuteOne(picks []pick, source Vector) Vector {
	order := U32.Constant(func(lane int) uint64 { return uint64(picks[lane].lane) })
	return twoInputs("VPERMD", order, source)
}

// immediate is [twoInputs] with a byte as well.
func immediate(mnemonic string, value int, a, b Vector) Vector {
	return twoInputs(fmt.Sprintf("%s $%#02x,", mnemonic, value), a, b)
}

func permuteAVX2(picks []pick) Vector {
	sources := sourcesOf(picks)
	low, high := picks[0], picks[4]
	switch {
	case len(sources) == 1 && isInPlace(picks, low.source):
		return low.source
	case low.lane%4 == 0 && high.lane%4 == 0 && isRun(picks[:4]) && isRun(picks[4:]):
		return immediate("VPERM2I128", 0x20|high.lane/4<<4|low.lane/4, low.source, high.source)
	case len(sources) == 1 && isRun(picks):
		// On AMD these two instructions take half as long as one VPERMD.
		halves := [2]Vector{low.source, immediate("VPERM2I128", 0x21, low.source, low.source)}
		return immediate("VPALIGNR", low.lane%4*4, halves[1-low.lane/4], halves[low.lane/4])
	}
	result, _ := placeAVX2(picks, sources[0])
	for _, source := range sources[1:] {
		placed, lanes := placeAVX2(picks, source)
		result = immediate("VPBLENDD", lanes, result, placed)
	}
	return result
}

// placeAVX2 moves the words that are picked from one source to their lanes, and returns the set of those.
func placeAVX2(picks []pick, source Vector) (placed Vector, lanes int) {
	var words []int
	for lane, p := range picks {
		if p.source == source {
			lanes |= 1 << lane
			words = append(words, p.lane)
		}
	}
	if isInPlace(picks, source) {
		return source, lanes
	}
	if at := fn.loadedFrom(source); at != nil && len(words) == 1 {
		return U32.Broadcast(at.Plus(4 * words[0])), lanes // this is only a load
	}
	return permuteOne(picks, source), lanes
}

// loadedFrom is the address that a whole vector was loaded from, if memory surely still holds it.
func (f *function) loadedFrom(v Vector) *Pointer {
	for _, n := range slices.Backward(f.nodes) {
		if n.kind >= stores {
			break
		}
		if n.out == v.register && n.isWholeLoad() {
			return n.memory
		}
	}
	return nil
}

//go:build !purego

package trie

import "puzzlekit/internal/simd"

func advance(nodes []node, b *sweptBoard, leads, next []lead, words []Node) (nextLeads, found int) {
	if simd.HasAVX2() {
		return advanceAVX2(&nodes[0].mask, &b.maskByte[0], &leads[0].node.mask, len(leads), &next[0].node.mask, &words[0])
	}
	return advancePortable(nodes, b, leads, next, words)
}

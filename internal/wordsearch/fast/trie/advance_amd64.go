//go:build !purego

package trie

import "puzzlekit/internal/simd"

func advance(nodes []node, b *sweptBoard, paths, next []partialPath, words []Node) (nextPaths, found int) {
	if simd.Enabled() {
		return advanceAVX2(&nodes[0].mask, &b.maskByte[0], &paths[0].node.mask, len(paths), &next[0].node.mask, &words[0])
	}
	return advancePortable(nodes, b, paths, next, words)
}

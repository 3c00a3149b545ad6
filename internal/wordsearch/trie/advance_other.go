//go:build !amd64 || purego

package trie

func advance(nodes []node, b *sweptBoard, leads, next []lead, words []Node) (nextLeads, found int) {
	return advancePortable(nodes, b, leads, next, words)
}

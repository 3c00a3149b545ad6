package text

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// inPieces delivers s as a pipe might, in pieces of any size.
func inPieces(s string, random *rand.Rand) io.Reader {
	var pieces []io.Reader
	for s != "" {
		n := min(len(s), 1+random.IntN(1<<random.IntN(18)))
		pieces, s = append(pieces, strings.NewReader(s[:n])), s[n:]
	}
	return io.MultiReader(pieces...)
}

// A block with a CR is copied, and any other is lent as it was read. Neither may spoil a line that is kept.
func TestSkimsAndKeptLinesTakeTurns(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var input strings.Builder
	for i := range 200_000 {
		fmt.Fprint(&input, i)
		if random.IntN(10_000) == 0 {
			input.WriteByte('\r')
		}
		input.WriteByte('\n')
	}
	src := NewSource("f", inPieces(input.String(), random))
	var parts []string
	for line, ok := src.Next(); ok; line, ok = src.Next() {
		parts = append(parts, line.Text, "\n")
		wanted := random.IntN(300_000)
		src.Skim(func() bool {
			block := src.Buffered().Text
			taken := block[:min(wanted, len(block))]
			parts = append(parts, strings.Clone(taken))
			src.Discard(len(taken))
			wanted -= len(taken)
			return wanted > 0
		})
	}
	require.NoError(t, src.Err())
	require.Equal(t, strings.ReplaceAll(input.String(), "\r", ""), strings.Join(parts, ""))
}

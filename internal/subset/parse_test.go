package subset

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/golden"
	"puzzlekit/internal/subset/read"
	"puzzlekit/internal/text"
)

func TestLongTable(t *testing.T) {
	long := "id,note,amount\n" + strings.Repeat("A,\"x\ny; z\",5\n", 8000)
	in, err := Parse(text.FromString(long), ParseOptions{})
	require.NoError(t, err)
	require.Len(t, in.Values, 8000)
	_, err = Parse(text.FromString(long+"B,x,1,000\n"), ParseOptions{})
	require.ErrorContains(t, err, "16002:7: the row has 4 cells")
}

// FuzzParse also checks that what --show-input prints reads back as the same input.
func FuzzParse(f *testing.F) {
	for i, input := range golden.Inputs(f, "subset") {
		f.Add(input, uint8(i))
	}
	f.Fuzz(func(t *testing.T, input string, flags uint8) {
		o := ParseOptions{KeepRows: true}
		o.Layout = []string{"", "", "header", "list", "csv", "labels", "json"}[int(flags)%7]
		o.Mark = []read.Mark{0, 0, read.Point, read.Comma}[flags>>2&3]
		o.Bound = read.Bound(flags >> 4 % 3)
		o.Column = []string{"", "", "2", "Amount"}[flags>>6]
		in, err := Parse(text.FromString(input), o)
		var plain strings.Builder
		require.NoError(t, WriteInput(&plain, in))
		if err != nil || plain.Len() > read.MaxDigits {
			return
		}
		plainest := ParseOptions{Mark: read.Point, KeepTotal: true}
		plainest.Without = []dialect.Part{dialect.Size}
		if in.Bound != nil && !in.IsTarget {
			plainest.Layout = "header"
		}
		again, err := Parse(text.FromString(plain.String()), plainest)
		require.NoError(t, err)
		require.Equal(t, fmt.Sprint(in.Values, in.Bound, in.IsTarget), fmt.Sprint(again.Values, again.Bound, again.IsTarget))
	})
}

package rule_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/life/rule"
)

var spellings = map[string]string{
	"B3/S23": "B3/S23", "b3s23": "B3/S23", "S23/B3": "B3/S23", "23/3": "B3/S23", "Life": "B3/S23", "B3 / S32": "B3/S23",
	"B234": "B234/S", "/2": "B2/S", "B/S": "B/S", "B0/S8": "B0/S8",
	"23/36:T10": "B36/S23:T10,10", "b3/s23:p0,7": "B3/S23:P0,7", "B3/S23:T0,0": "B3/S23",
}

func TestSpellings(t *testing.T) {
	for input, want := range spellings {
		r, board, err := rule.Parse(input)
		require.NoError(t, err, input)
		assert.Equal(t, want, r.String()+board.String())
	}
}

func TestRefusalsNameTheFamily(t *testing.T) {
	for input, want := range map[string]string{
		"345/2/4": "Generations", "B2/S/C3": "Generations", "B2-a/S12": "non-totalistic", "B2/S34H": "hexagonal", "B2/S013V": "von Neumann",
		"R5,C0,M1,S34..58,B34..45,NM": "Larger than Life", "W110": "Wolfram", "LifeHistory": "rule table", "Banks-I": "rule table",
		"B39/S2": "0 to 8", "B3/S23:K4*,4": "Klein", "B3/S23:C4,4": "cross-surface", "B3/S23:S9": "sphere", "B3/S23:T9+1,9": "shifted",
		"B3/S23:T": "no valid board", "": "empty",
	} {
		_, _, err := rule.Parse(input)
		assert.ErrorContains(t, err, want, input)
	}
}

func FuzzParse(f *testing.F) {
	for input := range spellings {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if r, board, err := rule.Parse(input); err == nil {
			again, sameBoard, err := rule.Parse(r.String() + board.String())
			require.NoError(t, err)
			assert.Equal(t, r, again)
			assert.Equal(t, board, sameBoard)
		}
	})
}

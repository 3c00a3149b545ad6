package rule_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/life/rule"
)

const (
	conwayAsMap = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"
	northAsMap  = "MAPAAAAAAAAAAAAAAAAAAAAAP////////////////////8AAAAAAAAAAAAAAAAAAAAA/////////////////////w" // each cell copies the one above
)

var spellings = map[string]string{
	"B3/S23": "B3/S23", "b3s23": "B3/S23", "S23/B3": "B3/S23", "23/3": "B3/S23", "Life": "B3/S23", "B3 / S32": "B3/S23",
	"B234": "B234/S", "/2": "B2/S", "B/S": "B/S", "B0/S8": "B0/S8",
	"23/36:T10": "B36/S23:T10,10", "b3/s23:p0,7": "B3/S23:P0,7", "B3/S23:T0,0": "B3/S23",
	"HighLife": "B36/S23", "Day & Night:T9": "B3678/S34678:T9,9", "Conway's Life": "B3/S23", "LifeHistory": "B3/S23", "B36/S23History": "B36/S23",
	"b2ceikns12": "B2-a/S12", "12/2-a": "B2-a/S12", "B3/S2-i34q": "B3/S2-i34q", "B2aceikn/S": "B2/S", "B4zyaceij/S": "B4aceijyz/S",
	"B2/S34H": "B2/S34H", "b2os2m34h": "B2o/S2m34H", "B2/S013V": "B2/S013V",
	"23/B3": "B3/S23", "3/S23": "B3/S23", "23b3": "B3/S23", "3s23": "B3/S23", "B3/23": "B3/S23", "S23/3": "B3/S23", "S23": "B/S23", "B3_S23": "B3/S23",
	"B3/S23:T": "B3/S23", "B3/S23:T5,": "B3/S23:T5,5", "B3/S23:T,5": "B3/S23:T0,5", "LifeSuper": "B3/S23", "MapAAD//w": northAsMap,
	conwayAsMap: "B3/S23", conwayAsMap + "==:P4": "B3/S23:P4,4", "MAPAAD//w": northAsMap, "MAPVVVVVVVVVVVVVVVVVVVVVQ": northAsMap,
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
		"345/2/4": "Generations", "B2/S/C3": "Generations", "B2z/S12": "no arrangement", "B2-/S": "no arrangement", "B7/S34H": "hexagonal", "B5/S013V": "von Neumann", "MAPAA": "base 64",
		"R5,C0,M1,S34..58,B34..45,NM": "Larger than Life", "W110": "Wolfram", "Banks-I": "rule table", "Worm-1040512": "rule table",
		"B39/S2": "0 to 8", "B3/S23:K4*,4": "Klein", "B3/S23:C4,4": "cross-surface", "B3/S23:S9": "sphere", "B3/S23:T9+1,9": "shifted",
		"B3/S23:Tx": "no valid board", "23": "malformed", "b3b2": "malformed", "": "empty",
	} {
		_, _, err := rule.Parse(input)
		assert.ErrorContains(t, err, want, input)
	}
}

func TestLettersDivideTheArrangementsOfEachCount(t *testing.T) {
	for suffix, byCount := range map[string][]string{
		"":  {1: "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"},
		"H": {2: "mop", "mop", "mop"},
	} {
		for count, letters := range byCount {
			var union rule.Rule
			for _, letter := range letters {
				r, _, err := rule.Parse(fmt.Sprintf("B%d%c/S%s", count, letter, suffix))
				require.NoError(t, err)
				for i := range r {
					assert.Zero(t, union[i]&r[i], "%d%c overlaps another letter", count, letter)
					union[i] |= r[i]
				}
			}
			if letters != "" {
				assert.Equal(t, fmt.Sprintf("B%d/S%s", count, suffix), union.String())
			}
		}
	}
}

func TestSymmetries(t *testing.T) {
	for name, want := range map[string]int{"B3/S23": 8, "B2-a/S12": 8, "B2/S34H": 12, "B2o/S2m34H": 12, "B2/S013V": 8, "B/S": 8, northAsMap: 2} {
		r, _, err := rule.Parse(name)
		require.NoError(t, err)
		symmetries, isHexagonal := r.Symmetries()
		assert.Len(t, symmetries, want, name)
		assert.Equal(t, want == 12, isHexagonal, name)
	}
}

func TestMentioned(t *testing.T) {
	for words, want := range map[string]string{
		"Rule: B36/S23": "B36/S23", "The rule is 23/36.": "23/36", "a b36s23 ship": "b36s23", "HighLife's replicator": "HighLife", "Seeds": "Seeds",
		"Rule,Maze,,": "Maze", "rule = WireWorld": "WireWorld", "on B3/S23:T10,12": "B3/S23:T10,12", "a Day & Night gun": "Day & Night",
		"Brian's Brain (B2/S/C3)": "B2/S/C3", "Life, and then B2-a/S12": "B2-a/S12", "rule B2/S34H": "B2/S34H",
		"Conway's Game of Life": "", "Rule: Conway's Life": "", "rule B3/S23": "", "www.conwaylife.com": "", "a maze of blocks": "",
		"The rules: simple": "", "a c/4 ship, found 5/3/2005": "", "hashlife is quick": "", "B": "", "a long life": "",
	} {
		assert.Equal(t, want, rule.Mentioned(words), words)
	}
}

func TestConwayIsB3S23(t *testing.T) { assert.Equal(t, "B3/S23", rule.Conway.String()) }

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

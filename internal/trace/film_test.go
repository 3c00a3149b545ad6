package trace

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"puzzlekit/internal/picture"
)

func TestACaptionBreaksAfterAComma(t *testing.T) {
	for line, want := range map[string][2]string{
		"dead, 1 neighbour,  stays dead,   encoded 00 = 0": {"dead, 1 neighbour, stays dead, ", "encoded 00 = 0"},
		"ABCDEFGHIJ 1,1 1,2 1,3 1,4 1,5 1,6 1,7 1,8 1,9":   {"ABCDEFGHIJ 1,1 1,2 1,3 1,4 1,5 1,6 1,7 ", "1,8 1,9"},
		"short, and whole": {"short, and whole", ""},
	} {
		first, second := wrap(line)
		assert.Equal(t, want, [2]string{first, second})
	}
}

func TestACaptionFitsItsFrame(t *testing.T) {
	frame := picture.Picture{Rows: 11, Cols: 11}
	fitBoard(&frame)
	addCaption(&frame, strings.Repeat("DRU", 20))
	caption := frame.Labels[0]
	assert.LessOrEqual(t, picture.TextWidth(caption.Text, caption.Size), float64(frame.Cols))
}

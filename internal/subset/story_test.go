package subset

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/subset/exact"
)

func TestAFilmShowsHowOftenAnItemIsTaken(t *testing.T) {
	n := narrator{Problem: Problem{Values: []Amount{{Units: exact.NewInt(5)}}}}
	frame, err := n.draw([]choice{{item: 0}, {item: 0}})
	require.NoError(t, err)
	assert.Equal(t, "2×5", frame.Labels[0].Text)
}

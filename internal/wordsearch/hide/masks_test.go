package hide

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/wordsearch/coded"
)

func TestMasksFindThePlacesOfATour(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		sides := [...]int{1 + random.IntN(14), 1 + random.IntN(130)}
		tall, letters := random.IntN(2), 2+random.IntN(2*letterMasks)
		task := Task{Rows: sides[tall], Cols: sides[1-tall], Directions: Directions(random.IntN(256)), Random: random}
		for range 30 {
			word := make([]coded.Letter, 1+random.IntN(12))
			for i := range word {
				word[i] = coded.Letter(1 + random.IntN(letters))
			}
			task.Words = append(task.Words, word)
		}
		h, err := newHider(t.Context(), task)
		require.NoError(t, err)
		h.layOut(h.chooseWords(), true)
		total := int64(task.Rows * task.Cols * directionCount)
		for _, word := range task.Words[:5] {
			round, most := tour{total, random.Int64N(total), random.IntN(len(strides))}, 1+random.IntN(200)
			h.work = 0
			want := h.placesOnTour(nil, word, round, most)
			wantWork := h.work
			h.work = 0
			require.Equal(t, want, h.placesByMasks(nil, word, round, most))
			require.Equal(t, wantWork, h.work)
		}
	}
}

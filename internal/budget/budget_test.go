package budget

import (
	"context"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMemoryIsRefusedBeforeItIsTaken(t *testing.T) {
	b := New(1, 1024)
	table, err := Make[uint64](b, 100, "a table")
	require.NoError(t, err)
	require.EqualError(t, b.Reserve(1248, "more"), "gave up: more would need 2 KiB of memory, and the limit is 1 KiB (--max-memory)")
	_, err = Make[uint64](b, math.MaxInt, "a huge table")
	require.ErrorAs(t, err, new(*MemoryError))
	Free(b, table)
	assert.EqualValues(t, 1024, b.Available())
}

func TestCheckReservesNothing(t *testing.T) {
	b := New(1, 1024)
	require.NoError(t, b.Check(1024, "all of it"))
	require.ErrorAs(t, b.Check(1025, "too much"), new(*MemoryError))
	assert.Zero(t, b.Reserved())
}

func TestSizes(t *testing.T) {
	for text, want := range map[string]Size{"100": 100, "64k": 64 << 10, "512MB": 512 << 20, "1.5GiB": 3 << 29} {
		var got Size
		require.NoError(t, got.Set(text))
		assert.Equal(t, want, got)
	}
	for _, text := range []string{"", "0", "-1M", "lots", "NaN", "1e30"} {
		require.Error(t, new(Size).Set(text), text)
	}
}

func TestTickerCountsAndStopsForGood(t *testing.T) {
	b := New(1, 1)
	ctx, cancel := context.WithCancel(t.Context())
	ticker := b.Ticker(ctx)
	require.True(t, ticker.Add(5000))
	cancel()
	assert.False(t, ticker.Add(5000))
	assert.False(t, ticker.Tick())
	ticker.Flush()
	require.ErrorIs(t, ticker.Err(), context.Canceled)
	assert.EqualValues(t, 10000, b.Report().Work)
}

func TestWhatIsKeptOutlastsAMark(t *testing.T) {
	b := New(1, 100)
	require.NoError(t, b.Keep(10, "before"))
	release := b.Mark()
	require.NoError(t, b.Reserve(30, "a table"))
	require.NoError(t, b.Keep(20, "a picture"))
	release()
	assert.Equal(t, int64(70), b.Available())
}

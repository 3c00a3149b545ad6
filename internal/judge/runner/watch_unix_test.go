//go:build unix

package runner

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestTakingTurnsIsNotSleep(t *testing.T) {
	alone, talking := sleepMeter{}, sleepMeter{hasPartner: true}
	for poll := range 100 {
		alone.add(time.Second, poll%4 == 3)
		talking.add(time.Second, poll%4 == 3)
	}
	assert.Equal(t, 75*time.Second, alone.total)
	assert.Zero(t, talking.total)
	for range 100 {
		talking.add(time.Second, false)
	}
	assert.Equal(t, 95*time.Second, talking.total)
}

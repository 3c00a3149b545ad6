package maze

import (
	"fmt"
	"strconv"

	"puzzlekit/internal/budget"
)

// maxCalls keeps a recursion well within Go's stack, whose overflow cannot be caught.
const maxCalls = strconv.IntSize << 14

// callStack reserves the memory of a recursion as that deepens.
type callStack struct {
	budget *budget.Budget
	calls  int // that there is room for
	err    error
}

const (
	callsAtOnce  = 1 << 8
	bytesPerCall = 512 // a stack doubles as it grows
)

// hasRoom reports whether a call at this depth fits, and reserves more memory if it must.
func (s *callStack) hasRoom(depth int) bool { return depth < s.calls || s.grow() }

func (s *callStack) grow() bool {
	if s.calls == maxCalls {
		s.err = fmt.Errorf("%w: the classic search recurses through at most %d cells; --engine auto has no such limit",
			budget.ErrGaveUp, maxCalls)
		return false
	}
	s.err = s.budget.Reserve(callsAtOnce*bytesPerCall, "the stack")
	if s.err == nil {
		s.calls += callsAtOnce
	}
	return s.err == nil
}

func (s *callStack) release() { s.budget.Release(int64(s.calls) * bytesPerCall) }

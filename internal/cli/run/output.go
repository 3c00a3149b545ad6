package run

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"

	"puzzlekit/internal/text"
)

const outputBufferBytes = 64 << 10

// Output is buffered standard output, or the --output file. The session flushes it now and then,
// before a message, and before waiting for input, so a command never has to.
//
// The first failure sticks and cancels the session, so a writer may check only its last call.
// Each call takes a lock: a listing of millions gathers its lines first.
type Output struct {
	mu     sync.Mutex
	sink   io.Writer
	buffer []byte
	err    error
	onFail func(error)
	writes atomic.Int64 // tells a command that is still writing from one that is stuck
}

func (o *Output) Write(p []byte) (int, error) {
	if len(p) > 0 {
		o.writes.Add(1)
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.buffer)+len(p) > outputBufferBytes {
		o.flush()
	}
	if len(o.buffer) == 0 && len(p) >= outputBufferBytes/2 {
		o.send(p)
	} else {
		o.buffer = append(o.buffer, p...)
	}
	if o.err != nil {
		return 0, o.err
	}
	return len(p), nil
}

// WriteLine writes line and a newline.
func (o *Output) WriteLine(line string) error { return o.Put([]byte(line + "\n")) }

// Put writes p.
func (o *Output) Put(p []byte) error {
	_, err := o.Write(p)
	return err
}

// Printf writes formatted text.
func (o *Output) Printf(format string, args ...any) error {
	_, err := fmt.Fprintf(o, format, args...)
	return err
}

// Flush sends what is buffered.
func (o *Output) Flush() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.flush()
	return o.err
}

// sync flushes for the sake of order. A failure sticks, so it is reported in the end.
func (o *Output) sync() { _ = o.Flush() }

func (o *Output) flush() {
	o.send(o.buffer)
	o.buffer = o.buffer[:0]
}

func (o *Output) send(p []byte) {
	if o.err != nil || len(p) == 0 {
		return
	}
	if _, err := o.sink.Write(p); err != nil {
		o.err = fmt.Errorf("cannot write the output: %w", text.WithoutPath(err))
		o.onFail(o.err)
	}
}

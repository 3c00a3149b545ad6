//go:build unix

package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
)

// Pool is the launchers, one for each run that is under way at once. The zero value is ready for use.
type Pool struct {
	mutex     sync.Mutex
	all, idle []*launcher
	isClosed  bool
}

// Close ends the launchers and whatever they still run.
func (p *Pool) Close() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, l := range p.all {
		l.dismiss()
	}
	p.all, p.idle, p.isClosed = nil, nil, true
}

// launch runs a program on the standard streams, which it closes, and waits for the report. If the
// context ends, so does the program.
func (p *Pool) launch(ctx context.Context, program Program, streams [3]*os.File) (report, error) {
	l, err := p.take()
	if err == nil {
		err = l.send(program, streams)
	}
	for _, stream := range streams {
		stream.Close()
	}
	if err != nil {
		return report{}, err
	}
	keep := context.AfterFunc(ctx, l.socket.hangUp)
	var r report
	err = l.reports.Decode(&r)
	p.release(l, keep() && err == nil)
	switch {
	case err != nil:
		return report{}, fmt.Errorf("its launcher failed: %w", err)
	case r.StartError != "":
		return report{}, errors.New(r.StartError)
	}
	return r, nil
}

func (p *Pool) take() (*launcher, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.isClosed {
		return nil, os.ErrClosed
	}
	if last := len(p.idle) - 1; last >= 0 {
		l := p.idle[last]
		p.idle = p.idle[:last]
		return l, nil
	}
	l, err := startLauncher()
	if err != nil {
		return nil, err
	}
	p.all = append(p.all, l)
	return l, nil
}

func (p *Pool) release(l *launcher, isUsable bool) {
	if !isUsable {
		l.dismiss()
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, l)
}

// launcher is the judge's end of one. If the judge hangs up or dies, it ends its program, reports, and exits.
type launcher struct {
	socket  socket
	reports *json.Decoder
	dismiss func() // hangs up, and waits for it to exit
}

func startLauncher() (*launcher, error) {
	self, err := executable()
	if err != nil {
		return nil, err
	}
	ours, theirs, err := socketPair()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	process := &exec.Cmd{
		Path:        self,
		Args:        []string{launcherName},
		Stdin:       theirs,
		SysProcAttr: &syscall.SysProcAttr{Setpgid: true}, // out of reach of what kills the judge's group
	}
	if err := process.Start(); err != nil {
		ours.Close()
		return nil, err
	}
	l := &launcher{socket: ours, reports: json.NewDecoder(ours)}
	l.dismiss = sync.OnceFunc(func() {
		ours.hangUp()
		_ = process.Wait() // if it failed, its report is missed
		ours.Close()
	})
	return l, nil
}

// send writes a [request].
func (l *launcher) send(p Program, streams [3]*os.File) error {
	message, err := json.Marshal(request{p.Limits, []byte(strings.Join(p.Command, "\x00")), []byte(strings.Join(p.Env, "\x00"))})
	if err != nil {
		return err
	}
	return l.socket.sendFiles(message, streams)
}

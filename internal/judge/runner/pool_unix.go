//go:build unix

package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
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
		l.stop()
	}
	p.all, p.idle = nil, nil
	p.isClosed = true
}

// launch runs a program, waits for the report, and gives the launcher back. If the context ends, so does the program.
func (p *Pool) launch(ctx context.Context, program Program, s slot, stderr *os.File) (report, error) {
	l := s.launcher
	join := func(words []string) []byte { return []byte(strings.Join(words, "\x00")) }
	req := request{Limits: program.Limits, Command: join(program.Command), Env: join(program.Env), Partner: s.partner}
	for _, stream := range []*os.File{s.stdin, s.stdout, stderr} {
		req.streams = append(req.streams, int(stream.Fd()))
	}
	if err := req.send(l.socket); err != nil {
		return report{}, err
	}
	if s.closesStdout {
		s.stdout.Close()
	}
	cancelHangUp := context.AfterFunc(ctx, l.hangUp)
	var r report
	err := l.reports.Decode(&r)
	isConnected := cancelHangUp()
	p.release(l, isConnected && err == nil)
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
		l.stop()
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, l)
}

// launcher is the judge's connection to a launcher process. If the judge hangs up or dies, that
// process kills its program, reports, and exits.
type launcher struct {
	id      int
	socket  *net.UnixConn
	reports *json.Decoder
	stop    func() // hangs up, and waits for it to exit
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
	socket, err := connect(ours)
	if err != nil {
		return nil, err
	}
	process := &exec.Cmd{
		Path:        self,
		Args:        []string{launcherName},
		Stdin:       theirs,
		SysProcAttr: &syscall.SysProcAttr{Setpgid: true}, // out of reach of what kills the judge's group
	}
	if err := process.Start(); err != nil {
		return nil, errors.Join(err, socket.Close())
	}
	l := &launcher{id: process.Process.Pid, socket: socket, reports: json.NewDecoder(socket)}
	l.stop = sync.OnceFunc(func() {
		l.hangUp()
		_ = process.Wait() // if it failed, its report is missed
		_ = socket.Close() // nothing is left to send
	})
	return l, nil
}

// hangUp ends what the launcher reads. It fails only if one side is closed already.
func (l *launcher) hangUp() { _ = l.socket.CloseWrite() }

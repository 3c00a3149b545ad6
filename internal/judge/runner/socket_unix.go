//go:build unix

package runner

import (
	"cmp"
	"errors"
	"io"
	"os"
	"syscall"
)

// socket is one end of the connection between the judge and a launcher. Package net would slow every start of the program.
type socket struct {
	*os.File
	raw syscall.RawConn
}

func newSocket(descriptor int) socket {
	_ = syscall.SetNonblock(descriptor, true) // or each wait would take a thread
	file := os.NewFile(uintptr(descriptor), "socket")
	raw, _ := file.SyscallConn() // it fails only for a nil file
	return socket{file, raw}
}

func socketPair() (ours socket, theirs *os.File, err error) {
	syscall.ForkLock.RLock() // no other child may inherit an end
	defer syscall.ForkLock.RUnlock()
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return socket{}, nil, err
	}
	syscall.CloseOnExec(ends[0])
	syscall.CloseOnExec(ends[1])
	return newSocket(ends[0]), os.NewFile(uintptr(ends[1]), "socket"), nil
}

// hangUp ends what the other side reads. It fails only if one side is closed already.
func (s socket) hangUp() {
	_ = s.raw.Control(func(fd uintptr) { _ = syscall.Shutdown(int(fd), syscall.SHUT_WR) })
}

// sendFiles writes a message, and passes the standard streams with its first byte.
func (s socket) sendFiles(message []byte, streams [3]*os.File) error {
	rights := syscall.UnixRights(int(streams[0].Fd()), int(streams[1].Fd()), int(streams[2].Fd()))
	var sent int
	var sendErr error
	err := s.raw.Write(func(fd uintptr) bool {
		sent, sendErr = syscall.SendmsgN(int(fd), message, rights, nil, 0)
		return !errors.Is(sendErr, syscall.EAGAIN)
	})
	if err = cmp.Or(err, sendErr); err == nil && sent < len(message) {
		_, err = s.Write(message[sent:])
	}
	return err
}

// receiveFiles reads the first byte of what [socket.sendFiles] wrote, and the descriptors that came with it.
func (s socket) receiveFiles() (first []byte, descriptors []int, err error) {
	const streams, intBytes = 3, 4
	first, control := make([]byte, 1), make([]byte, syscall.CmsgSpace(streams*intBytes))
	var controlBytes int
	var receiveErr error
	err = s.raw.Read(func(fd uintptr) bool {
		_, controlBytes, _, _, receiveErr = syscall.Recvmsg(int(fd), first, control, 0)
		return !errors.Is(receiveErr, syscall.EAGAIN)
	})
	if err := cmp.Or(err, receiveErr); err != nil {
		return nil, nil, err
	}
	messages, err := syscall.ParseSocketControlMessage(control[:controlBytes])
	if err != nil || len(messages) == 0 {
		return nil, nil, io.EOF
	}
	descriptors, err = syscall.ParseUnixRights(&messages[0])
	return first, descriptors, err
}

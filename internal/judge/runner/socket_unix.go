//go:build unix

package runner

import (
	"bytes"
	"encoding/json"
	"io"
	"net"
	"os"
	"syscall"
)

// request is a program to run. Its words are joined by NULs, as bytes: JSON's strings must be UTF-8.
type request struct {
	Limits       Limits
	Command, Env []byte
	Partner      int // see [slot]

	streams []int // the descriptors of its standard streams, which travel beside the JSON
}

// socketPair makes the connection between the judge and a launcher.
func socketPair() (ours, theirs *os.File, err error) {
	syscall.ForkLock.RLock() // no other child may inherit an end
	defer syscall.ForkLock.RUnlock()
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, nil, err
	}
	syscall.CloseOnExec(ends[0])
	syscall.CloseOnExec(ends[1])
	return os.NewFile(uintptr(ends[0]), "socket"), os.NewFile(uintptr(ends[1]), "socket"), nil
}

// connect takes over one end of a [socketPair].
func connect(end *os.File) (*net.UnixConn, error) {
	defer end.Close()
	conn, err := net.FileConn(end)
	socket, _ := conn.(*net.UnixConn)
	return socket, err
}

func (r request) send(socket *net.UnixConn) error {
	message, _ := json.Marshal(r) // it holds only numbers and bytes
	sent, _, err := socket.WriteMsgUnix(message, syscall.UnixRights(r.streams...), nil)
	if err == nil && sent < len(message) {
		_, err = socket.Write(message[sent:])
	}
	return err
}

func receive(socket *net.UnixConn) (r request, err error) {
	const streams, intBytes = 3, 4
	start, control := make([]byte, 512), make([]byte, syscall.CmsgSpace(streams*intBytes))
	startBytes, controlBytes, _, _, err := socket.ReadMsgUnix(start, control)
	if err != nil {
		return r, err
	}
	messages, err := syscall.ParseSocketControlMessage(control[:controlBytes])
	if err != nil || len(messages) == 0 {
		return r, io.EOF
	}
	r.streams, err = syscall.ParseUnixRights(&messages[0])
	if err != nil {
		return r, err
	}
	err = json.NewDecoder(io.MultiReader(bytes.NewReader(start[:startBytes]), socket)).Decode(&r)
	return r, err
}

package judge

import (
	"fmt"
	"io"
	"os"
	"strings"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/text"
)

// MaxFileBytes is the largest input, output or answer file.
const MaxFileBytes = 64 << 20

var errTooLarge = fmt.Errorf("larger than %s, the limit", budget.Size(MaxFileBytes))

// ReadFile is [Read] for a path.
func ReadFile(path string) (scan.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return scan.File{}, text.InFile(path, err)
	}
	defer file.Close()
	return Read(path, file)
}

// Read takes all of a stream, up to [MaxFileBytes].
func Read(name string, r io.Reader) (scan.File, error) {
	var content chunks
	size, err := io.Copy(&content, io.LimitReader(r, MaxFileBytes+1))
	if size > MaxFileBytes {
		err = errTooLarge
	}
	if err != nil {
		return scan.File{}, text.InFile(name, err)
	}
	return scan.File{Name: name, Content: strings.Join(content, "")}, nil
}

// chunks keeps each write separately, since one growing buffer would take several times the memory.
type chunks []string

func (c *chunks) Write(p []byte) (int, error) {
	*c = append(*c, string(p))
	return len(p), nil
}

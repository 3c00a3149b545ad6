package source

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
)

// checkPython compiles its input, and prints where modules are found. Its last line is the interpreter's own
// path, which spares each run a version manager's shim: that can take longer than the solution.
const checkPython = `import sys
sys.tracebacklimit = 0
compile(sys.stdin.buffer.read().decode(), sys.argv[1], "exec")
print(":".join(filter(None, sys.path)))
print(sys.executable)`

func (b *builder) python(ctx context.Context) error {
	path := b.Path // there it finds the modules beside it, and Python reads any encoding but UTF-16
	isUTF16 := strings.Contains(b.saved, "\x00")
	if isUTF16 || b.Program != b.Text {
		var err error
		path, err = b.sourcePath()
		if err != nil {
			return err
		}
	}
	printed, err := b.compile(ctx, path, "python3", "-c", checkPython, b.Path)
	lines := strings.Split(strings.TrimSpace(printed), "\n")
	b.program.Command = []string{lines[len(lines)-1], path}
	if b.SharesFolder && len(lines) > 1 {
		// Its folder is searched last, or one student's queue.py would break every "import queue".
		b.program.Env = []string{"PYTHONSAFEPATH=1", "PYTHONPATH=" + lines[len(lines)-2] + ":" + filepath.Dir(path)}
	}
	return err
}

func (b *builder) javaScript(ctx context.Context) error {
	path, err := b.sourcePath()
	if err != nil {
		return err
	}
	_, err = b.compile(ctx, path, "node", "--check", path)
	// Node runs on the system's stack, and crashes if it is told of more than there is.
	b.program.Command = []string{"node", fmt.Sprintf("--stack-size=%d", b.program.Limits.Stack()/2>>10), path}
	return err
}

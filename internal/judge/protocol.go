package judge

import (
	"cmp"
	"fmt"
	"path/filepath"

	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// Protocol is a convention for calling a checker or a validator.
type Protocol string

// The protocols. The oj tool calls a testlib checker, and DOMjudge a Kattis one.
const (
	Testlib Protocol = "testlib"
	Kattis  Protocol = "kattis"
)

// ExitOwnFault means the same in both protocols, so it serves even when the arguments are too
// broken to tell which was meant.
const ExitOwnFault = 3

const (
	testlibWrong     = 1
	testlibMalformed = 2
	kattisAccepted   = 42
	kattisRejected   = 43
)

// CheckerExit is the exit code that tells a checker's verdict.
func (p Protocol) CheckerExit(code verdict.Code) int {
	switch {
	case code == verdict.Failed:
		return ExitOwnFault
	case p == Kattis && code == verdict.Accepted:
		return kattisAccepted
	case p == Kattis:
		return kattisRejected
	case code == verdict.Accepted:
		return 0
	case code == verdict.Malformed:
		return testlibMalformed
	}
	return testlibWrong
}

// ValidatorExit is the exit code that tells whether an input is valid.
func (p Protocol) ValidatorExit(valid bool) int {
	switch {
	case valid:
		return p.CheckerExit(verdict.Accepted)
	case p == Kattis:
		return kattisRejected
	}
	return ExitOwnFault
}

// Announce words a checker's verdict as testlib does, on one line.
func Announce(v verdict.Verdict) string {
	opening := "FAIL"
	switch v.Code {
	case verdict.Accepted:
		opening = "ok"
	case verdict.Wrong:
		opening = "wrong answer"
	case verdict.Malformed:
		opening = "wrong output format"
	}
	return opening + " " + text.Printable(cmp.Or(v.Message, "the answer is right")) + "\n"
}

// CheckerFiles is the paths in a call to a checker. Answer and Report may be empty.
type CheckerFiles struct {
	Input, Output, Answer, Report string
}

// CheckerFiles reads the arguments that follow the problem. An Output of "-" is standard input.
func (p Protocol) CheckerFiles(args []string) (CheckerFiles, error) {
	switch {
	case p == Kattis && len(args) == 3:
		return CheckerFiles{args[0], "-", args[1], filepath.Join(args[2], "judgemessage.txt")}, nil
	case p == Kattis:
		return CheckerFiles{}, fmt.Errorf("expected INPUT ANSWER FEEDBACK_DIR after the problem; found %s", text.Plural(len(args), "argument"))
	case len(args) < 2 || len(args) > 4:
		return CheckerFiles{}, fmt.Errorf("expected INPUT OUTPUT [ANSWER [REPORT]] after the problem; found %s", text.Plural(len(args), "argument"))
	}
	var padded [4]string
	copy(padded[:], args)
	return CheckerFiles{padded[0], padded[1], padded[2], padded[3]}, nil
}

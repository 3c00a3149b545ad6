// Package protocol is the conventions by which other judges call a checker or a validator.
package protocol

import (
	"cmp"
	"encoding/xml"
	"strings"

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

// KattisReport is the file in the feedback folder that gives the reason for a verdict.
const KattisReport = "judgemessage.txt"

// ExitFail means the same in both protocols, so it serves even when the arguments are too
// broken to tell which was meant.
const ExitFail = 3

const (
	testlibWrong     = 1
	testlibMalformed = 2
	testlibExtra     = 4 // text after the answer
	testlibPoints    = 7 // a partial score
	testlibCutShort  = 8
	kattisAccepted   = 42
	kattisRejected   = 43
)

// CheckerExit is the exit code that tells a checker's verdict.
func (p Protocol) CheckerExit(code verdict.Code) int {
	switch {
	case code == verdict.Failed:
		return ExitFail
	case p == Kattis && code == verdict.Accepted:
		return kattisAccepted
	case p == Kattis:
		return kattisRejected
	case code == verdict.Accepted:
		return 0
	case code == verdict.PresentationError:
		return testlibMalformed
	}
	return testlibWrong
}

// Verdict is what the exit code of a checker or an interactor tells.
func (p Protocol) Verdict(exit int) verdict.Code {
	switch {
	case p == Kattis && exit == kattisAccepted:
		return verdict.Accepted
	case p == Kattis && exit == kattisRejected:
		return verdict.WrongAnswer
	case p == Kattis:
		return verdict.Failed
	}
	switch exit {
	case 0:
		return verdict.Accepted
	case testlibWrong, testlibPoints:
		return verdict.WrongAnswer
	case testlibMalformed, testlibExtra, testlibCutShort:
		return verdict.PresentationError
	}
	return verdict.Failed
}

// ValidatorExit is the exit code that tells whether an input is valid.
func (p Protocol) ValidatorExit(valid bool) int {
	switch {
	case valid:
		return p.CheckerExit(verdict.Accepted)
	case p == Kattis:
		return kattisRejected
	}
	return ExitFail
}

// Report formats a verdict as testlib does, as in "wrong answer step 2 leaves the maze".
func Report(v verdict.Verdict) string {
	opening, _ := testlibNames(v.Code)
	return opening + " " + reason(v) + "\n"
}

// ReportXML is the report that testlib's -appes asks for.
func ReportXML(v verdict.Verdict) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(reason(v))) // a builder never fails
	_, outcome := testlibNames(v.Code)
	return `<?xml version="1.0" encoding="utf-8"?><result outcome = "` + outcome + `">` + escaped.String() + "</result>\n"
}

func reason(v verdict.Verdict) string {
	return text.Printable(cmp.Or(v.Message, "the answer is right"))
}

func testlibNames(code verdict.Code) (opening, outcome string) {
	switch code {
	case verdict.Accepted:
		return "ok", "accepted"
	case verdict.WrongAnswer:
		return "wrong answer", "wrong-answer"
	case verdict.PresentationError:
		return "wrong output format", "presentation-error"
	}
	return "FAIL", "fail"
}

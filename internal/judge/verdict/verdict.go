// Package verdict is what a judge says of one answer.
package verdict

import (
	"errors"
	"fmt"
)

// Code is a verdict's short name.
type Code string

// The verdicts. All but [Failed] are about the contestant.
const (
	Accepted          Code = "AC"
	WrongAnswer       Code = "WA"
	PresentationError Code = "PE"
	TimeLimit         Code = "TLE"
	MemoryLimit       Code = "MLE"
	OutputLimit       Code = "OLE"
	RuntimeError      Code = "RE"
	CompileError      Code = "CE"
	Failed            Code = "FAIL" // the test, its answer file or the judge is at fault
)

// Verdict is a code and the reason for it. A checker returns one as its error.
type Verdict struct {
	Code    Code
	Message string
}

func (v Verdict) Error() string { return v.Message }

// New formats a verdict's message.
func New(code Code, format string, args ...any) Verdict {
	return Verdict{code, fmt.Sprintf(format, args...)}
}

// Wrongf rejects an answer that can be read.
func Wrongf(format string, args ...any) error { return New(WrongAnswer, format, args...) }

// Malformedf rejects an output that is not in the problem's format.
func Malformedf(format string, args ...any) error { return New(PresentationError, format, args...) }

// Of is the verdict that a checker's error stands for. Only an error that is or wraps a [Verdict]
// blames the contestant.
func Of(err error) Verdict {
	if err == nil {
		return Verdict{Code: Accepted}
	}
	if v, ok := errors.AsType[Verdict](err); ok {
		return Verdict{v.Code, err.Error()}
	}
	return Verdict{Failed, err.Error()}
}

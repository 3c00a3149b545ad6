//go:build unix

package runner

import (
	"regexp"
	"strings"
)

// What a result keeps of standard error.
const (
	keptStderrBytes = 4 << 10
	keptTraceLines  = 30
)

// trace is standard error from the line on which a runtime or a sanitizer began to report a crash.
type trace string

const pythonOpening = "Traceback (most recent call last):"

// findTrace returns "" if there is none.
func findTrace(stderr string) trace {
	const (
		sanitizer = `==\d+==ERROR: \w+Sanitizer`
		java      = `Exception in thread "`
		golang    = `(?m:^panic: |^fatal error: )|runtime: goroutine stack exceeds`
		rust      = `thread '.*'.* (?:panicked at|has overflowed its stack)`
		node      = `(?m:^\w*Error\b.*\n    at )`
		python    = `(?m:^  File ".*", line \d+$)` // a syntax error, which has no traceback
	)
	if stderr == "" {
		return ""
	}
	openings := strings.Join([]string{sanitizer, java, golang, rust, node, python, regexp.QuoteMeta(pythonOpening)}, "|")
	at := regexp.MustCompile(openings).FindStringIndex(stderr)
	if at == nil {
		return ""
	}
	return trace(stderr[at[0]:])
}

// cause is the line that names the error: Python's last, and any other's first.
func (t trace) cause() string {
	const longest = 400
	lines := strings.Split(strings.TrimSpace(string(t)), "\n")
	line := lines[0]
	if line == pythonOpening || strings.HasPrefix(line, `File "`) {
		line = lines[len(lines)-1]
	}
	return strings.Clone(line[:min(len(line), longest)])
}

func (t trace) isStackOverflow() bool {
	for _, words := range []string{
		"Sanitizer: stack-overflow", "java.lang.StackOverflowError", "goroutine stack exceeds",
		"has overflowed its stack", "Maximum call stack size exceeded", "\nRecursionError: ",
	} {
		if strings.Contains(string(t), words) {
			return true
		}
	}
	return false
}

// sanitizerFinding is the error and its first line outside the system's files and ours, as in
// "AddressSanitizer: heap-buffer-overflow at mine.c:7". It is "" for any other trace.
func (t trace) sanitizerFinding() string {
	if !strings.HasPrefix(string(t), "==") {
		return ""
	}
	finding := regexp.MustCompile(`\w+Sanitizer:( attempting| detected memory)? ?[\w-]*`).FindString(string(t))
	const systems = `^/usr/(include|lib)|/c\+\+/|libsanitizer/|compiler-rt/|^\.\./(sysdeps|csu)/`
	notTheProgram := regexp.MustCompile(systems + `|/puzzle-judge-|^wrapper:`)
	frames := regexp.MustCompile(`(?m)^ +#\d+ .* (\S+?:\d+)(?::\d+)?$`)
	for _, frame := range frames.FindAllStringSubmatch(string(t), -1) {
		if place := frame[1]; !notTheProgram.MatchString(place) {
			return finding + " at " + place[strings.LastIndexByte(place, '/')+1:]
		}
	}
	return finding
}

// excerpt is the part of standard error that names the cause of a crash: the start of a long trace,
// but the end of Python's, and of anything else.
func (t trace) excerpt(stderr string) string {
	lines := strings.SplitAfterN(string(t), "\n", keptTraceLines+1)
	isShort := len(lines) <= keptTraceLines && len(t) <= keptStderrBytes
	if isShort || strings.HasPrefix(string(t), pythonOpening) {
		return strings.Clone(stderr[max(len(stderr)-keptStderrBytes, 0):])
	}
	start := strings.Join(lines[:min(len(lines), keptTraceLines)], "")
	start, _, _ = strings.Cut(start, "Shadow bytes around") // the sanitizer's legend
	return start[:min(len(start), keptStderrBytes)]
}

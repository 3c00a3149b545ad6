// Package leetcode makes a whole program of what LeetCode takes: a class or a function, with no
// imports and no input or output. Each language has one wrapper, which a method's signature fills in.
//
// A wrapper reads one JSON value a line. Until its input ends, it calls the method of a new Solution,
// and prints the result on a line. What the solution itself prints goes to standard error,
// since the site ignores it too.
package leetcode

import (
	"fmt"
	"regexp"
	"strings"

	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/source"
)

// Languages lists those that have a wrapper, which is all that can be built.
func Languages() []source.Language {
	return []source.Language{source.Python, source.C, source.CPP, source.Java, source.Go, source.JavaScript, source.Rust}
}

// Show returns the name of a language, and its wrapper with a comment in place of the solution.
func Show(method problem.Method, language source.Language) (name, wrapper string) {
	d := dialectOf(language)
	return d.name, program(method, language, d.placeholder)
}

// Wrap makes a whole program of a file that [IsSubmission], to be built as the site builds it.
func Wrap(method problem.Method, file source.File) source.File {
	file.Program = program(method, file.Language, dialectOf(file.Language).embed(file))
	file.IsSanitized = true
	return file
}

// IsSubmission reports whether a file is a solution as the site takes it, rather than a whole program.
// A submission may have a main that tries an example, but does not read standard input.
func IsSubmission(method problem.Method, file source.File) bool {
	if method.Name == "" {
		return false
	}
	d := dialectOf(file.Language)
	hasMain := has(file.Language, file.Text, d.hasMain)
	solutionNames := `\b(class\s+Solution|` + method.Name + `|` + snakeCase(method.Name) + `)\b`
	if has(file.Language, file.Text, solutionNames) {
		return !hasMain || !has(file.Language, file.Text, d.readsInput)
	}
	return !hasMain && !strings.HasPrefix(file.Text, "#!")
}

// MissingLibrary is an error if a compiler's or a crashed program's message shows that the
// submission needs what the site has and this machine lacks. It gets no verdict.
func MissingLibrary(file source.File, message string) error {
	d := dialectOf(file.Language)
	if d.missingError == "" || !regexp.MustCompile(d.missingError).MatchString(message) {
		return nil
	}
	return fmt.Errorf("%s cannot be judged: it needs %s, which LeetCode has and this judge lacks", file.Path, d.library)
}

// has looks for a pattern outside comments and literals.
func has(language source.Language, text, pattern string) bool {
	return regexp.MustCompile(pattern).MatchString(language.Code(text))
}

// program fills in the wrapper.
func program(method problem.Method, language source.Language, solution string) string {
	d := dialectOf(language)
	wrapper := readWrapper(string(language))
	if d.typeName == nil {
		d.typeName = func(problem.Type) string { return "" }
	}
	var reads []string
	for _, p := range method.Parameters {
		reads = append(reads, strings.NewReplacer("NAME", p.Name, "TYPE", d.typeName(p.Type)).Replace(d.read))
	}
	result := "result"
	if method.InPlace {
		result = method.Parameters[0].Name
	}
	if method.Result == problem.Boolean && d.toBoolean != "" {
		result = fmt.Sprintf(d.toBoolean, result)
	}
	beforeReads, _, _ := strings.Cut(wrapper, "{{read}}")
	indent := beforeReads[strings.LastIndexByte(beforeReads, '\n'):]
	filled := strings.NewReplacer(
		"{{solution}}", solution, "{{read}}", strings.Join(reads, indent), "{{call}}", d.call(method),
		"{{result}}", result, "{{type}}", d.typeName(method.Result),
	).Replace(wrapper)
	if d.complete != nil {
		return d.complete(filled)
	}
	return filled
}

package leetcode

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/text"
)

// Arguments rewrites an input, which may be pasted from the statement, as a wrapper reads it.
func Arguments(method problem.Method, input string) (string, error) {
	doc, err := text.FromString(input).ReadRest()
	if err != nil {
		return "", err
	}
	found, err := text.Arguments(doc)
	if err != nil {
		return "", err
	}
	if len(found) != len(method.Parameters) {
		return "", fmt.Errorf("the input has %s; expected %d", text.Plural(len(found), "argument"), len(method.Parameters))
	}
	var lines []byte
	for at, p := range method.Parameters {
		if named := slices.IndexFunc(found, func(a text.Argument) bool { return a.Name == p.Name }); named >= 0 {
			at = named
		}
		lines = append(appendJSON(lines, found[at].Value, p.Type), '\n')
	}
	return string(lines), nil
}

// appendJSON quotes by the type, since a lenient reading takes [a, b] for ["a","b"].
func appendJSON(dst []byte, value text.Value, t problem.Type) []byte {
	itemType, isList := t.Item()
	switch {
	case t == problem.String || t == problem.Character:
		return strconv.AppendQuote(dst, value.Text)
	case !isList:
		return append(dst, strings.TrimPrefix(value.Text, "+")...)
	}
	dst = append(dst, '[')
	for i, item := range value.Items {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendJSON(dst, item, itemType)
	}
	return append(dst, ']')
}

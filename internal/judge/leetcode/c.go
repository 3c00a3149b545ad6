package leetcode

import (
	"strings"

	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/source"
)

const cReadsInput = `\b(stdin|STDIN_FILENO|scanf|gets|getchar\w*|mmap)\b|\bread\(\s*0`

// c's wrapper keeps every value in a judge_value, and describes its type in a string.
func c() dialect {
	return dialect{
		name: "C", placeholder: "// Your function goes here.",
		embed:   func(f source.File) string { return withLines(f.Path, f.Text) },
		hasMain: `\bmain\s*\(`, readsInput: cReadsInput,
		library: "uthash.h", missingError: `UT_hash_handle|uthash\.h`,
		typeName: cType, read: `judge_value NAME = judge_scan("TYPE");`, call: cCall,
	}
}

func cType(t problem.Type) string {
	if item, isList := t.Item(); isList {
		return "[" + cType(item)
	}
	return string(t[:1])
}

// cFields is the fields of a judge_value that the site's signatures have for a type: the value, an
// array's size, and the sizes of a table's rows.
func cFields(t problem.Type) []string {
	switch name := cType(t); {
	case strings.HasPrefix(name, "[["):
		return []string{".as.items", ".size", ".sizes"}
	case strings.HasPrefix(name, "["):
		return []string{".as.items", ".size"}
	default:
		return []string{map[string]string{"i": ".as.number", "b": ".as.truth", "c": ".as.letter", "s": ".as.items"}[name]}
	}
}

func cCall(m problem.Method) string {
	var arguments []string
	for _, p := range m.Parameters {
		for _, field := range cFields(p.Type) {
			arguments = append(arguments, p.Name+field)
		}
	}
	var assignment string
	if result := cFields(m.Result); !m.InPlace {
		assignment = "result" + result[0] + " = "
		for _, field := range result[1:] {
			arguments = append(arguments, "&result"+field) // returnSize and returnColumnSizes
		}
	}
	return assignment + m.Name + "(" + strings.Join(arguments, ", ") + ")"
}

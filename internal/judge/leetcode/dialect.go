package leetcode

import (
	"embed"
	"fmt"
	"regexp"
	"strings"

	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/source"
)

//go:embed wrappers
var wrappers embed.FS

func readWrapper(name string) string {
	content, _ := wrappers.ReadFile("wrappers/" + name + ".txt") // each is built in
	return string(content)
}

// dialect is the phrases that fill in a language's wrapper.
type dialect struct {
	name        string
	placeholder string                      // stands for the solution
	embed       func(source.File) string    // the solution, such that messages give its own line numbers
	complete    func(program string) string // optional: adds what the site supplies on demand

	// Regular expressions for the marks of a whole program.
	hasMain, readsInput string

	// library is what the site has and we lack, and missingError a regular expression for the error that it causes.
	library, missingError string

	typeName  func(problem.Type) string // optional: TYPE
	read      string                    // declares and reads NAME, of TYPE
	call      func(problem.Method) string
	toBoolean string // optional: a format that makes a boolean of any value, as the site does
}

func dialectOf(language source.Language) dialect {
	return map[source.Language]func() dialect{
		source.Python: python, source.C: c, source.CPP: cpp, source.Java: java,
		source.Go: golang, source.JavaScript: javaScript, source.Rust: rust,
	}[language]()
}

// typeNames writes types with the names of the scalars, and a format for a list.
func typeNames(integer, character, str, list string) func(problem.Type) string {
	var typeName func(problem.Type) string
	typeName = func(t problem.Type) string {
		if item, isList := t.Item(); isList {
			return fmt.Sprintf(list, typeName(item))
		}
		return map[problem.Type]string{problem.Integer: integer, problem.Character: character, problem.String: str}[t]
	}
	return typeName
}

// calling passes each argument by its name. The assignment declares result.
func calling(assignment, receiver string) func(problem.Method) string {
	return func(m problem.Method) string {
		call := receiver + m.Name + "(" + strings.Join(parameterNames(m), ", ") + ")"
		if m.InPlace {
			return call
		}
		return assignment + call
	}
}

func parameterNames(m problem.Method) (names []string) {
	for _, p := range m.Parameters {
		names = append(names, p.Name)
	}
	return names
}

func python() dialect {
	return dialect{
		name: "Python", placeholder: "# Your class Solution goes here.",
		embed: func(f source.File) string {
			run := fmt.Sprintf(`exec(compile(%+q, %+q, "exec"))`, f.Text, f.Path)
			if strings.Contains(f.Text, "Sorted") {
				return "try: from sortedcontainers import *\nexcept ImportError: pass\n" + run // it is slow to load
			}
			return run
		},
		hasMain: `\b(print|stdout)\b`, readsInput: `\binput\s*\(|\b(stdin|fileinput)\b|\b(open|read)\(\s*0`,
		library:      "sortedcontainers",
		missingError: `No module named 'sortedcontainers'|name 'Sorted(List|Dict|Set)' is not defined`,
		read:         "NAME = values.pop(0)", call: calling("result = ", "Solution()."), toBoolean: "bool(%s)",
	}
}

// withLines gives a solution in C or C++ its own file's name and line numbers.
func withLines(path, solution string) string {
	return fmt.Sprintf("#line 1 %q\n%s\n#line 1 \"the wrapper\"", path, solution)
}

func cpp() dialect {
	return dialect{
		name: "C++", placeholder: "// Your class Solution goes here.",
		embed: func(f source.File) string {
			const recursiveLambda = `(\[[^\[\]]*\]\s*\(\s*)this(\s+auto\b)`
			return withLines(f.Path, source.CPP.Replace(f.Text, recursiveLambda, "RECURSIVE_LAMBDA ${1}THIS_PARAMETER$2"))
		},
		hasMain: `\bmain\s*\(`, readsInput: `\bcin\b\s*([^.\s]|\.\s*(get|read|peek|rdbuf))|` + cReadsInput,
		typeName: typeNames("int", "char", "string", "vector<%s>"),
		read:     "TYPE NAME; leetcode_judge::scan(NAME);", call: calling("auto result = ", "Solution()."),
	}
}

func java() dialect {
	return dialect{
		name: "Java", placeholder: "\n// Your class Solution goes here.",
		embed: func(f source.File) string {
			solution := source.Java.Replace(f.Text, `\bimport +javafx\.util\.(Pair|\*) *;|\bjavafx\.util\.`, "")
			return source.Java.WithoutPackage(solution)
		},
		complete: func(program string) string {
			if has(source.Java, program, `\bPair\b`) && !has(source.Java, program, `\b(class|record)\s+Pair\b`) {
				return program + readWrapper("pair.java") // the site has JavaFX's
			}
			return program
		},
		hasMain: `\bvoid\s+main\s*\(`, readsInput: `\bSystem\s*\.\s*in\b|\bFileDescriptor\.in\b`,
		typeName: typeNames("int", "char", "String", "%s[]"),
		read:     "TYPE NAME = (TYPE) scan(TYPE.class);", call: calling("Object result = ", "new Solution()."),
	}
}

func golang() dialect {
	return dialect{
		name: "Go", placeholder: "// Your function goes here. Import what else it needs.",
		embed: func(f source.File) string {
			solution := source.Go.Replace(source.Go.WithoutPackage(f.Text), `\bfunc main\(`, "func _(")
			path := strings.NewReplacer("*/", "_", "\n", "_").Replace(f.Path)
			return fmt.Sprintf("/*line %s:1:1*/%s\n//line wrapper:1", path, solution)
		},
		complete: addImports,
		hasMain:  `\bfunc\s+main\s*\(`, readsInput: `\bStdin\b|\bScan(f|ln)?\(`,
		library: "github.com/emirpasic/gods",
		missingError: `emirpasic/gods|undefined: ((redblack|avl|b)tree|binaryheap)\b|` +
			`undefined: (array|linked|hash|tree|priority|singly|doubly)[a-z]*(list|set|map|stack|queue)\b`,
		typeName: typeNames("int", "byte", "string", "[]%s"),
		read:     "NAME := judgeScan[TYPE](judgeInput)", call: calling("result := ", ""),
	}
}

func javaScript() dialect {
	return dialect{
		name: "JavaScript", placeholder: "\n// Your function goes here.",
		embed: func(f source.File) string {
			return regexp.MustCompile(`^#!.*`).ReplaceAllString(f.Text, "")
		},
		hasMain: `\b(console|stdout|writeSync|writeFileSync)\b`, readsInput: `\b(stdin|readFileSync|readSync)\b`,
		library: "lodash or datastructures-js",
		missingError: `ReferenceError: (_|Deque|(Min|Max)?(Priority)?Queue) is not defined|` +
			`Cannot find module '(lodash|@datastructures-js)`,
		read: "const NAME = values.shift();", call: calling("const result = ", ""), toBoolean: "Boolean(%s)",
	}
}

func rust() dialect {
	return dialect{
		name: "Rust", placeholder: "// Your impl Solution goes here.",
		embed: func(f source.File) string { return source.Rust.Replace(f.Text, `\bfn main\b`, "fn solution_main") },
		complete: func(program string) string {
			if has(source.Rust, program, `\bstruct\s+Solution\b`) {
				return program
			}
			return program + "\nstruct Solution;\n"
		},
		hasMain: `\bfn\s+main\s*\(`, readsInput: `\b(stdin|from_raw_fd)\b`,
		library: "the crates rand, regex and itertools", missingError: "(unresolved import|crate) `(rand|regex|itertools)",
		typeName: typeNames("i32", "char", "String", "Vec<%s>"),
		read:     "let NAME: TYPE = leetcode_judge::parse(lines.next());",
		call: func(m problem.Method) string {
			m.Name = snakeCase(m.Name)
			if m.InPlace {
				names := parameterNames(m)
				return fmt.Sprintf("let mut %s = %[1]s; Solution::%s(&mut %s)", names[0], m.Name, strings.Join(names, ", "))
			}
			return calling("let result = ", "Solution::")(m)
		},
	}
}

// snakeCase makes solve_n_queens of solveNQueens.
func snakeCase(name string) string {
	return strings.ToLower(regexp.MustCompile(`[A-Z]`).ReplaceAllString(name, "_$0"))
}

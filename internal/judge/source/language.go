package source

import (
	"path/filepath"
	"regexp"
	"strings"
)

// Language is a programming language, by its name on the command line.
type Language string

// The languages.
const (
	Python     Language = "python"
	C          Language = "c"
	CPP        Language = "cpp"
	Java       Language = "java"
	Go         Language = "go"
	JavaScript Language = "js"
	Rust       Language = "rust"
)

// LanguageOf goes by the extension. It returns "" for what is not a source file's name.
func LanguageOf(path string) Language {
	return map[string]Language{
		".py": Python, ".c": C, ".cpp": CPP, ".cc": CPP, ".cxx": CPP,
		".java": Java, ".go": Go, ".js": JavaScript, ".rs": Rust,
	}[filepath.Ext(path)]
}

// IsFile reports whether a word is a source file's name.
func IsFile(word string) bool { return LanguageOf(word) != "" }

// literals is a regular expression for the language's comments, strings and characters.
func (l Language) literals() string {
	const (
		comment   = `//.*|/\*(?s:.*?)\*/`
		double    = `"(?:\\(?s:.)|[^"\\\n])*"`
		single    = `'(?:\\(?s:.)|[^'\\\n])*'`
		character = `'(?:\\.[^'\n]*|[^'\\\n])'` // but not 1'000'000, nor Rust's 'a
		triple    = `"""(?s:.*?)"""`
		backquote = "`[^`]*`"
	)
	return strings.Join(map[Language][]string{
		Python:     {`#.*`, `'''(?s:.*?)'''`, triple, double, single},
		C:          {comment, double, character},
		CPP:        {comment, `R"\w*\((?s:.*?)\)\w*"`, double, character},
		Java:       {comment, triple, double, character},
		Go:         {comment, backquote, double, character},
		JavaScript: {comment, backquote, double, single},
		Rust:       {comment, `r#+"(?s:.*?)"#+`, `"(?:\\(?s:.)|[^"\\])*"`, character},
	}[l], "|")
}

// Code is a source text with a space for each byte of its comments, strings and characters.
func (l Language) Code(source string) string {
	return regexp.MustCompile(l.literals()).ReplaceAllStringFunc(source, func(literal string) string {
		return strings.Repeat(" ", len(literal))
	})
}

// Replace is [regexp.Regexp.ReplaceAllString] for the matches in a source text's [Language.Code].
func (l Language) Replace(source, pattern, template string) string {
	var replaced []byte
	re := regexp.MustCompile(pattern)
	done := 0
	for _, match := range re.FindAllStringSubmatchIndex(l.Code(source), -1) {
		replaced = append(replaced, source[done:match[0]]...)
		replaced = re.ExpandString(replaced, template, source, match)
		done = match[1]
	}
	return string(replaced) + source[done:]
}

// packageClause matches Java's and Go's.
const packageClause = `\bpackage[ \t]+([\pL\pN_.]+)(?:[ \t]*;)?`

// WithoutPackage drops a Java or Go file's package clause, and keeps the numbers of its lines.
func (l Language) WithoutPackage(source string) string { return l.Replace(source, packageClause, "") }

package testset

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"puzzlekit/internal/judge/source"
	"puzzlekit/internal/text"
)

// One rule covers the layouts: an input and its answer have the same path but for words such as
// "in" and "out". So 1.in goes with 1.ans, in/1.txt with out/1.txt, and input00.txt with output00.txt.

const wordPattern = `[A-Z]?[a-z]+|[A-Z]+`

// role is what a word in a path says of the file. Among answers, a greater one is preferred, since
// an "out" beside an "ans" is likely to be the contestant's.
type role int

const (
	noRole role = iota
	inputRole
	outputRole
	answerRole
)

func roleOf(word string) role {
	switch strings.ToLower(word) {
	case "in", "inp", "input", "inputs":
		return inputRole
	case "out", "output", "outputs":
		return outputRole
	case "ans", "answer", "answers", "expected":
		return answerRole
	}
	return noRole
}

// classify returns a file's role and the key that it shares with its partner: "in/1.txt" and
// "out/1.txt" both have "*/1". The role is that of its extension,
// else of its folder's whole name, else of the last word to have one.
func classify(file string, words *regexp.Regexp) (r role, key string) {
	extension := strings.TrimPrefix(path.Ext(file), ".")
	stem := file
	switch {
	case roleOf(extension) != noRole, strings.EqualFold(extension, "txt"), extension == "dat":
		stem = strings.TrimSuffix(file, "."+extension)
	case extension != "" && leadingDigits(extension) == "": // COCI's are such as 1a
		return noRole, "" // such as read_input.py
	}
	switch strings.TrimSuffix(path.Base(file), "."+extension) { // USACO's I.1 and O.1
	case "I":
		return inputRole, path.Dir(file) + "/*." + extension
	case "O":
		return outputRole, path.Dir(file) + "/*." + extension
	}
	key = words.ReplaceAllStringFunc(stem, func(word string) string {
		if roleOf(word) == noRole {
			return word
		}
		r = roleOf(word)
		return "*"
	})
	key = strings.ReplaceAll(key, "*_*", "*") // expected_output
	return cmp.Or(roleOf(extension), roleOf(path.Base(path.Dir(file))), r), key
}

// pair finds each input among the files, and its answer if there is just one.
func pair(files []string) (cases []Case) {
	type partner struct {
		role role
		key  string
	}
	words := regexp.MustCompile(wordPattern)
	exists := map[string]bool{}
	partners := map[partner][]string{}
	for _, file := range files {
		r, key := classify(file, words)
		exists[file] = true
		partners[partner{r, key}] = append(partners[partner{r, key}], file)
	}
	for _, file := range files {
		var answers []string
		if stem, ok := strings.CutSuffix(file, ".in"); ok {
			answers = []string{stem + ".ans", stem + ".out", stem + ".a"}
		}
		r, key := classify(file, words)
		for _, wanted := range []role{answerRole, outputRole} {
			inputs, found := partners[partner{inputRole, key}], partners[partner{wanted, key}]
			if len(inputs) == 1 && len(found) == 1 {
				answers = append(answers, found[0])
			}
		}
		if exists[file+".a"] { // Polygon
			r, answers = inputRole, []string{file + ".a"}
		}
		isBareNumber := r == noRole && text.IsDigits(path.Base(file))
		if r == inputRole || isBareNumber {
			c := Case{Name: nameOf(file), Input: file}
			if i := slices.IndexFunc(answers, func(answer string) bool { return exists[answer] }); i >= 0 {
				c.Answer = answers[i]
			}
			cases = append(cases, c)
		}
	}
	return cases
}

func nameOf(input string) string {
	if name, ok := strings.CutSuffix(input, ".in"); ok {
		return name
	}
	return strings.TrimSuffix(input, ".txt")
}

// choose keeps only the files named NAME.in, if there are any: an input.txt beside them is a scratch file.
func choose(found []Case) []Case {
	isUsual := func(c Case) bool { return strings.HasSuffix(c.Input, ".in") }
	if !slices.ContainsFunc(found, isUsual) {
		return found
	}
	return slices.DeleteFunc(found, func(c Case) bool { return !isUsual(c) })
}

// skippedFiles is the files that look like part of a test, and belong to none of the cases.
func skippedFiles(files []string, cases []Case) (left []string) {
	used := map[string]bool{}
	for _, c := range cases {
		used[c.Input], used[c.Answer] = true, true
		used[c.Name+".out"] = true // beside NAME.ans, that is the contestant's
	}
	words := regexp.MustCompile(wordPattern)
	const numberedData = `\d.*\.(txt|dat|a|i|o|sol|res|exp|ok|stdin|stdout)$`
	testName := regexp.MustCompile(`(?i)^(test|case|sample|example|i|o)?[-_.]?\d+$|` + numberedData)
	hasRole := func(word string) bool { return roleOf(word) != noRole }
	for _, file := range files {
		name, folder := path.Base(file), path.Base(path.Dir(file))
		looksLikeTest := slices.ContainsFunc(words.FindAllString(name, -1), hasRole) ||
			testName.MatchString(name) || hasRole(folder)
		if looksLikeTest && !used[file] && !source.IsFile(name) && name != "a.out" {
			left = append(left, file)
		}
	}
	return left
}

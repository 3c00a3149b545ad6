package pack

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/source"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// Submission is one of a Kattis package's own solutions.
type Submission struct {
	Name     string // within the package
	Path     string // of its source file
	Expected []verdict.Code
}

// expectedIn is the verdicts that a folder of submissions stands for. The last two are DOMjudge's.
func expectedIn(folder string) []verdict.Code {
	wrong := []verdict.Code{verdict.WrongAnswer, verdict.PresentationError}
	slow := []verdict.Code{verdict.TimeLimit}
	crashed := []verdict.Code{verdict.RuntimeError, verdict.MemoryLimit, verdict.OutputLimit}
	return map[string][]verdict.Code{
		"accepted": {verdict.Accepted}, "wrong_answer": wrong, "time_limit_exceeded": slow, "run_time_error": crashed,
		"rejected": slices.Concat(wrong, slow, crashed), "brute_force": slices.Concat(slow, crashed),
		"compiler_error": {verdict.CompileError}, "output_limit": {verdict.OutputLimit},
	}[folder]
}

// expectedOf takes DOMjudge's comment in a source file, if it has one, in place of the folder's name.
func expectedOf(folder, content string) (expected []verdict.Code, err error) {
	comment := regexp.MustCompile(`(?i)@EXPECTED_RESULTS@:([\w\t ,-]*)`).FindStringSubmatch(content)
	if comment == nil {
		expected = expectedIn(folder)
		if expected == nil {
			err = errors.New("its folder is not named for a verdict")
		}
		return expected, err
	}
	synonyms := strings.NewReplacer("correct", "accepted", "no-output", "wrong_answer", "timelimit", "time_limit_exceeded",
		"run-error", "run_time_error", "-", "_")
	for result := range strings.SplitSeq(comment[1], ",") {
		codes := expectedIn(synonyms.Replace(strings.ToLower(strings.TrimSpace(result))))
		if codes == nil {
			return nil, unsupported("the result "+text.Quote(strings.TrimSpace(result)), "@EXPECTED_RESULTS@")
		}
		expected = append(expected, codes...)
	}
	return expected, nil
}

// Submissions lists those that can be judged. Each of the others is named, with the reason.
func (p *Package) Submissions() (found []Submission, skipped []string, err error) {
	if p.Protocol != protocol.Kattis {
		return nil, nil, errors.New("only a Kattis package brings its submissions; name the files after --")
	}
	if err := p.refuseExpectations(); err != nil {
		return nil, nil, err
	}
	folders, err := p.list("submissions")
	if err != nil {
		return nil, nil, err
	}
	for _, folder := range folders {
		names, err := p.list(folder)
		if err != nil {
			return nil, nil, err
		}
		for _, name := range names {
			var expected []verdict.Code
			file, content, err := p.sourceOf(name)
			if err == nil {
				expected, err = expectedOf(path.Base(folder), content)
			}
			if err != nil {
				skipped = append(skipped, text.Printable(text.InFile(name, err).Error()))
			} else {
				found = append(found, Submission{name, file, expected})
			}
		}
	}
	return found, skipped, nil
}

func (p *Package) refuseExpectations() error {
	const name = "submissions/submissions.yaml"
	patterns, err := readYAML[map[string]map[string]yaml.Node](p, name)
	for _, pattern := range slices.Sorted(maps.Keys(patterns)) {
		for _, key := range slices.Sorted(maps.Keys(patterns[pattern])) {
			if !slices.Contains([]string{"authors", "model_solution", "use_for_time_limit"}, key) {
				return fmt.Errorf("%w; name the files after --", unsupported(text.Quote(key), name))
			}
		}
	}
	return err
}

// juryProgram finds a checker or an interactor, if one is named.
func (p *Package) juryProgram(name string) (string, error) {
	if name == "" {
		return "", nil
	}
	inside, _ := p.list(name) // sourceOf reports the error
	switch {
	case p.has(name+"/run") || p.has(name+"/build"):
		return p.path(name), nil
	case len(inside) == 1 && p.hasFolder(inside[0]):
		return p.juryProgram(inside[0])
	}
	file, _, err := p.sourceOf(name)
	if err != nil {
		err = text.InFile(text.Printable(name), err)
	}
	return file, err
}

// sourceOf is the file to build for a program: itself, or in a folder the only source file or the main one.
func (p *Package) sourceOf(name string) (file, content string, err error) {
	files := []string{name}
	if p.hasFolder(name) {
		files, err = p.list(name)
		if err != nil {
			return "", "", err
		}
	}
	files = slices.DeleteFunc(files, func(file string) bool { return !source.IsFile(file) })
	main := slices.IndexFunc(files, func(file string) bool {
		return len(files) == 1 || slices.Contains([]string{"main.py", "__main__.py", "Main.java", "main.rs"}, path.Base(file))
	})
	switch {
	case len(files) == 0:
		return "", "", errors.New("its language is not supported")
	case main < 0:
		return "", "", errors.New("a program of several source files is not supported")
	case !filepath.IsLocal(files[main]) || !p.has(files[main]):
		return "", "", errors.New("no such file in the package")
	}
	content, _ = p.read(files[main]) // what cannot be read fails when it is built
	if line, _, _ := strings.Cut(content, "\n"); strings.HasPrefix(line, "#!") && strings.Contains(line, "python2") {
		return "", "", errors.New("its language, Python 2, is not supported")
	}
	return p.path(files[main]), content, nil
}

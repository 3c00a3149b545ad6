package pack

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/text"
)

// The limits that the format names as usual, for a package that sets none.
const (
	kattisMemoryMiB   = 2048
	kattisJurySeconds = 60
)

// kattisProblem is the part of problem.yaml that bears on verdicts, in all versions of the format.
type kattisProblem struct {
	Version        string `yaml:"problem_format_version"`
	Type           words
	Validation     words
	ValidatorFlags words `yaml:"validator_flags"`
	Languages      words
	Constants      map[string]yaml.Node
	Limits         struct {
		Seconds              float64 `yaml:"time_limit"`
		JurySeconds          uint16  `yaml:"validation_time"`
		Memory, Output, Code uint32
	}
}

// words is a list, or a string of words.
type words []string

func (w *words) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*w = strings.Fields(node.Value)
		return nil
	}
	return node.Decode((*[]string)(w))
}

func readYAML[T any](p *Package, name string) (settings T, err error) {
	content, err := p.read(name)
	if err != nil {
		return settings, err
	}
	err = yaml.Unmarshal([]byte(content), &settings)
	if mistyped, ok := errors.AsType[*yaml.TypeError](err); ok {
		fault, _, _ := strings.Cut(mistyped.Errors[0], " into ") // a type of Go's follows
		err = errors.New(strings.Replace(fault, "cannot unmarshal !!", "unexpected ", 1))
	}
	if err != nil {
		err = fmt.Errorf("%s: %s", name, text.Printable(strings.TrimPrefix(err.Error(), "yaml: ")))
	}
	return settings, err
}

func (p *Package) readKattis() error {
	problem, err := readYAML[kattisProblem](p, kattisFile)
	if err != nil {
		return err
	}
	if err := p.refuseKattis(problem); err != nil {
		return err
	}
	if err := p.readKattisLimits(problem); err != nil {
		return err
	}
	if err := p.findValidator(problem); err != nil {
		return err
	}
	inherited, err := p.readFlags(nil, "data/testdata.yaml", "data/test_group.yaml")
	if err != nil {
		return err
	}
	var cases []testset.Case
	for _, group := range []string{"data/sample", "data/secret"} {
		cases, err = p.appendTests(cases, group, inherited)
		if err != nil {
			return err
		}
	}
	if !slices.ContainsFunc(cases, func(c testset.Case) bool { return strings.HasPrefix(c.Name, "secret/") }) {
		return errors.New("no test in data/secret; if the package generates its tests, do that first")
	}
	for i := range cases {
		cases[i].Flags = slices.Concat(problem.ValidatorFlags, cases[i].Flags)
		if p.Checker == "" && p.Interactor == "" {
			if err := new(protocol.Call).ReadValidatorFlags(cases[i].Flags); err != nil {
				return err
			}
		}
	}
	p.Protocol, p.Tests = protocol.Kattis, testset.InFolder(p.Root, cases)
	return nil
}

func (p *Package) refuseKattis(problem kattisProblem) error {
	version := strings.TrimSuffix(problem.Version, "-draft")
	if !slices.Contains([]string{"", "legacy", "legacy-icpc", "2023-07", "2025-09"}, version) {
		return unsupported("version "+text.Quote(problem.Version)+" of the format", kattisFile)
	}
	for _, word := range slices.Concat(problem.Type, problem.Validation) {
		switch word {
		case "pass-fail", "interactive", "default", "custom":
		case "scoring", "score":
			return unsupported(subtasks, text.Quote(word)+" in "+kattisFile)
		default:
			return unsupported("a problem of the type "+text.Quote(word), kattisFile)
		}
	}
	if len(problem.Languages) > 0 && problem.Languages[0] != "all" {
		return unsupported("a restriction on languages", kattisFile)
	}
	for _, folder := range []string{"include", "graders", "static_validator"} {
		names, err := p.list(folder)
		if err != nil {
			return err
		}
		if len(names) > 0 {
			return unsupported("a package with "+folder+"/", strings.Join(names, ", "))
		}
	}
	if len(problem.Constants) == 0 {
		return nil
	}
	names := strings.Join(slices.Collect(maps.Keys(problem.Constants)), "|")
	use, err := regexp.Compile(`\{\{(` + names + `)(\.\w+)?}}`)
	if err != nil {
		return errors.New(kattisFile + ": expected the names of constants to be letters, digits and underscores")
	}
	return p.refuseConstants(use, "output_validator", "output_validators", "submissions", "data")
}

// refuseConstants looks for a {{name}} in programs and settings, where it stands for a constant.
func (p *Package) refuseConstants(use *regexp.Regexp, names ...string) error {
	for _, name := range names {
		inside, err := p.list(name)
		if err != nil {
			return err
		}
		if err := p.refuseConstants(use, inside...); err != nil {
			return err
		}
		isTestData := strings.HasPrefix(name, "data/") && !strings.HasSuffix(name, ".yaml")
		if isTestData || p.hasFolder(name) {
			continue
		}
		content, _ := p.read(name) // what cannot be read fails when it is used
		if use.MatchString(content) {
			return unsupported("filling in constants", name)
		}
	}
	return nil
}

// readKattisLimits also knows the two files in which DOMjudge keeps the time limit.
func (p *Package) readKattisLimits(problem kattisProblem) error {
	limits := problem.Limits
	for _, file := range []struct{ name, pattern string }{
		{".timelimit", `(\S+)`}, {"domjudge-problem.ini", `(?m)^\s*timelimit\s*=\s*['"]?([^\s'"]+)`},
	} {
		content, err := p.read(file.name)
		if err != nil {
			return err
		}
		if match := regexp.MustCompile(file.pattern).FindStringSubmatch(content); match != nil && limits.Seconds == 0 {
			limits.Seconds, err = strconv.ParseFloat(match[1], 64)
			if err != nil {
				return fmt.Errorf("%s: found %s, expected a number of seconds", file.name, text.Quote(match[1]))
			}
		}
	}
	if math.IsNaN(limits.Seconds) || limits.Seconds < 0 || limits.Seconds > math.MaxUint16 {
		return fmt.Errorf("its time limit is %g; expected a number of seconds, up to %d", limits.Seconds, math.MaxUint16)
	}
	p.Limits.Time = time.Duration(limits.Seconds * float64(time.Second))
	p.Limits.Memory = budget.Size(cmp.Or(limits.Memory, kattisMemoryMiB)) << 20
	p.Limits.Output = budget.Size(limits.Output) << 20
	p.SourceLimit = budget.Size(limits.Code) << 10
	p.JuryTime = time.Duration(cmp.Or(limits.JurySeconds, kattisJurySeconds)) * time.Second
	return nil
}

// findValidator finds the checker or the interactor. In the legacy format, one counts only if problem.yaml says so.
func (p *Package) findValidator(problem kattisProblem) error {
	kinds := slices.Concat(problem.Type, problem.Validation)
	isInteractive := slices.Contains(kinds, "interactive")
	isNeeded := isInteractive || slices.Contains(kinds, "custom")
	names, err := p.list("output_validators")
	if p.has("output_validator") {
		names = []string{"output_validator"}
	}
	isLegacy := problem.Version == "" || strings.HasPrefix(problem.Version, "legacy")
	switch {
	case err != nil, len(names) == 0 && !isNeeded:
		return err
	case len(names) == 0:
		return errors.New(kattisFile + " calls for an output validator, and there is none")
	case isLegacy && !isNeeded:
		return fmt.Errorf(`it has an output validator, but %s lacks "validation: custom"; add that, or remove it`, kattisFile)
	case len(names) > 1:
		return unsupported("more than one output validator", strings.Join(names, ", "))
	case isInteractive:
		p.Interactor, err = p.juryProgram(names[0])
	default:
		p.Checker, err = p.juryProgram(names[0])
	}
	return err
}

// appendTests adds a group's tests, in the order of their names. Each gets the nearest flags above it.
func (p *Package) appendTests(cases []testset.Case, group string, inherited words) ([]testset.Case, error) {
	flags, err := p.readFlags(inherited, group+"/testdata.yaml", group+"/test_group.yaml")
	if err != nil {
		return nil, err
	}
	names, err := p.list(group)
	for _, name := range names {
		stem, isInput := strings.CutSuffix(name, ".in")
		switch {
		case strings.HasSuffix(name, ".files"):
			err = unsupported("a test with files of its own", name)
		case p.hasFolder(name):
			cases, err = p.appendTests(cases, name, flags)
		case isInput:
			c := testset.Case{Name: strings.TrimPrefix(stem, "data/"), Input: name, Answer: stem + ".ans"}
			c.Flags, err = p.readFlags(flags, stem+".yaml")
			if !p.has(c.Answer) {
				c.Answer = ""
			}
			cases = append(cases, c)
		}
		if err != nil {
			break
		}
	}
	return cases, err
}

// readFlags reads the settings of a test or a group, and returns the validator's flags.
func (p *Package) readFlags(flags words, names ...string) (words, error) {
	for _, name := range names {
		settings, err := readYAML[struct {
			Flags       *words `yaml:"output_validator_flags"`
			Args        *words `yaml:"output_validator_args"`
			ProgramArgs words  `yaml:"args"`
			GraderFlags words  `yaml:"grader_flags"`
		}](p, name)
		given := cmp.Or(settings.Args, settings.Flags)
		switch {
		case err != nil:
			return nil, err
		case len(settings.ProgramArgs) > 0:
			return nil, unsupported("giving arguments to a submission", "args in "+name)
		case slices.ContainsFunc(settings.GraderFlags, func(flag string) bool { return flag != "first_error" }):
			return nil, unsupported("grading by groups", "grader_flags in "+name)
		case given != nil:
			flags = *given
		}
	}
	return flags, nil
}

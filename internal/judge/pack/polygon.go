package pack

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"time"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/text"
)

// polygonProblem is the part of problem.xml that bears on verdicts.
type polygonProblem struct {
	Judging struct {
		InputFile  string           `xml:"input-file,attr"`
		OutputFile string           `xml:"output-file,attr"`
		RunCount   int              `xml:"run-count,attr"`
		Testsets   []polygonTestset `xml:"testset"`
	} `xml:"judging"`
	Assets     []polygonAsset `xml:"files>resources>file>assets>asset"` // what each resource is built into
	Checker    polygonSource  `xml:"assets>checker>source"`
	Interactor polygonSource  `xml:"assets>interactor>source"`
}

type polygonTestset struct {
	Name         string `xml:"name,attr"`
	Milliseconds uint32 `xml:"time-limit"`
	Memory       int64  `xml:"memory-limit"`
	Count        int    `xml:"test-count"`
	Tests        []struct {
		Points float64 `xml:"points,attr"`
	} `xml:"tests>test"`
}

type polygonAsset struct {
	Name string `xml:"name,attr"`
}

type polygonSource struct {
	Path string `xml:"path,attr"`
}

func (p *Package) readPolygon() error {
	content, err := p.read(polygonFile)
	if err != nil {
		return err
	}
	var problem polygonProblem
	if err := xml.Unmarshal([]byte(content), &problem); err != nil {
		return text.InFile(polygonFile, err)
	}
	judging := problem.Judging
	var set polygonTestset
	if i := slices.IndexFunc(judging.Testsets, func(s polygonTestset) bool { return s.Name == "tests" }); i >= 0 {
		set = judging.Testsets[i]
	}
	for _, test := range set.Tests {
		if test.Points != 0 {
			return unsupported(subtasks, "points in "+polygonFile)
		}
	}
	switch {
	case cmp.Or(judging.InputFile, "stdin") != "stdin" || cmp.Or(judging.OutputFile, "stdout") != "stdout":
		return unsupported("input or output through a named file", "input-file and output-file in "+polygonFile)
	case judging.RunCount > 1:
		return unsupported("running a solution twice", "run-count in "+polygonFile)
	case slices.Contains(problem.Assets, polygonAsset{"solution"}):
		return unsupported("a grader that is built into each solution", "resources in "+polygonFile)
	}
	p.Protocol = protocol.Testlib
	p.Limits.Time = time.Duration(set.Milliseconds) * time.Millisecond
	p.Limits.Memory = budget.Size(max(set.Memory, 0))
	p.Checker, err = p.juryProgram(problem.Checker.Path)
	if err != nil {
		return err
	}
	p.Interactor, err = p.juryProgram(problem.Interactor.Path)
	if err != nil {
		return err
	}
	return p.findPolygonTests(set.Count)
}

func (p *Package) findPolygonTests(count int) error {
	if count == 0 { // problem.xml does not say
		count = 1
		for p.has(fmt.Sprintf("tests/%02d", count+1)) {
			count++
		}
	}
	var cases []testset.Case
	for number := 1; number <= max(count, 1); number++ {
		name := fmt.Sprintf("%02d", number)
		c := testset.Case{Name: name, Input: "tests/" + name, Answer: "tests/" + name + ".a"}
		if missing := slices.DeleteFunc([]string{c.Input, c.Answer}, p.has); len(missing) > 0 {
			return fmt.Errorf("it lacks %s; expected a full package, which has the generated tests and the answers",
				strings.Join(missing, " and "))
		}
		cases = append(cases, c)
	}
	p.Tests = testset.InFolder(p.Root, cases)
	return nil
}

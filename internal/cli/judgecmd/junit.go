package judgecmd

import (
	"encoding/xml"
	"time"

	"github.com/spf13/cobra"

	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string      `xml:"name,attr"`
	Class   string      `xml:"classname,attr"`
	Time    float64     `xml:"time,attr"`
	Failure *junitFault `xml:"failure"`
	Error   *junitFault `xml:"error"` // not the contestant's fault
}

type junitFault struct {
	Type    verdict.Code `xml:"type,attr"`
	Message string       `xml:"message,attr"`
	Details string       `xml:",chardata"`
}

func newJUnitCase(name string, v verdict.Verdict, took time.Duration, details string) junitCase {
	c := junitCase{Name: text.Printable(name), Time: seconds(took)}
	fault := &junitFault{v.Code, text.Printable(v.Message), details}
	if v.Code == verdict.Failed {
		c.Error = fault
	} else if v.Code != verdict.Accepted {
		c.Failure = fault
	}
	return c
}

func writeJUnit(cmd *cobra.Command, name string, cases []junitCase) error {
	suite := junitSuite{Name: text.Printable(name), Tests: len(cases), Cases: cases}
	for i, c := range cases {
		cases[i].Class = suite.Name
		if c.Failure != nil {
			suite.Failures++
		}
		if c.Error != nil {
			suite.Errors++
		}
	}
	document, err := xml.MarshalIndent(suite, "  ", "  ")
	if err != nil {
		return err
	}
	return write(cmd, xml.Header+"<testsuites>\n"+string(document)+"\n</testsuites>\n")
}

package judgecmd

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// row is one file's line of the report.
type row struct {
	judge.Grade
	outcome  judge.Outcome  // the first failure, if any, with the peak usage of all the cases
	expected []verdict.Code // any of which passes
}

func newRow(grade judge.Grade) row {
	r := row{grade, grade.FirstFailure(), []verdict.Code{verdict.Accepted}}
	r.outcome.Usage = grade.Peak()
	return r
}

func (r row) fails() bool { return !slices.Contains(r.expected, r.outcome.Verdict.Code) }

// mismatch is a prefix such as "the package expects WA; ", for a submission that got another verdict.
func (r row) mismatch() string {
	if !r.fails() || slices.Contains(r.expected, verdict.Accepted) {
		return ""
	}
	return fmt.Sprintf("the package expects %s; ", r.expected[0])
}

// reason is the verdict's message, after the name of its case.
func (r row) reason() string {
	if r.outcome.Name == "" {
		return strings.TrimSuffix(r.mismatch()+r.outcome.Verdict.Message, "; ")
	}
	return r.mismatch() + "case " + r.outcome.Name + ": " + r.outcome.Verdict.Message
}

func writeRows(cmd *cobra.Command, f format, problem string, rows []row) error {
	switch f {
	case formatCSV:
		return writeCSVRows(cmd, rows)
	case formatJSON:
		return writeJSONRows(cmd, rows)
	case formatJUnit:
		return writeJUnitRows(cmd, problem, rows)
	default:
		return writeTextRows(cmd, rows)
	}
}

func writeTextRows(cmd *cobra.Command, rows []row) error {
	nameWidth, passed := 0, 0
	for _, r := range rows {
		nameWidth = max(nameWidth, uniseg.StringWidth(text.Printable(r.File)))
	}
	var table strings.Builder
	for _, r := range rows {
		name := text.Printable(r.File)
		name += strings.Repeat(" ", nameWidth-uniseg.StringWidth(name))
		line := fmt.Sprintf("%s  %-4s %*d/%d %s  %s", name, r.outcome.Verdict.Code,
			len(strconv.Itoa(r.Total)), r.Passed(), r.Total, describeUsage(r.outcome.Usage), text.Printable(r.reason()))
		table.WriteString(strings.TrimSpace(line) + "\n")
		if !r.fails() {
			passed++
		}
	}
	fmt.Fprintf(&table, "passed %d of %s\n", passed, text.Plural(len(rows), "file"))
	return write(cmd, table.String())
}

func writeCSVRows(cmd *cobra.Command, rows []row) error {
	records := [][]string{{"file", "verdict", "passed", "total", "time", "memory", "case", "message"}}
	for _, r := range rows {
		d := r.outcome
		records = append(records, []string{
			textCell(r.File), string(d.Verdict.Code), strconv.Itoa(r.Passed()), strconv.Itoa(r.Total),
			fmt.Sprintf("%.3f", seconds(d.Time)), strconv.FormatInt(int64(d.Memory), 10),
			textCell(d.Name), textCell(d.Verdict.Message),
		})
	}
	var table strings.Builder
	if err := csv.NewWriter(&table).WriteAll(records); err != nil {
		return err
	}
	return write(cmd, table.String())
}

// textCell keeps a spreadsheet from taking a text such as =1+1.py for a formula.
func textCell(s string) string {
	s = text.Printable(s)
	if strings.IndexAny(strings.TrimSpace(s), "=+-@") == 0 {
		return "'" + s
	}
	return s
}

func writeJSONRows(cmd *cobra.Command, rows []row) error {
	type caseJSON struct {
		Name    string       `json:"name"`
		Verdict verdict.Code `json:"verdict"`
	}
	for _, r := range rows {
		cases := make([]caseJSON, len(r.Outcomes))
		for i, outcome := range r.Outcomes {
			cases[i] = caseJSON{outcome.Name, outcome.Verdict.Code}
		}
		err := writeJSON(cmd, struct {
			File string `json:"file"`
			trialJSON
			Passed int        `json:"passed"`
			Total  int        `json:"total"`
			Case   string     `json:"case"`
			Cases  []caseJSON `json:"cases"`
			OK     bool       `json:"ok"`
		}{r.File, newTrialJSON(r.outcome.Trial), r.Passed(), r.Total, r.outcome.Name, cases, !r.fails()})
		if err != nil {
			return err
		}
	}
	return nil
}

func writeJUnitRows(cmd *cobra.Command, problem string, rows []row) error {
	cases := make([]junitCase, len(rows))
	for i, r := range rows {
		v := verdict.Verdict{Code: r.outcome.Verdict.Code, Message: r.reason()}
		if !r.fails() {
			v.Code = verdict.Accepted
		} else if r.outcome.Passed() {
			v.Code = r.expected[0] // the verdict that it missed
		}
		details := fmt.Sprintf("passed %d of %s\n", r.Passed(), text.Plural(r.Total, "case"))
		if r.outcome.Stderr != "" {
			details += excerpt("standard error", r.outcome.Stderr)
		}
		cases[i] = newJUnitCase(r.File, v, r.outcome.Time, details)
	}
	return writeJUnit(cmd, problem, cases)
}

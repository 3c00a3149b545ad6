package protocol

import (
	"fmt"
	"path/filepath"

	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/text"
)

// Call is what a checker is asked to do.
type Call struct {
	Input, Output  string // paths; "-" is standard input
	Answer, Report string // paths, or empty

	Leniency       compare.Leniency
	SpaceSensitive bool
}

// Call reads the arguments that follow the problem. Kattis's may change the leniency.
func (p Protocol) Call(args []string, leniency compare.Leniency) (Call, error) {
	found := text.Plural(len(args), "argument")
	switch {
	case p == Kattis && len(args) >= 3:
		report := filepath.Join(args[2], KattisReport)
		call := Call{Input: args[0], Output: "-", Answer: args[1], Report: report, Leniency: leniency}
		err := call.ReadValidatorFlags(args[3:])
		return call, err
	case p == Kattis:
		return Call{}, fmt.Errorf("expected INPUT ANSWER FEEDBACK_DIR after the problem; found %s", found)
	case len(args) < 2 || len(args) > 4:
		return Call{}, fmt.Errorf("expected INPUT OUTPUT [ANSWER [REPORT]] after the problem; found %s", found)
	}
	var padded [4]string
	copy(padded[:], args)
	return Call{Input: padded[0], Output: padded[1], Answer: padded[2], Report: padded[3], Leniency: leniency}, nil
}

// ReadValidatorFlags reads a Kattis package's validator_flags. Case is ignored without case_sensitive.
func (c *Call) ReadValidatorFlags(flags []string) error {
	c.Leniency.IgnoresCase = true
	for i := 0; i < len(flags); i++ {
		switch flag := flags[i]; flag {
		case "case_sensitive":
			c.Leniency.IgnoresCase = false
		case "space_change_sensitive":
			c.SpaceSensitive = true
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			i++
			if i == len(flags) {
				return fmt.Errorf("%s needs a number after it", flag)
			}
			tolerance, err := compare.ParseTolerance(flags[i])
			if err != nil {
				return fmt.Errorf("%s is %s; %w", flag, text.Quote(flags[i]), err)
			}
			if flag != "float_relative_tolerance" {
				c.Leniency.Absolute = tolerance
			}
			if flag != "float_absolute_tolerance" {
				c.Leniency.Relative = tolerance
			}
		default:
			return fmt.Errorf("unknown validator flag %s; expected case_sensitive, space_change_sensitive, float_tolerance, "+
				"float_absolute_tolerance or float_relative_tolerance", text.Quote(flag))
		}
	}
	return nil
}

package run

import (
	"encoding/json"
	"math/big"
)

// Status is the field that every JSON object has.
type Status string

// The values of [Status].
const (
	Solved  Status = "solved"
	None    Status = "none"
	Invalid Status = "invalid"
)

// NoSolutionLine stands in for an answer that is due and does not exist.
const NoSolutionLine = "No solution."

// WriteJSON writes an object on a line of its own.
func (s *Session) WriteJSON(object any) error {
	encoder := json.NewEncoder(s.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

// WriteNoSolution says that an answer that was due does not exist, and makes the exit code 1.
func (s *Session) WriteNoSolution() error {
	s.MarkUnsolved()
	switch {
	case s.IsPicture() || s.Trace != nil:
		s.Notef("no solution")
		return nil
	case s.IsJSON():
		return s.WriteJSON(struct {
			Status Status `json:"status"`
		}{None})
	}
	return s.Out.WriteLine(NoSolutionLine)
}

// WriteCount writes the answer to --count.
func (s *Session) WriteCount(count *big.Int) error {
	if s.IsJSON() {
		return s.WriteJSON(struct {
			Status Status `json:"status"`
			Count  string `json:"count"`
		}{Solved, count.String()})
	}
	return s.Out.WriteLine(count.String())
}

// RequireCountFormat refuses a format in which a count cannot be written.
func (s *Session) RequireCountFormat() error {
	return s.RequireFormat("to a count", "json")
}

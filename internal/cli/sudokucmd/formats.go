package sudokucmd

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/rule"
)

const (
	invalidLine      = "Invalid puzzle."
	candidatesFormat = "candidates"
	textFormat       = "text"
)

// answer is a puzzle and what is known of it.
type answer struct {
	puzzle, solution sudoku.Grid
	found            uint8 // 0, 1, or 2 for several
	isNew            bool  // the puzzle is the thing to show, with its rules, and not its solution
	difficulty       sudoku.Difficulty
	unquoted         bool
}

func answerOf(b *sudoku.Solved, i int) answer {
	return answer{puzzle: b.Puzzle(i), solution: b.Solution(i), found: b.Found[i], unquoted: b.Unquoted}
}

func (a *answer) solved() sudoku.Answer {
	return sudoku.Answer{Solution: a.solution, Found: int(a.found)}
}

func (a *answer) shown() sudoku.Grid {
	if a.isNew {
		return a.puzzle
	}
	return a.solution
}

// appendRules appends those of a puzzle that is shown.
func (a *answer) appendRules(out []byte) []byte {
	if !a.isNew {
		return out
	}
	return sudoku.AppendRules(out, a.puzzle)
}

// writer appends an answer without its last newline. Pictures have none.
type writer struct {
	append  func(out []byte, a answer, pen picture.Pen) []byte
	isBlock bool // it takes several lines, so an empty one separates it from the next
}

var formats = run.Formats[writer]{
	{Name: "line", Write: writer{append: appendLine}},
	{Name: "grid", Write: writer{append: appendGrid, isBlock: true}},
	{Name: "boxed", Write: writer{append: appendBoxed, isBlock: true}},
	{Name: candidatesFormat, Write: writer{append: appendCandidates, isBlock: true}},
	{Name: "leetcode", Write: writer{append: appendLiteral}},
	{Name: "json", Write: writer{append: appendJSON}},
	{Name: "png"},
	{Name: "svg"},
	{Name: "pdf"},
}

func appendLine(out []byte, a answer, _ picture.Pen) []byte {
	if a.isNew {
		return sudoku.AppendLineWithRules(out, a.puzzle)
	}
	return sudoku.AppendLine(out, a.solution)
}

func appendGrid(out []byte, a answer, _ picture.Pen) []byte {
	return sudoku.AppendRows(a.appendRules(out), a.shown())
}

func appendBoxed(out []byte, a answer, pen picture.Pen) []byte {
	return sudoku.AppendBoxed(a.appendRules(out), a.puzzle, a.shown(), pen)
}

func appendCandidates(out []byte, a answer, _ picture.Pen) []byte {
	return appendPencilMarks(out, a.shown())
}

func appendPencilMarks(out []byte, g sudoku.Grid) []byte {
	return sudoku.AppendCandidates(sudoku.AppendRules(out, g), g, g.PencilMarks())
}

func appendLiteral(out []byte, a answer, _ picture.Pen) []byte {
	return sudoku.AppendLiteral(a.appendRules(out), a.shown(), !a.unquoted)
}

// appendJSON needs no encoder, which would cost several times the solving: symbols are letters and digits.
func appendJSON(out []byte, a answer, _ picture.Pen) []byte {
	switch {
	case a.found > 0:
		out = sudoku.AppendLine(append(out, `{"status":"solved","puzzle":"`...), a.puzzle)
		out = sudoku.AppendLine(append(out, `","solution":"`...), a.solution)
		out = strconv.AppendBool(append(out, `","unique":`...), a.found == 1)
	case a.isNew:
		out = append(sudoku.AppendLine(append(out, `{"puzzle":"`...), a.puzzle), '"')
	default:
		return append(sudoku.AppendLine(append(out, `{"status":"none","puzzle":"`...), a.puzzle), `"}`...)
	}
	if a.puzzle.Variant != nil {
		out = appendRulesJSON(out, a.puzzle)
	}
	if a.isNew {
		out = appendConstraintsJSON(out, a.puzzle)
	}
	if a.difficulty != "" {
		out = append(out, `,"difficulty":"`+a.difficulty+`"`...)
	}
	return append(out, '}')
}

// appendRulesJSON appends the name of the variant, and the rules that it does not cover.
func appendRulesJSON(out []byte, g sudoku.Grid) []byte {
	type ruleJSON struct {
		Kind   rule.Kind   `json:"kind"`
		Values []int       `json:"values,omitempty"`
		Cells  []grid.Cell `json:"cells"`
	}
	var rules []ruleJSON
	for _, c := range g.Shape().Constraints {
		if c.Cells != nil && c.Kind != rule.Cage {
			rules = append(rules, ruleJSON{c.Kind, c.Values, cellsAt(c.Cells, g)})
		}
	}
	if name := sudoku.VariantName(g); name != "" {
		out = append(out, `,"variant":"`+name+`"`...)
	}
	if rules != nil {
		list, _ := json.Marshal(rules) // which always encode
		out = append(append(out, `,"rules":`...), list...)
	}
	if omitted := g.Shape().Omitted; omitted != nil {
		out = append(out, `,"omitted":["`+strings.Join(omitted, `","`)+`"]`...) // which are letters
	}
	return out
}

// appendConstraintsJSON appends the regions, cages and candidates of a puzzle that is shown.
func appendConstraintsJSON(out []byte, g sudoku.Grid) []byte {
	s := g.Shape()
	if s.Regions != nil {
		out = append(out, `,"regions":"`...)
		for _, region := range s.Regions {
			out = append(out, sudoku.Letters[region])
		}
		out = append(out, '"')
	}
	if all := s.OfKind(rule.Cage); all != nil {
		cages := make([]string, len(all))
		for i, cage := range all {
			cells, _ := json.Marshal(cellsAt(cage.Cells, g)) // cells always encode
			cages[i] = fmt.Sprintf(`{"sum":%d,"cells":%s}`, cage.Values[0], cells)
		}
		out = append(out, `,"cages":[`+strings.Join(cages, ",")+`]`...)
	}
	if g.Candidates != nil {
		out = append(out, `,"candidates":["`+strings.Join(sudoku.CandidateNames(g, g.Candidates), `","`)+`"]`...)
	}
	return out
}

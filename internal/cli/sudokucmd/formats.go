package sudokucmd

import (
	"encoding/json"
	"fmt"
	"strconv"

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
	showsPuzzle      bool  // the puzzle is the thing to show, with its rules, and not its solution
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
	if a.showsPuzzle {
		return a.puzzle
	}
	return a.solution
}

// appendRules appends the rule lines above a puzzle. A solution has none.
func (a *answer) appendRules(out []byte) []byte {
	if !a.showsPuzzle {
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
	if a.showsPuzzle {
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
		out = appendSolvedFields(out, a)
	case a.showsPuzzle:
		out = appendCells(out, `{"puzzle":"`, a.puzzle)
		out = appendVariant(out, a.puzzle)
	default:
		out = appendCells(out, `{"status":"none","puzzle":"`, a.puzzle)
		return append(out, '}')
	}
	if a.puzzle.Variant != nil {
		out = appendRulesJSON(out, a.puzzle)
	}
	if a.showsPuzzle {
		out = appendConstraintsJSON(out, a.puzzle)
	}
	if a.difficulty != "" {
		out = append(out, `,"difficulty":"`+a.difficulty+`"`...)
	}
	return append(out, '}')
}

// appendSolvedFields opens the object of a puzzle that has a solution.
func appendSolvedFields(out []byte, a answer) []byte {
	out = appendCells(out, `{"status":"solved","puzzle":"`, a.puzzle)
	out = appendCells(out, `,"solution":"`, a.solution)
	out = append(out, `,"unique":`...)
	out = strconv.AppendBool(out, a.found == 1)
	return appendVariant(out, a.puzzle)
}

func appendVariant(out []byte, g sudoku.Grid) []byte {
	if g.Variant == nil {
		return out
	}
	if name := g.Variant.VariantName(); name != "" {
		out = append(out, `,"variant":"`+name+`"`...)
	}
	return out
}

// appendCells appends the opening of a JSON string, a grid's cells, and the closing quote.
func appendCells(out []byte, opening string, g sudoku.Grid) []byte {
	out = append(out, opening...)
	out = sudoku.AppendLine(out, g)
	return append(out, '"')
}

// appendRulesJSON appends the rules that the variant's name does not cover.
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
	if rules != nil {
		out = appendField(out, "rules", rules)
	}
	if omitted := g.Shape().Omitted; omitted != nil {
		out = appendField(out, "omitted", omitted)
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
	type cageJSON struct {
		Sum   int         `json:"sum"`
		Cells []grid.Cell `json:"cells"`
	}
	var cages []cageJSON
	for _, cage := range s.OfKind(rule.Cage) {
		cages = append(cages, cageJSON{cage.Values[0], cellsAt(cage.Cells, g)})
	}
	if cages != nil {
		out = appendField(out, "cages", cages)
	}
	if g.Candidates != nil {
		out = appendField(out, "candidates", sudoku.CandidateNames(g, g.Candidates))
	}
	return out
}

// appendField appends a further field of a JSON object.
func appendField(out []byte, name string, value any) []byte {
	encoded, _ := json.Marshal(value) // strings, numbers and lists of them always encode
	return fmt.Appendf(out, `,"%s":%s`, name, encoded)
}

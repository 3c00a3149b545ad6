package rule

import (
	"fmt"
	"strings"

	"puzzlekit/internal/text"
)

// Parse reads a rule such as B3/S23, b3s23, 23/3, B2-a/S12, B2/S34H, MAP... or HighLife, and the
// board that a suffix such as :T40,30 names. Other families and topologies are refused by name.
func Parse(s string) (Rule, Board, error) {
	name, _, _ := split(s)
	r, ok := parseName(name)
	if !ok {
		return Rule{}, Board{}, fmt.Errorf("the rule %s is %s; expected a two-state rule such as B3/S23",
			text.Quote(s), family(strings.ToUpper(name)))
	}
	b, err := ParseBoard(s)
	return r, b, err
}

// ParseBoard reads only the suffix of a rule. With none, the board is the open plane.
func ParseBoard(s string) (Board, error) {
	_, suffix, hasBoard := split(s)
	b, ok := parseBoard(suffix)
	if hasBoard && suffix != "" && !ok {
		return Board{}, fmt.Errorf("the rule %s names %s; expected a plane :Pw,h or a torus :Tw,h, with sides of at most %d",
			text.Quote(s), topology(suffix), MaxSide)
	}
	return b, nil
}

func split(s string) (name, suffix string, hasBoard bool) {
	name, suffix, hasBoard = strings.Cut(strings.Join(strings.Fields(s), ""), ":")
	return name, strings.ToUpper(suffix), hasBoard
}

// cutMarks takes the suffix off a rule such as LifeHistory or LifeSuper, whose further states only mark cells.
func cutMarks(name string) (beneath string, states int) {
	for suffix, states := range map[string]int{"history": 7, "super": 26} {
		if at := len(name) - len(suffix); at >= 0 && strings.EqualFold(name[at:], suffix) {
			return name[:at], states
		}
	}
	return name, 2
}

// States is how many states a file of that rule may use. [Parse] reads it as the two-state rule beneath.
func States(s string) int {
	name, _, _ := split(s)
	_, states := cutMarks(name)
	return states
}

func parseName(name string) (Rule, bool) {
	name, _ = cutMarks(name)
	if strings.EqualFold(name[:min(len(name), len(mapPrefix))], mapPrefix) {
		return parseMap(name[len(mapPrefix):])
	}
	name = resolve(strings.ToLower(name))
	n := &moore
	if rest, found := strings.CutSuffix(name, "h"); found {
		name, n = rest, &hexagonal
	} else if rest, found := strings.CutSuffix(name, "v"); found {
		name, n = rest, &vonNeumann
	}
	first, second, ok := cutHalves(name)
	if !ok {
		return Rule{}, false
	}
	if !strings.HasPrefix(first, "b") && !strings.HasPrefix(second, "s") {
		first, second = second, first
	}
	return n.parse(strings.TrimPrefix(first, "b"), strings.TrimPrefix(second, "s"))
}

// cutHalves splits at a slash, or else before the second half's letter. A half with a letter may stand alone.
func cutHalves(name string) (first, second string, ok bool) {
	for _, separator := range []string{"/", "_"} {
		if first, second, found := strings.Cut(name, separator); found {
			return first, second, separator == "/" || strings.ContainsAny(second, "bs")
		}
	}
	switch at := strings.LastIndexAny(name, "bs"); at {
	case -1:
		return "", "", false
	case 0:
		return name, "", true
	default:
		return name[:at], name[at:], true
	}
}

// family says what a rule that could not be read is.
func family(name string) string {
	const unsupported = ", which is not supported"
	madeOf := func(characters string) bool {
		isSpelled := strings.IndexAny(name, "BS/012345678") == 0 && strings.ContainsAny(name, "0123456789")
		return isSpelled && strings.Trim(name, "BS/_012345678"+characters) == ""
	}
	numbered := func(letter string) bool {
		return len(name) > 1 && name[:1] == letter && name[1] >= '0' && name[1] <= '9'
	}
	switch {
	case name == "":
		return "empty"
	case numbered("R") && strings.Contains(name, ","):
		return "a Larger than Life rule" + unsupported
	case numbered("W"):
		return "a one-dimensional Wolfram rule" + unsupported
	case strings.HasPrefix(name, mapPrefix):
		return "malformed (a MAP rule has 86, 22 or 6 characters of base 64)"
	case strings.Count(name, "/") == 2, numbered("G"):
		return "a Generations rule" + unsupported
	case madeOf("9"):
		return "malformed (a cell has 0 to 8 neighbours)"
	case madeOf("HV"):
		return "malformed (a cell has 0 to 6 hexagonal neighbours, or 0 to 4 von Neumann neighbours)"
	case madeOf("-CEKAINYQJRTWZOMPH"):
		return "malformed (a count is followed by a letter that names no arrangement of so many neighbours)"
	}
	return "a rule table or an unknown name" + unsupported
}

package rule

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

// Parse reads a rule such as B3/S23, b3s23, S23/B3, 23/3, B234 or Life, and the board that a
// suffix such as :T40,30 names. Other families and topologies are refused by name.
func Parse(s string) (Rule, Board, error) {
	name, suffix, hasBoard := strings.Cut(strings.ToUpper(strings.Join(strings.Fields(s), "")), ":")
	r, ok := parseCounts(name)
	if !ok {
		return Rule{}, Board{}, fmt.Errorf("the rule %s is %s; expected a two-state rule such as B3/S23", text.Quote(s), family(name))
	}
	if !hasBoard {
		return r, Board{}, nil
	}
	b, ok := parseBoard(suffix)
	if !ok {
		return Rule{}, Board{}, fmt.Errorf("the rule %s names %s; expected a plane :Pw,h or a torus :Tw,h, with sides of at most %d",
			text.Quote(s), topology(suffix), MaxSide)
	}
	return r, b, nil
}

func parseCounts(name string) (Rule, bool) {
	var birth, survival string
	switch {
	case name == "LIFE", name == "CONWAY":
		return Conway, true
	case strings.HasPrefix(name, "B"):
		birth, survival = cutHalves(name[1:], "S")
	case strings.HasPrefix(name, "S"):
		survival, birth = cutHalves(name[1:], "B")
	default:
		var hasSlash bool
		if survival, birth, hasSlash = strings.Cut(name, "/"); !hasSlash {
			return Rule{}, false
		}
	}
	return Rule{countSet(birth), countSet(survival)}, strings.Trim(birth+survival, "012345678") == ""
}

// cutHalves splits at the second half's letter, at a slash, or at both together.
func cutHalves(s, letter string) (first, second string) {
	for _, separator := range []string{"/" + letter, "_" + letter, letter, "/"} {
		if first, second, found := strings.Cut(s, separator); found {
			return first, second
		}
	}
	return s, ""
}

func countSet(digits string) (set uint16) {
	for _, digit := range []byte(digits) {
		set |= 1 << (digit - '0')
	}
	return set
}

func parseBoard(suffix string) (Board, bool) {
	if !strings.HasPrefix(suffix, "P") && !strings.HasPrefix(suffix, "T") {
		return Board{}, false
	}
	first, second, hasBoth := strings.Cut(suffix[1:], ",")
	if !hasBoth {
		second = first
	}
	width, widthErr := strconv.ParseUint(first, 10, 32)
	height, heightErr := strconv.ParseUint(second, 10, 32)
	b := Board{int(width), int(height), suffix[0] == 'T' && width+height > 0}
	return b, widthErr == nil && heightErr == nil && max(width, height) <= MaxSide
}

// family says what a rule that could not be read is.
func family(name string) string {
	const unsupported = ", which is not supported"
	madeOf := func(characters string) bool {
		return strings.Trim(name, "BS/_012345678"+characters) == "" && strings.ContainsAny(name, "0123456789")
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
	case strings.HasPrefix(name, "MAP"):
		return "a non-totalistic MAP rule" + unsupported
	case strings.Count(name, "/") == 2, numbered("G"):
		return "a Generations rule" + unsupported
	case madeOf("9"):
		return "malformed (a cell has 0 to 8 neighbours)"
	case madeOf("H"):
		return "a hexagonal rule" + unsupported
	case madeOf("V"):
		return "a von Neumann rule" + unsupported
	case madeOf("-CEKAINYQJRTWZ"):
		return "an isotropic non-totalistic rule" + unsupported
	}
	return "a rule table or an unknown name" + unsupported
}

func topology(suffix string) string {
	switch {
	case strings.HasPrefix(suffix, "K"):
		return "a Klein bottle, which is not supported"
	case strings.HasPrefix(suffix, "C"):
		return "a cross-surface, which is not supported"
	case strings.HasPrefix(suffix, "S"):
		return "a sphere, which is not supported"
	case strings.HasPrefix(suffix, "T") && strings.ContainsAny(suffix, "+-"):
		return "a shifted torus, which is not supported"
	}
	return "no valid board"
}

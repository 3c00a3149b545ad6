package rule

import (
	"regexp"
	"strings"
	"sync"
)

// mention finds what may be a rule. Its first group is what follows "rule:", which is one even if it is unknown.
var mention = sync.OnceValue(func() *regexp.Regexp {
	const (
		word    = `[\w/+-]+`
		board   = `(?::[a-z]\d+(?:,\d+)?)?`
		spelled = `\b[bs]\d[\w-]*/?[bs][\w/-]*`
		named   = `\w+life(?:history|super)?\b|high life|day (?:and|&) night|life without death|live free or die`
	)
	return regexp.MustCompile(`(?i)\brule[ "]*[:=][\s,"]*(` + word + board + `)` +
		`|\brule(?:s|string)?\b[\s,":=]*(?:is\s+)?(` + word + board + `)` +
		`|((?:` + spelled + `|` + named + `)` + board + `)`)
})

// Mentioned is the first rule that a title or a comment names, unless that is Conway's on the open plane.
// A name that is a plain word, such as Maze, counts only alone, or after "rule".
func Mentioned(words string) string {
	const shortest = 3
	whole := strings.Trim(words, " \t,;:#\"")
	if _, _, err := Parse(whole); err == nil && len(whole) >= shortest {
		words = "rule " + strings.NewReplacer(" ", "", "&", "And", "'", "").Replace(whole)
	}
	for _, found := range mention().FindAllStringSubmatch(words, -1) {
		name := strings.Join(found[1:], "")
		r, board, err := Parse(name)
		isLabelled := found[1] != "" && !strings.HasPrefix(strings.ToLower(name), "conway")
		isUnsupported := err != nil && (isLabelled || strings.Contains(name, "/"))
		isOtherRule := err == nil && (r != Conway || !board.IsOpen())
		if isUnsupported || isOtherRule {
			return name
		}
	}
	return ""
}

// MentionsTorus reports whether a title speaks of edges that wrap.
func MentionsTorus(words string) bool {
	words = strings.ToLower(words)
	return strings.Contains(words, "torus") || strings.Contains(words, "toroidal") || strings.Contains(words, "wrap")
}

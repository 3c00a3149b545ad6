package rule

import (
	"slices"
	"strings"
)

// commonNames are in lower case, with no spaces or punctuation.
var commonNames = [...]struct{ names, rule string }{
	{"life conway conwaylife conwayslife gameoflife conwaysgameoflife", "b3/s23"},
	{"2x2", "b36/s125"},
	{"34life", "b34/s34"},
	{"amoeba", "b357/s1358"},
	{"anneal", "b4678/s35678"},
	{"assimilation", "b345/s4567"},
	{"coagulations", "b378/s235678"},
	{"coral", "b3/s45678"},
	{"dayandnight daynight", "b3678/s34678"},
	{"diamoeba", "b35678/s5678"},
	{"dotlife", "b3/s023"},
	{"drylife", "b37/s23"},
	{"eightlife", "b3/s238"},
	{"flock", "b3/s12"},
	{"fredkin", "b1357/s02468"},
	{"gnarl", "b1/s1"},
	{"highlife", "b36/s23"},
	{"honeylife", "b38/s238"},
	{"justfriends", "b2-a/s12"},
	{"leaplife", "b2n3/s23-q"},
	{"lifewithoutdeath", "b3/s012345678"},
	{"livefreeordie", "b2/s0"},
	{"longlife", "b345/s5"},
	{"lowlife", "b3/s13"},
	{"maze", "b3/s12345"},
	{"mazectric", "b3/s1234"},
	{"morley move", "b368/s245"},
	{"pedestrianlife", "b38/s23"},
	{"pseudolife", "b357/s238"},
	{"replicator", "b1357/s1357"},
	{"seeds", "b2/s"},
	{"serviettes", "b234/s"},
	{"stains", "b3678/s235678"},
	{"tlife", "b3/s2-i34q"},
	{"vote", "b5678/s45678"},
	{"walledcities", "b45678/s2345"},
}

// resolve replaces a common name by its rule, and leaves anything else as it is.
func resolve(name string) string {
	bare := strings.Map(func(c rune) rune {
		if strings.ContainsRune("-_&'’", c) {
			return -1
		}
		return c
	}, name)
	for _, common := range commonNames {
		if strings.Contains(common.names, bare) && slices.Contains(strings.Fields(common.names), bare) {
			return common.rule
		}
	}
	return name
}

package rule

import (
	"cmp"
	"encoding/base64"
	"math/bits"
	"strings"
)

// notation is B/S notation for one kind of neighbourhood. After a count of live neighbours, letters
// pick among the ways to arrange them, and a minus sign picks the others.
type notation struct {
	suffix  string
	ring    []Neighbourhood // the neighbours, clockwise
	turn    int             // the places of the ring by which the grid's smallest rotation moves it
	letters []string        // by count, up to half the ring: each letter, and the places of one arrangement
}

const (
	southEast Neighbourhood = 1 << iota
	south
	southWest
	east
	_
	west
	northEast
	north
	northWest
)

var (
	mooreRing = []Neighbourhood{north, northEast, east, southEast, south, southWest, west, northWest}
	// The letters are Alan Hensel's.
	moore = notation{"", mooreRing, 2, []string{
		1: "c1 e0",
		2: "a01 c13 e02 i04 k03 n15",
		3: "a012 c135 e024 i123 j023 k025 n013 q015 r014 y035",
		4: "a0123 c1357 e0246 i0134 j0245 k0235 n1235 q0125 r0124 t0345 w1245 y0135 z0145",
	}}
	// A hexagonal grid is sheared onto the square one, so the north-east and south-west cells are not neighbours.
	// The letters are Paul Callahan's: meta, ortho and para.
	hexagonal = notation{"H", []Neighbourhood{north, east, southEast, south, west, northWest}, 1, []string{
		2: "m02 o01 p03",
		3: "m013 o012 p024",
	}}
	vonNeumann = notation{"V", []Neighbourhood{north, east, south, west}, 1, make([]string, 3)}
)

// class is the arrangements that are turns or reflections of each other.
type class struct {
	letter  string // empty if the count has no other class
	members []Neighbourhood
}

// cells is the neighbours that count.
func (n *notation) cells() (all Neighbourhood) {
	for _, cell := range n.ring {
		all |= cell
	}
	return all
}

// classes sorts the arrangements of so many neighbours. Above half the ring, a letter stands for the dead ones.
func (n *notation) classes(count int) (classes []class) {
	size, all := len(n.ring), n.cells()
	var complement Neighbourhood
	if 2*count > size {
		complement = all
	}
	for example := range strings.FieldsSeq(n.letters[min(count, size-count)]) {
		c := class{letter: example[:1]}
		for by := 0; by < size; by += n.turn {
			turned, reflected := complement, complement
			for _, digit := range example[1:] {
				place := int(digit - '0')
				turned ^= n.ring[(by+place)%size]
				reflected ^= n.ring[(by+size-place)%size]
			}
			c.members = append(c.members, turned, reflected)
		}
		classes = append(classes, c)
	}
	if classes == nil {
		classes = make([]class, 1)
		for member := range Neighbourhoods {
			if member&^all == 0 && member.Count() == count {
				classes[0].members = append(classes[0].members, member)
			}
		}
	}
	return classes
}

// parse reads the two halves of a rule, in lower case.
func (n *notation) parse(birth, survival string) (Rule, bool) {
	var isListed [Neighbourhoods]bool
	ok := n.parseHalf(birth, func(m Neighbourhood) { isListed[m] = true }) &&
		n.parseHalf(survival, func(m Neighbourhood) { isListed[m|Centre] = true })
	seen := n.cells() | Centre
	return tabulate(func(m Neighbourhood) bool { return isListed[m&seen] }), ok
}

func (n *notation) parseHalf(s string, add func(Neighbourhood)) bool {
	for s != "" {
		count := int(s[0] - '0')
		rest := strings.TrimLeft(s[1:], "-abcdefghijklmnopqrstuvwxyz")
		letters, isNegated := strings.CutPrefix(s[1:len(s)-len(rest)], "-")
		if count > len(n.ring) || isNegated && letters == "" {
			return false
		}
		unknown := letters
		for _, c := range n.classes(count) {
			unknown = strings.ReplaceAll(unknown, c.letter, "")
			if letters == "" || strings.Contains(letters, c.letter) != isNegated {
				for _, member := range c.members {
					add(member)
				}
			}
		}
		s = rest
		if unknown != "" {
			return false
		}
	}
	return true
}

// formatHalf goes by one member of each class, so it is right only for a rule that the notation can hold.
func (n *notation) formatHalf(r *Rule, centre Neighbourhood) string {
	var half strings.Builder
	for count := range len(n.ring) + 1 {
		var with, without []string
		for _, c := range n.classes(count) {
			if r.Next(c.members[0] | centre) {
				with = append(with, c.letter)
			} else {
				without = append(without, c.letter)
			}
		}
		if with != nil {
			half.WriteByte(byte('0' + count))
		}
		switch {
		case without == nil:
		case len(without)+1 < len(with):
			half.WriteString("-" + strings.Join(without, ""))
		default:
			half.WriteString(strings.Join(with, ""))
		}
	}
	return half.String()
}

// String is the plainest notation that holds the rule.
func (r Rule) String() string {
	if c, isTotalistic := r.Counts(); isTotalistic {
		return "B" + digits(c.Birth) + "/S" + digits(c.Survival)
	}
	if n := r.plainestNotation(); n != nil {
		return "B" + n.formatHalf(&r, 0) + "/S" + n.formatHalf(&r, Centre) + n.suffix
	}
	table := make([]byte, Neighbourhoods/8)
	for i := range table {
		table[i] = bits.Reverse8(byte(r[i/8] >> (i % 8 * 8)))
	}
	return mapPrefix + base64.RawStdEncoding.EncodeToString(table)
}

// plainestNotation is nil if only a MAP holds the rule.
func (r Rule) plainestNotation() *notation {
	for _, n := range []*notation{&vonNeumann, &moore, &hexagonal} {
		if again, _ := n.parse(n.formatHalf(&r, 0), n.formatHalf(&r, Centre)); again == r {
			return n
		}
	}
	return nil
}

// Neighbours is the four, six or eight cells that the rule counts.
func (r Rule) Neighbours() Neighbourhood {
	if _, isTotalistic := r.Counts(); isTotalistic {
		return moore.cells()
	}
	return cmp.Or(r.plainestNotation(), &moore).cells()
}

// CatagolueName is the rule as it stands after an apgcode, such as b36s23.
func (r Rule) CatagolueName() string {
	name := r.String()
	if strings.HasPrefix(name, mapPrefix) {
		return name
	}
	return strings.ToLower(strings.Replace(name, "/", "", 1))
}

func digits(set uint16) string {
	var out []byte
	for n := range byte(9) {
		if set>>n&1 != 0 {
			out = append(out, '0'+n)
		}
	}
	return string(out)
}

const mapPrefix = "MAP"

// parseMap reads a table in base 64. Its length tells which cells make up its index, from the high bit
// down. They are in reading order, except that Golly takes a hexagon's rows from the bottom.
func parseMap(encoded string) (Rule, bool) {
	table, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	cells := map[int][]Neighbourhood{
		512: {northWest, north, northEast, west, Centre, east, southWest, south, southEast},
		128: {south, southEast, west, Centre, east, northWest, north},
		32:  {north, west, Centre, east, south},
	}[8*len(table)]
	if err != nil || cells == nil {
		return Rule{}, false
	}
	return tabulate(func(n Neighbourhood) bool {
		index := 0
		for _, cell := range cells {
			index = 2*index + (n & cell).Count()
		}
		return table[index/8]<<(index%8)&0x80 != 0
	}), true
}

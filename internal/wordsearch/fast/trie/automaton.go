package trie

import (
	"context"
	"math"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/wordsearch/coded"
)

// The table of moves holds the shallow nodes, where most steps are. It has an entry for each step, within these bounds.
const fewestEntries, mostEntries = 1 << 16, 1 << 20

// mostPassing is the share of the steps that a filter may let through and still pay.
const mostPassing = 1.0 / 16

// Automaton reads a line of letters once and knows every word that ends at each (Aho and Corasick).
// Its trie holds the words backwards, so that on a board it meets a word at the first letter.
//
// With many words the automaton outgrows the cache, and nearly every step would wait for memory.
// So a line is followed only while it is at a deep node, and a filter says when it may reach one.
type Automaton struct {
	trie       *Trie
	letters    uint32
	suffix     []Node // the longest proper suffix of each node that is a node too
	table      []Node // the move for each letter, for the first tabled nodes
	tabled     Node
	filter     prefixFilter
	deep       Node // the first node that is as deep as the filter is long; no word ends before it
	isFiltered bool
}

// NewAutomaton links a trie whose letters are all below the given number, for a board of so many cells.
func (t *Trie) NewAutomaton(letters, cells int) *Automaton {
	rows := min(t.Len(), min(max(directions*cells, fewestEntries), mostEntries)/letters)
	a := &Automaton{trie: t, letters: uint32(letters), suffix: make([]Node, t.Len()), table: make([]Node, rows*letters)}
	a.filter, a.deep = t.newPrefixFilter()
	a.isFiltered = a.filter.passes(letters-1) < mostPassing
	for n := range Node(t.Len()) {
		first, end := t.children(n)
		for child := first; child < end && n != Root; child++ {
			a.suffix[child] = a.next(a.suffix[n], t.labels[child])
		}
		if int(n) < rows {
			row := a.table[int(n)*letters:][:letters]
			copy(row, a.table[int(a.suffix[n])*letters:])
			for child := first; child < end; child++ {
				row[t.labels[child]] = child
			}
			a.tabled++
		}
	}
	return a
}

func (a *Automaton) next(n Node, letter coded.Letter) Node {
	for ; n >= a.tabled; n = a.suffix[n] {
		if child := a.trie.Child(n, letter); child != Root {
			return child
		}
	}
	return a.table[n*a.letters+uint32(letter)]
}

// Sighting is where a word starts, and which way it runs. Sightings compare in reading order.
type Sighting uint32

// Tally is how often a word was seen, and where first. A word of one letter is seen in every direction.
type Tally struct {
	Count uint32
	First Sighting
}

func (t *Tally) add(other Tally) { t.Count, t.First = t.Count+other.Count, min(t.First, other.First) }

const directions = 8

// Cells is the path of a word of n letters.
func (s Sighting) Cells(g *coded.Grid, n int) []int32 {
	return coded.Ray(int32(s/directions), g.Steps[s%directions], n)
}

// Scan reads the board in all 8 directions, and returns the tally of each node. It notes only
// the longest match at each cell and hands that down to the suffixes at the end, so the time does
// not depend on how many words match.
func (a *Automaton) Scan(ctx context.Context, g *coded.Grid, b *budget.Budget) ([]Tally, error) {
	seen := slices.Repeat([]Tally{{First: math.MaxUint32}}, a.trie.Len())
	ticker := b.Ticker(ctx)
	defer ticker.Flush()
	for direction := range g.Steps {
		a.scanAgainst(g, direction, seen, &ticker)
		if ticker.Err() != nil {
			return nil, ticker.Err()
		}
	}
	for n := len(seen) - 1; n > 0; n-- {
		seen[a.suffix[n]].add(seen[n])
	}
	return seen, nil
}

// scanAgainst reads all the lines of one direction together, in the order of memory. Lines that are
// a step apart in the slice are separate chains of look-ups, which the CPU overlaps. The border,
// being no letter, ends a line.
func (a *Automaton) scanAgainst(g *coded.Grid, direction int, seen []Tally, ticker *budget.Ticker) {
	const cellsPerTick = 1 << 12
	step := int(g.Steps[direction])
	cell, onward := 0, 1
	if step > 0 {
		cell, onward = len(g.Cells)-1, -1
	}
	lines, at := make([]line, max(step, -step)), 0
	filter := a.filter
	for left := len(g.Cells); left > 0 && ticker.Add(int64(min(left, cellsPerTick))); left -= cellsPerTick {
		for range min(left, cellsPerTick) {
			l := &lines[at]
			l.window = l.window.and(g.Cells[cell])
			switch {
			case !a.isFiltered:
				if l.node < a.tabled { // next, which is too large to be inlined
					l.node = a.table[l.node*a.letters+uint32(g.Cells[cell])]
				} else {
					l.node = a.next(l.node, g.Cells[cell])
				}
				seen[l.node].add(Tally{1, Sighting(cell*directions + direction)})
			case l.node != Root || filter.mayHave(l.window):
				l.node = a.follow(l.node, g.Cells, cell, step)
				seen[l.node].add(Tally{1, Sighting(cell*directions + direction)})
			}
			cell, at = cell+onward, at+1
			if at == len(lines) {
				at = 0
			}
		}
	}
}

// line is how far one line of the board has been read.
type line struct {
	window window
	node   Node // under a filter, deep or else Root
}

// follow takes a line on to a cell. One that was not being followed first catches up on the letters in the filter.
func (a *Automaton) follow(n Node, cells []coded.Letter, cell, step int) Node {
	if n == Root {
		for earlier := cell + (a.filter.length-1)*step; earlier != cell; earlier -= step {
			if earlier >= 0 && earlier < len(cells) {
				n = a.next(n, cells[earlier])
			}
		}
	}
	n = a.next(n, cells[cell])
	if n < a.deep {
		return Root
	}
	return n
}

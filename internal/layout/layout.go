// Package layout chooses among the ways in which a puzzle may be written.
//
// A layout is a strict grammar: it accounts for every character, or fails at a place. They are tried on
// the same text, until one finds a signature of its own. If one fits, or several fit and agree, that is the puzzle. If they differ, a stated
// rule picks one and says so, or else the input is refused. If none fits, the error is that of the
// layout that got furthest. A large input is judged by its prefix, and then read by the winner alone.
package layout

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"

	"puzzlekit/internal/text"
)

// Auto is the format that lets all layouts compete.
const Auto = "auto"

// IsAuto reports whether a format names no layout.
func IsAuto(format string) bool { return format == "" || format == Auto }

// Layout is one way to write a P.
type Layout[P any] struct {
	Name  string // for --input-format; several layouts may share one
	Flags string // that choose it in a dispute, if "--input-format Name" does not

	// Read takes a puzzle from src, and reserves memory from src.Budget. It may be called twice, so it changes nothing else.
	Read func(src *text.Source) (P, error)
}

func (l Layout[P]) flags() string { return cmp.Or(l.Flags, "--input-format "+l.Name) }

// Reading is what a layout made of the input.
type Reading[P any] struct {
	Layout[P]
	Puzzle    P
	HasPuzzle bool // false if the layout fitted a prefix, but needs the whole to make anything of it

	fork *text.Source
	err  error
}

// Chooser is the layouts of one puzzle. Its functions may be nil.
type Chooser[P any] struct {
	// Layouts are tried in order.
	Layouts []Layout[P]
	// Settles reports whether a reading rests on marks of its own, which the later layouts could only drop.
	// Those are then not tried.
	Settles func(Reading[P]) bool
	// Prefer gives the rule by which a wins over b where they differ, or "" if there is none.
	Prefer func(a, b Reading[P]) (rule string)
}

// Silently is a rule for [Chooser.Prefer] where the other reading is one that nobody means.
const Silently = "-"

// First is [Chooser.Settles] for layouts of which each but the last has a signature.
func First[P any](Reading[P]) bool { return true }

// Named is [Chooser.Settles] for the one layout that has a signature.
func Named[P any](name string) func(Reading[P]) bool {
	return func(r Reading[P]) bool { return r.Name == name }
}

// Names lists the layouts, for --input-format.
func (c Chooser[P]) Names() []string {
	var names []string
	for _, l := range c.Layouts {
		if !slices.Contains(names, l.Name) {
			names = append(names, l.Name)
		}
	}
	return names
}

// Read takes the next puzzle from src, in a layout that the format names. It waits for no more input
// than the layouts ask for, so it serves a stream too. After a fault nothing has been taken, unless
// one layout alone was reading.
func (c Chooser[P]) Read(src *text.Source, format string) (P, error) {
	puzzle, _, err := c.read(src, format)
	return puzzle, err
}

// Stream yields puzzles until only empty lines are left, or one has a fault. The first settles the layout.
func (c Chooser[P]) Stream(src *text.Source, format string) iter.Seq2[P, error] {
	return func(yield func(P, error) bool) {
		puzzle, winner, err := c.read(src, format)
		for yield(puzzle, err) && err == nil {
			if _, ok := src.Skip(text.Line.IsEmptyRow); !ok && src.Err() == nil {
				return
			}
			puzzle, err = winner.Read(src)
		}
	}
}

func (c Chooser[P]) read(src *text.Source, format string) (puzzle P, _ Layout[P], err error) {
	layouts := c.Layouts
	if !IsAuto(format) {
		layouts = slices.DeleteFunc(slices.Clone(layouts), func(l Layout[P]) bool { return l.Name != format })
	}
	var winner Reading[P]
	switch len(layouts) {
	case 0:
		return puzzle, winner.Layout, fmt.Errorf("--input-format %s does not apply here", format)
	case 1:
		winner.Layout = layouts[0]
	default:
		if winner, err = c.choose(src, layouts); err != nil {
			return puzzle, winner.Layout, err
		}
	}
	src.Detailf("read as %s", winner.Name)
	if winner.fork == nil || winner.fork.IsCut() {
		puzzle, err = winner.Read(src)
		return puzzle, winner.Layout, err
	}
	return winner.Puzzle, winner.Layout, winner.fork.Commit()
}

func (c Chooser[P]) choose(src *text.Source, layouts []Layout[P]) (Reading[P], error) {
	var fits []Reading[P]
	var furthest Reading[P]
	for _, l := range layouts {
		r := try(src, l)
		switch {
		case r.err == nil:
			fits = append(fits, r)
		case reachOf(r.err).rank == certain:
			return r, r.err
		case furthest.err == nil || reachOf(r.err).passes(reachOf(furthest.err)):
			furthest = r
		}
		if r.err == nil && c.Settles != nil && c.Settles(r) {
			break
		}
	}
	if len(fits) == 0 {
		return furthest, furthest.err
	}
	for _, a := range fits {
		if disputes, wins := c.compare(a, fits); wins {
			for _, dispute := range disputes {
				src.Notef("%s", dispute)
			}
			return a, nil
		}
	}
	var choices []string
	for _, r := range fits {
		choices = append(choices, r.flags())
	}
	return furthest, Certain(src.Errorf("this can be read in more than one way; say which with %s", text.Or(slices.Compact(choices))))
}

func try[P any](src *text.Source, l Layout[P]) Reading[P] {
	r := Reading[P]{Layout: l, fork: src.Trial()}
	r.Puzzle, r.err = l.Read(r.fork)
	r.HasPuzzle = r.err == nil
	if r.err != nil && r.fork.IsCut() && (errors.Is(r.err, text.ErrCut) || reachOf(r.err).rank == whole) {
		r.err = nil
	}
	return r
}

// compare reports whether a agrees with each of the readings or is preferred to it, and words the latter.
func (c Chooser[P]) compare(a Reading[P], fits []Reading[P]) (disputes []string, wins bool) {
	for _, b := range fits {
		if a.fork == b.fork || a.HasPuzzle && b.HasPuzzle && reflect.DeepEqual(a.Puzzle, b.Puzzle) {
			continue
		}
		if c.Prefer == nil {
			return nil, false
		}
		switch rule := c.Prefer(a, b); rule {
		case "":
			return nil, false
		case Silently:
		default:
			disputes = append(disputes, fmt.Sprintf("read as %s, since %s; %s reads it another way", a.Name, rule, b.flags()))
		}
	}
	return disputes, true
}

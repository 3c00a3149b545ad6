package raster

import (
	"fmt"
	"strings"

	"puzzlekit/internal/maze/board"
)

const byPixels = "--start ROW,COLUMN and --goal ROW,COLUMN, in pixels"

func refuse(reason string, choices ...[2]string) error {
	var flags []string
	for _, choice := range choices {
		flags = append(flags, choice[0])
	}
	return fmt.Errorf("%s; expected %s", reason, strings.Join(flags, ", or "))
}

func refuseSeams() error {
	return refuse("thin light lines cut through the walls",
		[2]string{"--input-format image", "they are seams between tiles"},
		[2]string{"--input-format pixels", "they are corridors"})
}

func (s *Scan) refuseDarkFloor() error {
	choices := append([][2]string{{"--invert", "the walls are light"}}, s.routes()...)
	return refuse("what is marked seems to lie on a dark floor", choices...)
}

// refuseOutside is for a mark in the margin that stands for no gap.
func (s *Scan) refuseOutside(m *mark) error {
	choices := s.routes()
	if s.marked[0] != nil && s.marked[1] != nil && s.Starts == nil && s.Goals == nil {
		flags := "--input-format pixels " + s.flagsFor(s.marked[0].middle(), s.marked[1].middle())
		choices = append(choices, [2]string{flags, "from mark to mark, with the margin open"})
	}
	reason := fmt.Sprintf("the mark at %s is outside the outer wall, and at no gap of its own", m.middle())
	if choices == nil {
		return fmt.Errorf("%s; expected %s", reason, byPixels)
	}
	return refuse(reason, choices...)
}

func (s *Scan) refuseEnds(reason string) error {
	if choices := s.routes(); choices != nil {
		return refuse(reason, choices...)
	}
	if s.Invert {
		return fmt.Errorf("%s; expected %s, or no --invert if the walls are dark", reason, byPixels)
	}
	return fmt.Errorf("%s; expected %s, or --invert if the walls are light", reason, byPixels)
}

// routes offers the pairs of gaps and marks that are joined, unless there are too many to choose from.
func (s *Scan) routes() (choices [][2]string) {
	const mostPlaces = 4
	type place struct {
		pixel board.Cell
		name  string
	}
	var places []place
	for _, exit := range s.exits {
		places = append(places, place{exit, "a gap"})
	}
	for _, m := range s.marks {
		if s.isInside(m.middle()) {
			places = append(places, place{m.middle(), "a mark"})
		}
	}
	if s.hasEdge && len(places) < 2 {
		for _, corner := range s.corners() {
			places = append(places, place{corner, "a corner"})
		}
	}
	if len(places) > mostPlaces {
		return nil
	}
	offer := func(from, to place) {
		if from.pixel != to.pixel && s.areJoined(ends{{from.pixel}, {to.pixel}}) {
			choices = append(choices, [2]string{s.flagsFor(from.pixel, to.pixel), "from " + from.name + " to " + to.name})
		}
	}
	for i, p := range places {
		switch {
		case s.Starts != nil:
			offer(place{s.Starts[0], "the start"}, p)
		case s.Goals != nil:
			offer(p, place{s.Goals[0], "the goal"})
		case !s.NeedsGoal:
			choices = append(choices, [2]string{s.flagsFor(p.pixel, p.pixel), "from " + p.name})
		default:
			for _, later := range places[i+1:] {
				offer(p, later)
			}
		}
	}
	return choices
}

// flagsFor names those of two ends that are wanted and not given.
func (s *Scan) flagsFor(start, goal board.Cell) string {
	switch {
	case s.Starts != nil:
		return fmt.Sprintf("--goal %s", goal)
	case s.Goals != nil, !s.NeedsGoal:
		return fmt.Sprintf("--start %s", start)
	}
	return fmt.Sprintf("--start %s --goal %s", start, goal)
}

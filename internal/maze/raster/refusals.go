package raster

import (
	"errors"
	"fmt"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/maze/board"
)

var errSeams = &dialect.Refusal{
	Reason: errors.New("thin lines cut through the walls"),
	Choices: []dialect.Choice{
		{Flags: "--input-format image", Glimpse: "they are seams between tiles"},
		{Flags: "--input-format pixels", Glimpse: "they are corridors"},
	},
}

var errGraded = errors.New("the shades run from light to dark, so the walls are unknown; " +
	"expected a floor of one shade, or --input-format pixels if all the darker shades are walls")

func (s *Scan) refuseDarkFloor() error {
	choices := s.routes()
	if choices == nil && s.marked[0] != nil && s.marked[1] != nil {
		flags := s.flagsFor(s.marked[0].middle(), s.marked[1].middle())
		choices = []dialect.Choice{{Flags: flags, Glimpse: "the walls are dark"}}
	}
	invert := dialect.Choice{Flags: "--invert", Glimpse: "the walls are light"}
	return s.refuse("what is marked seems to lie on a dark floor", append(choices, invert))
}

// refuseOutside is for a mark in the margin that stands for no gap.
func (s *Scan) refuseOutside(m *mark) error {
	choices := s.routes()
	if s.marked[0] != nil && s.marked[1] != nil && s.Starts == nil && s.Goals == nil {
		flags := "--input-format pixels " + s.flagsFor(s.marked[0].middle(), s.marked[1].middle())
		choices = append(choices, dialect.Choice{Flags: flags, Glimpse: "from mark to mark, with the margin open"})
	}
	return s.refuse(fmt.Sprintf("the mark at %s is outside the outer wall, and at no gap of its own", m.middle()), choices)
}

func (s *Scan) refuse(reason string, choices []dialect.Choice) error {
	if choices != nil {
		return &dialect.Refusal{Reason: errors.New(reason), Choices: choices}
	}
	polarity := "--invert if the walls are light"
	if s.Invert {
		polarity = "no --invert if the walls are dark"
	}
	return fmt.Errorf("%s; expected --start ROW,COLUMN and --goal ROW,COLUMN, in pixels, or %s", reason, polarity)
}

func (s *Scan) refuseEnds(reason string) error { return s.refuse(reason, s.routes()) }

// routes offers the pairs of gaps and marks that are joined, unless there are too many to choose from.
func (s *Scan) routes() (choices []dialect.Choice) {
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
			glimpse := "from " + from.name + " to " + to.name
			choices = append(choices, dialect.Choice{Flags: s.flagsFor(from.pixel, to.pixel), Glimpse: glimpse})
		}
	}
	for i, p := range places {
		switch {
		case s.Starts != nil:
			offer(place{s.Starts[0], "the start"}, p)
		case s.Goals != nil:
			offer(p, place{s.Goals[0], "the goal"})
		case !s.NeedsGoal:
			choices = append(choices, dialect.Choice{Flags: s.flagsFor(p.pixel, p.pixel), Glimpse: "from " + p.name})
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

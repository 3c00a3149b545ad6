package sudokucmd

import (
	"fmt"
	"strings"
)

// maxRuns keeps the note a line long, and its memory constant.
const maxRuns = 50

// severalNote gathers the numbers of the puzzles that have several solutions.
type severalNote struct {
	runs          [][2]int // first and last
	count, listed int
}

func (n *severalNote) add(puzzle int) {
	n.count++
	last := len(n.runs) - 1
	switch {
	case last >= 0 && n.runs[last][1] == puzzle-1:
		n.runs[last][1] = puzzle
	case len(n.runs) < maxRuns:
		n.runs = append(n.runs, [2]int{puzzle, puzzle})
	default:
		return
	}
	n.listed++
}

func (n *severalNote) String() string {
	if n.count == 1 {
		return fmt.Sprintf("puzzle %d has several solutions", n.runs[0][0])
	}
	names := make([]string, len(n.runs))
	for i, run := range n.runs {
		first, last := run[0], run[1]
		switch last - first {
		case 0:
			names[i] = fmt.Sprint(first)
		case 1:
			names[i] = fmt.Sprintf("%d, %d", first, last)
		default:
			names[i] = fmt.Sprintf("%d-%d", first, last)
		}
	}
	which := strings.Join(names, ", ")
	if n.count > n.listed {
		which += fmt.Sprintf(" and %d more", n.count-n.listed)
	}
	return "puzzles " + which + " have several solutions"
}

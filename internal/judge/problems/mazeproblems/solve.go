package mazeproblems

import (
	"context"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/maze"
)

// route is a maze and a shortest path through it, if there is one.
type route struct {
	maze  *maze.Maze
	path  maze.Path
	found bool
}

func shortestRoute(ctx context.Context, rows []string, o maze.ParseOptions) (route, error) {
	m, err := maze.FromRows(rows, o)
	if err != nil {
		return route{}, err
	}
	m.UnitDiagonal = true
	path, found, err := maze.Shortest(ctx, m, maze.Options{})
	return route{m, path, found}, err
}

func routeBetween(ctx context.Context, rows []string, marks string) (route, error) {
	start, goal := locate(rows, marks[0]), locate(rows, marks[1])
	ends := maze.ParseOptions{Starts: list.Of(start), Goals: list.Of(goal)}
	return shortestRoute(ctx, spell.Redrawn(rows, marks, ".."), ends)
}

func anyPath(ctx context.Context, rows []string) (problem.Key, error) {
	r, err := shortestRoute(ctx, rows, maze.ParseOptions{})
	if err == nil && !r.found {
		err = problem.Brokenf("no path leads from the top left to the bottom right; expected one")
	}
	return problem.Key{Answer: spell.Line(r.path), Check: r.checkAny}, err
}

func shortestPath(ctx context.Context, rows []string) (problem.Key, error) {
	r, err := routeBetween(ctx, rows, "AB")
	if !r.found {
		return problem.Choice("YES", "NO", ""), err
	}
	return problem.Key{Answer: "YES\n" + spell.Line(len(r.path)) + spell.Line(r.path), Check: r.checkShortest}, err
}

func isReachable(ctx context.Context, rows []string) (problem.Key, error) {
	r, err := routeBetween(ctx, rows, "sg")
	return problem.Choice("Yes", "No", r.evidence()), err
}

func kingPathCells(ctx context.Context, rows []string) (problem.Key, error) {
	r, err := shortestRoute(ctx, rows, maze.ParseOptions{Wall: "1", Diagonal: maze.Cut})
	if !r.found {
		return problem.Number(-1, err)
	}
	return problem.Number(len(r.path)+1, err)
}

func cheapestCosts(ctx context.Context, mazes [][]string) (problem.Key, error) {
	costs, err := problem.CaseByCase(ctx, mazes, cheapestCost)
	return problem.Values(spell.Lines(costs)), err
}

func cheapestCost(ctx context.Context, digits []string) (int64, error) {
	m, err := maze.FromRows(digits, maze.ParseOptions{Weights: true})
	if err != nil {
		return 0, err
	}
	m.CountStart = true
	path, _, err := maze.Shortest(ctx, m, maze.Options{})
	return int64(m.Length(path)), err
}

func countRooms(ctx context.Context, rows []string) (problem.Key, error) {
	m, err := maze.FromRows(rows, maze.ParseOptions{Needs: maze.NoEnds})
	if err != nil {
		return problem.Key{}, err
	}
	return problem.Number(maze.Rooms(ctx, m, maze.Options{}))
}

// regionSizes is largest first.
func regionSizes(ctx context.Context, rows []string, diagonal maze.Diagonal) ([]int, error) {
	m, err := maze.FromRows(rows, maze.ParseOptions{Needs: maze.NoEnds, Diagonal: diagonal})
	if err != nil {
		return nil, err
	}
	return maze.RoomSizes(ctx, m, maze.Options{})
}

func largestRoom(ctx context.Context, rows []string) (problem.Key, error) {
	sizes, err := regionSizes(ctx, rows, maze.NoDiagonals)
	if len(sizes) == 0 {
		return problem.Number(0, err)
	}
	return problem.Number(sizes[0], err)
}

func countDeposits(ctx context.Context, fields [][]string) (problem.Key, error) {
	counts, err := problem.CaseByCase(ctx, fields, func(ctx context.Context, rows []string) (int, error) {
		sizes, err := regionSizes(ctx, rows, maze.Cut)
		return len(sizes), err
	})
	return problem.Values(spell.Lines(counts)), err
}

func hasSmallDeposits(ctx context.Context, rows []string) error {
	sizes, err := regionSizes(ctx, rows, maze.Cut)
	if len(sizes) > 0 && sizes[0] > maxPockets {
		return problem.Brokenf("a deposit has %d pockets; expected at most %d", sizes[0], maxPockets)
	}
	return err
}

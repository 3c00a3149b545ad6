package sudoku_test

import (
	"context"
	"fmt"
	"strings"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/board"
)

func Example() {
	g, _ := board.FromRows([]string{
		".2.4",
		".4.2",
		"2143",
		"4321",
	}, "1234")
	for solution, err := range sudoku.Solutions(context.Background(), g, sudoku.Options{Engine: engine.Classic}) {
		if err != nil {
			panic(err)
		}
		fmt.Println(strings.Fields(string(sudoku.AppendRows(nil, solution))))
	}
	// Output:
	// [1234 3412 2143 4321]
	// [3214 1432 2143 4321]
}

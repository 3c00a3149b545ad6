package judge_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// These solutions have the faults that real ones have. They are given only valid input.

func decode[T any](literal string) (value T) {
	if err := json.Unmarshal([]byte(literal), &value); err != nil {
		panic(err)
	}
	return value
}

// lifeWithOneBit updates in place, so that a cell sees its earlier neighbours' next state.
func lifeWithOneBit(input string) string {
	board := decode[[][]int](input)
	for r, row := range board {
		for c, cell := range row {
			around := -cell
			for _, cells := range board[max(r-1, 0):min(r+2, len(board))] {
				for _, other := range cells[max(c-1, 0):min(c+2, len(row))] {
					around += other
				}
			}
			row[c] = 0
			if around|cell == 3 {
				row[c] = 1
			}
		}
	}
	return strings.ReplaceAll(fmt.Sprint(board), " ", ",")
}

// searchThatNeverUnmarks starts afresh from each cell, but keeps the marks of a failed branch.
func searchThatNeverUnmarks(input string) string {
	first, second, _ := strings.Cut(input, "\n")
	board, word := decode[[][]string](first), decode[string](second)
	var marked map[[2]int]bool
	var from func(r, c, k int) bool
	from = func(r, c, k int) bool {
		if r < 0 || c < 0 || r >= len(board) || c >= len(board[0]) || marked[[2]int{r, c}] || board[r][c][0] != word[k] {
			return false
		}
		marked[[2]int{r, c}] = true
		return k == len(word)-1 || from(r+1, c, k+1) || from(r-1, c, k+1) || from(r, c+1, k+1) || from(r, c-1, k+1)
	}
	for r := range board {
		for c := range board[r] {
			marked = map[[2]int]bool{}
			if from(r, c, 0) {
				return "true"
			}
		}
	}
	return "false"
}

// depthFirstPath finds a path, but not the shortest.
func depthFirstPath(input string) string {
	rows := strings.Fields(input)[2:]
	visited := map[[2]int]bool{}
	var from func(r, c int, path string) string
	from = func(r, c int, path string) string {
		if r < 0 || c < 0 || r >= len(rows) || c >= len(rows[0]) || rows[r][c] == '#' || visited[[2]int{r, c}] {
			return ""
		}
		visited[[2]int{r, c}] = true
		if rows[r][c] == 'B' {
			return fmt.Sprintln("YES", len(path), path)
		}
		return from(r-1, c, path+"U") + from(r+1, c, path+"D") + from(r, c-1, path+"L") + from(r, c+1, path+"R")
	}
	start := strings.Index(strings.Join(rows, ""), "A")
	if answer := from(start/len(rows[0]), start%len(rows[0]), ""); answer != "" {
		return answer
	}
	return "NO"
}

// narrowSums is the sum of every subset, in 32 bits.
func narrowSums(values []string) []int32 {
	sums := []int32{0}
	for _, value := range values {
		for _, sum := range sums {
			sums = append(sums, sum+decode[int32](value))
		}
	}
	return sums
}

func divideIn32Bits(input string) string {
	sums := narrowSums(strings.Fields(input)[1:])
	least := int32(1<<31 - 1)
	for _, sum := range sums {
		difference := sums[len(sums)-1] - 2*sum
		least = min(least, max(difference, -difference))
	}
	return strconv.Itoa(int(least))
}

func countIn32Bits(input string) string {
	fields, count := strings.Fields(input), 0
	target := decode[int32](fields[1])
	for _, sum := range narrowSums(fields[2:]) {
		if sum == target {
			count++
		}
	}
	return strconv.Itoa(count)
}

// partitionSearch takes or leaves each number. It either remembers failed sums without their
// place in the list, or remembers nothing and runs out of time.
func partitionSearch(remembers bool) func(string) string {
	const patience = 1_000_000
	return func(input string) string {
		values, total, steps := decode[[]int](input), 0, 0
		for _, value := range values {
			total += value
		}
		failed := make([]bool, total+1)
		var makes func(i, sum int) bool
		makes = func(i, sum int) bool {
			steps++
			if sum <= 0 || i == len(values) || failed[sum] || steps > patience {
				return sum == 0
			}
			found := makes(i+1, sum-values[i]) || makes(i+1, sum)
			failed[sum] = remembers && !found
			return found
		}
		if splits := total%2 == 0 && makes(0, total/2); steps <= patience {
			return strconv.FormatBool(splits)
		}
		return "too slow"
	}
}

// kingWithout searches breadth first, with one move left out of its table.
func kingWithout(missing [2]int) func(string) string {
	return func(input string) string {
		grid := decode[[][]int](input)
		last := len(grid) - 1
		for queue := [][3]int{{0, 0, 1}}; len(queue) > 0; queue = queue[1:] {
			r, c, cells := queue[0][0], queue[0][1], queue[0][2]
			if min(r, c) < 0 || max(r, c) > last || grid[r][c] == 1 {
				continue
			}
			grid[r][c] = 1
			if r == last && c == last {
				return strconv.Itoa(cells)
			}
			for i := range 9 {
				if move := [2]int{i/3 - 1, i%3 - 1}; move != missing {
					queue = append(queue, [3]int{r + move[0], c + move[1], cells + 1})
				}
			}
		}
		return "-1"
	}
}

// sudokuCheckWithout overlooks one of the 9 rows, 9 columns and 9 boxes.
func sudokuCheckWithout(overlooked int) func(string) string {
	return func(input string) string {
		var held [27]string
		for r, row := range decode[[][]string](input) {
			for c, digit := range row {
				for _, unit := range []int{r, 9 + c, 18 + r/3*3 + c/3} {
					if digit != "." && unit != overlooked && strings.Contains(held[unit], digit) {
						return "false"
					}
					held[unit] += digit
				}
			}
		}
		return "true"
	}
}

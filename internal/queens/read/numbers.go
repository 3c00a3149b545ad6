package read

import (
	"strconv"
	"strings"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

// takeLists reads the lists of numbers on a line, of which a closing bracket ends each. A long line comes
// in pieces, and the rest of them are taken from src.
func takeLists(src *text.Source, line text.Line, longest int) (lists [][]int32, err error) {
	const bytesPerNumber, bytesPerList = 4 + 5, 2 * 24 // in a slice, and in the larger one that replaces it
	var list []int32
	for bytes := 0; ; line, _ = src.Next() {
		end := 0
		for field := range line.FieldsBetween(oldgrid.Padding + openers + closers + text.Continuation) {
			if len(list) > 0 && strings.ContainsAny(line.Text[end:field.Offset], closers) {
				lists, list, bytes = append(lists, list), nil, bytes+bytesPerList
			}
			if len(list) > 0 && strings.Count(line.Text[end:field.Offset], ",") > 1 {
				return nil, line.Errorf(end, "an empty cell; expected the column of each row's queen, or 0 for none")
			}
			number, err := strconv.ParseInt(field.Text, 10, 32)
			switch {
			case err != nil:
				return nil, line.Unexpected(field, "the column of each row's queen")
			case len(list) == longest:
				return nil, line.Errorf(field.Offset, "more than %d numbers, the limit", longest)
			}
			list, end, bytes = append(list, int32(number)), field.Offset+len(field.Text), bytes+bytesPerNumber
		}
		if len(list) > 0 && (!line.GoesOn() || strings.ContainsAny(line.Text[end:], closers)) {
			lists, list = append(lists, list), nil
		}
		if !line.GoesOn() {
			return lists, src.CutOrErr()
		}
		if err := src.Afford(bytes); err != nil {
			return nil, err
		}
	}
}

package board

import (
	"slices"
	"strings"
)

// boxStyles lists box-drawing characters by their arms, as a set of straight [Moves]: '┘' is at 1<<Up | 1<<Left.
var boxStyles = [...]string{
	" ╵╷│╴┘┐┤╶└┌├─┴┬┼",
	" ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋",
	"   ║ ╝╗╣ ╚╔╠═╩╦╬",
	"     ╯╮  ╰╭",
}

// Arms is the directions in which a box-drawing character points. Any other has none.
func Arms(r rune) Moves {
	for _, style := range boxStyles {
		if r > ' ' && strings.ContainsRune(style, r) {
			return Moves(slices.Index([]rune(style), r))
		}
	}
	return 0
}

// BoxCharacter is the inverse of [Arms].
func BoxCharacter(arms Moves) rune { return []rune(boxStyles[0])[arms] }

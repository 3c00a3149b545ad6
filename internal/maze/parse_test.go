package maze

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
)

func written(v View) string {
	var b strings.Builder
	for line := range v.Lines(false) {
		b.WriteString(string(line) + "\n")
	}
	return b.String()
}

// summary is the cells, with '/' after each row, and then the ends.
func summary(m *Maze) string {
	var b strings.Builder
	for row := range m.Rows() {
		for col := range m.Cols() {
			b.WriteString(map[bool]string{true: ".", false: "#"}[m.IsOpen(Cell{Row: row, Col: col})])
		}
		b.WriteByte('/')
	}
	for _, end := range append([]Cell{m.Start}, m.Goals...) {
		b.WriteString(" " + end.String())
	}
	return b.String()
}

const corners = "..#/#../ 1,1 2,3"

var parseCases = []struct {
	name, input string
	options     ParseOptions
	want        string // a summary, or the start of an error without the file's name
}{
	{"packed", "..#\n#..", ParseOptions{}, corners},
	{"header", "2 3\n\n..#\n#..\n\n", ParseOptions{}, corners},
	{"title", "My first maze\n\n2 3\n..#\n#..\n", ParseOptions{}, corners},
	{"numbered title", "Maze 1\n..#\n#..\n", ParseOptions{}, corners},
	{"indented", "  ..#  \n  #.. \n", ParseOptions{}, corners},
	{"spaces between", ". . #\n# . .\n", ParseOptions{}, corners},
	{"csv", ",,\n\".\",\".\",\"#\"\n#,.,.\n,,\n", ParseOptions{}, corners},
	{"tabs", ".\t.\t#\n#\t.\t.\n", ParseOptions{}, corners},
	{"spaces as cells", "  #\n#  \n", ParseOptions{}, corners},
	{"spaces as cells, trimmed by an editor", "  #\n#\n", ParseOptions{}, corners},
	{"spaces and dots", " .#\n#. \n", ParseOptions{}, corners},
	{"a row of spaces", "   \n## \n", ParseOptions{}, ".../##./ 1,1 2,3"},
	{"spaces as cells are not split", "A B\n# #\n", ParseOptions{}, ".../#.#/ 1,1 1,3"},
	{"spaced", "    #\n#\n", ParseOptions{Options: dialect.Options{Layout: "spaced"}}, corners},
	{"digits", "0 0 1\n1 0 0\n", ParseOptions{Wall: "1"}, corners},
	{"digits under a header", "2 3\n110\n011\n", ParseOptions{Wall: "0"}, corners},
	{"digits that spell a size", "10\n11\n", ParseOptions{Wall: "0"}, ".#/../ 1,1 2,2"},
	{"a size of digits", "1 1\n0\n", ParseOptions{Wall: "1"}, "./ 1,1 1,1"},
	{"leetcode", "Input: grid = [[0,0,1],\n[1,0,0]]\nOutput: 3", ParseOptions{Wall: "1"}, corners},
	{"marks", "#g\ns.\n", ParseOptions{}, "#./../ 2,1 1,2"},
	{"marks alone", "SE\n", ParseOptions{}, "../ 1,1 1,2"},
	{"options over marks", "A.B\n", ParseOptions{Starts: []Cell{{Col: 1}}}, ".../ 1,2 1,3"},
	{"map", "type octile\nheight 2\nwidth 3\nmap\nGS@\nT..\n", ParseOptions{}, corners},
	{"drawing with gaps", "+--+  +\n|     |\n+  +--+\n|\n+--+--+\n", ParseOptions{}, "../../ 1,2 2,2"},
	{"drawing with tall cells", " +-+-+\n |S| |\n | |G|\n +-+-+\n", ParseOptions{}, "../ 1,1 1,2"},
	{"micromouse", "o---o---o---o\n| G   G | S |\no---o---o---o\n", ParseOptions{}, ".../ 1,3 1,1 1,2"},
	{"a fence", "```\n..#\n#..\n```\n", ParseOptions{}, corners},
	{"the width first", "3 2\n..#\n#..\n", ParseOptions{}, corners},
	{"a line for each side", "2\n3\n..#\n#..\n", ParseOptions{}, corners},
	{"a caption", "..#\n#..\n\nAn easy one\n", ParseOptions{}, corners},
	{"rows in one cell each", "\"0,0,1\"\n\"1,0,0\"\n", ParseOptions{Wall: "1"}, corners},
	{"empty cells", ",,#\n#,,\n", ParseOptions{}, corners},
	{"column letters", "A,B,C\n0,0,1\n1,0,0\n", ParseOptions{Wall: "1", Options: dialect.Options{With: []dialect.Part{dialect.ColumnNames}}}, corners},
	{"empty cells between tabs", "S\t\t\n#\t#\tG\n", ParseOptions{}, ".../##./ 1,1 2,3"},
	{"empty cells in Markdown", "|S| |#|\n|-|-|-|\n|#| |G|\n", ParseOptions{}, corners},
	{"a declaration in C", "int m[2][3] = {\n  {0, 0, 1},\n  {1, 0, 0}\n};\n", ParseOptions{Wall: "1"}, corners},
	{"a negative wall", "1 1 -1\n-1 1 1\n", ParseOptions{Wall: "-1"}, corners},
	{"marks among costs", "1 5 S\nG 9 1\n", ParseOptions{Weights: true}, ".../.../ 1,3 2,1"},
	{"ends in titles, and given", "Start: 0 0\nEnd: 1 2\n\n..#\n#..\n", ParseOptions{Starts: []Cell{{}}, Goals: []Cell{{Row: 1, Col: 2}}}, corners},
	{"a drawing with a dot in each cell", "+---+---+\n| . | S |\n+   +   +\n| . | G |\n+---+---+\n", ParseOptions{}, "../../ 1,2 2,2"},
	{"a frame", "+---+---+---+\n| . | . | # |\n+---+---+---+\n| # | . | . |\n+---+---+---+\n", ParseOptions{}, corners},
	{"dashes", "--#\n#--\n", ParseOptions{}, corners},
	{"emoji", "⬜⬜⬛\n⬛\ufe0f⬜⬜\n", ParseOptions{}, corners},
	{"several walls", "..T\n~..\n", ParseOptions{Wall: "T~"}, corners},
	{"all else is open", "a~#\n#a~\n", ParseOptions{Wall: "#"}, corners},
	{"all else is wall", "S.T\n~.G\n", ParseOptions{Open: "."}, corners},
	{"numpy", "[[0 0 1]\n [1 0 0]]\n", ParseOptions{Wall: "1"}, corners},
	{"numpy floats, wrapped", "[[0. 0.\n  1.]\n [1. 0.\n  0.]]\n", ParseOptions{Wall: "1"}, corners},
	{"numpy truths", "[[ True  True False]\n [False  True  True]]\n", ParseOptions{Wall: "0"}, corners},
	{"numpy strings", "[[' ' ' ' '#']\n ['#' ' ' ' ']]\n", ParseOptions{}, corners},
	{"numpy's repr", "array([[0, 0, 1],\n       [1, 0, 0]], dtype=int8)\n", ParseOptions{Wall: "1"}, corners},
	{"numpy's savetxt", "0.0e+00 0.0e+00 1.0e+00\n1.0e+00 0.0e+00 0.0e+00\n", ParseOptions{Wall: "1"}, corners},
	{"printed rows", "['.', '.', '#']\n['#', '.', '.']\n", ParseOptions{}, corners},
	{"braces", "{{0, 0, 1},\n {1, 0, 0}};\n", ParseOptions{Wall: "1"}, corners},
	{"two gaps, indented", "  #.##\n  #...\n  ####\n", ParseOptions{}, "#.##/#.../####/ 1,2 2,4"},
	{"two gaps, with spaces around", "  # ##\n  #  #\n  ## #\n", ParseOptions{}, "#.##/#..#/##.#/ 1,2 3,3"},
	{"a start and one gap", "####\n#S #\n## #\n", ParseOptions{}, "####/#..#/##.#/ 2,2 3,3"},
	{"gaps in digits are no ends", "101\n101\n101\n", ParseOptions{Wall: "1"}, "#.#/#.#/#.#/ 1,1 3,3"},
	{"letters for walls", "XXSXX\nX   X\nXXXFX\n", ParseOptions{}, "##.##/#...#/###.#/ 1,3 3,4"},
	{"a border of floor", "-----\n-S#G-\n-----\n", ParseOptions{}, "...../..#../...../ 2,2 2,4"},
	{"pac-man among dashes", "%%%%%\n%.-P%\n%%%%%\n", ParseOptions{}, "#####/#...#/#####/ 2,4 2,2"},
	{"spaced, with an outer wall", "# # # # #\n# S   G #\n# # # # #\n", ParseOptions{}, "#####/#...#/#####/ 2,2 2,4"},
	{"compact box drawing", "╷ ┌─┐\n│ ╵ │\n└─╴ ╵\n", ParseOptions{}, "../../ 1,1 2,2"},
	{"a drawing, by characters", "+-+-\n|S G\n", ParseOptions{Wall: "+-|"}, "####/#.../ 2,2 2,4"},
	{"double lines", "╔═══╦═══╗\n║ S ║ E ║\n║   ║   ║\n║       ║\n╚═══════╝\n", ParseOptions{}, "../../ 1,1 1,2"},
	{"underscores", "   _\n| | |\n|_  |\n", ParseOptions{}, "../../ 1,1 2,2"},
	{"walls with no posts", " - - -\n|S .|G|\n   -\n|. . .|\n - - -\n", ParseOptions{}, ".../.../ 1,1 1,3"},
	{"no posts, and a line with no walls", " --- ---\n| S | G |\n\n|       |\n --- ---\n", ParseOptions{}, "../../ 1,1 1,2"},
	{"a drawing's size in characters", "3 7\n+--+--+\n|S   G|\n+--+--+\n", ParseOptions{}, "../ 1,1 1,2"},
	{"pac-man among his food", "%%%%\n%P.%\n%.%%\n%%%%\n", ParseOptions{}, "####/#..#/#.##/####/ 2,2 2,3 3,2"},
	{"a wall by name among costs", "2\n3\n1 2 -1\n# 3 4\n", ParseOptions{Weights: true, Wall: "-1"}, corners},
	{"ends in words", "from (1,1) to (1,3)\n.#.\n...\n", ParseOptions{}, ".#./.../ 1,1 1,3"},
	{"places above", "1 1\n1 3\n#####\n#...#\n#####\n", ParseOptions{}, "#####/#...#/#####/ 2,2 2,4"},
	{"a size and places, as x and y from 1", "5 3 4 2 2 2\n#####\n#...#\n#####\n", ParseOptions{}, "#####/#...#/#####/ 2,4 2,2"},
	{"places below digits", "1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n1,3\n1,1\n", ParseOptions{Wall: "1"}, "#####/#...#/#####/ 2,4 2,2"},
	{"numbered rows", "0 ####\n1 #SG#\n2 ####\n", ParseOptions{}, "####/#..#/####/ 2,2 2,3"},
	{"crosses for walls", "SxxG\n....\n", ParseOptions{}, ".##./..../ 1,1 1,4"},
	{"any mark beside a likely one", "#####\n#W.S#\n#####\n", ParseOptions{}, "#####/#...#/#####/ 2,4 2,2"},
	{"marks of several digits", "1,201,0\n200,0,1\n", ParseOptions{Wall: "1", StartMark: "200", GoalMark: "201"}, "#../..#/ 2,1 1,2"},
	{"a wall of several digits", "2 5 255\n255 5 2\n", ParseOptions{Wall: "255"}, corners},
	{"a capsule and a ghost", "%%%%%%\n%G.oP%\n%%%%%%\n", ParseOptions{}, "######/#....#/######/ 2,5 2,3"},
	{"bars among packed cells", "S-#\n#|G\n", ParseOptions{Wall: "#"}, corners},
	{"marks above digits", "S,G\n0,1\n", ParseOptions{Wall: "1"}, "../.#/ 1,1 1,2"},
	{"zeros for walls", "0 000\n0   0\n000 0\n", ParseOptions{Wall: "0"}, "#.###/#...#/###.#/ 1,2 3,4"},
	{"a size that is one side", "5\n#####\n#S.G#\n#####\n", ParseOptions{}, "#####/#...#/#####/ 2,2 2,4"},
	{"a lone word for a title", "MAZE\n\nS #\n# G\n", ParseOptions{}, corners},
	{"an underlined title", "My maze\n=======\n1 2\n+-+-+\n|   |\n+-+-+\n", ParseOptions{}, "../ 1,1 1,2"},
	{"a long underline above a drawing", "Maze\n==========\n+--+--+--+\n|S    |  |\n+--+  +  +\n|       G|\n+--+--+--+\n", ParseOptions{}, ".../.../ 1,1 2,3"},
	{"a title between rules", "=====\nMy maze\n=====\nS #\n# G\n", ParseOptions{}, corners},
	{"an underline above digits", "Maze 1\n========\n001\n100\n", ParseOptions{Wall: "1"}, corners},
	{"a top wall of equals signs", "My maze\n=====\n=S G=\n=====\n", ParseOptions{}, "#####/#...#/#####/ 2,2 2,4"},
	{"a spreadsheet's names", ",A,B,C\n1,0,0,1\n2,1,0,0\n", ParseOptions{Wall: "1"}, corners},
	{"names set in columns", "  A B C\n1 0 0 1\n2 1 0 0\n", ParseOptions{Wall: "1"}, corners},
	{"a size above no floor", "1 2\nS#\n", ParseOptions{}, ".#/ 1,1 1,2"},
	{"a contest's closed maze", "3 4\n####\n#..#\n####\n", ParseOptions{}, "####/#..#/####/ 1,1 3,4"},
	{"all other numbers are open", "0,20,1\n1,20,0\n", ParseOptions{Wall: "1"}, corners},
	{"an underline above printed rows", "Maze\n=====\n['.', '.', '#']\n['#', '.', '.']\n", ParseOptions{}, corners},
	{"dashes under a title are a row", "Maze 1\n---\n##-\n", ParseOptions{}, ".../##./ 1,1 2,3"},
	{"dashes above dashes and crosses", "---\n++-\n", ParseOptions{Wall: "+"}, ".../##./ 1,1 2,3"},
	{"a legend", "# = wall, . = open\n..#\n#..\n", ParseOptions{}, corners},
	{"a number of tests", "1\n2 3\nS.#\n#.E\n", ParseOptions{}, corners},
	{"packed costs in quotes", "\"131\",\n\"151\"\n", ParseOptions{Weights: true}, ".../.../ 1,1 2,3"},
	{"a data frame", ",0,1,2\n0,0,0,1\n1,1,0,0\n", ParseOptions{Wall: "1"}, corners},
	{"a negative floor", "-1 -1 0\n0 -1 -1\n", ParseOptions{Open: "-1"}, corners},
	{"column numbers", "0,1,2\n.,.,#\n#,.,.\n", ParseOptions{}, corners},
	{"negative walls", "S 0 -1\n-1 0 G\n", ParseOptions{}, corners},

	{"a comma after each cell", "S,#,\nG,#,\n", ParseOptions{}, " this can be read in more than one way"},
	{"entrance and exit", "#####\n#X.E#\n#####\n", ParseOptions{}, `2:2: "X" may mark an end`},
	{"costs that spell a size", "1 2\n3 4\n", ParseOptions{Weights: true}, " this can be read in more than one way"},
	{"costs under a size", "2 2\n1 #\n3 40\n", ParseOptions{Weights: true}, " this can be read in more than one way"},
	{"the floor joins the marks", "S1001\n01110\n0001G\n", ParseOptions{}, "1:2: nothing tells which cells are walls"},
	{"marks in the alphabet's order", "#####\n#Y.X#\n#####\n", ParseOptions{}, `2:2: "Y" may mark an end`},
	{"stars in a small contest", "2 3\n..*\n*..\n", ParseOptions{}, "2:3: nothing tells which cells are walls"},
	{"marks that seem to number the rows", "0 0 0\n1 1 0\n2 0 3\n", ParseOptions{Wall: "1"}, " this can be read in more than one way"},
	{"gaps under a size", "3 5\n#.###\n#...#\n###.#\n", ParseOptions{}, " an end is not marked, and its corner is a wall"},
	{"a lone mark beside a named wall", "000\n091\n000\n", ParseOptions{Wall: "1"}, `2:2: "9" may mark an end`},
	{"a goal's letter for the floor", "SEW\nWEE\n", ParseOptions{Wall: "W"}, `1:2: "E" may mark several goals`},
	{"a line outside the outer wall", "v\n# ###\n#S  #\n#####\n", ParseOptions{}, "1:1: this line stands outside"},
	{"an indent, or open cells", "  S# #\n  ## #\n  #  G\n", ParseOptions{}, " this can be read in more than one way"},
	{"a missing cost is no title", "1 inf\n2 3\n4 5\n", ParseOptions{Weights: true}, `1:3: unexpected "inf"`},
	{"nor is a row of them", "None,None,1\n1,2,3\n", ParseOptions{Weights: true}, `1:1: unexpected "None"`},
	{"two drawings", "+-+-+\n|   |\n+-+-+\n\n+-+-+\n|   |\n+-+-+\n", ParseOptions{}, "4:1: an empty line inside the maze"},
	{"too many marks for the ends", "+-+-+-+\n|x y z|\n+-+-+-+\n", ParseOptions{}, ` at 1,1: "x" is not known`},
	{"an underline hides no size", "Maze\n=====\n2 2\n1 #\n3 40\n", ParseOptions{Weights: true}, " this can be read in more than one way"},
	{"a row too few", "3\n...\n...\n", ParseOptions{}, "1:1: these numbers are neither"},
	{"a last row cut short", "S 0 1 1 0\n0 0 0 0 G\n1 0\n", ParseOptions{Wall: "1"}, "3:1: these numbers are neither"},
	{"which of two borders", "ooooo\noS##G\nooooo\n", ParseOptions{}, `1:1: "o" is not known`},
	{"three gaps in stars", "* * *\n**  *\n*** *\n*** *\n", ParseOptions{}, "1:1: nothing tells"},
	{"an end in a title", "Start: 1,2\n\n..#\n#.G\n", ParseOptions{}, "1:1: these numbers seem to place an end"},
	{"numpy's dots", "[[0 0 ... 1]\n [1 0 ... 0]]\n", ParseOptions{Wall: "1"}, `1:7: unexpected "..."`},
	{"a data frame's index", ",left,right\n0,1,2\n1,3,4\n", ParseOptions{Weights: true}, `1:2: unexpected "left"`},
	{"a cost left out, and no size", "1,,3\n4,5,6\n", ParseOptions{Weights: true}, "1:3: an empty cell"},
	{"a word among costs", "2 3\n1 inf 4\n5 6 7\n", ParseOptions{Weights: true}, `2:3: unexpected "inf"`},
	{"a negative cost", "1 -2\n3 4\n", ParseOptions{Weights: true}, "1:3: the cost -2 is negative"},
	{"too great a cost", "1,9007199254740991\n", ParseOptions{Weights: true}, "1:3: the costs add up to more than"},
	{"a cost left out", "1,,2,3\n3,4,5,6\n", ParseOptions{Weights: true}, "1:3: an empty cell"},
	{"a dot among costs", "1.2\n345\n", ParseOptions{Weights: true}, `1:2: "." is not known`},
	{"empty", "\n\n", ParseOptions{}, "1:1: the input is empty"},
	{"two starts", "S.\n.S\n", ParseOptions{}, "2:2: a second start"},
	{"marks of two pairs", "A.G\n", ParseOptions{}, `1:3: the start "A" does not go with the goal "G"`},
	{"unknown", "...\n.é.\n", ParseOptions{}, `2:2: "é" may mark an end`},
	{"unknown in the first row", ".x.\n...\n", ParseOptions{}, `1:2: "x" may mark`},
	{"unknown between spaces", ". . .\n. ? .\n", ParseOptions{}, `2:3: "?" may mark`},
	{"a word among the first cells", "NaN,0,1\n0,0,1\n", ParseOptions{Wall: "1"}, "1:1: unexpected \"NaN\""},
	{"foreign cells between marks", "S~~G\n.~..\n", ParseOptions{}, "1:2: nothing tells"},
	{"a contest's corners are walls", "[[1,1,1],[0,0,1],[0,0,1]]", ParseOptions{}, "1:3: nothing tells"},
	{"a coin, or the goal", "###.#\n#o.c#\n#####\n", ParseOptions{}, `2:2: "o" may mark`},
	{"places either way round", "0 0\n1 2\n...\n...\n..#\n", ParseOptions{}, "1:1: these numbers seem to place an end"},
	{"an entrance that is placed too", "3 5\n0 1\n#E###\n#...#\n###.#\n", ParseOptions{}, "1:1: these numbers seem to place an end"},
	{"walls that look like a frame", "-------\n|S |  |\n| -  G|\n-------\n", ParseOptions{}, "3:6: row 2 has 2 cells"},
	{"a likely start in the second gap", "#.###\n#...#\n###P#\n", ParseOptions{}, `3:4: "P" may mark`},
	{"a placed end on a wall", "3 3\n0 0\n0 2\n..#\n...\n...\n", ParseOptions{}, "1:1: these numbers seem to place an end"},
	{"a border of floor, or of wall", "00000\n0S1E0\n00100\n00000\n", ParseOptions{}, "1:1: nothing tells"},
	{"a legend for the marks", "X = start, O = exit\nO.#\n..X\n", ParseOptions{}, `2:1: "O" may mark`},
	{"the goal in words, and then the start", "Exit 3,3 start 1,1\n...\n...\n...\n", ParseOptions{}, "1:1: these numbers seem to place an end"},
	{"numbers that fit nothing", "7 7 7 7\nS..\n..G\n", ParseOptions{}, "1:1: these numbers are neither"},
	{"nothing but a style", "\ufe0f\ufe0f\n\n\n┌.;\n", ParseOptions{}, "4:"},
	{"stars inside a border", "11111\n1*1*1\n1*S*1\n1***1\n111T*\n", ParseOptions{}, `2:2: "*" is not known`},
	{"an entrance or an exit", "#####\n#E.@#\n#####\n", ParseOptions{}, `2:2: "E" may mark`},
	{"a word beside a mark", "S,NaN,1\n1,0,0\n1,1,G\n", ParseOptions{Wall: "1"}, "1:3: unexpected \"NaN\""},
	{"a short row is no place", "1 1 0 1\n1 0 0 0 0 1\n1 1 1 1 0 1\n", ParseOptions{Wall: "1"}, "2:9: row 2 has 6 cells"},
	{"words below", "S.\n.G\nThe end\n", ParseOptions{}, `3:1: unexpected "The end"`},
	{"short row", "...\n..\n", ParseOptions{}, "2:3: row 2 has 2 cells; expected 3"},
	{"long row", "..\n...\n", ParseOptions{}, "2:3: row 2 has 3 cells; expected 2"},
	{"empty cell", "0,0,0\n0,,0\n", ParseOptions{Wall: "1"}, "2:3: an empty cell"},
	{"two grids", "..\n\n..\n", ParseOptions{}, `3:1: unexpected ".."`},
	{"wrong header", "3 3\n..#\n#..\n", ParseOptions{}, "1:1: the size is 3 by 3"},
	{"huge header", "9999999 3\n...\n", ParseOptions{}, "1:1: the size is 9999999 by 3"},
	{"which wall", "01\n00\n", ParseOptions{}, "1:1: nothing tells"},
	{"needless wall", ".#\n", ParseOptions{Wall: "1"}, ` the maze has no "1"`},
	{"another wall than the usual", "  █\n█  \n", ParseOptions{Wall: "1"}, ` the maze has no "1", but it has "█"`},
	{"a wall for a drawing", "+--+\n|  |\n+--+\n", ParseOptions{Wall: "1"}, " --wall, --open and --weights are for a grid"},
	{"which spaces", "# # #\nS   G\n# # #\n", ParseOptions{}, " this can be read in more than one way"},
	{"off the board", "..\n", ParseOptions{Goals: []Cell{{Row: 1}}}, " 2,1 is off the board"},
	{"short map", "type octile\nheight 2\nwidth 1\nmap\n.\n", ParseOptions{}, "6:1: the map ends after 1 row"},
	{"terrain", "type octile\nheight 1\nwidth 2\nmap\n.#\n", ParseOptions{}, "5:2: unexpected '#'"},
	{"broken wall", "+--+--+\n|     |\n+- +--+\n", ParseOptions{}, `3:3: unexpected " "`},
	{"no bottom wall", "+--+--+\n|     |\n", ParseOptions{}, "2:8: the drawing ends here"},
	{"three gaps", "+  +  +\n|     |\n+  +--+\n", ParseOptions{}, " the outer wall has 3 gaps"},
}

func TestParse(t *testing.T) {
	for _, c := range parseCases {
		t.Run(c.name, func(t *testing.T) {
			m, err := Parse(text.FromString(c.input), c.options)
			if strings.Contains(c.want, "/ ") {
				require.NoError(t, err)
				assert.Equal(t, c.want, summary(m))
			} else {
				assert.ErrorContains(t, err, "input:"+c.want)
			}
		})
	}
}

func TestWrittenMazesAreReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t, 9, 150)
		back, err := Parse(text.FromString(written(ViewMaze(m))), ParseOptions{})
		require.NoError(t, err)
		require.Equal(t, m.Open.Words, back.Open.Words)
	})
	const drawing = "+--+  +\n|     |\n+  +--+\n|\n+--+--+\n"
	m, err := Parse(text.FromString(drawing), ParseOptions{})
	require.NoError(t, err)
	assert.Equal(t, drawing, written(ViewMaze(m)))
}

func shown(t require.TestingT, m *Maze) string {
	var b strings.Builder
	_, err := WriteInput(&b, m)
	require.NoError(t, err)
	return b.String()
}

func TestShownInputReadsBack(t *testing.T) {
	for _, c := range parseCases {
		if m, err := Parse(text.FromString(c.input), c.options); err == nil {
			back, err := Parse(text.FromString(shown(t, m)), ParseOptions{Weights: c.options.Weights})
			require.NoError(t, err, c.name)
			assert.Equal(t, summary(m), summary(back), c.name)
			assert.Equal(t, m.Diagonal, back.Diagonal, c.name)
			assert.Equal(t, shown(t, m), shown(t, back), c.name)
		}
	}
}

// Wide rows are packed as they arrive, unless a flag sends them to the vote.
func TestWideRowsReadAsOthersDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		density := messy.Pick(r, 0, 0.3)
		m := generated(t, GenerateOptions{Random, 2 + messy.Side(r), 64 + messy.Side(r), density}, r.Uint64())
		input := []byte(written(ViewMaze(m)))
		for range r.IntN(4) {
			if at := r.IntN(len(input)); input[at] != '\n' {
				input[at] = messy.Pick(r, []byte("SGB#XX%1 ")...)
			}
		}
		above := messy.Pick(r, "", fmt.Sprintln(m.Rows(), m.Cols()), fmt.Sprintln(m.Rows()))
		above = messy.Pick(r, "", "", "My maze\n", "\nLevel 2:\n\n", "Start: 0,60\n") + above
		below := messy.Pick(r, "", "", "\nThe end\n", "..\n", "0 0\n1 60\n", "Start: 0,60\n")
		o := messy.Pick(r, ParseOptions{}, ParseOptions{Wall: "#"}, ParseOptions{Open: "."})
		streamed, streamErr := Parse(messy.Source(r, above+string(input)+below), o)
		o.Without = []dialect.Part{dialect.Margins}
		voted, err := Parse(text.FromString(above+string(input)+below), o)
		require.Equal(t, err == nil, streamErr == nil, "%v, %v", err, streamErr)
		if err == nil {
			require.Equal(t, summary(voted), summary(streamed))
		}
	})
}

func TestLargeMazesMayHaveRowsInBrackets(t *testing.T) {
	m, err := Parse(text.FromString(strings.Repeat("["+strings.Repeat("., ", 199)+"#]\n", 200)), ParseOptions{})
	require.NoError(t, err)
	assert.Equal(t, 200*199, m.Open.Count())
}

func FuzzParse(f *testing.F) {
	for _, c := range parseCases {
		f.Add(c.input, uint8(0), c.options.Wall, c.options.Open, c.options.Weights)
	}
	f.Add(string(encoded(f, enlarged(f, generated(f, GenerateOptions{Kind: Perfect, Rows: 3, Cols: 3}, 1), 2, 2, 1), text.GIF)), uint8(0), "", "", false)
	f.Fuzz(func(t *testing.T, input string, format uint8, wall, open string, weights bool) {
		o := ParseOptions{}
		o.Layout = append([]string{""}, InputFormats()...)[int(format)%(len(InputFormats())+1)]
		src := text.FromString(input)
		src.Budget = budget.New(1, 1<<20)
		o.Wall, o.Open, o.Weights = wall, open, weights
		if m, err := Parse(src, o); err == nil {
			require.True(t, m.Contains(m.Start) && m.Contains(m.Goals[0]))
			requireShortest(t, m)
			view, err := ViewEnds(m, nil)
			require.NoError(t, err)
			assert.NotPanics(t, func() { shown(t, m); written(view) })
		}
	})
}

func FuzzParseScenario(f *testing.F) {
	m := generated(f, GenerateOptions{Kind: Open, Rows: 2, Cols: 3}, 0)
	f.Add("version 1\n0\tmy map\t3\t2\t0\t0\t2\t1\t2.41421\n")
	f.Fuzz(func(t *testing.T, input string) {
		for query, err := range ParseScenario(text.FromString(input), m) {
			require.True(t, err != nil || m.Contains(query.Start) && m.Contains(query.Goal))
		}
	})
}

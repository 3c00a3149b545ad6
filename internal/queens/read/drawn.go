package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// A placement has no blocked squares. Each of the other marks is a free square in some programs,
// and a queen in others.
const (
	freeMarks  = "._-·□⬜"
	queenMarks = "Qq1♛♕👑"
	otherMarks = "0oO*#xX+■⬛"
)

// marks is the alphabet of a placement that begins on that line. A square can be left empty only between delimiters.
func (s *Stream) marks(first text.Line) grid.Alphabet {
	a := grid.Alphabet{Symbols: ".Q" + freeMarks + queenMarks + otherMarks + s.Queen, Name: "'Q' or '.'", IsSquare: true}
	a.Blank, a.AllowsEmpty = freeMarks+"0", true
	if !strings.ContainsAny(first.Text, text.Bars+",;\t[") {
		a.Blank += otherMarks
	}
	return a
}

// drawn takes a board, with any size, frame and coordinates.
func (s *Stream) drawn(r *dialect.Reader) ([]board.Placement, error) {
	first, _ := r.Peek()
	label, value := cutLabel(first)
	if hasWord(first.WithText(label)) && !first.StartsWith("row") { // a prompt, whose answer was not echoed
		r.Discard(value.Indent())
		first, _ = r.Peek()
	}
	row := strings.TrimLeft(value.Trimmed().Text, digits)
	if !isRow(first) && !isRow(first.WithText(strings.ReplaceAll(row, s.Queen, ""))) && !isHeading(first) {
		return nil, dialect.ErrOtherLayout
	}
	g, err := readGrid(r, s.marks(first))
	if err != nil {
		return nil, err
	}
	p, err := s.fromMarks(r, g)
	return []board.Placement{p}, err
}

// literals takes a board, or a list of boards, as LeetCode prints them.
func (s *Stream) literals(r *dialect.Reader) (placements []board.Placement, err error) {
	first, _ := r.Peek()
	_, value := cutLabel(first)
	if !value.StartsWith("[") || strings.ContainsAny(value.Text, digits[2:]) {
		return nil, dialect.ErrOtherLayout
	}
	a := s.marks(first)
	if grid.HasBracketedRows(r, a) {
		return nil, dialect.ErrOtherLayout
	}
	r.Discard(value.Indent())
	arguments, err := r.NextArguments()
	for _, argument := range arguments {
		for _, v := range boardsIn(argument.Value) {
			for i, row := range v.Items {
				v.Items[i].IsQuoted = !row.IsList // Java and C++ print strings bare
			}
			g, err := grid.FromLiteral(argument.Doc, v, a)
			if err != nil {
				return nil, err
			}
			p, err := s.fromMarks(r, g)
			if err != nil {
				return nil, err
			}
			placements = append(placements, p)
		}
	}
	return placements, err
}

// opensSquares reports whether an indented literal is next, whose first row has each square on a line of its own.
func opensSquares(src *text.Source) bool {
	opens := func(line text.Line) bool { return line.Trimmed().Text == "[" }
	ahead := src.Fork()
	outer, _ := ahead.Next()
	inner, _ := ahead.Next()
	if !opens(outer) || !opens(inner) {
		return false
	}
	end, _ := ahead.SkipWhile(func(line text.Line) bool {
		return isRow(line) && utf8.RuneCountInString(strings.Trim(line.Text, " \t\"',")) == 1
	})
	return end.Number > inner.Number+1 && end.StartsWith("]")
}

func (s *Stream) fromMarks(r *dialect.Reader, g *grid.Grid) (board.Placement, error) {
	rows := g.PackedRows()
	queens := s.queensAmong(r, rows)
	toSymbol := func(mark rune) rune {
		if mark != '.' && strings.ContainsRune(queens, mark) {
			return 'Q'
		}
		return '.'
	}
	for i, row := range rows {
		rows[i] = strings.Map(toSymbol, row)
	}
	b, err := fromRows(g, rows)
	return board.Placement{Board: b}, err
}

// queensAmong is the marks that are queens. On a board with none of the usual ones, that may be any one of the others.
func (s *Stream) queensAmong(r *dialect.Reader, rows []string) string {
	if s.Queen != "" {
		return s.Queen
	}
	if hasAny(rows, queenMarks) || !hasAny(rows, otherMarks) || text.IsMadeOf(strings.Join(rows, ""), "0") {
		return queenMarks
	}
	var marks, flags []string
	for mark := range strings.SplitSeq(otherMarks, "") {
		if hasAny(rows, mark) {
			marks = append(marks, mark)
			flags = append(flags, "--queen "+text.ShellQuote(mark))
		}
	}
	queen := marks[r.Choose(flags...)]
	r.Assume("%s is a queen", text.Quote(queen))
	return queen
}

// isRow reports whether a line has only marks, and what stands between them.
func isRow(line text.Line) bool {
	const between = grid.Padding + text.Bars + "[]'`"
	isEmpty := text.IsMadeOf(line.Text, grid.Padding+"[]")
	return !isEmpty && text.IsMadeOf(line.Text, freeMarks+queenMarks+otherMarks+between)
}

// isHeading reports whether a line may be a board's size, as "4 4" is, or the names of its columns, as "a b c" is.
func isHeading(line text.Line) bool {
	const maxStart = 32
	names := grid.Fields(line.Text[:min(len(line.Text), maxStart)])
	countsUp := len(names) > 2 && slices.Contains([]string{"012", "123", "abc", "ABC"}, names[0]+names[1]+names[2])
	return !line.IsContinued() && (countsUp || line.IsSize() && len(text.Numbers(line.Text)) == 2)
}

// isRule reports whether a line is part of a frame, or divides placements, as "*****" does.
func isRule(line text.Line) bool {
	drawn := line.Trimmed().Text
	isFrame := grid.IsDrawing(line) && !strings.ContainsAny(drawn, "*.") // among dashes, those are squares
	return isFrame || len(drawn) > 2 && strings.ContainsAny(drawn[:1], "*#~") && text.IsMadeOf(drawn, drawn[:1])
}

package read

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// OpenSudoku reads that app's XML, which has a <game data="530070..."/> for each puzzle.
func (o Options) OpenSudoku(src *text.Source) (puzzles []Puzzle, err error) {
	if first, _ := src.Peek(); !strings.HasPrefix(first.Trimmed().Text, "<") || !strings.Contains(src.Head().Text, "<opensudoku") {
		return nil, errForeign
	}
	doc, err := src.Whole()
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(strings.NewReader(doc.Text))
	decoder.Strict = false // names often hold a bare '&'
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		start := int(decoder.InputOffset())
		number, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return puzzles, nil
		} else if err != nil {
			return nil, layout.Certain(doc.Errorf(int(decoder.InputOffset()), "the XML is damaged or cut short here"))
		}
		if element, ok := token.(xml.StartElement); ok && element.Name.Local == "game" {
			p := Puzzle{Form: LineForm, Line: doc.Number + number - 1}
			p.Grid, p.err = o.decodeGame(element, doc, start)
			puzzles = append(puzzles, p)
		}
	}
}

func (o Options) decodeGame(game xml.StartElement, doc text.Line, start int) (board.Grid, error) {
	for _, attribute := range game.Attr {
		if attribute.Name.Local == "data" && len(attribute.Value) >= longerThanARow && !strings.ContainsAny(attribute.Value, "| ") {
			if at := strings.Index(doc.Text[start:], attribute.Value); at >= 0 {
				return o.decodeLine(row{line: doc, cells: text.Characters(text.Field{Text: attribute.Value, Offset: start + at})})
			}
		}
	}
	return board.Grid{}, doc.Errorf(start, `expected a game whose data is its 81 cells, as in data="530070..."`)
}

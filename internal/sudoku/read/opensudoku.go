package read

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

func opensXML(line text.Line) bool { return line.StartsWith("<?xml", "<!", "<opensudoku") }

// OpenSudoku reads that app's XML, which has a <game data="530070..."/> for each puzzle.
func (p *Parser) OpenSudoku() ([]Puzzle, error) {
	if !opensXML(p.first) {
		return nil, dialect.ErrOtherLayout
	}
	doc, err := p.ReadRest()
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(strings.NewReader(doc.Text))
	decoder.Strict = false // names often hold a bare '&'
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var games []Puzzle
	for depth := 0; ; {
		start := int(decoder.InputOffset())
		number, _ := decoder.InputPos()
		line := doc.WithText("")
		line.Number += number - 1
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && games == nil:
			return nil, doc.ErrorfAt(0, `this XML has no puzzle; expected OpenSudoku's <game data="530070..."/>`)
		case errors.Is(err, io.EOF):
			games[0].remarks = []text.Line{doc}
			return games, nil
		case err != nil:
			return nil, doc.ErrorfAt(int(decoder.InputOffset()), "the XML is damaged or cut short here")
		}
		switch token := token.(type) {
		case xml.EndElement:
			depth--
		case xml.CharData:
			if depth == 0 && strings.TrimSpace(string(token)) != "" {
				return nil, doc.ErrorfAt(start, "this text is outside the XML; expected nothing more")
			}
		case xml.StartElement:
			depth++
			if token.Name.Local == "game" {
				games = append(games, p.readGame(token, line))
			}
		}
	}
}

// readGame reads 81 digits, or a game that the app exported: its version, and "value|notes|editable|" for each cell.
func (p *Parser) readGame(game xml.StartElement, line text.Line) Puzzle {
	puzzle := Puzzle{Form: LineForm, Line: line.FileNumber()}
	var data text.Field
	if at := slices.IndexFunc(game.Attr, func(a xml.Attr) bool { return a.Name.Local == "data" }); at >= 0 {
		data.Text = game.Attr[at].Value
	}
	if saved, isExport := strings.CutPrefix(data.Text, "version: 1"); isExport {
		data.Text, puzzle.byPlayer = readExport(saved)
	}
	if len(data.Text) < minRunLength || strings.ContainsAny(data.Text, "| \n") {
		puzzle.err = line.Errorf(`expected a game whose data is its 81 cells, ` +
			`as in data="530070...", or an export of version 1`)
		return puzzle
	}
	puzzle.Grid, puzzle.err = p.decodePacked(line, data)
	return puzzle
}

// readExport returns no cells if it is damaged. The digit of an editable cell is the player's.
func readExport(saved string) (cells string, byPlayer []int) {
	const perCell = 3
	parts := strings.Split(strings.TrimSuffix(strings.TrimSpace(saved), "|"), "|")
	if len(parts) != perCell*board.UsualCells {
		return "", nil
	}
	for cell := range slices.Chunk(parts, perCell) {
		if value, isEditable := cell[0], cell[2] == "1"; isEditable && value != "0" {
			byPlayer = append(byPlayer, len(cells))
		}
		cells += cell[0]
	}
	return cells, byPlayer
}

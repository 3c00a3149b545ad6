package picture

import "puzzlekit/internal/text"

// wordsShare is the most of a slot's height that a list takes from its board.
const wordsShare = 0.4

// wordList is words that read down columns of one width.
type wordList struct {
	words             []string
	rows              int
	size, columnWidth float64
}

// height includes an empty line above the list.
func (l wordList) height() float64 {
	if l.rows == 0 {
		return 0
	}
	return float64(l.rows+1) * l.size * lineSpacing
}

// fitWords finds the largest type in which the words fit under a board.
func (doc *document) fitWords(words []string, slot box) wordList {
	const largest, smallest, mostColumns = 14.0, 5.0, 6
	if len(words) == 0 {
		return wordList{}
	}
	l := wordList{words: make([]string, len(words))}
	widest := 0.0 // in the size of the type
	for i, word := range words {
		l.words[i] = text.Printable(word)
		widest = max(widest, doc.measure(l.words[i], lettering{size: 1}))
	}
	for l.size = min(largest, max(smallest, slot.width/24)); l.size >= smallest; l.size -= 0.5 {
		l.columnWidth = (widest + wordGap) * l.size
		if columns := min(mostColumns, int((slot.width+wordGap*l.size)/l.columnWidth)); columns > 0 {
			l.rows = (len(words) + columns - 1) / columns
			if l.height() <= wordsShare*slot.height {
				return l
			}
		}
	}
	doc.SetErrorf("%s will not fit under the board; expected fewer or shorter ones, or a lower --per-page",
		text.Plural(len(words), "word"))
	return wordList{}
}

// wordGap is between two columns, in the size of the type.
const wordGap = 2

func (doc *document) words(l wordList, room box) {
	if l.rows == 0 {
		return
	}
	columns := (len(l.words) + l.rows - 1) / l.rows
	left := room.x + (room.width-float64(columns)*l.columnWidth+wordGap*l.size)/2
	for i, word := range l.words {
		at := Point{left + float64(i/l.rows)*l.columnWidth, room.y + (float64(i%l.rows)+1.7)*l.size*lineSpacing}
		doc.write(word, at, lettering{size: l.size, color: Ink})
	}
}

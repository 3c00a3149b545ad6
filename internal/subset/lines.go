package subset

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	// Text up to these lengths is copied whole, by fixed moves and with no call.
	shortWord = 8
	shortTail = 32
	shortStem = 64
)

// appendWord appends the text of an item.
type appendWord func(line []byte, item int) []byte

// Lines writes each subset as a line with a word for each item. It keeps the last line, and formats
// only the words that change: after "1 2 3", the line "1 2 4" needs only its "4".
type Lines struct {
	appendWord appendWord
	separator  byte
	itemCount  int
	words      []word // by item; nil until the second line, since one answer has no use for it
	line       []byte // words, each with the separator after it
	ends       []int  // ends[i] is the length of the first i words of line
	tails      *[64]tail
	hasWritten bool
}

type word struct {
	short  uint64 // its bytes, the first lowest
	length int    // with the separator; 0 if the word is long, or not made yet
}

// remember keeps the text of a word, if it is short.
func (w *word) remember(text []byte) {
	if len(text) <= shortWord {
		var short [shortWord]byte
		w.length = copy(short[:], text)
		w.short = binary.LittleEndian.Uint64(short[:])
	}
}

// tail is the end of a line, with its newline.
type tail struct {
	short [shortTail]byte
	text  []byte
}

func newLines(in Input, separator byte, appendWord appendWord) *Lines {
	return &Lines{appendWord: appendWord, separator: separator, itemCount: len(in.Values)}
}

// Append appends the next line of a listing.
func (l *Lines) Append(dst []byte, s Subset) []byte { return append(l.appendJoined(dst, s), '\n') }

// appendJoined appends the words of the next subset, with the separator between them.
func (l *Lines) appendJoined(dst []byte, s Subset) []byte {
	if l.hasWritten {
		l.moveTo(s)
		dst = append(dst, l.line...)
	} else {
		dst = l.appendWords(slices.Grow(dst, shortWord*len(s.Items)), s.Items)
	}
	l.hasWritten = true
	if len(s.Items) == 0 {
		return dst
	}
	return dst[:len(dst)-1]
}

func (l *Lines) appendWords(line []byte, items []int) []byte {
	for _, item := range items {
		line = append(l.appendWord(line, item), l.separator)
	}
	return line
}

// moveTo makes line the words of a subset.
func (l *Lines) moveTo(found Subset) {
	if l.words == nil {
		l.words = make([]word, l.itemCount)
		found.Shared = 0
	}
	if missing := len(found.Items) + 1 - len(l.ends); missing > 0 {
		l.ends = append(l.ends, make([]int, missing)...)
	}
	line := l.line[:l.ends[found.Shared]]
	for i := found.Shared; i < len(found.Items); i++ {
		item, end := found.Items[i], len(line)
		if w := &l.words[item]; w.length > 0 {
			line = binary.LittleEndian.AppendUint64(line, w.short)[:end+w.length]
		} else {
			line = l.appendWords(line, found.Items[i:i+1])
			w.remember(line[end:])
		}
		l.ends[i+1] = len(line)
	}
	l.line = line
}

// AppendFamily appends the next lines of a listing.
func (l *Lines) AppendFamily(dst []byte, f Family) []byte {
	if l.tails == nil {
		l.makeTails(f.Tails)
	}
	l.moveTo(f.Stem)
	for rest := f.Fitting; rest != 0; rest &= rest - 1 {
		dst, rest = appendShortLines(dst, l.line, l.tails, rest)
		if rest != 0 {
			dst = append(dst, l.line...)
			dst = append(dst, l.tails[bits.TrailingZeros64(rest)].text...)
		}
	}
	l.hasWritten = true
	return dst
}

func (l *Lines) makeTails(all [][]int) {
	l.tails = new([64]tail)
	for i, items := range all {
		t := &l.tails[i]
		t.text = l.appendWords(nil, items)
		t.text[len(t.text)-1] = '\n'
		copy(t.short[:], t.text)
	}
}

// appendShortLines appends the stem with each of the chosen tails, and returns those that are left
// when it meets text that is not short.
func appendShortLines(buffer, stem []byte, tails *[64]tail, chosen uint64) (grown []byte, left uint64) {
	const shortLine = shortStem + shortTail
	if len(stem) > shortStem {
		return buffer, chosen
	}
	var short [shortStem]byte
	copy(short[:], stem)
	end := len(buffer)
	buffer = slices.Grow(buffer, len(tails)*shortLine)
	for ; chosen != 0; chosen &= chosen - 1 {
		t := &tails[bits.TrailingZeros64(chosen)%len(tails)]
		if len(t.text) > shortTail {
			break
		}
		line, text := (*[shortLine]byte)(buffer[end:end+shortLine]), t.short
		*(*[shortStem]byte)(line[:]) = short
		*(*[shortTail]byte)(line[len(stem):]) = text
		end += len(stem) + len(t.text)
	}
	return buffer[:end], chosen
}

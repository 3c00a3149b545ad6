package subsetcmd

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/subset"
)

const (
	gatherBytes = 60 << 10
	// Text up to these lengths is copied whole, by fixed moves and with no call.
	shortWord = 8
	shortTail = 32
	shortStem = 64
)

// appendWord appends the text of an item.
type appendWord func(line []byte, item int) []byte

// lines writes a subset a line, a word an item. It keeps the last line, and makes only the words
// after those that the next subset shares.
type lines struct {
	s          *run.Session
	appendWord appendWord
	items      int
	words      []word // by item; nil until the second line, since one answer has no use for it
	line       []byte // words, each with a space after it
	ends       []int  // of so many words in line
	tails      *[64]tail
	buffer     []byte
	gather     int // bytes to hold before writing
	hasWritten bool
	err        error
}

type word struct {
	short  uint64 // its bytes, the first lowest
	length int    // with the space; 0 if the word is long, or not made yet
}

// tail is the end of a line, with its newline.
type tail struct {
	short [shortTail]byte
	text  []byte
}

func newLines(s *run.Session, p subset.Problem, appendWord appendWord) writer {
	l := &lines{s: s, appendWord: appendWord, items: len(p.Values)}
	// Under two bounds the next subset may be long in coming, so each goes out at once.
	if p.Min == nil || p.Max == nil {
		l.gather = gatherBytes
	}
	return writer{write: l.write, writeFamily: l.writeFamily, close: l.close}
}

func (l *lines) write(found subset.Subset) bool {
	if l.hasWritten {
		l.moveTo(found)
		l.buffer = append(l.buffer, l.line...)
	} else {
		l.buffer = l.appendWords(make([]byte, 0, shortWord*len(found.Items)), found.Items)
	}
	if l.hasWritten = true; len(found.Items) == 0 {
		l.buffer = append(l.buffer, ' ')
	}
	l.buffer[len(l.buffer)-1] = '\n'
	return len(l.buffer) < l.gather || l.flush()
}

func (l *lines) appendWords(line []byte, items []int) []byte {
	for _, item := range items {
		line = append(l.appendWord(line, item), ' ')
	}
	return line
}

// moveTo makes line the words of a subset.
func (l *lines) moveTo(found subset.Subset) {
	if l.words == nil {
		l.words, l.ends, found.Shared = make([]word, l.items), make([]int, l.items+1), 0
	}
	line := l.line[:l.ends[found.Shared]]
	for i := found.Shared; i < len(found.Items); i++ {
		item, end := found.Items[i], len(line)
		if w := &l.words[item]; w.length > 0 {
			line = binary.LittleEndian.AppendUint64(line, w.short)[:end+w.length]
		} else if line = l.appendWords(line, found.Items[i:i+1]); len(line)-end <= shortWord {
			var short [shortWord]byte
			w.length = copy(short[:], line[end:])
			w.short = binary.LittleEndian.Uint64(short[:])
		}
		l.ends[i+1] = len(line)
	}
	l.line = line
}

func (l *lines) writeFamily(f subset.Family) bool {
	if l.tails == nil {
		l.makeTails(f.Tails)
	}
	l.moveTo(f.Stem)
	for rest := f.Fitting; rest != 0; rest &= rest - 1 {
		if l.buffer, rest = appendShortLines(l.buffer, l.line, l.tails, rest); rest != 0 {
			l.buffer = append(append(l.buffer, l.line...), l.tails[bits.TrailingZeros64(rest)].text...)
		}
	}
	l.hasWritten = true
	return len(l.buffer) < l.gather || l.flush()
}

func (l *lines) makeTails(all [][]int) {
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

func (l *lines) flush() bool {
	l.err, l.buffer = l.s.Out.Put(l.buffer), l.buffer[:0]
	return l.err == nil
}

func (l *lines) close(isWholeListing bool) error {
	if l.flush(); isWholeListing && !l.hasWritten {
		l.s.MarkUnsolved()
	}
	return l.err
}

package subsetcmd

import (
	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/subset"
)

const (
	gatherBytes = 60 << 10
	shortLine   = 64 // a line of up to this many bytes is copied by a fixed move, with no call
	shortWord   = 8
)

// lines writes a subset a line, a word an item. It keeps the last line, and makes only the words
// after those that the next subset shares.
type lines struct {
	s          *run.Session
	wordOf     func(item int) string
	words      []word // by item
	hasWritten bool
	line       []byte // words, each with a space after it, and then room
	ends       []int  // of so many words in line
	buffer     []byte
	gather     int // bytes to hold before writing
	err        error
}

type word struct {
	short  [shortWord]byte
	length int // with the space; 0 if the word is long, or not made yet
}

func newLines(s *run.Session, p subset.Problem, wordOf func(item int) string) writer {
	l := &lines{s: s, wordOf: wordOf, words: make([]word, len(p.Values)), line: make([]byte, shortLine+shortWord), ends: make([]int, len(p.Values)+1)}
	// Under two bounds the next subset may be long in coming, so each goes out at once.
	if p.Min == nil || p.Max == nil {
		l.gather = gatherBytes
	}
	return writer{l.write, l.close}
}

func (l *lines) write(found subset.Subset) bool {
	end := l.ends[found.Shared]
	for i := found.Shared; i < len(found.Items); i++ {
		if w := &l.words[found.Items[i]]; w.length > 0 && end+shortWord <= len(l.line) {
			*(*[shortWord]byte)(l.line[end:]) = w.short
			end += w.length
		} else {
			end = l.addWord(found.Items[i], end)
		}
		l.ends[i+1] = end
	}
	at, length := len(l.buffer), max(end, 1)
	if end <= shortLine && at+shortLine <= cap(l.buffer) {
		*(*[shortLine]byte)(l.buffer[at : at+shortLine]) = [shortLine]byte(l.line)
		l.buffer = l.buffer[:at+length]
	} else {
		l.buffer = append(l.buffer, l.line[:length]...)
	}
	l.buffer[at+length-1] = '\n'
	return len(l.buffer) < l.gather || l.flush()
}

func (l *lines) addWord(item, end int) int {
	l.line = append(append(l.line[:end], l.wordOf(item)...), ' ')
	made := l.line[end:]
	if len(made) <= shortWord {
		l.words[item].length = copy(l.words[item].short[:], made)
	}
	l.line = l.line[:cap(l.line)]
	return end + len(made)
}

func (l *lines) flush() bool {
	l.hasWritten = l.hasWritten || len(l.buffer) > 0
	l.err, l.buffer = l.s.Out.Put(l.buffer), l.buffer[:0]
	return l.err == nil
}

func (l *lines) close(isWholeListing bool) error {
	if l.flush(); isWholeListing && !l.hasWritten {
		l.s.MarkUnsolved()
	}
	return l.err
}

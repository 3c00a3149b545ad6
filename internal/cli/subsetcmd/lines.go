package subsetcmd

import (
	"encoding/binary"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/subset"
)

const (
	gatherBytes = 60 << 10
	shortLine   = 64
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

// chunk is what the compiler moves in one instruction.
type chunk = [16]byte

type word struct {
	short  uint64 // its bytes, the first lowest
	length int    // with the space; 0 if the word is long, or not made yet
}

// newLines stays out of line: the compiler inlines nothing into a closure that it has copied.
//
//go:noinline
func newLines(s *run.Session, p subset.Problem, wordOf func(item int) string) writer {
	n := len(p.Values)
	l := &lines{s: s, wordOf: wordOf, words: make([]word, n), line: make([]byte, shortLine), ends: make([]int, n+1)}
	// Under two bounds the next subset may be long in coming, so each goes out at once.
	if p.Min == nil || p.Max == nil {
		l.gather = gatherBytes
	}
	// Most lines are short and have one new word. Those are made by fixed moves, with no call.
	return writer{close: l.close, write: func(found subset.Subset) bool {
		size, at := found.Shared+1, len(l.buffer)
		if size != len(found.Items) || at >= l.gather || at+shortLine > cap(l.buffer) {
			return l.write(found)
		}
		w, end := &l.words[found.Items[size-1]], uint(l.ends[size-1])
		length := end + uint(w.length)
		if end > shortLine-shortWord || w.length == 0 {
			return l.write(found)
		}
		line, out := (*[shortLine]byte)(l.line), (*[shortLine]byte)(l.buffer[at:at+shortLine])
		*(*chunk)(out[0:]) = chunk(line[0:])
		*(*chunk)(out[16:]) = chunk(line[16:])
		*(*chunk)(out[32:]) = chunk(line[32:])
		*(*chunk)(out[48:]) = chunk(line[48:])
		// The word is written twice, since reading it back so soon would stall the copy.
		binary.LittleEndian.PutUint64(line[end:][:shortWord:shortWord], w.short)
		binary.LittleEndian.PutUint64(out[end:][:shortWord:shortWord], w.short)
		out[(length-1)%shortLine] = '\n'
		l.ends[size], l.buffer = int(length), l.buffer[:at+int(length)]
		return true
	}}
}

func (l *lines) write(found subset.Subset) bool {
	end := l.ends[found.Shared]
	for i := found.Shared; i < len(found.Items); i++ {
		if w := &l.words[found.Items[i]]; w.length > 0 && end+shortWord <= len(l.line) {
			binary.LittleEndian.PutUint64(l.line[end:], w.short)
			end += w.length
		} else {
			end = l.addWord(found.Items[i], end)
		}
		l.ends[i+1] = end
	}
	l.buffer = append(append(l.buffer, l.line[:max(end-1, 0)]...), '\n')
	return len(l.buffer) < l.gather || l.flush()
}

func (l *lines) addWord(item, end int) int {
	l.line = append(append(l.line[:end], l.wordOf(item)...), ' ')
	made := l.line[end:]
	if len(made) <= shortWord {
		var short [shortWord]byte
		copy(short[:], made)
		l.words[item] = word{binary.LittleEndian.Uint64(short[:]), len(made)}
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

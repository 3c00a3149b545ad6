package read

import (
	"image"
	"strings"
	"sync"

	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/text"
)

// runReader reads the body of an RLE file.
//
// In a soup, whether the next byte is a digit, a b or an o is a coin toss, and branching on it
// would take longer than running the soup for hundreds of generations. So bytes go eight at a time
// through a table, and only what the table lacks goes through the plain reader.
type runReader struct {
	draft   *Draft
	builder *plane.Builder
	x, y    int
	width   int // of the rows above
	count   int // that waits for its tag; 0 if none does
	isDone  bool
}

const chunkBytes = 8

// size is that of the runs so far.
func (r *runReader) size() image.Point { return image.Pt(max(r.width, r.x), r.y+min(r.x, 1)) }

// read takes all up to the "!".
func (r *runReader) read(src *text.Source) error {
	var err, errIfEnded error
	src.Skim(func() (wantsMore bool) {
		block := src.Buffered()
		var taken int
		taken, err = r.readBlock(block)
		r.draft.discard(src, taken)
		// The error is made now, because the block is soon overwritten. A block of blanks keeps the earlier one.
		if end := len(strings.TrimRight(block.Text, " \t\n")); r.count > 0 && end > 0 {
			errIfEnded = block.ErrorfAt(end, "the input ends after a count; expected 'b', 'o' or '$'")
		}
		return err == nil && !r.isDone
	})
	switch {
	case err != nil || r.isDone:
		return err
	case r.count > 0 && src.Err() == nil:
		return errIfEnded
	}
	return src.Err()
}

func (r *runReader) readBlock(block text.Line) (at int, err error) {
	for at < len(block.Text) && !r.isDone && err == nil {
		if at > 0 && r.count == 0 {
			at = r.readShortRuns(block.Text, at)
		}
		for end := min(at+chunkBytes, len(block.Text)); at < end && err == nil && !r.isDone; {
			at, err = r.readByte(block, at)
		}
	}
	return at, err
}

// readByte is the plain reader. It returns the index of the next byte to read.
func (r *runReader) readByte(lines text.Line, at int) (int, error) {
	c, length := lines.Text[at], max(1, r.count)
	isState := func(c byte) bool { return c >= 'A' && c <= 'X' }
	isPrefix := c >= 'p' && c <= 'y' // of a state's letter, unless it stands alone
	var isAlive, isKnown bool
	if isState(c) {
		isAlive, isKnown = r.draft.isAlive(int(c-'A') + 1)
	} else if isPrefix && isState(lines.Text[at+1]) {
		const letters = 24
		isAlive, isKnown = r.draft.isAlive(letters*int(c-'o') + int(lines.Text[at+1]-'A') + 1)
	}
	switch {
	case c == ' ' || c == '\t' || c == '\n':
		return at + 1, nil
	case c == '0' && r.count == 0:
		return at, lines.ErrorfAt(at, "a count starts with 0; expected 1 or more")
	case c >= '0' && c <= '9':
		if r.count > pattern.MaxSpan/10 {
			return at, lines.ErrorfAt(at, "the run is longer than %d cells, the limit", pattern.MaxSpan)
		}
		r.count = r.count*10 + int(c-'0')
		return at + 1, nil
	case c == '#' && r.count == 0 && (at == 0 || lines.Text[at-1] == '\n'):
		return at + strings.IndexByte(lines.Text[at:], '\n') + 1, nil
	case c == 'b' || c == '.' || isKnown && !isAlive:
		r.x += length
	case c == 'o' || isKnown || isPrefix && !isState(lines.Text[at+1]):
		r.builder.PutRun(plane.Run{X: r.x, Y: r.y, Length: length})
		r.x += length
	case c == '$':
		r.width = max(r.width, r.x)
		r.x, r.y = 0, r.y+length
	case c == '!':
		r.isDone = true
	case isPrefix || isState(c):
		return at, lines.ErrorfAt(at,
			"%q marks a cell of a multi-state rule, which is not supported; expected 'b' or 'o'", c)
	default:
		return at, lines.ErrorfAt(at,
			"unexpected %q; expected a count, 'b', 'o', '$' or '!'", text.FirstRune(lines.Text[at:]))
	}
	r.count = 0
	if isPrefix && isKnown {
		at++
	}
	if max(r.x, r.y) > pattern.MaxSpan {
		return at, lines.ErrorfAt(at, "the pattern spans more than %d cells, the limit", pattern.MaxSpan)
	}
	return at + 1, r.builder.Err()
}

// shortRuns says what a byte adds to a row, given the byte before it. Bits 0 to 7 of an entry are
// the number of cells, and bits 16 up are the cells. The entries of a chunk can be added up.
type shortRuns struct {
	after   [256]uint16      // where the entries after each byte start
	entries [16 * 256]uint32 // for no count, then for the counts 1 to 9
}

const (
	lengthBits = 0x00ff
	notShort   = 0x0100
	faultBits  = 0xff00
)

var shortRunTable = sync.OnceValue(func() *shortRuns {
	t := new(shortRuns)
	for count := range 10 {
		entries, length := t.entries[count*256:][:256], uint32(max(1, count))
		for c := range entries {
			entries[c] = notShort
		}
		live := length | (1<<length-1)<<16
		entries['b'], entries['.'] = length, length
		entries['o'], entries['A'] = live, live
		if count > 0 {
			t.after['0'+count] = uint16(count * 256)
			t.entries['0'+count] = 0
		}
	}
	t.entries['\n'], t.entries[' '] = 0, 0
	return t
})

// readShortRuns reads whole chunks of runs of under 10 cells in one row, and returns where it stopped.
func (r *runReader) readShortRuns(s string, at int) int {
	t := shortRunTable()
	var word uint64
	var filled uint
	for ; at+chunkBytes <= len(s); at += chunkBytes {
		cells, total := t.decode(s[at-1:][:chunkBytes+1])
		if total&faultBits != 0 {
			break
		}
		word |= cells << (filled % 64)
		length := uint(total & lengthBits)
		filled += length
		if filled >= 64 {
			r.builder.Put(r.x, r.y, word)
			r.x, filled = r.x+64, filled-64
			word = cells >> ((length - filled) % 64)
		}
	}
	r.builder.Put(r.x, r.y, word)
	r.x += int(filled)
	if t.after[s[at-1]] != 0 {
		return at - 1 // the count is read again with its tag
	}
	return at
}

// decode takes a chunk with the byte before it. It goes backwards, so that each run is shifted in at bit 0.
func (t *shortRuns) decode(chunk string) (cells uint64, total uint32) {
	_ = chunk[chunkBytes]
	add := func(before, c byte) {
		entry := t.entries[(uint(t.after[before])+uint(c))%uint(len(t.entries))]
		cells, total = cells<<(entry%64)|uint64(entry>>16), total+entry
	}
	add(chunk[7], chunk[8])
	add(chunk[6], chunk[7])
	add(chunk[5], chunk[6])
	add(chunk[4], chunk[5])
	add(chunk[3], chunk[4])
	add(chunk[2], chunk[3])
	add(chunk[1], chunk[2])
	add(chunk[0], chunk[1])
	return cells, total
}

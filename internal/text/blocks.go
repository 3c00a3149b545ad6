package text

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
	"unsafe"
)

// Skim calls take on [Source.Buffered], and again on each next block for as long as it discards all and
// asks for more. take must keep none of the text, and read no further: these blocks share their memory,
// since collecting a fresh one for each would cost a fast reader a third of its time.
func (s *Source) Skim(take func() (wantsMore bool)) {
	s.spare = []byte{}
	for take() && s.pending == "" && s.err == nil {
		s.pending = s.readBlock()
	}
	s.spare = nil // so what is left of the last block is never written over
}

// readBlock waits for at least one more whole line. It returns "" when there are no more.
func (s *Source) readBlock() string {
	if s.parent != nil {
		return s.borrow()
	}
	if kind := s.Kind(); kind != Text {
		s.refuse("this is %s; expected text", kind)
	}
	for s.err == nil {
		fresh := s.readRaw()
		switch zero := bytes.IndexByte(fresh, 0); {
		case zero >= 0: // the lines before it are good, however they arrived
			block := s.decode(lastLineEnd(s.raw[:len(s.raw)-len(fresh)+zero+1]) + 1)
			s.err = s.line(s.pending+block).Errorf(len(s.pending+block), "this is binary data (it holds a zero byte); expected text")
			return block
		case errors.Is(s.err, io.EOF) && len(s.raw) > 0:
			if s.raw[len(s.raw)-1] != '\n' {
				s.raw = append(s.raw, '\n')
			}
			return s.decode(len(s.raw))
		case hasLineEnd(s.raw[max(0, len(s.raw)-len(fresh)-1):]):
			return s.decode(lastLineEnd(s.raw) + 1)
		case s.BreaksLongLines && len(s.raw) > pieceBytes && bytes.ContainsAny(fresh, " ,"):
			return s.decode(bytes.LastIndexAny(s.raw, " ,")+1) + Continuation + "\n"
		case len(s.raw) > MaxLineBytes:
			s.refuse("the line is longer than %d MiB, the limit", MaxLineBytes>>20)
		}
	}
	return ""
}

// readRaw reads once, and returns the part of s.raw that is new.
func (s *Source) readRaw() []byte {
	kept := len(s.raw)
	if s.raw == nil {
		s.raw = make([]byte, 0, firstBlockBytes)
	}
	n, err := s.reader.Read(s.raw[kept:cap(s.raw)])
	s.raw = s.raw[:kept+n]
	if err != nil {
		s.fail(err)
	}
	if len(s.raw) == cap(s.raw) && (cap(s.raw) < blockBytes || !hasLineEnd(s.raw[kept:])) && len(s.raw) <= MaxLineBytes {
		s.raw = append(make([]byte, 0, min(2*cap(s.raw), MaxLineBytes)+1), s.raw...)
	}
	return s.raw[kept:]
}

// hasLineEnd and lastLineEnd pass over a CR at the very end, since an LF may yet follow it.
func hasLineEnd(b []byte) bool {
	return bytes.IndexByte(b, '\n') >= 0 || bytes.IndexByte(bytes.TrimRight(b, "\r"), '\r') >= 0
}

func lastLineEnd(b []byte) int {
	end := bytes.LastIndexByte(b, '\n')
	if rest := bytes.TrimRight(b[end+1:], "\r"); bytes.IndexByte(rest, '\r') >= 0 { // searching forwards is vectorised
		end += 1 + bytes.LastIndexByte(rest, '\r')
	}
	return end
}

// decode moves the first n raw bytes, which are whole lines, into a block.
func (s *Source) decode(n int) string {
	seen, normal, isUTF8 := unionOfBits(s.raw[:n]), s.spare[:0], true
	if seen < utf8.RuneSelf && bytes.IndexByte(s.raw[:n], '\r') < 0 {
		normal = append(normal, s.raw[:n]...)
	} else {
		normal, isUTF8 = normalize(normal, s.raw[:n], !s.KeepsWideForms)
	}
	if s.spare != nil {
		s.spare = normal
	}
	block := unsafe.String(unsafe.SliceData(normal), len(normal))
	s.raw = s.raw[:copy(s.raw, s.raw[n:])]
	if !isUTF8 {
		s.noteGuess("Windows-1252")
	}
	if s.Encoding.table != nil {
		if at := strings.IndexRune(block, utf8.RuneError); at >= 0 {
			s.err = s.line(s.pending+block).Errorf(len(s.pending)+at, "these bytes are not %s; expected another --encoding", s.Encoding.name)
			return block[:strings.LastIndexByte(block[:at], '\n')+1]
		}
	}
	if !s.KeepsWrapping && (seen >= '@' || s.isQuotedMail || !s.hasBegun || strings.HasSuffix(block, endOfDOS+"\n")) { // digits and dots, as in the largest inputs, hold no other
		block = s.unwrap(block, !s.hasBegun)
	}
	s.hasBegun = true
	if strings.TrimLeft(block, Blanks+"\n") != "" {
		s.blank = 0
	} else if s.blank += n; s.blank > MaxBlankBytes {
		s.refuse("more than %d MiB of empty lines in a row, the limit", MaxBlankBytes>>20)
	}
	return block
}

func (s *Source) noteGuess(encoding string) {
	if !s.hasGuessed {
		s.Notef("this is not UTF-8, and was read as %s; --encoding names another", encoding)
	}
	s.hasGuessed = true
}

func (s *Source) fail(err error) {
	switch {
	case errors.Is(err, io.EOF):
		s.err = io.EOF
	case errors.Is(err, io.ErrUnexpectedEOF):
		s.err = fmt.Errorf("%s: the compressed data is cut short", s.name)
	default:
		s.err = fmt.Errorf("%s: %w", s.name, err)
	}
}

func (s *Source) refuse(format string, args ...any) {
	s.err = s.Buffered().Errorf(len(s.pending), format, args...)
}

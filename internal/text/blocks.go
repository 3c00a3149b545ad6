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

const (
	firstBlockBytes = 4 << 10 // most inputs are tiny, and fresh memory costs start-up time
	pieceBytes      = 1 << 20 // of a long line, under [Source.BreaksLongLines]
	blockBytes      = 128 << 10
)

// Skim calls take on [Source.Buffered], and again on each next block for as long as it discards all and
// asks for more. take must keep none of the text, and read no further: these blocks share their memory,
// since collecting a fresh one for each would cost a fast reader a third of its time.
func (s *Source) Skim(take func() (wantsMore bool)) {
	if !s.isFork { // a fork's origin still needs the blocks
		s.spare = []byte{}
	}
	for take() && s.pending == "" {
		s.pending = s.nextBlock()
		if s.pending == "" {
			break
		}
	}
	s.spare = nil // so what is left of the last block is never written over
}

// nextBlock waits for at least one more whole line. It returns "" when there are no more.
func (s *Source) nextBlock() string {
	for s.block.next == nil && s.err == nil {
		if lines := s.readBlock(); lines != "" {
			s.block.next = &block{text: lines}
		}
		if err := s.CheckBudget(s.held); err != nil {
			s.err = err
		}
	}
	if s.block.next == nil {
		return ""
	}
	s.block = s.block.next
	if s.isFork {
		s.held += len(s.block.text)
	}
	return s.block.text
}

// readBlock reads once, and returns the lines that this completes.
func (s *Source) readBlock() string {
	if kind := s.Kind(); kind != Text {
		s.refuse("this is %s; expected text", kind)
	}
	if s.err != nil {
		return ""
	}
	fresh := s.readRaw()
	kept := len(s.raw) - len(fresh)
	zero := bytes.IndexByte(fresh, 0)
	switch {
	case zero >= 0: // the lines before it are good, however they arrived
		s.err = nil
		lines := s.decode(lastLineEnd(s.raw[:kept+zero+1]) + 1)
		if s.err == nil {
			s.err = s.line(lines).ErrorfAt(len(lines),
				"this is binary data (it holds a zero byte); expected text, or an --encoding such as utf-16le")
		}
		return lines
	case errors.Is(s.err, io.EOF) && len(s.raw) > 0:
		if s.raw[len(s.raw)-1] != '\n' {
			s.raw = append(s.raw, '\n')
		}
		return s.decode(len(s.raw))
	case hasLineEnd(s.raw[max(0, kept-1):]):
		return s.decode(lastLineEnd(s.raw) + 1)
	case s.BreaksLongLines && len(s.raw) > pieceBytes && bytes.ContainsAny(fresh, " ,"):
		end := bytes.LastIndexAny(s.raw[:len(s.raw)-1], " ,") + 1 // a byte stays, so that a last piece ends the line
		if piece := s.decode(end); piece != "" {
			return piece + Continuation + "\n"
		}
	case len(s.raw) > MaxLineBytes:
		s.refuse("the line is longer than %d MiB, the limit", MaxLineBytes>>20)
	}
	return ""
}

// readRaw takes what has arrived, and returns the part of s.raw that is new.
func (s *Source) readRaw() []byte {
	kept := len(s.raw)
	if s.raw == nil {
		s.raw = make([]byte, 0, firstBlockBytes)
	}
	for { // the decoder hands over only a few pages at a time
		n, err := s.reader.Read(s.raw[len(s.raw):cap(s.raw)])
		s.raw = s.raw[:len(s.raw)+n]
		if err != nil {
			s.fail(err)
			break
		}
		if len(s.raw) == cap(s.raw) || s.content.Buffered() == 0 {
			break
		}
	}
	isFull := len(s.raw) == cap(s.raw) && len(s.raw) <= MaxLineBytes
	if isFull && (cap(s.raw) < blockBytes || !hasLineEnd(s.raw[kept:])) {
		larger := make([]byte, 0, min(2*cap(s.raw), MaxLineBytes)+1)
		s.raw = append(larger, s.raw...)
	}
	return s.raw[kept:]
}

// hasLineEnd and lastLineEnd pass over a CR at the very end, since an LF may yet follow it.
func hasLineEnd(b []byte) bool {
	return bytes.IndexByte(b, '\n') >= 0 || bytes.IndexByte(bytes.TrimRight(b, "\r"), '\r') >= 0
}

func lastLineEnd(b []byte) int {
	end := bytes.LastIndexByte(b, '\n')
	rest := bytes.TrimRight(b[end+1:], "\r")
	if bytes.IndexByte(rest, '\r') >= 0 { // searching forwards is vectorised
		end += 1 + bytes.LastIndexByte(rest, '\r')
	}
	return end
}

// decode moves the first n raw bytes, which are whole lines, into a block.
func (s *Source) decode(n int) string {
	seen := unionOfBits(s.raw[:n])
	normal := s.spare[:0]
	next := s.raw // the memory for the rest, and for the next read
	switch {
	case seen >= utf8.RuneSelf || bytes.IndexByte(s.raw[:n], '\r') >= 0:
		normal = normalize(normal, s.raw[:n], !s.KeepsWideForms)
	case s.spare != nil:
		normal, next = s.raw[:n], s.spare // they change places, which saves a copy
		if cap(next) < cap(s.raw) {
			next = make([]byte, 0, cap(s.raw))
		}
	default:
		normal = append(normal, s.raw[:n]...)
	}
	if s.spare != nil {
		s.spare = normal
	}
	s.raw = append(next[:0], s.raw[n:]...)
	lines := s.keepSelected(unsafe.String(unsafe.SliceData(normal), len(normal)))
	if lines == "" {
		return ""
	}
	// Digits and dots, as in the largest inputs, hold no wrapping.
	mayBeWrapped := seen >= '@' || s.isQuotedMail || !s.hasBegun || strings.HasSuffix(lines, endOfDOS+"\n")
	if mayBeWrapped && !s.KeepsWrapping {
		lines = s.unwrap(lines, !s.hasBegun)
	}
	s.hasBegun = true
	s.blank += n
	if !IsMadeOf(lines, Blanks+"\n") {
		s.blank = 0
	}
	if s.blank > MaxBlankBytes {
		s.refuse("more than %d MiB of empty lines in a row, the limit", MaxBlankBytes>>20)
	}
	return lines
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

// refuse ends the input with an error at the next line.
func (s *Source) refuse(format string, args ...any) {
	s.err = s.line("").ErrorfAt(0, format, args...)
}

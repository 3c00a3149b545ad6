package text

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"io"
	"slices"

	"golang.org/x/text/transform"
)

// Kind is what a file holds, going by its first bytes.
type Kind string

// The kinds that a reader may want to tell apart. Other values only name a file in a refusal.
const (
	Text Kind = "text"
	PNG  Kind = "a PNG image"
	GIF  Kind = "a GIF image"
	JPEG Kind = "a JPEG image"
	BMP  Kind = "a BMP image"
	WebP Kind = "a WebP image"

	gzipped Kind = "gzip data"
)

// signature is how a kind of file begins. A '?' stands for any byte.
type signature struct {
	magic string
	kind  Kind
}

var signatures = []signature{
	{"\x1f\x8b", gzipped},
	{"\x89PNG", PNG},
	{"GIF87a", GIF},
	{"GIF89a", GIF},
	{"\xff\xd8\xff", JPEG},
	{"BM????\x00\x00\x00\x00", BMP},
	{"RIFF????WEBP", WebP},
	{"PK\x03\x04", "a zip archive or an office document (unpack it, or save it as text or CSV)"},
	{"\xd0\xcf\x11\xe0", "an office document (save it as text or CSV)"},
	{"%PDF-", "a PDF document"},
	{`{\rtf`, "an RTF document (save it as plain text)"},
}

func (s signature) matchesPrefix(head []byte) bool {
	for i := range min(len(head), len(s.magic)) {
		if s.magic[i] != '?' && s.magic[i] != head[i] {
			return false
		}
	}
	return true
}

// Kind tells text from images.
func (s *Source) Kind() Kind {
	if s.kind != "" {
		return s.kind
	}
	if err := s.open(); err != nil {
		s.kind = Text
		s.fail(err)
	}
	s.reader = transform.NewReader(s.content, s.Encoding.decoder())
	return s.kind
}

// Binary returns the content of an input whose [Source.Kind] is not [Text].
func (s *Source) Binary() io.Reader {
	s.Kind()
	return s.content
}

// open takes off gzip, and finds the kind of what is left.
func (s *Source) open() (err error) {
	s.content, s.kind, err = sniff(s.reader)
	if s.kind != gzipped {
		return err
	}
	unzipped, err := gzip.NewReader(s.content)
	if err != nil {
		return err
	}
	s.content, s.kind, err = sniff(unzipped)
	return err
}

// sniff waits for no more bytes than tell the kind, so that a program that writes one short puzzle
// and waits is answered.
func sniff(r io.Reader) (*bufio.Reader, Kind, error) {
	buffered := bufio.NewReaderSize(r, blockBytes)
	for size := 2; ; size++ {
		head, err := buffered.Peek(size)
		if err == io.EOF {
			return bufio.NewReader(bytes.NewReader(head)), Text, nil // a terminal would not repeat its end
		}
		i := slices.IndexFunc(signatures, func(s signature) bool { return s.matchesPrefix(head) })
		switch {
		case err != nil || i < 0:
			return buffered, Text, err
		case size >= len(signatures[i].magic):
			return buffered, signatures[i].kind, nil
		}
	}
}

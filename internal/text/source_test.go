package text

import (
	"bytes"
	"compress/gzip"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"puzzlekit/internal/budget"
)

const clean = "a 1\n\n€é\n"

func compressed(t *testing.T, s string) string {
	t.Helper()
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, err := io.WriteString(w, s)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return out.String()
}

func utf16(t *testing.T, order unicode.Endianness) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	return encoded
}

func TestEveryFormReadsAlike(t *testing.T) {
	for name, input := range map[string]string{
		"clean":           clean,
		"no last newline": "a 1\n\n€é",
		"CRLF":            "a 1\r\n\r\n€é\r\n",
		"CR":              "a 1\r\r€é\r",
		"CR CR LF":        "a 1\r\r\n\r\r\n€é\r\r\n",
		"forum tags":      "[quote][code=c]a 1\n\n€é[/code][/quote]\n",
		"byte-order mark": "\ufeff" + clean,
		"look-alikes":     "ａ\u00a0１\n\u200b\n€é\n",
		"UTF-16LE":        utf16(t, unicode.LittleEndian),
		"UTF-16BE":        utf16(t, unicode.BigEndian),
		"gzip":            compressed(t, clean),
		"gzip of UTF-16":  compressed(t, utf16(t, unicode.LittleEndian)),
	} {
		for _, r := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input)), iotest.DataErrReader(strings.NewReader(input))} {
			rest, err := NewSource("f", r).ReadRest()
			require.NoError(t, err, name)
			assert.Equal(t, clean, rest.Text, name)
		}
	}
}

func TestATagLeavesTheEmptyCellsOfItsLine(t *testing.T) {
	rest, err := FromString("[code]\t1\t\n\t2\t[/code]").ReadRest()
	require.NoError(t, err)
	assert.Equal(t, "\t1\t\n\t2\t\n", rest.Text)
}

func TestANamedEncoding(t *testing.T) {
	src := FromString("\xc4\xe3\xba\xc3\n\xff\n")
	require.NoError(t, src.Encoding.Set("GBK"))
	line, _ := src.Next()
	assert.Equal(t, "你好", line.Text)
	line, _ = src.Next()
	require.ErrorContains(t, line.RequireDecoded(line.AsField()), "input:2:1: cannot read \"\ufffd\"; this line is not GBK")
}

func TestASelectionKeepsTheFilesNumbers(t *testing.T) {
	src := NewSource("f", iotest.OneByteReader(io.MultiReader(strings.NewReader("a\nb\nc\nd\ne\nf\n"), endless("x\n"))))
	require.NoError(t, src.Selection.Set("5-6,2"))
	require.Error(t, src.Selection.Set("3-1"))
	rest, err := src.ReadRest()
	require.NoError(t, err)
	assert.Equal(t, "b\ne\nf\n", rest.Text)
	require.EqualError(t, rest.ErrorfAt(4, "odd"), "f:6:1: odd")
}

func TestAForkTakesNothing(t *testing.T) {
	whole := strings.Repeat("a line\n", blockBytes)
	src := FromString(whole)
	for _, from := range []*Source{src.Fork(), src.Fork(), src} {
		rest, err := from.ReadRest()
		require.NoError(t, err)
		assert.Len(t, rest.Text, len(whole))
	}
}

func TestLinesKeepTheirNumbersAcrossBlocks(t *testing.T) {
	const count = 100_000
	long := strings.Repeat("x", 3*blockBytes)
	src := FromString(strings.Repeat("line\r\n", count) + long + "\nsé?")
	lines := slices.Collect(src.Lines)
	require.NoError(t, src.Err())
	require.Len(t, lines, count+2)
	assert.Equal(t, long, lines[count].Text)
	require.EqualError(t, lines[count+1].ErrorfAt(3, "odd"), "input:100002:3: odd")
}

func TestALineArrivesWithoutWaitingForMore(t *testing.T) {
	line, ok := NewSource("f", io.MultiReader(strings.NewReader("one\n"), readerFunc(func([]byte) (int, error) {
		t.Error("read past the line")
		return 0, io.EOF
	}))).Next()
	require.True(t, ok)
	assert.Equal(t, "one", line.Text)
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func endless(pattern string) io.Reader {
	block := strings.Repeat(pattern, 4096)
	return readerFunc(func(p []byte) (int, error) { return copy(p, block), nil })
}

func TestRefusals(t *testing.T) {
	zipped := compressed(t, strings.Repeat("0123456789\n", 1000))
	for want, r := range map[string]io.Reader{
		"f:1:1: this is a PNG image":   strings.NewReader("\x89PNG\r\n"),
		"this is binary data":          strings.NewReader("ab\x00cd\n"),
		"compressed data is cut short": strings.NewReader(zipped[:len(zipped)-10]),
		"8 MiB of empty lines":         endless(" \n"),
		"longer than 64 MiB":           endless("x"),
		"larger than 256 MiB":          endless(strings.Repeat("x", 999) + "\n"),
	} {
		_, err := NewSource("f", r).ReadRest()
		require.ErrorContains(t, err, want)
	}
}

func TestMessagesHoldNoControlCharacters(t *testing.T) {
	assert.Equal(t, `a\x1b[2J\né\u202e`, Printable("a\x1b[2J\né\u202e"))
	assert.Equal(t, `"`+strings.Repeat("é", 40)+`"...`, Quote(strings.Repeat("é", 41)))
}

func FuzzSource(f *testing.F) {
	f.Add("a\r\nb\rc\xff")
	f.Add("\xff\xfea\x00")
	f.Fuzz(func(t *testing.T, input string) {
		if rest, err := FromString(input).ReadRest(); err == nil {
			require.NotContains(t, rest.Text, "\r")
			require.Equal(t, strings.ToValidUTF8(rest.Text, "?"), rest.Text)
		}
	})
}

func TestInputThatIsHeldWholeObeysTheBudget(t *testing.T) {
	src := NewSource("f", endless("0101\n"))
	src.Budget = budget.New(1, 10<<20)
	_, err := src.ReadRest()
	require.ErrorAs(t, err, new(*budget.MemoryError))
}

func TestSkimLeavesTheRestIntact(t *testing.T) {
	const skimmed, kept = 40_000, 40_000
	src := FromString(strings.Repeat("skimmed\r\n", skimmed) + strings.Repeat("kept\n", kept))
	src.Skim(func() bool {
		block := src.Buffered().Text
		src.Discard(strings.Count(block, "skimmed\n") * len("skimmed\n"))
		return true
	})
	rest, err := src.ReadRest()
	require.NoError(t, err)
	assert.Equal(t, skimmed+1, rest.Number)
	assert.Equal(t, strings.Repeat("kept\n", kept), rest.Text)
}

package picture

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"io"
	"math/bits"
	"slices"
)

// This file stands in for image/png, which never filters the rows of a paletted image. At its fastest level
// that makes a board's file up to seven times as large.

// The numbers that PNG gives its colour types and filters.
const (
	indexedColor   = 3
	trueColorAlpha = 6
	filterNone     = 0
	filterUp       = 2
)

// scanlines is an image as PNG stores it.
type scanlines struct {
	colorType, depth uint8
	length           int // of a row, in bytes
	fill             func(row []byte, y int)
}

// EncodePNG writes an [*image.Paletted] or an [*image.RGBA] whose top left corner is 0, 0.
func EncodePNG(ctx context.Context, w io.Writer, img image.Image) error {
	size := img.Bounds().Size()
	var lines scanlines
	var rgb, alpha []byte
	switch img := img.(type) {
	case *image.Paletted:
		lines = indexedLines(img)
		for _, entry := range img.Palette {
			c := color.NRGBAModel.Convert(entry).(color.NRGBA)
			rgb, alpha = append(rgb, c.R, c.G, c.B), append(alpha, c.A)
		}
	case *image.RGBA:
		lines = trueColorLines(img)
	default:
		return fmt.Errorf("cannot write a %T as PNG", img)
	}
	header := binary.BigEndian.AppendUint32(nil, uint32(size.X))
	header = binary.BigEndian.AppendUint32(header, uint32(size.Y))
	head := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(header, lines.depth, lines.colorType, 0, 0, 0))
	if len(rgb) > 0 {
		head = appendChunk(head, "PLTE", rgb)
	}
	if len(alpha) > 0 && slices.Min(alpha) < 0xff {
		head = appendChunk(head, "tRNS", alpha)
	}
	if _, err := w.Write(head); err != nil {
		return err
	}
	if err := lines.compress(ctx, w, size.Y); err != nil {
		return err
	}
	_, err := w.Write(appendChunk(nil, "IEND", nil))
	return err
}

// indexedLines gives a pixel as few bits as the palette allows.
func indexedLines(img *image.Paletted) scanlines {
	depth := 1
	for 1<<depth < len(img.Palette) {
		depth *= 2
	}
	width := img.Rect.Dx()
	padded := make([]byte, (width+7)/8*8)
	return scanlines{indexedColor, uint8(depth), (width*depth + 7) / 8, func(row []byte, y int) {
		copy(padded, img.Pix[y*img.Stride:][:width])
		clear(padded[width:])
		if depth < 8 {
			pack(padded, uint(depth))
		}
		copy(row, padded)
	}}
}

// pack squeezes pixels of a byte into 1, 2 or 4 bits each, in place. It joins pairs, then fours, then all eight of a word.
func pack(pixels []byte, depth uint) {
	for i := range uint(len(pixels) / 8) {
		word := binary.BigEndian.Uint64(pixels[8*i:])
		word = (word | word>>(8-depth)) & 0x00ff00ff00ff00ff
		word = (word | word>>(16-2*depth)) & 0x0000ffff0000ffff
		word |= word >> (32 - 4*depth)
		binary.BigEndian.PutUint32(pixels[depth*i:], uint32(word)<<(32-8*depth))
	}
}

func trueColorLines(img *image.RGBA) scanlines {
	return scanlines{trueColorAlpha, 8, 4 * img.Rect.Dx(), func(row []byte, y int) {
		copy(row, img.Pix[y*img.Stride:])
		for x := range img.Rect.Dx() {
			if row[4*x+3] != 0xff {
				c := color.NRGBAModel.Convert(img.RGBAAt(x, y)).(color.NRGBA)
				copy(row[4*x:], []byte{c.R, c.G, c.B})
			}
		}
	}}
}

func (s scanlines) compress(ctx context.Context, w io.Writer, height int) error {
	chunks := bufio.NewWriterSize(dataChunks{w}, 1<<15)
	deflater, err := zlib.NewWriterLevel(chunks, zlib.BestSpeed)
	if err != nil {
		return err
	}
	out := cancelable{ctx, deflater}
	above, row, filtered := make([]byte, s.length), make([]byte, s.length), make([]byte, 1+s.length)
	for y := range height {
		s.fill(row, y)
		s.filter(filtered, row, above)
		if _, err := out.Write(filtered); err != nil {
			return err
		}
		above, row = row, above
	}
	if err := deflater.Close(); err != nil {
		return err
	}
	return chunks.Flush()
}

// filter writes the filter's number and the row. It subtracts the row above if that halves the number of runs.
func (s scanlines) filter(filtered, row, above []byte) {
	rest := filtered[1:]
	if s.colorType == indexedColor && 2*countDifferent(row, above) > countDifferent(row[1:], row) {
		filtered[0] = filterNone
		copy(rest, row)
		return
	}
	filtered[0] = filterUp
	clear(rest)
	const span = 32 // bytes; most are the same as those above
	for start := 0; start < len(row); start += span {
		end := min(start+span, len(row))
		if bytes.Equal(row[start:end], above[start:end]) {
			continue
		}
		for i := start; i < end; i++ {
			rest[i] = row[i] - above[i]
		}
	}
}

// countDifferent is about how many of a's bytes differ from b's.
func countDifferent(a, b []byte) (count int) {
	const low7 = 0x7f7f7f7f7f7f7f7f
	for i := 0; i+8 <= len(a); i += 8 {
		x := binary.LittleEndian.Uint64(a[i:]) ^ binary.LittleEndian.Uint64(b[i:])
		count += bits.OnesCount64((x&low7 + low7 | x) &^ low7)
	}
	return count
}

// dataChunks makes each write a chunk.
type dataChunks struct{ w io.Writer }

func (d dataChunks) Write(data []byte) (int, error) {
	if _, err := d.w.Write(appendChunk(nil, "IDAT", data)); err != nil {
		return 0, err
	}
	return len(data), nil
}

func appendChunk(dst []byte, kind string, data []byte) []byte {
	body := slices.Concat([]byte(kind), data)
	dst = binary.BigEndian.AppendUint32(dst, uint32(len(data)))
	return binary.BigEndian.AppendUint32(append(dst, body...), crc32.ChecksumIEEE(body))
}

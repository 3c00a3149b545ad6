package picture

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"math/bits"
	"slices"
)

// EncodePNG writes an image whose top left corner is 0, 0.
func EncodePNG(ctx context.Context, w io.Writer, img image.Image) error {
	if indexed, isIndexed := img.(*image.Paletted); isIndexed {
		return encodeIndexed(ctx, w, indexed)
	}
	const large = 1 << 22 // pixels
	var encoder png.Encoder
	if img.Bounds().Dx()*img.Bounds().Dy() > large {
		encoder.CompressionLevel = png.BestSpeed
	}
	return encoder.Encode(cancelable{ctx, w}, img)
}

// The numbers that PNG gives a colour type and two filters.
const (
	indexedColor = 3
	filterNone   = 0
	filterUp     = 2
)

// encodeIndexed stands in for image/png, which never filters the rows of a paletted image. So at its fastest
// level a board's file is up to seven times as large as this one, and at its default a maze takes five times as long.
func encodeIndexed(ctx context.Context, w io.Writer, img *image.Paletted) error {
	depth := 1 // bits a pixel
	for 1<<depth < len(img.Palette) {
		depth *= 2
	}
	if _, err := w.Write(headChunks(img, depth)); err != nil {
		return err
	}
	if err := compressRows(ctx, w, img, depth); err != nil {
		return err
	}
	_, err := w.Write(appendChunk(nil, "IEND", nil))
	return err
}

// headChunks is all that comes before the pixels.
func headChunks(img *image.Paletted, depth int) []byte {
	header := binary.BigEndian.AppendUint32(nil, uint32(img.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(img.Rect.Dy()))
	header = append(header, uint8(depth), indexedColor, 0, 0, 0) // the usual compression and filters, and no interlacing
	var rgb, alpha []byte
	for _, entry := range img.Palette {
		c := color.NRGBAModel.Convert(entry).(color.NRGBA)
		rgb, alpha = append(rgb, c.R, c.G, c.B), append(alpha, c.A)
	}
	head := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", header)
	head = appendChunk(head, "PLTE", rgb)
	if slices.Min(alpha) < 0xff {
		head = appendChunk(head, "tRNS", alpha)
	}
	return head
}

func compressRows(ctx context.Context, w io.Writer, img *image.Paletted, depth int) error {
	chunks := bufio.NewWriterSize(dataChunks{w}, 1<<15)
	deflater, err := zlib.NewWriterLevel(chunks, zlib.BestSpeed)
	if err != nil {
		return err
	}
	out := cancelable{ctx, deflater}
	width := img.Rect.Dx()
	length, padded := (width*depth+7)/8, (width+7)/8*8
	above, row, filtered := make([]byte, padded), make([]byte, padded), make([]byte, 1+length)
	for y := range img.Rect.Dy() {
		copy(row, img.Pix[y*img.Stride:][:width])
		clear(row[width:])
		if depth < 8 {
			pack(row, uint(depth))
		}
		filter(filtered, row[:length], above[:length])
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

// pack squeezes pixels of a byte into 1, 2 or 4 bits each, in place.
// It joins pairs, then fours, then all eight of a word.
func pack(pixels []byte, depth uint) {
	for i := range uint(len(pixels) / 8) {
		word := binary.BigEndian.Uint64(pixels[8*i:])
		word = (word | word>>(8-depth)) & 0x00ff00ff00ff00ff
		word = (word | word>>(16-2*depth)) & 0x0000ffff0000ffff
		word |= word >> (32 - 4*depth)
		binary.BigEndian.PutUint32(pixels[depth*i:], uint32(word)<<(32-8*depth))
	}
}

// filter writes the filter's number and the row. It subtracts the row above if that halves the number of runs.
func filter(filtered, row, above []byte) {
	rest := filtered[1:]
	if 2*countDifferent(row, above) > countDifferent(row[1:], row) {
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

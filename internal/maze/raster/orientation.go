package raster

import (
	"bytes"
	"encoding/binary"
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"puzzlekit/internal/text"
)

// The one EXIF tag that matters is read here. Of the libraries that find it in all three formats,
// bep/imagemeta doubles the program's start-up, and kovidgoyal/imaging allocates what a file claims.

// orientation is the value of that tag. From 2 to 8, the picture is stored mirrored or turned.
type orientation uint16

// turns has, for each such value, the matrix that takes a stored pixel to where it is shown.
var turns = [...]f64.Aff3{
	2: {-1, 0, 0, 0, 1, 0},
	3: {-1, 0, 0, 0, -1, 0},
	4: {1, 0, 0, 0, -1, 0},
	5: {0, 1, 0, 1, 0, 0},
	6: {0, -1, 0, 1, 0, 0},
	7: {0, -1, 0, -1, 0, 0},
	8: {0, 1, 0, -1, 0, 0},
}

func (o orientation) isTurned() bool { return o >= 2 && o <= 8 }

// upright returns the picture as it is meant to be seen.
func (o orientation) upright(stored image.Image) image.Image {
	m, size := turns[o], stored.Bounds().Size()
	x := m[0]*float64(size.X) + m[1]*float64(size.Y) // where the far corner goes
	y := m[3]*float64(size.X) + m[4]*float64(size.Y)
	m[2], m[5] = max(0, -x), max(0, -y)
	shown := image.NewRGBA(image.Rect(0, 0, int(max(x, -x)), int(max(y, -y))))
	draw.NearestNeighbor.Transform(shown, m, stored, stored.Bounds(), draw.Src, nil)
	return shown
}

// orientationIn looks for the tag in the first directory of EXIF data, which is laid out as a TIFF file.
func orientationIn(exif []byte) orientation {
	const tag, entrySize = 0x112, 12
	if len(exif) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	_, directory := split(exif, int64(order.Uint32(exif[4:])))
	if len(directory) < 2 {
		return 0
	}
	entries, _ := split(directory[2:], entrySize*int64(order.Uint16(directory)))
	for ; len(entries) >= entrySize; entries = entries[entrySize:] {
		if order.Uint16(entries) == tag {
			return orientation(order.Uint16(entries[8:]))
		}
	}
	return 0
}

// exifIn returns the EXIF data of a file that has been decoded, or nil.
func exifIn(file []byte, kind text.Kind) []byte {
	const label = "Exif\x00\x00" // which JPEG requires, and some writers put in the others too
	var name, data []byte
	rest := file[min(len(file), map[text.Kind]int{text.JPEG: 2, text.PNG: 8, text.WebP: 12}[kind]):]
	for len(rest) >= 8 {
		switch {
		case kind == text.PNG:
			name = rest[4:8]
			data, rest = split(rest[8:], int64(binary.BigEndian.Uint32(rest))+4) // and a checksum
		case kind == text.WebP:
			name = rest[:4]
			data, rest = split(rest[8:], (int64(binary.LittleEndian.Uint32(rest[4:]))+1)&^1) // padded to be even
		case kind != text.JPEG, rest[1] == 0xda: // the start of the scan
			return nil
		case rest[1] == 0xff: // a fill byte
			rest = rest[1:]
		default:
			name = rest[4:8]
			data, rest = split(rest[4:], max(0, int64(binary.BigEndian.Uint16(rest[2:]))-2))
		}
		if bytes.EqualFold(name, []byte("exif")) {
			return bytes.TrimPrefix(data, []byte(label))
		}
	}
	return nil
}

// split cuts data after n bytes, or at its end.
func split(data []byte, n int64) (head, tail []byte) {
	n = min(n, int64(len(data)))
	return data[:n], data[n:]
}

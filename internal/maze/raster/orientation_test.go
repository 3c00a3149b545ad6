package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/text"
)

// exifOf has another tag before the orientation.
func exifOf(o orientation, order binary.AppendByteOrder) []byte {
	exif := []byte("MM\x00*")
	if order == binary.LittleEndian {
		exif = []byte("II*\x00")
	}
	exif = order.AppendUint16(order.AppendUint32(exif, 8), 2)
	for _, entry := range [][2]uint16{{0x100, 3}, {0x112, uint16(o)}} {
		exif = order.AppendUint32(order.AppendUint16(order.AppendUint16(exif, entry[0]), 3), 1)
		exif = append(order.AppendUint16(exif, entry[1]), 0, 0)
	}
	return order.AppendUint32(exif, 0)
}

func decoded(t *testing.T, kind text.Kind, parts ...[]byte) image.Image {
	t.Helper()
	img, err := Decode(bytes.NewReader(slices.Concat(parts...)), kind, nil)
	require.NoError(t, err)
	return img
}

func TestEveryOrientationOfAPNG(t *testing.T) {
	var plain bytes.Buffer
	require.NoError(t, png.Encode(&plain, &image.Gray{Pix: []byte("abcdef"), Stride: 3, Rect: image.Rect(0, 0, 3, 2)}))
	end := plain.Len() - 12 // where the last chunk begins
	for o, want := range []string{
		"abc def ", "abc def ", "cba fed ", "fed cba ", "def abc ",
		"ad be cf ", "da eb fc ", "fc eb da ", "cf be ad ", "abc def ",
	} {
		exif := exifOf(orientation(o), binary.BigEndian)
		chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(exif))), "eXIf"+string(exif)...)
		chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
		img := decoded(t, text.PNG, plain.Bytes()[:end], chunk, plain.Bytes()[end:])
		var got []byte
		for y := range img.Bounds().Dy() {
			for x := range img.Bounds().Dx() {
				got = append(got, color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y)
			}
			got = append(got, ' ')
		}
		assert.Equal(t, want, string(got), "orientation %d", o)
	}
}

func TestJPEGIsTurnedAfterItsXMP(t *testing.T) {
	var plain bytes.Buffer
	require.NoError(t, jpeg.Encode(&plain, image.NewGray(image.Rect(0, 0, 3, 2)), nil))
	segment := func(data string) []byte {
		return append(binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(data)+2)), data...)
	}
	xmp := segment("http://ns.adobe.com/xap/1.0/\x00<x/>")
	exif := segment("Exif\x00\x00" + string(exifOf(6, binary.LittleEndian)))
	img := decoded(t, text.JPEG, plain.Bytes()[:2], xmp, exif, plain.Bytes()[2:])
	assert.Equal(t, image.Pt(2, 3), img.Bounds().Size())
}

func TestWebPIsTurned(t *testing.T) {
	plain, err := os.ReadFile("../../../testdata/maze/thick.webp")
	require.NoError(t, err)
	exif := exifOf(8, binary.LittleEndian)
	file := slices.Concat(plain, binary.LittleEndian.AppendUint32([]byte("EXIF"), uint32(len(exif))), exif)
	binary.LittleEndian.PutUint32(file[4:], uint32(len(file)-8))
	stored, shown := decoded(t, text.WebP, plain), decoded(t, text.WebP, file)
	assert.Equal(t, orientation(8).upright(stored), shown)
}

func FuzzOrientation(f *testing.F) {
	f.Add(append([]byte("\xff\xd8\xff\xe1\x00\x2eExif\x00\x00"), exifOf(6, binary.BigEndian)...))
	f.Fuzz(func(t *testing.T, file []byte) {
		for _, kind := range []text.Kind{text.JPEG, text.PNG, text.WebP} {
			if orientationIn(exifIn(file, kind)) != 0 {
				assert.Contains(t, string(bytes.ToLower(file)), "exif")
			}
		}
	})
}

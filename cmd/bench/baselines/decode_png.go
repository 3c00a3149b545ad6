//go:build ignore

// Decode_png only decodes the picture on its standard input.
package main

import (
	"image/png"
	"log"
	"os"
)

func main() {
	if _, err := png.Decode(os.Stdin); err != nil {
		log.Fatal(err)
	}
}

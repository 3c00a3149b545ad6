//go:build ignore

// Empty does nothing, so its time is that of starting a Go program.
package main

func main() {}

// Package kernel is what the avo generators share. Each generator is a folder beside this one,
// whose go:generate line names the assembly and stub files that it writes.
package kernel

import "github.com/mmcloughlin/avo/build"

// Generate runs the functions that each emit a kernel, and writes the files named on the command line.
func Generate(emitters ...func()) {
	build.ConstraintExpr("!purego")
	for _, emit := range emitters {
		emit()
	}
	build.Generate()
}
